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

static const uint64_t tens[] = {1,
                                10,
                                100,
                                1000,
                                10000,
                                100000,
                                1000000,
                                10000000,
                                100000000,
                                1000000000,
                                10000000000,
                                100000000000,
                                1000000000000,
                                10000000000000,
                                100000000000000,
                                1000000000000000,
                                10000000000000000,
                                100000000000000000,
                                1000000000000000000,
                                10000000000000000000U};

/* Writes the last `count` digits of the number so that they end at `end`; returns the rest. */
static inline uint64_t write_backwards(char *end, uint64_t number, int count) {
    static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
    for (; count >= 2; count -= 2, number /= 100) {
        end -= 2;
        memcpy(end, pairs + number % 100 * 2, 2);
    }
    if (count) {
        end[-1] = (char)('0' + number % 10);
    }
    return count ? number / 10 : number;
}

static inline int count_digits(uint64_t number) {
    int at_least = (64 - __builtin_clzll(number | 1)) * 1233 / 4096; /* log10(2) */
    return at_least + ((number | 1) >= tens[at_least]);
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

typedef struct {
    int64_t units;
    int decimals;
    bool reads_back;
} rounded;

/* Rounds as printf does, and far faster, since a double of everyday size times a power of ten is
 * exact in 128 bits. False for other sizes. */
static inline bool round_exactly(double value, int significant, rounded *result) {
    double magnitude = fabs(value);
    if (magnitude <= LARGEST_EXACT_INTEGER && value == (double)(int64_t)value) {
        *result = (rounded){(int64_t)value, 0, true};
        return true;
    }
#ifdef __SIZEOF_INT128__
    if (magnitude >= 0.001 && magnitude <= LARGEST_EXACT_INTEGER) {
        enum { FRACTION_BITS = 52, BIAS = 1023 };
        uint64_t bits;
        memcpy(&bits, &magnitude, sizeof bits);
        int shift = BIAS + FRACTION_BITS - (int)(bits >> FRACTION_BITS);
        uint64_t mantissa = bits % (1ULL << FRACTION_BITS) + (1ULL << FRACTION_BITS);
        int before_point = magnitude >= 1 ? count_digits(mantissa >> shift)
                                          : -(magnitude < 0.1) - (magnitude < 0.01);
        int decimals = MC_MAX(significant - before_point, 0);
        __uint128_t scaled = (__uint128_t)mantissa * tens[decimals];
        int64_t units = (int64_t)(scaled >> shift);
        uint64_t above = (uint64_t)scaled % (1ULL << shift);
        uint64_t below = (1ULL << shift) - above;
        units += above + (uint64_t)units % 2 > below;
        *result = (rounded){value < 0 ? -units : units, decimals,
                            2 * MC_MIN(above, below) < tens[decimals]};
        return true;
    }
#endif
    return false;
}

static size_t print(char *out, double value, int significant) {
    return (size_t)snprintf(out, MC_DIGITS_ROOM, "%.*g", significant, value);
}

size_t mc_write_exact(char *out, double value) {
    for (int significant = 15;; significant++) {
        rounded near;
        if (!round_exactly(value, significant, &near)) {
            size_t size = print(out, value, significant);
            if (significant == 17 || strtod(out, NULL) == value) {
                return size;
            }
        } else if (near.reads_back) {
            return write_fixed(out, near.units, near.decimals);
        }
    }
}

size_t mc_write_rounded(char *out, double value, int significant) {
    rounded near;
    return round_exactly(value, significant, &near) ? write_fixed(out, near.units, near.decimals)
                                                    : print(out, value, significant);
}

size_t mc_write_short(char *out, double value) {
    return fabs(value) < 1e13 ? write_fixed(out, (int64_t)(value * 100 + copysign(0.5, value)), 2)
                              : mc_write_exact(out, value);
}
