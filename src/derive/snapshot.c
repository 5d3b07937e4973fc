#include "derive/snapshot.h"

#include "base/document.h"

typedef struct {
    mc_arena *arena;
    const mc_run *run;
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
    for (size_t i = 0; i < count; i++) {
        mc_put_number(self->arena, sequence, NULL, values[i]);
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

/* The counters, or else the metrics given ready-made. Where a counter has both a value and
 * channels, the channels are spelt one by one. */
static void add_totals(const writer *self, named_list *entries, mc_totals totals, bool given) {
    for (uint32_t i = 0; i < totals.count; i++) {
        const mc_total *total = &totals.items[i];
        const char *name = mc_counter_name(&self->run->catalog->counters, i);
        if ((total->samples == 0 && !total->channels.count) || is_metric(self, name) != given) {
            continue;
        }
        if (total->samples == 0) {
            MC_PUSH(self->arena, *entries,
                    (named){name, numbers(self, total->channels.items, total->channels.count)});
            continue;
        }
        add_mean(self, entries, name, total->stat.mean);
        for (size_t channel = 0; channel < total->channels.count; channel++) {
            add_mean(self, entries, mc_format(self->arena, "%s[%zu]", name, channel),
                     total->channels.items[channel]);
        }
    }
}

static void put_id(const writer *self, mc_value *map, const char *key, int64_t id) {
    mc_put_number(self->arena, map, key, id == MC_ABSENT ? MC_UNKNOWN : (double)id);
}

static void put_identity(const writer *self, mc_value *map, const mc_identity *id,
                         int64_t first_dispatch, double dispatches) {
    put_id(self, map, "rank", id->rank);
    put_id(self, map, "gpu", id->gpu);
    put_id(self, map, "grid", id->grid);
    put_id(self, map, "block", id->block);
    put_id(self, map, "first_dispatch", first_dispatch);
    mc_put_number(self->arena, map, "dispatches", dispatches);
}

static void put_pass(const writer *self, mc_value *passes, const mc_pass *pass, bool is_only) {
    mc_value *map = mc_put_map(self->arena, passes, NULL);
    mc_put_number(self->arena, map, "dispatches", pass->dispatches);
    mc_arena *scratch = mc_arena_child(self->arena);
    mc_part alone = {.dispatches = pass->dispatches, .passes = {(mc_pass *)pass, 1, 1}};
    mc_part *parts[] = {&alone};
    mc_totals totals = mc_pool_counters(scratch, self->run->catalog, (mc_parts){parts, 1, 1});
    named_list means = {0};
    add_totals(self, &means, totals, true);
    if (!is_only) {
        add_totals(self, &means, totals, false);
    }
    mc_arena_free(scratch);
    put_sorted(self, map, "counters", means);

    bool unknown = false;
    named_list spreads = {0};
    for (size_t slot = 0; slot < pass->set->scalars; slot++) {
        unknown |= !mc_known(pass->stats[slot].deviation);
    }
    for (size_t slot = 0; slot < pass->set->scalars; slot++) {
        mc_stat stat = pass->stats[slot];
        if (mc_known(stat.deviation) && (unknown || stat.least != stat.most)) {
            MC_PUSH(self->arena, spreads,
                    (named){mc_counter_name(&self->run->catalog->counters, pass->set->keys[slot]),
                            numbers(self, (double[]){stat.deviation, stat.least, stat.most}, 3)});
        }
    }
    put_sorted(self, map, "spread", spreads);
    if (unknown) {
        mc_put_flag(self->arena, map, "spread_unknown", true);
    }
}

static void put_part(const writer *self, mc_value *parts, const mc_part *part, bool is_only) {
    mc_value *map = mc_put_map(self->arena, parts, NULL);
    put_identity(self, map, &part->id, part->first_dispatch, part->dispatches);
    mc_value *passes = mc_put_sequence(self->arena, map, "passes");
    MC_EACH (const mc_pass, pass, part->passes) {
        put_pass(self, passes, pass, is_only && part->passes.count == 1);
    }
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
}

static void put_kernel(const writer *self, mc_value *kernels, const mc_kernel *kernel) {
    const mc_catalog *catalog = self->run->catalog;
    mc_value *map = mc_put_map(self->arena, kernels, NULL);
    mc_put_text(self->arena, map, "name", kernel->id.name);
    put_identity(self, map, &kernel->id, kernel->first_dispatch, kernel->dispatches);

    mc_arena *scratch = mc_arena_child(self->arena);
    named_list counters = {0};
    add_totals(self, &counters, mc_pool_counters(scratch, catalog, kernel->parts), false);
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

mc_value *mc_snapshot(mc_arena *arena, const mc_run *run) {
    writer self = {arena, run};
    mc_value *root = mc_document_new(arena, "run", MC_RUN_VERSION);
    mc_put_text(arena, root, "label", run->label);
    put_device(&self, root);
    mc_value *kernels = mc_put_sequence(arena, root, "kernels");
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        put_kernel(&self, kernels, kernel);
    }
    mc_put_strings(arena, root, "warnings", run->warnings);
    if (run->input_warnings) {
        mc_put_strings(arena, root, "input_warnings",
                       (mc_strings){run->warnings.items, run->input_warnings, 0});
    }
    if (run->cut_off) {
        mc_put_flag(arena, root, "cut_off", true);
    }
    if (run->unrelated) {
        mc_put_flag(arena, root, "unrelated", true);
    }
    return root;
}
