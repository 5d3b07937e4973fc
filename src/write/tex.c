/* Booktabs tables to \input. The text around them becomes comments, so that they fit in a float. */
#include "write/format.h"
#include "write/typeset.h"

enum { LONGEST_UNWRAPPED_NAMES = 36 };

static void write_comment(mc_document *document, const char *lines) {
    for (mc_str rest = mc_str_of(lines ? lines : ""); rest.size;) {
        mc_str line = mc_str_cut(&rest, '\n');
        mc_text_printf(&document->out, "%% %.*s\n", (int)line.size, line.data);
    }
}

static void write_masthead(mc_document *document, const mc_masthead *masthead) {
    write_comment(document, masthead->title);
    write_comment(document, masthead->subtitle);
}

static void open_section(mc_document *document, const mc_section *section) {
    write_comment(document, section->heading);
    write_comment(document, section->subtitle);
}

static void write_paragraph(mc_document *document, mc_paragraph_kind kind, const char *text) {
    (void)kind;
    write_comment(document, text);
}

static void write_findings(mc_document *document, mc_finding_cards cards) {
    MC_EACH (const mc_finding_card, card, cards) {
        mc_document_text(document, MC_PROSE, "%s. %s", card->headline, card->evidence);
    }
}

/* Long names share part of the line, and wrap. */
static void write_name(mc_text *out, const char *name, size_t names) {
    const double room = 0.54;
    const char *code = mc_tex_code(out->arena, name);
    if (mc_utf8_length(mc_str_of(name)) * names <= LONGEST_UNWRAPPED_NAMES) {
        mc_text_printf(out, "{\\small%s}", code);
    } else {
        mc_text_printf(out, "\\parbox[b]{%.2f\\linewidth}{\\small\\raggedleft%s}",
                       room / (double)names, code);
    }
}

static void write_heading(mc_text *out, const mc_table *table, mc_indices shown) {
    size_t names = 0;
    mc_text_add(out, "\\begin{tabular}{@{}");
    MC_EACH (const size_t, index, shown) {
        unsigned flags = table->columns.items[*index].flags;
        mc_text_add_char(out, flags & MC_COLUMN_RIGHT ? 'r' : 'l');
        names += (flags & MC_COLUMN_CODE_HEADING) != 0;
    }
    mc_text_add(out, "@{}}\n\\toprule\n");
    MC_EACH (const size_t, index, shown) {
        const mc_column *column = &table->columns.items[*index];
        mc_text_add(out, index == shown.items ? "" : " & ");
        if (column->flags & MC_COLUMN_CODE_HEADING) {
            write_name(out, column->heading, names);
        } else {
            mc_text_add(out, mc_tex_escape(table->arena, column->heading));
        }
    }
    mc_text_add(out, " \\\\\n\\midrule\n");
}

static void write_cell(mc_text *out, const mc_table *table, size_t row, size_t column) {
    const mc_cell *cell = mc_table_cell(table, row, column);
    unsigned flags = table->columns.items[column].flags;
    const char *text = mc_table_text(table, row, column);
    const char *set = flags & MC_COLUMN_CODE    ? mc_tex_code(table->arena, text)
                      : flags & MC_COLUMN_RIGHT ? mc_tex_quantity(table->arena, text)
                                                : mc_tex_escape(table->arena, text);
    mc_text_printf(out, cell->tone >= MC_TONE_BETTER ? "\\textbf{%s}%s" : "%s%s", set,
                   cell->is_doubted ? "\\,(!)" : "");
}

static void write_table(mc_document *document, const mc_table *table) {
    mc_text *out = &document->out;
    mc_indices shown = mc_table_shown(table, MC_TEX);
    mc_text_add(out, document->position ? "\\par\\bigskip\\noindent\n" : "");
    document->position = MC_AFTER_BLOCK;
    write_heading(out, table, shown);
    for (size_t row = 0; row < mc_table_row_count(table); row++) {
        MC_EACH (const size_t, index, shown) {
            mc_text_add(out, index == shown.items ? "" : " & ");
            write_cell(out, table, row, *index);
        }
        mc_text_add(out, " \\\\\n");
    }
    mc_text_add(out, "\\bottomrule\n");
    if (table->footnote) {
        mc_text_printf(out, "\\multicolumn{%zu}{@{}l@{}}{\\footnotesize %s}\n", shown.count,
                       mc_tex_escape(table->arena, table->footnote));
    }
    mc_text_add(out, "\\end{tabular}%\n");
}

static bool finish(mc_document *document, mc_error *error) {
    (void)error;
    if (document->position) {
        mc_text_insert(&document->out, 0, mc_str_of("% Needs \\usepackage{booktabs}.\n"));
    }
    return true;
}

const mc_writer mc_tex_writer = {.masthead = write_masthead,
                                 .open = open_section,
                                 .paragraph = write_paragraph,
                                 .listing = write_comment,
                                 .findings = write_findings,
                                 .table = write_table,
                                 .finish = finish};
