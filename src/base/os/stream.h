/* Reads a file or pipe front to back. gzip, zstd, UTF-16 and a byte-order mark are undone on the
 * way, so readers see plain bytes. It is closed with its arena. */
#ifndef MC_BASE_OS_STREAM_H
#define MC_BASE_OS_STREAM_H

#include "base/str.h"

typedef struct mc_stream mc_stream;

/* "-" is standard input. */
mc_stream *mc_stream_open(mc_arena *arena, const char *path, mc_error *error);
mc_stream *mc_stream_from_memory(mc_arena *arena, mc_str bytes, const char *name, mc_error *error);

/* If the first bytes are text whose lines end in CR alone, as "CSV (Macintosh)" has them, delivers
 * each CR as LF. */
void mc_stream_accept_bare_returns(mc_stream *stream, size_t sample_size);

/* For messages. */
const char *mc_stream_name(const mc_stream *stream);

/* A read that fails ends the stream early; ask here, once at the end, whether one did. */
bool mc_stream_check(const mc_stream *stream, mc_error *error);

/* Whether compressed data stopped in the middle, or the last line ran into NUL bytes, as after a
 * crash. What came before is still delivered. */
bool mc_stream_was_cut_off(const mc_stream *stream);

/* Whether a UTF-8 byte-order mark was passed over. */
bool mc_stream_had_byte_order_mark(const mc_stream *stream);

/* The share of the file read so far, from 0 to 1; 0 for a pipe. */
double mc_stream_progress(const mc_stream *stream);

/* The next `size` bytes (fewer only at the end) without consuming them. Like a line, they last
 * until the next call. */
mc_str mc_stream_peek(mc_stream *stream, size_t size);

/* Returns how many it did skip. */
size_t mc_stream_skip(mc_stream *stream, size_t wanted);

/* Fills `into`, short of it only at the end. Allocates nothing, so any thread may call it. */
size_t mc_stream_read(mc_stream *stream, char *into, size_t size);

typedef struct {
    mc_str text; /* without its line ending */
    size_t number;
    bool unterminated; /* the file ends here, without a line ending */
} mc_line;

/* False at the end. */
bool mc_stream_line(mc_stream *stream, mc_line *line);

/* All that is left, followed by a NUL; it lasts as long as the stream. */
bool mc_stream_rest(mc_stream *stream, mc_str *rest, mc_error *error);
bool mc_read_file(mc_arena *arena, const char *path, mc_str *content, mc_error *error);

#endif
