#include "ingest/nvidia/gather.h"

#include "base/os/crew.h"
#include "ingest/nvidia/delivery.h"

/* A file that is in order is delivered whenever this much is held, so that memory does not grow
 * with it. The unit is a setting. */
enum { MOST_HELD = 1 << 16, PIECE_WEIGHT = 8 };

typedef struct {
    mc_launch_data data;
    size_t launch, position, line;
} piece;

typedef struct {
    mc_gatherer *gatherer;
    mc_arena *arena;
    MC_LIST(piece) pieces;
    mc_names launches, texts;
    size_t weight;
    mc_launch_data joined;
    size_t *places; /* by slot: 1 more than the index of its first setting in `joined` */
    size_t line;    /* of the launch that is being delivered */
} round_of_pieces;

struct mc_gatherer {
    mc_launch *launch;
    size_t *line;
    bool holds_to_the_end;
    mc_names delivered; /* hashes of the launches of earlier rounds */
    round_of_pieces *filling, *leaving;
    mc_task *read;
    void *context;
    mc_crew *crew;
    mc_ticket *delivery; /* of `leaving`, or NULL */
};

static round_of_pieces *new_round(mc_gatherer *gatherer) {
    mc_arena *arena = mc_arena_child(gatherer->launch->arena);
    round_of_pieces *self = MC_NEW(arena, round_of_pieces);
    *self = (round_of_pieces){
        gatherer, arena, .places = MC_ARRAY(arena, size_t, mc_setting_slots(gatherer->launch))};
    return self;
}

static void warn(const round_of_pieces *self, const char *fault) {
    mc_text warning = mc_text_new(mc_arena_child(self->arena));
    mc_text_printf(&warning, "%s %s", self->gatherer->launch->file, fault);
    mc_ingest_warn(self->gatherer->launch->ingest, warning.data);
    mc_arena_free(warning.arena);
}

static mc_str kept_text(round_of_pieces *self, mc_str text) {
    size_t index = mc_names_add(self->arena, &self->texts, text);
    return self->texts.list.items[index];
}

static size_t launch_of(round_of_pieces *self, const mc_launch_heading *heading) {
    uint64_t key[] = {(uint64_t)heading->id, (uint64_t)heading->process, (uint64_t)heading->gpu,
                      heading->repeats > 0 ? heading->shape : 0, mc_hash(heading->kernel)};
    return mc_names_add(self->arena, &self->launches, (mc_str){(const char *)key, sizeof key});
}

#define KEEP(arena, list)                                                                          \
    ((list).capacity = (list).count,                                                               \
     (list).items = (list).count                                                                   \
                        ? mc_duplicate(arena, (list).items, (list).count, sizeof *(list).items)    \
                        : NULL)

static const mc_setting *joined_setting(const round_of_pieces *self, const mc_setting *like) {
    size_t place = self->places[mc_setting_slot(like)];
    return place ? &self->joined.settings.items[place - 1] : NULL;
}

/* Whether the piece agrees with those joined so far. Passes share a few values, such as their
 * time; a piece that shares most of them is the launch over again. */
static bool fits(const round_of_pieces *self, const mc_launch_data *data) {
    size_t shared = 0;
    bool agrees = true;
    MC_EACH (const mc_setting, setting, data->settings) {
        const mc_setting *known = joined_setting(self, setting);
        shared += known != NULL;
        agrees &= !known || mc_settings_agree(known, setting);
    }
    if (2 * shared > MC_MAX(data->settings.count, agrees ? self->joined.settings.count : 0)) {
        warn(self, agrees ? "lists some launches more than once, and each is counted once"
                          : "lists some launches again with other values, and those are averaged; "
                            "to compare two runs, give each its own file and use `memchart diff`");
    }
    return agrees;
}

static void join(round_of_pieces *self, const mc_launch_data *data) {
    mc_launch_data *joined = &self->joined;
    joined->heading.repeats = fmax(joined->heading.repeats, data->heading.repeats);
    joined->device_name = joined->device_name.size ? joined->device_name : data->device_name;
    for (size_t i = 0; i < MC_INSTANCE_COLUMNS; i++) {
        bool adds = i == MC_INSTANCE_STALL || !joined->instances[i].count;
        for (size_t at = 0; adds && at < data->instances[i].count; at++) {
            MC_PUSH(self->arena, joined->instances[i], data->instances[i].items[at]);
        }
    }
    MC_EACH (const mc_setting, setting, data->settings) {
        const mc_setting *known = joined_setting(self, setting);
        if (known && !mc_settings_agree(known, setting)) {
            warn(self, "gives a launch two values of one metric, and the first was kept; check "
                       "that no kernel's line or id was lost");
        } else if (!known) {
            self->places[mc_setting_slot(setting)] = joined->settings.count + 1;
        }
        MC_PUSH(self->arena, joined->settings, *setting);
    }
}

/* Joins the pieces from `*next` on that are of one launch and agree, and delivers that. */
static bool deliver_next(round_of_pieces *self, size_t *next, mc_error *error) {
    const piece *first = &self->pieces.items[*next];
    mc_launch_data *joined = &self->joined;
    joined->settings.count = 0;
    *joined = (mc_launch_data){first->data.heading, .settings = joined->settings};
    do {
        join(self, &self->pieces.items[(*next)++].data);
    } while (*next < self->pieces.count && self->pieces.items[*next].launch == first->launch &&
             fits(self, &self->pieces.items[*next].data));
    MC_EACH (const mc_setting, setting, joined->settings) {
        self->places[mc_setting_slot(setting)] = 0;
    }
    if (joined->heading.id == MC_ABSENT) {
        joined->heading.id = (int64_t)first->launch;
    }
    self->line = first->line;
    return mc_launch_deliver(self->gatherer->launch, joined, error);
}

static int compare_pieces(const void *left, const void *right) {
    const piece *a = left;
    const piece *b = right;
    int order = MC_ORDER(a->data.heading.id, b->data.heading.id);
    order = order ? order : MC_ORDER(a->launch, b->launch);
    return order ? order : MC_ORDER(a->position, b->position);
}

static void warn_of_latecomers(const round_of_pieces *self) {
    mc_gatherer *gatherer = self->gatherer;
    MC_EACH (const mc_str, key, self->launches.list) {
        uint64_t hash = mc_hash(*key);
        size_t known = gatherer->delivered.list.count;
        if (mc_names_add(gatherer->launch->delivery_arena, &gatherer->delivered,
                         (mc_str){(const char *)&hash, sizeof hash}) < known) {
            warn(self, "lists some launches again too far down for them to be joined, so a "
                       "copy would count twice; sort the rows by ID, or remove the copy");
        }
    }
}

static bool deliver_round(mc_arena *arena, void *context, mc_error *error) {
    (void)arena;
    round_of_pieces *self = context;
    mc_launch *launch = self->gatherer->launch;
    bool are_whole = !self->gatherer->line;
    if (!are_whole) {
        warn_of_latecomers(self);
        MC_SORT(self->pieces, compare_pieces);
    }
    bool done = true;
    for (size_t next = 0; done && next < self->pieces.count && !launch->stopped;) {
        done = are_whole ? mc_launch_deliver(launch, &self->pieces.items[next++].data, error)
                         : deliver_next(self, &next, error);
    }
    return done;
}

static bool blame_line(const mc_gatherer *self) {
    if (self->line) {
        *self->line = self->leaving->line;
    }
    return false;
}

static bool finish_delivery(const mc_gatherer *self, mc_error *error) {
    return !self->delivery || mc_crew_await(self->crew, self->delivery, error) || blame_line(self);
}

void mc_await_delivery(mc_launch *launch) {
    mc_error later;
    if (launch->gatherer && launch->gatherer->crew && launch->gatherer->delivery) {
        mc_crew_await(launch->gatherer->crew, launch->gatherer->delivery, &later);
    }
}

/* The first launches are delivered at once, since the reading may be told to stop there. */
static bool end_round(mc_gatherer *self, bool may_overlap, mc_error *error) {
    if (!finish_delivery(self, error)) {
        return false;
    }
    round_of_pieces *next = new_round(self);
    mc_arena_free(self->leaving ? self->leaving->arena : NULL);
    self->delivery = NULL;
    self->leaving = self->filling;
    self->filling = next;
    mc_arena *arena = self->leaving->arena;
    if (may_overlap && self->launch->ingest->jobs > 1 && self->launch->delivered) {
        self->delivery = mc_crew_add(self->crew, (mc_job){deliver_round, arena, self->leaving});
        return true;
    }
    return deliver_round(arena, self->leaving, error) || blame_line(self);
}

bool mc_gatherer_flush(mc_gatherer *gatherer, mc_error *error) {
    return gatherer->filling->pieces.count ? end_round(gatherer, false, error)
                                           : finish_delivery(gatherer, error);
}

static void hold(round_of_pieces *self, const mc_launch_data *data, const size_t *line) {
    piece copy = {*data, line ? launch_of(self, &data->heading) : 0, self->pieces.count,
                  line ? *line : 0};
    copy.data.heading.kernel = kept_text(self, data->heading.kernel);
    copy.data.heading.symbol =
        data->heading.symbol.size ? kept_text(self, data->heading.symbol) : mc_str_of("");
    copy.data.device_name = kept_text(self, data->device_name);
    KEEP(self->arena, copy.data.settings);
    self->weight += PIECE_WEIGHT + data->settings.count;
    for (size_t i = 0; i < MC_INSTANCE_COLUMNS; i++) {
        KEEP(self->arena, copy.data.instances[i]);
        self->weight += data->instances[i].count;
    }
    MC_PUSH(self->arena, self->pieces, copy);
}

bool mc_gather(mc_gatherer *gatherer, mc_launch_data *data, mc_error *error) {
    const mc_launch_heading *heading = &data->heading;
    const round_of_pieces *held = gatherer->filling;
    bool is_whole = !gatherer->line;
    if (!is_whole && (heading->is_timing || (heading->id == MC_ABSENT && heading->repeats <= 0))) {
        return finish_delivery(gatherer, error) && mc_launch_deliver(gatherer->launch, data, error);
    }
    const mc_launch_heading *before =
        held->pieces.count ? &MC_LAST(held->pieces).data.heading : heading;
    gatherer->holds_to_the_end |=
        heading->repeats > 0 || (heading->process == before->process && heading->id < before->id);
    if (held->weight >= MOST_HELD && !gatherer->holds_to_the_end &&
        (is_whole || heading->id != before->id) && !end_round(gatherer, true, error)) {
        return false;
    }
    hold(gatherer->filling, data, gatherer->line);
    return true;
}

static bool read_and_deliver(mc_arena *arena, void *context, mc_error *error) {
    mc_gatherer *self = context;
    bool is_read = self->read(arena, self->context, error);
    return finish_delivery(self, error) && is_read && mc_gatherer_flush(self, error);
}

bool mc_read_gathering(mc_launch *launch, size_t *line, mc_task *read, void *context,
                       mc_error *error) {
    mc_gatherer *self = launch->gatherer = MC_NEW(launch->arena, mc_gatherer);
    *self = (mc_gatherer){launch, .read = read, .context = context};
    self->line = line;
    self->filling = new_round(self);
    return mc_lead_crew(&self->crew, launch->ingest->jobs,
                        (mc_job){read_and_deliver, launch->arena, self}, error);
}
