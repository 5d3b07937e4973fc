#include "output/table_export.h"

#include "ingest/run_document.h"
#include "output/metrics.h"
#include "output/typeset.h"

static const char *csv_escape(mc_arena *arena, const char *text) {
    return strpbrk(text, "\",\r\n") || mc_starts_formula(text) ? mc_csv_quoted(arena, text) : text;
}

typedef struct {
    const char *open, *between, *close;
    const char *(*escape)(mc_arena *arena, const char *text);
} syntax;

typedef struct {
    mc_text *out;
    const mc_table *table;
    size_t columns;
    bool *shown;
} writer;

static void write_row(const writer *self, const syntax *style, size_t first_cell) {
    const char *before = style->open;
    for (size_t i = 0; i < self->columns; i++) {
        const char *cell = self->table->cells.items[first_cell + i];
        if (self->shown[i]) {
            mc_text_printf(self->out, "%s%s", before,
                           cell ? style->escape(self->out->arena, cell) : "");
            before = style->between;
        }
    }
    mc_text_add(self->out, style->close);
}

static void write_alignments(const writer *self, const char *left, const char *right) {
    for (size_t i = 0; i < self->columns; i++) {
        if (self->shown[i]) {
            mc_text_add(self->out, self->table->alignment[i] == 'l' ? left : right);
        }
    }
}

void mc_table_export(mc_text *out, const mc_table *table, mc_format_id format) {
    static const syntax csv = {"", ",", "\n", csv_escape};
    static const syntax markdown = {"| ", " | ", " |\n", mc_markdown_escape};
    static const syntax tex = {"", " & ", " \\\\\n", mc_tex_escape};
    const syntax *style = format == MC_FORMAT_CSV   ? &csv
                          : format == MC_FORMAT_TEX ? &tex
                                                    : &markdown;
    size_t columns = strlen(table->alignment);
    writer self = {out, table, columns, MC_ARRAY(out->arena, bool, columns)};
    bool is_empty = table->cells.count == columns;
    for (size_t i = 0; i < table->cells.count; i++) {
        self.shown[i % columns] |=
            style == &csv || is_empty || (i >= columns && table->cells.items[i]);
    }
    if (style == &tex) {
        mc_text_add(out, "% Needs \\usepackage{booktabs}.\n\\begin{tabular}{");
        write_alignments(&self, "l", "r");
        mc_text_add(out, "}\n\\toprule\n");
    }
    write_row(&self, style, 0);
    if (style == &markdown) {
        write_alignments(&self, "| --- ", "| ---: ");
        mc_text_add(out, "|\n");
    }
    mc_text_add(out, style == &tex ? "\\midrule\n" : "");
    for (size_t first = columns; first < table->cells.count; first += columns) {
        write_row(&self, style, first);
    }
    mc_text_add(out, style == &tex ? "\\bottomrule\n\\end{tabular}\n" : "");
}
