/* The "kind key=value key=value" that layouts and accesses are spelt in. A value runs up to the
 * next key, so it may hold spaces. */
#ifndef MC_ANALYSIS_BANKS_FIELDS_H
#define MC_ANALYSIS_BANKS_FIELDS_H

#include "base/value.h"

typedef struct {
    mc_arena *arena;
    const char *kind; /* what precedes the first key */
    mc_value *values;
} mc_fields;

bool mc_fields_parse(mc_arena *arena, const char *text, mc_fields *fields, mc_error *error);

/* Fails on a key that is not among `known`, which are split by spaces. */
bool mc_fields_allow(const mc_fields *fields, const char *known, mc_error *error);
bool mc_fields_require(const mc_fields *fields, const char *needed, mc_error *error);

/* NULL if the key is absent. */
const char *mc_field_text(const mc_fields *fields, const char *key);

/* Leaves `value` alone if the key is absent. */
bool mc_field_integer(const mc_fields *fields, const char *key, int64_t least, int64_t most,
                      int64_t *value, mc_error *error);

/* A number from 0 to 2^31. */
bool mc_parse_index(mc_str text, int64_t *value);

/* Two numbers from 0 to 2^31 on either side of the separator. */
bool mc_parse_pair(mc_str text, char separator, int64_t *first, int64_t *second);

#endif
