/* Look-ups in a loaded catalog. */
#include "catalog/catalog.h"

#include "base/embedded.h"
#include "base/suggest.h"
#include "base/text.h"

size_t mc_find_metric(const mc_catalog *catalog, const char *id) {
    size_t rule = mc_names_find(&catalog->rule_names, mc_str_of(id));
    return rule < catalog->metrics.count ? rule : MC_NONE;
}

bool mc_require_metric(const mc_catalog *catalog, const char *id, size_t *metric, mc_error *error) {
    *metric = mc_find_metric(catalog, id);
    if (*metric != MC_NONE) {
        return true;
    }
    mc_suggestion suggestion = {.typed = id};
    MC_EACH (const mc_metric, known, catalog->metrics) {
        mc_suggestion_offer(&suggestion, known->id);
    }
    return mc_fail(error, "there is no metric '%.80s'; %s", id,
                   mc_suggestion_text(catalog->arena, &suggestion, "see `memchart list metrics`"));
}

bool mc_is_averaged(const mc_catalog *catalog, uint32_t counter) {
    mc_str name = catalog->counters.names.list.items[counter];
    size_t metric = mc_find_metric(catalog, name.data);
    if (metric != MC_NONE) {
        mc_unit unit = catalog->metrics.items[metric].unit;
        return unit == MC_UNIT_PERCENT || unit == MC_UNIT_BYTES_PER_SECOND ||
               unit == MC_UNIT_FLOPS_PER_SECOND || unit == MC_UNIT_RATIO;
    }
    MC_EACH (mc_regex *, pattern, catalog->averaged) {
        if (mc_regex_search(*pattern, name)) {
            return true;
        }
    }
    return false;
}

const mc_family *mc_find_family(const mc_catalog *catalog, const char *name) {
    MC_EACH (mc_family *, family, catalog->families) {
        if (mc_equal((*family)->name, name)) {
            return *family;
        }
    }
    return NULL;
}

const mc_value *mc_family_setting(const mc_family *family, const char *setting, const char *key) {
    for (; family; family = family->parent) {
        const mc_value *found = mc_get(family->entry, setting);
        found = key ? mc_get(found, key) : found;
        if (found) {
            return found;
        }
    }
    return NULL;
}

mc_formulas mc_family_formulas(mc_arena *arena, const mc_catalog *catalog, const mc_family *family,
                               size_t rule) {
    mc_formulas all = {0};
    for (const mc_rule *own = &catalog->common_rules[rule]; own;
         family = family ? family->parent : NULL) {
        MC_EACH (const mc_formula, formula, own->formulas) {
            MC_PUSH(arena, all, *formula);
        }
        own = family && !own->is_final ? &family->rules[rule] : NULL;
    }
    return all;
}

const char *mc_metric_label(const mc_family *family, const mc_metric *metric) {
    return mc_as_text(mc_family_setting(family, "labels", metric->id), metric->label);
}

const char *mc_place_label(const mc_catalog *catalog, const mc_family *family, const char *place) {
    return mc_as_text(mc_family_setting(family, "labels", place),
                      mc_get_text(catalog->places, place, place));
}

const char *mc_metric_title(mc_arena *arena, const mc_catalog *catalog, const mc_family *family,
                            const mc_metric *metric) {
    const mc_value *written = mc_family_setting(family, "labels", metric->id);
    const char *label = mc_as_text(written, metric->label);
    if (mc_equal(metric->place, "kernel")) {
        return label;
    }
    const char *place = mc_place_label(catalog, family, metric->place);
    char *title = mc_format(arena, "%s %s", place, label);
    written = written ? written : mc_get(metric->entry, "label");
    /* A user's label may be a name, or a German noun. */
    if (!written || mc_is_embedded(written)) {
        mc_uncapitalise(title + strlen(place) + 1);
    }
    return title;
}

const char *mc_counter_spelling(const mc_catalog *catalog, const mc_family *family,
                                const mc_symbol *symbol) {
    const char *prefix = mc_as_text(mc_family_setting(family, "spelling", NULL), "");
    for (size_t i = 0; i < MC_MOST_SPELLINGS && symbol->counters[i] != MC_NO_COUNTER; i++) {
        const char *name = mc_counter_name(&catalog->counters, symbol->counters[i]);
        if (mc_str_starts(mc_str_of(name), prefix)) {
            return name;
        }
    }
    return symbol->name;
}
