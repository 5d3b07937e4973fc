/* Occupancy as text and as data. */
#ifndef MC_OUTPUT_OCCUPANCY_REPORT_H
#define MC_OUTPUT_OCCUPANCY_REPORT_H

#include "analysis/kernel_occupancy.h"
#include "base/text.h"
#include "output/format.h"

void mc_occupancy_write_text(mc_text *out, const mc_kernel_occupancy *kernel);

/* As CSV, Markdown or TeX: a row for each limit of each kernel. */
void mc_occupancy_write_rows(mc_text *out, const mc_kernel_occupancy *kernels, size_t count,
                             mc_format_id format);

/* Adds the fields of schemas/occupancy.schema.json to a map. */
void mc_occupancy_put(mc_arena *arena, mc_value *map, const mc_kernel_occupancy *kernel);

#endif
