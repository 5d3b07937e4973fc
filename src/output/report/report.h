/* The report: one HTML file that needs nothing else. docs/report.md describes it. */
#ifndef MC_OUTPUT_REPORT_REPORT_H
#define MC_OUTPUT_REPORT_REPORT_H

#include "figure/chart/chart.h"

/* Past this many kernels, the rest are in the table only. */
enum { MC_REPORT_DETAILED_KERNELS = 20 };

typedef struct {
    const char *name; /* of letters, digits, '-', '_' and an extension */
    mc_str content;
} mc_report_file;

typedef MC_LIST(mc_report_file) mc_report_files;

/* All but the chart's run may be left zero. */
typedef struct {
    mc_chart chart; /* the pattern for each kernel's; its title is the page's */
    const mc_theme *theme;
    size_t detailed_kernels;
    mc_report_files *figures; /* gains every figure, as SVG and as draw.io */
} mc_report_options;

bool mc_report_write(mc_text *out, const mc_report_options *options, mc_error *error);

#endif
