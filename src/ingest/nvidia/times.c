/* nvprof's timing tables, which hold no counters but lend their times to a file that does. */
#include "ingest/nvidia/log.h"

typedef struct {
    size_t name, time, calls, type;
    const mc_launch_metric *duration; /* once the row of units has come */
    char mark;
} times;

static mc_form_kind starts(const mc_csv_row *row) {
    bool is_summary =
        mc_row_column(row, "Time(%)") != MC_NONE && mc_row_column(row, "Avg") != MC_NONE;
    bool is_trace = !is_summary && mc_row_column(row, "Grid X") != MC_NONE &&
                    mc_row_column(row, "Duration") != MC_NONE;
    return (is_summary || is_trace) && mc_row_column(row, "Name") != MC_NONE ? MC_FORM_SUMMARY
                                                                             : MC_FORM_NONE;
}

static void *open_times(mc_log *log, mc_str following) {
    times *self = MC_NEW(log->input->arena, times);
    self->name = mc_row_column(&log->row, "Name");
    self->time = mc_row_column(&log->row, "Avg|Duration");
    self->calls = mc_row_column(&log->row, "Calls");
    self->type = mc_row_column(&log->row, "Type");
    self->mark = mc_elected_mark(mc_log_votes(log, following, self->time, self->time),
                                 log->row.delimiter == ',' ? '.' : 0);
    return self;
}

/* A trace puts a number after each name: `scale(float*) [114]`. */
static mc_str less_correlation(mc_str name) {
    size_t open = mc_str_ends(name, "]") ? name.size - 1 : 0;
    while (open && mc_is_digit(name.data[open - 1])) {
        open--;
    }
    mc_str before = {name.data, open};
    return mc_str_drop_suffix(&before, " [") ? before : name;
}

static mc_line_kind take(void *state, mc_log *log, mc_error *error) {
    times *self = state;
    size_t width = mc_log_split(log);
    mc_str time = mc_csv_field(&log->row, self->time);
    mc_str name = mc_csv_field(&log->row, self->name);
    if (width == log->columns.count && !name.size && time.size) {
        self->duration = mc_launch_metric_named(log->launch, mc_str_of("Duration"), time);
        return MC_LINE_TAKEN;
    }
    if (!self->duration || !time.size || !mc_is_digit(time.data[0])) {
        return MC_LINE_FOREIGN;
    }
    mc_line_kind kind = mc_log_check_width(log, width, log->columns.count, error);
    if (kind != MC_LINE_TAKEN || mc_str_starts(name, "[CUDA ") ||
        mc_str_starts(mc_csv_field(&log->row, self->type), "API")) {
        return kind;
    }
    mc_launch_heading heading = MC_EMPTY_HEADING;
    heading.kernel = less_correlation(name);
    heading.process = log->process;
    heading.repeats = fmax((double)mc_nvidia_id(mc_csv_field(&log->row, self->calls)), 0);
    return mc_launch_begin(log->launch, heading, error) &&
                   mc_launch_set_cell(log->launch, self->duration, time, self->mark, error)
               ? MC_LINE_TAKEN
               : MC_LINE_BAD;
}

const mc_form mc_times_form = {starts, open_times, take, NULL};
