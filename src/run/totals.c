#include "run/totals.h"

#include "run/details.h"

const mc_counter_set *mc_counter_set_for(mc_arena *arena, mc_counter_sets *sets,
                                         const mc_catalog *catalog, const mc_counter_key *keys,
                                         size_t count) {
    size_t index =
        mc_names_add(arena, &sets->index, (mc_str){(const char *)keys, count * sizeof *keys});
    if (index == sets->sets.count) {
        mc_counter_set *set = MC_NEW(arena, mc_counter_set);
        bool *averaged = MC_ARRAY(arena, bool, count);
        *set = (mc_counter_set){(const void *)mc_names_at(&sets->index, index), count, 0, averaged};
        for (; set->scalars < count && !mc_key_is_channel(keys[set->scalars]); set->scalars++) {
            averaged[set->scalars] = mc_is_averaged(catalog, keys[set->scalars]);
        }
        MC_PUSH(arena, sets->sets, set);
    }
    return sets->sets.items[index];
}

size_t mc_part_key_add(mc_arena *arena, mc_names *index, mc_part_key key) {
    return mc_names_add(arena, index, (mc_str){(const char *)&key, sizeof key});
}

size_t mc_slot_of(const mc_counter_set *set, mc_counter_key key) {
    const mc_counter_key *found =
        bsearch(&key, set->keys, set->scalars, sizeof key, mc_compare_keys);
    return found ? (size_t)(found - set->keys) : MC_NONE;
}

/* Joins summaries of disjoint sets of dispatches. */
typedef struct {
    double samples, weight, mean, variance, least, most;
} blend;

static void blend_in(blend *self, mc_stat stat, double samples, double weight) {
    double variance = samples > 1 ? stat.deviation * stat.deviation * (samples - 1) / samples : 0;
    if (self->samples == 0) {
        *self = (blend){samples, weight, stat.mean, variance, stat.least, stat.most};
        return;
    }
    self->samples += samples;
    self->weight += weight;
    double share = weight / self->weight;
    double shift = stat.mean - self->mean;
    self->mean += shift * share;
    self->variance =
        self->variance * (1 - share) + variance * share + shift * shift * share * (1 - share);
    self->least = isnan(self->least + stat.least) ? MC_UNKNOWN : fmin(self->least, stat.least);
    self->most = isnan(self->most + stat.most) ? MC_UNKNOWN : fmax(self->most, stat.most);
}

static mc_stat blended(const blend *self) {
    double deviation =
        self->samples > 1 ? sqrt(self->variance * self->samples / (self->samples - 1)) : 0;
    return (mc_stat){self->mean, deviation, self->least, self->most};
}

/* How much one dispatch of the replay counts for: an averaged counter goes by its time. */
static double dispatch_weight(const mc_replay *replay, size_t slot, double fallback_time) {
    double time = mc_replay_time(replay);
    time = time > 0 ? time : fallback_time;
    return replay->set->averaged[slot] && time > 0 ? time : 1;
}

static void merge_replay(mc_replay *into, const mc_replay *from) {
    const mc_counter_set *set = into->set;
    /* Backwards, so that the duration which weights the others changes last. */
    for (size_t slot = set->scalars; slot--;) {
        blend both = {0};
        blend_in(&both, into->stats[slot], into->dispatches,
                 into->dispatches * dispatch_weight(into, slot, 1));
        blend_in(&both, from->stats[slot], from->dispatches,
                 from->dispatches * dispatch_weight(from, slot, 1));
        into->stats[slot] = blended(&both);
    }
    into->dispatches += from->dispatches;
    for (size_t i = 0; i < set->count - set->scalars; i++) {
        into->channels[i] +=
            (from->channels[i] - into->channels[i]) * from->dispatches / into->dispatches;
    }
}

void mc_part_absorb(mc_arena *arena, mc_part *part, const mc_part *other) {
    MC_EACH (const mc_replay, replay, other->replays) {
        size_t same = 0;
        while (same < part->replays.count && part->replays.items[same].set != replay->set) {
            same++;
        }
        if (same < part->replays.count) {
            merge_replay(&part->replays.items[same], replay);
        } else {
            MC_PUSH(arena, part->replays, *replay);
        }
    }
    MC_EACH (mc_details *, details, other->details) {
        mc_part_add_details(arena, part, *details);
    }
    MC_EACH (const mc_ratio, ratio, other->ratios) {
        size_t same = 0;
        while (same < part->ratios.count && part->ratios.items[same].metric != ratio->metric) {
            same++;
        }
        MC_PUSH(arena, part->ratios, *ratio);
        if (same + 1 < part->ratios.count) {
            part->ratios.items[same] = mc_pool_ratio((mc_parts){&part, 1, 1}, ratio->metric);
            part->ratios.count--;
        }
    }
}

mc_ratio mc_pool_ratio(mc_parts parts, size_t metric) {
    blend all = {0};
    MC_EACH (mc_part *, part, parts) {
        MC_EACH (const mc_ratio, ratio, (*part)->ratios) {
            if (ratio->metric == metric) {
                blend_in(&all, ratio->stat, ratio->dispatches, ratio->dispatches);
            }
        }
    }
    return (mc_ratio){metric, all.samples, blended(&all)};
}

typedef struct {
    blend value, time;
    blend timed_value; /* over the dispatches that have a time */
    bool has_untimed;
    double samples_in_part;
    mc_numbers channel_weights;
} pooled;

/* By counter. A kernel has few of the catalog's, so each is made when it is first met. */
typedef struct {
    mc_arena *arena;
    pooled **counters;
} pooling;

static pooled *pooled_for(pooling pool, mc_counter_key counter) {
    if (!pool.counters[counter]) {
        pool.counters[counter] = MC_NEW(pool.arena, pooled);
    }
    return pool.counters[counter];
}

static mc_stat only(double value) {
    return (mc_stat){value, 0, value, value};
}

static double part_time(const mc_part *part) {
    blend time = {0};
    MC_EACH (const mc_replay, replay, part->replays) {
        if (mc_known(mc_replay_time(replay))) {
            blend_in(&time, only(mc_replay_time(replay)), 1, replay->dispatches);
        }
    }
    return time.samples > 0 ? time.mean : MC_UNKNOWN;
}

/* A part counts by its dispatches, however many of them a replay happened to measure. */
static void pool_scalars(pooling pool, const mc_part *part) {
    double fallback_time = part_time(part);
    MC_EACH (const mc_replay, replay, part->replays) {
        for (size_t slot = 0; slot < replay->set->scalars; slot++) {
            pooled_for(pool, replay->set->keys[slot])->samples_in_part = 0;
        }
    }
    MC_EACH (const mc_replay, replay, part->replays) {
        for (size_t slot = 0; slot < replay->set->scalars; slot++) {
            pool.counters[replay->set->keys[slot]]->samples_in_part += replay->dispatches;
        }
    }
    MC_EACH (const mc_replay, replay, part->replays) {
        double time = mc_known(mc_replay_time(replay)) ? mc_replay_time(replay) : fallback_time;
        for (size_t slot = 0; slot < replay->set->scalars; slot++) {
            pooled *counter = pool.counters[replay->set->keys[slot]];
            double dispatches = part->dispatches * (replay->dispatches / counter->samples_in_part);
            blend_in(&counter->value, replay->stats[slot], replay->dispatches,
                     dispatches * dispatch_weight(replay, slot, fallback_time));
            counter->has_untimed |= !mc_known(time);
            if (mc_known(time)) {
                blend_in(&counter->time, only(time), 1, dispatches);
                blend_in(&counter->timed_value, only(replay->stats[slot].mean), 1, dispatches);
            }
        }
    }
}

/* Launches without times may be of any size, so they are taken to run at the rate of the others. */
static double time_of(const pooled *counter, double kernel_time) {
    bool is_partly_timed = counter->timed_value.samples > 0 && counter->has_untimed;
    return is_partly_timed && counter->value.mean > 0
               ? counter->time.mean * counter->value.mean / counter->timed_value.mean
           : counter->time.samples > 0 ? counter->time.mean
                                       : kernel_time;
}

/* The channels of one counter, which are the replay's slots from `from` up to `to`. */
static void pool_channels(mc_arena *arena, mc_numbers *means, pooled *counter,
                          const mc_replay *replay, size_t from, size_t to) {
    const mc_counter_key *keys = replay->set->keys;
    const double *values = replay->channels;
    size_t scalars = replay->set->scalars;
    size_t count = mc_key_channel(keys[to - 1]) + 1;
    double dispatches = replay->dispatches;
    MC_RESERVE(arena, *means, count);
    MC_RESERVE(arena, counter->channel_weights, count);
    double *weights = counter->channel_weights.items;
    for (; means->count < count; means->count++) {
        means->items[means->count] = MC_UNKNOWN;
        weights[means->count] = 0;
    }
    if (mc_known(mc_replay_time(replay))) {
        blend_in(&counter->time, only(mc_replay_time(replay)), 1, dispatches);
    }
    for (size_t slot = from; slot < to; slot++) {
        size_t channel = mc_key_channel(keys[slot]);
        double value = values[slot - scalars];
        double *mean = &means->items[channel];
        weights[channel] += dispatches;
        *mean = mc_known(*mean) ? *mean + (value - *mean) * dispatches / weights[channel] : value;
    }
}

static void pool_all_channels(mc_totals totals, pooling pool, const mc_replay *replay) {
    const mc_counter_set *set = replay->set;
    for (size_t from = set->scalars, to = from; from < set->count; from = to) {
        while (to < set->count && (set->keys[to] ^ set->keys[from]) >> MC_CHANNEL_BITS == 0) {
            to++;
        }
        uint32_t counter = mc_key_counter(set->keys[from]);
        pool_channels(pool.arena, &totals.items[counter].channels, pooled_for(pool, counter),
                      replay, from, to);
    }
}

static mc_totals pool_counters(mc_arena *arena, const mc_catalog *catalog, mc_parts parts,
                               bool with_channels) {
    size_t count = catalog->counters.uses.count;
    mc_totals totals = {MC_ARRAY(arena, mc_total, count), count};
    pooling pool = {arena, MC_ARRAY(arena, pooled *, count)};
    MC_EACH (mc_part *, part, parts) {
        pool_scalars(pool, *part);
        MC_EACH (const mc_replay, replay, (*part)->replays) {
            if (with_channels) {
                pool_all_channels(totals, pool, replay);
            }
        }
    }
    blend times = pooled_for(pool, MC_DURATION)->value;
    double duration = times.samples > 0 ? times.mean : MC_UNKNOWN;
    for (size_t i = 0; i < count; i++) {
        const pooled *counter = pool.counters[i];
        if (counter) {
            totals.items[i].time = time_of(counter, duration);
            totals.items[i].stat = blended(&counter->value);
            totals.items[i].samples = counter->value.samples;
        }
    }
    return totals;
}

mc_totals mc_pool_counters(mc_arena *arena, const mc_catalog *catalog, mc_parts parts) {
    mc_totals totals = pool_counters(arena, catalog, parts, true);
    mc_add_detail_channels(arena, catalog, parts, totals);
    return totals;
}

mc_totals mc_pool_scalar_counters(mc_arena *arena, const mc_catalog *catalog, mc_parts parts) {
    return pool_counters(arena, catalog, parts, false);
}
