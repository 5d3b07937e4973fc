/* Reads the rows of a large table on several threads. Chunks are parsed side by side and delivered
 * in file order, so nothing depends on the number of threads. */
#ifndef MC_INGEST_CSV_CHUNKS_H
#define MC_INGEST_CSV_CHUNKS_H

#include "ingest/csv/table.h"

/* This many bytes before and after a chunk may be read, so that parsers can load whole words. */
enum { MC_CHUNK_MARGIN = 64 };

typedef struct {
    mc_str rest;  /* whole rows, each with its line ending */
    size_t lines; /* consumed so far */
    mc_csv_row row;
} mc_chunk;

typedef struct {
    void *context;
    void *(*new_parser)(mc_arena *arena, void *context);
    /* Consumes the chunk. A failure is reported at the last line that it consumed. */
    bool (*parse)(void *parser, mc_chunk *chunk, mc_error *error);
    bool (*deliver)(void *parser, mc_error *error);
} mc_chunk_handler;

bool mc_csv_read_chunks(mc_csv_table *table, const mc_chunk_handler *handler, mc_error *error);

#endif
