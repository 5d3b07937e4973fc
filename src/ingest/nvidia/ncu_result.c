#include "ingest/nvidia/ncu_result.h"

#include "ingest/nvidia/instructions.h"
#include "ingest/nvidia/nvtx.h"
#include "ingest/nvidia/protobuf.h"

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

static bool read_metric(const mc_result_reader *self, mc_str message) {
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

bool mc_read_result_metrics(const mc_result_reader *self, const mc_ncu_result *result) {
    /* Backwards: where a metric is stored twice, Nsight Compute shows the later value. */
    for (size_t i = result->entries.count; i--;) {
        if (!read_metric(self, result->entries.items[i])) {
            return false;
        }
    }
    return true;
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
static void sift_short_entries(const mc_result_reader *self, mc_str *message, mc_strs *entries) {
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

bool mc_sift_result(mc_result_reader *self, mc_str *rest, int64_t process) {
    mc_arena *arena = self->modules.input->arena;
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
