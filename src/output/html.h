/* The frame of every HTML page: one file that makes no outside request. */
#ifndef MC_OUTPUT_HTML_H
#define MC_OUTPUT_HTML_H

#include "figure/scene.h"

typedef struct {
    mc_text *out;
    const mc_theme *theme; /* that of printing and of downloaded figures */
} mc_page;

/* With `theme` NULL the page follows the reader's light or dark setting. */
bool mc_page_begin(mc_page *page, mc_text *out, const char *title, const mc_theme *theme,
                   mc_error *error);
void mc_page_end(const mc_page *page);

/* Escaped for an element's content or a quoted attribute. */
void mc_page_text(const mc_page *page, const char *text);

/* Markup with holes: %s is escaped, %g has at most two decimals, and %zu and %% are as ever. */
void mc_page_write(const mc_page *page, const char *markup, ...) MC_PRINTF(2);

/* Writes nothing if `value` is NULL. */
void mc_page_attribute(const mc_page *page, const char *name, const char *value);

/* `tag` may carry attributes: "p class=\"note\"". */
void mc_page_element(const mc_page *page, const char *tag, const char *text);

/* The page's script gives each figure its download buttons. */
void mc_page_figure(const mc_page *page, const mc_scene *scene);

#endif
