#include "catalog/finding_rules.h"

#include "base/text.h"

static const char *const kind_names[] = {
    [MC_WASTE] = "waste", [MC_LIMIT] = "limit", [MC_CHECK] = "check"};

const char *mc_finding_kind_name(mc_finding_kind kind) {
    return kind_names[kind];
}

bool mc_finding_holds_for(const mc_finding_rule *rule, const mc_family *family) {
    while (family && !mc_strings_contain(rule->families, family->name)) {
        family = family->parent;
    }
    return family || !rule->families.count;
}

static bool link_names(mc_catalog *catalog, const mc_value *entry, mc_finding_rule *rule,
                       mc_error *error) {
    MC_EACH_CHILD (id, mc_get(entry, "about")) {
        size_t metric;
        if (!mc_require_metric(catalog, id->text, &metric, error)) {
            mc_value_locate(id, error);
            return false;
        }
        MC_PUSH(catalog->arena, rule->about, metric);
    }
    MC_EACH_CHILD (name, mc_get(entry, "families")) {
        if (!mc_find_family(catalog, name->text)) {
            return mc_fail_at(name, error, "there is no family '%.80s'; see docs/metrics.md",
                              name->text);
        }
        MC_PUSH(catalog->arena, rule->families, name->text);
    }
    return true;
}

static bool compile_relief(mc_catalog *catalog, const mc_value *entry, mc_finding_rule *rule,
                           mc_error *error) {
    MC_EACH_CHILD (unit, mc_get(entry, "after")) {
        mc_relief relief = {.unit = unit->key};
        bool is_known = false;
        MC_EACH (const mc_unit_rule, known, catalog->findings->units) {
            is_known |= mc_equal(known->id, unit->key);
        }
        if (!is_known) {
            return mc_fail_at(unit, error, "there is no unit '%.80s'; see docs/findings.md",
                              unit->key);
        }
        if (!mc_compile_optional(catalog, unit, &relief.load, error)) {
            return false;
        }
        MC_PUSH(catalog->arena, rule->after, relief);
    }
    return true;
}

static bool compile_finding(mc_catalog *catalog, const mc_value *entry, mc_finding_rule *rule,
                            mc_error *error) {
    if (!mc_get(entry, "when") || !mc_get(entry, "headline")) {
        return mc_fail_at(entry, error,
                          "'%.80s' is no built-in finding, so give it `when` and `headline`",
                          entry->key);
    }
    *rule = (mc_finding_rule){.id = entry->key,
                              .place = mc_get_text(entry, "place", NULL),
                              .summary = mc_get_text(entry, "summary", ""),
                              .kind = MC_LIMIT,
                              .bound = mc_get_text(entry, "bound", NULL),
                              .label = mc_get_text(entry, "label", NULL),
                              .unless = mc_as_strings(catalog->arena, mc_get(entry, "unless")),
                              .each = mc_get_text(entry, "each", NULL)};
    for (size_t i = 0; i < MC_COUNT(kind_names); i++) {
        if (mc_equal(mc_get_text(entry, "kind", NULL), kind_names[i])) {
            rule->kind = (mc_finding_kind)i;
        }
    }
    return link_names(catalog, entry, rule, error) && compile_relief(catalog, entry, rule, error) &&
           mc_compile_optional(catalog, mc_get(entry, "gain"), &rule->gain, error) &&
           mc_compile_optional(catalog, mc_get(entry, "when"), &rule->when, error) &&
           mc_compile_optional(catalog, mc_get(entry, "weight"), &rule->weight, error) &&
           mc_compile_sentences(catalog, mc_get(entry, "headline"), &rule->headline, error) &&
           mc_compile_sentences(catalog, mc_get(entry, "evidence"), &rule->evidence, error) &&
           mc_compile_sentences(catalog, mc_get(entry, "next"), &rule->next, error);
}

static bool compile_list(mc_catalog *catalog, const mc_value *section, mc_finding_list *list,
                         mc_error *error) {
    MC_EACH_CHILD (entry, section) {
        mc_finding_rule rule;
        if (!compile_finding(catalog, entry, &rule, error)) {
            return false;
        }
        if (!mc_get_flag(entry, "disabled")) {
            MC_PUSH(catalog->arena, *list, rule);
        }
    }
    return true;
}

static bool compile_units(mc_catalog *catalog, const mc_value *section, mc_finding_rules *rules,
                          mc_error *error) {
    MC_EACH_CHILD (entry, section) {
        mc_unit_rule unit = {.id = entry->key,
                             .bound = mc_get_text(entry, "bound", NULL),
                             .place = mc_get_text(entry, "place", NULL)};
        if (!unit.bound || !mc_get(entry, "load")) {
            return mc_fail_at(entry, error,
                              "'%.80s' is no built-in unit, so give it `bound` and `load`",
                              entry->key);
        }
        if (!mc_compile_optional(catalog, mc_get(entry, "load"), &unit.load, error) ||
            !mc_compile_sentences(catalog, mc_get(entry, "name"), &unit.name, error) ||
            !mc_compile_sentences(catalog, mc_get(entry, "excused"), &unit.excused, error) ||
            !mc_compile_sentences(catalog, mc_get(entry, "next"), &unit.next, error)) {
            return false;
        }
        MC_PUSH(catalog->arena, rules->units, unit);
    }
    return true;
}

static bool compile_waits(mc_catalog *catalog, const mc_value *section, mc_finding_rules *rules,
                          mc_error *error) {
    MC_EACH_CHILD (entry, section) {
        mc_wait_rule wait = {0};
        if (!mc_require_metric(catalog, entry->key, &wait.metric, error)) {
            mc_value_locate(entry, error);
            return false;
        }
        if (!mc_compile_sentences(catalog, mc_get(entry, "for"), &wait.cause, error) ||
            !mc_compile_sentences(catalog, mc_get(entry, "next"), &wait.next, error)) {
            return false;
        }
        MC_PUSH(catalog->arena, rules->waits, wait);
    }
    return true;
}

static bool compile_gains(mc_catalog *catalog, const mc_value *section, mc_finding_rules *rules,
                          mc_error *error) {
    rules->least_gain = mc_get_number(section, "least", 0);
    return mc_compile_optional(catalog, mc_get(section, "of_waste"), &rules->waste_gain, error) &&
           mc_compile_sentences(catalog, mc_get(section, "outlook"), &rules->outlook, error);
}

bool mc_compile_findings(mc_catalog *catalog, mc_section_getter *section, mc_error *error) {
#define FACT_NAME(name, text) text,
    static const char *const fact_names[] = {MC_FACTS(FACT_NAME)};
    mc_finding_rules *rules = MC_NEW(catalog->arena, mc_finding_rules);
    catalog->findings = rules;
    for (size_t i = 0; i < MC_FACT_COUNT; i++) {
        rules->facts[i] = mc_counters_add(catalog->arena, &catalog->counters,
                                          mc_str_of(fact_names[i]), MC_USE_VALUE | MC_USE_FACT);
    }
    return compile_units(catalog, section(catalog, "units"), rules, error) &&
           compile_waits(catalog, section(catalog, "waits"), rules, error) &&
           compile_gains(catalog, section(catalog, "gains"), rules, error) &&
           compile_list(catalog, section(catalog, "bounds"), &rules->bounds, error) &&
           compile_list(catalog, section(catalog, "findings"), &rules->list, error);
}
