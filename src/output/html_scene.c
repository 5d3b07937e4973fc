/* charts/page/scene.js reads what this writes. */
#include "output/html_scene.h"

#include "base/names.h"

#include <math.h>

/* Where there is less room than this, a figure scrolls rather than shrink out of legibility. */
#define LEAST_SCALE 0.62

enum { DEFAULT_TYPE_SIZE = 13, FEWEST_CELLS = 16 };

typedef struct {
    const mc_page *page;
    mc_names ends; /* the addresses of the items that edges join */
} writer;

static size_t end_number(const writer *self, const mc_item *item) {
    return mc_names_find(&self->ends, mc_item_key(&item));
}

static bool is_role(mc_color color) {
    return color != MC_NO_COLOR && color < MC_ROLE_COUNT;
}

static void write_colors(const mc_page *page, mc_color fill, mc_color stroke) {
    if (is_role(fill) && is_role(stroke)) {
        mc_page_write(page, " class=\"f%zu s%zu\"", (size_t)fill, (size_t)stroke);
    } else if (is_role(fill)) {
        mc_page_write(page, " class=f%zu", (size_t)fill);
    } else if (is_role(stroke)) {
        mc_page_write(page, " class=s%zu", (size_t)stroke);
    }
    if (fill >= MC_ROLE_COUNT) {
        mc_page_attribute(page, "fill", mc_theme_hex(page->theme, fill).text);
    }
    if (stroke >= MC_ROLE_COUNT) {
        mc_page_attribute(page, "stroke", mc_theme_hex(page->theme, stroke).text);
    }
}

static void end_shape(const mc_page *page, const mc_item *item) {
    write_colors(page, item->fill, item->stroke);
    if (item->stroke != MC_NO_COLOR && item->stroke_width != 1) {
        mc_page_write(page, " stroke-width=%g", item->stroke_width);
    }
    mc_text_add(page->out, item->dashed ? " stroke-dasharray=\"3 3\"/>" : " />");
}

static void write_points(const mc_page *page, const char *name, const mc_point *points,
                         size_t count, mc_point first, mc_point last) {
    mc_page_write(page, " %s=\"%g,%g", name, first.x, first.y);
    for (size_t i = 1; i + 1 < count; i++) {
        mc_page_write(page, " %g,%g", points[i].x, points[i].y);
    }
    mc_page_write(page, " %g,%g\"", last.x, last.y);
}

static void write_box(const mc_page *page, const mc_item *box) {
    mc_rect at = box->bounds;
    mc_page_write(page, "<rect x=%g y=%g width=%g height=%g", at.x, at.y, at.width, at.height);
    if (box->radius > 0) {
        mc_page_write(page, " rx=%g", box->radius);
    }
    end_shape(page, box);
}

static void write_label(const mc_page *page, const mc_item *label) {
    static const char *const anchors[] = {
        [MC_START] = "", [MC_MIDDLE] = " text-anchor=middle", [MC_END] = " text-anchor=end"};
    mc_point at = mc_label_origin(label);
    mc_page_write(page, "<text x=%g y=%g%s%s", at.x, at.y, anchors[label->type.anchor],
                  label->type.bold ? " font-weight=bold" : "");
    if (label->type.size != DEFAULT_TYPE_SIZE) {
        mc_page_write(page, " font-size=%g", label->type.size);
    }
    write_colors(page, label->type.color, MC_NO_COLOR);
    mc_page_attribute(page, "data-metric", label->metric);
    mc_page_write(page, ">%s</text>", label->text);
}

static mc_point write_head(const mc_page *page, const mc_item *edge, bool at_start) {
    mc_arrowhead head = mc_edge_head(edge, at_start);
    mc_text_add(page->out, "<polygon");
    write_points(page, "points", head.corners, 3, head.corners[0], head.corners[2]);
    end_shape(page, &(mc_item){.fill = edge->stroke});
    return head.base;
}

static void write_line(const mc_page *page, const mc_item *line) {
    mc_point first = line->head_at_start ? write_head(page, line, true) : line->points[0];
    mc_point last =
        line->head_at_end ? write_head(page, line, false) : line->points[line->point_count - 1];
    mc_text_add(page->out, line->fill == MC_NO_COLOR ? "<polyline" : "<polygon");
    write_points(page, "points", line->points, line->point_count, first, last);
    end_shape(page, line);
}

static bool is_arrow(const mc_item *item) {
    return item->kind == MC_ITEM_EDGE || item->head_at_start || item->head_at_end;
}

static bool has_structure(const writer *self, const mc_item *item) {
    return item->first || item->twin || item->name || mc_is_group(item) || is_arrow(item) ||
           end_number(self, item) != MC_NONE;
}

static void open_group(const writer *self, const mc_item *item) {
    const mc_page *page = self->page;
    mc_text_add(page->out, "\n<g");
    mc_page_attribute(page, "data-name", item->name);
    mc_page_attribute(page, "data-twin", item->twin);
    if (end_number(self, item) != MC_NONE) {
        mc_page_write(page, " data-end=%zu", end_number(self, item));
    }
    if (mc_is_group(item)) {
        mc_item copy = *item;
        if (copy.bounds.width == 0 && copy.bounds.height == 0) {
            mc_item_enclose(&copy, 0);
        }
        mc_page_write(page, " data-bounds=\"%g %g %g %g\"", copy.bounds.x, copy.bounds.y,
                      copy.bounds.width, copy.bounds.height);
    } else if (is_arrow(item)) {
        write_points(page, "data-route", item->points, item->point_count, item->points[0],
                     item->points[item->point_count - 1]);
        mc_page_write(page, " data-heads=\"%zu %zu\"", (size_t)item->head_at_start,
                      (size_t)item->head_at_end);
    }
    if (item->from && item->to) {
        mc_page_write(page, " data-joins=\"%zu %zu\"", end_number(self, item->from),
                      end_number(self, item->to));
    }
    mc_text_add_char(page->out, '>');
    if (item->tooltip) {
        mc_page_write(page, "<title>%s</title>", item->tooltip);
    }
}

static bool is_cell_like(const writer *self, const mc_item *item, const mc_item *first) {
    return item && item->kind == MC_ITEM_BOX && item->tooltip && !strchr(item->tooltip, '\n') &&
           item->stroke == MC_NO_COLOR && item->bounds.width == first->bounds.width &&
           item->bounds.height == first->bounds.height && item->radius == first->radius &&
           !has_structure(self, item);
}

/* As it will be written. */
static double rounded(double coordinate) {
    return round(coordinate * 100) / 100;
}

/* The cells from `first` on that share its colour, as strokes of one path. */
static void write_cells_of_color(const mc_page *page, const mc_item *first, const mc_item *end) {
    mc_rect size = first->bounds;
    mc_page_write(page, "\n<path stroke-width=%g data-radius=%g", size.height, first->radius);
    write_colors(page, MC_NO_COLOR, first->fill);
    mc_text_add(page->out, " d=\"");
    mc_point pen = {0, 0};
    for (const mc_item *cell = first; cell != end; cell = cell->next) {
        if (cell->fill == first->fill) {
            mc_point step = {rounded(cell->bounds.x - pen.x),
                             rounded(mc_centre(cell->bounds).y - pen.y)};
            mc_page_write(page, "m%g %gh%g", step.x, step.y, size.width);
            pen = (mc_point){pen.x + step.x + rounded(size.width), pen.y + step.y};
        }
    }
    mc_text_add(page->out, "\" data-cells=\"");
    for (const mc_item *cell = first; cell != end; cell = cell->next) {
        if (cell->fill == first->fill) {
            mc_page_write(page, "%s\n", cell->tooltip);
        }
    }
    mc_text_add(page->out, "\"/>");
}

/* A heatmap's cells would be most of a report's bytes, so a run of them is a path for each colour.
 * Returns the item after the run, which is `first` if it starts none. */
static const mc_item *write_cells(const writer *self, const mc_item *first) {
    size_t count = 0;
    const mc_item *end = first;
    for (; is_cell_like(self, end, first) && is_role(end->fill); end = end->next) {
        count++;
    }
    if (count < FEWEST_CELLS) {
        return first;
    }
    bool written[MC_ROLE_COUNT] = {0};
    for (const mc_item *cell = first; cell != end; cell = cell->next) {
        if (!written[cell->fill]) {
            written[cell->fill] = true;
            write_cells_of_color(self->page, cell, end);
        }
    }
    return end;
}

static void write_children(const writer *self, const mc_item *parent);

static void write_item(const writer *self, const mc_item *item) {
    bool is_line = item->kind == MC_ITEM_EDGE || item->kind == MC_ITEM_PATH;
    if (is_line && item->point_count < 2) {
        return;
    }
    bool grouped = item->tooltip || has_structure(self, item);
    if (grouped) {
        open_group(self, item);
    }
    if (is_line) {
        write_line(self->page, item);
    } else if (item->kind == MC_ITEM_LABEL) {
        write_label(self->page, item);
    } else if (!mc_is_group(item)) {
        write_box(self->page, item);
    }
    write_children(self, item);
    mc_text_add(self->page->out, grouped ? "</g>" : "");
}

static void write_children(const writer *self, const mc_item *parent) {
    for (const mc_item *item = parent->first; item;) {
        const mc_item *after = write_cells(self, item);
        if (after == item) {
            write_item(self, item);
            after = item->next;
        }
        item = after;
    }
}

void mc_page_scene(const mc_page *page, const mc_scene *scene, double top) {
    mc_arena *scratch = mc_arena_child(page->out->arena);
    writer self = {.page = page};
    for (const mc_item *item = scene->root->first; item; item = mc_item_following(item)) {
        const mc_item *ends[] = {item->from, item->to};
        for (size_t i = 0; item->from && item->to && i < MC_COUNT(ends); i++) {
            mc_names_add(scratch, &self.ends, mc_item_key(&ends[i]));
        }
    }
    mc_rect size = scene->root->bounds;
    mc_page_write(page,
                  "<div class=\"view\" tabindex=\"0\"><svg width=%g height=%g "
                  "viewBox=\"0 %g %g %g\" role=\"img\"",
                  size.width, size.height - top, top, size.width, size.height - top);
    mc_page_write(page, " style=\"min-width:%gpx\"", round(size.width * LEAST_SCALE));
    mc_page_attribute(page, "aria-label", scene->title);
    if (scene->print_width_mm > 0) {
        mc_page_write(page, " data-millimetres=%g", scene->print_width_mm);
    }
    mc_page_write(page, "><desc>%s</desc>", scene->description ? scene->description : "");
    write_box(page, scene->root);
    write_children(&self, scene->root);
    mc_text_add(page->out, "</svg></div>\n");
    mc_arena_free(scratch);
}
