/* A scene within an HTML page. Unlike a file's SVG it is terse, takes its colours from the page's
 * styles, and keeps the scene's structure, from which the page's script makes the downloads. */
#ifndef MC_OUTPUT_HTML_SCENE_H
#define MC_OUTPUT_HTML_SCENE_H

#include "output/html.h"

/* What lies above `top` is out of view on the page, but part of a download. */
void mc_page_scene(const mc_page *page, const mc_scene *scene, double top);

#endif
