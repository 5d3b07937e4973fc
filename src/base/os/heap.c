#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): madvise
#include "base/os/heap.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void mc_prepare_heap(void) {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
    enum { HUGE_PAGE = 2 << 20, START = 15 * HUGE_PAGE, LARGEST_ON_HEAP = 16 * HUGE_PAGE };
    mallopt(M_MMAP_THRESHOLD, LARGEST_ON_HEAP);
    mallopt(M_TRIM_THRESHOLD, LARGEST_ON_HEAP);
    /* What lies before the first huge page stays allocated, so that it is never used. */
    static char *gap;
    gap = malloc(START);
    if (gap) {
        size_t size = HUGE_PAGE - (uintptr_t)gap % HUGE_PAGE;
        madvise(gap + size, START - HUGE_PAGE, MADV_HUGEPAGE);
        char *shrunk = realloc(gap, size);
        gap = shrunk ? shrunk : gap;
    }
#endif
}
