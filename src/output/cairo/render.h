/* PDF and PNG. In a build without cairo, each fails with a message that names the package. */
#ifndef MC_OUTPUT_CAIRO_RENDER_H
#define MC_OUTPUT_CAIRO_RENDER_H

#include "output/stack.h"

/* A page for each scene, at its printed size. */
bool mc_pdf_write(mc_text *out, mc_scenes scenes, const mc_theme *theme, mc_error *error);

/* `dpi` 0 means 300 for scenes with a printed size, and 192 for the others. */
bool mc_png_write(mc_text *out, mc_scenes scenes, const mc_theme *theme, double dpi,
                  mc_error *error);

#endif
