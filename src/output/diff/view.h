/* A diff as numbers and text. */
#ifndef MC_OUTPUT_DIFF_VIEW_H
#define MC_OUTPUT_DIFF_VIEW_H

#include "analysis/diff/gate.h"
#include "analysis/diff/trend.h"
#include "analysis/diff/wording.h"

enum { MC_DIFF_VERSION = 1 };

typedef struct {
    mc_diffs diffs;
    const mc_trend *trend; /* or NULL */
    const mc_gate *gate;
    mc_strings warnings;
    mc_indices metrics; /* the ones to list, if the user chose */
    bool lists_all;     /* else the backbone, and what moved */
} mc_diff_view;

/* The metrics of a pair's table. */
mc_indices mc_diff_rows(mc_arena *arena, const mc_diff_view *view, const mc_diff *diff,
                        const mc_pair *pair);

/* Among several kernels, one in which nothing moved or went missing needs no table. */
bool mc_deserves_table(const mc_diff_view *view, const mc_diff *diff, const mc_pair *pair);

/* The notes of every comparison, each once. */
mc_strings mc_view_notes(mc_arena *arena, const mc_diff_view *view);

/* "−29.8 %" for a series, from its first run to its last, and the verdict on that. */
const char *mc_series_change(mc_arena *arena, const mc_trend *trend, const mc_series *series,
                             size_t metric, const char **verdict);

void mc_diff_write_table(mc_text *out, const mc_diff_view *view);

/* Short enough for a pull-request comment, however many kernels there are. */
void mc_diff_write_markdown(mc_text *out, const mc_diff_view *view);

/* These two hold every metric, unrounded; the diffs must be per dispatch. */
void mc_diff_write_csv(mc_text *out, const mc_diff_view *view);
mc_value *mc_diff_document(mc_arena *arena, const mc_diff_view *view);

#endif
