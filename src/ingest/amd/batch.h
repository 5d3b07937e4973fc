/* Parses one chunk of an AMD dispatch table into records. Each thread has its own batch. */
#ifndef MC_INGEST_AMD_BATCH_H
#define MC_INGEST_AMD_BATCH_H

#include "ingest/amd/columns.h"
#include "ingest/csv/chunks.h"
#include "ingest/csv/convert.h"

typedef struct {
    mc_record record;  /* without keys and values */
    int64_t traced_as; /* its id in the kernel trace */
    size_t first;      /* where its keys and values begin */
    bool has_gaps;     /* in the columns of a wide table */
} mc_amd_entry;

typedef struct {
    mc_counter_key key;
    size_t successor; /* the name that followed this one last time */
} mc_amd_known_name;

typedef struct {
    mc_arena *arena;
    const mc_csv_table *table;
    const mc_amd_columns *columns;
    bool traced_by_correlation;
    MC_LIST(mc_amd_entry) entries;
    MC_LIST(mc_counter_key) keys; /* empty for a wide table: they are those of its columns */
    mc_numbers values;
    unsigned time_faults;
    mc_converter *convert;
    uint32_t *used_columns;

    mc_names names; /* of a long table's counters, as the cells spell them, over all chunks */
    MC_LIST(mc_amd_known_name) known;
    size_t latest_name;
} mc_amd_batch;

bool mc_amd_parse_chunk(mc_amd_batch *batch, mc_chunk *chunk, mc_error *error);

/* Whether two rows of a long table belong to one dispatch in one replay. */
bool mc_amd_same_dispatch(const mc_amd_entry *a, const mc_amd_entry *b);

#endif
