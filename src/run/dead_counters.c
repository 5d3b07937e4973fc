#include "run/dead_counters.h"

typedef struct {
    bool has_counted, has_impossible_zero;
} block;

typedef struct {
    mc_arena *arena;
    const mc_catalog *catalog;
    mc_evaluator *evaluator;
    MC_LIST(mc_regex *) patterns;
    mc_names names;
    MC_LIST(block) blocks;
} survey;

/* Valid until the next call. */
static block *block_of(survey *self, const char *counter) {
    mc_str rest = mc_str_of(counter);
    mc_str name = mc_str_cut(&rest, '_');
    for (size_t i = self->patterns.count; i--;) {
        if (mc_regex_search(self->patterns.items[i], mc_str_of(counter))) {
            name = mc_str_of(mc_format(self->arena, "%zu", i));
        }
    }
    size_t index = mc_names_add(self->arena, &self->names, name);
    if (index == self->blocks.count) {
        MC_PUSH(self->arena, self->blocks, (block){0});
    }
    return &self->blocks.items[index];
}

static void blame_rule(survey *self, size_t rule);

static void blame_tree(survey *self, const mc_expression *node) {
    for (const mc_expression *operand = node->operands; operand; operand = operand->next) {
        blame_tree(self, operand);
    }
    const mc_symbol *symbol =
        node->operation == MC_OP_NAME ? &self->catalog->symbols.items[node->binding] : NULL;
    if (symbol && symbol->kind == MC_SYMBOL_RULE) {
        blame_rule(self, symbol->rule);
    } else if (symbol && symbol->kind != MC_SYMBOL_FIGURE) {
        block_of(self, symbol->name)->has_impossible_zero = true;
    }
}

static void blame_rule(survey *self, size_t rule) {
    const mc_formula *formula = mc_deciding_formula(self->evaluator, rule);
    if (formula) {
        blame_tree(self, formula->root);
    }
}

/* Marks the blocks that they come from. */
static bool find_impossible_zeros(survey *self, const mc_family *family) {
    MC_EACH_CHILD (pattern, mc_family_setting(family, "counter_blocks", NULL)) {
        mc_error ignored;
        mc_regex *regex = mc_regex_compile(self->arena, pattern->text, &ignored);
        if (regex) {
            MC_PUSH(self->arena, self->patterns, regex);
        }
    }
    bool found = false;
    MC_EACH_CHILD (name, mc_family_setting(family, "never_zero", NULL)) {
        size_t rule = mc_names_find(&self->catalog->rule_names, mc_str_of(name->text));
        mc_quantity total =
            rule == MC_NONE ? (mc_quantity){0} : mc_evaluate_rule(self->evaluator, rule);
        if (total.flags & MC_MEASURED && total.value == 0) {
            blame_rule(self, rule);
            found = true;
        }
    }
    return found;
}

/* What counts in one part is not zero over all. This spares most profiles the pooling of all. */
static bool counts_everything(mc_arena *arena, const mc_catalog *catalog, const mc_device *device,
                              mc_part *part) {
    mc_evaluator *evaluator = mc_evaluator_new(arena, catalog, device);
    mc_evaluator_use(evaluator, mc_pool_counters(arena, catalog, (mc_parts){&part, 1, 1}));
    MC_EACH_CHILD (name, mc_family_setting(device->family, "never_zero", NULL)) {
        size_t rule = mc_names_find(&catalog->rule_names, mc_str_of(name->text));
        if (rule != MC_NONE && !(mc_evaluate_rule(evaluator, rule).value > 0)) {
            return false;
        }
    }
    return true;
}

static bool was_collected(const mc_total *total) {
    return total->samples > 0 || total->channels.count > 0;
}

static bool is_all_zero(const mc_total *total) {
    bool zero = total->samples > 0 ? total->stat.mean == 0 : total->channels.count > 0;
    MC_EACH (const double, channel, total->channels) {
        zero &= !(*channel > 0);
    }
    return zero;
}

/* Stands in for the dispatches that the selection left out. */
static void raise_live_counters(const mc_collector *collector, mc_totals totals) {
    for (size_t i = 0; i < collector->live.count; i++) {
        totals.items[i].stat.mean += collector->live.items[i];
        MC_EACH (double, channel, totals.items[i].channels) {
            *channel += collector->live.items[i];
        }
    }
}

static void drop_from_replay(mc_collector *collector, mc_arena *scratch, mc_replay *replay,
                             const bool *dead) {
    const mc_counter_set *set = replay->set;
    mc_counter_key *keys = MC_ARRAY(scratch, mc_counter_key, set->count);
    size_t scalars = 0;
    size_t channels = 0;
    for (size_t slot = 0; slot < set->count; slot++) {
        if (dead[mc_key_counter(set->keys[slot])]) {
            continue;
        }
        keys[scalars + channels] = set->keys[slot];
        if (slot < set->scalars) {
            replay->stats[scalars++] = replay->stats[slot];
        } else {
            replay->channels[channels++] = replay->channels[slot - set->scalars];
        }
    }
    replay->set = mc_counter_set_for(collector->arena, &collector->sets, collector->catalog, keys,
                                     scalars + channels);
}

const char *mc_drop_dead_counters(mc_collector *collector, const mc_device *device,
                                  mc_parts parts) {
    enum { MOST_NAMED = 4 };
    const mc_catalog *catalog = collector->catalog;
    if (collector->has_documents || !mc_family_setting(device->family, "never_zero", NULL)) {
        return NULL;
    }
    mc_arena *scratch = mc_arena_child(collector->arena);
    if (parts.count > 1 && counts_everything(scratch, catalog, device, parts.items[0])) {
        mc_arena_free(scratch);
        return NULL;
    }
    mc_totals totals = mc_pool_counters(scratch, catalog, parts);
    raise_live_counters(collector, totals);
    survey self = {.arena = scratch,
                   .catalog = catalog,
                   .evaluator = mc_evaluator_new(scratch, catalog, device)};
    mc_evaluator_use(self.evaluator, totals);
    if (!find_impossible_zeros(&self, device->family)) {
        mc_arena_free(scratch);
        return NULL;
    }
    mc_strings sizes =
        mc_as_strings(scratch, mc_family_setting(device->family, "launch_sizes", NULL));
    bool *dead = MC_ARRAY(scratch, bool, totals.count);
    for (uint32_t i = 0; i < totals.count; i++) {
        if (was_collected(&totals.items[i]) && !is_all_zero(&totals.items[i])) {
            block_of(&self, mc_counter_name(&catalog->counters, i))->has_counted = true;
        }
    }
    mc_strings names = {0};
    for (uint32_t i = 0; i < totals.count; i++) {
        const char *name = mc_counter_name(&catalog->counters, i);
        const block *owner = is_all_zero(&totals.items[i]) && !mc_strings_contain(sizes, name)
                                 ? block_of(&self, name)
                                 : NULL;
        dead[i] = owner && (owner->has_impossible_zero || !owner->has_counted);
        if (dead[i]) {
            MC_PUSH(scratch, names, name);
        }
    }
    MC_EACH (mc_part *, part, parts) {
        (*part)->ratios.count = 0;
        MC_EACH (mc_replay, replay, (*part)->replays) {
            drop_from_replay(collector, scratch, replay, dead);
        }
    }
    const char *message = mc_format(
        collector->arena,
        "counters are all zero where they cannot be, so they did not count and give no values: "
        "%s; %s",
        mc_join(scratch, names, MOST_NAMED),
        mc_as_text(mc_family_setting(device->family, "revive", NULL), "profile again"));
    mc_arena_free(scratch);
    return message;
}
