#include "run/evaluate.h"

#include "base/text.h"
#include "catalog/formula.h"

/* A result holds until the totals change; one that rests on a fact, until a fact does. */
typedef struct {
    mc_quantity result;
    size_t generation;
    bool rests_on_fact;
} remembered;

typedef struct {
    mc_formulas formulas; /* once `is_listed` */
    bool is_listed;
    size_t channel; /* for which it is remembered */
    remembered last;
} rule_state;

struct mc_evaluator {
    mc_arena *arena;
    const mc_catalog *catalog;
    const mc_device *device;
    rule_state *rules;
    double *figures;          /* by symbol; 0 until one is looked up */
    mc_names reduction_index; /* of the addresses of calls to sum, mean and most */
    MC_LIST(remembered) reductions;
    mc_totals totals;
    mc_arena *own_totals; /* where it pooled them itself */
    const void *pooled_for;
    bool reads_largest;
    size_t generation, totals_since;
    size_t facts_read;
    size_t channel;  /* the one that NAME[] stands for, or MC_NONE */
    size_t duration; /* its rule */
    size_t widest;   /* the most channels of any counter; MC_NONE until asked */
};

static const mc_quantity missing = {MC_UNKNOWN, MC_UNKNOWN, MC_MISSING, NULL};

mc_evaluator *mc_evaluator_new(mc_arena *arena, const mc_catalog *catalog,
                               const mc_device *device) {
    size_t count = catalog->rule_names.list.count;
    mc_evaluator *self = MC_NEW(arena, mc_evaluator);
    *self = (mc_evaluator){.arena = arena,
                           .catalog = catalog,
                           .device = device,
                           .rules = MC_ARRAY(arena, rule_state, count),
                           .figures = MC_ARRAY(arena, double, catalog->symbols.count),
                           .generation = 1,
                           .totals_since = 1,
                           .channel = MC_NONE,
                           .duration = mc_find_metric(catalog, "kernel.duration"),
                           .widest = MC_NONE};
    return self;
}

/* On first use, since some evaluators serve only a few rules. */
static mc_formulas formulas_of(mc_evaluator *self, size_t rule) {
    rule_state *state = &self->rules[rule];
    if (!state->is_listed) {
        state->formulas =
            mc_family_formulas(self->arena, self->catalog, self->device->family, rule);
        state->is_listed = true;
    }
    return state->formulas;
}

void mc_evaluator_use(mc_evaluator *evaluator, mc_totals totals) {
    evaluator->totals = totals;
    evaluator->totals_since = ++evaluator->generation;
    evaluator->widest = MC_NONE;
    evaluator->pooled_for = NULL;
}

void mc_evaluator_read_largest(mc_evaluator *evaluator, bool reads_largest) {
    evaluator->reads_largest = reads_largest;
    evaluator->totals_since = ++evaluator->generation;
}

void mc_evaluator_pool(mc_evaluator *evaluator, mc_parts parts, const void *owner) {
    if (evaluator->pooled_for != owner) {
        mc_arena_free(evaluator->own_totals);
        evaluator->pooled_for = evaluator->own_totals = NULL;
        evaluator->own_totals = mc_arena_child(evaluator->arena);
        mc_evaluator_use(evaluator,
                         mc_pool_counters(evaluator->own_totals, evaluator->catalog, parts));
        evaluator->pooled_for = owner;
    }
}

void mc_evaluator_recall(mc_evaluator *evaluator, const mc_quantity *metrics) {
    for (size_t i = 0; i < evaluator->catalog->metrics.count; i++) {
        if (mc_known(metrics[i].value)) {
            evaluator->rules[i].channel = MC_NONE;
            evaluator->rules[i].last = (remembered){metrics[i], evaluator->generation, false};
        }
    }
}

void mc_evaluator_note_fact(mc_evaluator *evaluator) {
    evaluator->generation++;
}

static bool still_holds(mc_evaluator *self, const remembered *last) {
    bool holds = last->generation >= (last->rests_on_fact ? self->generation : self->totals_since);
    self->facts_read += holds && last->rests_on_fact;
    return holds;
}

static size_t widest(mc_evaluator *self) {
    if (self->widest == MC_NONE) {
        self->widest = 0;
        for (size_t i = 0; i < self->totals.count; i++) {
            self->widest = MC_MAX(self->widest, self->totals.items[i].channels.count);
        }
    }
    return self->widest;
}

static mc_quantity plain(double value) {
    return (mc_quantity){value, MC_UNKNOWN, 0, NULL};
}

static mc_quantity counted(double value, const mc_total *total) {
    return mc_known(value) ? (mc_quantity){value, value / total->time, MC_MEASURED, NULL} : missing;
}

static mc_quantity read_value(const mc_evaluator *self, uint32_t counter) {
    const mc_total *total = counter < self->totals.count ? &self->totals.items[counter] : NULL;
    if (!total || !(total->samples > 0)) {
        return missing;
    }
    bool takes_most = self->reads_largest && mc_known(total->stat.most);
    return counted(takes_most ? total->stat.most : total->stat.mean, total);
}

static mc_quantity read_channel(const mc_evaluator *self, uint32_t counter) {
    const mc_total *total = counter < self->totals.count ? &self->totals.items[counter] : NULL;
    return total && self->channel < total->channels.count
               ? counted(total->channels.items[self->channel], total)
               : missing;
}

/* Part of the channels is not their sum; some tools add up the dies, and give one die's worth. */
static mc_quantity read_channel_sum(const mc_evaluator *self, uint32_t counter) {
    const mc_total *total = counter < self->totals.count ? &self->totals.items[counter] : NULL;
    if (!total || !total->channels.count) {
        return missing;
    }
    double present = (double)total->channels.count;
    double all = mc_device_figure(self->device, "l2_channels");
    bool is_part = present < all && present != all / mc_device_figure(self->device, "dies");
    double sum = is_part ? MC_UNKNOWN : 0;
    MC_EACH (const double, channel, total->channels) {
        sum += *channel;
    }
    mc_quantity result = counted(sum, total);
    if (!mc_known(all) && mc_known(sum)) {
        result.flags |= MC_ESTIMATE;
        result.caveat = "the sum of the channels in the profile, which may not be all of the GPU's";
    }
    return result;
}

static mc_quantity read_counter(const mc_evaluator *self, const mc_symbol *symbol) {
    mc_quantity found = missing;
    size_t tried = 0;
    for (; tried < MC_MOST_SPELLINGS && symbol->counters[tried] != MC_NO_COUNTER &&
           found.flags & MC_MISSING;
         tried++) {
        found = symbol->kind == MC_SYMBOL_CHANNELS ? read_channel(self, symbol->counters[tried])
                                                   : read_value(self, symbol->counters[tried]);
    }
    for (size_t i = 0; i < tried && found.flags & MC_MISSING; i++) {
        found = read_value(self, symbol->stand_ins[i]);
        found = found.flags & MC_MISSING ? read_channel_sum(self, symbol->stand_ins[i]) : found;
    }
    return found;
}

static mc_quantity read_symbol(mc_evaluator *self, const mc_symbol *symbol) {
    if (symbol->kind == MC_SYMBOL_RULE) {
        return mc_evaluate_rule(self, symbol->rule);
    }
    if (symbol->kind == MC_SYMBOL_FIGURE) {
        double *figure = &self->figures[symbol - self->catalog->symbols.items];
        *figure = *figure != 0 ? *figure : mc_device_figure(self->device, symbol->name);
        return mc_known(*figure) ? plain(*figure) : missing;
    }
    self->facts_read +=
        (self->catalog->counters.uses.items[symbol->counters[0]] & MC_USE_FACT) != 0;
    return read_counter(self, symbol);
}

static mc_quantity joined(double value, double rate, mc_quantity a, mc_quantity b) {
    bool known = mc_known(value) && mc_known(a.value) && mc_known(b.value);
    /* Adding 0 turns −0 into 0. */
    return (mc_quantity){known ? value + 0.0 : MC_UNKNOWN, known ? rate : MC_UNKNOWN,
                         a.flags | b.flags, a.caveat ? a.caveat : b.caveat};
}

/* What is subtracted or divided by no longer bounds the result from above. */
static mc_quantity unbounded(mc_quantity quantity) {
    if (quantity.flags & MC_UPPER_BOUND) {
        quantity.flags = (quantity.flags & ~(unsigned)MC_UPPER_BOUND) | MC_ESTIMATE;
    }
    return quantity;
}

static double compare(mc_operation operation, double a, double b) {
    switch (operation) {
    case MC_OP_LESS:
        return a < b;
    case MC_OP_LESS_OR_EQUAL:
        return a <= b;
    case MC_OP_GREATER:
        return a > b;
    case MC_OP_GREATER_OR_EQUAL:
        return a >= b;
    case MC_OP_EQUAL:
        return a == b;
    default:
        return a != b;
    }
}

static bool settles(bool is_or, mc_quantity side) {
    return mc_known(side.value) && (side.value != 0) == is_or;
}

/* One side can settle these whatever the other is, even unknown. */
static mc_quantity logical(mc_evaluator *self, bool is_or, const mc_expression *first) {
    mc_quantity a = mc_evaluate(self, first);
    if (settles(is_or, a)) {
        return joined(is_or, MC_UNKNOWN, a, a);
    }
    mc_quantity b = mc_evaluate(self, first->next);
    return settles(is_or, b) ? joined(is_or, MC_UNKNOWN, b, b) : joined(!is_or, MC_UNKNOWN, a, b);
}

static mc_quantity binary(mc_operation operation, mc_quantity a, mc_quantity b) {
    switch (operation) {
    case MC_OP_ADD:
        return joined(a.value + b.value, a.rate + b.rate, a, b);
    case MC_OP_SUBTRACT:
        return joined(a.value - b.value, a.rate - b.rate, a, unbounded(b));
    case MC_OP_MULTIPLY:
        return joined(a.value * b.value,
                      isnan(a.rate)   ? a.value * b.rate
                      : isnan(b.rate) ? a.rate * b.value
                                      : MC_UNKNOWN,
                      a, b);
    case MC_OP_DIVIDE:
        return joined(a.value / b.value, isnan(b.rate) ? a.rate / b.value : MC_UNKNOWN, a,
                      unbounded(b));
    case MC_OP_REMAINDER:
        return joined(fmod(a.value, b.value), MC_UNKNOWN, a, b);
    default:
        return joined(compare(operation, a.value, b.value), MC_UNKNOWN, a, b);
    }
}

static mc_quantity extreme(mc_quantity a, mc_quantity b, bool largest) {
    mc_quantity chosen = (a.value > b.value) == largest ? a : b;
    return joined(chosen.value, chosen.rate, a, b);
}

static mc_quantity over_channels(mc_evaluator *self, const mc_expression *call) {
    size_t outer = self->channel;
    size_t count = 0;
    mc_quantity all = missing;
    for (self->channel = 0; self->channel < widest(self); self->channel++) {
        mc_quantity one = mc_evaluate(self, call->operands);
        if (!(one.flags & MC_MISSING)) {
            all = !count++                        ? one
                  : call->binding == MC_CALL_MOST ? extreme(all, one, true)
                                                  : binary(MC_OP_ADD, all, one);
        }
    }
    self->channel = outer;
    return call->binding == MC_CALL_MEAN ? binary(MC_OP_DIVIDE, all, plain((double)count)) : all;
}

/* The result is the same in every channel. Worked out anew in each, nested ones would multiply. */
static mc_quantity reduction(mc_evaluator *self, const mc_expression *call) {
    size_t index = mc_names_add(self->arena, &self->reduction_index,
                                (mc_str){(const char *)&call, sizeof call});
    if (index == self->reductions.count) {
        MC_PUSH(self->arena, self->reductions, (remembered){.generation = 0});
    }
    if (!still_holds(self, &self->reductions.items[index])) {
        size_t facts = self->facts_read;
        mc_quantity result = over_channels(self, call);
        self->reductions.items[index] =
            (remembered){result, self->generation, self->facts_read != facts};
    }
    return self->reductions.items[index].result;
}

static mc_quantity per_second(mc_evaluator *self, mc_quantity count) {
    const double nanoseconds = 1e9;
    mc_quantity duration = mc_evaluate_rule(self, self->duration);
    duration.flags &= ~(unsigned)MC_MEASURED;
    return joined((isnan(count.rate) ? count.value / duration.value : count.rate) * nanoseconds,
                  MC_UNKNOWN, count, duration);
}

static mc_quantity call_function(mc_evaluator *self, const mc_expression *call) {
    static double (*const simple[])(double) = {[MC_CALL_ROUND] = nearbyint,
                                               [MC_CALL_TRUNC] = trunc,
                                               [MC_CALL_CEIL] = ceil,
                                               [MC_CALL_ABS] = fabs};
    mc_function function = (mc_function)call->binding;
    if (function == MC_CALL_SUM || function == MC_CALL_MEAN || function == MC_CALL_MOST) {
        return reduction(self, call);
    }
    mc_quantity result = mc_evaluate(self, call->operands);
    const mc_expression *next = call->operands->next;
    switch (function) {
    case MC_CALL_MIN:
    case MC_CALL_MAX:
        for (; next; next = next->next) {
            result = extreme(result, mc_evaluate(self, next), function == MC_CALL_MAX);
        }
        return result;
    case MC_CALL_FIRST:
        for (; next && result.flags & MC_MISSING; next = next->next) {
            result = mc_evaluate(self, next);
        }
        return result;
    case MC_CALL_IF: {
        mc_quantity chosen = mc_evaluate(self, result.value != 0 ? next : next->next);
        return joined(chosen.value, chosen.rate, chosen, result);
    }
    case MC_CALL_PER_SECOND:
        return per_second(self, result);
    default:
        return joined(simple[function](result.value), MC_UNKNOWN, result, result);
    }
}

mc_quantity mc_evaluate(mc_evaluator *evaluator, const mc_expression *expression) {
    const mc_expression *first = expression->operands;
    switch (expression->operation) {
    case MC_OP_NUMBER:
        return plain(expression->number);
    case MC_OP_NAME:
        return read_symbol(evaluator, &evaluator->catalog->symbols.items[expression->binding]);
    case MC_OP_CALL:
        return call_function(evaluator, expression);
    case MC_OP_NEGATE:
        return binary(MC_OP_MULTIPLY, plain(-1), unbounded(mc_evaluate(evaluator, first)));
    case MC_OP_NOT:
        return binary(MC_OP_EQUAL, mc_evaluate(evaluator, first), plain(0));
    case MC_OP_AND:
    case MC_OP_OR:
        return logical(evaluator, expression->operation == MC_OP_OR, first);
    default: {
        mc_quantity left = mc_evaluate(evaluator, first);
        return left.flags & MC_MISSING
                   ? missing
                   : binary(expression->operation, left, mc_evaluate(evaluator, first->next));
    }
    }
}

static mc_quantity apply(mc_evaluator *self, const mc_formula *formula) {
    mc_quantity result = mc_evaluate(self, formula->root);
    if (formula->estimate || formula->bound) {
        result.flags |= formula->estimate ? MC_ESTIMATE : MC_UPPER_BOUND;
        result.caveat = formula->estimate ? formula->estimate : formula->bound;
    }
    return result;
}

static mc_quantity read_given(const mc_evaluator *self, size_t rule) {
    if (rule >= self->catalog->metrics.count) {
        return missing;
    }
    const mc_metric *metric = &self->catalog->metrics.items[rule];
    mc_quantity given = metric->is_per_channel ? read_channel(self, metric->given)
                                               : read_value(self, metric->given);
    if (metric->given == MC_DURATION) {
        given.rate = MC_UNKNOWN;
        given.flags &= MC_MISSING;
    } else if (!(given.flags & MC_MISSING)) {
        given.flags = MC_GIVEN;
    }
    return given;
}

static bool is_from_counters(mc_quantity derived) {
    return (derived.flags & (MC_MISSING | MC_MEASURED | MC_GIVEN)) == MC_MEASURED;
}

/* A metric is derived where its counters are there, and taken as given otherwise. The duration that
 * the records carry comes first. */
static bool prefers_given(mc_quantity given, mc_quantity derived) {
    return !(given.flags & MC_MISSING) && !(is_from_counters(derived) && given.flags & MC_GIVEN);
}

mc_quantity mc_evaluate_rule(mc_evaluator *evaluator, size_t rule) {
    rule_state *state = &evaluator->rules[rule];
    if (state->channel != evaluator->channel || !still_holds(evaluator, &state->last)) {
        size_t facts = evaluator->facts_read;
        mc_quantity derived = missing;
        mc_formulas formulas = formulas_of(evaluator, rule);
        for (size_t i = 0; i < formulas.count && derived.flags & MC_MISSING; i++) {
            derived = apply(evaluator, &formulas.items[i]);
        }
        bool is_settled = is_from_counters(derived) && rule != evaluator->duration;
        mc_quantity given = is_settled ? missing : read_given(evaluator, rule);
        state->last = (remembered){prefers_given(given, derived) ? given
                                   : derived.flags & MC_MISSING  ? missing
                                                                 : derived,
                                   evaluator->generation, evaluator->facts_read != facts};
        state->channel = evaluator->channel;
    }
    return state->last.result;
}

mc_numbers mc_evaluate_channels(mc_arena *arena, mc_evaluator *evaluator, size_t rule) {
    mc_numbers values = {0};
    size_t present = 0;
    bool any_known = false;
    for (evaluator->channel = 0; evaluator->channel < widest(evaluator); evaluator->channel++) {
        mc_quantity one = mc_evaluate_rule(evaluator, rule);
        MC_PUSH(arena, values, one.value);
        present = one.flags & MC_MISSING ? present : values.count;
        any_known |= mc_known(one.value);
    }
    evaluator->channel = MC_NONE;
    values.count = any_known ? present : 0;
    return values;
}

static bool uses_a_measurement(mc_evaluator *self, const mc_expression *node) {
    for (const mc_expression *operand = node->operands; operand; operand = operand->next) {
        if (uses_a_measurement(self, operand)) {
            return true;
        }
    }
    return node->operation == MC_OP_NAME && mc_evaluate(self, node).flags & MC_MEASURED;
}

const mc_formula *mc_deciding_formula(mc_evaluator *evaluator, size_t rule) {
    mc_formulas formulas = formulas_of(evaluator, rule);
    mc_quantity given = read_given(evaluator, rule);
    MC_EACH (const mc_formula, formula, formulas) {
        mc_quantity derived = apply(evaluator, formula);
        if (!(derived.flags & MC_MISSING)) {
            return prefers_given(given, derived) ? NULL : formula;
        }
    }
    if (!(given.flags & MC_MISSING)) {
        return NULL;
    }
    MC_EACH (const mc_formula, formula, formulas) {
        if (uses_a_measurement(evaluator, formula->root)) {
            return formula;
        }
    }
    return formulas.count ? formulas.items : NULL;
}

mc_quantity mc_evaluate_in_channel(mc_evaluator *evaluator, const mc_expression *expression,
                                   size_t channel) {
    evaluator->channel = channel;
    mc_quantity result = mc_evaluate(evaluator, expression);
    evaluator->channel = MC_NONE;
    return result;
}

const mc_formula *mc_deciding_formula_in_channel(mc_evaluator *evaluator, size_t rule,
                                                 size_t channel) {
    evaluator->channel = channel;
    const mc_formula *formula = mc_deciding_formula(evaluator, rule);
    evaluator->channel = MC_NONE;
    return formula;
}
