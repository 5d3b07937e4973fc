#include "write/drawio/writer.h"

#include "base/number.h"
#include "write/drawio/packing.h"
#include "write/drawio/style.h"
#include "write/format.h"
#include "write/xml.h"

#define ROOT_ID "0"
#define LAYER_ID "1"

/* libxml2, and so librsvg, refuses an attribute of 10 MB, and escaping can double the size. */
enum { LARGEST_PLAIN_MODEL = 4000000 };

typedef struct {
    mc_arena *arena;
    mc_xml *xml;
    const mc_theme *theme;
} writer;

static void write_point(mc_xml *xml, mc_point point, mc_point origin, const char *role) {
    mc_xml_open(xml, "mxPoint");
    mc_xml_number(xml, "x", point.x - origin.x);
    mc_xml_number(xml, "y", point.y - origin.y);
    mc_xml_attribute(xml, "as", role);
    mc_xml_close(xml);
}

/* The point of an edge that is nearest to `wanted`; `share` is how far along the edge it lies. */
static mc_point nearest_on(const mc_item *edge, mc_point wanted, double *share) {
    mc_point nearest = edge->points[0];
    double least = INFINITY;
    double travelled = 0;
    double along = 0;
    for (size_t i = 1; i < edge->point_count; i++) {
        mc_point a = edge->points[i - 1];
        mc_point step = {edge->points[i].x - a.x, edge->points[i].y - a.y};
        double length = fmax(hypot(step.x, step.y), 1e-9);
        double t = ((wanted.x - a.x) * step.x + (wanted.y - a.y) * step.y) / (length * length);
        t = fmin(fmax(t, 0), 1);
        mc_point foot = {a.x + t * step.x, a.y + t * step.y};
        double distance = hypot(wanted.x - foot.x, wanted.y - foot.y);
        if (distance < least) {
            least = distance;
            nearest = foot;
            along = travelled + t * length;
        }
        travelled += length;
    }
    *share = along / travelled;
    return nearest;
}

static mc_point origin_of(const mc_drawio_cell *cell) {
    return cell ? (mc_point){cell->bounds.x, cell->bounds.y} : (mc_point){0, 0};
}

static void write_route(mc_xml *xml, const mc_drawio_cell *cell) {
    const mc_item *edge = cell->item;
    mc_xml_attribute(xml, "relative", "1");
    if (edge->point_count > 2) {
        mc_xml_open(xml, "Array");
        mc_xml_attribute(xml, "as", "points");
        for (size_t i = 1; i + 1 < edge->point_count; i++) {
            write_point(xml, edge->points[i], origin_of(cell->parent), NULL);
        }
        mc_xml_close(xml);
    }
}

/* What belongs to an edge rides on it: from -1 at its source to 1 at its target. */
static void write_place_on_edge(mc_xml *xml, const mc_drawio_cell *cell) {
    double share = 0;
    mc_point foot = nearest_on(cell->parent->item, mc_centre(cell->bounds), &share);
    mc_xml_attribute(xml, "x", mc_exact_digits(round((2 * share - 1) * 1e4) / 1e4).text);
    mc_xml_attribute(xml, "relative", "1");
    write_point(xml, origin_of(cell), foot, "offset");
}

static void write_geometry(const writer *self, const mc_drawio_cell *cell) {
    mc_xml *xml = self->xml;
    mc_xml_open(xml, "mxGeometry");
    mc_xml_attribute(xml, "as", "geometry");
    if (cell->source) {
        write_route(xml, cell);
        mc_xml_close(xml);
        return;
    }
    mc_xml_number(xml, "width", cell->bounds.width);
    mc_xml_number(xml, "height", cell->bounds.height);
    if (cell->parent && cell->parent->source) {
        write_place_on_edge(xml, cell);
    } else {
        mc_xml_number(xml, "x", cell->bounds.x - origin_of(cell->parent).x);
        mc_xml_number(xml, "y", cell->bounds.y - origin_of(cell->parent).y);
    }
    mc_xml_close(xml);
}

static void write_cell(const writer *self, const mc_drawio_cell *cell, mc_text *style) {
    mc_xml *xml = self->xml;
    const mc_item *label = cell->label;
    const char *metric = label ? label->metric : NULL;
    const char *tooltip = label && label->tooltip ? label->tooltip : cell->item->tooltip;
    bool has_data = metric || tooltip;
    mc_xml_open(xml, has_data ? "object" : "mxCell");
    mc_xml_attribute(xml, "id", cell->id);
    mc_xml_attribute(xml, has_data ? "label" : "value", label ? label->text : "");
    if (has_data) {
        mc_xml_attribute(xml, "metric", metric);
        /* A tooltip is always HTML. */
        mc_xml_attribute(xml, "tooltip", tooltip ? mc_xml_escape(self->arena, tooltip) : NULL);
        mc_xml_open(xml, "mxCell");
    }
    mc_text_truncate(style, 0);
    mc_add_cell_style(style, cell, self->theme);
    mc_xml_attribute(xml, "style", style->data);
    mc_xml_attribute(xml, cell->source ? "edge" : "vertex", "1");
    mc_xml_attribute(xml, "parent", cell->parent ? cell->parent->id : LAYER_ID);
    if (cell->source) {
        mc_xml_attribute(xml, "source", cell->source->id);
        mc_xml_attribute(xml, "target", cell->target->id);
    }
    write_geometry(self, cell);
    mc_xml_close(xml);
    if (has_data) {
        mc_xml_close(xml);
    }
}

static void write_bare_cell(mc_xml *xml, const char *id, const char *parent) {
    mc_xml_open(xml, "mxCell");
    mc_xml_attribute(xml, "id", id);
    mc_xml_attribute(xml, "parent", parent);
    mc_xml_close(xml);
}

static void write_model(const writer *self, const mc_scene *scene) {
    mc_xml *xml = self->xml;
    mc_hex_color paper = mc_theme_hex(self->theme, MC_PAPER);
    mc_xml_open(xml, "mxGraphModel");
    mc_xml_attribute(xml, "grid", "0");
    mc_xml_attribute(xml, "page", "1");
    mc_xml_number(xml, "pageWidth", scene->root->bounds.width);
    mc_xml_number(xml, "pageHeight", scene->root->bounds.height);
    mc_xml_attribute(xml, "background", self->theme->is_transparent ? "none" : paper.text);
    mc_xml_open(xml, "root");
    write_bare_cell(xml, ROOT_ID, NULL);
    write_bare_cell(xml, LAYER_ID, ROOT_ID);
    mc_cell_list cells = mc_cells_of(self->arena, scene);
    mc_text style = mc_text_new(self->arena);
    MC_EACH (mc_drawio_cell, cell, cells) {
        write_cell(self, cell, &style);
    }
    mc_xml_close(xml);
    mc_xml_close(xml);
}

static void write_page(const writer *self, const mc_scene *scene, size_t number, bool packed) {
    const char *id = mc_format(self->arena, "page-%zu", number);
    mc_xml_open(self->xml, "diagram");
    mc_xml_attribute(self->xml, "id", id);
    mc_xml_attribute(self->xml, "name", scene->title ? scene->title : id);
    if (packed) {
        mc_text model = mc_text_new(self->arena);
        writer inner = {self->arena, mc_xml_begin(&model), self->theme};
        write_model(&inner, scene);
        mc_xml_finish(inner.xml);
        mc_xml_text(self->xml,
                    mc_str_copy(self->arena, mc_drawio_pack(self->arena, mc_text_str(&model))));
    } else {
        write_model(self, scene);
    }
    mc_xml_close(self->xml);
}

static void write_file(mc_text *out, mc_scenes scenes, const mc_theme *theme, bool packed) {
    mc_xml *xml = mc_xml_begin(out);
    mc_xml_open(xml, "mxfile");
    mc_xml_attribute(xml, "host", "memchart");
    mc_xml_attribute(xml, "compressed", packed ? "true" : "false");
    for (size_t i = 0; i < scenes.count; i++) {
        writer self = {mc_arena_child(out->arena), xml, theme};
        write_page(&self, scenes.items[i], i + 1, packed);
        mc_arena_free(self.arena);
    }
    mc_xml_close(xml);
    mc_xml_finish(xml);
}

void mc_drawio_write(mc_text *out, mc_scenes scenes, const mc_theme *theme) {
    write_file(out, scenes, theme, false);
}

const char *mc_drawio_for_svg(mc_arena *arena, mc_scenes scenes, const mc_theme *theme) {
    mc_text model = mc_text_new(arena);
    write_file(&model, scenes, theme, false);
    if (model.size > LARGEST_PLAIN_MODEL) {
        mc_text_truncate(&model, 0);
        write_file(&model, scenes, theme, true);
    }
    return model.data;
}

static bool finish(mc_document *document, mc_error *error) {
    (void)error;
    mc_drawio_write(&document->out, document->scenes, document->theme);
    return true;
}

const mc_writer mc_drawio_writer = {.finish = finish};
