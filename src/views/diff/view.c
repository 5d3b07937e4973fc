#include "views/view.h"
#include "analysis/diff/pairing.h"
#include "views/banks/code.h"
#include "views/diff/trend.h"
#include "views/gate.h"
#include "views/input.h"
#include "views/memory/options.h"
#include "views/page_snapshot.h"
#include "views/runs.h"

enum { MOST_RUNS = 1000 };

static const mc_option options[] = {
    {"base-kernel", "REGEX",
     .help = "select in BASE, in place of --kernel; a lone input is then both runs"},
    {"trend", .help = "follow three or more runs"},
    {"label", "TEXT", "a run's name, in the order of the runs", .repeats = true},
    {"metric", "ID", "list or plot only this metric", .repeats = true},
    {"all", .help = "list every metric, not only the main ones and those that moved"},
    {"banks", "SPEC.yaml", "NEW's bank spec, or BASE's and then NEW's", .repeats = true},
    {"code", "FILE", "NEW's machine code, or BASE's and then NEW's", .repeats = true},
    {0},
};

static bool check_inputs(const mc_request *request, mc_strings *inputs, mc_error *error) {
    if (!mc_request_inputs(request, inputs, error)) {
        return false;
    }
    if (inputs->count == 1 && mc_option_text(request, "base-kernel")) {
        const char *only = inputs->items[0];
        MC_PUSH(request->arena, *inputs, only);
    }
    bool is_trend = mc_option_text(request, "trend");
    if (inputs->count < (is_trend ? 3U : 2U) || inputs->count > MOST_RUNS) {
        return mc_fail(error,
                       is_trend ? "--trend needs from 3 to 1,000 runs; name them, the oldest first"
                                : "diff needs two runs; name BASE and NEW");
    }
    if (inputs->count > 2 && !is_trend) {
        return mc_fail(error,
                       "diff takes two runs and has %zu; add --trend to follow them all, or give "
                       "each run's files as one folder",
                       inputs->count);
    }
    size_t labels = mc_option_texts(request, "label").count;
    return (!mc_equal(inputs->items[0], "-") || !mc_equal(inputs->items[1], "-") ||
            mc_fail(error, "standard input can be only one of the runs; save it to a file")) &&
           (labels <= inputs->count ||
            mc_fail(error,
                    "there are %zu labels for %zu runs; give --label once for each, in order",
                    labels, inputs->count));
}

/* What the user chose, or else the first way of naming the runs that tells them apart. */
static mc_strings labels_of(const mc_request *request, mc_run *const *runs, mc_strings inputs) {
    enum { OWN_LABEL, FILE_NAME, POSITION };
    mc_arena *arena = request->arena;
    size_t chosen = mc_option_texts(request, "label").count;
    for (int way = OWN_LABEL;; way++) {
        mc_strings labels = {0};
        for (size_t i = 0; i < inputs.count; i++) {
            const char *label = mc_run_label(arena, runs[i], inputs.items[i]);
            if (way == FILE_NAME && i >= chosen && inputs.items[i] &&
                *mc_path_name(inputs.items[i])) {
                label = mc_printable(arena, mc_str_of(mc_path_name(inputs.items[i])));
            } else if (way == POSITION && i >= chosen) {
                label = inputs.count > 2 ? mc_format(arena, "run %zu", i + 1)
                        : i              ? "after"
                                         : "before";
            }
            MC_PUSH(arena, labels, label);
        }
        size_t earlier;
        if (way == POSITION || mc_first_repeat(arena, labels, &earlier) == MC_NONE) {
            return labels;
        }
    }
}

mc_run *mc_read_diff_run(mc_request *request, mc_strings inputs, size_t index, mc_error *error) {
    mc_run_options reading;
    const char *base_kernel = index ? NULL : mc_option_text(request, "base-kernel");
    if (!mc_request_run_options(request, &reading, error) ||
        (base_kernel &&
         !mc_select_kernels(request->arena, &reading.selection, base_kernel, error))) {
        return NULL;
    }
    mc_strings labels = mc_option_texts(request, "label");
    reading.label =
        index < labels.count ? mc_printable(request->arena, mc_str_of(labels.items[index])) : NULL;
    mc_strings own = {inputs.items + index, inputs.items[index] != NULL, 0};
    return mc_request_read(request, own, MC_MIN(index, request->runs.count - 1), &reading, error);
}

static bool part_sides(const mc_request *request, mc_strings inputs, mc_run **runs,
                       mc_error *error) {
    bool is_one_run = mc_option_text(request, "base-kernel") && inputs.count == 2 &&
                      (request->runs.count == 1 || mc_equal(inputs.items[0], inputs.items[1]));
    return !is_one_run || mc_part_selections(runs[0], runs[1]) ||
           mc_fail(error, "both sides are the same kernels of one run; select others with "
                          "--base-kernel or --kernel");
}

static bool compare_runs(mc_request *request, mc_strings inputs, mc_per per, mc_diff_content *view,
                         mc_error *error) {
    mc_run_warnings warnings = {0};
    const mc_diff_method *method =
        mc_diff_method_load(request->arena, mc_request_catalog(request, error), error);
    if (!method) {
        return false;
    }
    mc_run **runs = MC_ARRAY(request->arena, mc_run *, inputs.count);
    for (size_t i = 0; i < inputs.count; i++) {
        runs[i] = mc_read_diff_run(request, inputs, i, error);
        if (!runs[i]) {
            return false;
        }
        mc_note_run_warnings(request->arena, &warnings, i, runs[i]->warnings);
    }
    if (!part_sides(request, inputs, runs, error)) {
        return false;
    }
    mc_strings labels = labels_of(request, runs, inputs);
    view->comparison = mc_compare_runs(request->arena, method, runs, labels, per);
    view->warnings = request->warnings = mc_run_warning_texts(request->arena, &warnings, labels);
    return true;
}

/* Of two --banks, the first is BASE's. */
static bool chart_pattern(mc_request *request, const mc_diff *diff, mc_chart *pattern,
                          mc_error *error) {
    mc_strings specs = mc_option_texts(request, "banks");
    if (specs.count > 2) {
        return mc_fail(error, "there are %zu bank specs; give NEW's, or BASE's and then NEW's",
                       specs.count);
    }
    if (!mc_request_chart(request, diff->now, pattern, error)) {
        return false;
    }
    if (specs.count == 2) {
        MC_PUSH(request->arena, request->files_read, specs.items[0]);
        pattern->base_banks = mc_run_banks_load(request->arena, specs.items[0], diff->base,
                                                &request->warnings, error);
    }
    return specs.count < 2 || pattern->base_banks;
}

/* Of two --code, the first is BASE's. */
static bool recover_maps(mc_request *request, const mc_comparison *comparison, size_t most,
                         mc_error *error) {
    mc_strings codes = mc_option_texts(request, "code");
    if (codes.count > 2) {
        return mc_fail(error, "there are %zu files of code; give NEW's, or BASE's and then NEW's",
                       codes.count);
    }
    for (size_t side = 0; side < 2 && !mc_is_trend(comparison); side++) {
        const mc_diff *diff = comparison->diffs.items;
        mc_kernel_list kernels = {0};
        for (size_t i = 0; i < MC_MIN(most, comparison->kernels.count); i++) {
            const mc_compared_kernel *kernel = &comparison->kernels.items[i];
            if (mc_can_compare(comparison, kernel)) {
                MC_PUSH(request->arena, kernels, kernel->sightings[side].kernel);
            }
        }
        const char *code = codes.count + side >= 2 ? codes.items[codes.count + side - 2] : NULL;
        if (!mc_request_maps_of(request, side ? diff->now : diff->base, kernels, code, error)) {
            return false;
        }
    }
    return true;
}

static bool add_pictures(mc_request *request, const mc_diff_content *view, size_t top,
                         mc_error *error) {
    enum { TRENDS_BY_DEFAULT = 10 };
    const mc_comparison *comparison = &view->comparison;
    size_t most = top ? top : mc_is_trend(comparison) ? TRENDS_BY_DEFAULT : 1;
    for (size_t i = 0; i < MC_MIN(most, comparison->kernels.count) &&
                       mc_can_compare(comparison, &comparison->kernels.items[i]);
         i++) {
        const mc_compared_kernel *kernel = &comparison->kernels.items[i];
        const mc_chart *chart = &view->pattern;
        const mc_scene *scene =
            view->metrics.count ? mc_trend_figure(request->arena, comparison, kernel, view->metrics,
                                                  chart->size, chart->title)
                                : mc_diff_scene(request->arena, view, kernel, chart->size, error);
        if (!scene) {
            return false;
        }
        mc_document_figure(request->document, (mc_figure){.scene = scene});
    }
    if (!top && mc_is_trend(comparison) && comparison->kernels.count > most) {
        MC_WARN(request, "only the %zu kernels with the most time are drawn; --top N draws more",
                most);
    }
    return request->document->scenes.count ||
           mc_fail(error, "no kernel is in both runs, so there is no chart to draw; "
                          "pair two with --base-kernel and --kernel, or with --rename");
}

typedef struct {
    mc_document *document;
    const mc_diff_content *view;
} body;

static bool add_body(mc_arena *arena, void *context, mc_error *error) {
    (void)arena;
    const body *self = context;
    return mc_add_diff(self->document, self->view, error);
}

static bool add_comparison(mc_request *request, mc_diff_content *view, size_t top,
                           mc_error *error) {
    mc_document *document = request->document;
    const mc_diff *last = &MC_LAST(view->comparison.diffs);
    if (document->medium & MC_FIGURE_MEDIA &&
        (!chart_pattern(request, last, &view->pattern, error) ||
         !recover_maps(request, &view->comparison,
                       top                              ? top
                       : document->medium == MC_PICTURE ? 1
                                                        : MC_MAPPED_KERNELS,
                       error))) {
        return false;
    }
    if (document->medium == MC_PICTURE) {
        return add_pictures(request, view, top, error); /* --top counts those that have one */
    }
    view->pattern.title = mc_option_printable(request, "title");
    mc_comparison_keep_top(request->arena, &view->comparison, top);
    if (document->medium == MC_DATA) {
        document->data = mc_diff_data(request->arena, view);
    } else if (document->medium == MC_CSV) {
        mc_add_diff_records(document, &view->comparison);
    } else {
        mc_job job = {add_body, request->arena, &(body){document, view}};
        return mc_page_with_snapshot(document, last->now, (mc_page_limits){0}, job, error);
    }
    return true;
}

static bool build(mc_request *request, mc_error *error) {
    mc_document *document = mc_request_begin(request, MC_ALL_MEDIA, "table", error);
    mc_diff_content view = {.lists_all = mc_option_text(request, "all")};
    mc_per per;
    int64_t top = 0;
    mc_strings inputs;
    if (!document || !mc_option_per(request, &per, error) ||
        !mc_option_integer(request, "top", 1, INT32_MAX, &top, error) ||
        !mc_request_gate(request, &view.gate, error) ||
        !mc_option_metrics(request, &view.metrics, error) ||
        !check_inputs(request, &inputs, error)) {
        return false;
    }
    bool is_for_programs = document->medium & (MC_CSV | MC_DATA);
    bool done =
        inputs.count > MC_MOST_RUNS_SIDE_BY_SIDE && !is_for_programs
            ? mc_add_long_trend(request, inputs, &view.gate, error)
            : compare_runs(request, inputs, is_for_programs ? MC_PER_DISPATCH : per, &view,
                           error) &&
                  mc_gate_check_diffs(request->arena, &view.gate, view.comparison.diffs, error) &&
                  add_comparison(request, &view, (size_t)top, error);
    if (!done) {
        return false;
    }
    mc_request_close_gate(request, &view.gate);
    return true;
}

const mc_view mc_diff_view = {
    .name = "diff",
    .operands = "BASE NEW [-o FILE]",
    .summary = "Compare two runs and tell change from noise; with --trend, follow more",
    .examples = "memchart diff samples/transpose-before samples/transpose-after\n"
                "memchart diff samples/transpose-before samples/transpose-after -o diff.html\n"
                "memchart diff samples/transpose-before samples/transpose-after --fail-if "
                "'kernel.duration > +5%'",
    .options = {mc_output_options, options, mc_gate_options, mc_chart_options, mc_code_options,
                mc_picture_options, mc_selection_options, mc_per_options, mc_device_options},
    .build = build,
};
