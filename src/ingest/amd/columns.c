#include "ingest/amd/columns.h"

#include "base/os/file.h"

#define ACCUMULATOR "SQ_ACCUM_PREV_HIRES"
#define GRID "Grid_Size|grd"
#define BLOCK "Workgroup_Size|wgr"
#define PROCESS "Process_Id|PID"
#define GPU "GPU_ID|gpu-id|Agent_Id"
#define START "Start_Timestamp|BeginNs|Begin_Ns"
#define END "End_Timestamp|EndNs|End_Ns"

/* Formulas know each by its first name. */
static const char *const launch_columns[MC_AMD_LAUNCH_COLUMNS] = {
    GRID,
    BLOCK,
    "LDS_Per_Workgroup|LDS_Block_Size|Group_Segment_Size|lds",
    "Scratch_Per_Workitem|Scratch_Size|Private_Segment_Size|scr",
    "Arch_VGPR|VGPR_Count|vgpr",
    "Accum_VGPR|Accum_VGPR_Count",
    "SGPR|SGPR_Count",
    "Wave_Size",
};

static const char bookkeeping_columns[] =
    MC_AMD_KERNEL_COLUMN "|" MC_AMD_DISPATCH_COLUMN "|" PROCESS "|" GPU "|" START "|" END
                         "|Kernel_ID|Correlation_ID|Queue_ID|queue-id|Queue_Index|queue-index|"
                         "Stream_Id|Thread_Id|TID|GUID"
                         "|fbar|sig|obj|DispatchNs|CompleteNs|DurationNs|Dispatch_Ns|Complete_Ns|"
                         "Duration_Ns|Node|Kind|XCC_Index";

static const char *launch_column(mc_str name) {
    for (size_t i = 0; i < MC_COUNT(launch_columns); i++) {
        if (mc_csv_is_named(name, launch_columns[i])) {
            return launch_columns[i];
        }
    }
    return NULL;
}

/* A column met again in a later replay has that replay's number added: `SQ_WAVES_13`. */
static mc_str without_replay_number(mc_str name) {
    size_t size = name.size;
    while (size && mc_is_digit(name.data[size - 1])) {
        size--;
    }
    return size > 1 && size < name.size &&
                   (name.data[size - 1] == '_' || name.data[size - 1] == ' ')
               ? (mc_str){name.data, size - 1}
               : name;
}

static bool is_accumulator(mc_str column) {
    return column.size >= strlen(ACCUMULATOR) &&
           mc_csv_is_named(without_replay_number(column), ACCUMULATOR);
}

/* A level counter's name as the profiler spells it; NULL for any other column. */
static const char *level_name(mc_arena *arena, mc_str column) {
    if (column.size < 2 || !mc_str_is_any_case((mc_str){column.data, 2}, "SQ")) {
        return NULL;
    }
    char *upper = mc_str_copy(arena, without_replay_number(column));
    for (char *c = upper; *c; c++) {
        *c = (char)(*c >= 'a' && *c <= 'z' ? *c - 'a' + 'A' : *c == ' ' ? '_' : *c);
    }
    return strstr(upper, "LEVEL") && !strstr(upper, "ACCUM") ? upper : NULL;
}

/* Only its place says what an accumulator integrates. As the profilers write them, each comes
 * straight after its level counter, or at least the two kinds take turns. */
static bool accumulators_are_in_place(const mc_csv_table *table) {
    size_t levels = 0;
    size_t latest = 0;
    bool adjacent = true;
    bool alternate = true;
    bool any = false;
    for (size_t column = 0; column < table->columns.count; column++) {
        if (is_accumulator(table->columns.items[column])) {
            adjacent &= levels && latest + 1 == column;
            alternate &= levels == 1;
            levels = 0;
            any = true;
        } else if (level_name(table->input->arena, table->columns.items[column])) {
            levels++;
            latest = column;
        }
    }
    return !any || adjacent || (alternate && !levels);
}

/* An accumulator that is in place is named after the nearest level counter on its left. */
static mc_str accumulator_name(const mc_csv_table *table, size_t column) {
    const char *level = NULL;
    while (!level) {
        level = level_name(table->input->arena, table->columns.items[--column]);
    }
    return mc_str_of(mc_format(table->input->arena, "%s_ACCUM", level));
}

/* Channels that would only stand in for NAME_sum are not worth reading beside it. */
static bool is_redundant(const mc_csv_table *table, const mc_source *source, mc_counter_key key,
                         mc_text *name) {
    const mc_counters *counters = table->input->ingest->counters;
    if (!mc_key_is_channel(key) || counters->uses.items[mc_key_counter(key)] & MC_USE_CHANNELS) {
        return false;
    }
    mc_text_truncate(name, 0);
    mc_text_add(name, mc_counter_name(counters, key));
    mc_text_add(name, "_sum");
    return mc_names_find(&source->counters, mc_text_str(name)) != MC_NONE;
}

static int compare_columns(const void *a, const void *b) {
    int order = mc_compare_keys(a, b);
    return order ? order
                 : MC_ORDER(((const mc_counter_column *)a)->column,
                            ((const mc_counter_column *)b)->column);
}

static mc_counter_key key_of_column(const mc_amd_columns *columns, const mc_csv_table *table,
                                    size_t column, mc_arena *source_arena, mc_source *source) {
    mc_ingest *ingest = table->input->ingest;
    mc_str name = table->columns.items[column];
    bool is_channel = mc_str_ends(name, "]");
    const char *spellings = is_channel ? NULL : launch_column(name);
    if (spellings) {
        mc_str launch = mc_str_of(spellings);
        return mc_counters_find(ingest->counters, mc_str_cut(&launch, '|'));
    }
    mc_str stem = without_replay_number(name);
    bool is_trace = columns->grid_x != MC_NONE && columns->grid == MC_NONE;
    if (columns->counter_name != MC_NONE || is_trace || !name.size ||
        (!is_channel && (mc_csv_is_named(stem, bookkeeping_columns) ||
                         (stem.size < name.size && launch_column(stem))))) {
        return MC_NO_COUNTER;
    }
    if (is_accumulator(name) && !columns->has_stray_accumulators) {
        name = accumulator_name(table, column);
    }
    return mc_source_counter(source_arena, ingest, source, name);
}

/* The first of NAME_X, NAME_Y and NAME_Z, where they stand together. */
static size_t first_of_three(const mc_csv_table *table, const char *x, const char *z) {
    size_t column = mc_csv_column(table, x);
    return column != MC_NONE && mc_csv_column(table, z) == column + 2 ? column : MC_NONE;
}

/* ROCm 6.1's rocprofv2 names the columns sig and obj, which are hexadecimal, and fills neither. */
static void drop_unfilled_columns(mc_csv_table *table) {
    size_t sig = mc_csv_column(table, "sig");
    mc_str rows = mc_stream_peek(table->input->stream, sig == MC_NONE ? 0 : 1U << 18);
    mc_csv_row *row = &table->row;
    do {
        mc_csv_take_row(row, &rows);
    } while (rows.size && mc_csv_is_blank(row));
    if (sig != MC_NONE && mc_csv_column(table, "obj") == sig + 1 &&
        row->count + 2 == table->columns.count && !mc_str_has(row->text, "0x")) {
        table->columns.count -= 2;
        memmove(&table->columns.items[sig], &table->columns.items[sig + 2],
                (table->columns.count - sig) * sizeof *table->columns.items);
    }
}

void mc_amd_allow_for_quirks(mc_csv_table *table) {
    drop_unfilled_columns(table);
    table->row.name_column = mc_csv_column(table, MC_AMD_KERNEL_COLUMN);
    table->row.width = table->columns.count;
}

/* Hardware counters are named in capitals; derived ones in mixed case are nearly all shares. */
bool mc_amd_dies_add_up(mc_str column) {
    bool is_count = mc_csv_is_named(column, "Wavefronts|FetchSize|WriteSize") ||
                    (mc_str_has(column, "_") && !mc_str_ends(column, "_avr"));
    return is_count && !launch_column(column);
}

void mc_amd_find_columns(mc_amd_columns *columns, const mc_csv_table *table, mc_arena *source_arena,
                         mc_source *source) {
    mc_arena *arena = table->input->arena;
    *columns = (mc_amd_columns){
        .kernel = mc_csv_column(table, MC_AMD_KERNEL_COLUMN),
        .dispatch = mc_csv_column(table, MC_AMD_DISPATCH_COLUMN),
        .process = mc_csv_column(table, PROCESS),
        .gpu = mc_csv_column(table, GPU),
        .grid = mc_csv_column(table, GRID),
        .block = mc_csv_column(table, BLOCK),
        .start = mc_csv_column(table, START),
        .end = mc_csv_column(table, END),
        .grid_x = first_of_three(table, "Grid_Size_X", "Grid_Size_Z"),
        .block_x = first_of_three(table, "Workgroup_Size_X", "Workgroup_Size_Z"),
        .counter_name = mc_csv_column(table, "Counter_Name"),
        .counter_value = mc_csv_column(table, "Counter_Value"),
        .correlation = mc_csv_column(table, "Correlation_Id"),
        .has_stray_accumulators = !accumulators_are_in_place(table),
    };
    columns->dispatch = columns->dispatch == MC_NONE ? columns->correlation : columns->dispatch;
    for (size_t column = 0; column < table->columns.count; column++) {
        mc_counter_key key = key_of_column(columns, table, column, source_arena, source);
        if (key != MC_NO_COUNTER) {
            MC_PUSH(arena, columns->values, (mc_counter_column){key, (uint32_t)column});
        }
    }
    MC_SORT(columns->values, compare_columns);
    mc_text name = mc_text_new(arena);
    size_t kept = 0;
    MC_EACH (mc_counter_column, value, columns->values) {
        bool repeated = kept && columns->values.items[kept - 1].key == value->key;
        if (!repeated && !is_redundant(table, source, value->key, &name)) {
            if (!mc_key_is_channel(value->key) &&
                launch_column(table->columns.items[value->column])) {
                MC_PUSH(arena, columns->launch_sizes, kept);
            }
            columns->values.items[kept++] = *value;
        }
    }
    columns->values.count = kept;
}

/* The step between the values that a cell such as "8.1097E+14" can hold. */
static double resolution(mc_str cell) {
    size_t exponent = MC_MIN(mc_str_find(cell, "E"), mc_str_find(cell, "e"));
    size_t mark = MC_MIN(mc_str_find(cell, "."), mc_str_find(cell, ","));
    int64_t power = 0;
    if (exponent == MC_NONE || !mc_parse_integer(mc_str_from(cell, exponent + 1), &power)) {
        return 1;
    }
    return pow(10, (double)power - (mark < exponent ? (double)(exponent - mark - 1) : 0));
}

/* Timestamps exceed 2^53, so their whole parts are kept as integers. */
static bool split_timestamp(mc_str cell, char decimal_mark, int64_t *whole, double *fraction) {
    size_t digits = 0;
    while (digits < cell.size && mc_is_digit(cell.data[digits])) {
        digits++;
    }
    bool plain = digits == cell.size || (cell.data[digits] == decimal_mark && digits > 3);
    double scale = 1;
    *fraction = 0;
    for (size_t at = digits + 1; plain && at < cell.size; at++) {
        plain = mc_is_digit(cell.data[at]);
        *fraction += (cell.data[at] - '0') * (scale /= 10);
    }
    return plain && mc_parse_integer((mc_str){cell.data, digits}, whole);
}

bool mc_amd_duration(const mc_csv_table *table, const mc_csv_row *row, size_t start, size_t end,
                     double *duration, unsigned *faults, mc_error *error) {
    const double least_steps = 100;
    mc_str cells[2] = {mc_csv_field(row, start), mc_csv_field(row, end)};
    int64_t wholes[2];
    double parts[2];
    mc_time_fault fault = MC_TIMES_GOOD;
    if (split_timestamp(cells[0], table->decimal_mark, &wholes[0], &parts[0]) &&
        split_timestamp(cells[1], table->decimal_mark, &wholes[1], &parts[1])) {
        *duration = (double)(wholes[1] - wholes[0]) + (parts[1] - parts[0]);
    } else if (mc_csv_cell(table, row, start, &parts[0], error) &&
               mc_csv_cell(table, row, end, &parts[1], error)) {
        double step = fmin(resolution(cells[0]), resolution(cells[1]));
        *duration = parts[1] - parts[0];
        fault = step > 1 && *duration < step * least_steps ? MC_TIMES_ROUNDED : MC_TIMES_GOOD;
    } else {
        return false;
    }
    fault = !fault && *duration <= 0 ? MC_TIMES_BACKWARD : fault;
    *faults |= fault;
    *duration = fault ? MC_UNKNOWN : *duration;
    return true;
}

void mc_amd_warn_of_times(const mc_input *input, unsigned faults) {
    const char *name = mc_path_name(input->name);
    if (faults & MC_TIMES_ROUNDED) {
        mc_ingest_warn(
            input->ingest,
            mc_format(
                input->arena,
                "the timestamps in %s are rounded to a few digits, as a spreadsheet saves them, so "
                "they give no durations and no rates; use the file as the profiler wrote it",
                name));
    }
    if (faults & MC_TIMES_BACKWARD) {
        mc_ingest_warn(
            input->ingest,
            mc_format(
                input->arena,
                "some dispatches in %s do not end after they start; their times were left out",
                name));
    }
}

bool mc_amd_read_id(const mc_csv_table *table, const mc_csv_row *row, size_t column, int64_t *id,
                    mc_error *error) {
    mc_str cell = mc_csv_field(row, column);
    *id = MC_ABSENT;
    if (!cell.size || mc_parse_integer(cell, id)) {
        return true;
    }
    if ((mc_str_drop_prefix(&cell, "Agent ") || mc_str_drop_prefix(&cell, "GPU ")) &&
        mc_parse_integer(cell, id)) {
        return true;
    }
    double value;
    if (!mc_csv_cell(table, row, column, &value, error)) {
        return false;
    }
    *id = mc_as_id(value, MC_ABSENT);
    return true;
}

static bool read_size(const mc_csv_table *table, const mc_csv_row *row, size_t whole, size_t x,
                      int64_t *size, mc_error *error) {
    if (whole != MC_NONE || x == MC_NONE) {
        return mc_amd_read_id(table, row, whole, size, error);
    }
    *size = 1;
    for (size_t column = x; column < x + 3 && *size != MC_ABSENT; column++) {
        int64_t side;
        if (!mc_amd_read_id(table, row, column, &side, error)) {
            return false;
        }
        if (side < 0 || __builtin_mul_overflow(*size, side, size)) {
            *size = MC_ABSENT;
        }
    }
    return true;
}

static bool is_summary_row(const mc_amd_columns *columns, const mc_csv_row *row) {
    mc_str first = mc_csv_field(row, 0);
    return (columns->dispatch != MC_NONE && !mc_csv_field(row, columns->dispatch).size) ||
           (first.size && !mc_is_digit(first.data[0]));
}

bool mc_amd_read_identity(const mc_csv_table *table, const mc_amd_columns *columns,
                          const mc_csv_row *row, mc_record *record, unsigned *time_faults,
                          mc_error *error) {
    *record = MC_EMPTY_RECORD;
    record->kernel = mc_csv_field(row, columns->kernel);
    if (!record->kernel.size && is_summary_row(columns, row)) {
        return mc_fail(error, "the row names no kernel; if it is a total, remove it");
    }
    return mc_amd_read_id(table, row, columns->dispatch, &record->dispatch, error) &&
           mc_amd_read_id(table, row, columns->process, &record->process, error) &&
           mc_amd_read_id(table, row, columns->gpu, &record->gpu, error) &&
           read_size(table, row, columns->grid, columns->grid_x, &record->grid, error) &&
           read_size(table, row, columns->block, columns->block_x, &record->block, error) &&
           (columns->start == MC_NONE || columns->end == MC_NONE ||
            mc_amd_duration(table, row, columns->start, columns->end, &record->duration,
                            time_faults, error));
}
