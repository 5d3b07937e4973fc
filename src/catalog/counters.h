/* The counters that some formula uses. Readers ask here which columns are worth converting. */
#ifndef MC_CATALOG_COUNTERS_H
#define MC_CATALOG_COUNTERS_H

#include "base/names.h"

/* A counter's index, or one channel of a counter: `TCC_HIT[3]`. Channels sort after all scalars. */
typedef uint32_t mc_counter_key;

#define MC_NO_COUNTER UINT32_MAX

/* The first counter of every table, `kernel.duration`, in ns. */
#define MC_DURATION 0U

enum { MC_CHANNEL_BITS = 12, MC_MOST_COUNTERS = (1 << 19) - 1 };

typedef enum {
    MC_USE_VALUE = 1,       /* NAME */
    MC_USE_CHANNELS = 2,    /* NAME[i], each on its own */
    MC_USE_CHANNEL_SUM = 4, /* NAME[i], only to stand in for NAME_sum */
    MC_USE_FACT = 8,        /* the findings set it as they go */
} mc_counter_use;

typedef struct {
    mc_names names;
    MC_LIST(uint8_t) uses;
    uint8_t loose_hashes[1 << 11]; /* a bit for each name, whatever its letter case */
} mc_counters;

/* Returns the counter's index. */
uint32_t mc_counters_add(mc_arena *arena, mc_counters *counters, mc_str name, unsigned use);

/* The key for a name as a profiler spells it, or MC_NO_COUNTER if no formula uses it. A name that
 * differs from exactly one counter in letter case or spaces alone is taken for that one. */
mc_counter_key mc_counters_find(const mc_counters *counters, mc_str name);

/* Whether a name that has no key lacks it for being that close to two counters. */
bool mc_counter_is_ambiguous(const mc_counters *counters, mc_str name);

/* Splits `NAME[3]`; false for a name without a channel. */
bool mc_split_channel(mc_str *name, size_t *channel);

static inline mc_counter_key mc_channel_key(uint32_t counter, size_t channel) {
    return 1U << 31 | counter << MC_CHANNEL_BITS | (uint32_t)channel;
}

static inline bool mc_key_is_channel(mc_counter_key key) {
    return key >> 31;
}

static inline uint32_t mc_key_counter(mc_counter_key key) {
    return mc_key_is_channel(key) ? key >> MC_CHANNEL_BITS & MC_MOST_COUNTERS : key;
}

static inline size_t mc_key_channel(mc_counter_key key) {
    return key & ((1U << MC_CHANNEL_BITS) - 1);
}

static inline const char *mc_counter_name(const mc_counters *counters, mc_counter_key key) {
    return mc_names_at(&counters->names, mc_key_counter(key));
}

/* For qsort and bsearch, also over structures that begin with a key. */
int mc_compare_keys(const void *a, const void *b);

#endif
