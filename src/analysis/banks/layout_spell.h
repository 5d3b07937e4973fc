/* A layout in the notations that people write. */
#ifndef MC_ANALYSIS_BANKS_LAYOUT_SPELL_H
#define MC_ANALYSIS_BANKS_LAYOUT_SPELL_H

#include "analysis/banks/layout.h"

typedef struct {
    const char *own;                 /* what mc_layout_read reads back */
    const char *c;                   /* the offset, as an expression over `row` and `col` */
    const char *cute, *triton, *tma; /* NULL where that notation cannot say it */
} mc_layout_spellings;

mc_layout_spellings mc_layout_spell(mc_arena *arena, const mc_layout *layout);

#endif
