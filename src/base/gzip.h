/* Compresses bytes as they come. stream.h undoes it. */
#ifndef MC_BASE_GZIP_H
#define MC_BASE_GZIP_H

#include "base/text.h"

typedef struct mc_gzip mc_gzip;

typedef enum { MC_GZIP_FAST, MC_GZIP_SMALL } mc_gzip_aim;

/* All at once, and without gzip's header and checksum. */
mc_str mc_deflate(mc_arena *arena, mc_str bytes, mc_gzip_aim aim);

mc_gzip *mc_gzip_new(mc_arena *arena, mc_gzip_aim aim);
void mc_gzip_add(mc_gzip *gzip, mc_str bytes);

/* The compressed bytes so far; some tens of KiB may still be held back. */
size_t mc_gzip_size(const mc_gzip *gzip);
mc_str mc_gzip_finish(mc_gzip *gzip);

#endif
