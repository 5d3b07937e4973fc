/* An architecture's banks and lane groups, from metrics/banks/rules.yaml. */
#ifndef MC_ANALYSIS_BANKS_ARCH_H
#define MC_ANALYSIS_BANKS_ARCH_H

#include "base/value.h"

enum { MC_MOST_LANES = 64, MC_MOST_BANKS = 64, MC_MOST_PHASES = 16 };

typedef uint64_t mc_lane_set;

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be parenthesised
#define MC_EACH_LANE(lane, set)                                                                    \
    for (mc_lane_set lane##_rest = (set), lane;                                                    \
         lane##_rest && (lane = (mc_lane_set)__builtin_ctzll(lane##_rest), true);                  \
         lane##_rest &= lane##_rest - 1)
// NOLINTEND(bugprone-macro-parentheses)

static inline mc_lane_set mc_first_lanes(int count) {
    return count >= MC_MOST_LANES ? UINT64_MAX : ((mc_lane_set)1 << count) - 1;
}

/* "0–3, 20–23"; also for a set of banks. */
const char *mc_lane_set_text(mc_arena *arena, mc_lane_set set);

/* How one kind of instruction is served. */
typedef struct {
    const char *op; /* "read", "write", "ldmatrix" or "stmatrix" */
    int bits;       /* for each lane */
    int banks;
    mc_lane_set phases[MC_MOST_PHASES];
    int phase_count;
    mc_indices merge_partners;
    bool first_word_only, idle_phases_count;
    const char *evidence;           /* "measured", "vendor", "simulator" or "assumed" */
    const char *assumed;            /* what is assumed, if anything */
    const char *idle_phase_assumed; /* likewise, where a phase has no active lane */
} mc_bank_rule;

typedef struct {
    const char *name;
    bool is_simulator; /* a model of a GPU, which a profile does not overrule */
    int lanes, banks;
    const char *memory, *wave, *blocks; /* the vendor's words: "LDS", "wave", "workgroups per CU" */
    MC_LIST(mc_bank_rule) rules;
    int sector_bytes, line_bytes; /* of global memory; 0 where there are no sectors */
    const char *global_assumed;
    mc_strings fragment_sets;
    int widest_fragment_bits;
} mc_bank_arch;

/* The name may carry a suffix, as in "sm_90a" or "gfx90a:xnack-". */
const mc_bank_arch *mc_bank_arch_load(mc_arena *arena, const char *name, mc_error *error);

const mc_bank_rule *mc_bank_rule_find(mc_arena *arena, const mc_bank_arch *arch, const char *op,
                                      int bits, mc_error *error);

#endif
