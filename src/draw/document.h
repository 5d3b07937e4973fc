/* What the scene is to pictures, for everything that can be looked at: sections, paragraphs,
 * findings, tables and figures. Each part goes to the format's writer as it is added, so a document
 * of any length takes only the memory of its output. All texts must be printable. */
#ifndef MC_DRAW_DOCUMENT_H
#define MC_DRAW_DOCUMENT_H

#include "base/os/crew.h"
#include "base/os/file.h"
#include "base/value.h"
#include "draw/scene.h"
#include "draw/table.h"

typedef struct {
    const char *text, *target;
} mc_hyperlink;

/* A value that stands with its name, outside any table. */
typedef struct {
    const char *label, *text;
    const char *metric; /* optional */
} mc_named_value;
typedef MC_LIST(mc_named_value) mc_named_values;

typedef struct {
    const char *title, *subtitle;
    mc_named_values facts;
} mc_masthead;

/* Any field may be left zero; without a heading, a section is a mere group on a page. */
typedef struct {
    const char *heading;
    const char *subtitle; /* may have several lines */
    bool is_code;         /* the heading is a kernel's name */
    enum { MC_UNFOLDED, MC_FOLDED, MC_FOLDABLE } folding;
    /* On a page: */
    const char *id, *style, *tag;
    size_t number;
    MC_LIST(mc_hyperlink) links;
} mc_section;

typedef enum {
    MC_PROSE,
    MC_NOTE,
    MC_ITEM,    /* of a list */
    MC_FAILURE, /* likewise, and alarming */
} mc_paragraph_kind;

typedef struct {
    const char *id, *kind; /* the kind is also its style on a page */
    const char *tag;       /* the kind in words */
    const char *headline, *evidence, *next;
    bool is_check;   /* it is about the data, not about the kernel */
    bool is_verdict; /* it sums the others up */
    bool is_quiet;   /* it takes one line */
    mc_named_values values;
} mc_finding_card;
typedef MC_LIST(mc_finding_card) mc_finding_cards;

typedef struct {
    const mc_scene *scene;
    /* On a page: */
    const mc_scene *narrow;      /* stands in on a phone */
    const char *title, *caption; /* take the place of the scene's own heading */
    const char *metric;          /* that the title names */
    const char *file_stem, *style;
} mc_figure;

/* Zeroed for a pipe or a file, where paragraphs stay on one line. */
typedef struct {
    size_t columns;
    bool has_colour;
} mc_screen;

typedef struct mc_document mc_document;

/* How a format writes each part. It passes over those that it leaves NULL. */
typedef struct {
    void (*masthead)(mc_document *document, const mc_masthead *masthead);
    void (*open)(mc_document *document, const mc_section *section);
    void (*close)(mc_document *document, const mc_section *section);
    void (*paragraph)(mc_document *document, mc_paragraph_kind kind, const char *text);
    void (*listing)(mc_document *document, const char *lines);
    void (*findings)(mc_document *document, mc_finding_cards cards);
    void (*table)(mc_document *document, const mc_table *table);
    void (*figure)(mc_document *document, const mc_figure *figure);
    bool (*finish)(mc_document *document, mc_error *error);
} mc_writer;

typedef enum {
    MC_AFTER_NOTHING,
    MC_AFTER_HEADING,
    MC_AFTER_PROSE,
    MC_AFTER_ITEM,
    MC_AFTER_BLOCK
} mc_position;

struct mc_document {
    mc_arena *arena;
    mc_medium medium;
    const mc_writer *writer;
    const mc_theme *theme;
    const mc_theme *dark_theme; /* where it follows the reader's setting */
    double dpi;                 /* 0 for the default */
    bool is_folder;             /* the output is one, and each figure also a file in it */

    mc_screen screen;

    mc_text out;
    mc_outputs files;     /* beside the output, in its folder */
    mc_scenes scenes;     /* of a picture */
    const mc_value *data; /* the view sets it for MC_DATA */

    /* What writers keep between parts. */
    const char *title, *table_heading;
    MC_LIST(mc_section) sections; /* the open ones */
    size_t depth;                 /* how many of them have a heading */
    mc_position position;
    size_t figure_count;
    mc_crew *crew; /* see write/page/aside.h */
    MC_LIST(struct mc_aside *) asides;
};

void mc_document_masthead(mc_document *document, mc_masthead masthead);
void mc_document_open(mc_document *document, mc_section section);
void mc_document_close(mc_document *document);

/* What stands in `backticks` is code. */
void mc_document_text(mc_document *document, mc_paragraph_kind kind, const char *format, ...)
    MC_PRINTF(3);
void mc_document_texts(mc_document *document, mc_paragraph_kind kind, mc_strings texts);

/* Sets the next paragraph apart from the last, also in a terminal. */
void mc_document_break(mc_document *document);

/* Lines whose columns matter. */
void mc_document_listing(mc_document *document, const char *lines);
void mc_document_findings(mc_document *document, mc_finding_cards cards);
void mc_document_table(mc_document *document, const mc_table *table);

/* For a picture, the scene must last until the document is finished. */
void mc_document_figure(mc_document *document, mc_figure figure);

/* Completes `out`. */
bool mc_document_finish(mc_document *document, mc_error *error);

/* Takes the next piece off a paragraph, and says whether it stood in backticks. */
mc_str mc_next_prose_piece(mc_str *rest, bool *is_code);

#endif
