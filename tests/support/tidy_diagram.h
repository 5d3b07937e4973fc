#ifndef TESTS_SUPPORT_TIDY_DIAGRAM_H
#define TESTS_SUPPORT_TIDY_DIAGRAM_H

#include "support/tidy_scene.h"

/* Beyond assert_tidy: boxes lie within their parents and apart from their siblings, and each arrow
 * is square, and starts and ends on the outlines of its two boxes. */
void assert_tidy_diagram(const mc_scene *scene);

/* NULL if no item has the name. */
const mc_item *find_item(const mc_scene *scene, const char *name);

#endif
