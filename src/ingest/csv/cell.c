#include "ingest/csv/cell.h"

enum { LONGEST_NUMBER = 64 };

typedef struct {
    size_t points, commas;
    char last_mark;
    bool could_group; /* the last mark could be a thousands separator */
    bool otherwise_grouped;
} marks;

/* The size of a space or apostrophe that groups digits, or 0. */
static size_t grouping_size(mc_str text) {
    static const char *const separators[] = {" ", "'", "\xc2\xa0", "\xe2\x80\xaf", "’"};
    for (size_t i = 0; i < MC_COUNT(separators); i++) {
        if (mc_str_starts(text, separators[i])) {
            return strlen(separators[i]);
        }
    }
    return 0;
}

/* False if the cell holds anything that no number does. */
static bool find_marks(mc_str cell, marks *found) {
    *found = (marks){0};
    size_t start = cell.size && (cell.data[0] == '-' || cell.data[0] == '+');
    for (size_t i = start; i < cell.size; i++) {
        char c = cell.data[i];
        if (c == '.' || c == ',') {
            *(c == '.' ? &found->points : &found->commas) += 1;
            found->last_mark = c;
            found->could_group =
                cell.size - i == 4 && i > start && i - start <= 3 && cell.data[start] != '0';
        } else if (c == 'e' || c == 'E') {
            found->could_group = false;
            return i > start;
        } else if (!mc_is_digit(c)) {
            size_t size = grouping_size(mc_str_from(cell, i));
            if (!size) {
                return false;
            }
            found->otherwise_grouped = true;
            i += size - 1;
        }
    }
    return cell.size <= LONGEST_NUMBER;
}

static char proven_mark(const marks *found) {
    if ((found->last_mark == '.' ? found->points : found->commas) > 1) {
        return found->last_mark == '.' ? ',' : '.';
    }
    bool ambiguous =
        found->points + found->commas == 1 && found->could_group && !found->otherwise_grouped;
    return (char)(ambiguous ? 0 : found->last_mark);
}

/* Groups have three digits; in India all but the last have two. */
static bool parse_with_mark(mc_str cell, char decimal_mark, double *value) {
    char plain[LONGEST_NUMBER];
    size_t size = 0;
    size_t group = 0;
    bool grouped = false;
    size_t i = 0;
    for (; i < cell.size && size < sizeof plain && !strchr("eE", cell.data[i]) &&
           cell.data[i] != decimal_mark;
         i++) {
        char c = cell.data[i];
        size_t separator = c == '.' || c == ',' ? 1 : grouping_size(mc_str_from(cell, i));
        if (!separator) {
            plain[size++] = c;
            group += mc_is_digit(c);
            continue;
        }
        if (group < 1U + grouped || group > 3) {
            return false;
        }
        grouped = true;
        group = 0;
        i += separator - 1;
    }
    for (; i < cell.size && size < sizeof plain; i++) {
        plain[size++] = (char)(cell.data[i] == decimal_mark ? '.' : cell.data[i]);
    }
    return i == cell.size && (!grouped || group == 3) &&
           mc_parse_number((mc_str){plain, size}, value);
}

char mc_cell_decimal_mark(mc_str cell) {
    marks found;
    double value;
    char mark = (char)(find_marks(cell, &found) ? proven_mark(&found) : 0);
    return (char)(mark && parse_with_mark(cell, mark, &value) ? mark : 0);
}

static bool means_no_value(mc_str cell) {
    static const char *const words[] = {"",    "None", "n/a",  "na",      "#N/A", "nan", "-nan",
                                        "inf", "-inf", "null", "no data", "-",    "–"};
    for (size_t i = 0; i < MC_COUNT(words); i++) {
        if (mc_str_is_any_case(cell, words[i])) {
            return true;
        }
    }
    return false;
}

bool mc_cell_number(mc_str cell, char decimal_mark, double *value, mc_error *error) {
    if (decimal_mark == '.' && mc_parse_number(cell, value)) {
        return true;
    }
    marks found;
    if (find_marks(cell, &found)) {
        char mark = proven_mark(&found);
        mark = (char)(mark ? mark : decimal_mark);
        if (!mark && found.last_mark) {
            return mc_fail(
                error,
                "'%.*s' has either a decimal mark or a thousands separator, and the file "
                "does not show which; save it without thousands separators",
                MC_QUOTE(cell));
        }
        if (parse_with_mark(cell, (char)(mark ? mark : '.'), value)) {
            return true;
        }
    }
    *value = MC_UNKNOWN;
    return means_no_value(cell) ||
           mc_fail(error, "'%.*s' is not a number; mend the cell or profile again", MC_QUOTE(cell));
}
