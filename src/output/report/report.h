/* The report: one HTML file that needs nothing else. docs/report.md describes it. */
#ifndef MC_OUTPUT_REPORT_REPORT_H
#define MC_OUTPUT_REPORT_REPORT_H

#include "figure/chart/chart.h"

/* Past this many kernels, the rest are in the table only; half as many where a large run's table
 * and snapshot need the room. */
enum { MC_REPORT_DETAILED_KERNELS = 20, MC_REPORT_LARGE_RUN = 2000 };

typedef struct {
    const char *name; /* of letters, digits, '-', '_' and an extension */
    mc_str content;
} mc_report_file;

typedef MC_LIST(mc_report_file) mc_report_files;

/* All but the chart's run may be left zero. */
typedef struct {
    mc_chart chart; /* the pattern for each kernel's; its title is the page's */
    const mc_theme *theme;
    size_t detailed_kernels, jobs;
    mc_report_files *figures; /* gains every figure, as SVG and as draw.io */
} mc_report_options;

bool mc_report_write(mc_text *out, const mc_report_options *options, mc_error *error);

#endif
