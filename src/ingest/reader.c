#include "ingest/reader.h"

#include "base/file.h"
#include "base/limits.h"

enum { HEAD_SIZE = 256 * 1024 };

void mc_ingest_warn(mc_ingest *ingest, const char *warning) {
    const char *printable = mc_printable(ingest->arena, mc_str_of(warning));
    if (!mc_strings_contain(ingest->warnings, printable)) {
        MC_PUSH(ingest->arena, ingest->warnings, printable);
    }
}

void mc_ingest_cut_off(mc_ingest *ingest, const char *path) {
    ingest->cut_off = true;
    mc_ingest_warn(ingest, mc_format(ingest->arena,
                                     "%s is cut off, as when a job is killed; only its complete "
                                     "rows were read",
                                     mc_path_name(path)));
}

mc_counter_key mc_source_counter(mc_arena *arena, mc_ingest *ingest, mc_source *source,
                                 mc_str name) {
    size_t known = source->counters.list.count;
    mc_counter_key key = mc_counters_find(ingest->counters, name);
    if (mc_names_add(arena, &source->counters, name) == known && key == MC_NO_COUNTER &&
        mc_counter_is_ambiguous(ingest->counters, name)) {
        mc_ingest_warn(ingest, mc_format(arena,
                                         "%.*s could be either of two counters that differ only in "
                                         "letter case, and was left out; spell it as the profiler "
                                         "does",
                                         MC_QUOTE(name)));
    }
    return key;
}

static mc_str peek_whole_lines(mc_stream *stream) {
    for (size_t size = HEAD_SIZE;; size *= 4) {
        mc_str head = mc_stream_peek(stream, size);
        mc_str lines = head;
        while (lines.size && lines.data[lines.size - 1] != '\n') {
            lines.size--;
        }
        if (head.size < size || size > MC_MAX_LINE_BYTES) {
            return head;
        }
        if (lines.size > size / 2) {
            return lines;
        }
    }
}

bool mc_input_open(mc_input *input, mc_arena *arena, mc_ingest *ingest, const char *path,
                   mc_error *error) {
    *input = (mc_input){
        arena,  ingest, path, mc_equal(path, "-") ? NULL : path, mc_stream_open(arena, path, error),
        {"", 0}};
    if (!input->stream) {
        return false;
    }
    input->name = mc_stream_name(input->stream);
    mc_stream_accept_bare_returns(input->stream, HEAD_SIZE);
    input->head = peek_whole_lines(input->stream);
    return mc_stream_check(input->stream, error);
}

bool mc_input_open_beside(mc_input *input, mc_arena *arena, mc_ingest *ingest, const char *folder,
                          const char *name, mc_error *error) {
    const char *path = mc_path_join(ingest->arena, folder, name);
    path = mc_is_file(path) ? path : mc_format(ingest->arena, "%s.gz", path);
    *input = (mc_input){0};
    if (!mc_is_file(path)) {
        return true;
    }
    MC_PUSH(ingest->arena, ingest->files_read, path);
    return mc_input_open(input, arena, ingest, path, error);
}
