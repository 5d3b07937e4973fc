/* The stages of a stream. Each pulls from the one before it. */
#ifndef MC_BASE_DECODER_H
#define MC_BASE_DECODER_H

#include "base/str.h"

typedef struct {
    bool failed, cut_off;
    mc_error error; /* without the file's name */
} mc_decoder_status;

typedef struct mc_decoder {
    /* Gives between 1 and `size` bytes, or 0 at the end. */
    size_t (*read)(struct mc_decoder *self, char *into, size_t size);
    mc_decoder_status *status;
} mc_decoder;

/* The stage that undoes the encoding which `start` shows, or NULL if it shows none. `start` has
 * already been taken from `source`. */
mc_decoder *mc_decoder_for(mc_arena *arena, mc_decoder *source, mc_str start);

#endif
