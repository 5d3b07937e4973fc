/* What a chart is asked for, and what it shows, as text and shares. */
#ifndef MC_VIEWS_MEMORY_MODEL_H
#define MC_VIEWS_MEMORY_MODEL_H

#include "analysis/banks/profile.h"
#include "analysis/diff/diff.h"
#include "analysis/findings.h"
#include "analysis/occupancy.h"
#include "draw/size.h"
#include "views/memory/spans.h"

/* Left open, it is the full chart of one kernel at the full size, and else the focus chart. */
typedef enum { MC_CHART_USUAL, MC_CHART_FOCUS, MC_CHART_FULL } mc_chart_detail;

/* All but the run and the kernel may be left zero. */
typedef struct {
    const mc_run *run;
    const mc_kernel *kernel;
    /* A checked template. Without one the family's serves, less the rows that a profile with few
     * counters would leave as dashes. */
    const mc_value *template;
    mc_size size;
    mc_per per;
    const char *title;
    mc_chart_detail detail;
    const mc_run_banks *banks; /* heatmaps to go beside the kernels that they describe */
    bool leaves_out_maps;      /* those recovered from machine code */
    /* These save time, where the caller has them already. */
    const mc_diagnosis *diagnosis;
    const mc_value *family_template;
    /* For a diff, whose NEW the run and the kernel are. */
    const mc_diff *diff;
    const mc_pair *pair;
    const mc_run_banks *base_banks;
} mc_chart;

/* Grid cells, first to last inclusive; index 0 is the columns and 1 the rows. */
typedef struct {
    size_t first[2], last[2];
} mc_cells;

enum { MC_ACROSS = 0, MC_DOWN = 1 };

/* The measures of type and spacing at one size. */
typedef struct {
    double lead, title, body, small, line, padding, gap;
    double air;    /* around the text of a focus chart's level arrow */
    bool is_roomy; /* the size sets no width */
} mc_chart_style;

/* How much a focus chart may say. */
typedef struct {
    size_t rows;      /* of a level, under its leading number */
    size_t changes;   /* the rows of a whole diff */
    size_t sentences; /* of the verdict, after its headline */
    size_t notes;
    bool has_maps;
} mc_allowance;

typedef struct {
    mc_arena *arena;
    const mc_chart *chart;
    const mc_value *template;
    const mc_diagnosis *diagnosis;
    mc_evaluator *evaluator; /* holds the totals of the chart's kernel */
    const mc_family *family; /* whose words it uses */
    mc_chart_style style;
    /* With neither, it is the `page` or `column` layout of a template that has no `focus`. */
    bool is_full, is_focus;
    mc_allowance allowance;
} mc_chart_context;

typedef struct mc_panel mc_panel;

typedef enum { MC_ROW_VALUE, MC_ROW_TEXT, MC_ROW_HEATMAP, MC_ROW_PANEL } mc_chart_row_kind;

typedef struct {
    mc_chart_row_kind kind;
    const char *label;
    bool apart, known;
    mc_spans value;
    mc_span change;      /* in a diff; its text may be NULL */
    double change_width; /* of the widest in its block */
    double bar;          /* from 0 to 1, or unknown for none */
    size_t metric;
    mc_numbers channels, base_channels;
    size_t columns;
    const mc_panel *panel;
} mc_chart_row;

typedef MC_LIST(mc_chart_row) mc_chart_rows;

typedef struct {
    const char *name, *title, *capacity; /* a block of maps has "" for a title */
    mc_span lead;                        /* the leading number; its text may be NULL */
    const char *caption;                 /* of that: "of peak", "hit rate" */
    double gauge, base_gauge;            /* how busy it is, in percent */
    double least_rows;
    bool is_outlined, is_kept, is_optional, is_unchanged;
    mc_chart_rows rows;

    mc_cells cells;
    mc_rect bounds;
    double head_width; /* above 0 in a band, which has its title and lead beside the rows */
    bool has_caption_below;
    mc_item *item;
} mc_chart_block;

typedef struct {
    mc_chart_block *from, *to; /* NULL where the layout leaves the block out */
    const char *name;
    const char *place; /* of its metrics: "local" */
    bool both_ways, known, is_idle, is_optional, is_aside, is_unchanged;
    mc_phrases lines;   /* a level arrow has the first above it and the others below */
    mc_spans amount;    /* "2.1 M loads", "3 MiB read" */
    mc_chart_rows rows; /* the same as the lines, for a stack */
    double flow, share; /* for its width and its shade; either may be unknown */
} mc_chart_link;

typedef struct {
    MC_LIST(mc_chart_block *) blocks;
    MC_LIST(mc_chart_link) links;
    mc_phrases folded; /* what takes a line and no box: "Idle:", "local memory,", ... */
    mc_strings notes;
    double largest_flow;
    bool flows_are_bytes; /* for want of times */
} mc_chart_content;

static inline mc_chart_block *mc_find_block(const mc_chart_content *content, const char *name) {
    MC_EACH (mc_chart_block *, block, content->blocks) {
        if (mc_equal((*block)->name, name)) {
            return *block;
        }
    }
    return NULL;
}

static inline bool mc_link_touches(const mc_chart_link *link, const mc_chart_block *block) {
    return link->from == block || link->to == block;
}

static inline bool mc_holds_maps(const mc_chart_block *block) {
    return !*block->title;
}

#endif
