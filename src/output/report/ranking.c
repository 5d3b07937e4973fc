/* The table of all kernels. It can have many thousand rows, so they are terse: what a column
 * means is said once, in its heading. */
#include "figure/occupancy_words.h"
#include "output/report/parts.h"

/* Room for the whole names of kernels that have no section; templates can take kilobytes each. */
enum { NAME_BYTES = 400 * 1000, SORTED_DIGITS = 5 };

typedef struct {
    const mc_report *report;
    const mc_page *page;
    size_t duration;
    mc_indices columns;
    size_t name_bytes, names_left_out;
} table;

static void write_heading(const table *self, const char *above, const char *label,
                          const char *attribute, const char *value) {
    mc_page_write(self->page, "<th scope=\"col\" %s=\"%s\"><small>%s</small> %s", attribute, value,
                  above, label);
}

static void write_headings(table *self) {
    const mc_report *report = self->report;
    const mc_catalog *catalog = report->run->catalog;
    mc_page_write(self->page, "<thead><tr><th scope=\"col\" aria-sort=\"ascending\">#"
                              "<th scope=\"col\">Kernel");
    write_heading(
        self, "Total", "time", "data-about",
        "The time of all of the kernel's dispatches, and its share of all kernels' time.");
    write_heading(self, "", "Dispatches", "data-about",
                  "How often the kernel ran, of the dispatches that were selected.");
    write_heading(self, "Time", "each", "data-column", "kernel.duration");
    write_heading(
        self, "Busiest", "level", "data-about",
        "The part of the GPU that is nearest to its limit: the fullest gauge of the chart.");
    MC_EACH_CHILD (column, mc_get(report->layout, "columns")) {
        size_t index = mc_find_metric(catalog, mc_get_text(column, "metric", ""));
        if (index != MC_NONE) {
            const mc_metric *metric = &catalog->metrics.items[index];
            MC_PUSH(report->arena, self->columns, index);
            const char *above =
                mc_format(report->arena, "%s %s",
                          mc_place_label(catalog, report->run->device.family, metric->place),
                          mc_get_text(column, "topic", ""));
            write_heading(self, above, mc_get_text(column, "label", ""), "data-column", metric->id);
        }
    }
    write_heading(
        self, "Possible", "occupancy", "data-about",
        "The share of a compute unit's wave (warp) slots that the launch can fill, worked "
        "out from its block size, registers and shared memory, and what limits it.");
    mc_page_write(self->page, "</thead>\n");
}

/* Leaves the tag open. The script sorts by `data-v`. */
static void open_cell(const table *self, double value) {
    mc_page_write(self->page, "<td");
    if (mc_known(value)) {
        mc_page_write(self->page, " data-v=%s", mc_rounded_digits(value, SORTED_DIGITS).text);
    }
}

static void write_metric(const table *self, const mc_subject *subject, size_t metric) {
    open_cell(self, subject->kernel->values[metric].value);
    mc_report_mark_doubt(self->report, subject, metric);
    mc_page_write(self->page, ">%s", mc_subject_value(self->report, subject, metric));
}

static void write_name(table *self, const mc_subject *subject) {
    const char *name = subject->kernel->id.name;
    bool is_detailed = subject->rank <= self->report->detailed;
    mc_page_write(self->page, "<td");
    if (!mc_equal(name, subject->kernel->short_name)) {
        size_t before = self->page->out->size;
        bool fits = is_detailed || self->name_bytes < NAME_BYTES;
        mc_page_attribute(self->page, "title", fits ? name : NULL);
        self->name_bytes += self->page->out->size - before;
        self->names_left_out += !fits;
    }
    if (is_detailed) {
        mc_page_write(self->page, "><a href=\"#kernel-%zu\">%s</a>", subject->rank,
                      subject->heading);
    } else {
        mc_page_write(self->page, "><b>%s</b>", subject->heading);
    }
    if (subject->is_helper) {
        mc_page_write(self->page, " <span class=\"tag\">runtime helper</span>");
    } else if (subject->diagnosis.findings.count) {
        const mc_finding *first = subject->diagnosis.findings.items;
        mc_page_write(self->page, "<small class=%s>%s</small>",
                      mc_equal(first->kind, "waste") ? "waste" : "limit", first->headline);
    }
}

static void write_busiest(const table *self, const mc_subject *subject) {
    if (!subject->busiest) {
        mc_page_write(self->page, "<td>" MC_NO_VALUE);
        return;
    }
    size_t metric = subject->busiest->metric;
    open_cell(self, subject->kernel->values[metric].value);
    mc_report_mark_doubt(self->report, subject, metric);
    mc_page_write(self->page, " data-metric=\"%s\">%s<small>%s</small>",
                  self->report->run->catalog->metrics.items[metric].id,
                  mc_subject_value(self->report, subject, metric), subject->busiest->label);
}

static void write_occupancy(const table *self, const mc_subject *subject) {
    if (subject->why_no_occupancy) {
        mc_page_write(self->page, "<td>" MC_NO_VALUE);
        return;
    }
    const mc_occupancy *occupancy = &subject->occupancy.result;
    open_cell(self, occupancy->percent);
    mc_page_write(self->page, ">%s%s", occupancy->at_most ? "≤ " : "",
                  mc_show(subject->arena, occupancy->percent, MC_UNIT_PERCENT));
    if (occupancy->percent < 100) {
        mc_page_write(self->page, "<small>%s</small>", mc_binding_text(subject->arena, occupancy));
    }
}

static void write_row(table *self, const mc_subject *subject) {
    const mc_kernel *kernel = subject->kernel;
    mc_page_write(self->page, "<tr><td>%zu", subject->rank);
    write_name(self, subject);
    open_cell(self, kernel->total_time);
    mc_page_write(self->page, ">%s",
                  mc_show(subject->arena, kernel->total_time, MC_UNIT_NANOSECONDS));
    if (mc_known(subject->time_share)) {
        mc_page_write(self->page, "<small>%s</small>",
                      mc_show(subject->arena, subject->time_share, MC_UNIT_PERCENT));
    }
    open_cell(self, kernel->dispatches);
    mc_page_write(self->page, ">%s", mc_show_exact(subject->arena, kernel->dispatches));
    write_metric(self, subject, self->duration);
    write_busiest(self, subject);
    MC_EACH (const size_t, metric, self->columns) {
        write_metric(self, subject, *metric);
    }
    write_occupancy(self, subject);
    mc_page_write(self->page, "\n");
}

void mc_report_ranking(mc_report *report) {
    table self = {.report = report,
                  .page = report->page,
                  .duration = mc_find_metric(report->run->catalog, "kernel.duration")};
    mc_page_write(self.page, "<div class=\"scroller\" tabindex=\"0\" role=\"group\" "
                             "aria-label=\"Kernels\"><table id=\"ranking\">\n");
    write_headings(&self);
    mc_page_write(self.page, "<tbody>\n");
    for (size_t i = 0; i < report->run->kernels.count; i++) {
        mc_subject subject = mc_report_subject(report, i);
        write_row(&self, &subject);
        mc_arena_free(subject.arena);
    }
    mc_page_write(self.page, "</tbody></table></div>\n");
    if (self.names_left_out) {
        mc_page_write(self.page,
                      "<p class=\"note\">To keep this file small, %s here by short name only; "
                      "<code>memchart metrics THIS-FILE --format csv</code> has whole names.</p>\n",
                      mc_show_counted(report->arena, (double)self.names_left_out, "kernel is",
                                      "kernels are"));
    }
}
