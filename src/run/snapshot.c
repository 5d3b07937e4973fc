#include "run/snapshot.h"

#include "base/data_file.h"
#include "run/details.h"

typedef struct {
    mc_arena *arena;
    const mc_run *run;
    bool means_only;
    mc_indices from_channels; /* metrics to give ready-made, as their channels are left out */
    const mc_kernel *kernel;
} writer;

typedef struct {
    const char *name;
    mc_value *value;
} named;

typedef MC_LIST(named) named_list;

static int compare_names(const void *a, const void *b) {
    return strcmp(((const named *)a)->name, ((const named *)b)->name);
}

/* By name, so that a snapshot's lines stay put from one release to the next. */
static void put_sorted(const writer *self, mc_value *parent, const char *key, named_list entries) {
    MC_SORT(entries, compare_names);
    mc_value *map = entries.count ? mc_put_map(self->arena, parent, key) : NULL;
    MC_EACH (const named, each, entries) {
        mc_put(map, each->name, each->value);
    }
}

static mc_value *numbers(const writer *self, const double *values, size_t count) {
    mc_value *sequence = mc_value_new(self->arena, MC_SEQUENCE);
    mc_value *items = MC_ARRAY(self->arena, mc_value, count);
    for (size_t i = 0; i < count; i++) {
        items[i].kind = mc_known(values[i]) ? MC_NUMBER : MC_NULL;
        items[i].number = values[i];
        mc_put(sequence, NULL, &items[i]);
    }
    return sequence;
}

static void add_mean(const writer *self, named_list *entries, const char *name, double mean) {
    if (mc_known(mean)) {
        MC_PUSH(self->arena, *entries, (named){name, mc_value_new(self->arena, MC_NUMBER)});
        MC_LAST(*entries).value->number = mean;
    }
}

static bool is_metric(const writer *self, const char *name) {
    return mc_find_metric(self->run->catalog, name) != MC_NONE;
}

/* Where a counter has both a value and channels, the channels are spelt one by one. */
static void add_channels(const writer *self, named_list *entries, const char *name,
                         mc_numbers channels, bool has_value) {
    if (!has_value && channels.count) {
        MC_PUSH(self->arena, *entries,
                (named){name, numbers(self, channels.items, channels.count)});
    }
    for (size_t i = 0; has_value && i < channels.count; i++) {
        add_mean(self, entries, mc_format(self->arena, "%s[%zu]", name, i), channels.items[i]);
    }
}

static void add_counters(const writer *self, named_list *entries, mc_totals totals) {
    for (uint32_t i = 0; i < totals.count; i++) {
        const mc_total *total = &totals.items[i];
        const char *name = mc_counter_name(&self->run->catalog->counters, i);
        if ((total->samples > 0 || total->channels.count) && !is_metric(self, name)) {
            add_mean(self, entries, name, total->samples > 0 ? total->stat.mean : MC_UNKNOWN);
            add_channels(self, entries, name,
                         total->lists_instructions ? (mc_numbers){0} : total->channels,
                         total->samples > 0);
        }
    }
}

/* Metrics given ready-made count as counters here; `only_those` leaves the others out. */
static void add_replay(const writer *self, named_list *entries, const mc_replay *replay,
                       bool only_those) {
    const mc_counter_set *set = replay->set;
    mc_numbers channels = {0};
    for (size_t slot = 0; slot < (self->means_only ? set->scalars : set->count);) {
        mc_counter_key counter = mc_key_counter(set->keys[slot]);
        const char *name = mc_counter_name(&self->run->catalog->counters, counter);
        double mean = slot < set->scalars ? replay->stats[slot++].mean : MC_UNKNOWN;
        channels.count = 0;
        for (; isnan(mean) && slot >= set->scalars && slot < set->count &&
               mc_key_counter(set->keys[slot]) == counter;
             slot++) {
            while (channels.count <= mc_key_channel(set->keys[slot])) {
                MC_PUSH(self->arena, channels, MC_UNKNOWN);
            }
            MC_LAST(channels) = replay->channels[slot - set->scalars];
        }
        if (!only_those || is_metric(self, name)) {
            add_mean(self, entries, name, mean);
            add_channels(self, entries, name, channels,
                         channels.count && mc_slot_of(set, counter) != MC_NONE);
        }
    }
}

static void put_id(const writer *self, mc_value *map, const char *key, int64_t id) {
    mc_put_number(self->arena, map, key, id == MC_ABSENT ? MC_UNKNOWN : (double)id);
}

static void put_identity(const writer *self, mc_value *map, const mc_identity *id,
                         int64_t first_dispatch, double dispatches) {
    mc_put_text(self->arena, map, "nvtx", id->range);
    put_id(self, map, "rank", id->rank);
    put_id(self, map, "gpu", id->gpu);
    put_id(self, map, "grid", id->grid);
    put_id(self, map, "block", id->block);
    put_id(self, map, "first_dispatch", first_dispatch);
    mc_put_number(self->arena, map, "dispatches", dispatches);
}

static void put_spreads(const writer *self, mc_value *map, const mc_replay *replay) {
    bool unknown = false;
    size_t kept = self->means_only ? mc_known(mc_replay_time(replay)) : replay->set->scalars;
    for (size_t slot = 0; slot < replay->set->scalars; slot++) {
        mc_stat stat = replay->stats[slot];
        unknown |= !mc_known(stat.deviation) || (slot >= kept && stat.deviation > 0);
    }
    named_list spreads = {0};
    for (size_t slot = 0; slot < kept; slot++) {
        mc_stat stat = replay->stats[slot];
        if (mc_known(stat.deviation) && (unknown || stat.least != stat.most)) {
            MC_PUSH(self->arena, spreads,
                    (named){mc_counter_name(&self->run->catalog->counters, replay->set->keys[slot]),
                            numbers(self, (double[]){stat.deviation, stat.least, stat.most}, 3)});
        }
    }
    put_sorted(self, map, "spread", spreads);
    if (unknown) {
        mc_put_flag(self->arena, map, "spread_unknown", true);
    }
}

static void put_replay(const writer *self, mc_value *replays, const mc_replay *replay,
                       bool is_only) {
    mc_value *map = mc_put_map(self->arena, replays, NULL);
    mc_put_number(self->arena, map, "dispatches", replay->dispatches);
    named_list means = {0};
    add_replay(self, &means, replay, is_only);
    put_sorted(self, map, "counters", means);
    put_spreads(self, map, replay);
}

static void put_ready_made(const writer *self, mc_value *replays) {
    named_list means = {0};
    MC_EACH (const size_t, metric, self->from_channels) {
        add_mean(self, &means, self->run->catalog->metrics.items[*metric].id,
                 self->kernel->values[*metric].value);
    }
    if (means.count) {
        mc_value *map = mc_put_map(self->arena, replays, NULL);
        put_sorted(self, map, "counters", means);
        mc_put_flag(self->arena, map, "spread_unknown", true);
    }
}

static void put_part(const writer *self, mc_value *parts, const mc_part *part, bool is_only) {
    mc_value *map = mc_put_map(self->arena, parts, NULL);
    put_identity(self, map, &part->id, part->first_dispatch, part->dispatches);
    mc_value *replays = mc_put_sequence(self->arena, map, "passes");
    MC_EACH (const mc_replay, replay, part->replays) {
        put_replay(self, replays, replay, is_only && part->replays.count == 1);
    }
    put_ready_made(self, replays);
    named_list ratios = {0};
    MC_EACH (const mc_ratio, ratio, part->ratios) {
        mc_stat stat = ratio->stat;
        double fields[] = {ratio->dispatches, stat.mean, stat.deviation, stat.least, stat.most};
        if (mc_known(stat.mean + stat.deviation)) {
            MC_PUSH(self->arena, ratios,
                    (named){self->run->catalog->metrics.items[ratio->metric].id,
                            numbers(self, fields, stat.least == stat.most ? 2 : MC_COUNT(fields))});
        }
    }
    put_sorted(self, map, "ratios", ratios);
    if (!self->means_only) {
        mc_save_details(self->arena, map, part);
    }
}

static void put_kernel(const writer *self, mc_value *kernels, const mc_kernel *kernel) {
    const mc_catalog *catalog = self->run->catalog;
    mc_value *map = mc_put_map(self->arena, kernels, NULL);
    mc_put_text(self->arena, map, "name", kernel->id.name);
    put_identity(self, map, &kernel->id, kernel->first_dispatch, kernel->dispatches);

    mc_arena *scratch = mc_arena_child(self->arena);
    named_list counters = {0};
    add_counters(self, &counters, mc_pool_counters(scratch, catalog, kernel->parts));
    mc_arena_free(scratch);
    put_sorted(self, map, "counters", counters);

    mc_value *metrics = mc_put_map(self->arena, map, "metrics");
    mc_value *estimated = mc_put_sequence(self->arena, map, "estimated");
    MC_EACH (const size_t, index, catalog->display_order) {
        const mc_quantity *quantity = &kernel->values[*index];
        mc_put_number(self->arena, metrics, catalog->metrics.items[*index].id, quantity->value);
        if (mc_known(quantity->value) && quantity->flags & (MC_ESTIMATE | MC_UPPER_BOUND)) {
            mc_put_text(self->arena, estimated, NULL, catalog->metrics.items[*index].id);
        }
    }
    mc_value *parts = mc_put_sequence(self->arena, map, "parts");
    MC_EACH (mc_part *, part, kernel->parts) {
        put_part(self, parts, *part, kernel->parts.count == 1);
    }
}

static void put_device(const writer *self, mc_value *root) {
    const mc_device *device = &self->run->device;
    mc_value *map = mc_put_map(self->arena, root, "device");
    mc_put_text(self->arena, map, "name", device->name);
    mc_put_text(self->arena, map, "arch", device->arch);
    if (!self->run->knows_architecture) {
        mc_put_text(self->arena, map, "family", device->family->name);
    }
    named_list figures = {0};
    MC_EACH_CHILD (figure, device->stated) {
        if (mc_as_number(figure, 0) > 0) {
            add_mean(self, &figures, mc_printable(self->arena, mc_str_of(figure->key)),
                     figure->number);
        }
    }
    MC_SORT(figures, compare_names);
    MC_EACH (const named, figure, figures) {
        mc_put(map, figure->name, figure->value);
    }
}

static mc_value *new_document(const writer *self, const char *remark) {
    const mc_run *run = self->run;
    mc_value *root = mc_data_file_new(self->arena, "run", MC_RUN_VERSION);
    mc_put_flag(self->arena, root, "saved", true);
    mc_put_text(self->arena, root, "label", run->label);
    mc_put_text(self->arena, root, "date", run->date);
    mc_put_text(self->arena, root, "commit", run->commit);
    if (run->cut_off) {
        mc_put_flag(self->arena, root, "cut_off", true);
    }
    if (run->unrelated) {
        mc_put_flag(self->arena, root, "unrelated", true);
        mc_put_strings(self->arena, root, "unrelated_files", run->unrelated_files);
    }
    if (run->input_warnings || remark) {
        mc_put_strings(self->arena, root, "input_warnings",
                       (mc_strings){run->warnings.items, run->input_warnings, 0});
    }
    if (remark) {
        mc_put_text(self->arena, root->last, NULL, remark);
    }
    put_device(self, root);
    return root;
}

mc_value *mc_snapshot(mc_arena *arena, const mc_run *run) {
    writer self = {.arena = arena, .run = run};
    mc_value *root = new_document(&self, NULL);
    mc_value *kernels = mc_put_sequence(arena, root, "kernels");
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        put_kernel(&self, kernels, kernel);
    }
    mc_put_strings(arena, root, "warnings", run->warnings);
    return root;
}

mc_value *mc_snapshot_frame(mc_arena *arena, const mc_run *run, const char *remark) {
    mc_value *root = new_document(&(writer){.arena = arena, .run = run}, remark);
    mc_put_sequence(arena, root, "warnings");
    return root;
}

static mc_indices resting_on_channels(mc_arena *arena, const mc_run *run, const mc_kernel *kernel) {
    mc_totals totals = mc_pool_scalar_counters(arena, run->catalog, kernel->parts);
    mc_evaluator_use(run->evaluator, totals);
    mc_indices metrics = {0};
    for (size_t i = 0; i < run->catalog->metrics.count; i++) {
        if (mc_known(kernel->values[i].value) &&
            !mc_known(mc_evaluate_rule(run->evaluator, i).value)) {
            MC_PUSH(arena, metrics, i);
        }
    }
    return metrics;
}

static mc_part *copy_of(mc_arena *arena, const mc_part *part) {
    mc_part *copy = MC_NEW(arena, mc_part);
    *copy = (mc_part){
        .id = part->id, .first_dispatch = part->first_dispatch, .dispatches = part->dispatches};
    MC_EACH (const mc_replay, replay, part->replays) {
        size_t scalars = replay->set->scalars;
        MC_PUSH(arena, copy->replays,
                (mc_replay){replay->set, replay->dispatches,
                            mc_duplicate(arena, replay->stats, scalars, sizeof(mc_stat)),
                            mc_duplicate(arena, replay->channels, replay->set->count - scalars,
                                         sizeof(double))});
    }
    MC_EACH (const mc_ratio, ratio, part->ratios) {
        MC_PUSH(arena, copy->ratios, *ratio);
    }
    return copy;
}

/* One part for each launch shape of a row. */
static mc_parts pooled_by_launch(mc_arena *arena, const mc_kernel *kernel) {
    mc_parts pooled = {0};
    mc_names index = {0};
    MC_EACH (mc_part *, part, kernel->parts) {
        mc_part *copy = copy_of(arena, *part);
        copy->id.rank = kernel->id.rank;
        copy->id.gpu = kernel->id.gpu;
        size_t at = mc_part_key_add(arena, &index, (mc_part_key){copy->id, (*part)->variant});
        if (at >= pooled.count) {
            MC_PUSH(arena, pooled, copy);
            continue;
        }
        mc_part *whole = pooled.items[at];
        whole->dispatches += copy->dispatches;
        whole->first_dispatch = MC_MIN(whole->first_dispatch, copy->first_dispatch);
        mc_part_absorb(arena, whole, copy);
    }
    return pooled;
}

mc_value *mc_snapshot_kernel(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                             bool means_only) {
    writer self = {.arena = arena, .run = run, .means_only = means_only, .kernel = kernel};
    if (means_only) {
        self.from_channels = resting_on_channels(arena, run, kernel);
    }
    mc_value *map = mc_value_new(arena, MC_MAP);
    mc_put_text(arena, map, "name", kernel->id.name);
    mc_value *parts = mc_put_sequence(arena, map, "parts");
    mc_parts kept = means_only ? pooled_by_launch(arena, kernel) : kernel->parts;
    MC_EACH (mc_part *, part, kept) {
        put_part(&self, parts, *part, false);
    }
    return map;
}
