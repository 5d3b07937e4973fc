#include "output/picture.h"

#include "output/html.h"
#include "output/svg.h"

static bool write_page(mc_text *out, mc_scenes scenes, const mc_theme *theme, mc_error *error) {
    mc_page page;
    if (!mc_page_begin(&page, out, scenes.items[0]->title, theme, error)) {
        return false;
    }
    mc_page_element(&page, "h1 class=\"unseen\"", scenes.items[0]->title);
    MC_EACH (const mc_scene *, scene, scenes) {
        mc_page_figure(&page, *scene);
    }
    mc_page_end(&page);
    return true;
}

bool mc_picture_write(mc_text *out, mc_scenes scenes, mc_picture_options options, mc_error *error) {
    const mc_theme *theme =
        mc_theme_load(out->arena, options.theme ? options.theme : "light", error);
    if (!theme) {
        return false;
    }
    if (options.format == MC_FORMAT_HTML) {
        return write_page(out, scenes, options.theme ? theme : NULL, error);
    }
    if (options.format != MC_FORMAT_SVG || scenes.count > 1) {
        return mc_fail(error, "cannot write that picture; write one SVG, or HTML");
    }
    mc_svg_write(out, scenes.items[0], theme, (mc_svg_options){0});
    return true;
}
