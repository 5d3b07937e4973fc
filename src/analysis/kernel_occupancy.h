/* The occupancy of a profiled kernel. */
#ifndef MC_ANALYSIS_KERNEL_OCCUPANCY_H
#define MC_ANALYSIS_KERNEL_OCCUPANCY_H

#include "analysis/occupancy.h"
#include "run/run.h"

typedef struct {
    const char *name; /* NULL for a launch that no profile gave */
    mc_occupancy result;
    mc_strings notes; /* what was assumed, and what the profiler may have hidden */
} mc_kernel_occupancy;

/* Fails, saying why, where the profile lacks the block size or an architecture that has rules.
 * `result.blocks` is the blocks per unit. */
bool mc_kernel_occupancy_of(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                            mc_kernel_occupancy *occupancy, mc_error *error);

/* The same under rules of the caller's choice, which also saves loading them for each kernel.
 * `spare` is NULL, or uses the kernel's totals; it is left without any. */
bool mc_kernel_occupancy_under(mc_arena *arena, const mc_occupancy_rules *rules, const mc_run *run,
                               const mc_kernel *kernel, mc_evaluator *spare,
                               mc_kernel_occupancy *occupancy, mc_error *error);

/* The rules that suit a kernel. `wave_size` (or 0) and `mode` (or NULL) are what the user knows. */
const mc_occupancy_rules *mc_kernel_rules(mc_arena *arena, const mc_run *run,
                                          const mc_kernel *kernel, int wave_size, const char *mode,
                                          mc_error *error);

#endif
