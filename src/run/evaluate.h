/* Works out formulas on a kernel's totals. */
#ifndef MC_RUN_EVALUATE_H
#define MC_RUN_EVALUATE_H

#include "catalog/device.h"
#include "run/totals.h"

enum {
    MC_MISSING = 1, /* no value for want of a counter or figure, not for a division by zero */
    MC_ESTIMATE = 2,
    MC_UPPER_BOUND = 4,
    MC_MEASURED = 8, /* it rests on a counter */
    MC_GIVEN = 16,   /* it rests on a metric that the input gave ready-made */
};

typedef struct {
    double value;
    /* Per ns of the replays that counted it; unknown for what is no count. */
    double rate;
    unsigned flags;
    const char *caveat; /* why it is an estimate or a bound */
} mc_quantity;

typedef struct mc_evaluator mc_evaluator;

mc_evaluator *mc_evaluator_new(mc_arena *arena, const mc_catalog *catalog, const mc_device *device);

/* Call again whenever the totals change. */
void mc_evaluator_use(mc_evaluator *evaluator, mc_totals totals);

/* While this is set, a counter stands for its largest value, where that is known, not its mean. */
void mc_evaluator_read_largest(mc_evaluator *evaluator, bool reads_largest);

/* Gives it the metrics that were worked out before on the same totals. */
void mc_evaluator_recall(mc_evaluator *evaluator, const mc_quantity *metrics);

/* Enough where only a fact has changed in them. */
void mc_evaluator_note_fact(mc_evaluator *evaluator);

/* Uses the totals of these parts. They are pooled anew unless the last were `owner`'s too. */
void mc_evaluator_pool(mc_evaluator *evaluator, mc_parts parts, const void *owner);

mc_quantity mc_evaluate_rule(mc_evaluator *evaluator, size_t rule);
mc_quantity mc_evaluate(mc_evaluator *evaluator, const mc_expression *expression);

/* A per-channel metric; empty if it has no value in any channel. */
mc_numbers mc_evaluate_channels(mc_arena *arena, mc_evaluator *evaluator, size_t rule);

/* The formula that decides a rule: the first that lacks nothing, else the first of which something
 * was collected, else the first. NULL if the family has none, or the input gave the metric. */
const mc_formula *mc_deciding_formula(mc_evaluator *evaluator, size_t rule);

/* mc_evaluate and mc_deciding_formula, with NAME[] standing for one channel. */
mc_quantity mc_evaluate_in_channel(mc_evaluator *evaluator, const mc_expression *expression,
                                   size_t channel);
const mc_formula *mc_deciding_formula_in_channel(mc_evaluator *evaluator, size_t rule,
                                                 size_t channel);

#endif
