/* The file is "NVR\0", a header frame, then blocks. A block is a header frame and a payload of
 * frames: sources, then kernel results. A frame is a 32-bit size and a protobuf message. The run's
 * details hold the program's environment, and are never looked into. */
#include "ingest/nvidia/ncu_rep.h"

#include "base/limits.h"
#include "base/os/file.h"
#include "ingest/nvidia/gather.h"
#include "ingest/nvidia/instructions.h"
#include "ingest/nvidia/module.h"
#include "ingest/nvidia/nvtx.h"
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
enum {
    RESULT_THREAD = 1,
    RESULT_MANGLED = 5,
    RESULT_DEMANGLED = 7,
    RESULT_GRID = 10,
    RESULT_BLOCK = 11,
    RESULT_METRIC = 13,
    RESULT_SOURCE = 15,
    RESULT_NVTX = 21
};
enum { METRIC_NAME = 1, METRIC_VALUE = 2, METRIC_INSTANCE = 3 };
enum { INSTANCE_KEY = 1, INSTANCE_VALUE = 2 };
enum { VALUE_STRING = 1, VALUE_FLOAT, VALUE_DOUBLE, VALUE_32_BITS, VALUE_64_BITS };

/* What may be of use in one. */
typedef struct {
    mc_launch_heading heading;
    mc_strs entries;    /* its metrics */
    uint64_t last_name; /* no name that is still unknown is higher */
} result;

typedef struct ncu_rep {
    mc_input *input;
    mc_launch *launch;
    MC_LIST(const mc_launch_metric *) metrics; /* by index in the string table */
    /* A later block may name a result's metrics. In a file, a second reader then learns all further
     * names, as far as they are needed; from a pipe, such results wait here. */
    struct ncu_rep *scout;
    uint64_t next_header; /* of a scout; 0 once it has found no more */
    MC_LIST(result) waiting;
    mc_modules modules;
    mc_names ranges;
    result latest;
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

static double number_in(mc_str value) {
    for (mc_field field; mc_take_field(&value, &field);) {
        if (field.number == VALUE_FLOAT && field.type == MC_WIRE_32_BITS) {
            uint32_t bits = (uint32_t)field.bits;
            float number;
            memcpy(&number, &bits, sizeof number);
            return number;
        }
        if (field.number == VALUE_DOUBLE && field.type == MC_WIRE_64_BITS) {
            double number;
            memcpy(&number, &field.bits, sizeof number);
            return number;
        }
        if ((field.number == VALUE_32_BITS || field.number == VALUE_64_BITS) &&
            field.type == MC_WIRE_VARINT) {
            return (double)field.bits;
        }
    }
    return MC_UNKNOWN;
}

static void read_instance(mc_launch *launch, const mc_launch_metric *metric, mc_str instance) {
    double value = number_in(mc_find_field(instance, INSTANCE_VALUE).bytes);
    mc_field key = mc_find_field(mc_find_field(instance, INSTANCE_KEY).bytes, VALUE_64_BITS);
    if (metric->role == MC_ROLE_CODE_START) {
        mc_launch_set(launch, metric, value);
    } else if (key.number) {
        mc_add_stored_instance(launch, metric, key.bits, value);
    }
}

/* A report is mostly instances, and nearly all are a 64-bit key and a whole number, in this order.
 * Takes those at the start of the message; the general reading takes any other. */
static void take_plain_instances(mc_launch *launch, const mc_launch_metric *metric,
                                 mc_str *message) {
    enum {
        INSTANCE_TAG = METRIC_INSTANCE << 3 | MC_WIRE_BYTES,
        KEY_TAG = INSTANCE_KEY << 3 | MC_WIRE_BYTES,
        VALUE_TAG = INSTANCE_VALUE << 3 | MC_WIRE_BYTES,
        SHORT_TAG = VALUE_32_BITS << 3,
        LONG_TAG = VALUE_64_BITS << 3,
        SHORTEST = 10,
        LONGEST = 28
    };
    while (message->size >= SHORTEST) {
        const uint8_t *bytes = (const uint8_t *)message->data;
        size_t size = 2U + bytes[1];
        size_t key_end = 4U + bytes[3];
        if (bytes[0] != INSTANCE_TAG || size > MC_MIN(message->size, LONGEST) ||
            bytes[2] != KEY_TAG || bytes[4] != LONG_TAG || key_end < 6 || key_end + 4 > size) {
            return;
        }
        const uint8_t *value = bytes + key_end;
        mc_str key = {message->data + 5, key_end - 5};
        mc_str digits = {message->data + key_end + 3, size - key_end - 3};
        uint64_t address;
        uint64_t number;
        if (value[0] != VALUE_TAG || value[1] != digits.size + 1 ||
            (value[2] != LONG_TAG && value[2] != SHORT_TAG)) {
            return;
        }
        if (value[3] || metric->column != MC_INSTANCE_STALL) {
            if (!mc_take_varint(&key, &address) || !mc_take_varint(&digits, &number)) {
                return;
            }
            mc_add_stored_instance(launch, metric, address, (double)number);
        }
        *message = mc_str_from(*message, size);
    }
}

/* The name mostly comes first. */
static inline uint64_t name_in(mc_str entry) {
    uint64_t name;
    mc_str rest = {entry.data + 1, entry.size - 1};
    return entry.size && entry.data[0] == METRIC_NAME << 3 && mc_take_varint(&rest, &name)
               ? name
               : mc_find_field(entry, METRIC_NAME).bits;
}

static bool read_metric(const ncu_rep *self, mc_str message) {
    uint64_t name = name_in(message);
    const mc_launch_metric *metric = name < self->metrics.count ? self->metrics.items[name] : NULL;
    if (!metric) {
        return true;
    }
    /* The value of the functions' addresses is their number or their sum. */
    bool lists_functions =
        metric->role == MC_ROLE_CODE_START && mc_find_field(message, METRIC_INSTANCE).number;
    bool wants_instances =
        lists_functions || metric->column == MC_INSTANCE_STALL ||
        (metric->column != MC_NONE && !self->launch->open.instances[metric->column].count);
    for (mc_field field; mc_take_field(&message, &field);) {
        if (field.number == METRIC_VALUE && metric->role == MC_ROLE_DEVICE_NAME) {
            mc_launch_set_device_name(self->launch, mc_find_field(field.bytes, VALUE_STRING).bytes);
        } else if (field.number == METRIC_VALUE && !lists_functions) {
            mc_launch_set(self->launch, metric, number_in(field.bytes));
        } else if (field.number == METRIC_INSTANCE && wants_instances) {
            read_instance(self->launch, metric, field.bytes);
            if (!lists_functions) {
                take_plain_instances(self->launch, metric, &message);
            }
        }
    }
    return !message.size;
}

static void read_extents(mc_str sizes, uint32_t *extents) {
    for (size_t i = 0; i < 3; i++) {
        uint64_t size = mc_find_field(sizes, i + 1).bits;
        if (!size || size > INT32_MAX) {
            memset(extents, 0, 3 * sizeof *extents);
            return;
        }
        extents[i] = (uint32_t)size;
    }
}

static int64_t extent_in(mc_field sizes) {
    double product = sizes.number ? 1 : MC_UNKNOWN;
    for (mc_field size; mc_take_field(&sizes.bytes, &size);) {
        product *= (double)size.bits;
    }
    return mc_as_id(product, MC_ABSENT);
}

static bool read_result(const ncu_rep *self, const result *each, mc_error *error) {
    if (!mc_launch_begin(self->launch, each->heading, error)) {
        return false;
    }
    /* Backwards: where a metric is stored twice, Nsight Compute shows the later value. */
    for (size_t i = each->entries.count; i--;) {
        if (!read_metric(self, each->entries.items[i])) {
            return damaged(self, error);
        }
    }
    return mc_launch_end(self->launch, error);
}

static mc_launch_heading heading_from(const mc_field *fields, mc_launch_heading heading) {
    heading.symbol = fields[RESULT_MANGLED].bytes;
    heading.kernel =
        fields[RESULT_DEMANGLED].bytes.size ? fields[RESULT_DEMANGLED].bytes : heading.symbol;
    read_extents(fields[RESULT_GRID].bytes, heading.extents.grid);
    read_extents(fields[RESULT_BLOCK].bytes, heading.extents.block);
    heading.blocks = extent_in(fields[RESULT_GRID]);
    heading.threads = extent_in(fields[RESULT_BLOCK]);
    return heading;
}

/* Most of a result is short entries that start with a metric's name. Each is listed, and written
 * over if it is of no use, since a branch on that would often be mispredicted. */
static void sift_short_entries(const ncu_rep *self, mc_str *message, mc_strs *entries) {
    enum {
        ENTRY_TAG = RESULT_METRIC << 3 | MC_WIRE_BYTES,
        NAME_TAG = METRIC_NAME << 3,
        MORE = 0x80,
        LONGEST = 2 + MORE
    };
    const mc_launch_metric *const *metrics = self->metrics.items;
    size_t named = self->metrics.count;
    const uint8_t *at = (const uint8_t *)message->data;
    const uint8_t *end = at + message->size;
    mc_str *next = entries->items + entries->count;
    const mc_str *full = entries->items + entries->capacity;
    while (end - at >= LONGEST && at[0] == ENTRY_TAG && at[2] == NAME_TAG && next < full) {
        size_t size = at[1];
        size_t high = at[4] & -(size_t)(at[3] / MORE);
        size_t name = high * MORE + at[3] % MORE;
        if (size < 3 || (size | high) >= MORE || name >= named) {
            break;
        }
        *next = (mc_str){(const char *)at + 2, size};
        next += metrics[name] != NULL;
        at += 2 + size;
    }
    entries->count = (size_t)(next - entries->items);
    *message = (mc_str){(const char *)at, (size_t)(end - at)};
}

/* Fills in `latest`, and says whether every metric has its name yet. Damage is left in `rest`. */
static bool sift(ncu_rep *self, mc_str *rest, int64_t process) {
    mc_arena *arena = self->input->arena;
    mc_str whole = *rest;
    mc_field fields[RESULT_BLOCK + 1] = {
        [RESULT_DEMANGLED].bytes = {"", 0}, [RESULT_MANGLED].bytes = {"", 0}};
    mc_launch_heading heading = MC_EMPTY_HEADING;
    heading.process = process;
    mc_strs *entries = &self->latest.entries;
    entries->count = 0;
    MC_RESERVE(arena, *entries, self->metrics.count + 1);
    bool all_named = true;
    for (mc_field field; mc_take_field(rest, &field); sift_short_entries(self, rest, entries)) {
        if (field.number == RESULT_METRIC) {
            uint64_t name = name_in(field.bytes);
            all_named &= name < self->metrics.count;
            self->latest.last_name = MC_MAX(self->latest.last_name, name);
            if (name >= self->metrics.count || self->metrics.items[name]) {
                MC_PUSH(arena, *entries, field.bytes);
            }
        } else if (field.number <= RESULT_BLOCK && !fields[field.number].number) {
            fields[field.number] = field;
        } else if (field.number == RESULT_SOURCE) {
            heading.module = mc_modules_find(&self->modules, process, field.bytes);
        } else if (field.number == RESULT_NVTX) {
            uint64_t thread = mc_find_field(whole, RESULT_THREAD).bits;
            heading.range = mc_nvtx_ranges(arena, &self->ranges, field.bytes, thread);
        }
    }
    self->latest.heading = heading_from(fields, heading);
    return all_named;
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
                MC_PUSH(self->input->arena, self->metrics,
                        mc_launch_metric_named(self->launch, name.bytes, MC_BASE_UNIT));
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
    ncu_rep scout = {mc_duplicate(input.arena, &input, 1, sizeof input), self->launch,
                     self->metrics, .next_header = next_header};
    return mc_duplicate(input.arena, &scout, 1, sizeof scout);
}

/* Reads only the blocks' headers. The main reading will report any damage. */
static void learn_names_up_to(ncu_rep *scout, uint64_t name) {
    mc_error ignored;
    while (scout->next_header && scout->metrics.count <= name) {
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

static void let_wait(ncu_rep *self, const result *each) {
    mc_arena *arena = self->input->arena;
    result copy = {.heading = each->heading};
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
    bool all_named = sift(self, &message, process);
    if (message.size) {
        return damaged(self, error);
    }
    if (!all_named && !self->scout && !self->waiting.count) {
        self->scout = new_scout(self, next_block);
    }
    if (!all_named && self->scout) {
        learn_names_up_to(self->scout, self->latest.last_name);
        self->metrics = self->scout->metrics;
    }
    if (self->scout || (all_named && !self->waiting.count)) {
        return read_result(self, &self->latest, error);
    }
    let_wait(self, &self->latest);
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
                                     self->launch->file, MC_MAX_MODULE_BYTES / MC_MEBIBYTE));
        }
    } else if (take_bytes(self, (size_t)size, &entry)) {
        mc_modules_add(&self->modules, process, entry, offset);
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
        if (!mc_gatherer_flush(self->launch->gatherer, error)) {
            return false;
        }
        take_source(self, header.process, size);
    }
    while (header.results-- && !self->is_cut_off && !self->launch->stopped) {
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
    while (!self->is_cut_off && !self->launch->stopped && mc_stream_peek(input->stream, 1).size) {
        if (!read_block(self, error)) {
            return false;
        }
    }
    MC_EACH (const result, each, self->waiting) {
        if (!read_result(self, each, error)) {
            return false;
        }
    }
    if (!mc_gatherer_flush(self->launch->gatherer, error)) {
        return false;
    }
    if (self->other_results && !self->launch->delivered) {
        return mc_fail(error, "the report holds results for ranges or graphs and none for kernels; "
                              "export it with `ncu --import FILE --csv --page raw`, and give that");
    }
    if (self->is_cut_off && !self->launch->delivered) {
        self->launch->why_empty =
            "the report is cut off before its first launch; copy it again, or profile again";
    }
    warn(self, version);
    return true;
}

bool mc_read_ncu_rep(mc_input *input, mc_launch *launch, mc_error *error) {
    ncu_rep self = {.input = input, .launch = launch, .modules = {.input = input}};
    return mc_read_gathering(launch, NULL, read_blocks, &self, error) ||
           mc_fail_within(error, "%s", input->name);
}
