/* The command's settings for malloc. The library leaves its host's alone. */
#ifndef MC_BASE_OS_HEAP_H
#define MC_BASE_OS_HEAP_H

/* Asks for huge pages for the start of the heap, and for freed memory to be kept. Page faults are
 * otherwise a sixth of a small run. It is only a hint, and does nothing without glibc. */
void mc_prepare_heap(void);

#endif
