#include "analysis/explanation.h"

#include "catalog/formula.h"
#include "run/missing.h"

typedef struct {
    mc_text text;
    const mc_catalog *catalog;
    const mc_family *family;
    mc_evaluator *evaluator; /* with one, values stand for names */
} printer;

enum { PRODUCT = 6, PREFIX = 7 };

static const struct {
    const char *symbol;
    int precedence;
} operators[] = {
    [MC_OP_MULTIPLY] = {"*", PRODUCT},
    [MC_OP_DIVIDE] = {"/", PRODUCT},
    [MC_OP_REMAINDER] = {"%", PRODUCT},
    [MC_OP_ADD] = {"+", 5},
    [MC_OP_SUBTRACT] = {"-", 5},
    [MC_OP_LESS] = {"<", 4},
    [MC_OP_LESS_OR_EQUAL] = {"<=", 4},
    [MC_OP_GREATER] = {">", 4},
    [MC_OP_GREATER_OR_EQUAL] = {">=", 4},
    [MC_OP_EQUAL] = {"==", 3},
    [MC_OP_NOT_EQUAL] = {"!=", 3},
    [MC_OP_AND] = {"&&", 2},
    [MC_OP_OR] = {"||", 1},
};

const char *mc_working_number(mc_arena *arena, double value) {
    const double large_from = 1e3;
    /* Large counts keep more digits, since formulas subtract them. */
    mc_digits digits = mc_rounded_digits(value, fabs(value) >= large_from ? 10 : 7);
    return mc_known(value) ? mc_str_copy(arena, mc_str_of(digits.text)) : MC_NO_VALUE;
}

static bool is_call(const mc_expression *node, mc_function function) {
    return node->operation == MC_OP_CALL && node->binding == function;
}

static bool spans_channels(const mc_expression *node) {
    return is_call(node, MC_CALL_SUM) || is_call(node, MC_CALL_MEAN) || is_call(node, MC_CALL_MOST);
}

static const char *name_of(mc_arena *arena, const mc_catalog *catalog, const mc_family *family,
                           const mc_expression *node) {
    const mc_symbol *symbol = &catalog->symbols.items[node->binding];
    if (symbol->kind == MC_SYMBOL_RULE || symbol->kind == MC_SYMBOL_FIGURE) {
        return node->name;
    }
    const char *name = mc_counter_spelling(catalog, family, symbol);
    return symbol->kind == MC_SYMBOL_CHANNELS ? mc_format(arena, "%s[]", name) : name;
}

/* The time that per_second divides by: that of the passes which took the count. */
static double seconds_of(const mc_catalog *catalog, mc_evaluator *evaluator,
                         const mc_expression *call) {
    const double second = 1e9;
    mc_quantity count = mc_evaluate(evaluator, call->operands);
    double own = count.value / count.rate;
    size_t duration = mc_find_metric(catalog, "kernel.duration");
    return (mc_known(own) ? own : mc_evaluate_rule(evaluator, duration).value) / second;
}

static void print(printer *self, const mc_expression *node, int context);

static void print_value(printer *self, double value) {
    mc_text_printf(&self->text, value < 0 ? "(%s)" : "%s",
                   mc_working_number(self->text.arena, value));
}

static void print_call(printer *self, const mc_expression *call, int context) {
    if (self->evaluator && (spans_channels(call) || is_call(call, MC_CALL_FIRST))) {
        print_value(self, mc_evaluate(self->evaluator, call).value);
    } else if (self->evaluator && is_call(call, MC_CALL_PER_SECOND)) {
        mc_text_add(&self->text, context > PRODUCT ? "(" : "");
        print(self, call->operands, PRODUCT);
        mc_text_add(&self->text, " / ");
        print_value(self, seconds_of(self->catalog, self->evaluator, call));
        mc_text_add(&self->text, context > PRODUCT ? ")" : "");
    } else {
        mc_text_printf(&self->text, "%s(", call->name);
        for (const mc_expression *operand = call->operands; operand; operand = operand->next) {
            print(self, operand, 0);
            mc_text_add(&self->text, operand->next ? ", " : ")");
        }
    }
}

/* What binds less tightly than `context` goes in parentheses. */
static void print(printer *self, const mc_expression *node, int context) {
    if (node->operation == MC_OP_NUMBER) {
        mc_text_add_str(&self->text, node->spelling);
    } else if (node->operation == MC_OP_NAME && self->evaluator) {
        print_value(self, mc_evaluate(self->evaluator, node).value);
    } else if (node->operation == MC_OP_NAME) {
        mc_text_add(&self->text, name_of(self->text.arena, self->catalog, self->family, node));
    } else if (node->operation == MC_OP_CALL) {
        print_call(self, node, context);
    } else if (node->operand_count == 1) {
        mc_text_add(&self->text, node->operation == MC_OP_NOT ? "!" : "-");
        print(self, node->operands, PREFIX);
    } else {
        int precedence = operators[node->operation].precedence;
        mc_text_add(&self->text, precedence < context ? "(" : "");
        print(self, node->operands, precedence);
        mc_text_printf(&self->text, " %s ", operators[node->operation].symbol);
        print(self, node->operands->next, precedence + 1);
        mc_text_add(&self->text, precedence < context ? ")" : "");
    }
}

const char *mc_formula_text(mc_arena *arena, const mc_catalog *catalog, const mc_family *family,
                            const mc_expression *root) {
    printer self = {mc_text_new(arena), catalog, family, NULL};
    print(&self, root, 0);
    return self.text.data;
}

typedef struct {
    mc_arena *arena;
    const mc_run *run;
    mc_evaluator *evaluator;
    mc_explanation result;
    bool *visited; /* by rule */
} explainer;

static void add_ingredient(explainer *self, const char *name, double value, bool is_missing) {
    MC_EACH (const mc_ingredient, known, self->result.ingredients) {
        if (mc_equal(known->name, name) && !(fabs(known->value / value - 1) > 1e-9)) {
            return;
        }
    }
    MC_PUSH(self->arena, self->result.ingredients, (mc_ingredient){name, value, is_missing});
}

static void explain_rule(explainer *self, size_t rule, bool in_channels);

static void explain_name(explainer *self, const mc_expression *node, bool in_channels,
                         bool is_lacking) {
    const mc_catalog *catalog = self->run->catalog;
    const mc_symbol *symbol = &catalog->symbols.items[node->binding];
    if (symbol->kind == MC_SYMBOL_RULE) {
        explain_rule(self, symbol->rule, in_channels);
        return;
    }
    mc_quantity quantity = mc_evaluate(self->evaluator, node);
    add_ingredient(self, name_of(self->arena, catalog, self->run->device.family, node),
                   quantity.value,
                   symbol->kind == MC_SYMBOL_CHANNELS ? is_lacking : quantity.flags & MC_MISSING);
}

static bool lacks(const explainer *self, const mc_expression *node, bool in_channels) {
    return in_channels ? mc_evaluate_in_channel(self->evaluator, node, 0).flags & MC_MISSING
                       : mc_evaluate(self->evaluator, node).flags & MC_MISSING;
}

static void explain_tree(explainer *self, const mc_expression *node, bool in_channels) {
    if (node->operation == MC_OP_NAME) {
        explain_name(self, node, in_channels, lacks(self, node, in_channels));
    } else if (is_call(node, MC_CALL_FIRST)) {
        bool lacks_all = lacks(self, node, in_channels);
        for (const mc_expression *operand = node->operands; operand; operand = operand->next) {
            if (lacks_all || !lacks(self, operand, in_channels)) {
                explain_tree(self, operand, in_channels);
                break;
            }
        }
    } else {
        for (const mc_expression *operand = node->operands; operand; operand = operand->next) {
            explain_tree(self, operand, in_channels || spans_channels(node));
        }
    }
    if (is_call(node, MC_CALL_PER_SECOND)) {
        double seconds = seconds_of(self->run->catalog, self->evaluator, node);
        add_ingredient(self, "time in seconds", seconds, !mc_known(seconds));
    }
}

static void explain_rule(explainer *self, size_t rule, bool in_channels) {
    if (self->visited[rule]) {
        return;
    }
    self->visited[rule] = true;
    const mc_catalog *catalog = self->run->catalog;
    const char *name = mc_names_at(&catalog->rule_names, rule);
    mc_quantity quantity = mc_evaluate_rule(self->evaluator, rule);
    const mc_formula *formula = in_channels
                                    ? mc_deciding_formula_in_channel(self->evaluator, rule, 0)
                                    : mc_deciding_formula(self->evaluator, rule);
    if (!formula) {
        add_ingredient(self, name, quantity.value,
                       in_channels ? !mc_evaluate_channels(self->arena, self->evaluator, rule).count
                                   : quantity.flags & MC_MISSING);
        return;
    }
    const mc_expression *root = formula->root;
    const mc_family *family = self->run->device.family;
    mc_step step = {name, mc_formula_text(self->arena, catalog, family, root), NULL,
                    quantity.value};
    if (root->operands && !is_call(root, MC_CALL_FIRST) && !spans_channels(root) &&
        !(quantity.flags & MC_MISSING)) {
        printer values = {mc_text_new(self->arena), catalog, family, self->evaluator};
        print(&values, root, 0);
        step.arithmetic = values.text.data;
    }
    MC_PUSH(self->arena, self->result.steps, step);
    explain_tree(self, root, in_channels);
}

static const char *why_absent(const explainer *self, size_t metric) {
    const char *reason = mc_why_no_value(self->arena, self->run, self->evaluator, metric);
    return mc_format(self->arena, "No value: %s%s.",
                     mc_str_starts(mc_str_of(reason), "needs") ? "it " : "", reason);
}

mc_explanation mc_explain(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                          mc_evaluator *evaluator, size_t metric) {
    const mc_catalog *catalog = run->catalog;
    const mc_metric *definition = &catalog->metrics.items[metric];
    explainer self = {.arena = arena,
                      .run = run,
                      .evaluator = evaluator,
                      .visited = MC_ARRAY(arena, bool, catalog->rule_names.list.count)};
    self.result =
        (mc_explanation){.id = definition->id,
                         .title = mc_metric_title(arena, catalog, run->device.family, definition),
                         .meaning = definition->meaning,
                         .value = mc_display(arena, run, kernel, metric, MC_PER_DISPATCH)};
    explain_rule(&self, metric, definition->is_per_channel);
    mc_quantity quantity = kernel->values[metric];
    size_t channels =
        definition->is_per_channel ? mc_evaluate_channels(arena, evaluator, metric).count : 0;
    if (channels) {
        self.result.value = mc_format(arena, "one value for each of %zu channels", channels);
    } else if (!mc_known(quantity.value)) {
        self.result.why_absent = why_absent(&self, metric);
    } else if (quantity.caveat && quantity.flags & (MC_ESTIMATE | MC_UPPER_BOUND)) {
        self.result.caveat = mc_format(
            arena, "%s: %s.", quantity.flags & MC_ESTIMATE ? "An estimate" : "An upper bound",
            quantity.caveat);
    }
    return self.result;
}
