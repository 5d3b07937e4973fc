#include "ingest/amd/batch.h"

#include "ingest/csv/digits.h"

bool mc_amd_same_dispatch(const mc_amd_entry *a, const mc_amd_entry *b) {
    return a->record.dispatch == b->record.dispatch && a->record.start == b->record.start &&
           a->record.process == b->record.process && a->record.gpu == b->record.gpu &&
           mc_str_same(a->record.kernel, b->record.kernel);
}

static bool refuse_negative(mc_str column, double value, mc_error *error) {
    return !(value < 0) ||
           mc_fail(error, "%.*s is %g, and no counter is negative; mend the cell or profile again",
                   MC_QUOTE(column), value);
}

static bool read_columns(mc_amd_batch *batch, const mc_csv_row *row, mc_error *error) {
    size_t count = batch->columns->values.count;
    MC_RESERVE(batch->arena, batch->values, batch->values.count + count);
    double *values = batch->values.items + batch->values.count;
    bool was_plain = true;
    for (size_t i = 0; i < count; i++) {
        /* Cells come in runs of one kind, so after an odd one the next is tried alone. */
        size_t wanted = was_plain ? count - i : 1;
        size_t plain = (was_plain ? batch->convert : mc_convert_portably)(
            row, batch->used_columns + i, wanted, values + i);
        was_plain = plain == wanted;
        i += plain - was_plain;
        uint32_t column = batch->used_columns[i];
        if (!was_plain &&
            !(mc_csv_cell(batch->table, row, column, &values[i], error) &&
              refuse_negative(batch->table->columns.items[column], values[i], error))) {
            return false;
        }
        MC_LAST(batch->entries).has_gaps |= !mc_known(values[i]);
    }
    batch->values.count += count;
    return true;
}

/* Counters come in the same order for every dispatch, which spares most look-ups. */
static size_t expected_name(const mc_amd_batch *batch) {
    return batch->known.count ? batch->known.items[batch->latest_name].successor : MC_NONE;
}

static size_t learn_name(mc_amd_batch *batch, mc_str raw) {
    size_t index = mc_names_add(batch->arena, &batch->names, raw);
    if (index == batch->known.count) {
        mc_counter_key key =
            mc_counters_find(batch->table->input->ingest->counters, mc_csv_bare(raw));
        MC_PUSH(batch->arena, batch->known, (mc_amd_known_name){key, MC_NONE});
    }
    batch->known.items[batch->latest_name].successor = index;
    return index;
}

static bool add_counter(mc_amd_batch *batch, size_t name, mc_str raw_value, mc_error *error) {
    mc_counter_key key = batch->known.items[name].key;
    double value;
    batch->latest_name = name;
    if (key == MC_NO_COUNTER) {
        return true;
    }
    if (!mc_quick_integer(raw_value, &value) &&
        !(mc_cell_number(mc_csv_bare(raw_value), batch->table->decimal_mark, &value, error) &&
          refuse_negative(batch->names.list.items[name], value, error))) {
        return false;
    }
    MC_PUSH(batch->arena, batch->keys, key);
    MC_PUSH(batch->arena, batch->values, value);
    return true;
}

/* Takes the rows that differ from the one just split in their counter alone, without splitting
 * them: in a long table that is nearly all. */
static bool read_like_rows(mc_amd_batch *batch, mc_chunk *chunk, mc_error *error) {
    const mc_csv_row *row = &chunk->row;
    mc_str value = mc_csv_raw(row, batch->columns->counter_value);
    mc_str prefix = {row->text.data, row->starts.items[batch->columns->counter_name]};
    mc_str suffix = {value.data + value.size, (size_t)(chunk->rest.data - value.data) - value.size};
    for (size_t name; (name = expected_name(batch)) != MC_NONE;) {
        mc_str rest = chunk->rest;
        mc_str spelt = batch->names.list.items[name];
        size_t before = prefix.size + spelt.size + 1;
        if (rest.size <= before || rest.data[before - 1] != row->delimiter ||
            memcmp(rest.data + prefix.size, spelt.data, spelt.size) != 0 ||
            memcmp(rest.data, prefix.data, prefix.size) != 0) {
            break;
        }
        value = (mc_str){rest.data + before, 0};
        while (value.data[value.size] != row->delimiter &&
               (unsigned char)value.data[value.size] >= ' ') {
            value.size++;
        }
        rest = mc_str_from(rest, before + value.size);
        if (rest.size < suffix.size || memcmp(rest.data, suffix.data, suffix.size) != 0 ||
            (value.data[0] == '"' && value.data[value.size - 1] != '"')) {
            break;
        }
        chunk->rest = mc_str_from(rest, suffix.size);
        chunk->lines++;
        if (!add_counter(batch, name, value, error)) {
            return false;
        }
    }
    return true;
}

static bool read_row(mc_amd_batch *batch, const mc_csv_row *row, mc_error *error) {
    const mc_amd_columns *columns = batch->columns;
    mc_amd_entry entry = {.first = batch->values.count};
    if (!mc_amd_read_identity(batch->table, columns, row, &entry.record, &batch->time_faults,
                              error)) {
        return false;
    }
    entry.record.start = mc_hash(mc_csv_field(row, columns->start));
    entry.traced_as = entry.record.dispatch;
    if (batch->traced_by_correlation &&
        !mc_amd_read_id(batch->table, row, columns->correlation, &entry.traced_as, error)) {
        return false;
    }
    bool is_long = columns->counter_name != MC_NONE;
    if (!is_long || !batch->entries.count ||
        !mc_amd_same_dispatch(&MC_LAST(batch->entries), &entry)) {
        MC_PUSH(batch->arena, batch->entries, entry);
        for (size_t i = 0; is_long && i < columns->values.count; i++) {
            MC_PUSH(batch->arena, batch->keys, columns->values.items[i].key);
        }
        if (!read_columns(batch, row, error)) {
            return false;
        }
    }
    return !is_long || add_counter(batch, learn_name(batch, mc_csv_raw(row, columns->counter_name)),
                                   mc_csv_raw(row, columns->counter_value), error);
}

/* Most of a wide table's columns are channels, of which many serve no formula. */
static void prepare(mc_amd_batch *batch, mc_csv_row *row) {
    mc_strs names = batch->table->columns;
    bool *unread = MC_ARRAY(batch->arena, bool, names.count);
    for (size_t column = 0; column < names.count; column++) {
        unread[column] = mc_str_ends(names.items[column], "]");
    }
    batch->used_columns = MC_ARRAY(batch->arena, uint32_t, batch->columns->values.count);
    for (size_t i = 0; i < batch->columns->values.count; i++) {
        batch->used_columns[i] = batch->columns->values.items[i].column;
        unread[batch->used_columns[i]] = false;
    }
    mc_csv_skip_columns(row, unread);
    batch->convert = mc_fastest_converter();
}

bool mc_amd_parse_chunk(mc_amd_batch *batch, mc_chunk *chunk, mc_error *error) {
    if (!batch->convert) {
        prepare(batch, &chunk->row);
    }
    const mc_amd_columns *columns = batch->columns;
    bool value_follows_name =
        columns->counter_name != MC_NONE && columns->counter_value == columns->counter_name + 1;
    batch->entries.count = batch->keys.count = batch->values.count = 0;
    while (chunk->rest.size) {
        size_t lines = mc_csv_take_row(&chunk->row, &chunk->rest);
        chunk->lines++;
        mc_row_kind kind = mc_csv_classify(batch->table, &chunk->row, error);
        if (kind == MC_ROW_BAD || (kind == MC_ROW_DATA && !read_row(batch, &chunk->row, error))) {
            return false;
        }
        chunk->lines += lines - 1;
        if (kind == MC_ROW_DATA && value_follows_name && lines == 1 &&
            !read_like_rows(batch, chunk, error)) {
            return false;
        }
    }
    return true;
}
