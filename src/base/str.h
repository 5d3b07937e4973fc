/* A view of bytes that someone else owns; it need not end in NUL. */
#ifndef MC_BASE_STR_H
#define MC_BASE_STR_H

#include "base/list.h"

#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} mc_str;

typedef MC_LIST(mc_str) mc_strs;

/* The arguments of "%.*s" in a message, cut to a length that suits one. */
#define MC_QUOTE(str) (int)MC_MIN((str).size, 80), (str).data

static inline mc_str mc_str_of(const char *text) {
    return (mc_str){text, strlen(text)};
}

static inline mc_str mc_str_from(mc_str text, size_t start) {
    return (mc_str){text.data + start, text.size - start};
}

static inline bool mc_str_same(mc_str a, mc_str b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool mc_is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool mc_is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* As in a C identifier. */
static inline bool mc_is_word_char(char c) {
    return mc_is_letter(c) || mc_is_digit(c) || c == '_';
}

static inline bool mc_is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}

/* The character's offset in `digits`, or -1. */
static inline int mc_digit_value(const char *digits, char c) {
    const char *found = c ? strchr(digits, c) : NULL;
    return found ? (int)(found - digits) : -1;
}

/* The first offset from `at` on that holds no space. */
static inline size_t mc_str_skip_spaces(mc_str text, size_t at) {
    while (at < text.size && text.data[at] == ' ') {
        at++;
    }
    return at;
}

/* Either may be NULL, which equals nothing. */
static inline bool mc_equal(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

bool mc_str_is(mc_str text, const char *other);
bool mc_str_is_any_case(mc_str text, const char *other);
bool mc_str_starts(mc_str text, const char *prefix);
bool mc_str_ends(mc_str text, const char *suffix);

/* Removes the prefix or suffix if it is there, and says whether it was. */
bool mc_str_drop_prefix(mc_str *text, const char *prefix);
bool mc_str_drop_suffix(mc_str *text, const char *suffix);

/* The offset of the first occurrence, or MC_NONE. */
size_t mc_str_find(mc_str text, const char *needle);
bool mc_str_has(mc_str text, const char *needle);
mc_str mc_str_trim(mc_str text);

/* Returns what is before the first separator and leaves `rest` after it; all of it if none. */
mc_str mc_str_cut(mc_str *rest, char separator);

/* Likewise for the next word, after any white space. */
mc_str mc_str_cut_word(mc_str *rest);

/* A NUL-terminated copy. */
char *mc_str_copy(mc_arena *arena, mc_str text);

/* Orders as people do: "pass_2" before "pass_10". */
int mc_natural_order(const char *a, const char *b);
void mc_sort_naturally(mc_strings texts);

#endif
