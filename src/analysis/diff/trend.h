/* Each kernel through a series of runs, which are all compared with the first. */
#ifndef MC_ANALYSIS_DIFF_TREND_H
#define MC_ANALYSIS_DIFF_TREND_H

#include "analysis/diff/diff.h"

typedef struct {
    const mc_run *run;
    const mc_kernel *kernel; /* NULL where the run lacks it */
    const mc_diff *diff;     /* NULL for the first run, as is the pair */
    const mc_pair *pair;
} mc_trend_point;

typedef struct {
    const mc_kernel *latest;
    mc_trend_point *points; /* for each run */
    size_t arrival;
} mc_series;

typedef struct {
    mc_diffs diffs;
    mc_strings labels;
    MC_LIST(mc_series) series; /* by their latest time */
    size_t omitted;
} mc_trend;

/* Keeps the `top` kernels with the most time, or all for 0. It copies the pairs that it needs. */
mc_trend mc_trend_of(mc_arena *arena, mc_diffs diffs, size_t top);

/* As it is shown; unknown where it is missing or not compared. */
double mc_trend_value(const mc_trend *trend, const mc_series *series, size_t run, size_t metric);
const char *mc_trend_text(mc_arena *arena, const mc_trend *trend, const mc_series *series,
                          size_t run, size_t metric);

/* Against the first run. */
mc_verdict mc_trend_verdict(const mc_series *series, size_t run, size_t metric);

/* All the names that the kernel went by: "naive → tiled". */
const char *mc_series_heading(mc_arena *arena, const mc_trend *trend, const mc_series *series);

/* Those of each run against the first, each once. */
mc_strings mc_trend_notes(mc_arena *arena, const mc_trend *trend, const mc_series *series);

/* `chosen` if there are any; else those of the backbone and the leads that have a value. */
mc_indices mc_trend_metrics(mc_arena *arena, const mc_trend *trend, const mc_series *series,
                            mc_indices chosen);

#endif
