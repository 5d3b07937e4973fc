/* All hardware knowledge: metrics, the formulas of each GPU family, and devices. It comes from
 * metrics/ and from the user's own files; docs/definitions.md describes the format. */
#ifndef MC_CATALOG_CATALOG_H
#define MC_CATALOG_CATALOG_H

#include "base/regex.h"
#include "base/units.h"
#include "base/value.h"
#include "catalog/counters.h"
#include "catalog/expression.h"

typedef enum { MC_NEITHER, MC_HIGHER, MC_LOWER } mc_better;

typedef struct {
    const char *id, *place, *label, *meaning;
    const char *suffix; /* words after the value: "per CU" */
    mc_unit unit;
    mc_better better;
    bool is_total;       /* it grows with the work done, so --per divides it */
    bool is_backbone;    /* every vendor gives it */
    bool is_per_channel; /* a list of values, for a heatmap */
    uint32_t given;      /* the counter that holds it where an input gives it ready-made */
    mc_value *entry;     /* its whole definition */
} mc_metric;

typedef struct {
    const char *text;
    mc_expression *root;  /* a name's `binding` indexes the catalog's symbols */
    const char *estimate; /* why the result is an estimate, if it is */
    const char *bound;    /* why it is an upper bound, if it is */
    const mc_value *origin;
} mc_formula;

typedef MC_LIST(mc_formula) mc_formulas;

typedef struct {
    mc_formulas formulas;
    bool is_final; /* inherited formulas are not tried after these */
} mc_rule;

typedef struct mc_family {
    const char *name;
    const struct mc_family *parent;
    mc_value *entry; /* its own settings; see mc_family_setting */
    mc_rule *rules;  /* its own, by rule index */
} mc_family;

typedef enum {
    MC_SYMBOL_RULE,
    MC_SYMBOL_FIGURE,
    MC_SYMBOL_COUNTER,
    MC_SYMBOL_CHANNELS
} mc_symbol_kind;

enum { MC_MOST_SPELLINGS = 6 };

/* An entry of `spellings`: the names that `pattern` matches, and what to replace the match by. */
typedef struct {
    mc_regex *pattern;
    const mc_value *replacement;
    mc_str start; /* of any name that it can match */
} mc_spelling;

/* What a name in a formula stands for. */
typedef struct {
    mc_symbol_kind kind;
    const char *name; /* of a figure, less "device."; of channels, less "[]" */
    size_t rule;
    /* A counter under each of its spellings, and for NAME_sum also NAME, whose value or channels
     * stand in. Unused entries are MC_NO_COUNTER. */
    uint32_t counters[MC_MOST_SPELLINGS], stand_ins[MC_MOST_SPELLINGS];
} mc_symbol;

typedef struct {
    mc_arena *arena;
    MC_LIST(const mc_value *) documents; /* the user's last */
    /* A rule is a metric or a term, which is a formula's named part. Metrics come first. */
    mc_names rule_names;
    MC_LIST(mc_metric) metrics;
    mc_indices display_order; /* of the metrics, by place */
    mc_rule *common_rules;    /* a metric's own `formula`, tried before any family's */
    MC_LIST(mc_family *) families;
    mc_names symbol_names;
    MC_LIST(mc_symbol) symbols;
    mc_counters counters;
    MC_LIST(mc_regex *) averaged;
    MC_LIST(mc_spelling) spellings;
    const struct mc_finding_rules *findings;
    mc_value *places, *devices;
} mc_catalog;

/* `definitions` are paths of the user's files, which add to and override what is built in. */
mc_catalog *mc_catalog_load(mc_arena *arena, mc_strings definitions, mc_error *error);

/* A metric's index, or MC_NONE. */
size_t mc_find_metric(const mc_catalog *catalog, const char *id);

/* Fails, suggesting the nearest id, where there is no such metric. */
bool mc_require_metric(const mc_catalog *catalog, const char *id, size_t *metric, mc_error *error);

/* Whether a counter arrives as a percentage or a rate, to be weighted by time and never summed. */
bool mc_is_averaged(const mc_catalog *catalog, uint32_t counter);

/* The family that every other inherits from. */
#define MC_ROOT_FAMILY "gpu"

const mc_family *mc_find_family(const mc_catalog *catalog, const char *name);

/* A setting of the family, or of the nearest ancestor that has it; `key` may be NULL, or picks one
 * entry of a setting that is a map. */
const mc_value *mc_family_setting(const mc_family *family, const char *setting, const char *key);

/* A rule's formulas in the order in which they are tried. */
mc_formulas mc_family_formulas(mc_arena *arena, const mc_catalog *catalog, const mc_family *family,
                               size_t rule);

/* In the vendor's own words: "Hit rate"; "Vector L1"; "Vector L1 hit rate". */
const char *mc_metric_label(const mc_family *family, const mc_metric *metric);
const char *mc_place_label(const mc_catalog *catalog, const mc_family *family, const char *place);
const char *mc_metric_title(mc_arena *arena, const mc_catalog *catalog, const mc_family *family,
                            const mc_metric *metric);

/* A counter's name as this family's profiler wants it. */
const char *mc_counter_spelling(const mc_catalog *catalog, const mc_family *family,
                                const mc_symbol *symbol);

#endif
