#include "base/json.h"

#include "base/limits.h"

#include <jansson.h>

static json_malloc_t hosts_malloc;
static json_free_t hosts_free;
static _Thread_local bool is_parsing;

/* Where an allocation fails, jansson drops a character and reads on. So it must not get to see
 * that; what it has built so far is lost. Its other users in the program notice nothing. */
static void *allocate(size_t size) {
    void *memory = hosts_malloc(size);
    if (!memory && is_parsing) {
        is_parsing = false;
        mc_out_of_memory(NULL);
    }
    return memory;
}

__attribute__((constructor)) static void watch_allocations(void) {
    json_get_alloc_funcs(&hosts_malloc, &hosts_free);
    json_set_alloc_funcs(allocate, hosts_free);
}

__attribute__((destructor)) static void stop_watching(void) {
    json_malloc_t current;
    json_get_alloc_funcs(&current, NULL);
    if (current == allocate) {
        json_set_alloc_funcs(hosts_malloc, hosts_free);
    }
}

static void release(void *json) {
    json_decref(json);
}

/* NULL if it is nested too deeply. */
static mc_value *from_jansson(mc_arena *arena, json_t *json, const char *file, int depth) {
    if (depth > MC_MAX_DOCUMENT_DEPTH) {
        return NULL;
    }
    mc_value *value = mc_value_new(arena, MC_NULL);
    value->file = file;
    if (json_is_string(json)) {
        value->kind = MC_STRING;
        value->text = mc_str_copy(arena, mc_str_of(json_string_value(json)));
    } else if (json_is_number(json) || json_is_boolean(json)) {
        value->kind = json_is_number(json) ? MC_NUMBER : MC_BOOL;
        value->number = json_is_true(json) ? 1 : json_number_value(json);
    } else if (!json_is_null(json)) {
        value->kind = json_is_array(json) ? MC_SEQUENCE : MC_MAP;
    }
    void *entry = json_object_iter(json);
    for (size_t i = 0; entry || i < json_array_size(json); i++) {
        json_t *item = entry ? json_object_iter_value(entry) : json_array_get(json, i);
        mc_value *child = from_jansson(arena, item, file, depth + 1);
        if (!child) {
            return NULL;
        }
        mc_put(value, entry ? mc_str_copy(arena, mc_str_of(json_object_iter_key(entry))) : NULL,
               child);
        entry = json_object_iter_next(json, entry);
    }
    return value;
}

/* jansson builds its whole tree before any of it can be counted. */
static bool has_too_many_values(mc_str text) {
    size_t values = 0;
    bool quoted = false;
    for (size_t i = 0; text.size > MC_MAX_DOCUMENT_VALUES && i < text.size; i++) {
        char c = text.data[i];
        quoted ^= c == '"';
        values += !quoted && (c == ',' || c == '[' || c == '{');
        i += c == '\\';
    }
    return values > MC_MAX_DOCUMENT_VALUES;
}

mc_value *mc_json_parse(mc_arena *arena, mc_str text, const char *file, mc_error *error) {
    if (has_too_many_values(text)) {
        mc_error_set(error, "%s: more than %d values; split it", file, MC_MAX_DOCUMENT_VALUES);
        return NULL;
    }
    mc_arena *scratch = mc_arena_child(arena);
    json_error_t problem;
    is_parsing = true;
    json_t *json = json_loadb(text.data, text.size,
                              JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &problem);
    is_parsing = false;
    mc_value *root = NULL;
    if (json) {
        mc_arena_defer(scratch, release, json);
        root = from_jansson(arena, json, file, 0);
        if (!root) {
            mc_error_set(error, "%s: nested more than 64 levels deep; flatten it", file);
        }
    } else {
        mc_error_set(error, "%s:%d: not valid JSON (%s); mend it, or write the file again", file,
                     problem.line, problem.text);
    }
    mc_arena_free(scratch);
    return root;
}

typedef struct {
    mc_text *out;
    bool is_compact;
    int digits; /* where compact */
} writer;

static void add_quoted(const writer *self, const char *text) {
    static const char escaped[] = "\"\\\n\t\r\b\f";
    static const char letters[] = "\"\\ntrbf";
    mc_text_add_char(self->out, '"');
    while (*text) {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\' &&
               !(text[plain] == '<' && self->is_compact)) {
            plain++;
        }
        mc_text_add_str(self->out, (mc_str){text, plain});
        text += plain;
        if (!*text) {
            break;
        }
        int escape = mc_digit_value(escaped, *text);
        if (escape >= 0) {
            mc_text_add_str(self->out, (mc_str){(char[]){'\\', letters[escape]}, 2});
        } else {
            mc_text_printf(self->out, "\\u%04x", (unsigned)*text);
        }
        text++;
    }
    mc_text_add_char(self->out, '"');
}

static inline void start_line(const writer *self, size_t depth) {
    if (!self->is_compact) {
        mc_text_add_char(self->out, '\n');
        mc_text_repeat(self->out, ' ', 2 * depth);
    }
}

static void add_value(const writer *self, const mc_value *value, size_t depth) {
    mc_text *out = self->out;
    if (value->kind == MC_NUMBER && mc_known(value->number)) {
        if (self->is_compact) {
            mc_text_add_rounded(out, value->number, self->digits);
        } else {
            mc_text_add_exact(out, value->number);
        }
    } else if (value->kind == MC_STRING) {
        add_quoted(self, value->text);
    } else if (value->kind == MC_MAP || value->kind == MC_SEQUENCE) {
        mc_text_add_char(out, value->kind == MC_MAP ? '{' : '[');
        MC_EACH_CHILD (child, value) {
            start_line(self, depth + 1);
            if (value->kind == MC_MAP) {
                add_quoted(self, child->key);
                mc_text_add(out, self->is_compact ? ":" : ": ");
            }
            add_value(self, child, depth + 1);
            if (child->next) {
                mc_text_add_char(out, ',');
            } else {
                start_line(self, depth);
            }
        }
        mc_text_add_char(out, value->kind == MC_MAP ? '}' : ']');
    } else {
        mc_text_add(out, value->kind != MC_BOOL ? "null" : value->number != 0 ? "true" : "false");
    }
}

void mc_json_write(mc_text *out, const mc_value *root) {
    add_value(&(writer){.out = out}, root, 0);
    mc_text_add_char(out, '\n');
}

void mc_json_write_compact(mc_text *out, const mc_value *root, int digits) {
    add_value(&(writer){out, true, digits}, root, 0);
}
