#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): madvise
#include "cli/heap.h"

#include <stdlib.h>
#include <sys/mman.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void cli_prepare_heap(void) {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
    enum { HUGE_PAGE = 2 << 20, START = 14 * HUGE_PAGE, LARGEST_ON_HEAP = 16 * HUGE_PAGE };
    mallopt(M_MMAP_THRESHOLD, LARGEST_ON_HEAP);
    mallopt(M_TRIM_THRESHOLD, LARGEST_ON_HEAP);
    void *start = aligned_alloc(HUGE_PAGE, START);
    if (start) {
        madvise(start, START, MADV_HUGEPAGE);
    }
    free(start);
#endif
}
