/* Splits counters into passes that fit the slots of each hardware block. */
#ifndef MC_ANALYSIS_PASSES_H
#define MC_ANALYSIS_PASSES_H

#include "analysis/collection.h"

/* The counters of each metric, as indices into the plan's. */
typedef MC_LIST(mc_indices) mc_groups;

/* Takes the fewest passes. Within those, a group's counters share a pass where they can, the
 * earlier groups first, so that a ratio comes from one run. */
void mc_split_into_passes(mc_collection *plan, mc_groups groups);

#endif
