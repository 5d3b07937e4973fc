#include "analysis/diff/trend.h"

#include "analysis/diff/wording.h"

static int compare_series(const void *a, const void *b) {
    const mc_series *first = a;
    const mc_series *second = b;
    int order = MC_ORDER(fmax(second->latest->total_time, -1), fmax(first->latest->total_time, -1));
    return order ? order : MC_ORDER(first->arrival, second->arrival);
}

static mc_series *series_for(mc_arena *arena, mc_trend *trend, mc_names *index,
                             const mc_pair *pair) {
    const mc_kernel *kernel = pair->base ? pair->base : pair->now;
    size_t at = mc_names_add(
        arena, index, mc_str_of(mc_format(arena, "%s\n%s", kernel->id.name, kernel->qualifier)));
    if (at == trend->series.count) {
        mc_series fresh = {kernel, MC_ARRAY(arena, mc_trend_point, trend->labels.count), at};
        fresh.points[0] = (mc_trend_point){.run = trend->diffs.items[0].base, .kernel = pair->base};
        MC_PUSH(arena, trend->series, fresh);
    }
    return &trend->series.items[at];
}

mc_trend mc_trend_of(mc_arena *arena, mc_diffs diffs, size_t top) {
    mc_trend trend = {.diffs = diffs};
    MC_PUSH(arena, trend.labels, diffs.items[0].base_label);
    MC_EACH (const mc_diff, diff, diffs) {
        MC_PUSH(arena, trend.labels, diff->label);
    }
    mc_names index = {0};
    for (size_t i = 0; i < diffs.count; i++) {
        const mc_diff *diff = &diffs.items[i];
        MC_EACH (const mc_pair, pair, diff->pairs) {
            mc_series *series = series_for(arena, &trend, &index, pair);
            series->points[i + 1] = (mc_trend_point){diff->now, pair->now, diff,
                                                     mc_duplicate(arena, pair, 1, sizeof *pair)};
            series->latest = pair->now ? pair->now : series->latest;
        }
    }
    MC_SORT(trend.series, compare_series);
    trend.omitted = top && top < trend.series.count ? trend.series.count - top : 0;
    trend.series.count -= trend.omitted;
    return trend;
}

double mc_trend_value(const mc_trend *trend, const mc_series *series, size_t run, size_t metric) {
    const mc_trend_point *point = &series->points[run];
    if (!point->kernel) {
        return MC_UNKNOWN;
    }
    return point->pair
               ? point->pair->changes[metric].now
               : mc_display_value(point->run, point->kernel, metric, trend->diffs.items[0].per);
}

const char *mc_trend_text(mc_arena *arena, const mc_trend *trend, const mc_series *series,
                          size_t run, size_t metric) {
    const mc_trend_point *point = &series->points[run];
    return mc_known(mc_trend_value(trend, series, run, metric))
               ? mc_display(arena, point->run, point->kernel, metric, trend->diffs.items[0].per)
               : MC_NO_VALUE;
}

mc_verdict mc_trend_verdict(const mc_series *series, size_t run, size_t metric) {
    const mc_pair *pair = series->points[run].pair;
    return pair ? pair->changes[metric].verdict : MC_NO_VERDICT;
}

const char *mc_series_heading(mc_arena *arena, const mc_trend *trend, const mc_series *series) {
    mc_strings names = {0};
    mc_text heading = mc_text_new(arena);
    for (size_t run = 0; run < trend->labels.count; run++) {
        const mc_kernel *kernel = series->points[run].kernel;
        const char *name = kernel ? mc_kernel_heading(arena, kernel) : NULL;
        if (name && !mc_strings_contain(names, name)) {
            MC_PUSH(arena, names, name);
            mc_text_add_item(&heading, " → ", name);
        }
    }
    return heading.data;
}

mc_strings mc_trend_notes(mc_arena *arena, const mc_trend *trend, const mc_series *series) {
    enum { MOST_NOTES = 8 };
    mc_strings all = {0};
    mc_names seen = {0};
    for (size_t run = 1; run < trend->labels.count; run++) {
        const mc_trend_point *point = &series->points[run];
        if (!point->pair) {
            continue;
        }
        mc_strings notes = mc_pair_notes(arena, point->diff, point->pair);
        size_t own = notes.count;
        mc_strings general = mc_diff_notes(arena, point->diff, point->pair);
        for (size_t i = 0; i < own + general.count && all.count < MOST_NOTES; i++) {
            const char *note = i < own ? notes.items[i] : general.items[i - own];
            if (mc_names_add(arena, &seen, mc_str_of(note)) == all.count) {
                MC_PUSH(arena, all,
                        i < own ? mc_format(arena, "%s: %s", point->diff->label, note) : note);
            }
        }
    }
    return all;
}

static bool is_lead(const mc_pair *pair, size_t metric) {
    MC_EACH (const mc_lead, lead, pair->leads) {
        if (lead->metric == metric) {
            return true;
        }
    }
    return false;
}

mc_indices mc_trend_metrics(mc_arena *arena, const mc_trend *trend, const mc_series *series,
                            mc_indices chosen) {
    const mc_catalog *catalog = trend->diffs.items[0].base->catalog;
    mc_indices metrics = {0};
    MC_EACH (const size_t, metric, catalog->display_order) {
        bool known = false;
        bool matters = catalog->metrics.items[*metric].is_backbone;
        for (size_t run = 0; run < trend->labels.count; run++) {
            known |= mc_known(mc_trend_value(trend, series, run, *metric));
            matters |= series->points[run].pair && is_lead(series->points[run].pair, *metric);
        }
        if (known && matters) {
            MC_PUSH(arena, metrics, *metric);
        }
    }
    return chosen.count ? chosen : metrics;
}
