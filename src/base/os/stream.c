#include "base/os/stream.h"

#include "base/decoder.h"
#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_AHEAD = 1 << 15, GLANCE = 256, MOST_ENCODINGS = 3, SIGNATURE_SIZE = 8 };

struct mc_stream {
    mc_decoder origin; /* the file or the memory itself */
    int descriptor;
    mc_str memory;
    size_t origin_size, origin_taken, decoded;

    mc_arena *arena;
    const char *name;
    mc_decoder *last_stage;
    mc_decoder_status status;
    char *buffer;
    size_t capacity, start, end;
    bool ended, had_byte_order_mark, has_bare_returns;
    size_t lines;
};

static size_t read_descriptor(mc_decoder *origin, char *into, size_t size) {
    mc_stream *stream = (mc_stream *)origin;
    ssize_t count;
    do {
        count = read(stream->descriptor, into, size);
    } while (count < 0 && errno == EINTR);
    if (count < 0) {
        stream->status.failed = true;
        mc_error_set(&stream->status.error, "cannot read it (%s); check the path", strerror(errno));
        return 0;
    }
    stream->origin_taken += (size_t)count;
    return (size_t)count;
}

static size_t read_memory(mc_decoder *origin, char *into, size_t size) {
    mc_stream *stream = (mc_stream *)origin;
    size = MC_MIN(size, stream->memory.size - stream->origin_taken);
    if (size) {
        memcpy(into, stream->memory.data + stream->origin_taken, size);
    }
    stream->origin_taken += size;
    return size;
}

static void returns_to_newlines(char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)(text[i] == '\r' ? '\n' : text[i]);
    }
}

static size_t pull(mc_stream *stream, char *into, size_t size) {
    bool open = !stream->ended && !stream->status.failed;
    size_t count = open ? stream->last_stage->read(stream->last_stage, into, size) : 0;
    stream->decoded += count;
    if (count && stream->decoded > MC_MAX_UNCHECKED_BYTES &&
        stream->decoded / MC_MAX_EXPANSION >= stream->origin_taken) {
        stream->status.failed = true;
        mc_error_set(&stream->status.error,
                     "it unpacks to over %d times its size; if it is a profile, unpack it first",
                     MC_MAX_EXPANSION);
    }
    stream->ended = count == 0;
    if (stream->has_bare_returns) {
        returns_to_newlines(into, count);
    }
    return count;
}

static mc_str buffered(const mc_stream *stream) {
    return (mc_str){stream->buffer + stream->start, stream->end - stream->start};
}

/* Buffers up to `size` more bytes, and keeps one spare for a NUL. */
static bool buffer_more(mc_stream *stream, size_t size) {
    if (stream->start) {
        memmove(stream->buffer, stream->buffer + stream->start, stream->end - stream->start);
        stream->end -= stream->start;
        stream->start = 0;
    }
    stream->buffer =
        mc_list_room(stream->arena, stream->buffer, stream->end + size + 1, &stream->capacity, 1);
    size_t count = pull(stream, stream->buffer + stream->end, size);
    stream->end += count;
    return count > 0;
}

static mc_stream *start(mc_stream *stream, mc_error *error) {
    stream->origin.status = &stream->status;
    stream->last_stage = &stream->origin;
    buffer_more(stream, SIGNATURE_SIZE);
    for (int i = 0; i < MOST_ENCODINGS; i++) {
        mc_stream_peek(stream, SIGNATURE_SIZE);
        mc_decoder *stage = mc_decoder_for(stream->arena, stream->last_stage, buffered(stream));
        if (!stage) {
            break;
        }
        stream->last_stage = stage;
        stream->start = stream->end = 0;
        stream->ended = false;
    }
    if (mc_str_is(mc_stream_peek(stream, 3), "\xef\xbb\xbf")) {
        mc_stream_skip(stream, 3);
        stream->had_byte_order_mark = true;
    }
    return mc_stream_check(stream, error) ? stream : NULL;
}

void mc_stream_accept_bare_returns(mc_stream *stream, size_t sample_size) {
    mc_str sample = mc_stream_peek(stream, sample_size);
    stream->has_bare_returns = !memchr(sample.data, '\n', sample.size) &&
                               !memchr(sample.data, 0, sample.size) &&
                               memchr(sample.data, '\r', sample.size - (sample.size > 0));
    if (stream->has_bare_returns) {
        returns_to_newlines(stream->buffer + stream->start, stream->end - stream->start);
    }
}

static void close_descriptor(void *stream) {
    close(((mc_stream *)stream)->descriptor);
}

mc_stream *mc_stream_open(mc_arena *arena, const char *path, mc_error *error) {
    mc_stream *stream = MC_NEW(arena, mc_stream);
    *stream = (mc_stream){.origin.read = read_descriptor,
                          .descriptor = STDIN_FILENO,
                          .arena = arena,
                          .name = "standard input"};
    if (!mc_equal(path, "-")) {
        stream->name = path;
        stream->descriptor = open(path, O_RDONLY | O_CLOEXEC);
        if (stream->descriptor < 0) {
            mc_error_set(error, "%s: cannot open it (%s); check the path", path, strerror(errno));
            return NULL;
        }
        mc_arena_defer(arena, close_descriptor, stream);
    }
    struct stat status;
    if (fstat(stream->descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        stream->origin_size = (size_t)status.st_size;
    }
    return start(stream, error);
}

mc_stream *mc_stream_from_memory(mc_arena *arena, mc_str bytes, const char *name, mc_error *error) {
    mc_stream *stream = MC_NEW(arena, mc_stream);
    *stream = (mc_stream){.origin.read = read_memory,
                          .memory = bytes,
                          .origin_size = bytes.size,
                          .arena = arena,
                          .name = name};
    return start(stream, error);
}

const char *mc_stream_name(const mc_stream *stream) {
    return stream->name;
}

bool mc_stream_check(const mc_stream *stream, mc_error *error) {
    return !stream->status.failed ||
           mc_fail(error, "%s: %s", stream->name, stream->status.error.message);
}

bool mc_stream_was_cut_off(const mc_stream *stream) {
    return stream->status.cut_off;
}

bool mc_stream_had_byte_order_mark(const mc_stream *stream) {
    return stream->had_byte_order_mark;
}

double mc_stream_progress(const mc_stream *stream) {
    return stream->origin_size ? (double)stream->origin_taken / (double)stream->origin_size : 0;
}

mc_str mc_stream_peek(mc_stream *stream, size_t size) {
    while (buffered(stream).size < size && buffer_more(stream, READ_AHEAD)) {
    }
    mc_str bytes = buffered(stream);
    return (mc_str){bytes.data, MC_MIN(bytes.size, size)};
}

/* Passes over what it can of a plain file, without reading it. */
static size_t seek_ahead(mc_stream *stream, size_t size) {
    bool is_plain = stream->last_stage == &stream->origin &&
                    stream->origin.read == read_descriptor && stream->descriptor != STDIN_FILENO &&
                    stream->origin_taken < stream->origin_size;
    size = is_plain ? MC_MIN(size, stream->origin_size - stream->origin_taken) : 0;
    size = size && lseek(stream->descriptor, (off_t)size, SEEK_CUR) >= 0 ? size : 0;
    stream->origin_taken += size;
    return size;
}

size_t mc_stream_skip(mc_stream *stream, size_t wanted) {
    size_t size = wanted;
    do {
        size_t step = MC_MIN(size, buffered(stream).size);
        stream->start += step;
        size -= step;
        size_t passed = seek_ahead(stream, size);
        size -= passed;
        /* One who seeks mostly wants a header, and then seeks on. */
        if (passed && !size) {
            buffer_more(stream, GLANCE);
        }
    } while (size && buffer_more(stream, READ_AHEAD));
    return wanted - size;
}

size_t mc_stream_read(mc_stream *stream, char *into, size_t size) {
    size_t filled = MC_MIN(size, buffered(stream).size);
    memcpy(into, buffered(stream).data, filled);
    stream->start += filled;
    while (filled < size && !stream->ended) {
        filled += pull(stream, into + filled, size - filled);
    }
    return filled;
}

bool mc_stream_line(mc_stream *stream, mc_line *line) {
    const char *newline;
    size_t searched = 0;
    while (!(newline = memchr(buffered(stream).data + searched, '\n',
                              buffered(stream).size - searched))) {
        searched = buffered(stream).size;
        if (searched > MC_MAX_LINE_BYTES) {
            stream->status.failed = true;
            mc_error_set(&stream->status.error,
                         "line %zu is longer than %d MiB; is this a profile?", stream->lines + 1,
                         MC_MAX_LINE_BYTES / MC_MEBIBYTE);
            return false;
        }
        if (!buffer_more(stream, READ_AHEAD)) {
            break;
        }
    }
    mc_str text = buffered(stream);
    if (!text.size) {
        return false;
    }
    text.size = newline ? (size_t)(newline - text.data) : text.size;
    stream->start += text.size + (newline != NULL);
    while (text.size && text.data[text.size - 1] == '\r') {
        text.size--;
    }
    for (; !newline && text.size && !text.data[text.size - 1]; text.size--) {
        stream->status.cut_off = true;
    }
    *line = (mc_line){text, ++stream->lines, !newline};
    return true;
}

bool mc_stream_rest(mc_stream *stream, mc_str *rest, mc_error *error) {
    if (stream->origin_size > MC_MAX_WHOLE_FILE_BYTES ||
        mc_stream_peek(stream, MC_MAX_WHOLE_FILE_BYTES + 1).size > MC_MAX_WHOLE_FILE_BYTES) {
        return mc_fail(error,
                       "%s: it holds more than %d MiB, the most for a file of its kind; split it",
                       stream->name, MC_MAX_WHOLE_FILE_BYTES / MC_MEBIBYTE);
    }
    stream->buffer[stream->end] = '\0';
    *rest = buffered(stream);
    stream->start = stream->end;
    return mc_stream_check(stream, error);
}

bool mc_read_file(mc_arena *arena, const char *path, mc_str *content, mc_error *error) {
    mc_arena *scratch = mc_arena_child(arena);
    mc_stream *stream = mc_stream_open(scratch, path, error);
    bool done =
        stream && mc_stream_rest(stream, content, error) &&
        (!stream->status.cut_off || mc_fail(error, "%s: the file is cut off; copy it again", path));
    if (done) {
        content->data = mc_str_copy(arena, *content);
    }
    mc_arena_free(scratch);
    return done;
}
