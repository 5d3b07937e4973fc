/* The files beside a wide pmc_perf.csv that have a row for each of its dispatches: one for each
 * latency accumulator, and timestamps.csv. They come from other runs and number their dispatches
 * in their own way, so a kernel's nth dispatch is paired with its nth row in each. */
#ifndef MC_INGEST_AMD_COMPANIONS_H
#define MC_INGEST_AMD_COMPANIONS_H

#include "ingest/ingest.h"

typedef struct mc_amd_companions mc_amd_companions;

mc_amd_companions *mc_amd_open_companions(mc_arena *arena, mc_ingest *ingest, const char *folder,
                                          bool needs_times, mc_error *error);

/* Sets the keys, values and duration of `joined` for the table's next row. In the file F.csv,
 * the accumulator is the counter F_ACCUM and any other column C is the counter F.C. */
bool mc_amd_join_companions(mc_amd_companions *companions, const mc_record *row, mc_record *joined,
                            mc_error *error);
bool mc_amd_close_companions(mc_amd_companions *companions, mc_error *error);

#endif
