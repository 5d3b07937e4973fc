#include "support/tidy_scene.h"

#define SLACK 0.01

static bool overlap(mc_rect a, mc_rect b) {
    return a.x < mc_right(b) - SLACK && b.x < mc_right(a) - SLACK && a.y < mc_bottom(b) - SLACK &&
           b.y < mc_bottom(a) - SLACK;
}

static bool holds(mc_rect outer, mc_rect inner) {
    return inner.x > outer.x - SLACK && inner.y > outer.y - SLACK &&
           mc_right(inner) < mc_right(outer) + SLACK && mc_bottom(inner) < mc_bottom(outer) + SLACK;
}

static bool is_drawn_box(const mc_item *item) {
    return item->kind == MC_ITEM_BOX && (item->fill != MC_NO_COLOR || item->stroke != MC_NO_COLOR);
}

/* Only level and upright segments are checked. */
static bool crosses(const mc_item *edge, mc_rect text) {
    double half = edge->stroke_width / 2;
    for (size_t i = 1; i < edge->point_count; i++) {
        mc_point a = edge->points[i - 1];
        mc_point b = edge->points[i];
        mc_rect level = {fmin(a.x, b.x), a.y - half, fabs(a.x - b.x), 2 * half};
        mc_rect upright = {a.x - half, fmin(a.y, b.y), 2 * half, fabs(a.y - b.y)};
        if ((a.y == b.y && overlap(level, text)) || (a.x == b.x && overlap(upright, text))) {
            return true;
        }
    }
    return false;
}

static const char *label_fault(const mc_scene *scene, const mc_item *label) {
    double points =
        label->type.size * scene->print_width_mm * 72 / 25.4 / scene->root->bounds.width;
    if (scene->print_width_mm > 0 && points < 7) {
        return mc_format(arena, "prints at %.2f pt", points);
    }
    for (const mc_item *box = label->parent; box; box = box->parent) {
        if (is_drawn_box(box) && !holds(box->bounds, label->bounds)) {
            return "leaves its box";
        }
    }
    for (const mc_item *other = scene->root; other; other = mc_item_following(other)) {
        if (other == label || !overlap(other->bounds, label->bounds)) {
            continue;
        }
        if (other->kind == MC_ITEM_LABEL) {
            return mc_format(arena, "overlaps \"%s\"", other->text);
        }
        if (is_drawn_box(other) && !holds(other->bounds, label->bounds)) {
            return "straddles a box";
        }
    }
    for (const mc_item *edge = scene->root; edge; edge = mc_item_following(edge)) {
        if (edge->kind == MC_ITEM_EDGE && crosses(edge, label->bounds)) {
            return "is crossed by an edge";
        }
    }
    return NULL;
}

const char *scene_fault(const mc_scene *scene) {
    for (const mc_item *item = scene->root; item; item = mc_item_following(item)) {
        const char *fault = item->kind == MC_ITEM_LABEL ? label_fault(scene, item) : NULL;
        if (fault) {
            return mc_format(arena, "\"%s\" %s", item->text, fault);
        }
        if (item->kind == MC_ITEM_EDGE && !(item->from && item->to)) {
            return "an edge lacks an end";
        }
    }
    return NULL;
}

void check_tidy(const mc_scene *scene, const char *file, int line) {
    const char *fault = scene ? scene_fault(scene) : error.message;
    if (fault) {
        fail_at(file, line, "%s: %s", scene ? scene->title : "no scene", fault);
    }
}

const mc_item *find_label(const mc_scene *scene, const char *part) {
    const mc_item *item = scene->root;
    while (item && !(item->kind == MC_ITEM_LABEL && strstr(item->text, part))) {
        item = mc_item_following(item);
    }
    return item;
}

const mc_item *find_metric_label(const mc_scene *scene, const char *metric) {
    const mc_item *item = scene->root;
    while (item && !mc_equal(item->metric, metric)) {
        item = mc_item_following(item);
    }
    return item;
}
