/* A priority queue of indices, least key first. A zeroed heap is empty. */
#ifndef MC_BASE_HEAP_H
#define MC_BASE_HEAP_H

#include "base/list.h"

typedef struct {
    double key;
    size_t value;
} mc_heap_entry;

typedef MC_LIST(mc_heap_entry) mc_heap;

void mc_heap_push(mc_arena *arena, mc_heap *heap, double key, size_t value);

/* The heap is not empty. */
size_t mc_heap_pop(mc_heap *heap);

#endif
