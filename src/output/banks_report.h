/* A bank study as numbers. */
#ifndef MC_OUTPUT_BANKS_REPORT_H
#define MC_OUTPUT_BANKS_REPORT_H

#include "analysis/banks/study.h"
#include "base/text.h"
#include "output/format.h"

/* Fits schemas/bank-report.schema.json. */
const mc_value *mc_banks_document(mc_arena *arena, const mc_bank_study *study);

void mc_banks_write_text(mc_text *out, const mc_bank_study *study);

/* As CSV, Markdown or TeX: a row for each access under the given layout, then under each solution.
 */
void mc_banks_write_rows(mc_text *out, const mc_bank_study *study, mc_format_id format);

#endif
