#include "output/picture.h"

#include "output/cairo/render.h"
#include "output/drawio/writer.h"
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

static void write_svg(mc_text *out, mc_scenes scenes, const mc_theme *theme, bool editable) {
    const char *model = editable ? mc_drawio_for_svg(out->arena, scenes, theme) : NULL;
    mc_stack stack = mc_stack_of(out->arena, scenes);
    mc_svg_write_stack(out, &stack, theme, (mc_svg_options){.drawio = model});
}

bool mc_picture_write(mc_text *out, mc_scenes scenes, mc_picture_options options, mc_error *error) {
    if (!scenes.count) {
        return mc_fail(error, "there is nothing to draw; widen the selection");
    }
    const mc_theme *theme =
        mc_theme_load(out->arena, options.theme ? options.theme : "light", error);
    if (!theme) {
        return false;
    }
    switch (options.format) {
    case MC_FORMAT_HTML:
        return write_page(out, scenes, options.theme ? theme : NULL, error);
    case MC_FORMAT_PDF:
        return mc_pdf_write(out, scenes, theme, error);
    case MC_FORMAT_PNG:
        return mc_png_write(out, scenes, theme, options.dpi, error);
    case MC_FORMAT_DRAWIO:
        mc_drawio_write(out, scenes, theme);
        return true;
    case MC_FORMAT_SVG:
    case MC_FORMAT_DRAWIO_SVG:
        write_svg(out, scenes, theme, options.format == MC_FORMAT_DRAWIO_SVG);
        return true;
    default:
        return mc_fail(error,
                       "that format holds no pictures; choose svg, pdf, png, drawio or html");
    }
}
