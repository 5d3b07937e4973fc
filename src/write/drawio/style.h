#ifndef MC_WRITE_DRAWIO_STYLE_H
#define MC_WRITE_DRAWIO_STYLE_H

#include "write/drawio/cells.h"

/* The cell's look, as draw.io's list of `key=value;`. */
void mc_add_cell_style(mc_text *style, const mc_drawio_cell *cell, const mc_theme *theme);

#endif
