#include "ingest/run_document.h"
#include "output/banks_report.h"
#include "output/typeset.h"

enum { TILE, LAYOUT, ACCESS, RULE, FIRST_NUMBER, NUMBER_COUNT = 6, COLUMN_COUNT = 10 };

static const char *const headings[COLUMN_COUNT] = {"tile",    "layout", "access", "rule",
                                                   "count",   "passes", "ideal",  "conflicts",
                                                   "sectors", "lines"};

typedef struct {
    const char *cells[COLUMN_COUNT];
} row;

typedef MC_LIST(row) rows;

static void add_rows(mc_arena *arena, rows *all, const mc_tile_study *tile,
                     const mc_bank_outcome *outcome) {
    MC_EACH (const mc_access_cost, cost, outcome->costs) {
        const mc_access *access = cost->access;
        if (access->global && outcome != &tile->given) {
            continue;
        }
        row added = {{[TILE] = tile->name,
                      [LAYOUT] = access->global ? NULL : outcome->spellings.own,
                      [ACCESS] = access->name,
                      [RULE] = cost->assumptions.count ? "assumed"
                               : access->global        ? NULL
                                                       : access->rule->evidence}};
        const double numbers[NUMBER_COUNT] = {access->count,   cost->passes,  cost->ideal,
                                              cost->conflicts, cost->sectors, cost->lines};
        bool shared = !access->global;
        const bool known[NUMBER_COUNT] = {true, shared, shared, shared, cost->sectors > 0, !shared};
        for (int i = 0; i < NUMBER_COUNT; i++) {
            added.cells[FIRST_NUMBER + i] = known[i] ? mc_format(arena, "%.0f", numbers[i]) : NULL;
        }
        MC_PUSH(arena, *all, added);
    }
}

static const char *csv_escape(mc_arena *arena, const char *text) {
    if (!strpbrk(text, "\",") && !mc_starts_formula(text)) {
        return text;
    }
    mc_text field = mc_text_new(arena);
    mc_text_add(&field, mc_starts_formula(text) ? "\"'" : "\"");
    for (; *text; text++) {
        mc_text_repeat(&field, *text, *text == '"' ? 2 : 1);
    }
    mc_text_add_char(&field, '"');
    return field.data;
}

typedef struct {
    const char *open, *between, *close;
    const char *(*escape)(mc_arena *arena, const char *text);
} syntax;

static void write_row(mc_text *out, const syntax *style, const bool *shown,
                      const char *const *cells) {
    const char *before = style->open;
    for (int i = 0; i < COLUMN_COUNT; i++) {
        if (shown[i]) {
            mc_text_printf(out, "%s%s", before,
                           cells[i] ? style->escape(out->arena, cells[i]) : "");
            before = style->between;
        }
    }
    mc_text_add(out, style->close);
}

static void write_alignments(mc_text *out, const bool *shown, const char *left, const char *right) {
    for (int i = 0; i < COLUMN_COUNT; i++) {
        mc_text_add(out, !shown[i] ? "" : i < FIRST_NUMBER ? left : right);
    }
}

void mc_banks_write_rows(mc_text *out, const mc_bank_study *study, mc_format_id format) {
    static const syntax csv = {"", ",", "\n", csv_escape};
    static const syntax markdown = {"| ", " | ", " |\n", mc_markdown_escape};
    static const syntax tex = {"", " & ", " \\\\\n", mc_tex_escape};
    rows all = {0};
    MC_EACH (const mc_tile_study, tile, study->tiles) {
        add_rows(out->arena, &all, tile, &tile->given);
        MC_EACH (const mc_bank_outcome, solution, tile->solutions) {
            add_rows(out->arena, &all, tile, solution);
        }
    }
    bool shown[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++) {
        shown[i] = format == MC_FORMAT_CSV || i == ACCESS;
        MC_EACH (const row, one, all) {
            shown[i] = shown[i] || one->cells[i];
        }
    }
    const syntax *style = format == MC_FORMAT_CSV   ? &csv
                          : format == MC_FORMAT_TEX ? &tex
                                                    : &markdown;
    if (style == &tex) {
        mc_text_add(out, "% Needs \\usepackage{booktabs}.\n\\begin{tabular}{");
        write_alignments(out, shown, "l", "r");
        mc_text_add(out, "}\n\\toprule\n");
    }
    write_row(out, style, shown, headings);
    if (style == &markdown) {
        write_alignments(out, shown, "| --- ", "| ---: ");
        mc_text_add(out, "|\n");
    }
    mc_text_add(out, style == &tex ? "\\midrule\n" : "");
    MC_EACH (const row, one, all) {
        write_row(out, style, shown, one->cells);
    }
    mc_text_add(out, style == &tex ? "\\bottomrule\n\\end{tabular}\n" : "");
}
