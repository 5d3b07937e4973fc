/* Gives each distinct string of bytes an index, in order of arrival. A zeroed table is empty. */
#ifndef MC_BASE_NAMES_H
#define MC_BASE_NAMES_H

#include "base/str.h"

typedef struct {
    mc_strs list; /* copies, each ending in a NUL and aligned for any type */
    uint32_t *slots;
    size_t slot_count;
} mc_names;

/* The name's index; it equals the former count if the name is new. */
size_t mc_names_add(mc_arena *arena, mc_names *names, mc_str name);

/* Makes room for that many in all, which saves growing step by step. */
void mc_names_reserve(mc_arena *arena, mc_names *names, size_t count);

/* The name's index, or MC_NONE. */
size_t mc_names_find(const mc_names *names, mc_str name);

static inline const char *mc_names_at(const mc_names *names, size_t index) {
    return names->list.items[index].data;
}

uint64_t mc_hash(mc_str bytes);

#endif
