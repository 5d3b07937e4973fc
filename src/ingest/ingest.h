/* What readers deliver, and to whom. A reader turns bytes into records and keeps none. */
#ifndef MC_INGEST_INGEST_H
#define MC_INGEST_INGEST_H

#include "base/text.h"
#include "base/value.h"
#include "catalog/counters.h"
#include "ingest/details.h"
#include "ingest/files.h"

/* An id or a size that the input does not give. */
#define MC_ABSENT ((int64_t)-1)

/* The counters of one dispatch in one replay. */
typedef struct {
    mc_str kernel;    /* as the profiler spells it */
    const char *name; /* what to call it, where not mc_kernel_name of that; or NULL */
    int64_t dispatch; /* the profiler's id, or else the position in the file */
    int64_t process, gpu;
    int64_t grid, block; /* work-items in all, and in a workgroup */
    double duration;     /* ns */
    uint64_t start;      /* a hash of when it began, where replays share a process; else 0 */
    const mc_counter_key *keys;
    const double *values; /* an unknown one is ignored; of a key given twice, the last counts */
    size_t count;
    /* If not 0, no value is unknown, and the keys are those of any record with the same number. */
    size_t full_row_of;
    /* Where the record is the mean of several dispatches, how many; else 0. */
    double repeats;
    mc_details *details; /* or NULL */
    const char *range;   /* the open NVTX ranges, or NULL; it lasts until the source closes */
} mc_record;

/* Up to here a double, and so a snapshot, holds every whole number. */
#define MC_LARGEST_ID INT64_C(9000000000000000)

/* The value as an id or size, or `otherwise` where it is unknown, negative or too large. */
int64_t mc_as_id(double value, int64_t otherwise);

/* Refuses a time, id or size that no profiler gives, and no snapshot could hold. */
bool mc_record_check(const mc_record *record, mc_error *error);

#define MC_EMPTY_RECORD                                                                            \
    ((mc_record){.process = MC_ABSENT,                                                             \
                 .gpu = MC_ABSENT,                                                                 \
                 .grid = MC_ABSENT,                                                                \
                 .block = MC_ABSENT,                                                               \
                 .duration = MC_UNKNOWN})

/* One file's worth of records, or several files that hold the replays of one process. Sources with
 * the same counters are ranks and those with others replays; one with none only lends its times. */
typedef struct {
    const char *name;   /* for messages */
    const char *vendor; /* the family that serves until the GPU is known: "cdna" */
    mc_names counters;  /* all that it holds, used or not, less launch sizes and times */
    /* A dispatch id that comes again is another replay or more of the same one, and never another
     * dispatch. The source stays in place until its close, and this may be set until then. */
    bool holds_replays;
} mc_source;

typedef struct {
    void *context;
    bool (*open)(void *context, const mc_source *source, mc_error *error);
    /* What the input says of its GPU, before the records if possible: any of `name`, `arch`,
     * `chip_id` and the figures of metrics/devices.yaml. The map is copied. */
    bool (*device)(void *context, const mc_value *facts, mc_error *error);
    bool (*record)(void *context, const mc_record *record, mc_error *error);
    bool (*close)(void *context, const mc_source *source, mc_error *error);
    /* A run document that fits its schema. It needs no open and close. */
    bool (*document)(void *context, const mc_value *root, mc_error *error);
} mc_sink;

typedef struct {
    mc_arena *arena;       /* outlives the reading */
    const mc_files *files; /* NULL for the disk */
    const mc_counters *counters;
    mc_sink sink;
    size_t jobs;
    int64_t gpu; /* the one selected, or MC_ABSENT; the sink drops the others' records */
    void (*progress)(const char *file, double share); /* optional */

    mc_strings warnings, files_read;
    mc_names warned, texts;
    mc_names searches; /* of folders, for a file that lies beside a table */
    mc_strings search_results;
    size_t records;           /* and kernels of run documents, so far; the sink counts them */
    size_t head_size;         /* where some file's header lay beyond the usual head; else 0 */
    bool cut_off;             /* something that belongs to the run is missing */
    const char *why_cut_off;  /* the first warning of that, where one was given */
    mc_strings untimed_files; /* counter tables that have no times */
    bool has_times_file, has_call_trace; /* inputs without counters: of kernels, or of API calls */
} mc_ingest;

/* Reads files, folders and "-", each told by its content. */
bool mc_ingest_inputs(mc_ingest *ingest, mc_strings paths, mc_error *error);

/* A printable copy that outlives the reading; equal texts are one pointer. */
const char *mc_ingest_text(mc_ingest *ingest, mc_str text);

/* Warnings reach outputs, so they name a file by mc_path_name, never by its path. */
void mc_ingest_warn(mc_ingest *ingest, const char *warning);

/* Notes, and warns, that a file ends in the middle of a row. */
void mc_ingest_cut_off(mc_ingest *ingest, const char *path);

/* Likewise for a file that gave nothing. `fault` follows its name: "is empty". */
void mc_ingest_lose(mc_ingest *ingest, const char *path, const char *fault);

/* Adds a counter to those that the source holds, and returns its key or MC_NO_COUNTER. */
mc_counter_key mc_source_counter(mc_arena *arena, mc_ingest *ingest, mc_source *source,
                                 mc_str name);

#endif
