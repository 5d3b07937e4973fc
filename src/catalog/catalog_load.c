/* Merges the metric files into one catalog. */
#include "base/data_file.h"
#include "base/embedded.h"
#include "base/text.h"
#include "catalog/finding_rules.h"
#include "catalog/formula.h"

static bool add_built_in(mc_catalog *catalog, const char *path, mc_error *error) {
    const mc_value *root = mc_embedded_value(catalog->arena, path, error);
    MC_PUSH(catalog->arena, catalog->documents, root);
    return root;
}

static void make_printable(mc_arena *arena, mc_value *value) {
    value->key = mc_printable_text(arena, value->key);
    if (value->text) {
        char *text = mc_str_copy(arena, mc_str_trim(mc_str_of(value->text)));
        for (char *c = text; (c = strpbrk(c, "\n\t"));) {
            *c = ' ';
        }
        value->text = mc_printable(arena, mc_str_of(text));
    }
    for (mc_value *child = value->first; child; child = child->next) {
        make_printable(arena, child);
    }
}

static bool load_documents(mc_catalog *catalog, mc_strings definitions, mc_error *error) {
    mc_arena *arena = catalog->arena;
    bool loaded = add_built_in(catalog, "metrics/metrics.yaml", error) &&
                  add_built_in(catalog, "metrics/devices.yaml", error);
    mc_strings families = mc_embedded_names(arena, "metrics/families");
    MC_EACH (const char *, name, families) {
        loaded = loaded &&
                 add_built_in(catalog, mc_format(arena, "metrics/families/%s.yaml", *name), error);
    }
    /* These add to the families, so they come after them. */
    mc_strings analyses = mc_embedded_names(arena, "metrics/analysis");
    MC_EACH (const char *, name, analyses) {
        loaded = loaded &&
                 add_built_in(catalog, mc_format(arena, "metrics/analysis/%s.yaml", *name), error);
    }
    MC_EACH (const char *, path, definitions) {
        mc_value *root = loaded ? mc_data_file_load(arena, *path, "metrics", error) : NULL;
        loaded = root;
        if (loaded) {
            make_printable(arena, root);
            MC_PUSH(arena, catalog->documents, root);
        }
    }
    return loaded;
}

/* Like mc_value_overlay, but maps within maps are merged too. What is new is shared, not copied. */
static void merge(mc_arena *arena, mc_value *into, const mc_value *from) {
    MC_EACH_CHILD (entry, from) {
        mc_value *old = (mc_value *)mc_get(into, entry->key);
        mc_value fresh = *entry;
        fresh.next = old ? old->next : NULL;
        if (!old) {
            mc_put(into, entry->key, mc_duplicate(arena, &fresh, 1, sizeof fresh));
        } else if (old->kind == MC_MAP && entry->kind == MC_MAP) {
            const mc_value *shared = old->first;
            old->first = old->last = NULL;
            for (old->count = 0; shared; shared = shared->next) {
                mc_put(old, shared->key, mc_duplicate(arena, shared, 1, sizeof *shared));
            }
            merge(arena, old, entry);
        } else {
            *old = fresh;
        }
    }
}

static mc_value *merged_section(const mc_catalog *catalog, const char *section) {
    mc_value *all = mc_value_new(catalog->arena, MC_MAP);
    MC_EACH (const mc_value *, document, catalog->documents) {
        merge(catalog->arena, all, mc_get(*document, section));
    }
    return all;
}

static bool add_metric(mc_catalog *catalog, mc_value *entry, mc_error *error) {
    mc_arena *arena = catalog->arena;
    mc_str quantity = mc_str_of(entry->key);
    mc_str place = mc_str_cut(&quantity, '.');
    if (!quantity.size || !mc_is_letter(entry->key[0]) || mc_str_is(place, "device") ||
        entry->key[strspn(entry->key, "abcdefghijklmnopqrstuvwxyz0123456789_.")]) {
        return mc_fail_at(
            entry, error,
            "'%.80s' is no metric id; write place.quantity in lower case, such as l2.miss_rate",
            entry->key);
    }
    const char *better = mc_get_text(entry, "better", "");
    mc_metric metric = {
        .id = entry->key,
        .place = mc_str_copy(arena, place),
        .label = mc_get_text(entry, "label", quantity.data),
        .meaning = mc_get_text(entry, "meaning", ""),
        .suffix = mc_get_text(entry, "suffix", NULL),
        .better = mc_equal(better, "higher")  ? MC_HIGHER
                  : mc_equal(better, "lower") ? MC_LOWER
                                              : MC_NEITHER,
        .is_total = mc_get_flag(entry, "total"),
        .is_backbone = mc_get_flag(entry, "backbone"),
        .is_per_channel = mc_get_flag(entry, "per_channel"),
        .entry = entry,
    };
    mc_unit_from_name(mc_get_text(entry, "unit", "count"), &metric.unit);
    metric.given = mc_counters_add(arena, &catalog->counters, mc_str_of(metric.id),
                                   metric.is_per_channel ? MC_USE_CHANNELS : MC_USE_VALUE);
    mc_names_add(arena, &catalog->rule_names, mc_str_of(metric.id));
    MC_PUSH(arena, catalog->metrics, metric);
    if (!mc_get(catalog->places, metric.place)) {
        mc_put_text(arena, catalog->places, metric.place, metric.place);
    }
    return true;
}

static bool add_metrics(mc_catalog *catalog, mc_error *error) {
    mc_counters_add(catalog->arena, &catalog->counters, mc_str_of("kernel.duration"), MC_USE_VALUE);
    for (mc_value *entry = merged_section(catalog, "metrics")->first; entry; entry = entry->next) {
        if (!add_metric(catalog, entry, error)) {
            return false;
        }
    }
    MC_EACH_CHILD (place, catalog->places) {
        for (size_t i = 0; i < catalog->metrics.count; i++) {
            if (mc_equal(catalog->metrics.items[i].place, place->key)) {
                MC_PUSH(catalog->arena, catalog->display_order, i);
            }
        }
    }
    return true;
}

static bool link_family(const mc_catalog *catalog, mc_family *family, mc_error *error) {
    const char *parent = mc_get_text(family->entry, "inherits", MC_ROOT_FAMILY);
    if (mc_equal(family->name, MC_ROOT_FAMILY)) {
        return true;
    }
    family->parent = mc_find_family(catalog, parent);
    if (!family->parent) {
        return mc_fail_at(family->entry, error,
                          "there is no family '%.80s' to inherit from; see docs/definitions.md",
                          parent);
    }
    for (const mc_family *ancestor = family->parent; ancestor; ancestor = ancestor->parent) {
        if (ancestor == family) {
            return mc_fail_at(family->entry, error,
                              "the family '%.80s' inherits from itself; break the cycle",
                              family->name);
        }
    }
    return true;
}

static bool add_families(mc_catalog *catalog, mc_error *error) {
    for (mc_value *entry = merged_section(catalog, "families")->first; entry; entry = entry->next) {
        mc_family *family = MC_NEW(catalog->arena, mc_family);
        *family = (mc_family){.name = entry->key, .entry = entry};
        MC_PUSH(catalog->arena, catalog->families, family);
        MC_EACH_CHILD (term, mc_get(entry, "terms")) {
            mc_names_add(catalog->arena, &catalog->rule_names, mc_str_of(term->key));
        }
    }
    MC_EACH (mc_family *, family, catalog->families) {
        if (!link_family(catalog, *family, error)) {
            return false;
        }
    }
    return true;
}

static bool check_rule_name(const mc_catalog *catalog, const mc_value *name, mc_error *error) {
    return mc_names_find(&catalog->rule_names, mc_str_of(mc_as_text(name, ""))) != MC_NONE ||
           mc_fail_at(name, error, "there is no metric or term '%.80s'; define it under `terms`",
                      mc_as_text(name, ""));
}

/* The settings that name metrics and terms. */
static bool check_settings(const mc_catalog *catalog, mc_error *error) {
    bool sound = true;
    MC_EACH (mc_family *, family, catalog->families) {
        MC_EACH_CHILD (roofs, mc_get((*family)->entry, "roofline")) {
            MC_EACH_CHILD (roof, roofs) {
                sound = sound && check_rule_name(catalog, mc_get(roof, "work"), error) &&
                        check_rule_name(catalog, mc_get(roof, "peak"), error);
            }
        }
        MC_EACH_CHILD (name, mc_get(mc_get((*family)->entry, "profiler"), "also")) {
            sound = sound && check_rule_name(catalog, name, error);
        }
        MC_EACH_CHILD (name, mc_get(mc_get((*family)->entry, "profiler"), "for_bound")) {
            sound = sound && check_rule_name(catalog, name, error);
        }
    }
    return sound;
}

static bool add_averaged_patterns(mc_catalog *catalog, mc_error *error) {
    MC_EACH (const mc_value *, document, catalog->documents) {
        MC_EACH_CHILD (pattern, mc_get(*document, "averaged")) {
            mc_regex *regex = mc_regex_compile(catalog->arena, pattern->text, error);
            if (!regex) {
                mc_value_locate(pattern, error);
                return false;
            }
            MC_PUSH(catalog->arena, catalog->averaged, regex);
        }
    }
    return true;
}

/* The word before a pattern's first sign, less a letter that the sign may make optional. It is
 * empty unless any alternatives plainly lie within brackets. */
static mc_str literal_start(const char *pattern) {
    int depth = 0;
    for (const char *at = pattern; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        bool may_hide_bracket = *at == '[' || (*at == '\\' && mc_is_one_of(at[1], "()Q"));
        if ((*at == '|' && depth <= 0) || (may_hide_bracket && strchr(at, '|'))) {
            return mc_str_of("");
        }
    }
    size_t size = 0;
    while (mc_is_word_char(pattern[size]) && !mc_is_one_of(pattern[size + 1], "?*{")) {
        size++;
    }
    return (mc_str){pattern, size};
}

static bool add_spellings(mc_catalog *catalog, mc_error *error) {
    mc_arena *arena = catalog->arena;
    MC_EACH_CHILD (entry, merged_section(catalog, "spellings")) {
        mc_regex *pattern = mc_regex_compile(arena, mc_format(arena, "^(?:%s)", entry->key), error);
        if (!pattern) {
            mc_value_locate(entry, error);
            return false;
        }
        bool is_list = mc_is(entry, MC_SEQUENCE);
        for (const mc_value *each = is_list ? entry->first : entry; each;
             each = is_list ? each->next : NULL) {
            MC_PUSH(arena, catalog->spellings,
                    (mc_spelling){pattern, each, literal_start(entry->key)});
        }
    }
    return true;
}

mc_catalog *mc_catalog_load(mc_arena *arena, mc_strings definitions, mc_error *error) {
    mc_catalog *catalog = MC_NEW(arena, mc_catalog);
    catalog->arena = arena;
    if (!load_documents(catalog, definitions, error)) {
        return NULL;
    }
    catalog->places = merged_section(catalog, "places");
    catalog->devices = merged_section(catalog, "devices");
    bool loaded = add_metrics(catalog, error) && add_families(catalog, error) &&
                  check_settings(catalog, error) && add_averaged_patterns(catalog, error) &&
                  add_spellings(catalog, error) && mc_compile_rules(catalog, error) &&
                  mc_compile_findings(catalog, merged_section, error) &&
                  (!definitions.count || mc_check_rule_cycles(catalog, error));
    return loaded ? catalog : NULL;
}
