/* One name for a kernel, whichever profiler spelt it. */
#ifndef MC_INGEST_KERNEL_NAME_H
#define MC_INGEST_KERNEL_NAME_H

#include "base/str.h"

/* Less spaces and the kernel-descriptor endings that AMD's tools add: ` [clone .kd]`, `.kd`. */
mc_str mc_kernel_name_less_ending(mc_str name);

/* Printable and demangled. A name that is already normal comes back the same. */
const char *mc_kernel_name(mc_arena *arena, mc_str spelt);

#endif
