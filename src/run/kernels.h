/* What a run holds: its GPU, and a row of metrics for each kernel. */
#ifndef MC_RUN_KERNELS_H
#define MC_RUN_KERNELS_H

#include "run/evaluate.h"

typedef struct {
    mc_identity id;         /* what --by does not split on is MC_ABSENT */
    const char *short_name; /* fit for a heading, and distinct from the other kernels' */
    const char *origin;     /* its file, where that is all that its rank stands for; or NULL */
    const char *qualifier;  /* what tells rows of one name apart: "rank 1"; or "" */
    int64_t first_dispatch;
    double dispatches, total_time;
    bool is_measured_in_part; /* some counter was collected in only some of the dispatches */
    double impossible_cycles; /* the count, where its time and bytes rule it out; else unknown */
    mc_parts parts;
    mc_quantity *values; /* by metric index, per dispatch */
} mc_kernel;

typedef struct {
    mc_arena *arena;
    const mc_catalog *catalog;
    const char *label;         /* NULL unless the user gave one */
    const char *date, *commit; /* likewise */
    mc_device device;
    bool knows_architecture;
    unsigned by;
    MC_LIST(mc_kernel) kernels; /* longest total time first; never empty */
    size_t omitted;             /* by mc_run_keep_top */
    double total_time;          /* of the omitted too */
    mc_strings warnings;
    size_t input_warnings; /* how many of the first warnings are about the files themselves */
    mc_strings files_read;
    bool cut_off, unrelated;
    mc_strings unrelated_files; /* by rank, where they are known */
    const char *why_cut_off;    /* one of the warnings, or NULL */
    mc_evaluator *evaluator;
} mc_run;

/* No value also for an id that names no metric. */
mc_quantity mc_kernel_quantity(const mc_run *run, const mc_kernel *kernel, const char *id);

static inline double mc_kernel_value(const mc_run *run, const mc_kernel *kernel, const char *id) {
    return mc_kernel_quantity(run, kernel, id).value;
}

/* The run's evaluator, which works on this kernel until the next call. */
mc_evaluator *mc_kernel_evaluator(const mc_run *run, const mc_kernel *kernel);

/* The short name with its qualifier: "gemm<half> (rank 1)". */
const char *mc_kernel_heading(mc_arena *arena, const mc_kernel *kernel);

#endif
