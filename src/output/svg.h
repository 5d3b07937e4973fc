/* SVG that looks the same in browsers, librsvg, Inkscape and office programs: presentation
 * attributes only, arrowheads as polygons, and no ids, styles or scripts. */
#ifndef MC_OUTPUT_SVG_H
#define MC_OUTPUT_SVG_H

#include "output/stack.h"

typedef struct {
    /* A draw.io file to carry along, which makes the picture editable. */
    const char *drawio;
} mc_svg_options;

void mc_svg_write(mc_text *out, const mc_scene *scene, const mc_theme *theme,
                  mc_svg_options options);
void mc_svg_write_stack(mc_text *out, const mc_stack *stack, const mc_theme *theme,
                        mc_svg_options options);

#endif
