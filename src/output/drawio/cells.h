/* The cells that a scene's items become. */
#ifndef MC_OUTPUT_DRAWIO_CELLS_H
#define MC_OUTPUT_DRAWIO_CELLS_H

#include "figure/scene.h"

typedef struct mc_cell {
    const mc_item *item;
    const mc_item *label; /* the cell's own text: the item itself, a box's heading, or NULL */
    const char *id;
    mc_rect bounds;                        /* absolute */
    const struct mc_cell *parent;          /* NULL on the layer */
    const struct mc_cell *source, *target; /* both set for an edge, and neither for a shape */
} mc_cell;

typedef MC_LIST(mc_cell) mc_cell_list;

/* In painting order. */
mc_cell_list mc_cells_of(mc_arena *arena, const mc_scene *scene);

#endif
