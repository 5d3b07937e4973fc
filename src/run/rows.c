#include "run/rows.h"

#include "base/limits.h"
#include "base/os/crew.h"
#include "run/contradictions.h"
#include "run/selection.h"
#include "run/short_name.h"

#include <inttypes.h>

enum { MOST_NAMED = 3 };

static mc_identity row_identity(const mc_part *part, unsigned by) {
    mc_identity id = part->id;
    /* A dispatch's id is its own only within a rank. */
    by |= by & MC_BY_DISPATCH ? MC_BY_RANK | MC_BY_NAME : 0;
    id.name = by & MC_BY_NAME ? id.name : "All kernels";
    id.grid = by & MC_BY_LAUNCH ? id.grid : MC_ABSENT;
    id.block = by & MC_BY_LAUNCH ? id.block : MC_ABSENT;
    id.gpu = by & MC_BY_GPU ? id.gpu : MC_ABSENT;
    id.rank = by & MC_BY_RANK ? MC_MAX(id.rank, by & MC_BY_DISPATCH ? MC_ABSENT : 0) : MC_ABSENT;
    return id;
}

static const char *qualifier(mc_arena *arena, const mc_identity *id, unsigned by) {
    const struct {
        const char *label;
        int64_t value;
    } fields[] = {{"rank", id->rank},
                  {"GPU", id->gpu},
                  {"dispatch", id->dispatch},
                  {"grid", id->grid},
                  {"block", id->block}};
    mc_text text = mc_text_new(arena);
    if (by & MC_BY_NVTX) {
        mc_text_printf(&text, "in %s", id->range ? id->range : "no range");
    }
    for (size_t i = 0; i < MC_COUNT(fields); i++) {
        if (fields[i].value != MC_ABSENT) {
            mc_text_printf(&text, "%s%s %" PRId64, text.size ? ", " : "", fields[i].label,
                           fields[i].value);
        }
    }
    return text.data;
}

static bool measures_in_part(mc_totals totals, double dispatches) {
    for (size_t i = 0; i < totals.count; i++) {
        if (i != MC_DURATION && totals.items[i].samples > 0 &&
            totals.items[i].samples < dispatches) {
            return true;
        }
    }
    return false;
}

static void fill_row(mc_arena *arena, const mc_run *run, mc_evaluator *evaluator,
                     mc_kernel *kernel) {
    const mc_catalog *catalog = run->catalog;
    mc_arena *scratch = mc_arena_child(arena);
    mc_totals totals = mc_pool_counters(scratch, catalog, kernel->parts);
    mc_evaluator_use(evaluator, totals);
    kernel->values = MC_ARRAY(arena, mc_quantity, catalog->metrics.count);
    for (size_t i = 0; i < catalog->metrics.count; i++) {
        kernel->values[i] = mc_evaluate_rule(evaluator, i);
    }
    mc_time_rules rules = mc_time_rules_of(catalog);
    kernel->impossible_cycles = mc_evaluate_rule(evaluator, rules.cycles_are_impossible).value > 0
                                    ? mc_evaluate_rule(evaluator, rules.cycles).value
                                    : MC_UNKNOWN;
    kernel->first_dispatch = INT64_MAX;
    MC_EACH (mc_part *, part, kernel->parts) {
        kernel->dispatches += (*part)->dispatches;
        kernel->first_dispatch = MC_MIN(kernel->first_dispatch, (*part)->first_dispatch);
    }
    kernel->is_measured_in_part = measures_in_part(totals, kernel->dispatches);
    mc_arena_free(scratch);
    kernel->total_time = kernel->dispatches * mc_kernel_value(run, kernel, "kernel.duration");
    kernel->qualifier = qualifier(arena, &kernel->id, run->by);
    if (run->by == (MC_BY_NAME | MC_BY_RANK) && kernel->id.rank >= 0 &&
        (size_t)kernel->id.rank < run->unrelated_files.count) {
        kernel->origin = run->unrelated_files.items[kernel->id.rank];
    }
}

typedef struct {
    const mc_run *run;
    mc_crew *crew;
    size_t from, to;
} some_rows;

static bool fill_some(mc_arena *arena, void *context, mc_error *error) {
    (void)error;
    const some_rows *rows = context;
    const mc_run *run = rows->run;
    mc_arena *scratch = mc_arena_child(arena);
    mc_evaluator *evaluator = mc_evaluator_new(scratch, run->catalog, &run->device);
    for (size_t i = rows->from; i < rows->to; i++) {
        fill_row(arena, run, evaluator, &run->kernels.items[i]);
    }
    mc_arena_free(scratch);
    return true;
}

static bool fill_all(mc_arena *arena, void *context, mc_error *error) {
    enum { ROWS_IN_A_JOB = 50 };
    some_rows *all = context;
    MC_LIST(mc_ticket *) tickets = {0};
    for (size_t from = ROWS_IN_A_JOB; from < all->to; from += ROWS_IN_A_JOB) {
        some_rows some = {all->run, NULL, from, MC_MIN(from + ROWS_IN_A_JOB, all->to)};
        mc_job job = {fill_some, mc_arena_child(arena), mc_duplicate(arena, &some, 1, sizeof some)};
        mc_ticket *ticket = mc_crew_add(all->crew, job);
        MC_PUSH(arena, tickets, ticket);
    }
    bool done =
        fill_some(arena, &(some_rows){all->run, .to = MC_MIN(ROWS_IN_A_JOB, all->to)}, error);
    MC_EACH (mc_ticket *, ticket, tickets) {
        done = done && mc_crew_await(all->crew, *ticket, error);
    }
    return done;
}

/* Rows that only their variant splits get the resources in which they differ. */
static void qualify_variants(mc_run *run) {
    typedef struct {
        const mc_kernel *first;
        bool differs[MC_RESOURCE_COUNT];
    } launch;
    mc_arena *scratch = mc_arena_child(run->arena);
    mc_names index = {0};
    launch *launches = MC_ARRAY(scratch, launch, run->kernels.count);
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        launch *own = &launches[mc_part_key_add(scratch, &index, (mc_part_key){kernel->id, 0})];
        own->first = own->first ? own->first : kernel;
        for (size_t i = 0; own->first != kernel && i < MC_RESOURCE_COUNT; i++) {
            const char *metric = mc_resources[i].metric;
            own->differs[i] |= fmax(mc_kernel_value(run, kernel, metric), -1) !=
                               fmax(mc_kernel_value(run, own->first, metric), -1);
        }
    }
    MC_EACH (mc_kernel, kernel, run->kernels) {
        const launch *own =
            &launches[mc_part_key_add(scratch, &index, (mc_part_key){kernel->id, 0})];
        for (size_t i = 0; i < MC_RESOURCE_COUNT; i++) {
            double value = mc_kernel_value(run, kernel, mc_resources[i].metric);
            if (own->differs[i] && mc_known(value)) {
                kernel->qualifier = mc_format(run->arena, "%s%s%s %s", kernel->qualifier,
                                              *kernel->qualifier ? ", " : "", mc_resources[i].label,
                                              mc_exact_digits(value).text);
            }
        }
    }
    mc_arena_free(scratch);
}

static int compare_rows(const void *a, const void *b) {
    const mc_kernel *first = a;
    const mc_kernel *second = b;
    int order = MC_ORDER(fmax(second->total_time, -1), fmax(first->total_time, -1));
    /* Without times, the kernel that ran most often is the best guess at the main one. */
    order = order ? order : MC_ORDER(second->dispatches, first->dispatches);
    order = order ? order : MC_ORDER(first->first_dispatch, second->first_dispatch);
    order = order ? order : strcmp(first->id.name, second->id.name);
    return order ? order : mc_natural_order(first->qualifier, second->qualifier);
}

static void name_rows(mc_run *run) {
    mc_strings names = {0};
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        MC_PUSH(run->arena, names, kernel->id.name);
    }
    const char **short_names = mc_short_names(run->arena, names);
    for (size_t i = 0; i < run->kernels.count; i++) {
        run->kernels.items[i].short_name = short_names[i];
    }
}

bool mc_make_rows(mc_run *run, mc_parts parts, size_t threads, mc_error *error) {
    mc_arena *scratch = mc_arena_child(run->arena);
    mc_names index = {0};
    MC_EACH (mc_part *, part, parts) {
        mc_identity id = row_identity(*part, run->by);
        uint64_t variant = run->by & MC_BY_LAUNCH ? (*part)->variant : MC_NO_VARIANT;
        size_t row = mc_part_key_add(scratch, &index, (mc_part_key){id, variant});
        if (row == run->kernels.count) {
            MC_PUSH(run->arena, run->kernels, (mc_kernel){.id = id});
        }
        MC_PUSH(run->arena, run->kernels.items[row].parts, *part);
    }
    mc_arena_free(scratch);
    if (run->kernels.count > MC_MAX_ROWS) {
        return mc_fail(
            error,
            "more than %d rows; select some with --kernel or --dispatch, or give --by fewer keys",
            MC_MAX_ROWS);
    }
    run->total_time = MC_UNKNOWN;
    some_rows all = {run, .to = run->kernels.count};
    if (!mc_lead_crew(&all.crew, threads, (mc_job){fill_all, run->arena, &all}, error)) {
        return false;
    }
    MC_EACH (mc_kernel, kernel, run->kernels) {
        if (kernel->dispatches > (double)MC_LARGEST_ID) {
            return mc_fail(error, "%.80s has %g dispatches, which cannot be; mend their count",
                           kernel->id.name, kernel->dispatches);
        }
    }
    if (run->by & MC_BY_LAUNCH) {
        qualify_variants(run);
    }
    MC_SORT(run->kernels, compare_rows);
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        run->total_time = mc_known(kernel->total_time)
                              ? fmax(run->total_time, 0) + kernel->total_time
                              : run->total_time;
    }
    name_rows(run);
    return true;
}

static bool mixes_launches(const mc_kernel *kernel) {
    const mc_part *first = kernel->parts.items[0];
    MC_EACH (mc_part *, part, kernel->parts) {
        if ((*part)->id.grid != first->id.grid || (*part)->id.block != first->id.block ||
            (*part)->variant != first->variant) {
            return true;
        }
    }
    return false;
}

static bool has_dominant_dispatch(const mc_kernel *kernel) {
    const double fewest_dispatches = 3;
    const double dominant_share = 2.0 / 3;
    double longest = 0;
    MC_EACH (mc_part *, part, kernel->parts) {
        double in_every_replay = MC_UNKNOWN;
        MC_EACH (const mc_replay, replay, (*part)->replays) {
            in_every_replay = mc_known(mc_replay_time(replay))
                                  ? fmin(in_every_replay, replay->stats[0].most)
                                  : in_every_replay;
        }
        longest = fmax(longest, in_every_replay);
    }
    return kernel->dispatches >= fewest_dispatches &&
           longest > kernel->total_time * (kernel->dispatches < 5 ? dominant_share : 0.5);
}

static bool is_measured_in_part(const mc_kernel *kernel) {
    return kernel->is_measured_in_part;
}

static void warn_of(mc_run *run, mc_strings names, const char *before, const char *after) {
    if (names.count) {
        const char *warning =
            mc_format(run->arena, "%s%s%s", before, mc_join(run->arena, names, MOST_NAMED), after);
        MC_PUSH(run->arena, run->warnings, warning);
    }
}

static void warn_where(mc_run *run, bool (*holds)(const mc_kernel *), const char *before,
                       const char *after) {
    mc_strings names = {0};
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        if (holds(kernel)) {
            MC_PUSH(run->arena, names, mc_kernel_heading(run->arena, kernel));
        }
    }
    warn_of(run, names, before, after);
}

static void warn_of_mixed_variants(mc_run *run, mc_counter_keys resources) {
    mc_strings names = {0};
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        bool is_mixed = false;
        MC_EACH (mc_part *, part, kernel->parts) {
            is_mixed |= !(*part)->variant && mc_variant_of(*part, resources) == MC_MIXED_VARIANTS;
        }
        if (is_mixed) {
            MC_PUSH(run->arena, names, mc_kernel_heading(run->arena, kernel));
        }
    }
    warn_of(run, names, "the shared memory or registers of ",
            " are means over launches that differ and cannot be told apart in every pass; --by "
            "dispatch on the profile shows each");
}

void mc_warn_of_rows(mc_run *run, mc_counter_keys resources) {
    warn_of_mixed_variants(run, resources);
    warn_where(run, mixes_launches, "the means of ",
               " mix launches of different sizes; --by name,launch separates them");
    warn_where(run, is_measured_in_part, "some counters cover only part of the dispatches of ",
               ", as with multiplexing or passes that differ, and stand for all; --by dispatch "
               "shows what each has");
    warn_where(run, has_dominant_dispatch, "one dispatch dominates the time of ",
               "; --skip 1 drops a warm-up, and --by dispatch shows each");
}
