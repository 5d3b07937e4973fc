/* A tree of data, as YAML and JSON hold it. Every getter takes NULL for "absent", so look-ups
 * chain: mc_get_number(mc_get(root, "device"), "cus", MC_UNKNOWN). */
#ifndef MC_BASE_VALUE_H
#define MC_BASE_VALUE_H

#include "base/number.h"

typedef enum { MC_NULL, MC_BOOL, MC_NUMBER, MC_STRING, MC_SEQUENCE, MC_MAP } mc_value_kind;

typedef struct mc_value {
    mc_value_kind kind;
    int line; /* 0 where it is not known */
    const char *file;
    const char *key;  /* within a map */
    const char *text; /* a string; also the spelling of a number or boolean read from YAML */
    double number;    /* 0 or 1 for a boolean */
    struct mc_value *first, *last, *next;
    size_t count;
} mc_value;

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be parenthesised
#define MC_EACH_CHILD(child, parent)                                                               \
    for (const mc_value *child = mc_first(parent); child; child = child->next)
// NOLINTEND(bugprone-macro-parentheses)

static inline const mc_value *mc_first(const mc_value *parent) {
    return parent ? parent->first : NULL;
}

static inline size_t mc_child_count(const mc_value *parent) {
    return parent ? parent->count : 0;
}

static inline bool mc_is(const mc_value *value, mc_value_kind kind) {
    return value && value->kind == kind;
}

const mc_value *mc_get(const mc_value *map, const char *key);
const mc_value *mc_at(const mc_value *sequence, size_t index);
const char *mc_as_text(const mc_value *value, const char *otherwise);
double mc_as_number(const mc_value *value, double otherwise);
const char *mc_get_text(const mc_value *map, const char *key, const char *otherwise);
double mc_get_number(const mc_value *map, const char *key, double otherwise);
bool mc_get_flag(const mc_value *map, const char *key);

/* The texts of a sequence; a lone string counts as a sequence of one. */
mc_strings mc_as_strings(mc_arena *arena, const mc_value *value);

/* Building. Keys and texts are not copied. `key` is NULL to add to a sequence. */
mc_value *mc_value_new(mc_arena *arena, mc_value_kind kind);

static inline mc_value *mc_put(mc_value *parent, const char *key, mc_value *child) {
    child->key = key;
    child->next = NULL;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->count++;
    return child;
}

mc_value *mc_put_map(mc_arena *arena, mc_value *parent, const char *key);
mc_value *mc_put_sequence(mc_arena *arena, mc_value *parent, const char *key);
void mc_put_flag(mc_arena *arena, mc_value *parent, const char *key, bool flag);

/* A NULL text or an unknown number is left out of a map, and is null in a sequence. */
void mc_put_text(mc_arena *arena, mc_value *parent, const char *key, const char *text);
void mc_put_number(mc_arena *arena, mc_value *parent, const char *key, double number);
void mc_put_strings(mc_arena *arena, mc_value *parent, const char *key, mc_strings texts);

/* A deep copy that shares nothing with the original. */
mc_value *mc_value_copy(mc_arena *arena, const mc_value *value);

/* Copies each entry of `other` into `map`, replacing the one of the same key. */
void mc_value_overlay(mc_arena *arena, mc_value *map, const mc_value *other);

/* Puts the value's "FILE:LINE: " before the error's message. */
void mc_value_locate(const mc_value *value, mc_error *error);

#define mc_fail_at(value, error, ...)                                                              \
    (mc_error_set(error, __VA_ARGS__), mc_value_locate(value, error), mc_failure())

#endif
