#include "ingest/amd/table.h"

#include "base/file.h"
#include "ingest/amd/amd.h"
#include "ingest/amd/batch.h"
#include "ingest/amd/companions.h"

#define HEADER MC_AMD_KERNEL_COLUMN "," MC_AMD_DISPATCH_COLUMN "|Counter_Name"

typedef struct {
    mc_csv_table table;
    mc_amd_columns columns;
    mc_amd_source *source;
    mc_amd_companions *companions;
    unsigned time_faults;

    /* The dispatch being put together: a long table's can go on in the next chunk. */
    mc_arena *arena;
    bool is_pending;
    mc_amd_entry pending;
    mc_text pending_kernel, unescaped;
    MC_LIST(mc_counter_key) keys;
    mc_numbers values;
} reading;

typedef struct {
    mc_amd_batch batch;
    reading *reading;
    size_t names_reported;
} parser;

static void *new_parser(mc_arena *arena, void *context) {
    reading *owner = context;
    parser *self = MC_NEW(arena, parser);
    self->batch =
        (mc_amd_batch){.arena = arena, .table = &owner->table, .columns = &owner->columns};
    self->reading = owner;
    return self;
}

static bool parse(void *state, mc_chunk *chunk, mc_error *error) {
    return mc_amd_parse_chunk(&((parser *)state)->batch, chunk, error);
}

static void append(reading *self, const mc_counter_key *keys, const double *values, size_t count) {
    MC_RESERVE(self->arena, self->keys, self->values.count + count);
    MC_RESERVE(self->arena, self->values, self->values.count + count);
    if (keys && count) {
        memcpy(self->keys.items + self->values.count, keys, count * sizeof *keys);
    }
    if (count) {
        memcpy(self->values.items + self->values.count, values, count * sizeof *values);
    }
    self->values.count += count;
}

static bool flush(reading *self, mc_error *error) {
    if (!self->is_pending) {
        return true;
    }
    mc_record record = self->pending.record;
    record.kernel = mc_csv_unescape(record.kernel, &self->unescaped);
    record.dispatch = record.dispatch == MC_ABSENT ? (int64_t)self->source->rows : record.dispatch;
    mc_record joined = {.duration = MC_UNKNOWN};
    if (self->companions &&
        !mc_amd_join_companions(self->companions, record.kernel, &joined, error)) {
        return false;
    }
    append(self, joined.keys, joined.values, joined.count);
    record.duration = mc_known(record.duration) ? record.duration : joined.duration;
    record.keys = self->keys.items;
    record.values = self->values.items;
    record.count = self->values.count;
    self->values.count = 0;
    self->is_pending = false;
    self->source->rows++;
    const mc_sink *sink = &self->table.input->ingest->sink;
    return sink->record(sink->context, &record, error) ||
           mc_fail_within(error, "%s", self->table.input->name);
}

static bool deliver(void *state, mc_error *error) {
    parser *from = state;
    reading *self = from->reading;
    const mc_amd_batch *batch = &from->batch;
    bool is_long = self->columns.counter_name != MC_NONE;
    self->time_faults |= batch->time_faults;
    for (; from->names_reported < batch->names.list.count; from->names_reported++) {
        mc_str name = mc_csv_bare(batch->names.list.items[from->names_reported]);
        mc_names_add(self->source->arena, &self->source->source.counters, name);
    }
    for (size_t i = 0; i < batch->entries.count; i++) {
        const mc_amd_entry *entry = &batch->entries.items[i];
        size_t first = entry->first;
        size_t end = i + 1 < batch->entries.count ? entry[1].first : batch->values.count;
        if (is_long && self->is_pending && mc_amd_same_dispatch(&self->pending, entry)) {
            first += self->columns.values.count;
        } else if (!flush(self, error)) {
            return false;
        }
        self->pending = *entry;
        self->is_pending = true;
        append(self, is_long && end > first ? batch->keys.items + first : NULL,
               batch->values.items + first, end - first);
    }
    if (batch->entries.count) {
        mc_text_truncate(&self->pending_kernel, 0);
        mc_text_add_str(&self->pending_kernel, self->pending.record.kernel);
        self->pending.record.kernel = mc_text_str(&self->pending_kernel);
    }
    return true;
}

bool mc_amd_read_table(mc_input *input, mc_amd_source *source, mc_error *error) {
    reading self = {.source = source, .arena = mc_arena_child(input->arena)};
    self.pending_kernel = mc_text_new(self.arena);
    self.unescaped = mc_text_new(self.arena);
    if (!mc_csv_open(&self.table, input, HEADER, error)) {
        return false;
    }
    mc_amd_find_columns(&self.columns, &self.table, source->arena, &source->source);
    bool is_long = self.columns.counter_name != MC_NONE;
    if (is_long && self.columns.counter_value == MC_NONE) {
        return mc_fail(
            error, "%s:%zu: the table has Counter_Name and no Counter_Value; restore the column",
            input->name, self.table.line);
    }
    /* Every row of a wide table has these keys, so they are written once. */
    for (size_t i = 0; !is_long && i < self.columns.values.count; i++) {
        MC_PUSH(self.arena, self.keys, self.columns.values.items[i].key);
    }
    if (source->workload && !is_long) {
        self.companions = mc_amd_open_companions(self.arena, input->ingest, source->workload,
                                                 self.columns.start == MC_NONE, error);
        if (!self.companions) {
            return false;
        }
    }
    mc_chunk_handler handler = {&self, new_parser, parse, deliver};
    if (!mc_csv_read_chunks(&self.table, &handler, error) || !flush(&self, error)) {
        return false;
    }
    mc_amd_warn_of_times(input, self.time_faults);
    return !self.companions || mc_amd_close_companions(self.companions, error);
}

static bool recognises(const mc_input *input) {
    return mc_csv_has_header(input, HEADER);
}

static bool read_lone_table(mc_input *input, mc_error *error) {
    const mc_sink *sink = &input->ingest->sink;
    mc_amd_source source = {input->arena, {input->name, "cdna", {{0}, NULL, 0}}, NULL, 0};
    /* A workload's main table, named in place of its folder, still has its files beside it. */
    if (input->path && mc_str_has(mc_str_of(mc_path_name(input->path)), "pmc_perf")) {
        const char *folder = mc_path_folder(input->arena, input->path);
        source.workload =
            mc_str_starts(mc_str_of(mc_path_name(input->path)), "pmc_perf.") ? folder : NULL;
        if (!mc_amd_read_machine(input->arena, input->ingest, folder, error)) {
            return false;
        }
    }
    return sink->open(sink->context, &source.source, error) &&
           mc_amd_read_table(input, &source, error) &&
           sink->close(sink->context, &source.source, error);
}

const mc_reader mc_amd_table_reader = {.recognises = recognises, .read = read_lone_table};
