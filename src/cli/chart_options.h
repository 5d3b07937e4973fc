/* The flags that say what a memory chart shows. */
#ifndef MC_CLI_CHART_OPTIONS_H
#define MC_CLI_CHART_OPTIONS_H

#include "cli/drawing.h"
#include "figure/chart/chart.h"

extern const cli_flag cli_chart_flags[]; /* --chart, --template */

/* Sets all of the chart but its kernel. */
bool cli_chart_options(cli_call *call, const mc_run *run, mc_chart *chart, mc_error *error);

/* The same, where --template has been read already. */
bool cli_chart_options_with(cli_call *call, const cli_template *template, const mc_run *run,
                            mc_chart *chart, mc_error *error);

#endif
