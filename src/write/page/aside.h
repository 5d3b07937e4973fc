/* Parts of a page that its crew writes while the view goes on. Without a crew they are written at
 * once; the page is the same either way. */
#ifndef MC_WRITE_PAGE_ASIDE_H
#define MC_WRITE_PAGE_ASIDE_H

#include "draw/document.h"

/* `part` is a page with an arena of its own, and with the theme and the style of the whole. */
typedef void mc_part_writer(mc_document *part, const void *context);

/* The context's `size` bytes are copied; what they point to must last until it is collected. */
void mc_page_add_aside(mc_document *page, mc_part_writer *write, const void *context, size_t size);

/* Waits for the first `count` of `page->asides`, and puts them in their places. */
bool mc_page_collect(mc_document *page, size_t count, mc_error *error);

#endif
