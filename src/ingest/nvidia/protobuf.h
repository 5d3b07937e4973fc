/* Walks the fields of a protobuf message. */
#ifndef MC_INGEST_NVIDIA_PROTOBUF_H
#define MC_INGEST_NVIDIA_PROTOBUF_H

#include "base/str.h"

typedef enum {
    MC_WIRE_VARINT = 0,
    MC_WIRE_64_BITS = 1,
    MC_WIRE_BYTES = 2,
    MC_WIRE_32_BITS = 5
} mc_wire_type;

typedef struct {
    uint64_t number;
    mc_wire_type type;
    uint64_t bits; /* 0 for bytes */
    mc_str bytes;  /* empty for a number */
} mc_field;

static inline uint64_t mc_little_endian(const char *bytes, size_t size) {
    uint64_t value = 0;
    while (size--) {
        value = value << 8 | (uint8_t)bytes[size];
    }
    return value;
}

static inline __attribute__((always_inline)) bool mc_take_varint(mc_str *rest, uint64_t *value) {
    enum { LONGEST = 10, MORE = 0x80 };
    *value = 0;
    for (size_t i = 0; i < rest->size && i < LONGEST; i++) {
        uint8_t byte = (uint8_t)rest->data[i];
        *value |= (uint64_t)(byte & (MORE - 1)) << (7 * i);
        if (byte < MORE) {
            *rest = mc_str_from(*rest, i + 1);
            return true;
        }
    }
    return false;
}

/* False at the end, and at damage, which leaves something in `message`. */
static inline __attribute__((always_inline)) bool mc_take_field(mc_str *message, mc_field *field) {
    mc_str rest = *message;
    uint64_t tag;
    uint64_t size = 0;
    if (!mc_take_varint(&rest, &tag) || tag >> 3 == 0) {
        return false;
    }
    *field = (mc_field){.number = tag >> 3, .type = (mc_wire_type)(tag & 7), .bytes = {"", 0}};
    bool is_fixed = field->type == MC_WIRE_64_BITS || field->type == MC_WIRE_32_BITS;
    if (is_fixed) {
        size = field->type == MC_WIRE_64_BITS ? sizeof(uint64_t) : sizeof(uint32_t);
    } else if ((field->type != MC_WIRE_VARINT && field->type != MC_WIRE_BYTES) ||
               !mc_take_varint(&rest, field->type == MC_WIRE_BYTES ? &size : &field->bits)) {
        return false;
    }
    if (size > rest.size) {
        return false;
    }
    if (is_fixed) {
        field->bits = mc_little_endian(rest.data, (size_t)size);
    } else {
        field->bytes = (mc_str){rest.data, (size_t)size};
    }
    *message = mc_str_from(rest, (size_t)size);
    return true;
}

/* The first field with this number; `number` is 0 if there is none. */
static inline mc_field mc_find_field(mc_str message, uint64_t number) {
    for (mc_field field; mc_take_field(&message, &field);) {
        if (field.number == number) {
            return field;
        }
    }
    return (mc_field){.bytes = {"", 0}};
}

#endif
