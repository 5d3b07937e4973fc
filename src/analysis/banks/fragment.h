/* The operands of matrix instructions, from metrics/banks/fragments.yaml. */
#ifndef MC_ANALYSIS_BANKS_FRAGMENT_H
#define MC_ANALYSIS_BANKS_FRAGMENT_H

#include "analysis/banks/arch.h"
#include "analysis/banks/layout.h"

enum { MC_MOST_STEPS = 8 };

/* What each bit of a number adds to a position, lowest bit first. */
typedef struct {
    mc_element items[MC_MOST_STEPS];
    int count;
} mc_steps;

mc_element mc_steps_sum(const mc_steps *steps, uint64_t number);

typedef struct {
    mc_steps lanes, values;
} mc_lane_map;

typedef struct {
    const char *instruction, *operand, *type;
    int64_t rows, cols;
    mc_lane_map held;     /* in registers */
    mc_lane_map moved;    /* whose addresses the lanes give */
    const char *moved_by; /* "ldmatrix"; NULL for ordinary reads or writes */
} mc_fragment;

typedef struct {
    const char *instruction, *operand;
    const char *type; /* NULL: the one of `element_bits` */
    int element_bits;
    bool column_major;
} mc_fragment_query;

const mc_fragment *mc_fragment_find(mc_arena *arena, const mc_bank_arch *arch,
                                    mc_fragment_query query, mc_error *error);

#endif
