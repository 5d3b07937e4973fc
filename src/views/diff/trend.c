#include "views/diff/trend.h"

#include "views/compare/sheet.h"
#include "views/history/parts.h"
#include "views/input.h"
#include "views/page_snapshot.h"
#include "views/runs.h"

mc_scene *mc_trend_figure(mc_arena *arena, const mc_comparison *trend,
                          const mc_compared_kernel *kernel, mc_indices chosen, mc_size size,
                          const char *title) {
    const mc_diff *last = &MC_LAST(trend->diffs);
    mc_lineup lineup = {last->method, last->per, .labels = trend->labels};
    mc_variant *variants = MC_ARRAY(arena, mc_variant, trend->labels.count);
    for (size_t i = 0; i < trend->labels.count; i++) {
        variants[i] =
            (mc_variant){.run = kernel->sightings[i].run, .kernel = kernel->sightings[i].kernel};
    }
    mc_line_up_one(arena, &lineup, variants);
    mc_variant_sheet sheet = mc_variant_sheet_for(arena, &lineup, chosen, size);
    const char *heading = mc_compared_heading(arena, trend, kernel);
    sheet.title = title ? title : heading;
    sheet.subtitle = title ? mc_format(arena, "%s · %s", heading, sheet.subtitle) : sheet.subtitle;
    const mc_pair *pair = mc_last_sighting(trend, kernel)->pair;
    mc_text changes = mc_text_new(arena);
    size_t time = last->method->duration;
    mc_indices told = chosen.count ? chosen : (mc_indices){&time, 1, 1};
    MC_EACH (const size_t, metric, told) {
        if (pair && pair->changes[*metric].verdict) {
            mc_text_add_item(&changes, "; ",
                             mc_format(arena, "%s %s, %s",
                                       mc_uncapitalise(mc_format(
                                           arena, "%s", mc_diff_title(arena, last, *metric))),
                                       mc_show_pair(arena, last, pair, *metric).change,
                                       mc_verdict_text(arena, pair, *metric)));
        }
    }
    if (changes.size) {
        MC_PUSH(
            arena, sheet.notes,
            mc_format(arena, "From %s to %s: %s.", last->base_label, last->label, changes.data));
    }
    return mc_variant_bars(&sheet, size);
}

const char *mc_trend_course(mc_arena *arena, const mc_comparison *trend,
                            const mc_compared_kernel *kernel) {
    enum { MOST_NAMED = 3 };
    size_t time = trend->diffs.items[0].method->duration;
    size_t last = trend->labels.count - 1;
    mc_strings runs[2] = {{0}, {0}}; /* that lack it, and that have it */
    mc_text text = mc_text_new(arena);
    for (size_t i = 0; i <= last; i++) {
        MC_PUSH(arena, runs[kernel->sightings[i].kernel != NULL], trend->labels.items[i]);
    }
    if (runs[0].count) {
        mc_text_printf(&text, "In %s; not in %s.", mc_join(arena, runs[1], MOST_NAMED),
                       mc_join(arena, runs[0], MOST_NAMED));
    }
    double least = 1 + trend->diffs.items[0].method->metrics[time].least_untested / 100;
    for (int sign = 1; sign >= -1; sign -= 2) {
        /* In the logarithm, the slowest and the fastest are found alike. */
        double limit = fmax(sign * log(mc_compared_value(trend, kernel, 0, time)),
                            sign * log(mc_compared_value(trend, kernel, last, time))) +
                       log(least);
        size_t extreme = MC_NONE;
        for (size_t i = 1; i < last; i++) {
            double own = sign * log(mc_compared_value(trend, kernel, i, time));
            if (mc_known(own) && !(own <= limit)) {
                limit = own;
                extreme = i;
            }
        }
        if (extreme != MC_NONE && runs[1].count > 1) {
            mc_text_add_item(&text, "\n",
                             mc_format(arena, "%s in %s: %s.", sign > 0 ? "Slowest" : "Fastest",
                                       trend->labels.items[extreme],
                                       mc_compared_text(arena, trend, kernel, extreme, time)));
        }
    }
    return text.data;
}

/* What a breach shows of its kernel, once the run is freed. */
static void keep_breach(mc_arena *arena, mc_breach *breach, const char *label) {
    const mc_kernel *own = breach->kernel;
    mc_kernel kernel = {
        .id.name = mc_printable_text(arena, own->id.name),
        .short_name = mc_printable_text(arena, own->short_name),
        .qualifier = mc_printable_text(arena, own->qualifier),
        .values = mc_duplicate(arena, own->values, breach->rule->metric + 1, sizeof *own->values)};
    mc_run run = {.catalog = breach->run->catalog, .device.family = breach->run->device.family};
    breach->kernel = mc_duplicate(arena, &kernel, 1, sizeof kernel);
    breach->run = mc_duplicate(arena, &run, 1, sizeof run);
    breach->label = label;
}

static bool test_run(mc_arena *scratch, mc_history_content *view, const mc_run *base,
                     const mc_run *run, mc_error *error) {
    const mc_history *history = &view->history;
    mc_gate own = {.rules = view->gate.rules};
    mc_diff diff = mc_diff_runs(scratch, history->method, base, run, MC_PER_DISPATCH);
    diff.base_label = history->runs.items[0].label;
    diff.label = MC_LAST(history->runs).label;
    if (!mc_gate_check_diffs(scratch, &own, (mc_diffs){&diff, 1, 1}, error)) {
        return false;
    }
    MC_EACH (mc_breach, breach, own.breaches) {
        keep_breach(history->arena, breach, diff.label);
        MC_PUSH(history->arena, view->gate.breaches, *breach);
    }
    MC_EACH (const char *, warning, own.warnings) {
        mc_strings_add_once(history->arena, &view->gate.warnings,
                            mc_printable_text(history->arena, *warning));
    }
    return true;
}

/* Returns the last. */
static const mc_run *read_runs(mc_request *request, mc_strings inputs, mc_history_content *view,
                               mc_error *error) {
    mc_arena *arena = request->arena;
    mc_strings names = mc_names_of_inputs(arena, inputs);
    mc_strings labels = {0};
    mc_run_warnings warnings = {0};
    const mc_run *first = NULL;
    const mc_run *run = NULL;
    for (size_t i = 0; i < inputs.count; i++) {
        mc_request own = *request;
        own.arena = mc_arena_child(arena);
        own.files_read = (mc_strings){0};
        run = mc_read_diff_run(&own, inputs, i, error);
        if (!run) {
            return NULL;
        }
        const char *label =
            run->label && !mc_strings_contain(labels, run->label) ? run->label : names.items[i];
        MC_PUSH(arena, labels, mc_history_add(&view->history, run, label)->label);
        mc_note_run_warnings(arena, &warnings, i, run->warnings);
        MC_EACH (const char *, file, own.files_read) {
            MC_PUSH(arena, request->files_read, mc_str_copy(arena, mc_str_of(*file)));
        }
        if (first && view->gate.rules.count && !test_run(own.arena, view, first, run, error)) {
            return NULL;
        }
        if (first && i + 1 < inputs.count) {
            mc_arena_free(own.arena);
        }
        first = first ? first : run;
    }
    view->warnings = mc_run_warning_texts(arena, &warnings, labels);
    return run;
}

typedef struct {
    mc_document *document;
    const mc_history_content *view;
} body;

static bool add_body(mc_arena *arena, void *context, mc_error *error) {
    (void)arena;
    (void)error;
    const body *self = context;
    mc_add_history(self->document, self->view);
    return true;
}

bool mc_add_long_trend(mc_request *request, mc_strings inputs, mc_gate *gate, mc_error *error) {
    mc_history_content view = {.gate = *gate};
    const mc_run *last =
        mc_begin_history(request, &view, error) ? read_runs(request, inputs, &view, error) : NULL;
    if (!last || !mc_finish_history(request, &view, error)) {
        return false;
    }
    *gate = view.gate;
    request->warnings = view.warnings;
    if (request->document->medium == MC_PICTURE) {
        return mc_add_history_pictures(request, &view, error);
    }
    const char *first = view.history.runs.items[0].label;
    view.title =
        view.title ? view.title
                   : mc_format(request->arena, "%s → %s", first, MC_LAST(view.history.runs).label);
    view.tested_against =
        gate->rules.count
            ? mc_format(request->arena, "--fail-if compared each run with the first, %s", first)
            : NULL;
    return mc_page_with_snapshot(
        request->document, last, (mc_page_limits){0},
        (mc_job){add_body, request->arena, &(body){request->document, &view}}, error);
}
