#include "views/metrics/tables.h"
#include "views/occupancy/wording.h"

/* Room for the whole names of kernels that have no section; templates can take kilobytes each. */
enum { NAME_BYTES = 400 * 1000 };

typedef struct {
    mc_table table;
    mc_subjects *all;
    bool is_page;
    size_t sections;
    mc_indices metrics; /* of the columns after the bound */
    size_t name_bytes, names_left_out;
} builder;

static void add_report_columns(builder *self) {
    const mc_run *run = self->all->run;
    MC_TABLE_COLUMNS(
        &self->table,
        {self->is_page ? "each" : "Time each", MC_COLUMN_RIGHT, .key = "kernel.duration",
         .above = "Time", .metric = "kernel.duration"},
        {"Bound", MC_COLUMN_RIGHT, .key = "bound",
         .about = "What holds the kernel back: a unit near its peak, latency, or the launch."});
    MC_EACH_CHILD (entry, mc_get(self->all->layout, "columns")) {
        size_t index = mc_find_metric(run->catalog, mc_get_text(entry, "metric", ""));
        const mc_metric *metric = &run->catalog->metrics.items[index];
        const char *above =
            mc_format(self->table.arena, "%s %s",
                      mc_place_label(run->catalog, run->device.family, metric->place),
                      mc_get_text(entry, "topic", ""));
        const char *heading = self->is_page ? mc_get_text(entry, "label", "")
                                            : mc_metric_title(self->table.arena, run->catalog,
                                                              run->device.family, metric);
        MC_PUSH(self->table.arena, self->metrics, index);
        MC_TABLE_COLUMNS(&self->table, {heading, MC_COLUMN_RIGHT, .key = metric->id, .above = above,
                                        .metric = metric->id});
    }
    MC_TABLE_COLUMNS(
        &self->table,
        {self->is_page ? "occupancy" : "Possible occupancy", MC_COLUMN_RIGHT, .key = "occupancy",
         .above = "Possible",
         .about =
             "The share of a compute unit's wave (warp) slots that the launch can fill, worked "
             "out from its block size, registers and shared memory, and what limits it."});
}

/* The subject's arena does not last as long as the table. */
static const char *kept(const builder *self, const char *text) {
    return mc_str_copy(self->table.arena, mc_str_of(text));
}

static mc_cell value_cell(const builder *self, const mc_subject *subject, size_t metric) {
    mc_cell cell = mc_subject_cell(subject, metric);
    cell.text = kept(self, cell.text);
    return cell;
}

static void annotate_name(builder *self, const mc_subject *subject, mc_cell *cell) {
    const char *name = subject->kernel->id.name;
    bool has_section = subject->number <= self->sections;
    if (!mc_equal(name, subject->kernel->short_name)) {
        cell->tooltip = has_section || self->name_bytes < NAME_BYTES ? name : NULL;
        self->name_bytes += strlen(name);
        self->names_left_out += !cell->tooltip;
    }
    cell->link = has_section ? mc_format(self->table.arena, "#kernel-%zu", subject->number) : NULL;
    if (mc_regex_search(self->all->helpers, mc_str_of(name))) {
        cell->tag = "runtime helper";
    } else if (subject->diagnosis.findings.count) {
        const mc_finding *first = subject->diagnosis.findings.items;
        cell->detail = kept(self, first->headline);
        cell->detail_tone = mc_equal(first->kind, "waste") ? MC_TONE_ALERT : MC_TONE_PLAIN;
    }
}

static mc_cell bound_cell(const builder *self, const mc_subject *subject) {
    const mc_bound *bound = &subject->diagnosis.bound;
    return (mc_cell){
        kept(self, bound->label),
        self->is_page && bound->unit ? mc_show(self->table.arena, bound->load, MC_UNIT_PERCENT)
                                     : NULL,
        bound->id, .tone = mc_equal(bound->id, "unknown") ? MC_TONE_QUIET : MC_TONE_PLAIN};
}

static mc_cell occupancy_cell(mc_arena *arena, const mc_subject *subject) {
    if (subject->diagnosis.why_no_occupancy) {
        return mc_number_cell(MC_NO_VALUE, MC_UNKNOWN);
    }
    const mc_occupancy *occupancy = &subject->diagnosis.occupancy.result;
    mc_cell cell = mc_number_cell(mc_format(arena, "%s%s", occupancy->at_most ? "≤ " : "",
                                            mc_show(arena, occupancy->percent, MC_UNIT_PERCENT)),
                                  occupancy->percent);
    cell.detail = occupancy->percent < 100 ? mc_binding_text(arena, occupancy) : NULL;
    return cell;
}

static void add_report_cells(builder *self, size_t index, size_t name_cell) {
    mc_subject subject = mc_subject_in_outline(self->all, index);
    if (self->is_page) {
        annotate_name(self, &subject, &self->table.cells.items[name_cell]);
    }
    size_t duration = mc_find_metric(subject.run->catalog, "kernel.duration");
    mc_table_add(&self->table, value_cell(self, &subject, duration));
    mc_table_add(&self->table, bound_cell(self, &subject));
    MC_EACH (const size_t, metric, self->metrics) {
        mc_table_add(&self->table, value_cell(self, &subject, *metric));
    }
    mc_table_add(&self->table, occupancy_cell(self->table.arena, &subject));
    mc_arena_free(subject.arena);
}

static void add_row(builder *self, size_t index) {
    mc_table *table = &self->table;
    mc_arena *arena = table->arena;
    const mc_kernel *kernel = &self->all->run->kernels.items[index];
    double share = 100 * kernel->total_time / self->all->run->total_time;
    const char *share_text = mc_show(arena, share, MC_UNIT_PERCENT);
    mc_cell time =
        mc_number_cell(mc_show(arena, kernel->total_time, MC_UNIT_NANOSECONDS), kernel->total_time);
    time.detail = self->is_page && mc_known(share) ? share_text : NULL;
    MC_TABLE_TEXTS(table, mc_show_exact(arena, (double)index + 1));
    size_t name_cell = table->cells.count;
    mc_table_add(table, mc_kernel_cell(arena, kernel));
    mc_table_add(table, time);
    mc_table_add(table, mc_number_cell(share_text, share));
    mc_table_add(table,
                 mc_number_cell(mc_show_exact(arena, kernel->dispatches), kernel->dispatches));
    if (self->all->is_report) {
        add_report_cells(self, index, name_cell);
    }
}

void mc_add_kernel_table(mc_document *document, mc_subjects *all, size_t sections) {
    mc_arena *arena = mc_arena_child(document->arena);
    builder self = {{arena, .id = all->is_report ? "ranking" : NULL},
                    all,
                    document->medium == MC_PAGE,
                    sections,
                    .name_bytes = 0};
    MC_TABLE_COLUMNS(
        &self.table, {"#", MC_COLUMN_RIGHT, .hidden_in = MC_TEXT_MEDIA},
        {"Kernel", MC_COLUMN_CODE | MC_COLUMN_LONG | MC_COLUMN_QUOTED, .key = "kernel"},
        {self.is_page ? "time" : "Time", MC_COLUMN_RIGHT, .key = "time", .above = "Total",
         .about =
             "The time of all of the kernel's dispatches, and its share of all kernels' time."},
        {"Share", MC_COLUMN_RIGHT, MC_PAGE, .key = "share"},
        {"Dispatches", MC_COLUMN_RIGHT, .key = "dispatches",
         .about = "How often the kernel ran, of the dispatches that were selected."});
    if (all->is_report) {
        add_report_columns(&self);
    }
    MC_RESERVE(arena, self.table.cells, all->run->kernels.count * self.table.columns.count);
    for (size_t i = 0; i < all->run->kernels.count; i++) {
        add_row(&self, i);
    }
    mc_document_table(document, &self.table);
    if (self.names_left_out) {
        mc_document_text(
            document, MC_NOTE,
            "To keep this file small, %s here by short name only; `memchart metrics "
            "THIS-FILE --format csv` has whole names.",
            mc_show_counted(arena, (double)self.names_left_out, "kernel is", "kernels are"));
    }
    mc_arena_free(arena);
}
