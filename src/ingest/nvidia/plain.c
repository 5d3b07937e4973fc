/* Nsight Compute's plain text: a line for each launch, then tables whose columns are marked out by
 * a line of dashes, with prose between them. */
#include "ingest/nvidia/log.h"

enum { MOST_COLUMNS = 5 };

typedef struct {
    size_t ends[MOST_COLUMNS], columns;
    size_t rows; /* of the open table */
    bool has_closing_lines, is_sampled;
    bool ended_table;  /* the latest dashes closed one */
    bool awaits_table; /* the launch has had no row yet */
    char mark;
    mc_launch_heading first; /* waits for the next line, since opening cannot fail */
} plain;

static size_t find_last(mc_str text, const char *needle) {
    size_t last = MC_NONE;
    for (size_t from = 0, at; (at = mc_str_find(mc_str_from(text, from), needle)) != MC_NONE;) {
        last = from + at;
        from = last + 1;
    }
    return last;
}

/* Takes a last `, Stream 7` off the line, and gives the 7. */
static mc_str take_item(mc_str *line, const char *label) {
    size_t at = find_last(*line, label);
    mc_str value = mc_str_from(*line, at == MC_NONE ? line->size : at + strlen(label));
    if (!value.size || !mc_is_digit(value.data[0]) || mc_str_has(value, ", ")) {
        return mc_str_of("");
    }
    line->size = at;
    return value;
}

/* Takes ` (256, 1, 1)x(32, 8, 1)` off the line, or older versions' `, 2020-Apr-09 15:38:19`. */
static void take_sizes(mc_str *line, mc_launch_heading *heading) {
    size_t times = mc_str_ends(*line, ")") ? find_last(*line, ")x(") : MC_NONE;
    size_t open = times == MC_NONE ? MC_NONE : find_last((mc_str){line->data, times}, " (");
    if (open == MC_NONE) {
        take_item(line, ", ");
        return;
    }
    heading->blocks = mc_nvidia_extent((mc_str){line->data + open, times - open});
    heading->threads = mc_nvidia_extent(mc_str_from(*line, times));
    line->size = open;
}

static bool read_kernel_line(mc_str line, mc_launch_heading *heading) {
    line = mc_str_trim(line);
    if (!line.size || !mc_is_digit(line.data[line.size - 1])) {
        return false;
    }
    *heading = MC_EMPTY_HEADING;
    int64_t repeats = mc_nvidia_id(take_item(&line, ", Invocations "));
    heading->repeats = repeats > 0 ? (double)repeats : 0;
    heading->capability = mc_nvidia_capability(take_item(&line, ", CC "));
    heading->gpu = mc_nvidia_id(take_item(&line, ", Device "));
    bool has_stream = take_item(&line, ", Stream ").size;
    bool has_context = take_item(&line, ", Context ").size;
    take_sizes(&line, heading);
    heading->kernel = line;
    return (has_stream && has_context) || (repeats > 0 && heading->capability);
}

static mc_form_kind starts(const mc_csv_row *row) {
    mc_launch_heading heading;
    return !read_kernel_line(row->text, &heading) ? MC_FORM_NONE
           : heading.repeats > 0                  ? MC_FORM_SUMMARY
                                                  : MC_FORM_PLAIN;
}

static bool takes_dashes(plain *self, mc_str line) {
    plain found = {0};
    for (size_t i = 0; i < line.size; i++) {
        if (line.data[i] != '-' && line.data[i] != ' ') {
            return false;
        }
        if (line.data[i] == '-' && (i + 1 == line.size || line.data[i + 1] == ' ')) {
            found.ends[MC_MIN(found.columns, MOST_COLUMNS - 1)] = i + 1;
            found.columns++;
        }
    }
    if (!found.columns) {
        return false;
    }
    bool closes = self->rows && found.columns == self->columns &&
                  memcmp(found.ends, self->ends, sizeof found.ends) == 0;
    memcpy(self->ends, found.ends, sizeof found.ends);
    self->columns =
        closes || (found.columns != 3 && found.columns != MOST_COLUMNS) ? 0 : found.columns;
    self->rows = 0;
    self->ended_table = closes;
    return true;
}

static mc_str span(mc_str line, size_t from, size_t to) {
    from = MC_MIN(from, line.size);
    return mc_str_trim((mc_str){line.data + from, MC_MIN(to, line.size) - from});
}

typedef struct {
    mc_str name, unit, value;
} table_row;

static bool is_aligned(const plain *self, mc_str line) {
    for (size_t i = 0; i + 1 < self->columns; i++) {
        if (self->ends[i] < line.size && line.data[self->ends[i]] != ' ') {
            return false;
        }
    }
    return true;
}

/* Older versions let a long name push the other columns aside. */
static bool split_row(const plain *self, mc_str line, table_row *row) {
    if (!self->columns) {
        return false;
    }
    if (is_aligned(self, line)) {
        *row = (table_row){span(line, 0, self->ends[0]), span(line, self->ends[0], self->ends[1]),
                           span(line, self->ends[self->columns - 2], line.size)};
        return row->name.size && !mc_str_is(row->name, "Metric Name");
    }
    mc_str rest = mc_str_trim(line);
    row->name = mc_str_cut(&rest, ' ');
    rest = mc_str_trim(rest);
    row->unit = rest.size && !mc_is_digit(rest.data[0]) && mc_str_has(rest, " ")
                    ? mc_str_cut(&rest, ' ')
                    : mc_str_of("");
    row->value = mc_str_trim(rest);
    return self->columns == 3 && mc_str_has(row->name, "__");
}

static char find_mark(mc_str following) {
    enum { ENOUGH = 200 };
    plain ahead = {0};
    mc_mark_votes votes = {0};
    while (following.size && votes.points + votes.commas < ENOUGH) {
        mc_str line = mc_str_cut(&following, '\n');
        table_row row;
        mc_str_drop_suffix(&line, "\r");
        if (!takes_dashes(&ahead, line) && split_row(&ahead, line, &row)) {
            ahead.rows++;
            mc_vote_on_mark(&votes, row.value);
        }
    }
    return mc_elected_mark(votes, MC_MARK_GROUPS);
}

static void *open_plain(mc_log *log, mc_str following) {
    plain *self = MC_NEW(log->input->arena, plain);
    self->mark = find_mark(following);
    read_kernel_line(log->row.text, &self->first);
    return self;
}

static bool begin_launch(plain *self, mc_log *log, mc_launch_heading heading, mc_error *error) {
    heading.process = log->process;
    *self = (plain){.mark = self->mark, .awaits_table = true};
    return mc_launch_begin(log->launch, heading, error);
}

static bool read_row(plain *self, mc_log *log, table_row row, mc_error *error) {
    self->rows++;
    self->awaits_table = false;
    if (log->line.unterminated && log->line.text.size < self->ends[self->columns - 1]) {
        log->is_cut_off = true;
        return true;
    }
    /* Samples over time reuse the labels of other metrics. */
    return self->is_sampled ||
           mc_launch_set_cell(log->launch, mc_launch_metric_named(log->launch, row.name, row.unit),
                              row.value, self->mark, error);
}

static mc_line_kind take(void *state, mc_log *log, mc_error *error) {
    plain *self = state;
    mc_str line = log->line.text;
    mc_str bare = mc_str_trim(line);
    mc_launch_heading heading;
    table_row row;
    bool done = true;
    if (self->first.kernel.data && !begin_launch(self, log, self->first, error)) {
        return MC_LINE_BAD;
    }
    if (mc_str_drop_prefix(&bare, "Section: ")) {
        log->is_cut_off |= log->line.unterminated;
        *self = (plain){.mark = self->mark,
                        .has_closing_lines = true,
                        .awaits_table = self->awaits_table,
                        .is_sampled = mc_str_starts(bare, "PM Sampling")};
    } else if (mc_str_has(bare, ", ") && read_kernel_line(bare, &heading)) {
        done = begin_launch(self, log, heading, error);
    } else if (takes_dashes(self, line)) {
        log->is_cut_off |= log->line.unterminated && !self->ended_table;
        return MC_LINE_TAKEN;
    } else if (bare.size && !strchr("=[\"", bare.data[0]) && split_row(self, line, &row)) {
        done = read_row(self, log, row, error);
    } else {
        /* Indented prose that stops in mid-sentence, or half a launch's line. */
        log->is_cut_off |=
            log->line.unterminated && bare.size && line.data[0] == ' ' && !mc_str_ends(bare, ".");
        return MC_LINE_FOREIGN;
    }
    return done ? MC_LINE_TAKEN : MC_LINE_BAD;
}

static bool close_plain(void *state, mc_log *log, mc_error *error) {
    (void)error;
    const plain *self = state;
    log->is_cut_off |=
        !log->launch->stopped && (self->awaits_table || (self->has_closing_lines && self->columns));
    return true;
}

const mc_form mc_plain_form = {starts, open_plain, take, close_plain};
