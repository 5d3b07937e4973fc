/* One kernel before the rules of metrics/analysis/: tests their conditions, and fills in their
 * texts. */
#ifndef MC_ANALYSIS_EXAMINATION_H
#define MC_ANALYSIS_EXAMINATION_H

#include "catalog/finding_rules.h"
#include "run/run.h"

typedef struct {
    mc_arena *arena;
    const mc_run *run;
    mc_evaluator *evaluator;
    mc_totals totals;
    const char *words[MC_WORD_COUNT]; /* a text that needs a NULL one cannot be filled in */
    mc_unit each_unit;                /* of each.value */
    bool is_outline;
} mc_examination;

/* Sets a fact for the formulas that are evaluated from now on. */
void mc_learn(mc_examination *self, mc_fact fact, double value);

/* No value for a NULL formula. */
double mc_value_of(const mc_examination *self, const mc_formula *formula);
double mc_term_value(const mc_examination *self, const char *built_in_term);
bool mc_rule_holds(const mc_examination *self, const mc_finding_rule *rule);

/* A rule's `place`, which may be a word. */
const char *mc_place_of(const mc_examination *self, const mc_finding_rule *rule);

/* With "≈" or "≤" where that is due. */
const char *mc_show_quantity(mc_arena *arena, mc_quantity quantity, mc_unit unit);

/* The first text that can be filled in: as it is, or capitalised as a sentence. */
const char *mc_first_phrase(const mc_examination *self, mc_sentences texts, const char *otherwise);
const char *mc_first_sentence(const mc_examination *self, mc_sentences texts,
                              const char *otherwise);

/* All that can be, joined. */
const char *mc_all_sentences(const mc_examination *self, mc_sentences texts);

#endif
