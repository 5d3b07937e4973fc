/* A run as a document that can stand in for its profile. */
#ifndef MC_DERIVE_SNAPSHOT_H
#define MC_DERIVE_SNAPSHOT_H

#include "derive/run.h"

enum { MC_RUN_VERSION = 1 };

/* Its `kernels` are in the run's order. */
mc_value *mc_snapshot(mc_arena *arena, const mc_run *run);

#endif
