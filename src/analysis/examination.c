#include "analysis/examination.h"

#include "analysis/facts.h"
#include "base/text.h"

void mc_learn(mc_examination *self, mc_fact fact, double value) {
    mc_set_fact(self->run->catalog, self->totals, fact, value);
    mc_evaluator_note_fact(self->evaluator);
}

double mc_value_of(const mc_examination *self, const mc_formula *formula) {
    return formula ? mc_evaluate(self->evaluator, formula->root).value : MC_UNKNOWN;
}

double mc_term_value(const mc_examination *self, const char *built_in_term) {
    size_t rule = mc_names_find(&self->run->catalog->rule_names, mc_str_of(built_in_term));
    return mc_evaluate_rule(self->evaluator, rule).value;
}

static bool holds(const mc_examination *self, const mc_expression *condition) {
    double value = mc_evaluate(self->evaluator, condition).value;
    return mc_known(value) && value != 0;
}

bool mc_rule_holds(const mc_examination *self, const mc_finding_rule *rule) {
    return mc_finding_holds_for(rule, self->run->device.family) && holds(self, rule->when->root);
}

static const char *word_of(const mc_examination *self, const char *name) {
    const char *own = mc_as_text(mc_family_setting(self->run->device.family, "words", name), NULL);
    mc_word supplied = mc_supplied_word(name);
    return supplied == MC_WORD_COUNT ? (own ? own : name)
           : self->words[supplied]   ? self->words[supplied]
                                     : own;
}

const char *mc_place_of(const mc_examination *self, const mc_finding_rule *rule) {
    return rule->place && rule->place[0] == '@' ? word_of(self, rule->place + 1) : rule->place;
}

const char *mc_show_quantity(mc_arena *arena, mc_quantity quantity, mc_unit unit) {
    return mc_format(arena, "%s%s",
                     quantity.flags & MC_ESTIMATE      ? "≈ "
                     : quantity.flags & MC_UPPER_BOUND ? "≤ "
                                                       : "",
                     mc_show(arena, quantity.value, unit));
}

static const char *value_after(const mc_examination *self, mc_str before, const mc_phrase *phrase) {
    mc_quantity quantity = mc_evaluate(self->evaluator, phrase->value);
    if (mc_str_ends(before, "about ") || mc_str_ends(before, "up to ")) {
        quantity.flags = 0;
    }
    mc_unit unit = mc_equal(phrase->value->name, "each.value") ? self->each_unit : phrase->unit;
    return mc_known(quantity.value) ? mc_show_quantity(self->arena, quantity, unit) : NULL;
}

/* NULL if its condition does not hold, or one of its values or words is unknown. */
static char *fill(const mc_examination *self, const mc_sentence *sentence, bool as_sentence) {
    if (sentence->when && !holds(self, sentence->when)) {
        return NULL;
    }
    mc_text text = mc_text_new(self->arena);
    MC_EACH (const mc_phrase, phrase, sentence->phrases) {
        mc_text_add(&text, phrase->text);
        bool opens = !text.size;
        const char *slot = phrase->word    ? word_of(self, phrase->word)
                           : phrase->value ? value_after(self, mc_text_str(&text), phrase)
                                           : "";
        if (!slot) {
            return NULL;
        }
        mc_text_add(&text, slot);
        if (opens && as_sentence) {
            mc_capitalise(text.data);
        }
    }
    return text.data;
}

static const char *first_filled(const mc_examination *self, mc_sentences texts, bool as_sentence,
                                const char *otherwise) {
    MC_EACH (const mc_sentence, sentence, texts) {
        const char *text = fill(self, sentence, as_sentence);
        if (text) {
            return text;
        }
    }
    return otherwise;
}

const char *mc_first_phrase(const mc_examination *self, mc_sentences texts, const char *otherwise) {
    return first_filled(self, texts, false, otherwise);
}

const char *mc_first_sentence(const mc_examination *self, mc_sentences texts,
                              const char *otherwise) {
    return first_filled(self, texts, true, otherwise);
}

const char *mc_all_sentences(const mc_examination *self, mc_sentences texts) {
    mc_text all = mc_text_new(self->arena);
    MC_EACH (const mc_sentence, sentence, texts) {
        const char *text = fill(self, sentence, true);
        if (text) {
            mc_text_add_item(&all, " ", text);
        }
    }
    return all.data;
}
