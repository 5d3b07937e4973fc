#include "base/heap.h"

void mc_heap_push(mc_arena *arena, mc_heap *heap, double key, size_t value) {
    mc_heap_entry added = {key, value};
    MC_PUSH(arena, *heap, added);
    size_t at = heap->count - 1;
    for (; at > 0 && heap->items[(at - 1) / 2].key > key; at = (at - 1) / 2) {
        heap->items[at] = heap->items[(at - 1) / 2];
    }
    heap->items[at] = added;
}

size_t mc_heap_pop(mc_heap *heap) {
    mc_heap_entry *items = heap->items;
    size_t least = items[0].value;
    mc_heap_entry last = items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && items[child + 1].key < items[child].key;
        if (items[child].key >= last.key) {
            break;
        }
        items[at] = items[child];
    }
    items[at] = last;
    return least;
}
