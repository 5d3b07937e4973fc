#include "base/gzip.h"
#include "write/drawio/writer.h"
#include "write/page/aside.h"
#include "write/page/parts.h"
#include "write/svg.h"

/* Pixels; a sheet on its side has room for about 700. */
enum { TALL = 900 };

static double top_of_body(const mc_scene *scene) {
    const double margin = 3;
    double top = scene->root->bounds.height;
    MC_EACH_ITEM (item, scene->root) {
        mc_item whole = *item;
        if (item->kind == MC_ITEM_BOX && item->bounds.height == 0) {
            mc_item_enclose(&whole, 0);
        }
        top = item->is_heading ? top : fmin(top, whole.bounds.y);
    }
    return fmax(floor(top) - margin, 0);
}

static void keep_file(mc_document *page, const mc_figure *figure, const char *extension,
                      const mc_text *content) {
    mc_output file = {mc_format(page->arena, "figures/%s.%s", figure->file_stem, extension),
                      {mc_str_copy(page->arena, mc_text_str(content)), content->size}};
    MC_PUSH(page->arena, page->files, file);
}

static void write_files(mc_document *page, const mc_figure *figure) {
    mc_arena *scratch = mc_arena_child(page->arena);
    const mc_scene *scene = figure->scene;
    mc_scenes alone = {&scene, 1, 1};
    mc_text drawio = mc_text_new(scratch);
    mc_drawio_write(&drawio, alone, page->theme);
    mc_text svg = mc_text_new(scratch);
    mc_svg_write(&svg, alone, page->theme, NULL, NULL);
    keep_file(page, figure, "svg", &svg);
    keep_file(page, figure, "drawio", &drawio);
    mc_arena_free(scratch);
}

typedef struct {
    mc_figure figure;
    size_t number;
} numbered_figure;

static void write_content(mc_document *part, const void *context) {
    const numbered_figure *self = context;
    const mc_scene *scenes[] = {self->figure.scene, self->figure.narrow};
    for (size_t i = 0; i < MC_COUNT(scenes) && scenes[i]; i++) {
        mc_page_scene(part, scenes[i], self->figure.title ? top_of_body(scenes[i]) : 0);
    }
    mc_arena *scratch = mc_arena_child(part->arena);
    mc_text drawio = mc_text_new(scratch);
    mc_drawio_write(&drawio, (mc_scenes){scenes, 1, 1}, part->theme);
    mc_page_write(part, "<data value=\"drawio-%zu\"></data>", self->number);
    mc_page_payload(part,
                    mc_format(scratch,
                              "<script type=\"application/octet-stream\" id=\"drawio-%zu\">",
                              self->number),
                    mc_deflate(scratch, mc_text_str(&drawio), MC_GZIP_FAST));
    mc_arena_free(scratch);
}

void mc_page_figure(mc_document *page, const mc_figure *figure) {
    if (!page->title) {
        page->title = mc_printable_text(page->arena, figure->scene->title);
        mc_page_write(page, "<h1 class=\"unseen\">%s</h1>\n", page->title ? page->title : "");
    }
    mc_rect size = figure->scene->root->bounds;
    mc_page_write(page, "<figure class=\"%s%s%s\"", figure->title ? "captioned " : "",
                  size.height > 0.9 * size.width && size.height > TALL ? "tall " : "",
                  figure->style ? figure->style : "");
    mc_page_attribute(page, "data-file", figure->file_stem);
    mc_page_write(page, ">");
    if (figure->title) {
        size_t level = page->depth + 2;
        mc_page_write(page, "<figcaption><h%zu", level);
        mc_page_attribute(page, "data-metric", figure->metric);
        mc_page_write(page, ">%s</h%zu><p>%s</p></figcaption>\n", figure->title, level,
                      figure->caption ? figure->caption : "");
    }
    numbered_figure content = {*figure, ++page->figure_count};
    mc_page_add_aside(page, write_content, &content, sizeof content);
    if (page->is_folder && figure->file_stem) {
        write_files(page, figure);
    }
    mc_page_write(page, "</figure>\n");
}
