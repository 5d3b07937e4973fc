/* Numbers as machines write them. Throughout memchart NAN means "no value". */
#ifndef MC_BASE_NUMBER_H
#define MC_BASE_NUMBER_H

#include "base/str.h"

#include <math.h>

#define MC_UNKNOWN ((double)NAN)

static inline bool mc_known(double value) {
    return isfinite(value);
}

/* The whole text as a finite decimal number, with an optional sign, fraction and exponent. */
bool mc_parse_number(mc_str text, double *value);

/* The whole text as a decimal integer. */
bool mc_parse_integer(mc_str text, int64_t *value);

/* The value of the flag --`name`, from `least` to `most`. */
bool mc_parse_flag_integer(const char *name, const char *text, int64_t least, int64_t most,
                           int64_t *value, mc_error *error);

enum { MC_DIGITS_ROOM = 32 };

/* These write a number and a NUL, and return its size. The first gives the shortest text that reads
 * back as the same value. */
size_t mc_write_exact(char *out, double value);

/* To that many significant digits, or all of a whole part; 17 read back as the same value. */
size_t mc_write_rounded(char *out, double value, int significant);

/* With at most two decimals, as for a coordinate. */
size_t mc_write_short(char *out, double value);

typedef struct {
    char text[MC_DIGITS_ROOM];
} mc_digits;

static inline mc_digits mc_exact_digits(double value) {
    mc_digits digits;
    mc_write_exact(digits.text, value);
    return digits;
}

static inline mc_digits mc_rounded_digits(double value, int significant) {
    mc_digits digits;
    mc_write_rounded(digits.text, value, significant);
    return digits;
}

static inline mc_digits mc_short_digits(double value) {
    mc_digits digits;
    mc_write_short(digits.text, value);
    return digits;
}

#endif
