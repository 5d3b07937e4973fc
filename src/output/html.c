#include "output/html.h"

#include "base/embedded.h"
#include "base/number.h"
#include "output/html_scene.h"

#include <stdarg.h>

static const struct {
    const char *name;
    mc_color role;
} variables[] = {
    {"paper", MC_PAPER},   {"panel", MC_PANEL},
    {"border", MC_BORDER}, {"track", MC_TRACK},
    {"ink", MC_INK},       {"muted", MC_MUTED},
    {"accent", MC_ACCENT}, {"accent-panel", MC_ACCENT_PANEL},
    {"better", MC_BETTER}, {"worse", MC_WORSE},
    {"bar", MC_SHADE + 1}, {"link", MC_SHADE + 2},
    {"pale", MC_SHADE},    {"tint", MC_TINT},
};

static void write_theme(mc_text *out, const mc_theme *theme) {
    bool dark = mc_ink_on(theme->rgb[MC_PAPER]) != 0;
    mc_text_printf(out, ":root{color-scheme:%s", dark ? "dark" : "light");
    for (size_t i = 0; i < MC_COUNT(variables); i++) {
        mc_text_printf(out, ";--%s:%s", variables[i].name,
                       mc_theme_hex(theme, variables[i].role).text);
    }
    mc_text_add(out, "}\n");
    for (mc_color role = MC_NO_COLOR + 1; role < MC_ROLE_COUNT; role++) {
        mc_hex_color hex = mc_theme_hex(theme, role);
        mc_text_printf(out, ".f%u{fill:%s}.s%u{stroke:%s}", role, hex.text, role, hex.text);
    }
    mc_text_add_char(out, '\n');
}

/* Every file of charts/page/ with that extension, in the order of their names. */
static void write_embedded(mc_text *out, const char *extension) {
    for (const mc_embedded_file *file = mc_embedded_files; file->path; file++) {
        mc_str path = mc_str_of(file->path);
        if (mc_str_starts(path, "charts/page/") && mc_str_ends(path, extension)) {
            mc_text_add_str(out, file->content);
        }
    }
}

bool mc_page_begin(mc_page *page, mc_text *out, const char *title, const mc_theme *theme,
                   mc_error *error) {
    *page = (mc_page){out, theme ? theme : mc_theme_load(out->arena, "light", error)};
    const mc_theme *dark = theme ? NULL : mc_theme_load(out->arena, "dark", error);
    if (!page->theme || (!theme && !dark)) {
        return false;
    }
    mc_text_add(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta name=\"generator\" content=\"memchart\">\n"
                     "<link rel=\"icon\" href=\"data:,\">\n");
    mc_page_element(page, "title", title);
    mc_text_add(out, "<style>\n");
    write_theme(out, page->theme);
    if (dark) {
        mc_text_add(out, "@media screen and (prefers-color-scheme:dark){\n");
        write_theme(out, dark);
        mc_text_add(out, "}\n");
    }
    write_embedded(out, ".css");
    /* This early, it spares the browser laying out what the script is about to hide. */
    mc_text_add(out, "</style>\n<script>document.documentElement.className = \"scripted\"</script>"
                     "\n</head>\n<body data-palette=\"none");
    for (mc_color role = MC_NO_COLOR + 1; role < MC_ROLE_COUNT; role++) {
        mc_page_write(page, " %s", mc_theme_hex(page->theme, role).text);
    }
    mc_text_add(out, "\">\n<main>\n");
    return true;
}

void mc_page_end(const mc_page *page) {
    mc_text_add(page->out, "</main>\n<script>\n");
    write_embedded(page->out, ".js");
    mc_text_add(page->out, "</script>\n</body>\n</html>\n");
}

void mc_page_text(const mc_page *page, const char *text) {
    while (*text) {
        size_t plain = strcspn(text, "<>&\"'");
        mc_text_add_str(page->out, (mc_str){text, plain});
        text += plain;
        if (*text) {
            char c = *text++;
            mc_text_add(page->out, c == '<'   ? "&lt;"
                                   : c == '>' ? "&gt;"
                                   : c == '&' ? "&amp;"
                                   : c == '"' ? "&quot;"
                                              : "&#39;");
        }
    }
}

void mc_page_write(const mc_page *page, const char *markup, ...) {
    va_list values;
    va_start(values, markup);
    for (const char *hole; (hole = strchr(markup, '%')); markup = hole + (hole[1] == 'z' ? 3 : 2)) {
        mc_text_add_str(page->out, (mc_str){markup, (size_t)(hole - markup)});
        if (hole[1] == 's') {
            mc_page_text(page, va_arg(values, const char *));
        } else if (hole[1] == 'g') {
            mc_text_add(page->out, mc_short_digits(va_arg(values, double)).text);
        } else if (hole[1] == 'z') {
            mc_text_add(page->out, mc_exact_digits((double)va_arg(values, size_t)).text);
        } else {
            mc_text_add_char(page->out, '%');
        }
    }
    va_end(values);
    mc_text_add(page->out, markup);
}

void mc_page_attribute(const mc_page *page, const char *name, const char *value) {
    if (value) {
        mc_page_write(page, " %s=\"%s\"", name, value);
    }
}

void mc_page_element(const mc_page *page, const char *tag, const char *text) {
    mc_text_printf(page->out, "<%s>", tag);
    mc_page_text(page, text);
    mc_text_printf(page->out, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void mc_page_figure(const mc_page *page, const mc_scene *scene) {
    mc_text_add(page->out, "<figure>\n");
    mc_page_scene(page, scene, 0);
    mc_text_add(page->out, "</figure>\n");
}
