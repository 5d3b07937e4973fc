/* What the parts of the report share. */
#ifndef MC_OUTPUT_REPORT_PARTS_H
#define MC_OUTPUT_REPORT_PARTS_H

#include "analysis/findings.h"
#include "analysis/kernel_occupancy.h"
#include "output/html.h"
#include "output/report/report.h"
#include "output/report/workings.h"

typedef struct {
    const char *label;
    size_t metric;
} mc_gauge;

typedef struct {
    double wave_size;
    const mc_occupancy_rules *rules; /* NULL where the GPU has none */
    const char *why_none;
} mc_rules_for_wave;

typedef struct {
    mc_arena *arena;
    const mc_report_options *options;
    const mc_run *run;
    const mc_page *page;
    const mc_value *layout;   /* charts/report.yaml */
    const mc_value *template; /* of the memory chart */
    size_t detailed;          /* how many kernels have a section */
    mc_regex *helpers;
    MC_LIST(mc_gauge) gauges;
    MC_LIST(mc_rules_for_wave) occupancy_rules;
    mc_examiner *examiner;
    mc_workings *workings;
} mc_report;

/* What a kernel's row and its section both tell. */
typedef struct {
    mc_arena *arena; /* for as long as the kernel is being written */
    const mc_kernel *kernel;
    size_t rank; /* from 1 */
    const char *heading;
    bool is_helper;
    double time_share;       /* percent */
    const mc_gauge *busiest; /* or NULL */
    mc_diagnosis diagnosis;
    mc_kernel_occupancy occupancy;
    const char *why_no_occupancy; /* NULL if it has one */
} mc_subject;

/* The caller frees its arena. */
mc_subject mc_report_subject(mc_report *report, size_t index);

/* A metric's value as the page shows it. */
const char *mc_subject_value(const mc_report *report, const mc_subject *subject, size_t metric);

/* " class=doubt" where a check doubts the metric, else nothing; within a tag. */
void mc_report_mark_doubt(const mc_report *report, const mc_subject *subject, size_t metric);

/* Escaped, with what stands in `backticks` set as code. */
void mc_report_prose(const mc_report *report, const char *text);

void mc_report_overview(mc_report *report, const char *title);
void mc_report_ranking(mc_report *report);
bool mc_report_kernel(const mc_report *report, const mc_subject *subject, mc_error *error);
bool mc_report_memory_chart(const mc_report *report, const mc_subject *subject, mc_error *error);
void mc_report_figures(const mc_report *report, const mc_subject *subject);
void mc_report_values(const mc_report *report, const mc_subject *subject);
void mc_report_spread(const mc_report *report, const mc_subject *subject);

#endif
