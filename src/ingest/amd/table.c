#include "ingest/amd/table.h"

#include "base/os/file.h"
#include "ingest/amd/agents.h"
#include "ingest/amd/amd.h"
#include "ingest/amd/batch.h"
#include "ingest/amd/companions.h"
#include "ingest/amd/dies.h"
#include "ingest/amd/siblings.h"

#define HEADER MC_AMD_KERNEL_COLUMN "," MC_AMD_DISPATCH_COLUMN "|Counter_Name|Correlation_Id"

typedef struct {
    mc_csv_table table;
    mc_amd_columns columns;
    mc_amd_source *source;
    mc_amd_companions *companions;
    mc_amd_agents agents;
    mc_amd_timings timings;
    mc_counter_key block_key; /* where no column holds the size of a workgroup whole */
    unsigned time_faults;
    size_t number;     /* tells it from the other tables, where its rows are sent as they stand */
    mc_amd_dies *dies; /* where a dispatch has a row for each die */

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
    size_t names_sent;
} parser;

static void *new_parser(mc_arena *arena, void *context) {
    reading *owner = context;
    parser *self = MC_NEW(arena, parser);
    self->batch = (mc_amd_batch){.arena = arena,
                                 .table = &owner->table,
                                 .columns = &owner->columns,
                                 .traced_by_correlation = owner->timings.by_correlation};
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

/* The values are those of `keys`. */
static bool send_record(reading *self, const mc_amd_entry *entry, const double *values,
                        size_t count, mc_error *error) {
    mc_record record = entry->record;
    record.kernel = mc_csv_unescape(record.kernel, &self->unescaped);
    record.dispatch = record.dispatch == MC_ABSENT ? (int64_t)self->source->rows : record.dispatch;
    if (self->timings.list.count) {
        record.duration = mc_amd_traced_duration(&self->timings, entry->traced_as, record.kernel);
    }
    if (!mc_amd_announce_gpu(self->table.input->ingest, &self->agents, record.gpu, error)) {
        return mc_fail_within(error, "%s", self->table.input->name);
    }
    record.keys = self->keys.items;
    record.values = values;
    record.count = count;
    record.full_row_of = entry->has_gaps ? 0 : self->number;
    self->source->rows++;
    if (self->companions) {
        mc_amd_note_dispatch(self->companions, &record);
    }
    const mc_sink *sink = &self->table.input->ingest->sink;
    return sink->record(sink->context, &record, error) ||
           mc_fail_within(error, "%s", self->table.input->name);
}

static bool flush(reading *self, mc_error *error) {
    if (!self->is_pending) {
        return true;
    }
    int64_t block = self->pending.record.block;
    if (self->block_key != MC_NO_COUNTER && block != MC_ABSENT) {
        append(self, &self->block_key, &(double){(double)block}, 1);
    }
    size_t count = self->values.count;
    self->values.count = 0;
    self->is_pending = false;
    return send_record(self, &self->pending, self->values.items, count, error);
}

static bool flush_joined_dies(reading *self, mc_error *error) {
    for (const double *values;
         self->dies && mc_amd_next_joined(self->dies, &self->pending, &values);) {
        self->is_pending = true;
        append(self, NULL, values, self->columns.values.count);
        if (!flush(self, error)) {
            return false;
        }
    }
    return true;
}

static bool deliver(void *state, mc_error *error) {
    parser *from = state;
    reading *self = from->reading;
    const mc_amd_batch *batch = &from->batch;
    bool is_long = self->columns.counter_name != MC_NONE;
    self->time_faults |= batch->time_faults;
    for (; from->names_sent < batch->names.list.count; from->names_sent++) {
        mc_str name = mc_csv_bare(batch->names.list.items[from->names_sent]);
        mc_names_add(self->source->arena, &self->source->source.counters, name);
    }
    for (size_t i = 0; i < batch->entries.count; i++) {
        const mc_amd_entry *entry = &batch->entries.items[i];
        size_t first = entry->first;
        size_t end = i + 1 < batch->entries.count ? entry[1].first : batch->values.count;
        if (self->dies) {
            mc_amd_add_die(self->dies, entry, batch->values.items + first);
            continue;
        }
        /* Such a row is whole, and needs no copy. */
        if (self->number) {
            if (!send_record(self, entry, batch->values.items + first, end - first, error)) {
                return false;
            }
            continue;
        }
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
    if (self->is_pending && self->pending.record.kernel.data != self->pending_kernel.data) {
        mc_text_truncate(&self->pending_kernel, 0);
        mc_text_add_str(&self->pending_kernel, self->pending.record.kernel);
        self->pending.record.kernel = mc_text_str(&self->pending_kernel);
    }
    return true;
}

static bool read_siblings(reading *self, mc_error *error) {
    const mc_input *input = self->table.input;
    /* Up to ROCm 5.2, which has the column fbar, rocprof counted only the GPUs. */
    self->agents.by_position |= mc_csv_column(&self->table, "fbar") != MC_NONE;
    return mc_amd_find_agents(input, &self->agents, error) &&
           (self->columns.start != MC_NONE || mc_amd_read_own_trace(input, &self->timings, error));
}

bool mc_amd_read_table(mc_input *input, mc_amd_source *source, mc_error *error) {
    reading self = {.source = source, .arena = mc_arena_child(input->arena)};
    self.pending_kernel = mc_text_new(self.arena);
    self.unescaped = mc_text_new(self.arena);
    self.agents.by_position = mc_str_has(input->head, "\"GPU ");
    if (!mc_csv_open(&self.table, input, HEADER, error)) {
        return false;
    }
    mc_amd_allow_for_quirks(&self.table);
    mc_amd_find_columns(&self.columns, &self.table, source->arena, &source->source);
    bool is_long = self.columns.counter_name != MC_NONE;
    if (is_long && self.columns.counter_value == MC_NONE) {
        return mc_fail(
            error, "%s:%zu: the table has Counter_Name and no Counter_Value; restore the column",
            input->name, self.table.line);
    }
    source->source.holds_replays |= is_long || source->rows;
    /* Every row of a wide table has these keys, so they are written once. */
    for (size_t i = 0; !is_long && i < self.columns.values.count; i++) {
        MC_PUSH(self.arena, self.keys, self.columns.values.items[i].key);
    }
    if (!is_long && mc_csv_column(&self.table, "XCC_Index") != MC_NONE) {
        self.dies = mc_amd_dies_new(self.arena, &self.table, &self.columns);
    }
    self.block_key = self.columns.block == MC_NONE
                         ? mc_counters_find(input->ingest->counters, mc_str_of("Workgroup_Size"))
                         : MC_NO_COUNTER;
    bool is_as_it_stands = !is_long && !self.dies && self.block_key == MC_NO_COUNTER;
    self.number = is_as_it_stands ? input->ingest->records + 1 : 0;
    if (source->is_lone && !read_siblings(&self, error)) {
        return false;
    }
    source->is_timed = self.columns.start != MC_NONE || self.timings.list.count;
    if (source->workload) {
        self.companions =
            mc_amd_find_companions(self.arena, input->ingest, source->workload, &self.columns);
    }
    mc_chunk_handler handler = {&self, new_parser, parse, deliver};
    if (!mc_csv_read_chunks(&self.table, &handler, error) || !flush(&self, error) ||
        !flush_joined_dies(&self, error)) {
        return false;
    }
    mc_amd_warn_of_times(input, self.time_faults);
    if (self.columns.has_stray_accumulators) {
        mc_ingest_warn(input->ingest,
                       mc_format(self.arena,
                                 "%s has SQ_ACCUM_PREV_HIRES columns that do not follow their "
                                 "level counters, so they could measure anything and were left "
                                 "out; keep the columns in the profiler's order",
                                 mc_path_name(input->name)));
    }
    return !self.companions || mc_amd_read_companions(self.companions, &source->source, error);
}

static bool recognises(const mc_input *input) {
    return mc_csv_has_header(input, HEADER) && !mc_str_has(input->head, "[XCC:");
}

static bool read_lone_table(mc_input *input, mc_error *error) {
    const mc_sink *sink = &input->ingest->sink;
    mc_amd_source source = {.arena = input->arena,
                            .source = {.name = input->name, .vendor = "cdna"}};
    /* A workload's main table, named in place of its folder, still has its files beside it. */
    if (input->path && mc_str_has(mc_str_of(mc_path_name(input->path)), "pmc_perf")) {
        const char *folder = mc_path_folder(input->arena, input->path);
        source.workload =
            mc_str_starts(mc_str_of(mc_path_name(input->path)), "pmc_perf.") ? folder : NULL;
        if (!mc_amd_read_machine(input->arena, input->ingest, folder, error)) {
            return false;
        }
    } else {
        source.is_lone = input->path;
    }
    if (!sink->open(sink->context, &source.source, error) ||
        !mc_amd_read_table(input, &source, error)) {
        return false;
    }
    input->ingest->has_times_file |= source.is_timed && !source.source.counters.list.count;
    if (source.is_lone && !source.is_timed) {
        MC_PUSH(input->ingest->arena, input->ingest->untimed_files, input->path);
    }
    return sink->close(sink->context, &source.source, error);
}

const mc_reader mc_amd_table_reader = {
    .recognises = recognises,
    .read = read_lone_table,
    .endings = "csv",
    .near_miss = {"Dispatch_ID|Counter_Name|Grid_Size|grd|KernelName",
                  "Kernel_Name and Dispatch_ID, or KernelName and Index"},
    .claims_folder = mc_amd_is_workload,
    .read_folder = mc_amd_read_workload,
    .finish = mc_amd_borrow_times,
};
