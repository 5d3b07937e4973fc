/* What to do first across a run: each kernel's best fix, by its share of the time times its gain.
 */
#ifndef MC_ANALYSIS_PRIORITIES_H
#define MC_ANALYSIS_PRIORITIES_H

#include "analysis/findings.h"

typedef struct {
    const mc_kernel *kernel;
    const mc_finding *finding;
    double time_share, saving; /* percentages of the run's time */
} mc_priority;

typedef MC_LIST(mc_priority) mc_priorities;

/* The greatest saving comes first. One kernel's gains do not add up, so only its greatest counts.
 * Kernels with under 0.5 % of the time are passed over. */
mc_priorities mc_priorities_of(mc_arena *arena, const mc_run *run, mc_examiner *examiner);

#endif
