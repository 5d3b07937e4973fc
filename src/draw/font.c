#include "draw/font.h"

#include "base/number.h"
#include "draw/style.h"

/* Advances in thousandths of an em, regular and bold, from the space to the tilde. */
static const short ascii_widths[2][95] = {
    {278,  278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
     556,  556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
     1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
     667,  778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
     333,  556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
     556,  556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584},
    {278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
     556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
     611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
     667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
     278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584},
};

static const struct {
    uint32_t codepoint;
    short width;
} symbol_widths[] = {
    {U'µ', 576}, {U'×', 584}, {U'·', 278}, {U'–', 556}, {U'−', 584},
    {U'≈', 549}, {U'≤', 549}, {U'≥', 549}, {U'±', 549}, {U'↑', 500},
    {U'↓', 500}, {U'²', 333}, {U'’', 278}, {U'°', 400}, {0xa0, 278},
};

const char *mc_font_families(mc_arena *arena) {
    static const char usual[] = "Arial, Helvetica, 'Liberation Sans', sans-serif";
    const char *family = mc_style_now()->font.family;
    return family ? mc_format(arena, "'%s', %s", family, usual) : usual;
}

static double ascii_advance(char c, double size, bool bold) {
    return ascii_widths[bold][c - ' '] * size / 1000;
}

/* Characters outside the tables get a generous guess. */
static double table_advance(uint32_t c, double size, bool bold) {
    enum { END_OF_ALPHABETS = 0x530 };
    if (c >= ' ' && c <= '~') {
        return ascii_advance((char)c, size, bold);
    }
    for (size_t i = 0; i < MC_COUNT(symbol_widths); i++) {
        if (symbol_widths[i].codepoint == c) {
            return symbol_widths[i].width * size / 1000;
        }
    }
    /* The letters that U+00C0 to U+00FF are about as wide as. */
    static const char unaccented[] =
        "AAAAAAWCEEEEIIIIDNOOOOO+OUUUUYPFaaaaaamceeeeIIIIonooooo+nuuuuypy";
    if (c >= U'À' && c <= U'ÿ') {
        return table_advance(unaccented[c - U'À'], size, bold);
    }
    return size * (c < END_OF_ALPHABETS ? 0.75 : c > 0xffff ? 1.25 : 1.0);
}

double mc_built_in_advance(uint32_t codepoint, bool bold) {
    return table_advance(codepoint, 1, bold);
}

static double advance(uint32_t c, double size, bool bold) {
    const mc_font *font = &mc_style_now()->font;
    double ems = font->advance ? font->advance(font, c, bold) : MC_UNKNOWN;
    return mc_known(ems) ? ems * size : table_advance(c, size, bold);
}

static double width_of(mc_str text, double size, bool bold) {
    double width = 0;
    bool is_built_in = !mc_style_now()->font.advance;
    while (text.size) {
        if (is_built_in && text.data[0] >= ' ' && text.data[0] <= '~') {
            width += ascii_advance(text.data[0], size, bold);
            text = mc_str_from(text, 1);
            continue;
        }
        width += advance(mc_utf8_next(&text), size, bold);
    }
    return width;
}

double mc_text_width(const char *text, double size, bool bold) {
    return width_of(mc_str_of(mc_worded(text)), size, bold);
}

/* How many bytes at the start of the text fit. */
static size_t fitting_size(mc_str text, double size, bool bold, double width) {
    mc_str rest = text;
    while (rest.size) {
        mc_str after = rest;
        width -= advance(mc_utf8_next(&after), size, bold);
        if (width < -1e-6) {
            break;
        }
        rest = after;
    }
    return text.size - rest.size;
}

const char *mc_text_fit(mc_arena *arena, const char *text, double size, bool bold, double width) {
    text = mc_worded(text);
    mc_str whole = mc_str_of(text);
    double excess = width_of(whole, size, bold) - width;
    if (excess <= 1e-6) {
        return text;
    }
    double ellipsis = advance(U'…', size, bold);
    size_t head = fitting_size(whole, size, bold, (width - ellipsis) * 0.6);
    mc_str tail = mc_str_from(whole, head);
    for (excess += ellipsis; excess > 0 && tail.size;) {
        excess -= advance(mc_utf8_next(&tail), size, bold);
    }
    return mc_worded_already(mc_format(arena, "%.*s…%s", (int)head, text, tail.data));
}

/* A number keeps its unit, and no line begins with a separating dot. */
static bool parts_badly(const char *space) {
    const size_t longest_unit = strlen("KiB/s");
    return space[1] == '%' || strncmp(space + 1, "·", strlen("·")) == 0 ||
           (mc_is_digit(space[-1]) && strcspn(space + 1, " ,.;:)") <= longest_unit);
}

/* The last space up to `end`; 0 if there is none. */
static size_t last_break(const char *text, size_t end, bool fussy) {
    while (end && (text[end] != ' ' || (fussy && parts_badly(text + end)))) {
        end--;
    }
    return end;
}

mc_strings mc_text_wrap(mc_arena *arena, const char *text, double size, bool bold, double width) {
    mc_strings lines = {0};
    text = mc_worded(mc_without_commands(arena, text));
    for (mc_str rest = mc_str_trim(mc_str_of(text)); rest.size;) {
        size_t fits = fitting_size(rest, size, bold, width);
        size_t end = fits < rest.size ? last_break(rest.data, fits, true) : fits;
        end = end ? end : last_break(rest.data, fits, false);
        mc_str after_first = rest;
        mc_utf8_next(&after_first);
        end = end ? end : MC_MAX(fits, rest.size - after_first.size);
        const char *line = mc_str_copy(arena, mc_str_trim((mc_str){rest.data, end}));
        MC_PUSH(arena, lines, mc_worded_already(line));
        rest = mc_str_trim(mc_str_from(rest, end));
    }
    return lines;
}
