/* The numbers of a hierarchical roofline, by the `roofline` of the GPU's family. */
#ifndef MC_ANALYSIS_ROOFLINE_H
#define MC_ANALYSIS_ROOFLINE_H

#include "analysis/findings.h"

typedef struct {
    const char *label;
    mc_quantity work; /* bytes or flops, per dispatch; may be unknown */
    double peak;      /* per second; may be unknown */
    bool is_measured; /* else the peak is specified */
    const char *id;   /* of a level, its place */
} mc_roof;

typedef MC_LIST(mc_roof) mc_roofs;

typedef struct {
    const mc_kernel *kernel;
    mc_quantity flops;
    double rate;               /* flops per second */
    mc_roofs levels, ceilings; /* all of the family's, in its order */
} mc_roofline;

/* False unless the kernel has flops above 0, a time, and bytes at some level. */
bool mc_roofline_of(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                    mc_roofline *roofline);

/* Flops per byte; unknown where no bytes moved or none were counted. */
double mc_intensity(const mc_roofline *roofline, const mc_roof *level);

/* Why mc_roofline_of fails, and what to do. */
const char *mc_why_no_roofline(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                               const mc_diagnosis *diagnosis);

#endif
