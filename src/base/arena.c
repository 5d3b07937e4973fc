#include "base/arena.h"

#include <locale.h>
#include <setjmp.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* From OWN_BLOCK_SIZE up an allocation has a block to itself, so it can grow in place.
 * Under AddressSanitizer all do, so that overruns are seen. */
#ifdef MC_SANITIZE
enum { OWN_BLOCK_SIZE = 1 };
#else
enum { OWN_BLOCK_SIZE = 4096 };
#endif
enum { FIRST_BLOCK_SIZE = 4096, SHARED_BLOCK_SIZE = 16384 };

typedef struct block {
    alignas(max_align_t) struct block *next;
    struct block **link;
} block;

typedef struct deferred {
    struct deferred *next;
    void (*release)(void *);
    void *resource;
} deferred;

struct mc_arena {
    block *blocks;
    char *unused;
    size_t unused_size;
    deferred *deferred;
    mc_arena *first_child, *next_sibling, **link;
};

/* The innermost mc_arena_run of this thread. Threads take turns at one arena, so it cannot hold
 * this. */
static _Thread_local jmp_buf *on_exhaustion;

mc_arena *mc_arena_new(void) {
    return calloc(1, sizeof(mc_arena));
}

mc_arena *mc_arena_child(mc_arena *parent) {
    mc_arena *child = mc_arena_new();
    if (!child) {
        mc_out_of_memory(parent);
    }
    child->link = &parent->first_child;
    child->next_sibling = parent->first_child;
    if (child->next_sibling) {
        child->next_sibling->link = &child->next_sibling;
    }
    parent->first_child = child;
    return child;
}

static void destroy(mc_arena *arena) {
    for (mc_arena *child = arena->first_child, *next; child; child = next) {
        next = child->next_sibling;
        destroy(child);
    }
    for (deferred *entry = arena->deferred, *next; entry; entry = next) {
        next = entry->next;
        entry->release(entry->resource);
        free(entry);
    }
    for (block *entry = arena->blocks, *next; entry; entry = next) {
        next = entry->next;
        free(entry);
    }
    free(arena);
}

void mc_arena_free(mc_arena *arena) {
    if (!arena) {
        return;
    }
    if (arena->link) {
        *arena->link = arena->next_sibling;
        if (arena->next_sibling) {
            arena->next_sibling->link = arena->link;
        }
    }
    destroy(arena);
}

static bool run_guarded(mc_arena *arena, mc_task *task, void *context, mc_error *error) {
    jmp_buf exhausted;
    jmp_buf *outer = on_exhaustion;
    if (setjmp(exhausted)) {
        on_exhaustion = outer;
        return mc_fail(error, MC_OUT_OF_MEMORY);
    }
    on_exhaustion = &exhausted;
    bool done = task(arena, context, error);
    on_exhaustion = outer;
    return done;
}

bool mc_arena_run(mc_arena *arena, mc_task *task, void *context, mc_error *error) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) {
        return mc_fail(error, MC_OUT_OF_MEMORY);
    }
    locale_t callers = uselocale(plain);
    bool done = run_guarded(arena, task, context, error);
    uselocale(callers);
    freelocale(plain);
    return done;
}

void mc_arena_defer(mc_arena *arena, void (*release)(void *), void *resource) {
    deferred *entry = malloc(sizeof *entry);
    if (!entry) {
        release(resource);
        mc_out_of_memory(arena);
    }
    *entry = (deferred){arena->deferred, release, resource};
    arena->deferred = entry;
}

void mc_out_of_memory(mc_arena *arena) {
    (void)arena;
    if (on_exhaustion) {
        longjmp(*on_exhaustion, 1);
    }
    abort(); /* only a caller that skipped mc_arena_run gets here */
}

static void *link_block(block *entry) {
    *entry->link = entry;
    if (entry->next) {
        entry->next->link = &entry->next;
    }
    return entry + 1;
}

static void *new_block(mc_arena *arena, size_t size) {
    block *entry = calloc(1, sizeof(block) + size);
    if (!entry) {
        mc_out_of_memory(arena);
    }
    *entry = (block){arena->blocks, &arena->blocks};
    return link_block(entry);
}

void *mc_alloc(mc_arena *arena, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX / 2) {
        mc_out_of_memory(arena);
    }
    if (bytes >= OWN_BLOCK_SIZE) {
        return new_block(arena, bytes);
    }
    bytes = (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->unused || bytes > arena->unused_size) {
        /* Most scratch arenas stay small. */
        size_t block_size = arena->unused ? SHARED_BLOCK_SIZE : FIRST_BLOCK_SIZE;
        arena->unused = new_block(arena, block_size);
        arena->unused_size = block_size;
    }
    void *memory = arena->unused;
    arena->unused += bytes;
    arena->unused_size -= bytes;
    return memory;
}

void *mc_grow(mc_arena *arena, void *memory, size_t old_size, size_t new_size) {
    if (old_size < OWN_BLOCK_SIZE) {
        void *larger = mc_alloc(arena, new_size, 1);
        return old_size ? memcpy(larger, memory, old_size) : larger;
    }
    block *entry =
        new_size > PTRDIFF_MAX / 2 ? NULL : realloc((block *)memory - 1, sizeof(block) + new_size);
    if (!entry) {
        mc_out_of_memory(arena);
    }
    return link_block(entry);
}

void *mc_duplicate(mc_arena *arena, const void *memory, size_t count, size_t size) {
    void *copy = mc_alloc(arena, count, size);
    return count ? memcpy(copy, memory, count * size) : copy;
}
