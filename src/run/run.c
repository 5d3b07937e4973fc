#include "run/run.h"

#include "run/collector.h"
#include "run/contradictions.h"
#include "run/dead_counters.h"
#include "run/emptied.h"
#include "run/rows.h"
#include "run/short_name.h"

#include <inttypes.h>

/* How many metrics the family can derive, or has a formula for among those given. A family
 * whose counters go by the same names as another's settles it with the term `is_this_family`. */
static size_t fit_of(mc_arena *arena, const mc_catalog *catalog, const mc_family *family,
                     mc_totals totals) {
    mc_device device = {.family = family};
    mc_evaluator *evaluator = mc_evaluator_new(arena, catalog, &device);
    mc_evaluator_use(evaluator, totals);
    size_t sign = mc_names_find(&catalog->rule_names, mc_str_of("is_this_family"));
    double is_this = sign == MC_NONE ? MC_UNKNOWN : mc_evaluate_rule(evaluator, sign).value;
    if (mc_known(is_this)) {
        return is_this > 0 ? SIZE_MAX : 0;
    }
    size_t fit = 0;
    for (size_t i = 0; i < catalog->metrics.count; i++) {
        const mc_metric *metric = &catalog->metrics.items[i];
        unsigned flags = mc_evaluate_rule(evaluator, i).flags;
        fit += flags & MC_MEASURED || (flags & MC_GIVEN && !metric->is_backbone &&
                                       mc_family_formulas(arena, catalog, family, i).count);
    }
    return fit;
}

/* For an input that names no GPU: of the families that stand for a whole line of GPUs, the one
 * whose counters and metrics it uses. */
static const mc_family *guess_family(mc_arena *arena, const mc_catalog *catalog,
                                     const mc_family *best, mc_parts parts) {
    mc_arena *scratch = mc_arena_child(arena);
    mc_totals totals = mc_pool_counters(scratch, catalog, parts);
    const mc_value *vendor = mc_family_setting(best, "vendor", NULL);
    size_t best_fit = fit_of(scratch, catalog, best, totals);
    MC_EACH (mc_family *, family, catalog->families) {
        bool eligible = !mc_family_setting(*family, "architectures", NULL) &&
                        (!vendor || vendor == mc_family_setting(*family, "vendor", NULL));
        size_t fit = eligible ? fit_of(scratch, catalog, *family, totals) : 0;
        if (fit > best_fit) {
            best = *family;
            best_fit = fit;
        }
    }
    mc_arena_free(scratch);
    return best;
}

static bool refuse_without_counters(const mc_family *family, const char *input, const char *what,
                                    mc_error *error) {
    return mc_fail(error, "%s: %s; %s", input, what,
                   mc_as_text(mc_family_setting(family, "collect", NULL),
                              "`memchart counters` says what to collect"));
}

static bool refuse_empty(const mc_collector *collector, const char *input, mc_error *error) {
    enum { MOST_NAMED = 4 };
    mc_arena *arena = collector->arena;
    if (!collector->names.list.count && collector->ingest.cut_off) {
        return mc_fail(
            error, "%s: the profile is cut off before its first whole row; profile again", input);
    }
    if (!collector->names.list.count && !collector->ingest.has_call_trace) {
        return mc_fail(error,
                       "%s: the profile holds no dispatches; check that the program ran its "
                       "kernels, and profile again",
                       input);
    }
    bool any_counters = false;
    MC_EACH (const mc_contribution, each, collector->contributions) {
        any_counters |= !each->lacks_counters;
    }
    if (!any_counters && !collector->has_documents) {
        return refuse_without_counters(collector->vendor, input,
                                       "this is a trace, which times kernels and holds no counters",
                                       error);
    }
    mc_strings found = {0};
    MC_EACH (const int64_t, gpu, collector->gpus_seen) {
        MC_PUSH(arena, found, mc_format(arena, "GPU %" PRId64, *gpu));
    }
    if (!found.count) {
        MC_EACH (const mc_str, name, collector->names.list) {
            MC_PUSH(arena, found, name->data);
        }
        found.items = mc_short_names(arena, found);
    }
    return mc_fail(error, "%s: no dispatch matches %s; loosen the selection: the profile has %s",
                   input, mc_selection_flags(arena, &collector->options->selection),
                   mc_join(arena, found, MOST_NAMED));
}

static bool says_anything_of_memory(const mc_run *run) {
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        for (size_t i = 0; i < run->catalog->metrics.count; i++) {
            const char *place = run->catalog->metrics.items[i].place;
            if (kernel->values[i].flags & (MC_MEASURED | MC_GIVEN) && !mc_equal(place, "kernel") &&
                !mc_equal(place, "wave") && !mc_equal(place, "exec")) {
                return true;
            }
        }
    }
    return false;
}

static void warn_of_device(mc_run *run) {
    const mc_device *device = &run->device;
    if (run->knows_architecture ||
        mc_family_setting(device->family, "needs_no_architecture", NULL)) {
        return;
    }
    const char *cause =
        device->arch   ? mc_format(run->arena, "memchart has no formulas for %s", device->arch)
        : device->name ? mc_format(run->arena, "'%s' is not in the device table", device->name)
                       : "the input does not name its GPU";
    const char *warning = mc_format(
        run->arena, "%s, so values that depend on it are left out; name it with --device", cause);
    MC_PUSH(run->arena, run->warnings, warning);
}

static mc_run *assemble(mc_collector *collector, mc_parts parts, const char **dead_counters,
                        mc_error *error) {
    mc_arena *arena = collector->arena;
    const mc_run_options *options = collector->options;
    mc_run *run = MC_NEW(arena, mc_run);
    if (!mc_collector_device(collector, arena, &run->device, error)) {
        return NULL;
    }
    run->knows_architecture =
        mc_family_setting(run->device.family, "architectures", NULL) && run->device.arch;
    if (!run->knows_architecture) {
        mc_value *guess = mc_value_new(arena, MC_MAP);
        mc_put_text(arena, guess, "family",
                    guess_family(arena, collector->catalog, run->device.family, parts)->name);
        mc_value_overlay(arena, collector->facts, guess);
        mc_collector_device(collector, arena, &run->device, error);
    }
    MC_EACH (const char *, correction, run->device.corrections) {
        mc_ingest_warn(&collector->ingest, *correction);
    }
    *dead_counters = mc_drop_dead_counters(collector, &run->device, parts);
    if (*dead_counters) {
        mc_ingest_warn(&collector->ingest, *dead_counters);
    }
    run->arena = arena;
    run->catalog = collector->catalog;
    run->label = options->label ? options->label : collector->label;
    run->date = collector->date;
    run->commit = collector->commit;
    run->unrelated = collector->unrelated;
    run->unrelated_files = collector->unrelated_files;
    run->by = options->selection.by ? options->selection.by
                                    : MC_BY_NAME | (run->unrelated ? MC_BY_RANK : 0);
    run->evaluator = mc_evaluator_new(arena, run->catalog, &run->device);
    mc_drop_impossible_times(&collector->ingest, run, &collector->sets, parts);
    run->warnings = collector->ingest.warnings;
    run->input_warnings = run->warnings.count;
    run->files_read = collector->ingest.files_read;
    run->cut_off = collector->ingest.cut_off;
    run->why_cut_off = collector->ingest.why_cut_off;
    if (!mc_make_rows(run, parts, options->jobs, error)) {
        return NULL;
    }
    warn_of_device(run);
    mc_warn_of_rows(run, collector->resources);
    mc_warn_of_contradictions(run);
    return run;
}

static bool can_read_again(const mc_files *files, mc_strings inputs) {
    bool can = true;
    MC_EACH (const char *, input, inputs) {
        can &= !mc_equal(*input, "-") &&
               (mc_files_is_file(files, *input) || mc_files_is_folder(files, *input));
    }
    return can;
}

static bool collect(mc_collector *collector, mc_strings inputs, mc_error *error) {
    collector->windows.can_read_again = can_read_again(collector->options->files, inputs);
    if (!mc_ingest_inputs(&collector->ingest, inputs, error)) {
        return false;
    }
    mc_windows first = collector->windows;
    if (!first.must_read_again) {
        return true;
    }
    mc_collector_start(collector, collector->arena, collector->catalog, collector->options);
    collector->windows = (mc_windows){.is_reading_again = true, .admitted = first.admitted};
    return mc_ingest_inputs(&collector->ingest, inputs, error) &&
           (collector->windows.started == first.started ||
            mc_fail(
                error,
                "%s: the profile changed while it was read; wait until the profiler has finished",
                inputs.items[0]));
}

mc_run *mc_run_open(mc_arena *arena, mc_catalog *catalog, mc_strings inputs,
                    const mc_run_options *options, mc_error *error) {
    if (!inputs.count) {
        mc_error_set(error, "no input; name a profiler's file or folder");
        return NULL;
    }
    mc_collector collector;
    mc_device chosen;
    mc_collector_start(&collector, arena, catalog, options);
    if (!mc_collector_device(&collector, arena, &chosen, error) ||
        !collect(&collector, inputs, error)) {
        return NULL;
    }
    const char *input = mc_equal(inputs.items[0], "-") ? "standard input" : inputs.items[0];
    mc_warn_of_selection(&collector);
    mc_parts parts = mc_fold_contributions(&collector);
    if (!parts.count) {
        refuse_empty(&collector, input, error);
        return NULL;
    }
    if (options->selection.by & MC_BY_NVTX && !collector.ranges.list.count) {
        mc_error_set(
            error,
            "%s: no selected dispatch is in an NVTX range; give --by nvtx a report that was "
            "profiled with --nvtx, or a snapshot that was saved with --by nvtx",
            input);
        return NULL;
    }
    const char *dead_counters = NULL;
    mc_run *run = assemble(&collector, parts, &dead_counters, error);
    if (run && !collector.has_documents && !options->launch_is_enough &&
        !says_anything_of_memory(run)) {
        if (dead_counters) {
            mc_error_set(error, "%s: %s", input, dead_counters);
        } else {
            refuse_without_counters(run->device.family, input,
                                    "the profile holds no memory counters that memchart knows",
                                    error);
        }
        return NULL;
    }
    return run;
}

void mc_run_keep_top(mc_run *run, size_t count) {
    if (count && count < run->kernels.count) {
        run->omitted += run->kernels.count - count;
        run->kernels.count = count;
    }
}
