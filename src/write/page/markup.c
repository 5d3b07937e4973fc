#include "write/page/markup.h"

#include "base/base64.h"

#include <stdarg.h>

static void write_escaped(mc_text *out, const char *text) {
    while (*text) {
        size_t plain = strcspn(text, "<>&\"'");
        mc_text_add_str(out, (mc_str){text, plain});
        text += plain;
        if (*text) {
            char c = *text++;
            mc_text_add(out, c == '<'   ? "&lt;"
                             : c == '>' ? "&gt;"
                             : c == '&' ? "&amp;"
                             : c == '"' ? "&quot;"
                                        : "&#39;");
        }
    }
}

/* The pieces are too short for strchr and memcpy to pay. */
static const char *copy_to_hole(mc_text *out, const char *markup) {
    enum { STEP = 32 };
    while (*markup && *markup != '%') {
        char *at = mc_text_room(out, STEP);
        size_t size = 0;
        for (; size < STEP && markup[size] && markup[size] != '%'; size++) {
            at[size] = markup[size];
        }
        mc_text_truncate(out, out->size + size);
        markup += size;
    }
    return markup;
}

void mc_page_write(mc_document *page, const char *markup, ...) {
    if (page->medium != MC_PAGE) {
        return;
    }
    mc_text *out = &page->out;
    va_list values;
    va_start(values, markup);
    for (const char *hole; *(hole = copy_to_hole(out, markup));
         markup = hole + (hole[1] == 'z' ? 3 : 2)) {
        if (hole[1] == 's') {
            write_escaped(out, va_arg(values, const char *));
        } else if (hole[1] == 'g') {
            mc_text_add_short(out, va_arg(values, double));
        } else if (hole[1] == 'z') {
            mc_text_add_exact(out, (double)va_arg(values, size_t));
        } else {
            mc_text_add_char(out, '%');
        }
    }
    va_end(values);
}

void mc_page_attribute(mc_document *page, const char *name, const char *value) {
    if (value) {
        mc_page_write(page, " %s=\"%s\"", name, value);
    }
}

void mc_page_payload(mc_document *page, const char *tag, mc_str bytes) {
    enum { LINE_BYTES = 3000 };
    if (page->medium != MC_PAGE) {
        return;
    }
    mc_text_printf(&page->out, "%s\n", tag);
    for (size_t at = 0; at < bytes.size; at += LINE_BYTES) {
        mc_base64_add(&page->out, (mc_str){bytes.data + at, MC_MIN(LINE_BYTES, bytes.size - at)});
        mc_text_add_char(&page->out, '\n');
    }
    mc_text_add(&page->out, "</script>\n");
}
