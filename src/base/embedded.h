/* The files of metrics/, charts/ and schemas/, compiled into the library. */
#ifndef MC_BASE_EMBEDDED_H
#define MC_BASE_EMBEDDED_H

#include "base/value.h"

typedef struct {
    const char *path; /* from the project's root: "charts/themes.yaml" */
    mc_str content;
} mc_embedded_file;

/* Sorted by path, and ended by an entry without one. */
extern const mc_embedded_file mc_embedded_files[];

/* NULL if there is no such file. */
const mc_embedded_file *mc_embedded_find(const char *path);

/* The names, less their extension, of the files directly in a folder such as "charts/memory". */
mc_strings mc_embedded_names(mc_arena *arena, const char *folder);

/* A YAML or JSON file, parsed. */
mc_value *mc_embedded_value(mc_arena *arena, const char *path, mc_error *error);

#endif
