/* The tiles of a bank spec, what their accesses cost, and the layouts that would serve better.
 * Every figure here is a model's prediction. */
#ifndef MC_ANALYSIS_BANKS_STUDY_H
#define MC_ANALYSIS_BANKS_STUDY_H

#include "analysis/banks/cost.h"
#include "analysis/banks/layout_spell.h"

/* A tile's accesses under one layout. */
typedef struct {
    const mc_tile *tile; /* NULL where the accesses give only addresses */
    mc_layout_spellings spellings;
    const char *family; /* "swizzle", "padding", ... */
    MC_LIST(mc_access_cost) costs;
    double passes, ideal, conflicts; /* each access as often as its count says */
    double blocks;                   /* that a compute unit holds; may be unknown */
} mc_bank_outcome;

typedef struct {
    const char *name; /* may be NULL */
    mc_accesses accesses;
    mc_bank_outcome given;
    MC_LIST(mc_bank_outcome) solutions; /* best first; empty unless solved */
} mc_tile_study;

typedef struct {
    const mc_bank_arch *arch;
    const char *kernel; /* a pattern, or NULL */
    MC_LIST(mc_tile_study) tiles;
    double conflicts;
    bool blocks_at_most; /* the launch is not fully known, so other limits may be lower */
    mc_strings assumptions;
} mc_bank_study;

/* `spec` fits schemas/banks.schema.json; its own `arch` is not looked at. */
const mc_bank_study *mc_bank_study_of(mc_arena *arena, const mc_value *spec,
                                      const mc_bank_arch *arch, bool solve, mc_error *error);

/* Fewer conflicts, or as many in fewer bytes. */
bool mc_outcome_is_better(const mc_bank_outcome *one, const mc_bank_outcome *other);

bool mc_has_shared_access(const mc_tile_study *tile);

#endif
