#include "base/embedded.h"

#include "base/document.h"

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

mc_value *mc_embedded_value(mc_arena *arena, const char *path, mc_error *error) {
    const mc_embedded_file *file = mc_embedded_find(path);
    if (!file) {
        mc_error_set(error, "%s is not part of this build; rebuild memchart", path);
        return NULL;
    }
    return mc_document_parse(arena, file->content, file->path, error);
}
