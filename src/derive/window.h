/* --skip and --last for one kernel in one source. The passes of a dispatch share its id, and may
 * come in any order, so dispatches are counted as ids that are higher than any before. */
#ifndef MC_DERIVE_WINDOW_H
#define MC_DERIVE_WINDOW_H

#include "derive/selection.h"

typedef struct mc_held_record {
    struct mc_held_record *next;
    mc_record record;
    size_t capacity;
} mc_held_record;

/* Zeroed, it has seen nothing. */
typedef struct {
    int64_t seen, highest, last_skipped;
    MC_LIST(int64_t) latest; /* a ring of the last ids */
    mc_held_record *oldest, *newest, *spare;
} mc_window;

/* Whether the record counts now. Under --last none does: it is held back. */
bool mc_window_admits(mc_arena *arena, mc_window *window, const mc_selection *selection,
                      const mc_record *record);

/* At the end, gives the held records that count, one a call and without their kernel's name. */
const mc_record *mc_window_release(mc_window *window, const mc_selection *selection);

#endif
