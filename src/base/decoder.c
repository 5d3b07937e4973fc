#include "base/decoder.h"

#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <zlib.h>
#ifdef MC_HAVE_ZSTD
#include <zstd.h>
#endif

enum { INPUT_SIZE = 1 << 17 };

typedef struct {
    mc_decoder decoder;
    mc_decoder *source;
    char *buffer;
    mc_str input;
    bool mid_frame;
    z_stream gzip;
    void *zstd;
    bool big_endian;
    mc_text utf8;
    size_t utf8_given;
} stage;

/* Keeps what is unread and adds to it; false if nothing more comes. */
static bool refill(stage *self) {
    size_t kept = self->input.size;
    memmove(self->buffer, self->input.data, kept);
    size_t added = self->source->read(self->source, self->buffer + kept, INPUT_SIZE - kept);
    self->input = (mc_str){self->buffer, kept + added};
    return added > 0;
}

static size_t give_up(stage *self, const char *message) {
    self->decoder.status->failed = true;
    mc_error_set(&self->decoder.status->error, "%s", message);
    return 0;
}

typedef bool unpack_step(stage *self, char *into, size_t size, size_t *given);

static size_t unpack(stage *self, unpack_step *step, char *into, size_t size) {
    for (;;) {
        bool has_input = self->input.size || refill(self);
        size_t given = 0;
        errno = 0;
        if ((has_input || self->mid_frame) && !step(self, into, size, &given)) {
            if (errno == ENOMEM) {
                mc_out_of_memory(NULL);
            }
            return give_up(self, "the compressed data is damaged; copy the file again");
        }
        if (given) {
            return given;
        }
        if (!has_input) {
            self->decoder.status->cut_off |= self->mid_frame;
            return 0;
        }
    }
}

static bool gzip_step(stage *self, char *into, size_t size, size_t *given) {
    z_stream *gzip = &self->gzip;
    if (!self->mid_frame) {
        inflateReset(gzip);
    }
    gzip->next_in = (Bytef *)self->input.data;
    gzip->avail_in = (uInt)self->input.size;
    gzip->next_out = (Bytef *)into;
    gzip->avail_out = (uInt)MC_MIN(size, UINT_MAX);
    int status = inflate(gzip, Z_NO_FLUSH);
    self->input = (mc_str){(const char *)gzip->next_in, gzip->avail_in};
    self->mid_frame = status != Z_STREAM_END;
    *given = (size_t)((char *)gzip->next_out - into);
    return status == Z_OK || status == Z_STREAM_END || status == Z_BUF_ERROR;
}

static size_t read_gzip(mc_decoder *decoder, char *into, size_t size) {
    return unpack((stage *)decoder, gzip_step, into, size);
}

static void release_gzip(void *gzip) {
    inflateEnd(gzip);
}

static void start_gzip(mc_arena *arena, stage *self) {
    enum { GZIP_WRAPPER = 16 };
    if (inflateInit2(&self->gzip, MAX_WBITS + GZIP_WRAPPER) != Z_OK) {
        mc_out_of_memory(arena);
    }
    mc_arena_defer(arena, release_gzip, &self->gzip);
    self->decoder.read = read_gzip;
}

#ifdef MC_HAVE_ZSTD
static bool zstd_step(stage *self, char *into, size_t size, size_t *given) {
    ZSTD_inBuffer in = {self->input.data, self->input.size, 0};
    ZSTD_outBuffer out = {.size = size};
    out.dst = into;
    size_t status = ZSTD_decompressStream(self->zstd, &out, &in);
    self->input = mc_str_from(self->input, in.pos);
    self->mid_frame = status != 0;
    *given = out.pos;
    return !ZSTD_isError(status);
}

static size_t read_zstd(mc_decoder *decoder, char *into, size_t size) {
    return unpack((stage *)decoder, zstd_step, into, size);
}

static void release_zstd(void *zstd) {
    ZSTD_freeDStream(zstd);
}

static void start_zstd(mc_arena *arena, stage *self) {
    self->zstd = ZSTD_createDStream();
    if (!self->zstd) {
        mc_out_of_memory(arena);
    }
    mc_arena_defer(arena, release_zstd, self->zstd);
    self->decoder.read = read_zstd;
}
#else
static void start_zstd(mc_arena *arena, stage *self) {
    (void)arena;
    give_up(self, "it is zstd-compressed and this build lacks zstd; unpack it with `zstd -dc`, or "
                  "install libzstd-dev and rebuild");
}
#endif

static uint32_t utf16_unit(const stage *self, size_t at) {
    const unsigned char *bytes = (const unsigned char *)self->input.data + at;
    return (uint32_t)bytes[!self->big_endian] << 8 | bytes[self->big_endian];
}

static void transcode_utf16(stage *self) {
    while (self->input.size >= 2) {
        uint32_t c = utf16_unit(self, 0);
        bool opens_pair = c >> 10 == 0xd800 >> 10;
        if (opens_pair && self->input.size < 4) {
            return;
        }
        bool is_pair = opens_pair && utf16_unit(self, 2) >> 10 == 0xdc00 >> 10;
        if (is_pair) {
            c = 0x10000 + ((c & 0x3ff) << 10 | (utf16_unit(self, 2) & 0x3ff));
        }
        mc_text_add_codepoint(&self->utf8, c);
        self->input = mc_str_from(self->input, is_pair ? 4 : 2);
    }
}

static size_t read_utf16(mc_decoder *decoder, char *into, size_t size) {
    stage *self = (stage *)decoder;
    while (self->utf8_given == self->utf8.size) {
        mc_text_truncate(&self->utf8, 0);
        self->utf8_given = 0;
        transcode_utf16(self);
        if (!self->utf8.size && !refill(self)) {
            return 0;
        }
    }
    size = MC_MIN(size, self->utf8.size - self->utf8_given);
    memcpy(into, self->utf8.data + self->utf8_given, size);
    self->utf8_given += size;
    return size;
}

static void start_utf16(mc_arena *arena, stage *self) {
    self->big_endian = self->input.data[0] == '\xfe' || self->input.data[0] == '\0';
    self->utf8 = mc_text_new(arena);
    mc_text_repeat(&self->utf8, ' ', 2 * (size_t)INPUT_SIZE); /* so that reading never allocates */
    self->utf8_given = self->utf8.size;
    self->decoder.read = read_utf16;
}

/* With a byte-order mark, or opening with four ASCII characters. */
static bool is_utf16(mc_str start) {
    if (mc_str_starts(start, "\xff\xfe") || mc_str_starts(start, "\xfe\xff")) {
        return true;
    }
    bool alternates = start.size >= 8;
    for (size_t i = 1; alternates && i < 8; i++) {
        alternates = !start.data[i] != !start.data[i - 1];
    }
    return alternates;
}

mc_decoder *mc_decoder_for(mc_arena *arena, mc_decoder *source, mc_str start) {
    void (*begin)(mc_arena *, stage *) = mc_str_starts(start, "\x1f\x8b")           ? start_gzip
                                         : mc_str_starts(start, "\x28\xb5\x2f\xfd") ? start_zstd
                                         : is_utf16(start)                          ? start_utf16
                                                                                    : NULL;
    if (!begin) {
        return NULL;
    }
    stage *self = MC_NEW(arena, stage);
    self->decoder.status = source->status;
    self->source = source;
    self->buffer = mc_alloc(arena, INPUT_SIZE, 1);
    self->input = (mc_str){memcpy(self->buffer, start.data, start.size), start.size};
    begin(arena, self);
    return &self->decoder;
}
