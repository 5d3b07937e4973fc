/* A diff as pictures, and as an HTML report. */
#ifndef MC_OUTPUT_DIFF_PAGE_H
#define MC_OUTPUT_DIFF_PAGE_H

#include "figure/chart/chart.h"
#include "output/diff/view.h"
#include "output/stack.h"

/* Past this many kernels, the rest are in the report's table only; fewer have every channel. */
enum { MC_DIFF_DETAILED_KERNELS = 20, MC_DIFF_KERNELS_WITH_CHANNELS = 5 };

/* Of at most `most` kernels: the chart of each pair, or in a trend its plots. `pattern` says how
 * each is drawn. */
bool mc_diff_scenes(mc_arena *arena, const mc_diff_view *view, const mc_chart *pattern, size_t most,
                    mc_scenes *scenes, mc_error *error);

/* The page carries the last run's snapshot. `theme` may be NULL. */
bool mc_diff_write_page(mc_text *out, const mc_diff_view *view, const mc_chart *pattern,
                        const mc_theme *theme, mc_error *error);

#endif
