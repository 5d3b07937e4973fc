#include "output/table.h"

enum { COLUMN_GAP = 2 };

void mc_table_add(mc_table *table, const char *const *cells) {
    for (size_t i = 0; table->alignment[i]; i++) {
        MC_PUSH(table->arena, table->cells, cells[i]);
    }
}

void mc_table_write(mc_text *out, const mc_table *table, size_t indent) {
    size_t columns = strlen(table->alignment);
    size_t *widths = MC_ARRAY(table->arena, size_t, columns);
    for (size_t i = 0; i < table->cells.count; i++) {
        size_t length = mc_utf8_length(mc_str_of(table->cells.items[i]));
        widths[i % columns] = MC_MAX(widths[i % columns], length);
    }
    size_t pending = indent;
    for (size_t i = 0; i < table->cells.count; i++) {
        size_t column = i % columns;
        mc_str cell = mc_str_of(table->cells.items[i]);
        size_t padding = widths[column] - mc_utf8_length(cell);
        size_t before = table->alignment[column] == 'r' ? padding : 0;
        pending += before;
        if (cell.size) {
            mc_text_repeat(out, ' ', pending);
            mc_text_add_str(out, cell);
            pending = 0;
        }
        pending += padding - before + COLUMN_GAP;
        if (column + 1 == columns) {
            mc_text_add_char(out, '\n');
            pending = indent;
        }
    }
}
