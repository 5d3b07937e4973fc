#include "ingest/nvidia/cell.h"

#include "ingest/ingest.h"

#include <ctype.h>

/* The total in `12 (4; 8)` or `12 {2}`, less any `(!)`. */
static mc_str total_in(mc_str cell) {
    if (mc_str_drop_prefix(&cell, "(!)")) {
        cell = mc_str_trim(cell);
    }
    for (size_t i = 0; i < cell.size; i++) {
        if (cell.data[i] == '{' || (cell.data[i] == '(' && (!i || cell.data[i - 1] == ' '))) {
            return mc_str_trim((mc_str){cell.data, i});
        }
    }
    return mc_str_is(cell, "<OVERFLOW>") || mc_str_is(cell, "<INVALID>") ? mc_str_of("") : cell;
}

mc_str mc_nvidia_take_unit(mc_str *cell) {
    size_t end = cell->size;
    while (end && (mc_is_letter(cell->data[end - 1]) || strchr("/%", cell->data[end - 1]))) {
        end--;
    }
    mc_str unit = mc_str_from(*cell, end ? end : cell->size);
    if (!mc_str_is(unit, "%") && !mc_str_ends(unit, "B/s")) {
        return mc_str_of("");
    }
    *cell = mc_str_trim((mc_str){cell->data, end});
    return unit;
}

void mc_vote_on_mark(mc_mark_votes *votes, mc_str cell) {
    cell = total_in(cell);
    mc_nvidia_take_unit(&cell);
    char mark = mc_cell_decimal_mark(cell);
    votes->points += mark == '.';
    votes->commas += mark == ',';
}

char mc_elected_mark(mc_mark_votes votes, char otherwise) {
    enum { STRAY_SHARE = 20 };
    if (MC_MIN(votes.commas, votes.points) * STRAY_SHARE > votes.commas + votes.points) {
        return 0;
    }
    return (char)(votes.commas > votes.points ? ',' : votes.points ? '.' : otherwise);
}

bool mc_nvidia_number(mc_str cell, char mark, double *value, mc_error *error) {
    if (mark == '.' && mc_parse_number(cell, value)) {
        return true;
    }
    cell = total_in(cell);
    if (mark == MC_MARK_GROUPS) {
        mark = mc_str_has(cell, ".") ? ',' : '.';
    }
    return mc_cell_number(cell, mark, value, error);
}

int64_t mc_nvidia_id(mc_str cell) {
    int64_t id;
    double value;
    mc_error ignored;
    if (mc_parse_integer(cell, &id)) {
        return id < 0 ? MC_ABSENT : id;
    }
    bool is_whole = cell.size && mc_is_digit(cell.data[0]) &&
                    mc_nvidia_number(cell, MC_MARK_GROUPS, &value, &ignored) &&
                    value == floor(value);
    return is_whole ? mc_as_id(value, MC_ABSENT) : MC_ABSENT;
}

double mc_nvidia_last_digit(mc_str cell, double value) {
    double digits = 0;
    cell = total_in(cell);
    for (size_t i = 0; i < cell.size; i++) {
        digits = mc_is_digit(cell.data[i]) ? digits * 10 + (cell.data[i] - '0') : digits;
    }
    return digits > 0 ? fabs(value) / digits : 0.01;
}

static double nanoseconds_in(mc_str unit) {
    static const struct {
        const char *brief, *full;
        double nanoseconds;
    } times[] = {{"ns", "nsecond", 1},
                 {"us", "usecond", 1e3},
                 {"µs", "μs", 1e3},
                 {"ms", "msecond", 1e6},
                 {"s", "second", 1e9}};
    for (size_t i = 0; i < MC_COUNT(times); i++) {
        if (mc_str_is_any_case(unit, times[i].brief) || mc_str_is_any_case(unit, times[i].full)) {
            return times[i].nanoseconds;
        }
    }
    return MC_UNKNOWN;
}

static double prefix_scale(mc_str prefix) {
    static const char letters[] = "kmgtp";
    const double decimal = 1000;
    const double binary = 1024;
    if (!prefix.size) {
        return 1;
    }
    const char *letter =
        prefix.data[0] ? strchr(letters, tolower((unsigned char)prefix.data[0])) : NULL;
    bool is_binary = mc_str_is_any_case(mc_str_from(prefix, 1), "i");
    return letter && (prefix.size == 1 || is_binary)
               ? pow(is_binary ? binary : decimal, (double)(letter - letters + 1))
               : MC_UNKNOWN;
}

static double amount_scale(mc_str unit) {
    static const char *const scalable[] = {"byte",    "bytes", "hz", "cycle",  "sector",
                                           "sectors", "inst",  "b",  "second", "request"};
    if (mc_known(nanoseconds_in(unit))) {
        return nanoseconds_in(unit);
    }
    for (size_t i = 0; i < MC_COUNT(scalable); i++) {
        size_t size = strlen(scalable[i]);
        if (unit.size >= size &&
            mc_str_is_any_case(mc_str_from(unit, unit.size - size), scalable[i])) {
            return prefix_scale((mc_str){unit.data, unit.size - size});
        }
    }
    return 1;
}

double mc_nvidia_unit_scale(mc_str unit) {
    const double second = 1e9;
    double scale = amount_scale(mc_str_cut(&unit, '/'));
    double time = nanoseconds_in(unit);
    return mc_known(time) ? scale * (second / time) : scale / amount_scale(unit);
}

/* The product of the numbers between separators; other characters only group digits. */
static double product_of(mc_str cell, const char *separator, size_t *factors) {
    double product = 1;
    double factor = MC_UNKNOWN;
    *factors = 0;
    for (size_t i = 0; i <= cell.size; i++) {
        if (i < cell.size && mc_is_digit(cell.data[i])) {
            factor = (isnan(factor) ? 0 : factor * 10) + (cell.data[i] - '0');
        } else if (i == cell.size || mc_str_starts(mc_str_from(cell, i), separator)) {
            product *= factor;
            factor = MC_UNKNOWN;
            ++*factors;
        }
    }
    return product;
}

int64_t mc_nvidia_extent(mc_str cell) {
    size_t factors;
    double product = product_of(cell, ",", &factors);
    product = factors == 3 ? product : product_of(cell, ", ", &factors);
    return mc_as_id(product, MC_ABSENT);
}

int mc_nvidia_capability(mc_str cell) {
    enum { HIGHEST = 99 };
    double version;
    mc_error ignored;
    return mc_cell_number(cell, '.', &version, &ignored) && version >= 1 && version <= HIGHEST
               ? (int)lround(version * 10)
               : 0;
}
