/* The occupancy of a profiled kernel. */
#ifndef MC_ANALYSIS_KERNEL_OCCUPANCY_H
#define MC_ANALYSIS_KERNEL_OCCUPANCY_H

#include "analysis/occupancy.h"

typedef struct {
    const char *name; /* NULL for a launch that no profile gave */
    mc_occupancy result;
    mc_strings notes; /* what was assumed, and what the profiler may have hidden */
} mc_kernel_occupancy;

#endif
