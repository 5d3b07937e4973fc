#include "output/diff/view.h"

mc_indices mc_diff_rows(mc_arena *arena, const mc_diff_view *view, const mc_diff *diff,
                        const mc_pair *pair) {
    const mc_catalog *catalog = diff->now->catalog;
    mc_indices rows = {0};
    MC_EACH (const size_t, metric, catalog->display_order) {
        const mc_change *change = &pair->changes[*metric];
        if (mc_has_a_value(change) &&
            (view->lists_all || catalog->metrics.items[*metric].is_backbone || mc_moved(change))) {
            MC_PUSH(arena, rows, *metric);
        }
    }
    return view->metrics.count ? view->metrics : rows;
}

bool mc_deserves_table(const mc_diff_view *view, const mc_diff *diff, const mc_pair *pair) {
    const mc_catalog *catalog = diff->now->catalog;
    bool wanted = view->lists_all || view->metrics.count || diff->pairs.count == 1;
    for (size_t i = 0; i < catalog->metrics.count; i++) {
        const mc_change *change = &pair->changes[i];
        wanted |= mc_moved(change) || (catalog->metrics.items[i].is_backbone &&
                                       mc_has_a_value(change) && !change->verdict);
    }
    return wanted && mc_is_paired(pair);
}

mc_strings mc_view_notes(mc_arena *arena, const mc_diff_view *view) {
    mc_strings all = {0};
    MC_EACH (const mc_diff, diff, view->diffs) {
        mc_strings notes = mc_diff_notes(arena, diff, NULL);
        MC_EACH (const char *, note, notes) {
            mc_strings_add_once(arena, &all, *note);
        }
    }
    return all;
}

const char *mc_series_change(mc_arena *arena, const mc_trend *trend, const mc_series *series,
                             size_t metric, const char **verdict) {
    const mc_trend_point *last = &series->points[trend->labels.count - 1];
    *verdict = last->pair ? mc_verdict_text(arena, last->pair, metric) : "missing";
    return last->pair ? mc_show_pair(arena, last->diff, last->pair, metric).change : MC_NO_VALUE;
}
