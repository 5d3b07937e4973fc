#include "analysis/roofline.h"

#include "run/display.h"

static bool rests_on_measurement(const mc_catalog *catalog, mc_evaluator *evaluator,
                                 const mc_expression *node) {
    for (const mc_expression *operand = node->operands; operand; operand = operand->next) {
        if (rests_on_measurement(catalog, evaluator, operand)) {
            return true;
        }
    }
    if (node->operation != MC_OP_NAME || !mc_known(mc_evaluate(evaluator, node).value)) {
        return false;
    }
    const mc_symbol *symbol = &catalog->symbols.items[node->binding];
    const mc_formula *formula =
        symbol->kind == MC_SYMBOL_RULE ? mc_deciding_formula(evaluator, symbol->rule) : NULL;
    return formula ? rests_on_measurement(catalog, evaluator, formula->root)
                   : symbol->kind == MC_SYMBOL_FIGURE &&
                         mc_str_starts(mc_str_of(symbol->name), "measured_");
}

static size_t rule_of(const mc_catalog *catalog, const mc_value *entry, const char *key) {
    return mc_names_find(&catalog->rule_names, mc_str_of(mc_get_text(entry, key, "")));
}

static mc_roofs read_roofs(mc_arena *arena, const mc_run *run, mc_evaluator *evaluator,
                           const char *kind) {
    mc_roofs roofs = {0};
    MC_EACH_CHILD (entry, mc_family_setting(run->device.family, "roofline", kind)) {
        size_t peak = rule_of(run->catalog, entry, "peak");
        const mc_formula *formula = mc_deciding_formula(evaluator, peak);
        mc_roof roof = {mc_place_label(run->catalog, run->device.family, entry->key),
                        mc_evaluate_rule(evaluator, rule_of(run->catalog, entry, "work")),
                        mc_evaluate_rule(evaluator, peak).value,
                        formula && rests_on_measurement(run->catalog, evaluator, formula->root),
                        entry->key};
        roof.peak = roof.peak > 0 ? roof.peak : MC_UNKNOWN;
        MC_PUSH(arena, roofs, roof);
    }
    return roofs;
}

double mc_intensity(const mc_roofline *roofline, const mc_roof *level) {
    double intensity = roofline->flops.value / level->work.value;
    return mc_known(intensity) && intensity > 0 ? intensity : MC_UNKNOWN;
}

static double flop_rate(const mc_run *run, const mc_kernel *kernel) {
    size_t flops = mc_find_metric(run->catalog, "kernel.flops");
    return mc_display_value(run, kernel, flops, MC_PER_SECOND);
}

bool mc_roofline_of(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                    mc_roofline *roofline) {
    *roofline = (mc_roofline){.kernel = kernel,
                              .flops = mc_kernel_quantity(run, kernel, "kernel.flops"),
                              .rate = flop_rate(run, kernel)};
    if (!(roofline->rate > 0)) {
        return false;
    }
    mc_evaluator *evaluator = mc_kernel_evaluator(run, kernel);
    roofline->levels = read_roofs(arena, run, evaluator, "levels");
    roofline->ceilings = read_roofs(arena, run, evaluator, "ceilings");
    bool any = false;
    MC_EACH (const mc_roof, level, roofline->levels) {
        any |= mc_known(mc_intensity(roofline, level));
    }
    return any;
}

const char *mc_why_no_roofline(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                               const mc_diagnosis *diagnosis) {
    size_t flops = mc_find_metric(run->catalog, "kernel.flops");
    double count = kernel->values[flops].value;
    if (count == 0) {
        return "it does no floating-point operations; select another with --kernel";
    }
    if (!mc_known(count)) {
        const mc_finding *cause = mc_doubt_about(diagnosis, flops);
        if (cause) {
            char *text = mc_format(arena, "%s. %s", cause->headline, cause->next);
            mc_uncapitalise(text);
            return text;
        }
        return mc_family_formulas(arena, run->catalog, run->device.family, flops).count
                   ? "its flops were not counted; `memchart counters` says what to collect"
                   : "no counter gives its flops here; in a run document, give kernel.flops";
    }
    return mc_known(flop_rate(run, kernel))
               ? "no bytes were counted at any level; see `memchart counters`"
               : "the profile has no kernel times; profile again with them";
}
