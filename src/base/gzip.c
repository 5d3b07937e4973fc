#include "base/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

struct mc_gzip {
    z_stream stream;
    mc_text out;
};

static void release(void *stream) {
    deflateEnd(stream);
}

static mc_gzip *start(mc_arena *arena, mc_gzip_aim aim, int window_bits, bool is_tiny) {
    bool is_fast = aim == MC_GZIP_FAST;
    mc_gzip *self = MC_NEW(arena, mc_gzip);
    self->out = mc_text_new(arena);
    int memory_level = is_tiny ? 4 : is_fast ? 7 : 8;
    if (deflateInit2(&self->stream, is_fast ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                     window_bits, memory_level, Z_DEFAULT_STRATEGY) != Z_OK) {
        mc_out_of_memory(arena);
    }
    mc_arena_defer(arena, release, &self->stream);
    /* Two tries for a match, not four: digits seldom repeat. */
    if (is_fast) {
        deflateTune(&self->stream, 4, 4, 16, 2);
    }
    return self;
}

mc_gzip *mc_gzip_new(mc_arena *arena, mc_gzip_aim aim) {
    enum { GZIP_WRAPPER = 16 };
    return start(arena, aim, MAX_WBITS + GZIP_WRAPPER, false);
}

static void drain(mc_gzip *self, int flush) {
    do {
        char chunk[1 << 14];
        self->stream.next_out = (Bytef *)chunk;
        self->stream.avail_out = sizeof chunk;
        deflate(&self->stream, flush);
        self->stream.next_out = NULL;
        mc_text_add_str(&self->out, (mc_str){chunk, sizeof chunk - self->stream.avail_out});
    } while (!self->stream.avail_out);
}

void mc_gzip_add(mc_gzip *gzip, mc_str bytes) {
    while (bytes.size) {
        size_t size = MC_MIN(bytes.size, (size_t)INT32_MAX);
        gzip->stream.next_in = (const Bytef *)bytes.data;
        gzip->stream.avail_in = (uInt)size;
        drain(gzip, Z_NO_FLUSH);
        bytes = mc_str_from(bytes, size);
    }
}

size_t mc_gzip_size(const mc_gzip *gzip) {
    return gzip->out.size;
}

mc_str mc_gzip_finish(mc_gzip *gzip) {
    drain(gzip, Z_FINISH);
    return mc_text_str(&gzip->out);
}

mc_str mc_deflate(mc_arena *arena, mc_str bytes, mc_gzip_aim aim) {
    /* For few bytes, clearing zlib's usual tables would take longest. */
    bool is_tiny = bytes.size < 3072;
    mc_gzip *self = start(arena, aim, is_tiny ? -11 : -MAX_WBITS, is_tiny);
    mc_gzip_add(self, bytes);
    return mc_gzip_finish(self);
}
