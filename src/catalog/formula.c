#include "catalog/formula.h"

#include "base/limits.h"
#include "base/suggest.h"
#include "base/text.h"

static const struct {
    const char *name;
    size_t fewest, most;
} functions[] = {
    [MC_CALL_MIN] = {"min", 2, SIZE_MAX},
    [MC_CALL_MAX] = {"max", 2, SIZE_MAX},
    [MC_CALL_ROUND] = {"round", 1, 1},
    [MC_CALL_TRUNC] = {"trunc", 1, 1},
    [MC_CALL_CEIL] = {"ceil", 1, 1},
    [MC_CALL_ABS] = {"abs", 1, 1},
    [MC_CALL_IF] = {"if", 3, 3},
    [MC_CALL_FIRST] = {"first", 2, SIZE_MAX},
    [MC_CALL_PER_SECOND] = {"per_second", 1, 1},
    [MC_CALL_SUM] = {"sum", 1, 1},
    [MC_CALL_MEAN] = {"mean", 1, 1},
    [MC_CALL_MOST] = {"most", 1, 1},
};

static bool bind_call(const mc_catalog *catalog, mc_expression *call, mc_error *error) {
    for (call->binding = 0; call->binding < MC_COUNT(functions); call->binding++) {
        size_t fewest = functions[call->binding].fewest;
        size_t most = functions[call->binding].most;
        if (mc_equal(functions[call->binding].name, call->name)) {
            return (call->operand_count >= fewest && call->operand_count <= most) ||
                   mc_fail(error, "%s() is given %zu arguments; give %s%zu", call->name,
                           call->operand_count, most > fewest ? "at least " : "", fewest);
        }
    }
    mc_suggestion suggestion = {.typed = call->name};
    for (size_t i = 0; i < MC_COUNT(functions); i++) {
        mc_suggestion_offer(&suggestion, functions[i].name);
    }
    return mc_fail(error, "there is no function '%.60s'; %s", call->name,
                   mc_suggestion_text(catalog->arena, &suggestion, "see docs/definitions.md"));
}

/* The name itself comes first. Channels are matched with their "[]". */
static bool list_spellings(const mc_catalog *catalog, const char *spelt, mc_strings *names,
                           mc_error *error) {
    MC_PUSH(catalog->arena, *names, spelt);
    mc_str name = mc_str_of(spelt);
    MC_EACH (const mc_spelling, spelling, catalog->spellings) {
        if (strncmp(spelt, spelling->start.data, spelling->start.size) != 0 ||
            !mc_regex_search(spelling->pattern, name)) {
            continue;
        }
        const char *other = mc_regex_replace(catalog->arena, spelling->pattern, spelt,
                                             mc_as_text(spelling->replacement, ""), error);
        if (!other) {
            mc_value_locate(spelling->replacement, error);
            return false;
        }
        mc_strings_add_once(catalog->arena, names, other);
        if (names->count > MC_MOST_SPELLINGS) {
            return mc_fail_at(spelling->replacement, error,
                              "%.80s has more than %d spellings; give fewer", spelt,
                              MC_MOST_SPELLINGS);
        }
    }
    return true;
}

static bool bind_counter(mc_catalog *catalog, const char *spelt, mc_symbol *symbol,
                         mc_error *error) {
    mc_strings spellings = {0};
    if (!list_spellings(catalog, spelt, &spellings, error)) {
        return false;
    }
    unsigned use = symbol->kind == MC_SYMBOL_CHANNELS ? MC_USE_CHANNELS : MC_USE_VALUE;
    bool is_sum = mc_str_ends(mc_str_of(spelt), "_sum");
    for (size_t i = 0; i < spellings.count; i++) {
        mc_str name = mc_str_of(spellings.items[i]);
        mc_str_drop_suffix(&name, "[]");
        symbol->counters[i] = mc_counters_add(catalog->arena, &catalog->counters, name, use);
        if (is_sum && mc_str_drop_suffix(&name, "_sum")) {
            symbol->stand_ins[i] = mc_counters_add(catalog->arena, &catalog->counters, name,
                                                   MC_USE_VALUE | MC_USE_CHANNEL_SUM);
        }
    }
    return true;
}

static bool bind_name(mc_catalog *catalog, mc_expression *node, mc_error *error) {
    mc_str name = mc_str_of(node->name);
    node->binding = mc_names_add(catalog->arena, &catalog->symbol_names, name);
    if (node->binding < catalog->symbols.count) {
        return true;
    }
    mc_symbol symbol = {.rule = mc_names_find(&catalog->rule_names, name)};
    for (size_t i = 0; i < MC_MOST_SPELLINGS; i++) {
        symbol.counters[i] = symbol.stand_ins[i] = MC_NO_COUNTER;
    }
    symbol.kind = symbol.rule != MC_NONE                 ? MC_SYMBOL_RULE
                  : mc_str_drop_prefix(&name, "device.") ? MC_SYMBOL_FIGURE
                  : mc_str_drop_suffix(&name, "[]")      ? MC_SYMBOL_CHANNELS
                                                         : MC_SYMBOL_COUNTER;
    symbol.name = mc_str_copy(catalog->arena, name);
    bool is_counter = symbol.kind == MC_SYMBOL_COUNTER || symbol.kind == MC_SYMBOL_CHANNELS;
    MC_PUSH(catalog->arena, catalog->symbols, symbol);
    return !is_counter || bind_counter(catalog, node->name, &MC_LAST(catalog->symbols), error);
}

/* What looks like a metric's id would otherwise pass for a counter that no profile has. */
static bool check_name(const mc_catalog *catalog, const mc_expression *node, mc_error *error) {
    mc_str quantity = mc_str_of(node->name);
    mc_str place = mc_str_cut(&quantity, '.');
    if (!quantity.size || catalog->symbols.items[node->binding].kind == MC_SYMBOL_RULE) {
        return true;
    }
    MC_EACH_CHILD (known, catalog->places) {
        size_t metric;
        if (mc_str_is(place, known->key)) {
            return mc_require_metric(catalog, node->name, &metric, error);
        }
    }
    return true;
}

static bool bind(mc_catalog *catalog, mc_expression *node, mc_error *error) {
    switch (node->operation) {
    case MC_OP_NAME:
        return bind_name(catalog, node, error) && check_name(catalog, node, error);
    case MC_OP_CALL:
        if (!bind_call(catalog, node, error)) {
            return false;
        }
        break;
    case MC_OP_SHIFT_LEFT:
    case MC_OP_SHIFT_RIGHT:
    case MC_OP_BIT_AND:
    case MC_OP_BIT_XOR:
    case MC_OP_BIT_OR:
        return mc_fail(error, "a formula has no bit operators; write && or || for 'and' and 'or'");
    default:
        break;
    }
    for (mc_expression *operand = node->operands; operand; operand = operand->next) {
        if (!bind(catalog, operand, error)) {
            return false;
        }
    }
    return true;
}

bool mc_formula_compile(mc_catalog *catalog, const mc_value *definition, mc_formula *formula,
                        mc_error *error) {
    const mc_value *source = mc_is(definition, MC_MAP) ? mc_get(definition, "formula") : definition;
    const char *text = source && !source->text
                           ? mc_format(catalog->arena, "%s", mc_exact_digits(source->number).text)
                           : mc_as_text(source, "");
    *formula = (mc_formula){text, mc_expression_parse(catalog->arena, text, error),
                            mc_get_text(definition, "estimate", NULL),
                            mc_get_text(definition, "bound", NULL), definition};
    if (!formula->root || !bind(catalog, formula->root, error)) {
        mc_value_locate(definition, error);
        return false;
    }
    return true;
}

/* An empty list says that the family has no such thing, whatever its ancestors have. */
static bool compile_rule(mc_catalog *catalog, const mc_value *definition, mc_rule *rule,
                         mc_error *error) {
    bool is_list = mc_is(definition, MC_SEQUENCE);
    rule->is_final = is_list && !definition->count;
    for (const mc_value *each = is_list ? definition->first : definition; each;
         each = is_list ? each->next : NULL) {
        mc_formula formula;
        if (!mc_formula_compile(catalog, each, &formula, error)) {
            return false;
        }
        MC_PUSH(catalog->arena, rule->formulas, formula);
    }
    return true;
}

static bool compile_family(mc_catalog *catalog, mc_family *family, mc_error *error) {
    family->rules = MC_ARRAY(catalog->arena, mc_rule, catalog->rule_names.list.count);
    MC_EACH_CHILD (term, mc_get(family->entry, "terms")) {
        if (!compile_rule(catalog, term,
                          &family->rules[mc_names_find(&catalog->rule_names, mc_str_of(term->key))],
                          error)) {
            return false;
        }
    }
    MC_EACH_CHILD (definition, mc_get(family->entry, "formulas")) {
        size_t metric;
        if (!mc_require_metric(catalog, definition->key, &metric, error)) {
            mc_value_locate(definition, error);
            return false;
        }
        if (!compile_rule(catalog, definition, &family->rules[metric], error)) {
            return false;
        }
    }
    return true;
}

bool mc_compile_rules(mc_catalog *catalog, mc_error *error) {
    catalog->common_rules = MC_ARRAY(catalog->arena, mc_rule, catalog->rule_names.list.count);
    for (size_t i = 0; i < catalog->metrics.count; i++) {
        if (!compile_rule(catalog, mc_get(catalog->metrics.items[i].entry, "formula"),
                          &catalog->common_rules[i], error)) {
            return false;
        }
    }
    MC_EACH (mc_family *, family, catalog->families) {
        if (!compile_family(catalog, *family, error)) {
            return false;
        }
    }
    return true;
}

enum { UNVISITED = 0, VISITING = -1 };

typedef struct {
    mc_arena *arena;
    const mc_catalog *catalog;
    const mc_family *family;
    int *heights; /* by rule: of its tallest tree, with the rules in it written out */
    mc_error *error;
} cycle_search;

static int rule_height(cycle_search *self, size_t rule, int depth);

/* These return 0 once they have set the error. */
static int tree_height(cycle_search *self, const mc_expression *node, int depth) {
    const mc_symbol *symbol =
        node->operation == MC_OP_NAME ? &self->catalog->symbols.items[node->binding] : NULL;
    if (symbol && symbol->kind == MC_SYMBOL_RULE) {
        return rule_height(self, symbol->rule, depth + 1);
    }
    int tallest = 0;
    for (const mc_expression *operand = node->operands; operand; operand = operand->next) {
        int height = tree_height(self, operand, depth + 1);
        if (!height) {
            return 0;
        }
        tallest = MC_MAX(tallest, height);
    }
    return tallest + 1;
}

static int rule_height(cycle_search *self, size_t rule, int depth) {
    const char *name = mc_names_at(&self->catalog->rule_names, rule);
    int *known = &self->heights[rule];
    mc_formulas formulas = mc_family_formulas(self->arena, self->catalog, self->family, rule);
    if (formulas.count && (*known == VISITING || depth + *known > 2 * MC_MAX_EXPRESSION_DEPTH)) {
        return mc_fail_at(formulas.items[0].origin, self->error, "%.80s %s", name,
                          *known == VISITING
                              ? "is defined in terms of itself; break the cycle"
                              : "lies too deep in a chain of formulas; shorten the chain");
    }
    if (*known != UNVISITED) {
        return *known;
    }
    *known = VISITING;
    int tallest = 0;
    MC_EACH (const mc_formula, formula, formulas) {
        int height = tree_height(self, formula->root, depth);
        if (!height) {
            return 0;
        }
        tallest = MC_MAX(tallest, height);
    }
    return *known = tallest + 1;
}

bool mc_check_rule_cycles(const mc_catalog *catalog, mc_error *error) {
    mc_arena *scratch = mc_arena_child(catalog->arena);
    size_t count = catalog->rule_names.list.count;
    bool acyclic = true;
    MC_EACH (mc_family *, family, catalog->families) {
        cycle_search search = {scratch, catalog, *family, MC_ARRAY(scratch, int, count), error};
        for (size_t rule = 0; acyclic && rule < count; rule++) {
            acyclic = rule_height(&search, rule, 0);
        }
    }
    mc_arena_free(scratch);
    return acyclic;
}
