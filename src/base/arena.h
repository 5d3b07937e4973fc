/* All memory comes from an arena and is freed with it. Allocation never returns NULL: when memory
 * runs out, the enclosing mc_arena_run returns false. So whatever else needs releasing (a file, a
 * library's object) is handed to mc_arena_defer as soon as it exists.
 * An arena and its descendants belong to one thread at a time. */
#ifndef MC_BASE_ARENA_H
#define MC_BASE_ARENA_H

#include "base/error.h"

#include <stddef.h>

#define MC_OUT_OF_MEMORY "out of memory; select less with --kernel or --top, or free some"

typedef struct mc_arena mc_arena;
typedef bool mc_task(mc_arena *arena, void *context, mc_error *error);

/* NULL when memory has run out. */
mc_arena *mc_arena_new(void);

/* For scratch work: freed with its parent, or earlier by mc_arena_free. */
mc_arena *mc_arena_child(mc_arena *parent);
void mc_arena_free(mc_arena *arena);

/* Runs a task in the C locale. Every way into the library, and every thread, starts here. */
bool mc_arena_run(mc_arena *arena, mc_task *task, void *context, mc_error *error);

/* Calls release(resource) when the arena is freed, the latest first. */
void mc_arena_defer(mc_arena *arena, void (*release)(void *), void *resource);

/* For when a library reports a failed allocation. */
_Noreturn void mc_out_of_memory(mc_arena *arena);

/* Zeroed memory for `count` objects. */
void *mc_alloc(mc_arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

/* Like realloc, for memory of this arena; the added part is not zeroed. */
void *mc_grow(mc_arena *arena, void *memory, size_t old_size, size_t new_size)
    __attribute__((returns_nonnull));
void *mc_duplicate(mc_arena *arena, const void *memory, size_t count, size_t size)
    __attribute__((returns_nonnull));

#define MC_NEW(arena, type) ((type *)mc_alloc(arena, 1, sizeof(type)))
#define MC_ARRAY(arena, type, count) ((type *)mc_alloc(arena, count, sizeof(type)))

#endif
