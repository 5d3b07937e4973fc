/* Which counters a formula can come to read, in any family. */
#ifndef MC_CATALOG_REACH_H
#define MC_CATALOG_REACH_H

#include "catalog/catalog.h"

/* By counter: whether one of these rules, or a rule that they use, names it. */
const bool *mc_counters_reached(mc_arena *arena, const mc_catalog *catalog, mc_indices rules);

#endif
