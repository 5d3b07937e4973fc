/* Linked into the command and not the library: ends the program when any allocation fails.
 * fontconfig, cairo and jansson do not report every failed one: they crash, or leave out a glyph or
 * a digit. No draft of an output exists while anything is allocated. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): RTLD_NEXT
#include "base/list.h"

#ifdef __GLIBC__
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { REFUSED = 2 };

static void *(*next_malloc)(size_t);
static void *(*next_calloc)(size_t, size_t);
static void *(*next_realloc)(void *, size_t);

/* First called before any thread starts. False within dlsym, which can do without. */
static bool has_allocator(void) {
    static volatile bool sought;
    if (!sought) {
        sought = true;
        void *found[] = {dlsym(RTLD_NEXT, "malloc"), dlsym(RTLD_NEXT, "calloc"),
                         dlsym(RTLD_NEXT, "realloc")};
        memcpy(&next_malloc, &found[0], sizeof next_malloc);
        memcpy(&next_calloc, &found[1], sizeof next_calloc);
        memcpy(&next_realloc, &found[2], sizeof next_realloc);
    }
    return next_realloc;
}

static void *checked(void *memory, size_t size) {
    static atomic_flag ending = ATOMIC_FLAG_INIT;
    if (memory || !size) {
        return memory;
    }
    while (atomic_flag_test_and_set(&ending)) {
        pause(); /* another thread is saying so */
    }
    fputs("memchart: " MC_OUT_OF_MEMORY "\n", stderr);
    _exit(REFUSED);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void *malloc(size_t size) {
    return has_allocator() ? checked(next_malloc(size), size) : NULL;
}

void *calloc(size_t count, size_t size) {
    return has_allocator() ? checked(next_calloc(count, size), MC_MIN(count, size)) : NULL;
}

void *realloc(void *memory, size_t size) {
    return has_allocator() ? checked(next_realloc(memory, size), size) : NULL;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
#endif
