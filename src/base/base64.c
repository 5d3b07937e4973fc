#include "base/base64.h"

static const char base64_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static void encode_three(const unsigned char *three, char *four) {
    uint32_t bits = (uint32_t)three[0] << 16 | (uint32_t)three[1] << 8 | three[2];
    for (int i = 0; i < 4; i++) {
        four[i] = base64_digits[bits >> (18 - 6 * i) & 63];
    }
}

void mc_base64_add(mc_text *text, mc_str bytes) {
    size_t size = (bytes.size + 2) / 3 * 4;
    char *out = mc_text_extend(text, size);
    size_t whole = bytes.size / 3;
    size_t left = bytes.size % 3;
    for (size_t i = 0; i < whole; i++) {
        encode_three((const unsigned char *)bytes.data + 3 * i, out + 4 * i);
    }
    if (left) {
        unsigned char last[3] = {0};
        encode_three(memcpy(last, bytes.data + 3 * whole, left), out + 4 * whole);
        memset(out + size - (3 - left), '=', 3 - left);
    }
}

mc_str mc_base64_encode(mc_arena *arena, mc_str bytes) {
    mc_text text = mc_text_new(arena);
    mc_base64_add(&text, bytes);
    return mc_text_str(&text);
}

bool mc_base64_decode(mc_arena *arena, mc_str text, mc_str *bytes) {
    mc_text out = mc_text_new(arena);
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; i < text.size; i++) {
        int value = mc_digit_value(base64_digits, text.data[i]);
        if (value < 0 && !mc_is_one_of(text.data[i], "= \t\r\n")) {
            return false;
        }
        if (value >= 0) {
            bits = bits << 6 | (uint32_t)value;
            held += 6;
        }
        if (held >= 8) {
            held -= 8;
            mc_text_add_char(&out, (char)(bits >> held & 0xff));
        }
    }
    *bytes = mc_text_str(&out);
    return true;
}
