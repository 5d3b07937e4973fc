/* Text that is being built, and UTF-8. */
#ifndef MC_BASE_TEXT_H
#define MC_BASE_TEXT_H

#include "base/number.h"

#include <stdarg.h>

/* `data` always ends in a NUL that `size` does not count; it may hold others. */
typedef struct {
    mc_arena *arena;
    char *data;
    size_t size, capacity;
} mc_text;

mc_text mc_text_new(mc_arena *arena);

/* The end of the text, with room for that many more bytes and a NUL. */
static inline char *mc_text_room(mc_text *text, size_t size) {
    text->data = mc_list_room(text->arena, text->data, text->size + size + 1, &text->capacity, 1);
    return text->data + text->size;
}

/* Also takes in what has been written to that room. */
static inline void mc_text_truncate(mc_text *text, size_t size) {
    text->size = size;
    text->data[size] = '\0';
}

/* Returns the added bytes, for the caller to fill. */
static inline char *mc_text_extend(mc_text *text, size_t size) {
    char *added = mc_text_room(text, size);
    text->size += size;
    added[size] = '\0';
    return added;
}

static inline void mc_text_add_str(mc_text *text, mc_str more) {
    if (more.size) {
        memcpy(mc_text_extend(text, more.size), more.data, more.size);
    }
}

static inline void mc_text_add(mc_text *text, const char *more) {
    mc_text_add_str(text, mc_str_of(more));
}

static inline void mc_text_add_char(mc_text *text, char c) {
    *mc_text_extend(text, 1) = c;
}

/* See mc_write_exact and its kin. */
static inline void mc_text_add_exact(mc_text *text, double value) {
    text->size += mc_write_exact(mc_text_room(text, MC_DIGITS_ROOM), value);
}

static inline void mc_text_add_rounded(mc_text *text, double value, int significant) {
    text->size += mc_write_rounded(mc_text_room(text, MC_DIGITS_ROOM), value, significant);
}

static inline void mc_text_add_short(mc_text *text, double value) {
    text->size += mc_write_short(mc_text_room(text, MC_DIGITS_ROOM), value);
}

void mc_text_add_codepoint(mc_text *text, uint32_t codepoint);
void mc_text_repeat(mc_text *text, char c, size_t count);
void mc_text_printf(mc_text *text, const char *format, ...) MC_PRINTF(2);
void mc_text_vprintf(mc_text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void mc_text_insert(mc_text *text, size_t offset, mc_str more);

/* Adds the separator first, unless the text is empty. */
void mc_text_add_item(mc_text *text, const char *separator, const char *item);

static inline mc_str mc_text_str(const mc_text *text) {
    return (mc_str){text->data, text->size};
}

char *mc_format(mc_arena *arena, const char *format, ...) MC_PRINTF(2);

/* "a, b, c and 4 more", naming at most `most`. */
char *mc_join(mc_arena *arena, mc_strings items, size_t most);
bool mc_strings_contain(mc_strings items, const char *wanted);

/* Adds the item unless it is NULL or already there. */
void mc_strings_add_once(mc_arena *arena, mc_strings *items, const char *item);

/* Both change the first letter in place and return `words`. The second is for the middle of a
 * sentence: "Hit rate" becomes "hit rate", and "LDS" and "L2" stay. */
char *mc_capitalise(char *words);
char *mc_uncapitalise(char *words);

/* Whether a spreadsheet would take the text for a formula. Our CSV puts ' before such a name. */
static inline bool mc_starts_formula(const char *text) {
    text += strspn(text, "' ");
    return *text && strchr("=+-@", *text);
}

enum { MC_REPLACEMENT_CHARACTER = 0xfffd };

/* Takes one character off a text that is not empty; a bad byte gives the replacement character. */
uint32_t mc_utf8_next(mc_str *text);
size_t mc_utf8_length(mc_str text);

/* Less what a terminal or a web page adds to pasted text: colour codes go, and no-break spaces
 * become spaces. The result is in `buffer` if anything changed. */
mc_str mc_as_typed(mc_str text, mc_text *buffer);

/* A copy that is valid UTF-8 and free of control characters, and so safe for XML and terminals.
 * Control bytes become their Unicode pictures, so that names which differ stay different. */
char *mc_printable(mc_arena *arena, mc_str text);

/* Likewise; NULL stays NULL. */
static inline const char *mc_printable_text(mc_arena *arena, const char *text) {
    return text ? mc_printable(arena, mc_str_of(text)) : NULL;
}

#endif
