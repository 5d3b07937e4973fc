/* The snapshot within an HTML page, which makes the page an input like any other. */
#ifndef MC_VIEWS_PAGE_SNAPSHOT_H
#define MC_VIEWS_PAGE_SNAPSHOT_H

#include "draw/document.h"
#include "run/run.h"

typedef struct {
    /* Unless it is 0 the page has a crew, so the body must collect its asides. */
    size_t threads;
    size_t bytes; /* 0 for 10 MB */
} mc_page_limits;

/* Has `body` write the document. A page then gets the snapshot, in what room is left, as far as
 * leaving out detail can achieve that; a note then says so. It holds every kernel, whatever
 * mc_run_keep_top left out. */
bool mc_page_with_snapshot(mc_document *document, const mc_run *run, mc_page_limits limits,
                           mc_job body, mc_error *error);

#endif
