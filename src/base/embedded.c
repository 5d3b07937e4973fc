#include "base/embedded.h"

const mc_embedded_file *mc_embedded_find(const char *path) {
    for (const mc_embedded_file *file = mc_embedded_files; file->path; file++) {
        if (mc_equal(file->path, path)) {
            return file;
        }
    }
    return NULL;
}

mc_strings mc_embedded_names(mc_arena *arena, const char *folder) {
    mc_strings names = {0};
    for (const mc_embedded_file *file = mc_embedded_files; file->path; file++) {
        mc_str rest = mc_str_of(file->path);
        if (mc_str_drop_prefix(&rest, folder) && mc_str_drop_prefix(&rest, "/") &&
            !mc_str_has(rest, "/")) {
            MC_PUSH(arena, names, mc_str_copy(arena, mc_str_cut(&rest, '.')));
        }
    }
    return names;
}

bool mc_is_embedded(const mc_value *value) {
    const mc_embedded_file *file = mc_embedded_files;
    while (file->path && file->path != value->file) {
        file++;
    }
    return file->path;
}

static const char *string_at(uint32_t offset) {
    return offset ? mc_embedded_strings + offset : NULL;
}

static mc_value *unpack(const mc_embedded_file *file, mc_value *values, size_t *next) {
    const mc_embedded_node *node = &mc_embedded_nodes[file->first_node + *next];
    mc_value *value = &values[(*next)++];
    *value = (mc_value){.kind = (mc_value_kind)node->kind,
                        .line = node->line,
                        .file = file->path,
                        .key = string_at(node->key),
                        .text = string_at(node->text),
                        .number = node->number};
    for (uint32_t i = 0; i < node->count; i++) {
        mc_value *child = unpack(file, values, next);
        mc_put(value, child->key, child);
    }
    return value;
}

mc_value *mc_embedded_value(mc_arena *arena, const char *path, mc_error *error) {
    const mc_embedded_file *file = mc_embedded_find(path);
    if (!file || !file->node_count) {
        mc_error_set(error, "%s is not part of this build; rebuild memchart", path);
        return NULL;
    }
    size_t next = 0;
    return unpack(file, MC_ARRAY(arena, mc_value, file->node_count), &next);
}
