#include "base/value.h"

const mc_value *mc_get(const mc_value *map, const char *key) {
    MC_EACH_CHILD (child, key ? map : NULL) {
        if (child->key && child->key[0] == key[0] && (!key[0] || child->key[1] == key[1]) &&
            strcmp(child->key, key) == 0) {
            return child;
        }
    }
    return NULL;
}

const mc_value *mc_at(const mc_value *sequence, size_t index) {
    const mc_value *child = mc_first(sequence);
    for (; child && index; index--) {
        child = child->next;
    }
    return child;
}

const char *mc_as_text(const mc_value *value, const char *otherwise) {
    return value && value->text ? value->text : otherwise;
}

double mc_as_number(const mc_value *value, double otherwise) {
    return mc_is(value, MC_NUMBER) ? value->number : otherwise;
}

const char *mc_get_text(const mc_value *map, const char *key, const char *otherwise) {
    return mc_as_text(mc_get(map, key), otherwise);
}

double mc_get_number(const mc_value *map, const char *key, double otherwise) {
    return mc_as_number(mc_get(map, key), otherwise);
}

bool mc_get_flag(const mc_value *map, const char *key) {
    const mc_value *value = mc_get(map, key);
    return mc_is(value, MC_BOOL) && value->number != 0;
}

mc_strings mc_as_strings(mc_arena *arena, const mc_value *value) {
    mc_strings texts = {0};
    if (value && value->text) {
        MC_PUSH(arena, texts, value->text);
    }
    MC_EACH_CHILD (child, value) {
        MC_PUSH(arena, texts, mc_as_text(child, ""));
    }
    return texts;
}

mc_value *mc_value_new(mc_arena *arena, mc_value_kind kind) {
    mc_value *value = MC_NEW(arena, mc_value);
    value->kind = kind;
    return value;
}

mc_value *mc_put_map(mc_arena *arena, mc_value *parent, const char *key) {
    return mc_put(parent, key, mc_value_new(arena, MC_MAP));
}

mc_value *mc_put_sequence(mc_arena *arena, mc_value *parent, const char *key) {
    return mc_put(parent, key, mc_value_new(arena, MC_SEQUENCE));
}

void mc_put_flag(mc_arena *arena, mc_value *parent, const char *key, bool flag) {
    mc_put(parent, key, mc_value_new(arena, MC_BOOL))->number = flag;
}

void mc_put_text(mc_arena *arena, mc_value *parent, const char *key, const char *text) {
    if (text || !key) {
        mc_put(parent, key, mc_value_new(arena, text ? MC_STRING : MC_NULL))->text = text;
    }
}

void mc_put_number(mc_arena *arena, mc_value *parent, const char *key, double number) {
    bool known = mc_known(number);
    if (known || !key) {
        mc_put(parent, key, mc_value_new(arena, known ? MC_NUMBER : MC_NULL))->number = number;
    }
}

void mc_put_strings(mc_arena *arena, mc_value *parent, const char *key, mc_strings texts) {
    mc_value *sequence = mc_put_sequence(arena, parent, key);
    MC_EACH (const char *, text, texts) {
        mc_put_text(arena, sequence, NULL, *text);
    }
}

static const char *copy_text(mc_arena *arena, const char *text) {
    return text ? mc_str_copy(arena, mc_str_of(text)) : NULL;
}

static mc_value *copy_tree(mc_arena *arena, const mc_value *value, const char *file) {
    mc_value *copy = mc_value_new(arena, value->kind);
    copy->line = value->line;
    copy->file = file;
    copy->key = copy_text(arena, value->key);
    copy->text = copy_text(arena, value->text);
    copy->number = value->number;
    MC_EACH_CHILD (child, value) {
        mc_value *child_copy = copy_tree(arena, child, file);
        mc_put(copy, child_copy->key, child_copy);
    }
    return copy;
}

mc_value *mc_value_copy(mc_arena *arena, const mc_value *value) {
    return copy_tree(arena, value, copy_text(arena, value->file));
}

void mc_value_overlay(mc_arena *arena, mc_value *map, const mc_value *other) {
    MC_EACH_CHILD (entry, other) {
        mc_value *copy = mc_value_copy(arena, entry);
        mc_value *replaced = map->first;
        while (replaced && !mc_equal(replaced->key, entry->key)) {
            replaced = replaced->next;
        }
        if (replaced) {
            copy->next = replaced->next;
            *replaced = *copy;
        } else {
            mc_put(map, copy->key, copy);
        }
    }
}

void mc_value_locate(const mc_value *value, mc_error *error) {
    if (value && value->file && value->line) {
        mc_error_prefix(error, "%s:%d", value->file, value->line);
    } else if (value && value->file) {
        mc_error_prefix(error, "%s", value->file);
    }
}
