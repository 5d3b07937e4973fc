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

typedef struct {
    char text[32];
} mc_digits;

/* The shortest text that reads back as the same value. */
mc_digits mc_exact_digits(double value);

/* To that many significant digits, or all of a whole part; 17 read back as the same value. */
mc_digits mc_rounded_digits(double value, int significant);

/* With at most two decimals, as for a coordinate. */
mc_digits mc_short_digits(double value);

#endif
