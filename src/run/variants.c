#include "run/variants.h"

#include "catalog/reach.h"

const mc_resource mc_resources[MC_RESOURCE_COUNT] = {{"kernel.shared_bytes", "shared"},
                                                     {"kernel.vgprs", "registers"},
                                                     {"kernel.agprs", "AGPRs"},
                                                     {"kernel.sgprs", "SGPRs"}};

mc_counter_keys mc_resource_counters(mc_arena *arena, const mc_catalog *catalog) {
    mc_indices rules = {0};
    for (size_t i = 0; i < MC_RESOURCE_COUNT; i++) {
        MC_PUSH(arena, rules, mc_find_metric(catalog, mc_resources[i].metric));
    }
    const bool *reached = mc_counters_reached(arena, catalog, rules);
    mc_counter_keys keys = {0};
    for (mc_counter_key key = 0; key < catalog->counters.uses.count; key++) {
        if (reached[key]) {
            MC_PUSH(arena, keys, key);
        }
    }
    return keys;
}

uint64_t mc_variant_term(mc_counter_key key, double value) {
    double pair[] = {key, value};
    return mc_hash((mc_str){(const char *)pair, sizeof pair});
}

uint64_t mc_variant_of(const mc_part *part, mc_counter_keys resources) {
    uint64_t variant = MC_NO_VARIANT;
    MC_EACH (const mc_counter_key, key, resources) {
        double value = MC_UNKNOWN;
        MC_EACH (const mc_replay, replay, part->replays) {
            size_t slot = mc_slot_of(replay->set, *key);
            if (slot == MC_NONE) {
                continue;
            }
            mc_stat stat = replay->stats[slot];
            if (stat.least < stat.most || islessgreater(stat.mean, value)) {
                return MC_MIXED_VARIANTS;
            }
            value = stat.mean;
        }
        variant += mc_known(value) ? mc_variant_term(*key, value) : 0;
    }
    return variant;
}

/* How many different ones came with a launch: replays, variants, and pairs of the two. */
typedef struct {
    size_t replays, variants, pairs;
    bool has_unknown;
} launch;

static size_t launch_index(mc_arena *arena, mc_names *index, const mc_part *part) {
    mc_identity id = part->id;
    id.gpu = id.rank = MC_ABSENT;
    return mc_names_add(arena, index, (mc_str){(const char *)&id, sizeof id});
}

static bool is_new(mc_arena *arena, mc_names *seen, size_t index, size_t replay, uint64_t variant) {
    uint64_t key[] = {index, replay, variant};
    size_t known = seen->list.count;
    return mc_names_add(arena, seen, (mc_str){(const char *)key, sizeof key}) == known;
}

void mc_settle_variants(mc_arena *arena, const mc_parts *replays, size_t count,
                        mc_counter_keys resources) {
    mc_arena *scratch = mc_arena_child(arena);
    mc_names index = {0};
    mc_names seen = {0};
    MC_LIST(launch) launches = {0};
    MC_RESERVE(scratch, launches, 1);
    for (size_t replay = 0; replay < count; replay++) {
        MC_EACH (mc_part *, part, replays[replay]) {
            uint64_t variant = (*part)->variant = mc_variant_of(*part, resources);
            size_t at = launch_index(scratch, &index, *part);
            if (at == launches.count) {
                MC_PUSH(scratch, launches, (launch){0});
            }
            launch *own = &launches.items[at];
            own->has_unknown |= variant <= MC_MIXED_VARIANTS;
            if (!own->has_unknown && is_new(scratch, &seen, at, replay, variant)) {
                own->pairs++;
                own->replays += is_new(scratch, &seen, at, replay, MC_NO_VARIANT);
                own->variants += is_new(scratch, &seen, at, MC_NONE, variant);
            }
        }
    }
    for (size_t replay = 0; replay < count; replay++) {
        MC_EACH (mc_part *, part, replays[replay]) {
            const launch *own = &launches.items[launch_index(scratch, &index, *part)];
            if (own->has_unknown || own->pairs != own->replays * own->variants) {
                (*part)->variant = MC_NO_VARIANT;
            }
        }
    }
    mc_arena_free(scratch);
}
