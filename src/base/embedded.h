/* The files of metrics/, charts/ and schemas/, compiled into the library. */
#ifndef MC_BASE_EMBEDDED_H
#define MC_BASE_EMBEDDED_H

#include "base/value.h"

typedef struct {
    const char *path; /* from the project's root: "charts/themes.yaml" */
    mc_str content;
    size_t first_node, node_count; /* of a YAML or JSON file */
} mc_embedded_file;

/* A value, followed by its children. It holds offsets, as pointers would be relocated at start-up.
 */
typedef struct {
    double number;
    uint32_t key, text; /* into the strings; 0 for none */
    uint32_t count;
    uint16_t line, kind;
} mc_embedded_node;

extern const mc_embedded_node mc_embedded_nodes[];
extern const char mc_embedded_strings[];

/* Sorted by path, and ended by an entry without one. */
extern const mc_embedded_file mc_embedded_files[];

/* NULL if there is no such file. */
const mc_embedded_file *mc_embedded_find(const char *path);

/* The names, less their extension, of the files directly in a folder such as "charts/memory". */
mc_strings mc_embedded_names(mc_arena *arena, const char *folder);

/* Whether it comes from mc_embedded_value, and not from a file of the user's. */
bool mc_is_embedded(const mc_value *value);

/* A YAML or JSON file, parsed. */
mc_value *mc_embedded_value(mc_arena *arena, const char *path, mc_error *error);

#endif
