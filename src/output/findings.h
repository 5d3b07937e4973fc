/* Findings and checks, for the terminal, for Markdown and in a snapshot. */
#ifndef MC_OUTPUT_FINDINGS_H
#define MC_OUTPUT_FINDINGS_H

#include "analysis/findings.h"
#include "base/text.h"

/* Each ends with an empty line, unless there is nothing to say. */
void mc_diagnosis_write_text(mc_text *out, const mc_diagnosis *diagnosis);
void mc_diagnosis_write_markdown(mc_text *out, const mc_diagnosis *diagnosis);

/* mc_snapshot, with each kernel's `findings` and `checks`. */
mc_value *mc_snapshot_with_findings(mc_arena *arena, const mc_run *run);

#endif
