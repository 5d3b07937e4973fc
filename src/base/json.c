#include "base/json.h"

#include "base/limits.h"

#include <errno.h>
#include <jansson.h>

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
    errno = 0; /* jansson takes a failed allocation for bad syntax */
    json_t *json = json_loadb(text.data, text.size,
                              JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, &problem);
    mc_value *root = NULL;
    if (json) {
        mc_arena_defer(scratch, release, json);
        root = from_jansson(arena, json, file, 0);
        if (!root) {
            mc_error_set(error, "%s: nested more than 64 levels deep; flatten it", file);
        }
    } else if (errno == ENOMEM) {
        mc_out_of_memory(arena);
    } else {
        mc_error_set(error, "%s:%d: not valid JSON (%s); mend it, or write the file again", file,
                     problem.line, problem.text);
    }
    mc_arena_free(scratch);
    return root;
}

static json_t *number_to_jansson(double number) {
    bool whole = fabs(number) < 9e15 && number == trunc(number);
    return whole ? json_integer((json_int_t)number) : json_real(number);
}

/* NULL when memory runs out. */
static json_t *to_jansson(const mc_value *value) {
    switch (value->kind) {
    case MC_NULL:
        return json_null();
    case MC_BOOL:
        return json_boolean(value->number != 0);
    case MC_NUMBER:
        return number_to_jansson(value->number);
    case MC_STRING:
        return json_string(value->text);
    default:
        break;
    }
    json_t *json = value->kind == MC_MAP ? json_object() : json_array();
    MC_EACH_CHILD (child, value) {
        json_t *item = to_jansson(child);
        if (value->kind == MC_MAP ? json_object_set_new(json, child->key, item)
                                  : json_array_append_new(json, item)) {
            json_decref(json);
            return NULL;
        }
    }
    return json;
}

void mc_json_write(mc_text *out, const mc_value *root) {
    mc_arena *scratch = mc_arena_child(out->arena);
    json_t *json = to_jansson(root);
    char *text = json ? json_dumps(json, JSON_INDENT(2)) : NULL;
    json_decref(json);
    if (!text) {
        mc_out_of_memory(scratch);
    }
    mc_arena_defer(scratch, free, text);
    mc_text_add(out, text);
    mc_text_add_char(out, '\n');
    mc_arena_free(scratch);
}

static void add_quoted(mc_text *out, const char *text) {
    mc_text_add_char(out, '"');
    while (*text) {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\' &&
               text[plain] != '<') {
            plain++;
        }
        mc_text_add_str(out, (mc_str){text, plain});
        text += plain;
        if (*text == '\n') {
            mc_text_add(out, "\\n");
        } else if (*text) {
            mc_text_printf(out, "\\u%04x", (unsigned)*text);
        }
        text += *text != '\0';
    }
    mc_text_add_char(out, '"');
}

/* A report's snapshot has up to millions of numbers, too many to hand to jansson one by one. */
void mc_json_write_compact(mc_text *out, const mc_value *root, int digits) {
    if (root->kind == MC_NUMBER && mc_known(root->number)) {
        mc_text_add(out, mc_rounded_digits(root->number, digits).text);
    } else if (root->kind == MC_STRING) {
        add_quoted(out, root->text);
    } else if (root->kind == MC_MAP || root->kind == MC_SEQUENCE) {
        mc_text_add_char(out, root->kind == MC_MAP ? '{' : '[');
        MC_EACH_CHILD (child, root) {
            if (root->kind == MC_MAP) {
                add_quoted(out, child->key);
                mc_text_add_char(out, ':');
            }
            mc_json_write_compact(out, child, digits);
            mc_text_add_str(out, (mc_str){",", child->next != NULL});
        }
        mc_text_add_char(out, root->kind == MC_MAP ? '}' : ']');
    } else {
        mc_text_add(out, root->kind != MC_BOOL ? "null" : root->number != 0 ? "true" : "false");
    }
}
