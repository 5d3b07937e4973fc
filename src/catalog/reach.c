#include "catalog/reach.h"

typedef struct {
    const mc_catalog *catalog;
    bool *rules, *counters; /* whether each has been met */
} search;

static void mark(const search *self, mc_counter_key counter) {
    if (counter != MC_NO_COUNTER) {
        self->counters[counter] = true;
    }
}

static void search_rule(const search *self, size_t rule);

static void search_expression(const search *self, const mc_expression *node) {
    if (node->operation == MC_OP_NAME) {
        const mc_symbol *symbol = &self->catalog->symbols.items[node->binding];
        if (symbol->kind == MC_SYMBOL_RULE) {
            search_rule(self, symbol->rule);
        }
        for (size_t i = 0; symbol->kind == MC_SYMBOL_COUNTER && i < MC_MOST_SPELLINGS; i++) {
            mark(self, symbol->counters[i]);
            mark(self, symbol->stand_ins[i]);
        }
    }
    for (const mc_expression *operand = node->operands; operand; operand = operand->next) {
        search_expression(self, operand);
    }
}

static void search_formulas(const search *self, mc_formulas formulas) {
    MC_EACH (const mc_formula, formula, formulas) {
        search_expression(self, formula->root);
    }
}

static void search_rule(const search *self, size_t rule) {
    const mc_catalog *catalog = self->catalog;
    if (self->rules[rule]) {
        return;
    }
    self->rules[rule] = true;
    if (rule < catalog->metrics.count) {
        mark(self, catalog->metrics.items[rule].given);
    }
    search_formulas(self, catalog->common_rules[rule].formulas);
    MC_EACH (mc_family *, family, catalog->families) {
        search_formulas(self, (*family)->rules[rule].formulas);
    }
}

const bool *mc_counters_reached(mc_arena *arena, const mc_catalog *catalog, mc_indices rules) {
    search self = {catalog, MC_ARRAY(arena, bool, catalog->rule_names.list.count),
                   MC_ARRAY(arena, bool, catalog->counters.uses.count)};
    MC_EACH (const size_t, rule, rules) {
        search_rule(&self, *rule);
    }
    return self.counters;
}
