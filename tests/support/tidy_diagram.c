#include "support/tidy_diagram.h"

static bool within(mc_rect box, mc_point at, double margin) {
    return at.x >= box.x - margin && at.x <= mc_right(box) + margin && at.y >= box.y - margin &&
           at.y <= mc_bottom(box) + margin;
}

static bool on_outline(mc_rect box, mc_point at) {
    return within(box, at, 0.01) && !within(box, at, -0.01);
}

static bool is_node(const mc_item *item) {
    return item->kind == MC_ITEM_BOX && item->stroke != MC_NO_COLOR &&
           !strstr(item->name, "-behind");
}

static void check_node(const mc_item *item) {
    mc_rect box = item->bounds;
    REQUIRE(within(item->parent->bounds, (mc_point){box.x, box.y}, 0.01) &&
                within(item->parent->bounds, (mc_point){mc_right(box), mc_bottom(box)}, 0.01),
            "%s leaves its parent", item->name);
    for (const mc_item *other = item->next; other; other = other->next) {
        mc_rect next = other->bounds;
        REQUIRE(!is_node(other) || next.x > mc_right(box) || box.x > mc_right(next) ||
                    next.y > mc_bottom(box) || box.y > mc_bottom(next),
                "%s overlaps %s", item->name, other->name);
    }
}

static void check_arrow(const mc_item *edge) {
    REQUIRE(on_outline(edge->from->bounds, edge->points[0]) &&
                on_outline(edge->to->bounds, edge->points[edge->point_count - 1]),
            "%s misses a box", edge->name);
    for (size_t i = 1; i < edge->point_count; i++) {
        REQUIRE((edge->points[i].x == edge->points[i - 1].x) !=
                    (edge->points[i].y == edge->points[i - 1].y),
                "%s is not square", edge->name);
    }
}

void assert_tidy_diagram(const mc_scene *scene) {
    assert_tidy(scene);
    for (const mc_item *item = scene->root; item; item = mc_item_following(item)) {
        if (is_node(item)) {
            check_node(item);
        } else if (item->kind == MC_ITEM_EDGE) {
            check_arrow(item);
        }
    }
}

const mc_item *find_item(const mc_scene *scene, const char *name) {
    const mc_item *item = scene->root;
    while (item && !mc_equal(item->name, name)) {
        item = mc_item_following(item);
    }
    return item;
}
