#include "base/embedded.h"
#include "write/page/parts.h"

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

bool mc_page_finish(mc_document *page, mc_error *error) {
    (void)error;
    mc_text body = page->out;
    mc_text *out = &page->out;
    *out = mc_text_new(page->arena);
    mc_page_write(page,
                  "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta name=\"generator\" content=\"memchart\">\n"
                  "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n<style>\n",
                  page->title ? page->title : "memchart");
    write_theme(out, page->theme);
    if (page->dark_theme) {
        mc_text_add(out, "@media screen and (prefers-color-scheme:dark){\n");
        write_theme(out, page->dark_theme);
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
    mc_text head = *out;
    *out = body;
    mc_text_insert(out, 0, mc_text_str(&head));
    mc_text_add(out, "</main>\n<script>\n");
    write_embedded(out, ".js");
    mc_text_add(out, "</script>\n</body>\n</html>\n");
    return true;
}
