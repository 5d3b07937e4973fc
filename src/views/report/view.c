/* The dashboard. docs/report.md describes it. */
#include "base/limits.h"
#include "views/banks/code.h"
#include "views/findings.h"
#include "views/hotspots/sources.h"
#include "views/input.h"
#include "views/memory/options.h"
#include "views/metrics/tables.h"
#include "views/page_snapshot.h"
#include "views/report/overview.h"
#include "views/report/workings.h"
#include "write/page/aside.h"
#include "write/page/markup.h"

enum { USUAL_SECTIONS = 20, LONGEST_OPEN_NAME = 200 };

static const mc_option options[] = {
    {"details", "N", .help = "how many kernels get a section of their own; by default 20 at most"},
    {0},
};

typedef struct {
    mc_document *document;
    mc_subjects *all;
    size_t sections;
    mc_workings *workings;
} report;

static void add_link(mc_arena *arena, mc_section *section, const char *text, size_t number) {
    MC_PUSH(arena, section->links, (mc_hyperlink){text, mc_format(arena, "#kernel-%zu", number)});
}

static void open_kernel(const report *self, const mc_subject *subject) {
    mc_arena *arena = subject->arena;
    const char *name = subject->kernel->id.name;
    mc_section section = {
        subject->heading,
        .is_code = true,
        .id = mc_format(arena, "kernel-%zu", subject->number),
        .style = "kernel",
        .number = subject->number,
        .tag = mc_regex_search(self->all->helpers, mc_str_of(name)) ? "runtime helper" : NULL};
    if (subject->number > 1) {
        add_link(arena, &section, "← Previous", subject->number - 1);
    }
    if (subject->number < self->sections) {
        add_link(arena, &section, "Next →", subject->number + 1);
    }
    if (subject->run->kernels.count > 1) {
        MC_PUSH(arena, section.links, (mc_hyperlink){"↑ All kernels", "#overview"});
    }
    mc_document_open(self->document, section);
    if (mc_equal(name, subject->kernel->short_name)) {
        return;
    }
    mc_page_write(
        self->document,
        strlen(name) <= LONGEST_OPEN_NAME
            ? "<p class=\"name\"><code>%s</code></p>\n"
            : "<details class=\"name\"><summary>Whole name</summary><code>%s</code></details>\n",
        name);
}

static bool add_views(mc_document *document, const mc_subject *subject, mc_report_place place,
                      mc_error *error) {
    MC_EACH_VIEW(view) {
        const mc_kernel_view *kind = &(*view)->of_kernel;
        if (!(kind->media & document->medium) || kind->place != place) {
            continue;
        }
        mc_absence absence = kind->absence ? kind->absence(subject) : (mc_absence){0};
        if (absence.why && absence.is_worth_saying) {
            char *title = mc_uncapitalise(mc_str_copy(subject->arena, mc_str_of(kind->title)));
            mc_document_text(document, MC_NOTE, "No %s: %s.", title, absence.why);
        }
        if (!absence.why && !kind->add(document, subject, error)) {
            return false;
        }
    }
    return true;
}

/* It also collects the previous kernel's asides, so that subject is then no longer needed. */
static bool add_kernel(const report *self, const mc_subject *subject, mc_error *error) {
    mc_document *document = self->document;
    size_t of_previous = document->asides.count;
    open_kernel(self, subject);
    mc_document_findings(document, mc_finding_cards_of(subject));
    bool done = add_views(document, subject, MC_REPORT_LEAD, error);
    mc_document_open(document, (mc_section){.style = "rest"});
    mc_document_open(document, (mc_section){.style = "row"});
    done = done && add_views(document, subject, MC_REPORT_CARDS, error);
    mc_document_close(document);
    done = done && add_views(document, subject, MC_REPORT_BELOW, error);
    done = done && mc_page_collect(document, of_previous, error);
    if (done && self->workings) {
        mc_workings_add(self->workings, document, subject);
    }
    mc_document_close(document);
    mc_document_close(document);
    return done;
}

static bool add_body(mc_arena *arena, void *context, mc_error *error) {
    report *self = context;
    mc_document *document = self->document;
    self->workings = document->medium == MC_PAGE ? mc_workings_new(arena, self->all->run) : NULL;
    mc_add_overview(document, self->all, self->sections);
    mc_arena *previous = NULL;
    for (size_t i = 0; i < self->sections; i++) {
        mc_subject subject = mc_subject_at(self->all, i);
        if (!add_kernel(self, &subject, error)) {
            return false;
        }
        mc_arena_free(previous);
        previous = subject.arena;
    }
    if (!mc_page_collect(document, document->asides.count, error)) {
        return false;
    }
    mc_arena_free(previous);
    if (self->workings) {
        mc_workings_finish(self->workings, document, mc_get(self->all->layout, "figures"));
    }
    mc_page_write(document, "<footer><p>Made by memchart. This file holds the run's data, so "
                            "memchart takes it as an input.</p></footer>\n");
    return true;
}

static bool build(mc_request *request, mc_error *error) {
    bool is_folder = mc_request_is_for_folder(request);
    mc_document *document =
        mc_request_begin(request, is_folder ? MC_PAGE : MC_TABLE_MEDIA, "html", error);
    int64_t sections = USUAL_SECTIONS;
    mc_run_options reading;
    mc_run *run =
        document && mc_option_integer(request, "details", 1, MC_MAX_KERNELS, &sections, error) &&
                mc_request_run_options(request, &reading, error)
            ? mc_request_read_one(request, request->operands, &reading, error)
            : NULL;
    mc_chart chart;
    mc_subjects *all = run && mc_request_keep_top(request, run, 0, error) &&
                               mc_request_chart(request, run, &chart, error)
                           ? mc_subjects_of(request->arena, chart, error)
                           : NULL;
    if (!all || !mc_request_sources(request, &all->sources, error)) {
        return false;
    }
    all->is_report = true;
    document->is_folder = is_folder;
    report self = {document, all, MC_MIN(run->kernels.count, (size_t)sections), NULL};
    if (document->medium == MC_CSV) {
        mc_add_kernel_table(document, all, 0);
        return true;
    }
    return mc_request_maps(request, run, self.sections, error) &&
           mc_page_with_snapshot(document, run, (mc_page_limits){.threads = reading.jobs},
                                 (mc_job){add_body, request->arena, &self}, error);
}

const mc_view mc_report_view = {
    .name = "report",
    .operands = "INPUT... [-o report.html | -o DIR/]",
    .usual_output = "report.html",
    .summary = "Write the dashboard, one self-contained HTML file",
    .examples = "memchart report samples/transpose-before -o report.html\n"
                "memchart report samples/transpose-before -o report/",
    .options = {mc_output_options, options, mc_source_options, mc_chart_options, mc_code_options,
                mc_picture_options, mc_selection_options, mc_per_options, mc_device_options},
    .build = build,
};
