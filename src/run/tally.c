#include "run/tally.h"

#include "catalog/reach.h"
#include "run/details.h"

/* `squares` is the weighted sum of squared distances from the mean. */
typedef struct {
    double sum, squares, least, most;
} running;

typedef struct {
    const mc_counter_set *set;
    double dispatches, time;
    bool is_summary;
    running *scalars;
    double *channels;
} running_replay;

typedef struct {
    double dispatches;
    running stat;
} running_ratio;

typedef struct {
    double dispatches;
    int64_t highest;
} dispatch_count;

/* One variant of a launch. */
typedef struct {
    mc_part *part;
    size_t launch;
    dispatch_count count;
    MC_LIST(running_replay) replays;
    running_ratio *ratios; /* for each backbone metric */
} running_part;

typedef struct {
    dispatch_count count;
    double in_variants; /* more than the count where a dispatch is in two */
    bool lacks_variant; /* in some record */
    size_t latest_part;
    uint64_t latest_variant;
    mc_part *whole; /* at the finish, where its variants are taken together */
} running_launch;

/* How the keys of a record, in its own order, fall into a set. */
typedef struct {
    mc_str keys;
    const mc_counter_set *set;
    size_t *slots;
    bool in_order;
    mc_indices ratios;    /* which of the backbone metrics such a record gives */
    mc_indices resources; /* the slots that make its variant */
    mc_indices read;      /* the slots that the formulas for one record may read */
    bool has_cycles;      /* to check its time by */
} layout;

enum { IDS_IN_PAGE = 1024, MOST_ID_PAGES = 1 << 15 };

/* A bit for each dispatch id that has come. */
typedef struct {
    uint8_t bits[IDS_IN_PAGE / 8];
} id_page;

struct mc_tally {
    mc_arena *arena, *scratch;
    const mc_catalog *catalog;
    mc_counter_sets *sets;
    mc_evaluator *evaluator;
    mc_indices backbone;
    mc_totals one_record;
    const layout *exposed; /* what that holds */
    const bool *is_read;   /* by counter */
    mc_counter_keys resources;
    mc_time_rules time_rules;
    mc_tally_faults *faults;

    mc_names page_index;
    MC_LIST(id_page) pages;
    mc_names launch_index, part_index;
    MC_LIST(running_launch) launches;
    MC_LIST(running_part) parts;
    mc_names layout_index[2]; /* untimed, timed */
    MC_LIST(layout *) layouts[2];
    layout *latest_layout[2];
    size_t latest_table[2]; /* of which that record was a full row, or 0 */
    MC_LIST(mc_counter_key) known_keys;
    mc_numbers known_values, ordered;
};

mc_tally *mc_tally_new(mc_arena *arena, mc_arena *scratch, const mc_catalog *catalog,
                       mc_counter_sets *sets, const mc_device *device, mc_counter_keys resources,
                       mc_tally_faults *faults) {
    size_t counters = catalog->counters.uses.count;
    mc_tally *self = MC_NEW(scratch, mc_tally);
    *self = (mc_tally){.arena = arena,
                       .scratch = scratch,
                       .catalog = catalog,
                       .sets = sets,
                       .evaluator = mc_evaluator_new(scratch, catalog, device),
                       .one_record = {MC_ARRAY(scratch, mc_total, counters), counters},
                       .resources = resources,
                       .time_rules = mc_time_rules_of(catalog),
                       .faults = faults};
    mc_indices rules = {0};
    MC_PUSH(scratch, rules, self->time_rules.time_is_impossible);
    MC_PUSH(scratch, rules, self->time_rules.cycles);
    for (size_t i = 0; i < catalog->metrics.count; i++) {
        const mc_metric *metric = &catalog->metrics.items[i];
        if (metric->is_backbone || metric->given == MC_DURATION) {
            MC_PUSH(scratch, rules, i);
        }
        if (metric->is_backbone && metric->given != MC_DURATION) {
            MC_PUSH(scratch, self->backbone, i);
        }
    }
    self->is_read = mc_counters_reached(scratch, catalog, rules);
    return self;
}

/* Lets the evaluator see one record's values, and no others. */
static void expose(mc_tally *self, const layout *shape, const double *values, double duration) {
    if (self->exposed && self->exposed != shape) {
        MC_EACH (const size_t, slot, self->exposed->read) {
            self->one_record.items[self->exposed->set->keys[*slot]].samples = 0;
        }
    }
    self->exposed = shape;
    MC_EACH (const size_t, slot, shape->read) {
        mc_total *total = &self->one_record.items[shape->set->keys[*slot]];
        total->samples = 1;
        total->stat.mean = values[*slot];
        total->time = duration;
    }
    mc_evaluator_use(self->evaluator, self->one_record);
}

static void find_what_it_gives(mc_tally *self, layout *fresh) {
    double *ones = MC_ARRAY(self->scratch, double, fresh->set->scalars);
    for (size_t slot = 0; slot < fresh->set->scalars; slot++) {
        ones[slot] = 1;
        if (self->is_read[fresh->set->keys[slot]]) {
            MC_PUSH(self->scratch, fresh->read, slot);
        }
    }
    expose(self, fresh, ones, 1);
    for (size_t i = 0; i < self->backbone.count; i++) {
        if (!(mc_evaluate_rule(self->evaluator, self->backbone.items[i]).flags & MC_MISSING)) {
            MC_PUSH(self->scratch, fresh->ratios, i);
        }
    }
    fresh->has_cycles =
        !(mc_evaluate_rule(self->evaluator, self->time_rules.cycles).flags & MC_MISSING);
}

static layout *new_layout(mc_tally *self, const mc_record *record, bool timed) {
    mc_counter_key *sorted = MC_ARRAY(self->scratch, mc_counter_key, record->count + 1);
    sorted[0] = MC_DURATION;
    for (size_t i = 0; i < record->count; i++) {
        sorted[i + timed] = record->keys[i];
    }
    qsort(sorted, record->count + timed, sizeof *sorted, mc_compare_keys);
    size_t distinct = 0;
    for (size_t i = 0; i < record->count + timed; i++) {
        sorted[distinct] = sorted[i];
        distinct += !distinct || sorted[distinct - 1] != sorted[i];
    }
    layout *fresh = MC_NEW(self->scratch, layout);
    fresh->set = mc_counter_set_for(self->arena, self->sets, self->catalog, sorted, distinct);
    fresh->slots = MC_ARRAY(self->scratch, size_t, record->count);
    fresh->in_order = record->count > 0;
    for (size_t i = 0; i < record->count; i++) {
        const mc_counter_key *found =
            bsearch(&record->keys[i], sorted, distinct, sizeof *sorted, mc_compare_keys);
        fresh->slots[i] = (size_t)(found - sorted);
        fresh->in_order &= fresh->slots[i] == i + timed;
    }
    MC_EACH (const mc_counter_key, key, self->resources) {
        if (mc_slot_of(fresh->set, *key) != MC_NONE) {
            MC_PUSH(self->scratch, fresh->resources, mc_slot_of(fresh->set, *key));
        }
    }
    find_what_it_gives(self, fresh);
    return fresh;
}

static const layout *layout_of(mc_tally *self, const mc_record *record, bool timed) {
    mc_str keys = {(const char *)record->keys, record->count * sizeof *record->keys};
    bool is_like_latest =
        (record->full_row_of && record->full_row_of == self->latest_table[timed]) ||
        (self->latest_layout[timed] && mc_str_same(self->latest_layout[timed]->keys, keys));
    self->latest_table[timed] = record->full_row_of;
    if (!is_like_latest) {
        size_t index = mc_names_add(self->scratch, &self->layout_index[timed], keys);
        if (index == self->layouts[timed].count) {
            layout *fresh = new_layout(self, record, timed);
            fresh->keys = self->layout_index[timed].list.items[index];
            MC_PUSH(self->scratch, self->layouts[timed], fresh);
        }
        self->latest_layout[timed] = self->layouts[timed].items[index];
    }
    return self->latest_layout[timed];
}

/* A record with gaps is a replay of its own, so that each counter keeps its own count and time. */
static mc_record without_gaps(mc_tally *self, mc_record record) {
    uint64_t gaps = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < record.count; i++) {
        uint64_t bits;
        memcpy(&bits, &record.values[i], sizeof bits);
        gaps |= (bits & INT64_MAX) + (1ULL << 52); /* carries into the sign if not finite */
    }
    if (!(gaps >> 63)) {
        return record;
    }
    self->known_keys.count = self->known_values.count = 0;
    for (size_t i = 0; i < record.count; i++) {
        if (mc_known(record.values[i])) {
            MC_PUSH(self->scratch, self->known_keys, record.keys[i]);
            MC_PUSH(self->scratch, self->known_values, record.values[i]);
        }
    }
    record.keys = self->known_keys.items;
    record.values = self->known_values.items;
    record.count = self->known_keys.count;
    return record;
}

static running_part *part_for(mc_tally *self, const mc_identity *id, uint64_t variant) {
    const dispatch_count none = {0, INT64_MIN};
    size_t index =
        mc_names_add(self->scratch, &self->launch_index, (mc_str){(const char *)id, sizeof *id});
    if (index == self->launches.count) {
        MC_PUSH(self->scratch, self->launches,
                (running_launch){.count = none, .latest_part = MC_NONE});
    }
    running_launch *launch = &self->launches.items[index];
    if (launch->latest_part == MC_NONE || launch->latest_variant != variant) {
        uint64_t key[] = {index, variant};
        launch->latest_part =
            mc_names_add(self->scratch, &self->part_index, (mc_str){(const char *)key, sizeof key});
        launch->latest_variant = variant;
        launch->lacks_variant |= variant == MC_NO_VARIANT;
    }
    if (launch->latest_part == self->parts.count) {
        mc_part *part = MC_NEW(self->arena, mc_part);
        *part = (mc_part){.id = *id, .first_dispatch = INT64_MAX};
        MC_PUSH(
            self->scratch, self->parts,
            (running_part){.part = part,
                           .launch = index,
                           .count = none,
                           .ratios = MC_ARRAY(self->scratch, running_ratio, self->backbone.count)});
    }
    return &self->parts.items[launch->latest_part];
}

/* Multiplexed replays each bring other ids, in any order. False also where there is no room to
 * tell.
 */
static bool is_new_id(mc_tally *self, int64_t gpu, int64_t id) {
    if (id < 0 || self->pages.count == MOST_ID_PAGES) {
        return false;
    }
    int64_t key[] = {gpu, id / IDS_IN_PAGE};
    size_t page =
        mc_names_add(self->scratch, &self->page_index, (mc_str){(const char *)key, sizeof key});
    if (page == self->pages.count) {
        MC_PUSH(self->scratch, self->pages, (id_page){{0}});
    }
    uint8_t *byte = &self->pages.items[page].bits[id % IDS_IN_PAGE / 8];
    uint8_t before = *byte;
    *byte |= (uint8_t)(1U << id % 8);
    return *byte != before;
}

static running_replay *replay_for(const mc_tally *self, running_part *part,
                                  const mc_counter_set *set) {
    MC_EACH (running_replay, replay, part->replays) {
        if (replay->set == set) {
            return replay;
        }
    }
    MC_PUSH(self->scratch, part->replays,
            (running_replay){.set = set,
                             .scalars = MC_ARRAY(self->scratch, running, set->scalars),
                             .channels = MC_ARRAY(self->arena, double, set->count - set->scalars)});
    return &MC_LAST(part->replays);
}

/* The factors for adding a value of weight `added` to values that weigh `before` in all. */
typedef struct {
    double added, to_mean, to_squares;
} step;

static step step_for(double before, double added) {
    return (step){added, before > 0 ? 1 / before : 0, added * before / (before + added)};
}

static void add_value(running *stat, double value, step by) {
    double distance = value - stat->sum * by.to_mean;
    bool is_first = by.to_mean == 0;
    stat->squares += distance * distance * by.to_squares;
    stat->sum += value * by.added;
    stat->least = is_first || value < stat->least ? value : stat->least;
    stat->most = is_first || value > stat->most ? value : stat->most;
}

static void add_channels(double *restrict sums, const double *restrict values, size_t count,
                         double repeats) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        sums[i] += values[i] * repeats;
    }
}

static void add_to_replay(running_replay *replay, const double *values, const double *channels,
                          double repeats, double time) {
    const mc_counter_set *set = replay->set;
    step by_count = step_for(replay->dispatches, repeats);
    step by_time = step_for(replay->time, time * repeats);
    for (size_t slot = 0; slot < set->scalars; slot++) {
        add_value(&replay->scalars[slot], values[slot], set->averaged[slot] ? by_time : by_count);
    }
    add_channels(replay->channels, channels, set->count - set->scalars, repeats);
    replay->dispatches += repeats;
    replay->time += time * repeats;
    replay->is_summary |= repeats > 1;
}

/* The evaluator sees the record. */
static void add_ratios(const mc_tally *self, running_part *part, const layout *shape) {
    MC_EACH (const size_t, index, shape->ratios) {
        double value = mc_evaluate_rule(self->evaluator, self->backbone.items[*index]).value;
        running_ratio *ratio = &part->ratios[*index];
        if (mc_known(value)) {
            add_value(&ratio->stat, value, step_for(ratio->dispatches++, 1));
        }
    }
}

/* Puts the record's scalars into `ordered`, and returns its channels. */
static const double *put_in_order(mc_tally *self, const layout *shape, const mc_record *record,
                                  bool timed) {
    const mc_counter_set *set = shape->set;
    MC_RESERVE(self->scratch, self->ordered, set->count + 1);
    self->ordered.items[0] = record->duration;
    if (shape->in_order) {
        memcpy(self->ordered.items + timed, record->values,
               (set->scalars - timed) * sizeof *record->values);
        return record->values + (set->scalars - timed);
    }
    for (size_t i = 0; i < record->count; i++) {
        self->ordered.items[shape->slots[i]] = record->values[i];
    }
    return self->ordered.items + set->scalars;
}

/* Returns how many dispatches that adds. */
static double count_dispatch(dispatch_count *count, int64_t id, bool is_new, double repeats) {
    double added = is_new || id > count->highest ? repeats : 0;
    count->highest = MC_MAX(count->highest, id);
    count->dispatches += added;
    return added;
}

static bool add_record(mc_tally *self, const mc_identity *id, const mc_record *record,
                       const layout *shape, const double *channels, double time) {
    double repeats = record->repeats > 1 ? record->repeats : 1;
    uint64_t variant = MC_NO_VARIANT;
    MC_EACH (const size_t, slot, shape->resources) {
        variant += mc_variant_term(shape->set->keys[*slot], self->ordered.items[*slot]);
    }
    running_part *part = part_for(self, id, variant);
    running_launch *launch = &self->launches.items[part->launch];
    bool is_first = !part->replays.count && !part->part->details.count;
    bool is_new = is_new_id(self, record->gpu, record->dispatch);
    part->part->first_dispatch = MC_MIN(part->part->first_dispatch, record->dispatch);
    count_dispatch(&launch->count, record->dispatch, is_new, repeats);
    launch->in_variants += count_dispatch(&part->count, record->dispatch, is_new, repeats);
    if (shape->set->count || !record->details) {
        add_to_replay(replay_for(self, part, shape->set), self->ordered.items, channels, repeats,
                      time);
    }
    if (record->details) {
        mc_part_add_details(self->arena, part->part, record->details);
    }
    if (repeats == 1) {
        add_ratios(self, part, shape);
    }
    return is_first;
}

bool mc_tally_add(mc_tally *tally, const mc_identity *id, const mc_record *record) {
    mc_record known = record->full_row_of ? *record : without_gaps(tally, *record);
    bool timed = known.duration > 0 && mc_known(known.duration);
    const layout *shape = layout_of(tally, &known, timed);
    const double *channels = put_in_order(tally, shape, &known, timed);
    expose(tally, shape, tally->ordered.items, timed ? known.duration : MC_UNKNOWN);
    bool is_impossible = timed && shape->has_cycles &&
                         mc_time_is_impossible(tally->evaluator, tally->time_rules, id->name,
                                               known.duration, &tally->faults->impossible_time);
    bool is_first = !is_impossible &&
                    add_record(tally, id, &known, shape, channels, timed ? known.duration : 1);
    known.duration = MC_UNKNOWN;
    return is_impossible ? mc_tally_add(tally, id, &known) : is_first;
}

static mc_stat settled(running stat, double dispatches, double weight) {
    if (stat.least == stat.most) {
        return (mc_stat){stat.least, 0, stat.least, stat.most};
    }
    return (mc_stat){stat.sum / weight, sqrt(stat.squares / weight * dispatches / (dispatches - 1)),
                     stat.least, stat.most};
}

static mc_replay finish_replay(const mc_tally *self, const running_replay *from) {
    const mc_counter_set *set = from->set;
    mc_replay replay = {set, from->dispatches, MC_ARRAY(self->arena, mc_stat, set->scalars),
                        from->channels};
    for (size_t slot = 0; slot < set->scalars; slot++) {
        mc_stat stat = settled(from->scalars[slot], from->dispatches,
                               set->averaged[slot] ? from->time : from->dispatches);
        replay.stats[slot] =
            from->is_summary ? (mc_stat){stat.mean, MC_UNKNOWN, MC_UNKNOWN, MC_UNKNOWN} : stat;
    }
    for (size_t i = 0; i < set->count - set->scalars; i++) {
        replay.channels[i] /= from->dispatches;
    }
    return replay;
}

static void finish_part(const mc_tally *self, const running_part *from) {
    mc_part *part = from->part;
    part->dispatches = from->count.dispatches;
    MC_EACH (const running_replay, replay, from->replays) {
        MC_PUSH(self->arena, part->replays, finish_replay(self, replay));
    }
    for (size_t i = 0; i < self->backbone.count; i++) {
        double dispatches = from->ratios[i].dispatches;
        if (dispatches > 0) {
            MC_PUSH(self->arena, part->ratios,
                    (mc_ratio){self->backbone.items[i], dispatches,
                               settled(from->ratios[i].stat, dispatches, dispatches)});
        }
    }
}

/* Ids may repeat, as in two runs that were written to one file. */
static void count_repeated_ids(const mc_tally *self, mc_part *part) {
    MC_EACH (const mc_replay, replay, part->replays) {
        self->faults->repeats_ids |= replay->dispatches > part->dispatches &&
                                     part->first_dispatch != MC_ABSENT &&
                                     self->pages.count < MOST_ID_PAGES;
        part->dispatches = fmax(part->dispatches, replay->dispatches);
    }
}

mc_parts mc_tally_finish(mc_tally *tally, const mc_source *source) {
    mc_parts parts = {0};
    MC_EACH (const running_part, from, tally->parts) {
        mc_part *part = from->part;
        running_launch *launch = &tally->launches.items[from->launch];
        finish_part(tally, from);
        if (launch->whole) {
            launch->whole->first_dispatch =
                MC_MIN(launch->whole->first_dispatch, part->first_dispatch);
            mc_part_absorb(tally->arena, launch->whole, part);
            continue;
        }
        /* Variants stay apart only where every dispatch is in one of them. */
        if (launch->lacks_variant ||
            (source->holds_replays && launch->in_variants > launch->count.dispatches)) {
            launch->whole = part;
            part->dispatches = launch->count.dispatches;
        }
        MC_PUSH(tally->arena, parts, part);
    }
    for (size_t i = 0; !source->holds_replays && i < parts.count; i++) {
        count_repeated_ids(tally, parts.items[i]);
    }
    return parts;
}
