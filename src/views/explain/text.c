#include "views/explain/text.h"

#include "analysis/explanation.h"
#include "views/findings.h"
#include "write/terminal.h"

static void write_meaning(mc_text *out, const mc_catalog *catalog, const mc_family *family,
                          const mc_metric *metric) {
    static const char *const directions[] = {
        [MC_NEITHER] = "", [MC_HIGHER] = "; higher is better", [MC_LOWER] = "; lower is better"};
    mc_text_printf(out, "%s (%s)\n", mc_metric_title(out->arena, catalog, family, metric),
                   metric->id);
    if (*metric->meaning) {
        mc_write_wrapped(out, "", NULL, metric->meaning);
    }
    mc_text_printf(out, "Unit: %s%s%s.\n", mc_unit_name(metric->unit),
                   metric->is_per_channel ? ", for each channel" : "", directions[metric->better]);
}

typedef struct {
    mc_text *out;
    const mc_catalog *catalog;
    const mc_family *family;
    mc_indices queue; /* of the rules that have been named */
} definer;

static void queue_rule(definer *self, size_t rule) {
    MC_EACH (const size_t, known, self->queue) {
        if (*known == rule) {
            return;
        }
    }
    MC_PUSH(self->out->arena, self->queue, rule);
}

static void queue_named(definer *self, const mc_expression *node) {
    for (const mc_expression *operand = node->operands; operand; operand = operand->next) {
        queue_named(self, operand);
    }
    const mc_symbol *symbol =
        node->operation == MC_OP_NAME ? &self->catalog->symbols.items[node->binding] : NULL;
    if (symbol && symbol->kind == MC_SYMBOL_RULE) {
        queue_rule(self, symbol->rule);
    }
}

static void write_formulas(definer *self, const char *name, mc_formulas formulas) {
    mc_arena *arena = self->out->arena;
    MC_EACH (const mc_formula, formula, formulas) {
        const char *lead = formula == formulas.items
                               ? mc_format(arena, "  %s = ", name)
                               : mc_format(arena, "  %*s = ", (int)strlen(name), "or");
        const char *caveat = formula->estimate ? formula->estimate : formula->bound;
        const char *text = mc_formula_text(arena, self->catalog, self->family, formula->root);
        mc_write_wrapped(self->out, lead, NULL,
                         !caveat
                             ? text
                             : mc_format(arena, "%s (%s: %s)", text,
                                         formula->estimate ? "estimate" : "upper bound", caveat));
        queue_named(self, formula->root);
    }
}

/* The metric's formulas, then those of its terms; with `is_deep` also of the metrics that it uses.
 */
static void write_in_family(mc_text *out, const mc_catalog *catalog, const mc_family *family,
                            mc_formulas formulas, size_t metric, bool is_deep) {
    definer self = {out, catalog, family, {0}};
    queue_rule(&self, metric);
    write_formulas(&self, catalog->metrics.items[metric].id, formulas);
    for (size_t i = 1; i < self.queue.count; i++) {
        size_t rule = self.queue.items[i];
        if (is_deep || rule >= catalog->metrics.count) {
            write_formulas(&self, mc_names_at(&catalog->rule_names, rule),
                           mc_family_formulas(out->arena, catalog, family, rule));
        }
    }
}

static const char *family_heading(mc_arena *arena, const mc_family *family) {
    const char *vendor = mc_as_text(mc_family_setting(family, "vendor", NULL), NULL);
    return !family->parent ? "On any GPU"
           : vendor && !mc_str_is_any_case(mc_str_of(vendor), family->name)
               ? mc_format(arena, "On %s (%s)", family->name, vendor)
               : mc_format(arena, "On %s", family->name);
}

static bool write_in_all_families(mc_text *out, const mc_catalog *catalog, size_t metric) {
    mc_formulas common = catalog->common_rules[metric].formulas;
    bool any = common.count;
    if (any) {
        mc_text_add(out, "\nBefore any other:\n");
        write_in_family(out, catalog, mc_find_family(catalog, MC_ROOT_FAMILY), common, metric,
                        false);
    }
    MC_EACH (mc_family *, family, catalog->families) {
        const mc_rule *own = &(*family)->rules[metric];
        if (own->formulas.count || own->is_final) {
            mc_text_printf(out, "\n%s:%s\n", family_heading(out->arena, *family),
                           own->is_final ? " no counter gives it." : "");
            write_in_family(out, catalog, *family, own->formulas, metric, false);
            any = true;
        }
    }
    return any;
}

void mc_write_definition(mc_text *out, const mc_catalog *catalog, const mc_family *family,
                         size_t metric) {
    const mc_metric *definition = &catalog->metrics.items[metric];
    write_meaning(out, catalog, family ? family : mc_find_family(catalog, MC_ROOT_FAMILY),
                  definition);
    mc_formulas formulas =
        family ? mc_family_formulas(out->arena, catalog, family, metric) : (mc_formulas){0};
    if (formulas.count) {
        mc_text_add_char(out, '\n');
        write_in_family(out, catalog, family, formulas, metric, true);
    } else if (family && definition->given != MC_DURATION) {
        mc_text_add(out, "\nThis GPU has no counter for it.\n");
    } else if (family || !write_in_all_families(out, catalog, metric)) {
        mc_text_add(out, "\nIt has no formula: the input gives it.\n");
    }
}

static void write_step(mc_text *out, const mc_step *step) {
    mc_arena *arena = out->arena;
    const char *lead = mc_format(arena, "  %*s = ", (int)strlen(step->name), "");
    const char *value = mc_working_number(arena, step->value);
    mc_write_wrapped(out, mc_format(arena, "  %s = ", step->name), NULL, step->formula);
    if (step->arithmetic) {
        mc_write_wrapped(out, lead, NULL, step->arithmetic);
    }
    if (mc_known(step->value) && !mc_equal(value, step->formula)) {
        mc_write_wrapped(out, lead, NULL, value);
    }
}

static void write_ingredients(mc_text *out, const mc_explanation *explanation) {
    mc_table table = mc_table_of_pairs(out->arena, "Counter", "Mean");
    table.columns.items[1].flags |= MC_COLUMN_RIGHT;
    MC_EACH (const mc_ingredient, each, explanation->ingredients) {
        MC_TABLE_TEXTS(&table, each->name,
                       each->is_missing        ? "missing"
                       : mc_known(each->value) ? mc_working_number(out->arena, each->value)
                                               : "for each channel");
    }
    if (table.cells.count) {
        mc_text_add(out, explanation->steps.count ? "\n  From, as means per dispatch:\n"
                                                  : "  As the input gives it:\n");
        mc_write_aligned(out, &table, 4);
    }
}

static void write_channels(mc_text *out, mc_numbers channels) {
    mc_text all = mc_text_new(out->arena);
    MC_EACH (const double, value, channels) {
        mc_text_add_item(&all, " ", mc_working_number(out->arena, *value));
    }
    if (channels.count) {
        mc_text_add_char(out, '\n');
        mc_write_wrapped(out, "  Channels: ", NULL, all.data);
    }
}

static void write_kernel(mc_text *out, const mc_run *run, mc_examiner *examiner,
                         const mc_kernel *kernel, size_t metric) {
    mc_arena *arena = out->arena;
    mc_evaluator *evaluator = mc_kernel_evaluator(run, kernel);
    mc_explanation explanation = mc_explain(arena, run, kernel, evaluator, metric);
    mc_text_printf(out, "\n%s: %s\n%s\n\n", mc_kernel_heading(arena, kernel), explanation.value,
                   mc_kernel_summary(arena, run, kernel));
    MC_EACH (const mc_step, step, explanation.steps) {
        write_step(out, step);
    }
    if (explanation.steps.count || !explanation.why_absent) {
        write_ingredients(out, &explanation);
        if (run->catalog->metrics.items[metric].is_per_channel) {
            write_channels(out, mc_evaluate_channels(arena, evaluator, metric));
        }
    }
    const char *remark = explanation.why_absent ? explanation.why_absent : explanation.caveat;
    if (remark) {
        mc_text_add(out, explanation.steps.count ? "\n" : "");
        mc_write_wrapped(out, "  ", NULL, remark);
    }
    mc_diagnosis diagnosis = mc_examine(arena, examiner, kernel);
    const mc_finding *doubt = mc_doubt_about(&diagnosis, metric);
    if (doubt) {
        mc_text_add_char(out, '\n');
        mc_write_wrapped(out, "  Check the data: ", NULL, mc_finding_text(arena, doubt));
    }
}

void mc_write_working(mc_text *out, const mc_run *run, size_t metric) {
    write_meaning(out, run->catalog, run->device.family, &run->catalog->metrics.items[metric]);
    mc_examiner *examiner = mc_examiner_new(out->arena, run);
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        mc_arena *scratch = mc_arena_child(out->arena);
        mc_text own = mc_text_new(scratch);
        write_kernel(&own, run, examiner, kernel, metric);
        mc_text_add_str(out, mc_text_str(&own));
        mc_arena_free(scratch);
    }
}
