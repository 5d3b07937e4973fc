#include "output/html.h"

#include "base/embedded.h"
#include "output/svg.h"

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
};

static void write_variables(mc_text *out, const mc_theme *theme) {
    bool dark = mc_ink_on(theme->rgb[MC_PAPER]) != 0;
    mc_text_printf(out, ":root{color-scheme:%s", dark ? "dark" : "light");
    for (size_t i = 0; i < MC_COUNT(variables); i++) {
        mc_text_printf(out, ";--%s:%s", variables[i].name,
                       mc_theme_hex(theme, variables[i].role).text);
    }
    mc_text_add(out, "}\n");
}

static void write_embedded(mc_text *out, const char *path) {
    mc_text_add_str(out, mc_embedded_find(path)->content);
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
    write_variables(out, page->theme);
    if (dark) {
        mc_text_add(out, "@media screen and (prefers-color-scheme:dark){\n");
        write_variables(out, dark);
        mc_svg_theme_rules(out, dark);
        mc_text_add(out, "}\n");
    }
    write_embedded(out, "charts/page/page.css");
    mc_text_add(out, "</style>\n</head>\n<body>\n<main>\n");
    return true;
}

void mc_page_end(const mc_page *page) {
    mc_text_add(page->out, "</main>\n<script>\n");
    write_embedded(page->out, "charts/page/page.js");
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

void mc_page_element(const mc_page *page, const char *tag, const char *text) {
    mc_text_printf(page->out, "<%s>", tag);
    mc_page_text(page, text);
    mc_text_printf(page->out, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void mc_page_figure(const mc_page *page, const mc_scene *scene) {
    mc_text_add(page->out, "<figure tabindex=\"0\">\n");
    mc_svg_write(page->out, scene, page->theme, (mc_svg_options){.in_page = true});
    mc_text_add(page->out, "</figure>\n");
}
