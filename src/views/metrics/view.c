#include "base/date.h"
#include "run/missing.h"
#include "views/banks/code.h"
#include "views/findings.h"
#include "views/gate.h"
#include "views/input.h"
#include "views/metrics/tables.h"

static const mc_option options[] = {
    {"metric", "ID,ID", "list only these", .repeats = true},
    {"date", "DATE", .help = "the date to record for `history`, such as 2026-10-01"},
    {"commit", "TEXT", .help = "the commit to record"},
    {0},
};

static bool record_origin(const mc_request *request, mc_run *run, mc_error *error) {
    const char *date = mc_option_printable(request, "date");
    const char *commit = mc_option_printable(request, "commit");
    double day;
    run->date = date ? date : run->date;
    run->commit = commit && *commit ? commit : run->commit;
    return !date || mc_parse_date(mc_str_of(date), &day) ||
           mc_fail(error, "--date '%.60s' is no date; " MC_DATE_ADVICE, date);
}

static bool choose_metrics(mc_request *request, const mc_run *run, mc_indices *chosen,
                           mc_error *error) {
    if (!mc_option_metrics(request, chosen, error)) {
        return false;
    }
    MC_EACH (const size_t, metric, *chosen) {
        bool any = false;
        MC_EACH (const mc_kernel, kernel, run->kernels) {
            any |= mc_known(kernel->values[*metric].value);
        }
        if (!any) {
            return mc_fail_unmeasured(run->catalog, *metric, error);
        }
    }
    return true;
}

/* Of a map by id, or of a list of ids. */
static void keep_chosen(mc_value *entries, mc_strings ids) {
    mc_value *entry = entries->first;
    entries->first = entries->last = NULL;
    entries->count = 0;
    for (mc_value *next; entry; entry = next) {
        next = entry->next;
        entry->next = NULL;
        if (mc_strings_contain(ids, entry->key ? entry->key : entry->text)) {
            mc_put(entries, entry->key, entry);
        }
    }
}

/* The totals stay, so it still stands for its profile. */
static mc_value *snapshot_of(mc_arena *arena, const mc_run *run, mc_indices chosen) {
    mc_value *root = mc_snapshot_with_findings(arena, run);
    mc_strings ids = {0};
    MC_EACH (const size_t, metric, chosen) {
        MC_PUSH(arena, ids, run->catalog->metrics.items[*metric].id);
    }
    MC_EACH_CHILD (kernel, ids.count ? mc_get(root, "kernels") : NULL) {
        for (mc_value *field = kernel->first; field; field = field->next) {
            if (mc_equal(field->key, "metrics") || mc_equal(field->key, "estimated")) {
                keep_chosen(field, ids);
            }
        }
    }
    return root;
}

static void add_kernel(mc_document *document, const mc_subject *subject) {
    mc_arena *arena = subject->arena;
    const mc_run *run = subject->run;
    const char *subtitle =
        mc_format(arena, "%s · %s", mc_kernel_summary(arena, run, subject->kernel),
                  mc_per_description(arena, run, subject->all->chart.per));
    mc_document_open(document, (mc_section){subject->heading, subtitle, true, .style = "card"});
    if (subject->all->metrics.count) {
        mc_add_values(document, subject, subject->all->metrics);
        mc_document_close(document);
        return;
    }
    mc_document_findings(document, mc_finding_cards_of(subject));
    mc_add_values(document, subject, mc_known_metrics(arena, run, subject->kernel));
    const char *next = document->writer->paragraph
                           ? mc_collect_next(arena, run, mc_kernel_evaluator(run, subject->kernel))
                           : NULL;
    if (next) {
        mc_document_text(document, MC_NOTE, "%s", next);
    }
    mc_document_close(document);
}

static bool add_kernels(mc_document *document, const mc_run *run, mc_per per, mc_indices chosen,
                        mc_error *error) {
    mc_subjects *all = mc_subjects_of(document->arena, (mc_chart){.run = run, .per = per}, error);
    if (!all) {
        return false;
    }
    all->metrics = chosen;
    if (document->medium == MC_PAGE) {
        mc_document_masthead(document, (mc_masthead){.title = run->label ? run->label : "Metrics"});
    }
    if (document->medium != MC_CSV) {
        mc_add_imbalance(document, run);
    }
    if (document->medium != MC_CSV && run->kernels.count > 1) {
        mc_add_kernel_table(document, all, 0);
    }
    for (size_t i = 0; i < run->kernels.count; i++) {
        mc_subject subject = mc_subject_at(all, i);
        add_kernel(document, &subject);
        mc_arena_free(subject.arena);
    }
    return true;
}

static bool build(mc_request *request, mc_error *error) {
    mc_document *document = mc_request_begin(request, MC_TABLE_MEDIA | MC_DATA, "table", error);
    mc_per per;
    mc_gate gate;
    mc_indices chosen;
    mc_run *run =
        document && mc_option_per(request, &per, error) ? mc_request_run(request, error) : NULL;
    if (!run || !record_origin(request, run, error) ||
        !choose_metrics(request, run, &chosen, error) || !mc_request_gate(request, &gate, error) ||
        !mc_gate_check_run(request->arena, &gate, run, error) ||
        !mc_request_keep_top(request, run, 0, error)) {
        return false;
    }
    mc_request_close_gate(request, &gate);
    if (document->medium == MC_DATA) {
        if (!mc_request_maps(request, run,
                             mc_option_text(request, "top") ? SIZE_MAX : MC_MAPPED_KERNELS,
                             error)) {
            return false;
        }
        document->data = snapshot_of(request->arena, run, chosen);
    } else if (document->medium == MC_TEX) {
        const char *input = request->operands.count ? request->operands.items[0] : NULL;
        mc_add_tex_macros(document, run, per, chosen, mc_run_label(request->arena, run, input));
    } else {
        return add_kernels(document, run, per, chosen, error);
    }
    return true;
}

const mc_view mc_metrics_view = {
    .name = "metrics",
    .operands = "INPUT... [-o FILE]",
    .summary = "Print the numbers; as YAML or JSON, save a snapshot",
    .examples = "memchart metrics samples/transpose-before --top 1\n"
                "memchart metrics samples/transpose-before -o base.yaml",
    .options = {mc_output_options, options, mc_table_options, mc_gate_options, mc_code_options,
                mc_selection_options, mc_per_options, mc_device_options},
    .build = build,
};
