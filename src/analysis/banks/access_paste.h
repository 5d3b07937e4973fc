/* Accesses as disassemblers and PTX spell them. */
#ifndef MC_ANALYSIS_BANKS_ACCESS_PASTE_H
#define MC_ANALYSIS_BANKS_ACCESS_PASTE_H

#include "base/arena.h"

/* In memchart's own spelling: "ds_read_b128 row=lane" gives "read bits=128 row=lane". */
const char *mc_access_from_paste(mc_arena *arena, const char *text);

/* For a caption under the name. */
const char *mc_access_without_name(mc_arena *arena, const char *text);

#endif
