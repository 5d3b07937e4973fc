/* Finds what a mistyped word was meant to be: `mc_suggestion s = {.typed = word}`, offer it each
 * candidate, and put mc_suggestion_text into the message. */
#ifndef MC_BASE_SUGGEST_H
#define MC_BASE_SUGGEST_H

#include "base/arena.h"

typedef struct {
    const char *typed;
    const char *best;
    size_t distance;
} mc_suggestion;

void mc_suggestion_offer(mc_suggestion *suggestion, const char *candidate);

/* "did you mean 'X'?" if a candidate was close, else `otherwise`. */
const char *mc_suggestion_text(mc_arena *arena, const mc_suggestion *suggestion,
                               const char *otherwise);

#endif
