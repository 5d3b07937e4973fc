/* Reads a rule: METRIC OPERATOR [SIGN]NUMBER[UNIT]. */
#include "analysis/diff/gate.h"

#define EXAMPLES "'kernel.duration > +5%', 'l2.hit_rate < -2pt' or 'hbm.read_bytes > 2GB'"

static const struct {
    const char *spelling;
    bool below, at, above;
} operators[] = {
    {">=", false, true, true}, {"<=", true, true, false}, {"==", false, true, false},
    {"!=", true, false, true}, {">", false, false, true}, {"<", true, false, false},
    {"≥", false, true, true},  {"≤", true, true, false},
};

typedef struct {
    const char *spelling;
    double factor;
} multiple;

static const multiple prefixes[] = {{"", 1},        {"k", 1e3},     {"K", 1e3},    {"M", 1e6},
                                    {"G", 1e9},     {"T", 1e12},    {"P", 1e15},   {"Ki", 0x1p10},
                                    {"Mi", 0x1p20}, {"Gi", 0x1p30}, {"Ti", 0x1p40}};
static const multiple times[] = {{"", 1},     {"ns", 1},   {"us", 1e3}, {"µs", 1e3},
                                 {"μs", 1e3}, {"ms", 1e6}, {"s", 1e9}};
static const multiple points[] = {{"pt", 1}, {"pts", 1}, {"pp", 1}, {"points", 1}};

/* What may follow a prefix, and what a message suggests. */
static const struct {
    const char *symbols[3], *advice;
} units[] = {
    [MC_UNIT_COUNT] = {{""}, "a plain number, or one with k, M or G"},
    [MC_UNIT_BYTES] = {{"B"}, "B, kB, MB, GB, KiB, MiB or GiB"},
    [MC_UNIT_BYTES_PER_SECOND] = {{"B/s"}, "B/s, MB/s, GB/s or TB/s"},
    [MC_UNIT_NANOSECONDS] = {{NULL}, "ns, us, ms or s"},
    [MC_UNIT_CYCLES] = {{"", "cyc", "cycles"}, "cycles"},
    [MC_UNIT_PERCENT] = {{NULL}, "% for the value, or a sign and pt for its change"},
    [MC_UNIT_RATIO] = {{""}, "a plain number"},
    [MC_UNIT_HERTZ] = {{"Hz"}, "MHz or GHz"},
    [MC_UNIT_FLOPS_PER_SECOND] = {{"FLOP/s", "flop/s"}, "GFLOP/s or TFLOP/s"},
};

static double factor_in(const multiple *table, size_t count, mc_str spelling) {
    for (size_t i = 0; i < count; i++) {
        if (mc_str_is(spelling, table[i].spelling)) {
            return table[i].factor;
        }
    }
    return MC_UNKNOWN;
}

/* Unknown where the text is not a unit of that kind. */
static double factor_of(mc_str text, mc_unit unit, bool is_signed) {
    if (!text.size) {
        return 1;
    }
    if (unit == MC_UNIT_PERCENT) {
        return is_signed              ? factor_in(points, MC_COUNT(points), text)
               : mc_str_is(text, "%") ? 1
                                      : MC_UNKNOWN;
    }
    if (unit == MC_UNIT_NANOSECONDS) {
        return factor_in(times, MC_COUNT(times), text);
    }
    double factor = MC_UNKNOWN;
    for (size_t i = 0; i < MC_COUNT(units[unit].symbols) && units[unit].symbols[i]; i++) {
        mc_str prefix = text;
        if (!mc_known(factor) && mc_str_drop_suffix(&prefix, units[unit].symbols[i])) {
            factor = factor_in(prefixes, MC_COUNT(prefixes), mc_str_trim(prefix));
        }
    }
    return factor;
}

static bool take_operator(mc_str *rest, mc_gate_rule *rule) {
    *rest = mc_str_trim(*rest);
    for (size_t i = 0; i < MC_COUNT(operators); i++) {
        if (mc_str_drop_prefix(rest, operators[i].spelling)) {
            rule->holds_below = operators[i].below;
            rule->holds_at = operators[i].at;
            rule->holds_above = operators[i].above;
            *rest = mc_str_trim(*rest);
            return true;
        }
    }
    return false;
}

/* The longest start that is a number. */
static bool take_number(mc_str *rest, double *number) {
    enum { MOST_CHARACTERS = 64 };
    *rest = mc_str_trim(*rest);
    bool is_unsigned = rest->size && (mc_is_digit(rest->data[0]) || rest->data[0] == '.');
    size_t longest = strspn(rest->data, "0123456789.eE+-");
    if (!is_unsigned || longest > MOST_CHARACTERS) {
        return false;
    }
    for (size_t size = MC_MIN(longest, rest->size); size; size--) {
        if (mc_parse_number((mc_str){rest->data, size}, number)) {
            *rest = mc_str_trim(mc_str_from(*rest, size));
            return true;
        }
    }
    return false;
}

static bool read_limit(mc_str rest, const mc_metric *metric, mc_gate_rule *rule, mc_error *error) {
    bool falls = mc_str_drop_prefix(&rest, "-") || mc_str_drop_prefix(&rest, "−");
    bool is_signed = falls || mc_str_drop_prefix(&rest, "+");
    if (!take_number(&rest, &rule->limit)) {
        return mc_fail(error, "a number must follow the comparison; write a rule such as %s",
                       EXAMPLES);
    }
    bool in_percent = mc_str_is(rest, "%");
    if (in_percent && !is_signed && metric->unit != MC_UNIT_PERCENT) {
        return mc_fail(error, "%s is no percentage; to test its change, give a sign: +%g%%",
                       metric->id, rule->limit);
    }
    rule->subject = !is_signed ? MC_TESTS_VALUE : in_percent ? MC_TESTS_PERCENT : MC_TESTS_DELTA;
    double factor = is_signed && in_percent ? 1 : factor_of(rest, metric->unit, is_signed);
    if (!mc_known(factor)) {
        return mc_fail(error, "'%.*s' is no unit of %s; use %s", MC_QUOTE(rest), metric->id,
                       units[metric->unit].advice);
    }
    rule->limit *= falls ? -factor : factor;
    return mc_known(rule->limit) || mc_fail(error, "the number is too large; give a smaller one");
}

static bool read_rule(mc_arena *arena, const mc_catalog *catalog, mc_gate_rule *rule,
                      mc_error *error) {
    mc_str rest = mc_str_of(rule->text);
    mc_str id = {rest.data, 0};
    while (mc_is_letter(id.data[id.size]) || mc_is_digit(id.data[id.size]) ||
           id.data[id.size] == '_' || id.data[id.size] == '.') {
        id.size++;
    }
    rest = mc_str_from(rest, id.size);
    if (!id.size || !take_operator(&rest, rule)) {
        return mc_fail(error, "this is no rule; put one in quotes, such as %s", EXAMPLES);
    }
    return mc_require_metric(catalog, mc_str_copy(arena, id), &rule->metric, error) &&
           read_limit(rest, &catalog->metrics.items[rule->metric], rule, error);
}

bool mc_gate_add_rule(mc_arena *arena, mc_gate *gate, const mc_catalog *catalog, const char *text,
                      mc_error *error) {
    mc_gate_rule rule = {.text = mc_printable(arena, mc_str_trim(mc_str_of(text)))};
    if (!read_rule(arena, catalog, &rule, error)) {
        return mc_fail_within(error, "--fail-if '%.100s'", rule.text);
    }
    MC_PUSH(arena, gate->rules, rule);
    return true;
}
