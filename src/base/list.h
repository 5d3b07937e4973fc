/* Growable arrays. A zeroed list is empty; adding to one can move its items. */
#ifndef MC_BASE_LIST_H
#define MC_BASE_LIST_H

#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>

#define MC_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define MC_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MC_MAX(a, b) ((a) > (b) ? (a) : (b))

/* The index of nothing. */
#define MC_NONE SIZE_MAX

// NOLINTBEGIN(bugprone-macro-parentheses): types and declared names cannot be parenthesised
#define MC_LIST(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Declares `item` as a pointer to each item in turn. */
#define MC_EACH(type, item, list)                                                                  \
    for (__typeof__(type) *item = (list).items, *item##_end = item ? item + (list).count : NULL;   \
         item != item##_end; item++)
// NOLINTEND(bugprone-macro-parentheses)

/* Appends a value, which must not itself add to the list or point into it. */
#define MC_PUSH(arena, list, ...)                                                                  \
    ((list).items = mc_list_room(arena, (list).items, (list).count + 1, &(list).capacity,          \
                                 sizeof *(list).items),                                            \
     (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

#define MC_RESERVE(arena, list, wanted)                                                            \
    ((list).items =                                                                                \
         mc_list_room(arena, (list).items, wanted, &(list).capacity, sizeof *(list).items))

#define MC_LAST(list) ((list).items[(list).count - 1])

#define MC_SORT(list, compare)                                                                     \
    ((list).count > 1 ? qsort((list).items, (list).count, sizeof *(list).items, compare) : (void)0)

/* -1, 0 or 1, for comparison functions. */
#define MC_ORDER(a, b) (((a) > (b)) - ((a) < (b)))

typedef MC_LIST(const char *) mc_strings;
typedef MC_LIST(size_t) mc_indices;
typedef MC_LIST(double) mc_numbers;

void *mc_list_grow(mc_arena *arena, void *items, size_t wanted, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));

static inline void *mc_list_room(mc_arena *arena, void *items, size_t wanted, size_t *capacity,
                                 size_t size) {
    return items && wanted <= *capacity ? items
                                        : mc_list_grow(arena, items, wanted, capacity, size);
}

#endif
