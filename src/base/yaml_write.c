#include "base/yaml.h"

#include <yaml.h>

typedef struct {
    mc_text *out;
    yaml_emitter_t emitter;
} writer;

// NOLINTNEXTLINE(readability-non-const-parameter): libyaml sets the signature
static int append(void *context, unsigned char *bytes, size_t size) {
    mc_text_add_str(context, (mc_str){(char *)bytes, size});
    return 1;
}

static void release(void *emitter) {
    yaml_emitter_delete(emitter);
}

/* Texts are valid UTF-8 by now, so only memory can fail. */
static void emit(writer *self, int initialised, yaml_event_t *event) {
    if (!initialised || !yaml_emitter_emit(&self->emitter, event)) {
        mc_out_of_memory(self->out->arena);
    }
}

static void emit_scalar(writer *self, const char *text, yaml_scalar_style_t style) {
    yaml_event_t event;
    emit(self,
         yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text,
                                      (int)strlen(text), 1, 1, style),
         &event);
}

/* Whether a reader of YAML 1.1 or 1.2 could take the bare text for something other than text. */
static bool needs_quotes(const char *text) {
    static const char *const words[] = {"true", "false", "null", "yes", "no",
                                        "on",   "off",   "y",    "n"};
    for (size_t i = 0; i < MC_COUNT(words); i++) {
        if (mc_str_is_any_case(mc_str_of(text), words[i])) {
            return true;
        }
    }
    return !mc_is_letter(text[0]) && text[0] != '_';
}

static void emit_text(writer *self, const char *text) {
    emit_scalar(self, text,
                needs_quotes(text) ? YAML_SINGLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
}

/* YAML 1.1 readers take "1e-05" for text, and "1.0e-05" for a number. */
static void emit_number(writer *self, double number) {
    mc_digits digits = mc_exact_digits(number);
    char *exponent = strchr(digits.text, 'e');
    if (exponent && !strchr(digits.text, '.')) {
        memmove(exponent + 2, exponent, strlen(exponent) + 1);
        exponent[0] = '.';
        exponent[1] = '0';
    }
    emit_scalar(self, digits.text, YAML_PLAIN_SCALAR_STYLE);
}

static bool holds_only_numbers(const mc_value *sequence) {
    MC_EACH_CHILD (item, sequence) {
        if (item->kind != MC_NUMBER && item->kind != MC_NULL) {
            return false;
        }
    }
    return true;
}

static void emit_value(writer *self, const mc_value *value) {
    yaml_event_t event;
    switch (value->kind) {
    case MC_NULL:
        emit_scalar(self, "null", YAML_PLAIN_SCALAR_STYLE);
        break;
    case MC_BOOL:
        emit_scalar(self, value->number != 0 ? "true" : "false", YAML_PLAIN_SCALAR_STYLE);
        break;
    case MC_NUMBER:
        emit_number(self, value->number);
        break;
    case MC_STRING:
        emit_text(self, value->text);
        break;
    case MC_SEQUENCE:
        emit(self,
             yaml_sequence_start_event_initialize(
                 &event, NULL, NULL, 1,
                 holds_only_numbers(value) ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE),
             &event);
        MC_EACH_CHILD (item, value) {
            emit_value(self, item);
        }
        emit(self, yaml_sequence_end_event_initialize(&event), &event);
        break;
    case MC_MAP:
        emit(self,
             yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE),
             &event);
        MC_EACH_CHILD (entry, value) {
            emit_text(self, entry->key);
            emit_value(self, entry);
        }
        emit(self, yaml_mapping_end_event_initialize(&event), &event);
        break;
    }
}

void mc_yaml_write(mc_text *out, const mc_value *root) {
    mc_arena *scratch = mc_arena_child(out->arena);
    writer *self = MC_NEW(scratch, writer);
    self->out = out;
    if (!yaml_emitter_initialize(&self->emitter)) {
        mc_out_of_memory(scratch);
    }
    mc_arena_defer(scratch, release, &self->emitter);
    yaml_emitter_set_output(&self->emitter, append, out);
    yaml_emitter_set_unicode(&self->emitter, 1);
    yaml_emitter_set_width(&self->emitter, -1);
    yaml_event_t event;
    emit(self, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(self, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1), &event);
    emit_value(self, root);
    emit(self, yaml_document_end_event_initialize(&event, 1), &event);
    emit(self, yaml_stream_end_event_initialize(&event), &event);
    mc_arena_free(scratch);
}
