/* Rows of text, aligned for a terminal. */
#ifndef MC_OUTPUT_TABLE_H
#define MC_OUTPUT_TABLE_H

#include "base/text.h"

typedef struct {
    mc_arena *arena;
    const char *alignment; /* a letter a column: 'l' or 'r' */
    mc_strings cells;
} mc_table;

/* Takes as many cells as the table has columns. They are not copied. */
void mc_table_add(mc_table *table, const char *const *cells);

#define MC_TABLE_ROW(table, ...) mc_table_add(table, (const char *const[]){__VA_ARGS__})

void mc_table_write(mc_text *out, const mc_table *table, size_t indent);

#endif
