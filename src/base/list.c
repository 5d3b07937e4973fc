#include "base/list.h"

void *mc_list_grow(mc_arena *arena, void *items, size_t wanted, size_t *capacity, size_t size) {
    size_t larger = MC_MAX(MC_MAX(wanted, 2), *capacity * 2);
    if (larger > SIZE_MAX / size) {
        mc_out_of_memory(arena);
    }
    items = mc_grow(arena, items, *capacity * size, larger * size);
    *capacity = larger;
    return items;
}
