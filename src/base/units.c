#include "base/units.h"

#include "base/number.h"
#include "base/text.h"

#include <ctype.h>
#include <strings.h>

enum { MOST_STEPS = 7 };

typedef struct {
    const char *name;
    double step;
    double whole_below; /* smaller values are written out, not scaled */
    const char *suffixes[MOST_STEPS];
} scale;

static const scale scales[] = {
    [MC_UNIT_COUNT] = {"count", 1000, 1e4, {"", " k", " M", " G", " T", " P", " E"}},
    [MC_UNIT_BYTES] = {"bytes", 1024, 0, {" B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB"}},
    [MC_UNIT_BYTES_PER_SECOND] = {"bytes/s",
                                  1000,
                                  0,
                                  {" B/s", " kB/s", " MB/s", " GB/s", " TB/s", " PB/s"}},
    [MC_UNIT_NANOSECONDS] = {"ns", 1000, 0, {" ns", " µs", " ms", " s"}},
    [MC_UNIT_CYCLES] = {"cycles", 1000, 1e4, {" cyc", " k cyc", " M cyc", " G cyc", " T cyc"}},
    [MC_UNIT_PERCENT] = {"%", 1000, 0, {" %"}},
    [MC_UNIT_RATIO] = {"ratio", 1000, 1e4, {"", " k", " M", " G"}},
    [MC_UNIT_HERTZ] = {"Hz", 1000, 0, {" Hz", " kHz", " MHz", " GHz"}},
    [MC_UNIT_FLOPS_PER_SECOND] = {"flop/s",
                                  1000,
                                  0,
                                  {" FLOP/s", " kFLOP/s", " MFLOP/s", " GFLOP/s", " TFLOP/s",
                                   " PFLOP/s"}},
};

const char *mc_unit_name(mc_unit unit) {
    return scales[unit].name;
}

bool mc_unit_from_name(const char *name, mc_unit *unit) {
    for (size_t i = 0; i < MC_COUNT(scales); i++) {
        if (mc_equal(scales[i].name, name)) {
            *unit = (mc_unit)i;
            return true;
        }
    }
    return false;
}

const char *mc_unit_advice(mc_unit unit) {
    static const char *const advice[] = {
        [MC_UNIT_COUNT] = "a plain number, or one with k, M or G",
        [MC_UNIT_BYTES] = "B, kB, MB, GB, KiB, MiB or GiB",
        [MC_UNIT_BYTES_PER_SECOND] = "B/s, MB/s, GB/s or TB/s",
        [MC_UNIT_NANOSECONDS] = "ns, us, ms or s",
        [MC_UNIT_CYCLES] = "cycles",
        [MC_UNIT_PERCENT] = "%",
        [MC_UNIT_RATIO] = "a plain number",
        [MC_UNIT_HERTZ] = "MHz or GHz",
        [MC_UNIT_FLOPS_PER_SECOND] = "GFLOP/s or TFLOP/s",
    };
    return advice[unit];
}

/* The size of what may stand between two digits of a number, or 0. */
static size_t joint_size(mc_str text) {
    static const char *const joints[] = {"e+", "e-", "E+", "E-", "e",        "E",           ".",
                                         ",",  "'",  "’",  " ",  "\xc2\xa0", "\xe2\x80\xaf"};
    for (size_t i = 0; i < MC_COUNT(joints); i++) {
        if (mc_str_starts(text, joints[i])) {
            return strlen(joints[i]);
        }
    }
    return 0;
}

mc_str mc_take_unit(mc_str *text) {
    size_t end = 0;
    size_t at = text->size && mc_is_one_of(text->data[0], "+-");
    at += at < text->size && text->data[at] == '.';
    while (at < text->size && mc_is_digit(text->data[at])) {
        end = ++at;
        at += at < text->size && !mc_is_digit(text->data[at]) ? joint_size(mc_str_from(*text, at))
                                                              : 0;
    }
    if (!end) {
        return mc_str_of("");
    }
    end += end < text->size && text->data[end] == '.';
    mc_str unit = mc_str_from(*text, end);
    text->size = end;
    mc_str_drop_prefix(&unit, "\xc2\xa0");
    mc_str_drop_prefix(&unit, "\xe2\x80\xaf");
    return mc_str_trim(unit);
}

typedef struct {
    mc_unit unit;
    double factor;
    bool is_loose; /* a word that is no unit, or a letter case that could mean another one */
} measure;

static double prefix_factor(mc_str prefix) {
    const double decimal = 1000;
    const double binary = 1024;
    if (!prefix.size) {
        return 1;
    }
    int power = 1 + mc_digit_value("kmgtp", (char)tolower((unsigned char)prefix.data[0]));
    bool is_binary = mc_str_is_any_case(mc_str_from(prefix, 1), "i");
    return power && (prefix.size == 1 || is_binary) ? pow(is_binary ? binary : decimal, power)
                                                    : MC_UNKNOWN;
}

/* One side of a stroke. */
static measure read_amount(mc_str text) {
    static const struct {
        const char *spellings;
        mc_unit unit;
        double factor; /* 0 where it takes a prefix */
    } symbols[] = {
        {"ns nsecond", MC_UNIT_NANOSECONDS, 1},
        {"us µs μs usecond", MC_UNIT_NANOSECONDS, 1e3},
        {"ms msecond", MC_UNIT_NANOSECONDS, 1e6},
        {"s second", MC_UNIT_NANOSECONDS, 1e9},
        {"% percent", MC_UNIT_PERCENT, 1},
        {"B byte bytes", MC_UNIT_BYTES, 0},
        {"Hz", MC_UNIT_HERTZ, 0},
        {"cyc cycle cycles", MC_UNIT_CYCLES, 0},
        {"flop/s", MC_UNIT_FLOPS_PER_SECOND, 0},
        {"flop sector sectors inst request requests", MC_UNIT_COUNT, 0},
    };
    measure found = {MC_UNIT_COUNT, prefix_factor(text), false};
    mc_str prefix = text;
    for (size_t i = 0; i < MC_COUNT(symbols) && prefix.size == text.size; i++) {
        for (mc_str rest = mc_str_of(symbols[i].spellings); rest.size;) {
            mc_str symbol = mc_str_cut(&rest, ' ');
            size_t start = text.size - MC_MIN(symbol.size, text.size);
            if ((start && symbols[i].factor > 0) || text.size < symbol.size ||
                strncasecmp(text.data + start, symbol.data, symbol.size) != 0) {
                continue;
            }
            prefix = mc_str_trim((mc_str){text.data, start});
            found = (measure){symbols[i].unit, fmax(symbols[i].factor, 1) * prefix_factor(prefix),
                              mc_str_ends(text, "b")};
        }
    }
    if (prefix.size == text.size && !mc_known(found.factor)) {
        return (measure){MC_UNIT_COUNT, 1, true};
    }
    found.is_loose |= prefix.size && mc_is_one_of(prefix.data[0], "mgtp");
    return found;
}

static measure read_measure(mc_str spelling) {
    const double second = 1e9;
    measure whole = read_amount(spelling);
    if (!mc_str_has(spelling, "/") || whole.unit == MC_UNIT_FLOPS_PER_SECOND) {
        return whole;
    }
    measure amount = read_amount(mc_str_trim(mc_str_cut(&spelling, '/')));
    measure per = read_amount(mc_str_trim(spelling));
    bool is_rate = per.unit == MC_UNIT_NANOSECONDS;
    bool has_name = is_rate && (amount.unit == MC_UNIT_BYTES || amount.unit == MC_UNIT_CYCLES);
    return (measure){amount.unit == MC_UNIT_BYTES ? MC_UNIT_BYTES_PER_SECOND : MC_UNIT_HERTZ,
                     is_rate ? amount.factor * (second / per.factor) : amount.factor / per.factor,
                     amount.is_loose || !has_name};
}

double mc_unit_factor(mc_str spelling, mc_unit unit) {
    measure found = read_measure(spelling);
    bool is_multiple = mc_known(prefix_factor(spelling));
    bool fits =
        found.unit == unit || (is_multiple && (unit == MC_UNIT_CYCLES || unit == MC_UNIT_RATIO));
    return !spelling.size ? 1 : fits && !found.is_loose ? found.factor : MC_UNKNOWN;
}

double mc_unit_scale(mc_str spelling) {
    return read_measure(spelling).factor;
}

double mc_scaled(double value, double factor) {
    const double noise = 1e-15;
    double product = value * factor;
    return factor != 1 && fabs(product - round(product)) <= fabs(product) * noise ? round(product)
                                                                                  : product;
}

static void add_grouped(mc_text *text, double magnitude) {
    mc_digits digits = mc_exact_digits(round(magnitude));
    size_t size = strlen(digits.text);
    bool plain = !strchr(digits.text, 'e');
    for (size_t i = 0; i < size; i++) {
        mc_text_add(text, plain && i && (size - i) % 3 == 0 ? "," : "");
        mc_text_add_char(text, digits.text[i]);
    }
}

static void add_rounded(mc_text *text, double magnitude) {
    if (magnitude >= 1e7 || (magnitude > 0 && magnitude < 1e-4)) {
        mc_text_printf(text, "%.1e", magnitude);
    } else if (magnitude >= 999.5) {
        add_grouped(text, magnitude);
    } else {
        mc_text_add_rounded(text, magnitude, magnitude < 1 ? 2 : 3);
    }
}

const char *mc_show(mc_arena *arena, double value, mc_unit unit) {
    if (!mc_known(value)) {
        return MC_NO_VALUE;
    }
    const scale *chosen = &scales[unit];
    double magnitude = fabs(value);
    size_t step = 0;
    if (round(magnitude) >= chosen->whole_below) {
        for (;
             magnitude >= chosen->step - 0.5 && step + 1 < MOST_STEPS && chosen->suffixes[step + 1];
             step++) {
            magnitude /= chosen->step;
        }
    }
    mc_text text = mc_text_new(arena);
    mc_text_add(&text, value < 0 ? "−" : "");
    add_rounded(&text, magnitude);
    mc_text_add(&text, chosen->suffixes[step]);
    return text.data;
}

mc_common_unit mc_common_unit_of(mc_numbers values, mc_unit unit) {
    const scale *chosen = &scales[unit];
    double least = INFINITY;
    double most = 0;
    MC_EACH (const double, value, values) {
        most = fmax(most, fabs(*value));
        least = fabs(*value) > 0 ? fmin(least, fabs(*value)) : least;
    }
    size_t step = 0;
    double divisor = 1;
    /* 1,200 and 69 µs read better than 1.200 and 0.069 ms. */
    while (most >= chosen->whole_below && step + 1 < MOST_STEPS && chosen->suffixes[step + 1] &&
           most / divisor >= chosen->step * (least / divisor < chosen->step ? 10 : 1)) {
        divisor *= chosen->step;
        step++;
    }
    bool are_whole = true;
    MC_EACH (const double, value, values) {
        are_whole &= !(fmod(fabs(*value), divisor) > 0);
    }
    int decimals = most / divisor >= 99.95 ? 0 : most / divisor >= 9.995 ? 1 : 2;
    decimals += least / divisor * pow(10, decimals) < (decimals < 2 ? 10 : 2);
    const char *suffix = chosen->suffixes[step];
    return (mc_common_unit){suffix + (*suffix == ' '), divisor, are_whole ? 0 : decimals};
}

const char *mc_show_in(mc_arena *arena, double value, mc_common_unit common) {
    if (!mc_known(value)) {
        return MC_NO_VALUE;
    }
    double magnitude = fabs(value) / common.divisor;
    double power = pow(10, common.decimals);
    double digits = round(magnitude * power);
    mc_text text = mc_text_new(arena);
    mc_text_add(&text, value < 0 ? "−" : "");
    if (digits == 0 || magnitude >= 1e7) {
        add_rounded(&text, magnitude);
    } else {
        add_grouped(&text, floor(digits / power));
        if (common.decimals) {
            mc_text_printf(&text, ".%0*.0f", common.decimals, fmod(digits, power));
        }
    }
    return text.data;
}

const char *mc_show_exact(mc_arena *arena, double value) {
    if (!mc_known(value)) {
        return MC_NO_VALUE;
    }
    mc_text text = mc_text_new(arena);
    mc_text_add(&text, value <= -0.5 ? "−" : "");
    add_grouped(&text, fabs(value));
    return text.data;
}

const char *mc_show_counted(mc_arena *arena, double count, const char *one, const char *many) {
    return mc_format(arena, "%s %s", mc_show_exact(arena, count), count == 1 ? one : many);
}
