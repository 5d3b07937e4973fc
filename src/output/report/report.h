/* The report: one HTML file that needs nothing else. */
#ifndef MC_OUTPUT_REPORT_REPORT_H
#define MC_OUTPUT_REPORT_REPORT_H

#include "figure/chart/chart.h"

/* Past this many kernels, the rest are in the ranking only. */
enum { MC_REPORT_DETAILED_KERNELS = 30 };

/* `chart` is the pattern for each kernel's; its title is the page's. `theme` may be NULL. */
bool mc_report_write(mc_text *out, const mc_chart *chart, const mc_theme *theme, mc_error *error);

#endif
