#ifndef MC_BASE_YAML_H
#define MC_BASE_YAML_H

#include "base/text.h"
#include "base/value.h"

mc_value *mc_yaml_parse(mc_arena *arena, mc_str text, const char *file, mc_error *error);

/* One entry a line, so that version control shows what changed; a list of numbers is one line. */
void mc_yaml_write(mc_text *out, const mc_value *root);

#endif
