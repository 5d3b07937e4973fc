/* Scenes in any picture format. */
#ifndef MC_OUTPUT_PICTURE_H
#define MC_OUTPUT_PICTURE_H

#include "output/format.h"
#include "output/stack.h"

typedef struct {
    mc_format_id format;
    const char *theme; /* NULL: light, and in HTML the reader's setting */
    double dpi;        /* of a PNG; 0 for the default */
} mc_picture_options;

/* A format with pages gives each scene one; the others stack them. */
bool mc_picture_write(mc_text *out, mc_scenes scenes, mc_picture_options options, mc_error *error);

#endif
