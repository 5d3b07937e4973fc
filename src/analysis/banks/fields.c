#include "analysis/banks/fields.h"

#include "analysis/banks/integer.h"
#include "base/suggest.h"
#include "base/text.h"

#define SPACES " \t\r\n"

enum { MOST_FIELDS = 32 };

/* The length of "key=" if the text opens with one, else 0. */
static size_t key_length(const char *text) {
    size_t length = 0;
    while (mc_is_letter(text[length]) || text[length] == '_') {
        length++;
    }
    size_t sign = length + (length ? strspn(text + length, SPACES) : 0);
    return length && text[sign] == '=' && text[sign + 1] != '=' ? sign + 1 : 0;
}

static const char *take_until_key(mc_arena *arena, const char **text) {
    const char *start = *text;
    const char *end = start;
    while (*end && !key_length(end)) {
        end += strcspn(end, SPACES);
        end += strspn(end, SPACES);
    }
    *text = end;
    return mc_str_copy(arena, mc_str_trim((mc_str){start, (size_t)(end - start)}));
}

bool mc_fields_parse(mc_arena *arena, const char *text, mc_fields *fields, mc_error *error) {
    *fields = (mc_fields){arena, take_until_key(arena, &text), mc_value_new(arena, MC_MAP)};
    while (*text && fields->values->count < MOST_FIELDS) {
        size_t length = key_length(text);
        const char *key = mc_str_copy(arena, mc_str_trim((mc_str){text, length - 1}));
        text += length;
        const char *value = take_until_key(arena, &text);
        if (mc_get(fields->values, key)) {
            return mc_fail(error, "%.60s is given twice; give it once", key);
        }
        if (!*value) {
            return mc_fail(error, "%.60s lacks its value; write it after the =", key);
        }
        mc_put_text(arena, fields->values, key, value);
    }
    return !*text || mc_fail(error, "there are more than %d fields; remove some", MOST_FIELDS);
}

bool mc_fields_allow(const mc_fields *fields, const char *known, mc_error *error) {
    mc_strings keys = {0};
    for (mc_str rest = mc_str_of(known); rest.size;) {
        MC_PUSH(fields->arena, keys, mc_str_copy(fields->arena, mc_str_cut(&rest, ' ')));
    }
    MC_EACH_CHILD (field, fields->values) {
        if (mc_strings_contain(keys, field->key)) {
            continue;
        }
        mc_suggestion suggestion = {.typed = field->key};
        MC_EACH (const char *, key, keys) {
            mc_suggestion_offer(&suggestion, *key);
        }
        const char *all =
            mc_format(fields->arena, "its fields are %s", mc_join(fields->arena, keys, keys.count));
        return mc_fail(error, "%.60s has no field '%.60s' here; %s", fields->kind, field->key,
                       mc_suggestion_text(fields->arena, &suggestion, all));
    }
    return true;
}

bool mc_fields_require(const mc_fields *fields, const char *needed, mc_error *error) {
    for (mc_str rest = mc_str_of(needed); rest.size;) {
        const char *key = mc_str_copy(fields->arena, mc_str_cut(&rest, ' '));
        if (!mc_field_text(fields, key)) {
            return mc_fail(error, "%.60s lacks %s; add %s=…", fields->kind, key, key);
        }
    }
    return true;
}

const char *mc_field_text(const mc_fields *fields, const char *key) {
    return mc_get_text(fields->values, key, NULL);
}

bool mc_field_integer(const mc_fields *fields, const char *key, int64_t least, int64_t most,
                      int64_t *value, mc_error *error) {
    const char *text = mc_field_text(fields, key);
    if (text && !mc_integer_constant(fields->arena, text, value, error)) {
        return mc_fail_within(error, "%s", key);
    }
    if (text && (*value < least || *value > most)) {
        return mc_fail(error, "%s cannot be %lld; give a number from %lld to %lld", key,
                       (long long)*value, (long long)least, (long long)most);
    }
    return true;
}

bool mc_parse_index(mc_str text, int64_t *value) {
    return mc_parse_integer(mc_str_trim(text), value) && *value >= 0 && *value <= INT32_MAX;
}

bool mc_parse_pair(mc_str text, char separator, int64_t *first, int64_t *second) {
    mc_str before = mc_str_cut(&text, separator);
    return mc_parse_index(before, first) && mc_parse_index(text, second);
}
