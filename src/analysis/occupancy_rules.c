#include "analysis/occupancy.h"

#include "base/embedded.h"
#include "base/text.h"

enum { LARGEST_SIMULATED_SIZE = 1 << 24 };

const char *mc_limit_id(mc_limit limit) {
    static const char *const ids[MC_LIMIT_COUNT] = {"shared", "registers", "waves",
                                                    "blocks", "barriers",  "sgprs"};
    return ids[limit];
}

/* Feature suffixes change no limit. */
static const mc_value *find_architecture(const mc_value *architectures, const char *arch) {
    mc_str rest = mc_str_of(arch);
    mc_str name = mc_str_cut(&rest, ':');
    if (mc_str_starts(name, "sm_") && !mc_str_drop_suffix(&name, "a")) {
        mc_str_drop_suffix(&name, "f");
    }
    MC_EACH_CHILD (entry, architectures) {
        if (mc_str_is_any_case(name, entry->key)) {
            return entry;
        }
    }
    return NULL;
}

static mc_value *inherited(mc_arena *arena, const mc_value *architectures, const mc_value *entry) {
    const mc_value *parent = mc_get(architectures, mc_get_text(entry, "like", ""));
    mc_value *all = parent ? inherited(arena, architectures, parent) : mc_value_new(arena, MC_MAP);
    mc_value_overlay(arena, all, entry);
    return all;
}

static bool apply_variant(mc_arena *arena, mc_value *entry, const char *arch, int wave_size,
                          const char *mode, mc_error *error) {
    if (mode && !mc_equal(mode, "cu") && !mc_equal(mode, "wgp")) {
        return mc_fail(error, "'%.60s' is not a mode; choose cu or wgp", mode);
    }
    const mc_value *cu_mode = mc_get(entry, "cu_mode");
    if (mc_equal(mode, "wgp") && !cu_mode) {
        return mc_fail(error, "%s has no WGP mode; leave out --mode", arch);
    }
    const mc_value *wave64 = mc_get(entry, "wave64");
    double usual = mc_get_number(entry, "wave_size", 0);
    if (wave_size != 0 && wave_size != usual &&
        wave_size != mc_get_number(wave64, "wave_size", 0)) {
        return mc_fail(error, "%s has no wave size of %d; choose %g%s", arch, wave_size, usual,
                       wave64 ? " or 64" : "");
    }
    if (wave_size != 0 && wave_size != usual) {
        mc_value_overlay(arena, entry, wave64);
    }
    if (mc_equal(mode, "cu") && cu_mode) {
        mc_value_overlay(arena, entry, cu_mode);
    }
    return true;
}

static void read_words(mc_occupancy_rules *rules, const mc_value *words) {
    rules->block = mc_get_text(words, "block", "");
    rules->thread = mc_get_text(words, "thread", "");
    rules->wave = mc_get_text(words, "wave", "");
    for (mc_limit limit = 0; limit < MC_LIMIT_COUNT; limit++) {
        rules->limit_label[limit] = mc_get_text(mc_get(words, "limits"), mc_limit_id(limit), "");
        rules->resource[limit] = mc_get_text(mc_get(words, "resources"), mc_limit_id(limit), "");
    }
}

static void read_sizes(mc_arena *arena, mc_occupancy_rules *rules, const mc_value *entry) {
#define READ(field) (rules->field = mc_get_number(entry, #field, 0))
    READ(wave_size);
    READ(most_threads);
    READ(simds);
    READ(slots_per_simd);
    READ(block_slots);
    READ(register_file);
    READ(register_granule);
    READ(most_registers);
    READ(agpr_alignment);
    READ(sgpr_file);
    READ(sgpr_granule);
    READ(sgpr_reserved);
    READ(shared_pool);
    READ(shared_granule);
    READ(shared_reserved);
    READ(barriers);
    READ(profiled_shared_granule);
#undef READ
    rules->most_shared =
        mc_get_number(entry, "most_shared", rules->shared_pool - rules->shared_reserved);
    MC_EACH_CHILD (kibibytes, mc_get(entry, "carveouts_kib")) {
        MC_PUSH(arena, rules->carveouts, kibibytes->number * 1024);
    }
}

static void read_traits(mc_occupancy_rules *rules, const mc_value *entry) {
    const char *agprs = mc_get_text(entry, "agprs", NULL);
    rules->agprs = !agprs                        ? MC_NO_AGPRS
                   : mc_equal(agprs, "own_file") ? MC_AGPRS_OWN_FILE
                                                 : MC_AGPRS_SAME_FILE;
    rules->unit = mc_get_text(entry, "unit", "");
    rules->barriers_counted = mc_equal(mc_get_text(entry, "barrier_use", NULL), "counted");
    rules->slots_cap_registers = mc_get_flag(entry, "slots_cap_registers");
    rules->has_modes = mc_get(entry, "cu_mode") != NULL;
    rules->profiled_registers_may_be_halved =
        mc_get_flag(entry, "profiled_registers_may_be_halved");
}

static mc_occupancy_rules *rules_of(mc_arena *arena, const mc_value *root, const char *name,
                                    const mc_value *entry) {
    mc_occupancy_rules *rules = MC_NEW(arena, mc_occupancy_rules);
    rules->arch = name;
    read_words(rules, mc_get(mc_get(root, "words"), mc_get_text(entry, "words", "")));
    read_sizes(arena, rules, entry);
    read_traits(rules, entry);
    return rules;
}

const mc_occupancy_rules *mc_occupancy_rules_load(mc_arena *arena, const char *arch, int wave_size,
                                                  const char *mode, mc_error *error) {
    const mc_value *root = mc_embedded_value(arena, "metrics/occupancy.yaml", error);
    if (!root) {
        return NULL;
    }
    const mc_value *architectures = mc_get(root, "architectures");
    const mc_value *found = find_architecture(architectures, arch);
    if (!found) {
        mc_text names = mc_text_new(arena);
        MC_EACH_CHILD (other, architectures) {
            mc_text_add_item(&names, other->next ? ", " : " or ", other->key);
        }
        mc_error_set(error, "there are no occupancy rules for the architecture '%.60s'; choose %s",
                     arch, names.data);
        return NULL;
    }
    mc_value *entry = inherited(arena, architectures, found);
    if (!apply_variant(arena, entry, found->key, wave_size, mode, error)) {
        return NULL;
    }
    return rules_of(arena, root, found->key, entry);
}

const mc_occupancy_rules *mc_simulator_rules(mc_arena *arena, const char *name,
                                             const mc_value *figures, mc_error *error) {
    const mc_value *root = mc_embedded_value(arena, "metrics/occupancy.yaml", error);
    if (!root) {
        return NULL;
    }
    const mc_value *simulator = mc_get(root, "simulator");
    mc_value *entry = mc_value_copy(arena, mc_get(simulator, "rules"));
    MC_EACH_CHILD (rule, mc_get(simulator, "figures")) {
        double size = mc_get_number(figures, rule->text, 0);
        if (!(size >= 1 && size <= LARGEST_SIMULATED_SIZE)) {
            mc_error_set(error, "the log does not give the size of its SMs; keep the options that "
                                "the simulator prints first, or name a GPU with --device");
            return NULL;
        }
        mc_put_number(arena, entry, rule->key, floor(size));
    }
    mc_occupancy_rules *rules = rules_of(arena, root, name, entry);
    rules->most_threads = rules->slots_per_simd * rules->wave_size;
    return rules;
}
