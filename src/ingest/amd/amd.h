/* The readers of AMD's profilers. */
#ifndef MC_INGEST_AMD_AMD_H
#define MC_INGEST_AMD_AMD_H

#include "ingest/reader.h"

/* A table with a row for each dispatch (wide), or for each dispatch and counter (long). */
extern const mc_reader mc_amd_table_reader;

/* The `Metric,Value` table that rocprof-compute saves of its own memory chart. */
extern const mc_reader mc_amd_saved_table_reader;

/* A folder that Omniperf or rocprof-compute wrote; `paths` are its entries. */
bool mc_amd_is_workload(mc_arena *arena, mc_strings paths);
bool mc_amd_read_workload(mc_ingest *ingest, const char *folder, mc_strings paths, mc_error *error);

/* Passes on what the folder's sysinfo.csv and roofline.csv say of the GPU, where it has them. */
bool mc_amd_read_machine(mc_arena *arena, mc_ingest *ingest, const char *folder, mc_error *error);

#endif
