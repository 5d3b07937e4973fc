#include "ingest/csv/table.h"

#include "base/limits.h"
#include "base/units.h"

#include <ctype.h>

enum { MOST_CELLS_SAMPLED = 20000, MOST_JOINED_LINES = 64 };

typedef struct {
    mc_csv_row row;
    mc_str rest;
    size_t line;
} found_header;

static int folded(char c) {
    return c == ' ' ? '_' : tolower((unsigned char)c);
}

static bool is_among(mc_str column, mc_str names) {
    while (names.size) {
        mc_str name = mc_str_cut(&names, '|');
        size_t same = 0;
        while (name.size == column.size && same < name.size &&
               folded(name.data[same]) == folded(column.data[same])) {
            same++;
        }
        if (name.size == column.size && same == name.size) {
            return true;
        }
    }
    return false;
}

bool mc_csv_is_named(mc_str column, const char *names) {
    return is_among(column, mc_str_of(names));
}

static bool has_columns(const mc_csv_row *row, mc_str required) {
    while (required.size) {
        mc_str names = mc_str_cut(&required, ',');
        size_t column = 0;
        while (column < row->count && !is_among(mc_csv_field(row, column), names)) {
            column++;
        }
        if (column == row->count) {
            return false;
        }
    }
    return true;
}

/* A row that is mostly numbers is data, so no header comes after it. */
static bool is_data(const mc_csv_row *row) {
    enum { SAMPLE = 24, ENOUGH = 8 };
    size_t numbers = 0;
    for (size_t column = 0; column < MC_MIN(row->count, SAMPLE); column++) {
        double value;
        numbers += mc_parse_number(mc_csv_field(row, column), &value);
    }
    return numbers >= ENOUGH;
}

static bool find_header(mc_arena *arena, mc_str head, const char *required, found_header *found) {
    enum { MOST_DATA_ROWS = 3 };
    *found = (found_header){mc_csv_row_new(arena, ','), head, 0};
    for (size_t data_rows = 0; found->rest.size && data_rows < MOST_DATA_ROWS;) {
        mc_str line = mc_str_cut(&found->rest, '\n');
        while (mc_str_drop_suffix(&line, "\r")) {
        }
        found->line++;
        for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
            if (memchr(line.data, *delimiter, line.size)) {
                found->row.delimiter = *delimiter;
                mc_csv_split(&found->row, line);
                if (has_columns(&found->row, mc_str_of(required))) {
                    return true;
                }
                data_rows += line.size > 1000 && is_data(&found->row);
            }
        }
    }
    return false;
}

bool mc_csv_find_header(mc_arena *arena, mc_str head, const char *required, mc_csv_row *header) {
    found_header found;
    bool has = find_header(arena, head, required, &found);
    *header = found.row;
    return has;
}

/* As "NVR\0" and "SQLite format 3\0" do. */
static bool starts_with_signature(mc_str head) {
    enum { LONGEST = 16 };
    return head.size && head.data[0] && memchr(head.data, 0, MC_MIN(head.size, LONGEST));
}

bool mc_csv_has_header(const mc_input *input, const char *required) {
    if (starts_with_signature(input->head)) {
        return false;
    }
    mc_arena *scratch = mc_arena_child(input->arena);
    found_header found;
    bool has = find_header(scratch, input->head, required, &found);
    mc_arena_free(scratch);
    return has;
}

/* The mark that most cells prove. Without proof, only a comma-separated file has a known one. */
static char find_decimal_mark(mc_csv_row *row, mc_str rows) {
    size_t points = 0;
    size_t commas = 0;
    for (size_t cells = 0; rows.size && cells < MOST_CELLS_SAMPLED; cells += row->count) {
        mc_csv_take_row(row, &rows);
        for (size_t column = 0; column < row->count; column++) {
            mc_str cell = mc_csv_raw(row, column);
            bool telling = row->delimiter != ',' || (cell.size && cell.data[0] == '"');
            if (!telling) {
                continue;
            }
            cell = mc_csv_bare(cell);
            mc_take_unit(&cell);
            char mark = mc_cell_decimal_mark(cell);
            points += mark == '.';
            commas += mark == ',';
        }
    }
    return (char)(commas > points ? ',' : points || row->delimiter == ',' ? '.' : 0);
}

bool mc_csv_open(mc_csv_table *table, mc_input *input, const char *required, mc_error *error) {
    mc_arena *arena = input->arena;
    found_header found;
    if (!find_header(arena, input->head, required, &found)) {
        return mc_fail(error, "%s: no header with the columns %s; restore the file or remove it",
                       input->name, required);
    }
    if (found.row.count > MC_MAX_COLUMNS) {
        return mc_fail(error, "%s:%zu: more than %d columns; collect fewer counters", input->name,
                       found.line, MC_MAX_COLUMNS);
    }
    *table = (mc_csv_table){.input = input,
                            .row = found.row,
                            .line = found.line,
                            .previous = mc_text_new(arena),
                            .joined = mc_text_new(arena)};
    table->header_text = (mc_str){mc_str_copy(arena, found.row.text), found.row.text.size};
    mc_csv_split(&table->row, table->header_text);
    for (size_t column = 0; column < table->row.count; column++) {
        MC_PUSH(arena, table->columns, mc_csv_field(&table->row, column));
    }
    while (table->columns.count && !MC_LAST(table->columns).size) {
        table->columns.count--;
    }
    table->decimal_mark = find_decimal_mark(&table->row, found.rest);
    mc_stream_skip(input->stream, input->head.size - found.rest.size);
    input->head = (mc_str){"", 0};
    return true;
}

size_t mc_csv_column(const mc_csv_table *table, const char *names) {
    mc_str wanted = mc_str_of(names);
    for (size_t column = 0; column < table->columns.count; column++) {
        if (table->columns.items[column].size <= wanted.size &&
            is_among(table->columns.items[column], wanted)) {
            return column;
        }
    }
    return MC_NONE;
}

static bool is_prose(const mc_csv_row *row) {
    for (size_t column = 0; column < row->count; column++) {
        mc_str field = mc_csv_field(row, column);
        if (field.size && mc_is_digit(field.data[0])) {
            return false;
        }
    }
    return true;
}

mc_row_kind mc_csv_classify(const mc_csv_table *table, const mc_csv_row *row, mc_error *error) {
    if (mc_csv_is_blank(row) || mc_str_same(row->text, table->header_text)) {
        return MC_ROW_FILLER;
    }
    if (row->count == 1 && mc_str_is(mc_str_trim(row->text), "```")) {
        return MC_ROW_FILLER;
    }
    size_t count = row->count;
    while (count > table->columns.count && !mc_csv_field(row, count - 1).size) {
        count--;
    }
    if (count == table->columns.count && !row->open_quote) {
        return MC_ROW_DATA;
    }
    if (row->open_quote) {
        mc_error_set(error, "a quote is never closed; mend or remove the row");
    } else if (is_prose(row)) {
        mc_error_set(error,
                     "the row has %zu fields and the header %zu, and looks like text or another "
                     "table's header; remove it, and give each table its own file",
                     count, table->columns.count);
    } else {
        mc_error_set(error, "the row has %zu fields and the header %zu; mend or remove the row",
                     count, table->columns.count);
    }
    return MC_ROW_BAD;
}

static size_t decimals_of(mc_str number) {
    size_t point = mc_str_find(number, ".");
    size_t count = 0;
    while (point != MC_NONE && point + count + 1 < number.size &&
           mc_is_digit(number.data[point + count + 1])) {
        count++;
    }
    return count;
}

/* Profilers pad their values to six decimals or more, which a spreadsheet does not keep. */
static bool has_fixed_decimals(mc_str number) {
    enum { FEWEST = 6 };
    return decimals_of(number) >= FEWEST && mc_str_ends(number, "00");
}

/* Whether the last cell is shorter than the same column's or the row's other values show it to be.
 */
static bool lost_decimals(const mc_csv_row *row, size_t column, mc_str above) {
    enum { NEIGHBOURS = 16 };
    mc_str cell = mc_csv_field(row, column);
    double value;
    if (mc_parse_number(above, &value) && decimals_of(above) == 0) {
        return false;
    }
    mc_str model = above;
    for (size_t i = column; !has_fixed_decimals(model) && i && column - i < NEIGHBOURS; i--) {
        model = mc_csv_field(row, i - 1);
    }
    bool is_plain = !cell.size || (mc_is_digit(cell.data[0]) && !mc_str_has(cell, "e"));
    bool is_timestamp = !mc_str_has(cell, ".") && cell.size > 3 && !decimals_of(above);
    /* rocprofv3 gives small values eight decimals and an exponent, and others six. */
    size_t expected = mc_str_has(model, "e") ? 6 : decimals_of(model);
    return has_fixed_decimals(model) && is_plain && !is_timestamp && decimals_of(cell) < expected;
}

/* A row of full width may still have lost the end of its last cell. That shows against the row
 * before: the value is gone, or its fraction, its exponent or a timestamp's last digits. */
bool mc_csv_is_cut_off(const mc_csv_table *table, mc_csv_row *row, mc_str previous, mc_str last) {
    enum { TIMESTAMP_DIGITS = 12 };
    size_t column = table->columns.count - 1;
    mc_csv_split(row, previous);
    mc_str whole = mc_csv_field(row, column);
    mc_csv_split(row, last);
    if (mc_csv_is_blank(row)) {
        return false;
    }
    if (row->open_quote || row->count <= column || mc_stream_was_cut_off(table->input->stream)) {
        return true;
    }
    double value;
    mc_str cell = mc_csv_field(row, column);
    if (mc_str_ends(last, "\"")) {
        return false;
    }
    if (lost_decimals(row, column, whole)) {
        return true;
    }
    if (!mc_parse_number(whole, &value)) {
        return false;
    }
    size_t point = mc_str_find(whole, ".");
    bool padded = point != MC_NONE && (mc_str_ends(whole, "0") || whole.size - point > 6);
    if (!cell.size || (mc_is_digit(cell.data[0]) && !mc_parse_number(cell, &value))) {
        return true;
    }
    size_t digits = MC_MIN(point, whole.size);
    return !mc_str_has(cell, ".") && mc_is_digit(cell.data[0]) &&
           (padded || (digits >= TIMESTAMP_DIGITS && cell.size < digits));
}

/* Reads a row's lines into `joined`. */
static bool next_row_text(mc_csv_table *table, mc_line *line) {
    mc_text_truncate(&table->joined, 0);
    size_t lines = 0;
    while (lines < MOST_JOINED_LINES && mc_stream_line(table->input->stream, line)) {
        mc_text_add(&table->joined, lines++ ? "\n" : "");
        mc_text_add_str(&table->joined, line->text);
        mc_csv_split(&table->row, mc_text_str(&table->joined));
        if (!table->row.open_quote) {
            break;
        }
    }
    table->line += lines;
    return lines > 0;
}

bool mc_csv_next(mc_csv_table *table) {
    for (mc_line line = {0}; !table->failed;) {
        mc_text spare = table->previous;
        table->previous = table->joined;
        table->joined = spare;
        size_t first_line = table->line + 1;
        if (!next_row_text(table, &line)) {
            break;
        }
        if (line.unterminated &&
            mc_csv_is_cut_off(table, &table->row, mc_text_str(&table->previous),
                              mc_text_str(&table->joined))) {
            mc_ingest_cut_off(table->input->ingest, table->input->name);
            break;
        }
        mc_row_kind kind = mc_csv_classify(table, &table->row, &table->error);
        if (kind == MC_ROW_DATA) {
            return true;
        }
        if (kind == MC_ROW_BAD) {
            table->failed = true;
            mc_error_prefix(&table->error, "%s:%zu", table->input->name, first_line);
        }
    }
    return false;
}

bool mc_csv_close(mc_csv_table *table, mc_error *error) {
    if (table->failed) {
        *error = table->error;
        return false;
    }
    return mc_stream_check(table->input->stream, error);
}

bool mc_csv_cell(const mc_csv_table *table, const mc_csv_row *row, size_t column, double *value,
                 mc_error *error) {
    return mc_cell_number(mc_csv_field(row, column), table->decimal_mark, value, error) ||
           mc_fail_within(error, "column %.*s", MC_QUOTE(table->columns.items[column]));
}

bool mc_csv_number(const mc_csv_table *table, size_t column, double *value, mc_error *error) {
    return mc_csv_cell(table, &table->row, column, value, error) ||
           mc_fail_within(error, "%s:%zu", table->input->name, table->line);
}

const char *mc_csv_text(mc_arena *arena, const mc_csv_table *table, size_t column) {
    mc_text buffer = mc_text_new(arena);
    return mc_str_copy(arena, mc_csv_unescape(mc_csv_field(&table->row, column), &buffer));
}
