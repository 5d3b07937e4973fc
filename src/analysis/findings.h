/* What bounds a kernel, what is wrong with it, and what is doubtful in its data, by the rules in
 * metrics/. */
#ifndef MC_ANALYSIS_FINDINGS_H
#define MC_ANALYSIS_FINDINGS_H

#include "analysis/bound.h"
#include "analysis/kernel_occupancy.h"

typedef struct {
    const char *id;       /* "bank-conflicts" */
    const char *kind;     /* "waste", "limit" or "check" */
    const char *place;    /* the block of the chart that it is about, such as "lds"; or NULL */
    const char *headline; /* a few words and a number, without a full stop */
    const char *evidence; /* whole sentences; may be "", as may `next` */
    const char *brief;    /* the first sentence of the evidence */
    const char *next;
    double cost; /* of waste: its estimated percentage of the kernel's time, if known */
    double gain; /* the percentage of the kernel's time that its fix should save, if known */
    const char *outlook; /* a sentence that says so, or "" */
    bool is_minor;       /* its gain is too small to matter */
    bool restates_bound;
    mc_indices metrics; /* those that it rests on; for a check, those in doubt */
} mc_finding;

typedef MC_LIST(mc_finding) mc_findings;

typedef struct {
    mc_bound bound;
    mc_unit_loads units;
    mc_waits waits;
    mc_kernel_occupancy occupancy;
    const char *why_no_occupancy; /* NULL if it has one */
    double rounds;                /* how many times the launch fills the GPU, if known */
    mc_findings all;              /* by their gain; then other waste by its cost, and limits */
    mc_findings findings; /* those to show: all but the minor, and those that restate the bound */
    mc_findings minor;    /* a line each is enough */
    mc_findings checks;   /* doubts about the data */
} mc_diagnosis;

/* Keeps what the kernels of one run share. */
typedef struct mc_examiner mc_examiner;

mc_examiner *mc_examiner_new(mc_arena *arena, const mc_run *run);

/* Leaves the run's evaluator alone. */
mc_diagnosis mc_examine(mc_arena *arena, mc_examiner *examiner, const mc_kernel *kernel);

/* For a row of a table: of the run's kernel at `index`, without the findings' `evidence`, `brief`
 * and `next`. The first few hundred, which a report comes back to, are kept by the examiner. */
mc_diagnosis mc_examine_in_outline(mc_arena *arena, mc_examiner *examiner, size_t index);

/* The finding whose fix gains most, else a waste of unknown gain; NULL if none is worth fixing. */
const mc_finding *mc_best_fix(const mc_diagnosis *diagnosis);

/* That fix, else the first finding's, else what the bound calls for. */
const char *mc_next_step(const mc_diagnosis *diagnosis);

/* The headline, the evidence and the outlook as one paragraph. */
const char *mc_finding_text(mc_arena *arena, const mc_finding *finding);

/* The first check that casts doubt on a metric, or NULL. */
const mc_finding *mc_doubt_about(const mc_diagnosis *diagnosis, size_t metric);

#endif
