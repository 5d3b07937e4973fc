#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

mc_text mc_text_new(mc_arena *arena) {
    enum { FIRST_CAPACITY = 48 };
    return (mc_text){arena, mc_alloc(arena, FIRST_CAPACITY, 1), 0, FIRST_CAPACITY};
}

void mc_text_add_codepoint(mc_text *text, uint32_t codepoint) {
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    int following = (codepoint >= 0x80) + (codepoint >= 0x800) + (codepoint >= 0x10000);
    mc_text_add_char(text, (char)(lead[following] | codepoint >> (6 * following)));
    while (following--) {
        mc_text_add_char(text, (char)(0x80 | (codepoint >> (6 * following) & 0x3f)));
    }
}

void mc_text_repeat(mc_text *text, char c, size_t count) {
    memset(mc_text_extend(text, count), c, count);
}

enum { SHORT_TEXT = 512 };

/* Most formats only join texts and counts, which vsnprintf is slow at. Returns the size, or MC_NONE
 * for any other format and for a result that is not short. */
static size_t join_short(char *out, const char *format, va_list arguments) {
    size_t size = 0;
    for (; *format && size < SHORT_TEXT; format++) {
        char digits[MC_DIGITS_ROOM];
        const char *part = NULL;
        if (*format != '%') {
            out[size++] = *format;
            continue;
        }
        if (*++format == 's') {
            part = va_arg(arguments, const char *);
        } else if (*format == 'z' && *++format == 'u') {
            size_t count = va_arg(arguments, size_t);
            mc_write_exact(digits, (double)count);
            part = count <= UINT32_MAX ? digits : NULL;
        }
        size_t length = part ? strlen(part) : SHORT_TEXT;
        if (size + length >= SHORT_TEXT) {
            return MC_NONE;
        }
        memcpy(out + size, part, length + 1);
        size += length;
    }
    return *format ? MC_NONE : size;
}

void mc_text_vprintf(mc_text *text, const char *format, va_list arguments) {
    char small[SHORT_TEXT];
    va_list copy;
    va_copy(copy, arguments);
    size_t size = join_short(small, format, copy);
    va_end(copy);
    if (size == MC_NONE) {
        va_copy(copy, arguments);
        int printed = vsnprintf(small, sizeof small, format, copy);
        va_end(copy);
        size = (size_t)MC_MAX(printed, 0);
    }
    if (size >= sizeof small) {
        vsnprintf(mc_text_extend(text, size), size + 1, format, arguments);
    } else {
        mc_text_add_str(text, (mc_str){small, size});
    }
}

void mc_text_insert(mc_text *text, size_t offset, mc_str more) {
    size_t following = text->size - offset;
    mc_text_extend(text, more.size);
    memmove(text->data + offset + more.size, text->data + offset, following);
    memcpy(text->data + offset, more.data, more.size);
}

void mc_text_printf(mc_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    mc_text_vprintf(text, format, arguments);
    va_end(arguments);
}

void mc_text_add_item(mc_text *text, const char *separator, const char *item) {
    mc_text_add(text, text->size ? separator : "");
    mc_text_add(text, item);
}

char *mc_format(mc_arena *arena, const char *format, ...) {
    mc_text text = mc_text_new(arena);
    va_list arguments;
    va_start(arguments, format);
    mc_text_vprintf(&text, format, arguments);
    va_end(arguments);
    return text.data;
}

char *mc_join(mc_arena *arena, mc_strings items, size_t most) {
    mc_text text = mc_text_new(arena);
    for (size_t i = 0; i < MC_MIN(items.count, most); i++) {
        mc_text_add_item(&text, i + 1 == items.count ? " and " : ", ", items.items[i]);
    }
    if (items.count > most) {
        mc_text_printf(&text, " and %zu more", items.count - most);
    }
    return text.data;
}

bool mc_strings_contain(mc_strings items, const char *wanted) {
    MC_EACH (const char *, item, items) {
        if (mc_equal(*item, wanted)) {
            return true;
        }
    }
    return false;
}

void mc_strings_add_once(mc_arena *arena, mc_strings *items, const char *item) {
    if (item && !mc_strings_contain(*items, item)) {
        MC_PUSH(arena, *items, item);
    }
}

static bool is_lower_case(char c) {
    return c >= 'a' && c <= 'z';
}

char *mc_capitalise(char *words) {
    if (is_lower_case(words[0])) {
        words[0] = (char)(words[0] - 'a' + 'A');
    }
    return words;
}

char *mc_uncapitalise(char *words) {
    if (words[0] >= 'A' && words[0] <= 'Z' && is_lower_case(words[1])) {
        words[0] = (char)(words[0] - 'A' + 'a');
    }
    return words;
}

uint32_t mc_utf8_next(mc_str *text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text->data;
    size_t following = (size_t)(bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t codepoint = following ? bytes[0] & (0x3fU >> following) : bytes[0];
    bool valid = (bytes[0] < 0x80 || following) && bytes[0] < 0xf8 && following < text->size;
    for (size_t i = 1; valid && i <= following; i++) {
        valid = (bytes[i] & 0xc0) == 0x80;
        codepoint = codepoint << 6 | (bytes[i] & 0x3fU);
    }
    valid = valid && codepoint >= least[following] && codepoint <= 0x10ffff &&
            (codepoint < 0xd800 || codepoint > 0xdfff);
    *text = mc_str_from(*text, valid ? following + 1 : 1);
    return valid ? codepoint : MC_REPLACEMENT_CHARACTER;
}

size_t mc_utf8_length(mc_str text) {
    size_t length = 0;
    for (; text.size; length++) {
        mc_utf8_next(&text);
    }
    return length;
}

static bool reorders_text(uint32_t c) {
    return (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

char *mc_printable(mc_arena *arena, mc_str text) {
    enum { CONTROL_PICTURES = 0x2400 };
    mc_text clean = mc_text_new(arena);
    size_t plain = 0;
    while (plain < text.size && text.data[plain] >= ' ' && text.data[plain] <= '~') {
        plain++;
    }
    mc_text_add_str(&clean, (mc_str){text.data, plain});
    for (text = mc_str_from(text, plain); text.size;) {
        uint32_t c = mc_utf8_next(&text);
        if (c < ' ') {
            c += CONTROL_PICTURES;
        } else if ((c >= 0x7f && c < 0xa0) || c == 0xfffe || c == 0xffff || reorders_text(c)) {
            c = MC_REPLACEMENT_CHARACTER;
        }
        mc_text_add_codepoint(&clean, c);
    }
    return clean.data;
}

mc_str mc_as_typed(mc_str text, mc_text *buffer) {
    if (!mc_str_has(text, "\033[") && !mc_str_has(text, "\xc2\xa0")) {
        return text;
    }
    mc_text_truncate(buffer, 0);
    while (text.size) {
        if (mc_str_drop_prefix(&text, "\033[")) {
            while (text.size && !mc_is_letter(text.data[0])) {
                text = mc_str_from(text, 1);
            }
            text = mc_str_from(text, text.size > 0);
        } else if (mc_str_drop_prefix(&text, "\xc2\xa0")) {
            mc_text_add_char(buffer, ' ');
        } else {
            mc_text_add_char(buffer, text.data[0]);
            text = mc_str_from(text, 1);
        }
    }
    return mc_text_str(buffer);
}
