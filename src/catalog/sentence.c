#include "catalog/sentence.h"

#include "base/suggest.h"
#include "base/text.h"
#include "catalog/formula.h"

mc_word mc_supplied_word(const char *name) {
#define WORD_NAME(name, text) text,
    static const char *const names[] = {MC_WORDS(WORD_NAME)};
    mc_word word = 0;
    while (word < MC_WORD_COUNT && !mc_equal(names[word], name)) {
        word++;
    }
    return word;
}

bool mc_compile_optional(mc_catalog *catalog, const mc_value *definition,
                         const mc_formula **formula, mc_error *error) {
    mc_formula *compiled = definition ? MC_NEW(catalog->arena, mc_formula) : NULL;
    *formula = compiled;
    return !definition || mc_formula_compile(catalog, definition, compiled, error);
}

static bool check_word(const mc_catalog *catalog, const mc_value *source, const char *word,
                       mc_error *error) {
    bool is_known = mc_supplied_word(word) != MC_WORD_COUNT;
    MC_EACH (mc_family *, family, catalog->families) {
        is_known = is_known || mc_get(mc_get((*family)->entry, "words"), word);
    }
    if (is_known) {
        return true;
    }
    mc_suggestion suggestion = {.typed = word};
    MC_EACH (mc_family *, family, catalog->families) {
        MC_EACH_CHILD (known, mc_get((*family)->entry, "words")) {
            mc_suggestion_offer(&suggestion, known->key);
        }
    }
    return mc_fail_at(source, error, "no family has the word '%.60s'; %s", word,
                      mc_suggestion_text(catalog->arena, &suggestion, "add it to `words`"));
}

/* What stands between braces: FORMULA, FORMULA:UNIT or @WORD. */
static bool compile_slot(mc_catalog *catalog, const mc_value *source, mc_str slot,
                         mc_phrase *phrase, mc_error *error) {
    mc_arena *arena = catalog->arena;
    if (mc_str_drop_prefix(&slot, "@")) {
        phrase->word = mc_str_copy(arena, slot);
        return check_word(catalog, source, phrase->word, error);
    }
    mc_value text = {.kind = MC_STRING, .line = source->line, .file = source->file};
    text.text = mc_str_copy(arena, mc_str_trim(mc_str_cut(&slot, ':')));
    mc_formula formula;
    if (!mc_formula_compile(catalog, &text, &formula, error)) {
        return false;
    }
    phrase->value = formula.root;
    size_t metric = mc_find_metric(catalog, text.text);
    phrase->unit = metric == MC_NONE ? MC_UNIT_COUNT : catalog->metrics.items[metric].unit;
    const char *unit = mc_str_copy(arena, mc_str_trim(slot));
    return !*unit || mc_unit_from_name(unit, &phrase->unit) ||
           mc_fail_at(source, error,
                      "'%.60s' is no unit; choose count, bytes, bytes/s, ns, cycles, %%, ratio, Hz "
                      "or flop/s",
                      unit);
}

static bool compile_sentence(mc_catalog *catalog, const mc_value *source, mc_sentence *sentence,
                             mc_error *error) {
    const mc_formula *when;
    if (!mc_compile_optional(catalog, mc_get(source, "when"), &when, error)) {
        return false;
    }
    *sentence = (mc_sentence){.when = when ? when->root : NULL};
    mc_str rest = mc_str_of(mc_as_text(source, mc_get_text(source, "text", "")));
    while (rest.size) {
        bool has_slot = mc_str_has(rest, "{");
        mc_phrase phrase = {.text = mc_str_copy(catalog->arena, mc_str_cut(&rest, '{'))};
        if (has_slot && !mc_str_has(rest, "}")) {
            return mc_fail_at(source, error, "a '{' is never closed; add the '}'");
        }
        if (has_slot && !compile_slot(catalog, source, mc_str_cut(&rest, '}'), &phrase, error)) {
            return false;
        }
        MC_PUSH(catalog->arena, sentence->phrases, phrase);
    }
    return true;
}

bool mc_compile_sentences(mc_catalog *catalog, const mc_value *source, mc_sentences *sentences,
                          mc_error *error) {
    bool is_list = mc_is(source, MC_SEQUENCE);
    for (const mc_value *each = is_list ? source->first : source; each;
         each = is_list ? each->next : NULL) {
        mc_sentence sentence;
        if (!compile_sentence(catalog, each, &sentence, error)) {
            return false;
        }
        MC_PUSH(catalog->arena, *sentences, sentence);
    }
    return true;
}
