#include "write/drawio/cells.h"

#include "base/names.h"

#include <math.h>

typedef struct {
    mc_arena *arena;
    mc_cell_list cells;         /* reserved in full, so that they can point at each other */
    mc_names edge_ends;         /* the addresses of those items */
    mc_drawio_cell **end_cells; /* for each of them, or NULL */
    mc_names ids;
    mc_text id;
    mc_indices repeats; /* for each id, how many others were numbered after it */
} planner;

static size_t end_index(const planner *self, const mc_item *item) {
    return item ? mc_names_find(&self->edge_ends, mc_item_key(&item)) : MC_NONE;
}

static mc_drawio_cell *cell_of(const planner *self, const mc_item *end) {
    return end ? self->end_cells[end_index(self, end)] : NULL;
}

static bool holds(mc_rect outer, mc_rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && mc_right(inner) <= mc_right(outer) &&
           mc_bottom(inner) <= mc_bottom(outer);
}

/* The label that is painted right after a box, and on it, becomes the box's own text. */
static const mc_item *heading_of(const planner *self, const mc_item *box) {
    const mc_item *label = box->first ? box->first : box->next;
    bool suits = box->kind == MC_ITEM_BOX && !mc_is_group(box) && label &&
                 label->kind == MC_ITEM_LABEL && !label->first &&
                 !(label->tooltip && box->tooltip) && holds(box->bounds, label->bounds) &&
                 end_index(self, label) == MC_NONE;
    return suits ? label : NULL;
}

/* draw.io cannot draw a shape without an area. */
static mc_rect bounds_of(const mc_item *item) {
    mc_rect bounds = item->bounds;
    if (mc_is_group(item) && bounds.width == 0 && bounds.height == 0) {
        mc_item copy = *item;
        mc_item_enclose(&copy, 0);
        bounds = copy.bounds;
    }
    double least = item->points ? 4 : item->kind == MC_ITEM_LABEL ? 1 : 0.01;
    double dx = MC_MAX(least - bounds.width, 0);
    double dy = MC_MAX(least - bounds.height, 0);
    return (mc_rect){bounds.x - dx / 2, bounds.y - dy / 2, bounds.width + dx, bounds.height + dy};
}

static void add_cells(planner *self, const mc_item *container, const mc_drawio_cell *parent) {
    const mc_item *taken = parent ? parent->label : NULL;
    MC_EACH_ITEM (child, container) {
        const mc_item *item = child;
        bool is_line = item->kind == MC_ITEM_EDGE || item->kind == MC_ITEM_PATH;
        if (item == taken || (is_line && item->point_count < 2)) {
            continue;
        }
        taken = item->kind == MC_ITEM_LABEL ? item : heading_of(self, item);
        mc_drawio_cell *cell = &self->cells.items[self->cells.count++];
        *cell = (mc_drawio_cell){
            .item = item, .label = taken, .bounds = bounds_of(item), .parent = parent};
        size_t end = end_index(self, item);
        if (end != MC_NONE) {
            self->end_cells[end] = cell;
        }
        add_cells(self, item, cell);
    }
}

static void add_words(mc_text *id, const char *words) {
    enum { LONGEST = 48 };
    char added[LONGEST + 1];
    size_t size = 0;
    bool apart = true;
    for (; words && *words && id->size + size < LONGEST; words++) {
        bool kept = mc_is_word_char(*words) || *words == '.';
        if (kept) {
            added[size] = '-';
            size += apart;
            added[size++] = (char)(mc_is_letter(*words) ? *words | 0x20 : *words);
        }
        apart = !kept;
    }
    mc_text_add_str(id, (mc_str){added, size});
}

static const char *words_for(const mc_drawio_cell *cell) {
    if (cell->item->name) {
        return cell->item->name;
    }
    if (cell->label) {
        return cell->label->metric ? cell->label->metric : cell->label->text;
    }
    return cell->parent ? words_for(cell->parent) : NULL;
}

/* The prefix also keeps ids clear of JavaScript's own names, which break draw.io. */
static void write_stem(mc_text *id, const mc_drawio_cell *cell) {
    static const char *const kinds[] = {[MC_ITEM_BOX] = "box",
                                        [MC_ITEM_LABEL] = "text",
                                        [MC_ITEM_EDGE] = "edge",
                                        [MC_ITEM_PATH] = "line"};
    mc_text_truncate(id, 0);
    mc_text_add(id, mc_is_group(cell->item) ? "group" : kinds[cell->item->kind]);
    if (cell->source && !cell->item->name) {
        add_words(id, words_for(cell->source));
        add_words(id, "to");
        add_words(id, words_for(cell->target));
    } else {
        add_words(id, words_for(cell));
    }
}

static const char *unique_id(planner *self, const mc_drawio_cell *cell) {
    mc_text *id = &self->id;
    write_stem(id, cell);
    size_t stem_size = id->size;
    size_t fresh = self->ids.list.count;
    size_t first = mc_names_add(self->arena, &self->ids, mc_text_str(id));
    for (size_t index = first; index != fresh;) {
        mc_text_truncate(id, stem_size);
        mc_text_add_char(id, '-');
        mc_text_add_exact(id, (double)++self->repeats.items[first] + 1);
        index = mc_names_add(self->arena, &self->ids, mc_text_str(id));
    }
    MC_PUSH(self->arena, self->repeats, 0);
    return mc_names_at(&self->ids, fresh);
}

mc_cell_list mc_cells_of(mc_arena *arena, const mc_scene *scene) {
    planner self = {.arena = arena, .id = mc_text_new(arena)};
    size_t count = 0;
    for (const mc_item *item = scene->root->first; item; item = mc_item_following(item), count++) {
        const mc_item *ends[] = {item->from, item->to};
        for (size_t i = 0; i < MC_COUNT(ends); i++) {
            if (ends[i]) {
                mc_names_add(arena, &self.edge_ends, mc_item_key(&ends[i]));
            }
        }
    }
    self.end_cells = MC_ARRAY(arena, mc_drawio_cell *, self.edge_ends.list.count);
    mc_names_reserve(arena, &self.ids, count);
    MC_RESERVE(arena, self.cells, count);
    MC_RESERVE(arena, self.repeats, count);
    add_cells(&self, scene->root, NULL);
    MC_EACH (mc_drawio_cell, cell, self.cells) {
        const mc_drawio_cell *source = cell_of(&self, cell->item->from);
        const mc_drawio_cell *target = cell_of(&self, cell->item->to);
        if (cell->item->kind == MC_ITEM_EDGE && source && target) {
            cell->source = source;
            cell->target = target;
        }
        cell->id = unique_id(&self, cell);
    }
    return self.cells;
}
