/* Groups a run's parts into its rows. */
#ifndef MC_RUN_ROWS_H
#define MC_RUN_ROWS_H

#include "run/kernels.h"
#include "run/variants.h"

/* Fills `run->kernels`, with their values and names, in order. */
bool mc_make_rows(mc_run *run, mc_parts parts, size_t threads, mc_error *error);

/* Warns of rows whose means mislead: mixed launches, or one dispatch with most of the time. */
void mc_warn_of_rows(mc_run *run, mc_counter_keys resources);

#endif
