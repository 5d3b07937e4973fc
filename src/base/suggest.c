#include "base/suggest.h"

#include "base/text.h"

#include <ctype.h>

enum { LONGEST_WORD = 96 };

static bool alike(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, substitutions and swaps of neighbours, regardless of case. */
static size_t edit_distance(const char *a, const char *b) {
    size_t a_size = strnlen(a, LONGEST_WORD);
    size_t b_size = strnlen(b, LONGEST_WORD);
    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t j = 0; j <= b_size; j++) {
        rows[0][j] = j;
    }
    for (size_t i = 1; i <= a_size; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_size; j++) {
            size_t gap = MC_MIN(above[j], row[j - 1]) + 1;
            size_t substitution = above[j - 1] + !alike(a[i - 1], b[j - 1]);
            row[j] = MC_MIN(gap, substitution);
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1])) {
                row[j] = MC_MIN(row[j], rows[(i - 2) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a_size % 3][b_size];
}

void mc_suggestion_offer(mc_suggestion *suggestion, const char *candidate) {
    size_t distance = edit_distance(suggestion->typed, candidate);
    size_t typed_size = strlen(suggestion->typed);
    bool close = distance <= MC_MAX(2, typed_size / 3) ||
                 (typed_size >= 3 && mc_str_starts(mc_str_of(candidate), suggestion->typed));
    if (close && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *mc_suggestion_text(mc_arena *arena, const mc_suggestion *suggestion,
                               const char *otherwise) {
    return suggestion->best ? mc_format(arena, "did you mean '%s'?", suggestion->best) : otherwise;
}
