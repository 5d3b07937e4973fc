/* Layouts from text: in memchart's spelling, or pasted from CuTe, Triton or C. */
#ifndef MC_ANALYSIS_BANKS_LAYOUT_READ_H
#define MC_ANALYSIS_BANKS_LAYOUT_READ_H

#include "analysis/banks/layout.h"

/* What `shape` leaves at 0 comes from the text, if that is a declaration or names a shape;
 * failing that, elements have 32 bits. */
bool mc_layout_read(mc_arena *arena, const char *text, mc_tile_shape shape, mc_layout *layout,
                    mc_error *error);

/* Pasted text in memchart's spelling, filling in `shape` likewise. Other text comes back as it is.
 */
const char *mc_layout_from_paste(mc_arena *arena, const char *text, mc_tile_shape *shape,
                                 mc_error *error);

#endif
