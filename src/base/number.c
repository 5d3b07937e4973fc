#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>

#define LARGEST_EXACT_INTEGER 9007199254740992.0

static size_t skip_digits(mc_str text, size_t at, uint64_t *value) {
    for (; at < text.size && mc_is_digit(text.data[at]); at++) {
        *value = *value * 10 + (uint64_t)(text.data[at] - '0');
    }
    return at;
}

static size_t skip_sign(mc_str text, size_t at) {
    return at + (at < text.size && (text.data[at] == '-' || text.data[at] == '+'));
}

static bool parse_with_libc(mc_str text, double *value) {
    char copy[400];
    if (text.size >= sizeof copy) {
        return false;
    }
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    *value = strtod(copy, NULL);
    return mc_known(*value);
}

/* Profilers pad fractions with zeros, which would push short numbers off the exact path. */
static size_t without_zero_tail(mc_str text, size_t fraction) {
    size_t end = fraction;
    for (size_t at = fraction; at < text.size; at++) {
        if (!mc_is_digit(text.data[at])) {
            return text.size;
        }
        end = text.data[at] == '0' ? end : at + 1;
    }
    return end;
}

bool mc_parse_number(mc_str text, double *value) {
    static const double powers[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    uint64_t mantissa = 0;
    size_t start = skip_sign(text, 0);
    size_t at = skip_digits(text, start, &mantissa);
    size_t digits = at - start;
    size_t decimals = 0;
    if (at < text.size && text.data[at] == '.') {
        text.size = digits ? without_zero_tail(text, at + 1) : text.size;
        decimals = skip_digits(text, at + 1, &mantissa) - at - 1;
        at += decimals + 1;
        digits += decimals;
    }
    if (!digits) {
        return false;
    }
    /* Both operands are exact here, so the one division rounds correctly. */
    if (at == text.size && digits < MC_COUNT(powers)) {
        double magnitude = (double)mantissa / powers[decimals];
        *value = text.data[0] == '-' ? 0 - magnitude : magnitude;
        return true;
    }
    if (at < text.size && (text.data[at] == 'e' || text.data[at] == 'E')) {
        size_t exponent = skip_sign(text, at + 1);
        at = skip_digits(text, exponent, &mantissa);
        if (at == exponent) {
            return false;
        }
    }
    return at == text.size && parse_with_libc(text, value);
}

bool mc_parse_integer(mc_str text, int64_t *value) {
    enum { MOST_DIGITS = 19 };
    uint64_t magnitude = 0;
    size_t start = skip_sign(text, 0);
    size_t end = skip_digits(text, start, &magnitude);
    if (end == start || end != text.size || end - start > MOST_DIGITS || magnitude > INT64_MAX) {
        return false;
    }
    *value = text.data[0] == '-' ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

bool mc_parse_flag_integer(const char *name, const char *text, int64_t least, int64_t most,
                           int64_t *value, mc_error *error) {
    return (mc_parse_integer(mc_str_of(text), value) && *value >= least && *value <= most) ||
           mc_fail(error, "--%s cannot be '%s'; give a whole number from %" PRId64 " to %" PRId64,
                   name, text, least, most);
}

/* Writes the last `count` digits of the number so that they end at `end`; returns the rest. */
static inline uint64_t write_backwards(char *end, uint64_t number, int count) {
    for (; count >= 2; count -= 2, number /= 100) {
        unsigned pair = (unsigned)(number % 100);
        *--end = (char)('0' + pair % 10);
        *--end = (char)('0' + pair / 10);
    }
    if (count) {
        end[-1] = (char)('0' + number % 10);
    }
    return count ? number / 10 : number;
}

static inline int count_digits(uint64_t number) {
    int count = 1;
    for (uint64_t power = 10; power <= number; power *= 10) {
        count++;
    }
    return count;
}

/* Writes `units` as a number with `decimals` decimals, less its trailing zeros. */
static inline size_t write_fixed(char *out, int64_t units, int decimals) {
    uint64_t rest = (uint64_t)(units < 0 ? -units : units);
    for (; decimals && rest % 10 == 0; decimals--) {
        rest /= 10;
    }
    int whole_digits = MC_MAX(count_digits(rest) - decimals, 1);
    char *point = out + (units < 0) + whole_digits;
    char *end = point + (decimals > 0) + decimals;
    *out = '-';
    *point = '.';
    *end = '\0';
    write_backwards(point, write_backwards(end, rest, decimals), whole_digits);
    return (size_t)(end - out);
}

static size_t print(char *out, double value, int significant) {
    return (size_t)snprintf(out, MC_DIGITS_ROOM, "%.*g", significant, value);
}

size_t mc_write_exact(char *out, double value) {
    if (fabs(value) <= LARGEST_EXACT_INTEGER && value == (double)(int64_t)value) {
        return write_fixed(out, (int64_t)value, 0);
    }
    int precision = 15;
    size_t size = print(out, value, precision);
    while (precision < 17 && strtod(out, NULL) != value) {
        size = print(out, value, ++precision);
    }
    return size;
}

size_t mc_write_rounded(char *out, double value, int significant) {
    enum { FRACTION_BITS = 52 };
    const uint64_t one = (uint64_t)1 << FRACTION_BITS;
    double magnitude = fabs(value);
    if (magnitude != 0 && !(magnitude >= 1 && magnitude <= LARGEST_EXACT_INTEGER)) {
        return print(out, value, significant);
    }
    /* From 1 up a double's fraction fits in these bits, so this is exact, and far faster. */
    int64_t units = (int64_t)magnitude;
    uint64_t fraction = (uint64_t)(int64_t)((magnitude - (double)units) * (double)one);
    int decimals = 0;
    significant -= fraction ? count_digits((uint64_t)units) : 0;
    for (; fraction && decimals < significant; decimals++) {
        units = units * 10 + (int64_t)(fraction * 10 / one);
        fraction = fraction * 10 % one;
    }
    units += fraction > one / 2 || (fraction == one / 2 && units % 2);
    return write_fixed(out, value < 0 ? -units : units, decimals);
}

size_t mc_write_short(char *out, double value) {
    return fabs(value) < 1e13 ? write_fixed(out, (int64_t)(value * 100 + copysign(0.5, value)), 2)
                              : mc_write_exact(out, value);
}
