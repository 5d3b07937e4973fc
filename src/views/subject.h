/* One kernel as the views of it see it: with what several of them need, worked out once. */
#ifndef MC_VIEWS_SUBJECT_H
#define MC_VIEWS_SUBJECT_H

#include "views/memory/chart.h"
#include "views/view.h"

/* What the kernels of one run share. */
typedef struct {
    mc_arena *arena;
    const mc_run *run;
    mc_chart chart;             /* what the options ask of a figure; all but the kernel */
    mc_indices metrics;         /* those that --metric names */
    mc_strings levels;          /* those that --level names */
    bool is_report;             /* else one view stands alone */
    const mc_value *layout;     /* charts/report.yaml */
    const mc_value *template;   /* of the memory chart */
    struct mc_sources *sources; /* under --with-source */
    mc_examiner *examiner;
    mc_regex *helpers; /* matches the kernels that a runtime launches by itself */
    bool *relevant;    /* by metric: the GPU can give it, or a figure has shown it */
} mc_subjects;

struct mc_subject {
    mc_arena *arena; /* its own, which the caller may free */
    const mc_subjects *all;
    const mc_run *run;
    const mc_kernel *kernel;
    size_t number; /* from 1, by time */
    const char *heading;
    mc_diagnosis diagnosis;
};

mc_subjects *mc_subjects_of(mc_arena *arena, mc_chart chart, mc_error *error);
mc_subject mc_subject_at(mc_subjects *all, size_t index);
mc_subject mc_subject_in_outline(mc_subjects *all, size_t index); /* see mc_examine_in_outline */

/* What the options ask of a chart, for this kernel. */
mc_chart mc_chart_of_subject(const mc_subject *subject);

/* A metric's value as it is shown, with any doubt about it. */
mc_cell mc_subject_cell(const mc_subject *subject, size_t metric);

/* For a table that stands alone: opens a section with the kernel's name. In a report, a card. */
void mc_subject_open(mc_document *document, const mc_subject *subject, mc_section card);

typedef struct {
    const char *name, *title;
    const char *style;  /* in the report */
    const char *metric; /* that the title names */
    mc_size in_report;  /* where it is no column, a phone gets one too */
    mc_scene *(*draw)(const mc_subject *subject, mc_size size, const char *title, mc_error *error);
} mc_kernel_figure;

/* The small figures of a report stand side by side, or fill a phone; downloaded, they fit a paper.
 */
#define MC_COLUMN_SIZE mc_size_of_mm(85)
#define MC_PAGE_SIZE mc_size_of_mm(150)

/* Draws the figure as the options ask, or as the report has it. */
bool mc_add_kernel_figure(mc_document *document, const mc_subject *subject, mc_kernel_figure figure,
                          mc_error *error);

/* "01-gemm-roofline", for a figure that is downloaded. */
const char *mc_file_stem(mc_arena *arena, size_t number, const mc_kernel *kernel,
                         const char *figure);

/* Adds a scene that is drawn already; `narrow` may be NULL. */
void mc_add_kernel_scenes(mc_document *document, const mc_subject *subject, mc_kernel_figure figure,
                          const mc_scene *scene, const mc_scene *narrow);

#endif
