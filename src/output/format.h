#ifndef MC_OUTPUT_FORMAT_H
#define MC_OUTPUT_FORMAT_H

#include "base/arena.h"

/* Bits, so that a command can name the set that it writes. */
typedef enum {
    MC_FORMAT_TABLE = 1 << 0,
    MC_FORMAT_CSV = 1 << 1,
    MC_FORMAT_JSON = 1 << 2,
    MC_FORMAT_YAML = 1 << 3,
    MC_FORMAT_MARKDOWN = 1 << 4,
    MC_FORMAT_TEX = 1 << 5,
    MC_FORMAT_SVG = 1 << 6,
    MC_FORMAT_PDF = 1 << 7,
    MC_FORMAT_PNG = 1 << 8,
    MC_FORMAT_DRAWIO = 1 << 9,
    MC_FORMAT_DRAWIO_SVG = 1 << 10,
    MC_FORMAT_HTML = 1 << 11,
} mc_format_id;

enum {
    MC_DOCUMENT_FORMATS = MC_FORMAT_JSON | MC_FORMAT_YAML,
    MC_NUMBER_FORMATS =
        MC_FORMAT_TABLE | MC_FORMAT_CSV | MC_FORMAT_MARKDOWN | MC_FORMAT_TEX | MC_DOCUMENT_FORMATS,
    MC_PICTURE_FORMATS = MC_FORMAT_SVG | MC_FORMAT_PDF | MC_FORMAT_PNG | MC_FORMAT_DRAWIO |
                         MC_FORMAT_DRAWIO_SVG | MC_FORMAT_HTML,
};

/* The format called `name`, else the one that the path's extension shows, else `fallback`.
 * `name` and `path` may be NULL. Fails unless it is one of `allowed`. */
bool mc_format_choose(mc_arena *arena, const char *name, const char *path, unsigned allowed,
                      mc_format_id fallback, mc_format_id *format, mc_error *error);

#endif
