/* The frame of every HTML page: one file that makes no outside request. */
#ifndef MC_OUTPUT_HTML_H
#define MC_OUTPUT_HTML_H

#include "figure/scene.h"

typedef struct {
    mc_text *out;
    const mc_theme *theme; /* that of the figures' own attributes */
} mc_page;

/* With `theme` NULL the page follows the reader's light or dark setting. */
bool mc_page_begin(mc_page *page, mc_text *out, const char *title, const mc_theme *theme,
                   mc_error *error);
void mc_page_end(const mc_page *page);

/* Escaped for an element's content or a quoted attribute. */
void mc_page_text(const mc_page *page, const char *text);

/* `tag` may carry attributes: "p class=\"note\"". */
void mc_page_element(const mc_page *page, const char *tag, const char *text);
void mc_page_figure(const mc_page *page, const mc_scene *scene);

#endif
