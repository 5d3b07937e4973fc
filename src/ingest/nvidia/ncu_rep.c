/* The file is "NVR\0", a header frame, then blocks. A block is a header frame and a payload of
 * frames: sources, then kernel results. A frame is a 32-bit size and a protobuf message. The run's
 * details hold the program's environment, and are never looked into. */
#include "ingest/nvidia/ncu_rep.h"

#include "base/limits.h"
#include "base/os/file.h"
#include "ingest/nvidia/gather.h"
#include "ingest/nvidia/ncu_result.h"
#include "ingest/nvidia/protobuf.h"

enum { MAGIC_SIZE = 4, KNOWN_VERSION = 7 };
enum { FILE_VERSION = 1, TABLE_STRING = 1, PROCESS_ID = 1 };
enum {
    BLOCK_SOURCES = 1,
    BLOCK_RESULTS = 2,
    BLOCK_STRINGS = 4,
    BLOCK_PAYLOAD = 5,
    BLOCK_PROCESS = 6,
    BLOCK_RANGES = 7,
    BLOCK_GRAPHS = 9
};

typedef struct ncu_rep {
    mc_input *input;
    mc_result_reader results;
    /* A later block may name a result's metrics. In a file, a second reader then learns all further
     * names, as far as they are needed; from a pipe, such results wait here. */
    struct ncu_rep *scout;
    uint64_t next_header; /* of a scout; 0 once it has found no more */
    MC_LIST(mc_ncu_result) waiting;
    uint64_t offset, other_results;
    bool is_cut_off;
} ncu_rep;

bool mc_is_ncu_rep(mc_str head) {
    return head.size >= MAGIC_SIZE && memcmp(head.data, "NVR", MAGIC_SIZE) == 0;
}

static bool damaged(const ncu_rep *self, mc_error *error) {
    return mc_fail(error, "the report is damaged before byte %llu; copy it again, as a binary file",
                   (unsigned long long)self->offset);
}

/* These give false where the file ends first. */
static bool take_bytes(ncu_rep *self, size_t size, mc_str *bytes) {
    *bytes = mc_stream_peek(self->input->stream, size);
    mc_stream_skip(self->input->stream, bytes->size);
    self->offset += bytes->size;
    self->is_cut_off |= bytes->size < size;
    return !self->is_cut_off;
}

static bool skip_bytes(ncu_rep *self, uint64_t size) {
    size_t skipped = mc_stream_skip(self->input->stream, (size_t)size);
    self->offset += skipped;
    self->is_cut_off |= skipped < size;
    return skipped == size;
}

static bool take_size(ncu_rep *self, uint64_t *size) {
    mc_str bytes;
    *size =
        take_bytes(self, sizeof(uint32_t), &bytes) ? mc_little_endian(bytes.data, bytes.size) : 0;
    return !self->is_cut_off;
}

/* False only for damage; the frame is empty where the file is cut off. */
static bool take_frame(ncu_rep *self, uint64_t room, mc_str *frame, mc_error *error) {
    uint64_t size;
    if (take_size(self, &size) && size > MC_MIN(room, MC_MAX_WHOLE_FILE_BYTES)) {
        return damaged(self, error);
    }
    if (self->is_cut_off || !take_bytes(self, (size_t)size, frame)) {
        *frame = mc_str_of("");
    }
    return true;
}

static bool read_result(const ncu_rep *self, const mc_ncu_result *each, mc_error *error) {
    if (!mc_launch_begin(self->results.launch, each->heading, error)) {
        return false;
    }
    if (!mc_read_result_metrics(&self->results, each)) {
        return damaged(self, error);
    }
    return mc_launch_end(self->results.launch, error);
}

typedef struct {
    uint64_t sources, results, payload;
    int64_t process;
} block;

static bool read_block_header(ncu_rep *self, mc_str message, block *header) {
    *header = (block){.process = MC_ABSENT};
    for (mc_field field; mc_take_field(&message, &field);) {
        header->sources = field.number == BLOCK_SOURCES ? field.bits : header->sources;
        header->results = field.number == BLOCK_RESULTS ? field.bits : header->results;
        header->payload = field.number == BLOCK_PAYLOAD ? field.bits : header->payload;
        if (field.number >= BLOCK_RANGES && field.number <= BLOCK_GRAPHS) {
            self->other_results += field.bits;
        } else if (field.number == BLOCK_PROCESS) {
            header->process = (int64_t)(uint32_t)mc_find_field(field.bytes, PROCESS_ID).bits;
        }
        for (mc_field name;
             field.number == BLOCK_STRINGS && !self->scout && mc_take_field(&field.bytes, &name);) {
            if (name.number == TABLE_STRING) {
                MC_PUSH(self->input->arena, self->results.metrics,
                        mc_launch_metric_named(self->results.launch, name.bytes, MC_BASE_UNIT));
            }
        }
    }
    return !message.size && header->payload <= UINT32_MAX;
}

static ncu_rep *new_scout(const ncu_rep *self, uint64_t next_header) {
    mc_error ignored;
    mc_input input = *self->input;
    const mc_files *files = input.ingest->files;
    input.stream = input.path && mc_files_is_file(files, input.path)
                       ? mc_files_open(input.arena, files, input.path, &ignored)
                       : NULL;
    if (!input.stream) {
        return NULL;
    }
    ncu_rep scout = {mc_duplicate(input.arena, &input, 1, sizeof input),
                     .results = {.launch = self->results.launch, .metrics = self->results.metrics},
                     .next_header = next_header};
    return mc_duplicate(input.arena, &scout, 1, sizeof scout);
}

/* Reads only the blocks' headers. The main reading will report any damage. */
static void learn_names_up_to(ncu_rep *scout, uint64_t name) {
    mc_error ignored;
    while (scout->next_header && scout->results.metrics.count <= name) {
        mc_str frame;
        block header;
        bool found = skip_bytes(scout, scout->next_header - scout->offset) &&
                     take_frame(scout, UINT32_MAX, &frame, &ignored) && !scout->is_cut_off &&
                     read_block_header(scout, frame, &header);
        scout->next_header = found ? scout->offset + header.payload : 0;
    }
}

static mc_str copied(mc_arena *arena, mc_str bytes) {
    return (mc_str){mc_str_copy(arena, bytes), bytes.size};
}

static void let_wait(ncu_rep *self, const mc_ncu_result *each) {
    mc_arena *arena = self->input->arena;
    mc_ncu_result copy = {.heading = each->heading};
    copy.heading.kernel = copied(arena, each->heading.kernel);
    copy.heading.symbol = copied(arena, each->heading.symbol);
    MC_RESERVE(arena, copy.entries, each->entries.count);
    MC_EACH (const mc_str, entry, each->entries) {
        MC_PUSH(arena, copy.entries, copied(arena, *entry));
    }
    MC_PUSH(arena, self->waiting, copy);
}

static bool take_result(ncu_rep *self, mc_str message, int64_t process, uint64_t next_block,
                        mc_error *error) {
    bool all_named = mc_sift_result(&self->results, &message, process);
    if (message.size) {
        return damaged(self, error);
    }
    if (!all_named && !self->scout && !self->waiting.count) {
        self->scout = new_scout(self, next_block);
    }
    if (!all_named && self->scout) {
        learn_names_up_to(self->scout, self->results.latest.last_name);
        self->results.metrics = self->scout->results.metrics;
    }
    if (self->scout || (all_named && !self->waiting.count)) {
        return read_result(self, &self->results.latest, error);
    }
    let_wait(self, &self->results.latest);
    return true;
}

static void take_source(ncu_rep *self, int64_t process, uint64_t size) {
    uint64_t offset = self->offset;
    mc_str entry;
    if (size > MC_MAX_MODULE_BYTES) {
        if (skip_bytes(self, size)) {
            mc_ingest_warn(self->input->ingest,
                           mc_format(self->input->arena,
                                     "%s: a module's source lines are not known, as it has more "
                                     "than %d MiB; compile the kernel in a file of its own",
                                     self->results.launch->file,
                                     MC_MAX_MODULE_BYTES / MC_MEBIBYTE));
        }
    } else if (take_bytes(self, (size_t)size, &entry)) {
        mc_modules_add(&self->results.modules, process, entry, offset);
    }
}

static bool read_block(ncu_rep *self, mc_error *error) {
    mc_str frame;
    block header;
    if (!take_frame(self, UINT32_MAX, &frame, error)) {
        return false;
    }
    if (!read_block_header(self, frame, &header)) {
        return damaged(self, error);
    }
    uint64_t end = self->offset + header.payload;
    for (uint64_t size; header.sources-- && take_size(self, &size);) {
        if (self->offset + size > end) {
            return damaged(self, error);
        }
        /* It may change a module that the launches so far refer to. */
        if (!mc_gatherer_flush(self->results.launch->gatherer, error)) {
            return false;
        }
        take_source(self, header.process, size);
    }
    while (header.results-- && !self->is_cut_off && !self->results.launch->stopped) {
        if (self->offset + sizeof(uint32_t) > end) {
            return damaged(self, error);
        }
        if (!take_frame(self, end - self->offset - sizeof(uint32_t), &frame, error) ||
            (!self->is_cut_off && !take_result(self, frame, header.process, end, error))) {
            return false;
        }
    }
    skip_bytes(self, end - MC_MIN(end, self->offset));
    return true;
}

static void warn(const ncu_rep *self, uint64_t version) {
    mc_ingest *ingest = self->input->ingest;
    const char *name = mc_path_name(self->input->name);
    if (self->is_cut_off) {
        mc_ingest_cut_off(ingest, name);
    }
    if (self->other_results) {
        mc_ingest_warn(ingest,
                       mc_format(self->input->arena,
                                 "%s also holds results for ranges or graphs, which were "
                                 "left out; `ncu --import %s --csv --page raw` exports them",
                                 name, name));
    }
    if (version > KNOWN_VERSION) {
        mc_ingest_warn(ingest, mc_format(self->input->arena,
                                         "%s is of a newer version than memchart was checked "
                                         "against; compare with `ncu --import %s --csv --page raw`",
                                         name, name));
    }
}

static bool read_blocks(mc_arena *arena, void *context, mc_error *error) {
    (void)arena;
    ncu_rep *self = context;
    mc_input *input = self->input;
    mc_str header;
    skip_bytes(self, MAGIC_SIZE);
    if (!take_frame(self, UINT32_MAX, &header, error)) {
        return false;
    }
    uint64_t version = mc_find_field(header, FILE_VERSION).bits;
    while (!self->is_cut_off && !self->results.launch->stopped &&
           mc_stream_peek(input->stream, 1).size) {
        if (!read_block(self, error)) {
            return false;
        }
    }
    MC_EACH (const mc_ncu_result, each, self->waiting) {
        if (!read_result(self, each, error)) {
            return false;
        }
    }
    if (!mc_gatherer_flush(self->results.launch->gatherer, error)) {
        return false;
    }
    if (self->other_results && !self->results.launch->delivered) {
        return mc_fail(error, "the report holds results for ranges or graphs and none for kernels; "
                              "export it with `ncu --import FILE --csv --page raw`, and give that");
    }
    if (self->is_cut_off && !self->results.launch->delivered) {
        self->results.launch->why_empty =
            "the report is cut off before its first launch; copy it again, or profile again";
    }
    warn(self, version);
    return true;
}

bool mc_read_ncu_rep(mc_input *input, mc_launch *launch, mc_error *error) {
    ncu_rep self = {.input = input, .results = {.launch = launch, .modules = {.input = input}}};
    return mc_read_gathering(launch, NULL, read_blocks, &self, error) ||
           mc_fail_within(error, "%s", input->name);
}
