#include "write/drawio/packing.h"

#include "base/gzip.h"
#include "base/limits.h"

#define ZLIB_CONST
#include <zlib.h>

static const char hex_digits[] = "0123456789ABCDEF";

static int hex_value(char c) {
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : mc_digit_value(hex_digits, c);
}

mc_str mc_percent_encode(mc_arena *arena, mc_str text) {
    mc_text out = mc_text_new(arena);
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (mc_is_letter(c) || mc_is_digit(c) || mc_is_one_of(c, "-_.!~*'()")) {
            mc_text_add_char(&out, c);
        } else {
            char escape[] = {'%', hex_digits[(unsigned char)c >> 4], hex_digits[c & 15]};
            mc_text_add_str(&out, (mc_str){escape, sizeof escape});
        }
    }
    return mc_text_str(&out);
}

mc_str mc_percent_decode(mc_arena *arena, mc_str text) {
    mc_text out = mc_text_new(arena);
    for (size_t i = 0; i < text.size; i++) {
        const char *at = text.data + i;
        if (*at == '%' && i + 2 < text.size && hex_value(at[1]) >= 0 && hex_value(at[2]) >= 0) {
            mc_text_add_char(&out, (char)(hex_value(at[1]) * 16 + hex_value(at[2])));
            i += 2;
        } else {
            mc_text_add_char(&out, *at);
        }
    }
    return mc_text_str(&out);
}

static voidpf allocate(voidpf arena, uInt count, uInt size) {
    return mc_alloc(arena, count, size);
}

static void leave_to_arena(voidpf arena, voidpf memory) {
    (void)arena;
    (void)memory;
}

static z_stream stream_over(mc_arena *scratch, mc_str input) {
    return (z_stream){.next_in = (const Bytef *)input.data,
                      .avail_in = (uInt)input.size,
                      .zalloc = allocate,
                      .zfree = leave_to_arena,
                      .opaque = scratch};
}

mc_str mc_drawio_pack(mc_arena *arena, mc_str xml) {
    mc_arena *scratch = mc_arena_child(arena);
    mc_str packed = mc_base64_encode(
        arena, mc_deflate(scratch, mc_percent_encode(scratch, xml), MC_GZIP_SMALL));
    mc_arena_free(scratch);
    return packed;
}

static bool inflate_all(mc_text *out, mc_str packed, size_t budget, mc_error *error) {
    mc_str deflated = {0};
    bool decoded = mc_base64_decode(out->arena, packed, &deflated);
    z_stream stream = stream_over(out->arena, deflated);
    int status = decoded ? inflateInit2(&stream, -MAX_WBITS) : Z_DATA_ERROR;
    while (status == Z_OK) {
        char chunk[1 << 14];
        stream.next_out = (Bytef *)chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        mc_text_add_str(out, (mc_str){chunk, sizeof chunk - stream.avail_out});
        if (out->size > budget) {
            return mc_fail(
                error, "the compressed pages inflate to more than %d MiB; use a smaller drawing",
                MC_MAX_DRAWING_BYTES / MC_MEBIBYTE);
        }
    }
    return status == Z_STREAM_END ||
           mc_fail(error, "a compressed page is damaged; save the drawing again from draw.io");
}

bool mc_drawio_unpack(mc_arena *arena, mc_str packed, size_t *budget, mc_str *xml,
                      mc_error *error) {
    mc_arena *scratch = mc_arena_child(arena);
    mc_text inflated = mc_text_new(scratch);
    bool ok = inflate_all(&inflated, packed, *budget, error);
    if (ok) {
        *budget -= inflated.size;
        *xml = mc_percent_decode(arena, mc_text_str(&inflated));
    }
    mc_arena_free(scratch);
    return ok;
}
