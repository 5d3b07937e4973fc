/* embed OUTPUT FILE...: writes the C file behind base/embedded.h. YAML and JSON are parsed here,
 * when building, because parsing them was a third of a short run. */
#include "base/json.h"
#include "base/names.h"
#include "base/yaml.h"

#include <stdio.h>

typedef struct {
    char **arguments;
    mc_text nodes, strings, files;
    mc_names string_index;
    mc_indices string_offsets;
    size_t node_count, strings_size;
} embedding;

static void add_literal(mc_text *out, mc_str bytes) {
    mc_text_add_char(out, '"');
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char c = (unsigned char)bytes.data[i];
        if (c < ' ' || c > '~' || strchr("\"\\?", c)) {
            mc_text_printf(out, "\\%03o%s", c, c == '\n' ? "\"\n\"" : "");
        } else {
            mc_text_add_char(out, (char)c);
        }
    }
    mc_text_add(out, "\"\n");
}

/* Offset 0 stands for no string. */
static size_t string_offset(mc_arena *arena, embedding *self, const char *text) {
    if (!text) {
        return 0;
    }
    size_t index = mc_names_add(arena, &self->string_index, mc_str_of(text));
    if (index == self->string_offsets.count) {
        MC_PUSH(arena, self->string_offsets, self->strings_size + 1);
        add_literal(&self->strings, (mc_str){text, strlen(text) + 1});
        self->strings_size += strlen(text) + 1;
    }
    return self->string_offsets.items[index];
}

static void add_tree(mc_arena *arena, embedding *self, const mc_value *value) {
    size_t key = string_offset(arena, self, value->key);
    size_t text = string_offset(arena, self, value->text);
    mc_text_printf(&self->nodes, "{%a, %zu, %zu, %zu, %d, %d},\n", value->number, key, text,
                   value->count, value->line, (int)value->kind);
    self->node_count++;
    MC_EACH_CHILD (child, value) {
        add_tree(arena, self, child);
    }
}

static bool read_whole(mc_text *content, const char *path, mc_error *error) {
    FILE *file = fopen(path, "rb");
    char block[4096];
    for (size_t size; file && (size = fread(block, 1, sizeof block, file));) {
        mc_text_add_str(content, (mc_str){block, size});
    }
    return (file && fclose(file) == 0) || mc_fail(error, "%s: cannot read it", path);
}

static bool add_file(mc_arena *arena, embedding *self, const char *path, mc_error *error) {
    mc_text content = mc_text_new(arena);
    if (!read_whole(&content, path, error)) {
        return false;
    }
    size_t first_node = self->node_count;
    bool is_json = mc_str_ends(mc_str_of(path), ".json");
    if (is_json || mc_str_ends(mc_str_of(path), ".yaml")) {
        const mc_value *root =
            (is_json ? mc_json_parse : mc_yaml_parse)(arena, mc_text_str(&content), path, error);
        if (!root) {
            return false;
        }
        add_tree(arena, self, root);
    }
    mc_text_printf(&self->files, "{\"%s\", {\n", path);
    add_literal(&self->files, mc_text_str(&content));
    mc_text_printf(&self->files, ", %zu}, %zu, %zu},\n", content.size, first_node,
                   self->node_count - first_node);
    return true;
}

static bool embed(mc_arena *arena, void *arguments, mc_error *error) {
    embedding self = {.arguments = arguments,
                      .nodes = mc_text_new(arena),
                      .strings = mc_text_new(arena),
                      .files = mc_text_new(arena)};
    for (char **path = self.arguments + 1; *path; path++) {
        if (!add_file(arena, &self, *path, error)) {
            return false;
        }
    }
    FILE *out = fopen(self.arguments[0], "w");
    int written = !out ? -1
                       : fprintf(out,
                                 "#include \"base/embedded.h\"\n"
                                 "const char mc_embedded_strings[] = \"\\0\"\n%s;\n"
                                 "const mc_embedded_node mc_embedded_nodes[] = {\n%s};\n"
                                 "const mc_embedded_file mc_embedded_files[] = {\n%s{0}};\n",
                                 self.strings.data, self.nodes.data, self.files.data);
    return (out && fclose(out) == 0 && written > 0) ||
           mc_fail(error, "%s: cannot write it", self.arguments[0]);
}

int main(int argc, char **argv) {
    mc_error error = {"usage: embed OUTPUT FILE..."};
    mc_arena *arena = argc > 2 ? mc_arena_new() : NULL;
    bool done = arena && mc_arena_run(arena, embed, argv + 1, &error);
    mc_arena_free(arena);
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
    }
    return !done;
}
