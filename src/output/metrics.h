/* A run's numbers as text. */
#ifndef MC_OUTPUT_METRICS_H
#define MC_OUTPUT_METRICS_H

#include "derive/display.h"

/* For a terminal: each kernel's known values, by place. */
void mc_metrics_write_table(mc_text *out, const mc_run *run, mc_per per);

/* `kernel,metric,value`, unrounded and per dispatch. */
void mc_metrics_write_csv(mc_text *out, const mc_run *run);

#endif
