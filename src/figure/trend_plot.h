/* One kernel through a series of runs: a small plot for each metric. */
#ifndef MC_FIGURE_TREND_PLOT_H
#define MC_FIGURE_TREND_PLOT_H

#include "analysis/diff/trend.h"
#include "figure/size.h"

/* `chosen` is as for mc_trend_metrics, and `title` may be NULL. */
mc_scene *mc_trend_figure(mc_arena *arena, const mc_trend *trend, const mc_series *series,
                          mc_indices chosen, mc_size size, const char *title);

#endif
