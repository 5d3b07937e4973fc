/* The data behind the report's explanations, which charts/page/explain.js reads. What kernels
 * share is written once: a metric's meaning in the glossary, and its formulas in a recipe. A kernel
 * adds only the numbers that fill its recipes in. */
#ifndef MC_VIEWS_REPORT_WORKINGS_H
#define MC_VIEWS_REPORT_WORKINGS_H

#include "views/subject.h"

typedef struct mc_workings mc_workings;

mc_workings *mc_workings_new(mc_arena *parent, const mc_run *run);

/* Within the kernel's section, after its figures. It is an aside, which must be collected before
 * the next call. */
void mc_workings_add(mc_workings *workings, mc_document *page, const mc_subject *subject);

/* The glossary and the recipes, after the last kernel. */
void mc_workings_finish(const mc_workings *workings, mc_document *page, const mc_value *figures);

#endif
