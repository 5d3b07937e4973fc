#include "write/drawio/style.h"

#include "base/number.h"
#include "write/drawio/packing.h"
#include "write/xml.h"

static inline void put(mc_text *style, const char *key, const char *value) {
    mc_text_add(style, key);
    mc_text_add_char(style, '=');
    mc_text_add(style, value);
    mc_text_add_char(style, ';');
}

static inline void put_number(mc_text *style, const char *key, double value) {
    mc_text_add(style, key);
    mc_text_add_char(style, '=');
    mc_text_add_short(style, value);
    mc_text_add_char(style, ';');
}

static inline void put_color(mc_text *style, const char *key, const mc_theme *theme,
                             mc_color color) {
    put(style, key, mc_theme_hex(theme, color).text);
}

static void put_stroke(mc_text *style, const mc_item *item, const mc_theme *theme) {
    put_color(style, "strokeColor", theme, item->stroke);
    if (item->stroke != MC_NO_COLOR && item->stroke_width != 1) {
        put_number(style, "strokeWidth", item->stroke_width);
    }
    mc_text_add(style, item->dashed ? "dashed=1;dashPattern=3 3;fixDash=1;" : "");
}

/* Without html=1 and whiteSpace=wrap a label is plain text, and exports as real SVG text. */
static void put_type(mc_text *style, mc_type type, const mc_theme *theme) {
    static const char *const aligns[] = {
        [MC_START] = "left", [MC_MIDDLE] = "center", [MC_END] = "right"};
    put(style, "align", aligns[type.anchor]);
    put(style, "spacing", "0");
    put_number(style, "fontSize", type.size);
    if (mc_style_now()->font.family) {
        mc_text_printf(style, "fontFamily=%s;", mc_style_now()->font.family);
    }
    put_color(style, "fontColor", theme, type.color);
    mc_text_add(style, type.bold ? "fontStyle=1;" : "");
}

static void put_spacing(mc_text *style, const char *key, double spacing) {
    if (fabs(spacing) >= 0.5) {
        put_number(style, key, round(spacing));
    }
}

/* draw.io sets large type a little lower than SVG does. */
static double sag(mc_type type) {
    return fmax(0.15 * type.size - 1, 0);
}

static void put_heading_place(mc_text *style, mc_rect box, const mc_item *label) {
    const double top_padding = 5.2; /* what draw.io leaves above text that hangs from the top */
    mc_rect text = label->bounds;
    if (label->type.anchor == MC_START) {
        put_spacing(style, "spacingLeft", text.x - box.x);
    } else if (label->type.anchor == MC_END) {
        put_spacing(style, "spacingRight", mc_right(box) - mc_right(text));
    } else {
        put_spacing(style, "spacingLeft", 2 * (mc_centre(text).x - mc_centre(box).x));
    }
    if (fabs(mc_centre(text).y - mc_centre(box).y) >= 1) {
        mc_text_add(style, "verticalAlign=top;");
        put_spacing(style, "spacingTop", text.y - box.y - top_padding - sag(label->type));
    }
}

static void put_box(mc_text *style, const mc_drawio_cell *cell, const mc_theme *theme) {
    const mc_item *box = cell->item;
    if (box->radius > 0) {
        mc_text_add(style, "rounded=1;absoluteArcSize=1;");
        put_number(style, "arcSize", 2 * box->radius);
    }
    put_color(style, "fillColor", theme, box->fill);
    put_stroke(style, box, theme);
    if (box->first && (box->first != cell->label || box->first->next)) {
        mc_text_add(style, "container=1;collapsible=0;recursiveResize=0;");
    }
    if (cell->label) {
        put_type(style, cell->label->type, theme);
        put_heading_place(style, box->bounds, cell->label);
    }
}

/* An end is pinned at a share of its shape's side, plus the gap by which it stands off. */
static void put_pin(mc_text *style, const char *end, char axis, double at, double size) {
    double share = round(fmin(fmax(at / size, 0), 1) * 1e4) / 1e4;
    mc_text_printf(style, "%s%c=%s;", end, axis, mc_exact_digits(share).text);
    if (fabs(at - share * size) >= 0.25) {
        mc_text_printf(style, "%sD%c=%s;", end, axis | 0x20,
                       mc_short_digits(at - share * size).text);
    }
}

static void put_end(mc_text *style, const char *end, mc_point tip, mc_rect shape) {
    put_pin(style, end, 'X', tip.x - shape.x, shape.width);
    put_pin(style, end, 'Y', tip.y - shape.y, shape.height);
    mc_text_printf(style, "%sPerimeter=0;", end);
}

static void put_head(mc_text *style, const char *end, bool present, double stroke_width) {
    mc_text_printf(style, "%sArrow=%s;", end, present ? "block" : "none");
    if (present) {
        /* draw.io adds the line's width to this size and then strokes the head as well, so under a
         * wide line only a negative size keeps the head clear of the labels. */
        mc_text_printf(style, "%sSize=%ld;", end,
                       lround(fmax(5.6 - stroke_width * 1.2, 2 - stroke_width)));
    }
}

static bool is_square(const mc_item *line) {
    for (size_t i = 1; i < line->point_count; i++) {
        mc_point a = line->points[i - 1];
        mc_point b = line->points[i];
        if (fabs(a.x - b.x) > 0.01 && fabs(a.y - b.y) > 0.01) {
            return false;
        }
    }
    return true;
}

static void put_edge(mc_text *style, const mc_drawio_cell *cell, const mc_theme *theme) {
    const mc_item *edge = cell->item;
    bool has_corners = edge->point_count > 2 && is_square(edge);
    mc_text_printf(style, "edgeStyle=%s;rounded=0;", has_corners ? "orthogonalEdgeStyle" : "none");
    put_stroke(style, edge, theme);
    put_head(style, "start", edge->head_at_start, edge->stroke_width);
    put_head(style, "end", edge->head_at_end, edge->stroke_width);
    put_end(style, "exit", edge->points[0], cell->source->bounds);
    put_end(style, "entry", edge->points[edge->point_count - 1], cell->target->bounds);
}

static void write_outline(mc_xml *xml, mc_rect frame, const mc_point *points, size_t count,
                          const char *paint) {
    mc_xml_open(xml, "path");
    for (size_t i = 0; i < count; i++) {
        mc_xml_open(xml, i ? "line" : "move");
        mc_xml_number(xml, "x", points[i].x - frame.x);
        mc_xml_number(xml, "y", points[i].y - frame.y);
        mc_xml_close(xml);
    }
    mc_xml_leaf(xml, "close", mc_equal(paint, "stroke") ? NULL : "");
    mc_xml_close(xml);
    mc_xml_leaf(xml, paint, "");
}

static mc_str stencil_of(mc_arena *arena, const mc_drawio_cell *cell) {
    const mc_item *path = cell->item;
    mc_point *points = mc_duplicate(arena, path->points, path->point_count, sizeof *points);
    mc_text stencil = mc_text_new(arena);
    mc_xml *xml = mc_xml_begin(&stencil);
    mc_xml_open(xml, "shape");
    mc_xml_number(xml, "w", cell->bounds.width);
    mc_xml_number(xml, "h", cell->bounds.height);
    mc_xml_attribute(xml, "strokewidth", "inherit");
    mc_xml_open(xml, "foreground");
    for (int at_start = 0; at_start < 2; at_start++) {
        if (at_start ? path->head_at_start : path->head_at_end) {
            mc_arrowhead head = mc_edge_head(path, at_start);
            write_outline(xml, cell->bounds, head.corners, MC_COUNT(head.corners), "fill");
            points[at_start ? 0 : path->point_count - 1] = head.base;
        }
    }
    write_outline(xml, cell->bounds, points, path->point_count,
                  path->fill == MC_NO_COLOR ? "stroke" : "fillstroke");
    mc_xml_close(xml);
    mc_xml_close(xml);
    mc_xml_finish(xml);
    return mc_drawio_pack(arena, mc_text_str(&stencil));
}

/* A line that joins nothing, such as a rule or a legend's arrow, is a shape and not a loose edge.
 */
static void put_path(mc_text *style, const mc_drawio_cell *cell, const mc_theme *theme) {
    const mc_item *path = cell->item;
    bool has_head = path->head_at_start || path->head_at_end;
    if (path->point_count == 2 && is_square(path) && !has_head) {
        mc_text_add(style,
                    path->bounds.height > path->bounds.width ? "line;direction=south;" : "line;");
        mc_text_add(style, path->stroke_width == 1 ? "strokeWidth=1;" : "");
    } else {
        mc_text_printf(style, "shape=stencil(%s);", stencil_of(style->arena, cell).data);
        put_color(style, "fillColor", theme, has_head ? path->stroke : path->fill);
    }
    put_stroke(style, path, theme);
}

void mc_add_cell_style(mc_text *style, const mc_drawio_cell *cell, const mc_theme *theme) {
    const mc_item *item = cell->item;
    if (mc_is_group(item)) {
        mc_text_add(style, "group;");
    } else if (item->kind == MC_ITEM_BOX) {
        put_box(style, cell, theme);
    } else if (item->kind == MC_ITEM_LABEL) {
        mc_text_add(style, "text;verticalAlign=middle;");
        put_type(style, item->type, theme);
        put_spacing(style, "spacingBottom", sag(item->type) > 1 ? 2 * sag(item->type) : 0);
    } else if (cell->source) {
        put_edge(style, cell, theme);
    } else {
        put_path(style, cell, theme);
    }
}
