/* Rows of text as CSV, Markdown or TeX. */
#ifndef MC_OUTPUT_TABLE_EXPORT_H
#define MC_OUTPUT_TABLE_EXPORT_H

#include "output/format.h"
#include "output/table.h"

/* The first row holds the headings. A cell may be NULL; only CSV keeps a column of nothing else. */
void mc_table_export(mc_text *out, const mc_table *table, mc_format_id format);

#endif
