#include "analysis/findings.h"

#include "analysis/facts.h"
#include "analysis/gain.h"
#include "analysis/hotspots.h"
#include "base/text.h"
#include "run/details.h"

enum { MOST_KEPT = 200 };

typedef struct {
    const mc_occupancy_rules *rules; /* NULL where the architecture has none */
    const char *why_none;            /* NULL until they are loaded */
} cached_rules;

struct mc_examiner {
    mc_arena *arena;
    const mc_run *run;
    mc_evaluator *evaluator;
    cached_rules occupancy[2]; /* for narrow and for wide waves */
    const mc_diagnosis *kept[MOST_KEPT];
};

typedef struct {
    mc_finding finding;
    const mc_finding_rule *rule;
    double weight;
    size_t order;
} weighed;

typedef MC_LIST(weighed) weighed_list;

mc_examiner *mc_examiner_new(mc_arena *arena, const mc_run *run) {
    mc_examiner *self = MC_NEW(arena, mc_examiner);
    self->arena = arena;
    self->run = run;
    self->evaluator = mc_evaluator_new(arena, run->catalog, &run->device);
    return self;
}

/* `metric` is that which an `each` rule is being tried on, or MC_NONE. */
static void try_rule(mc_examination *self, const mc_finding_rule *rule, size_t metric,
                     mc_unit_loads units, weighed_list *found) {
    if (!mc_rule_holds(self, rule)) {
        return;
    }
    const mc_catalog *catalog = self->run->catalog;
    const mc_metric *each = metric == MC_NONE ? NULL : &catalog->metrics.items[metric];
    self->words[MC_WORD_METRIC] =
        each ? mc_metric_title(self->arena, catalog, self->run->device.family, each) : "metric";
    double weight = mc_value_of(self, rule->weight);
    mc_gain gain = mc_estimate_gain(self, rule, weight, units);
    mc_finding finding = {.id = rule->id,
                          .kind = mc_finding_kind_name(rule->kind),
                          .place = each ? each->place : mc_place_of(self, rule),
                          .headline = mc_first_sentence(self, rule->headline, rule->id),
                          .cost = rule->kind == MC_WASTE ? weight : MC_UNKNOWN,
                          .gain = gain.percent,
                          .outlook = gain.outlook,
                          .is_minor = gain.percent < catalog->findings->least_gain};
    if (!self->is_outline) {
        finding.evidence = mc_all_sentences(self, rule->evidence);
        finding.brief = mc_first_sentence(self, rule->evidence, "");
        finding.next = mc_all_sentences(self, rule->next);
    }
    if (each) {
        MC_PUSH(self->arena, finding.metrics, metric);
    }
    MC_EACH (const size_t, about, rule->about) {
        if (mc_known(mc_evaluate_rule(self->evaluator, *about).value)) {
            MC_PUSH(self->arena, finding.metrics, *about);
        }
    }
    /* It is then about their lack of values. */
    if (!finding.metrics.count && rule->kind == MC_CHECK) {
        finding.metrics = rule->about;
    }
    weighed entry = {finding, rule, mc_known(weight) ? weight : -INFINITY, found->count};
    MC_PUSH(self->arena, *found, entry);
}

static void try_on_each(mc_examination *self, const mc_finding_rule *rule, const mc_kernel *kernel,
                        mc_unit_loads units, weighed_list *found) {
    const mc_catalog *catalog = self->run->catalog;
    mc_unit unit;
    bool of_one_unit = mc_unit_from_name(rule->each, &unit);
    for (size_t metric = 0; metric < catalog->metrics.count; metric++) {
        mc_quantity quantity = kernel->values[metric];
        self->each_unit = catalog->metrics.items[metric].unit;
        if (mc_known(quantity.value) && (!of_one_unit || self->each_unit == unit)) {
            mc_learn(self, MC_FACT_EACH_VALUE, quantity.value);
            mc_learn(self, MC_FACT_EACH_IS_BOUND, (quantity.flags & MC_UPPER_BOUND) != 0);
            try_rule(self, rule, metric, units, found);
        }
    }
}

static void add_occupancy(mc_arena *arena, mc_examiner *self, const mc_kernel *kernel,
                          mc_totals totals, mc_diagnosis *diagnosis) {
    const double wide_wave = 64;
    mc_error error;
    cached_rules *cached =
        &self->occupancy[mc_kernel_value(self->run, kernel, "kernel.wave_size") == wide_wave];
    if (!cached->why_none) {
        cached->rules = mc_kernel_rules(self->arena, self->run, kernel, 0, NULL, &error);
        cached->why_none = cached->rules ? "" : mc_str_copy(self->arena, mc_str_of(error.message));
    }
    if (!cached->rules) {
        diagnosis->why_no_occupancy = cached->why_none;
    } else if (mc_kernel_occupancy_under(arena, cached->rules, self->run, kernel, self->evaluator,
                                         &diagnosis->occupancy, &error)) {
        mc_set_occupancy_facts(self->run->catalog, totals, &diagnosis->occupancy.result);
    } else {
        diagnosis->why_no_occupancy = "the profile lacks this kernel's block size";
    }
}

static int compare_ranks(const void *left, const void *right) {
    const weighed *a = left;
    const weighed *b = right;
    double a_gain = fmax(a->finding.gain, -INFINITY);
    double b_gain = fmax(b->finding.gain, -INFINITY);
    return a_gain != b_gain                 ? MC_ORDER(b_gain, a_gain)
           : a->rule->kind != b->rule->kind ? MC_ORDER(a->rule->kind, b->rule->kind)
           : a->weight != b->weight         ? MC_ORDER(b->weight, a->weight)
                                            : MC_ORDER(a->order, b->order);
}

static bool is_said_better(weighed_list found, const mc_finding_rule *rule) {
    MC_EACH (const weighed, other, found) {
        if (mc_strings_contain(rule->unless, other->rule->id)) {
            return true;
        }
    }
    return false;
}

static void sort_out(mc_arena *arena, weighed_list found, mc_diagnosis *diagnosis) {
    MC_SORT(found, compare_ranks);
    MC_EACH (weighed, each, found) {
        if (is_said_better(found, each->rule)) {
            continue;
        }
        if (each->rule->kind == MC_CHECK) {
            MC_PUSH(arena, diagnosis->checks, each->finding);
            continue;
        }
        each->finding.restates_bound = mc_equal(each->rule->bound, diagnosis->bound.id);
        MC_PUSH(arena, diagnosis->all, each->finding);
        if (!each->finding.restates_bound) {
            mc_findings *list = each->finding.is_minor ? &diagnosis->minor : &diagnosis->findings;
            MC_PUSH(arena, *list, each->finding);
        }
    }
}

static void name_places(mc_arena *scratch, mc_examination *self, const mc_kernel *kernel) {
    static const mc_word words[] = {MC_WORD_CONFLICT_PLACES, MC_WORD_SCATTER_PLACES,
                                    MC_WORD_SPILL_PLACES};
    mc_hotspots found = mc_find_hotspots(scratch, mc_pool_details(scratch, kernel->parts));
    for (mc_hotspot_measure measure = 0; measure < MC_COUNT(words); measure++) {
        self->words[words[measure]] = mc_name_hottest(scratch, &found, measure);
    }
}

static mc_diagnosis examine(mc_arena *arena, mc_examiner *examiner, const mc_kernel *kernel,
                            bool is_outline) {
    const mc_run *run = examiner->run;
    mc_arena *scratch = mc_arena_child(arena);
    mc_examination self = {.arena = arena,
                           .run = run,
                           .evaluator = examiner->evaluator,
                           .totals = mc_pool_counters(scratch, run->catalog, kernel->parts),
                           .words[MC_WORD_ARCH] =
                               run->knows_architecture ? run->device.arch : "ARCH",
                           .is_outline = is_outline};
    name_places(scratch, &self, kernel);
    mc_diagnosis diagnosis = {0};
    mc_evaluator_use(self.evaluator, self.totals);
    add_occupancy(arena, examiner, kernel, self.totals, &diagnosis);
    mc_set_replay_facts(run->catalog, self.totals, kernel);
    mc_evaluator_use(self.evaluator, self.totals);
    mc_evaluator_recall(self.evaluator, kernel->values);
    diagnosis.units = mc_measure_units(&self);
    diagnosis.waits = mc_measure_waits(&self);
    diagnosis.bound = mc_decide_bound(&self, diagnosis.units);
    diagnosis.rounds = mc_term_value(&self, "rounds");
    weighed_list found = {0};
    MC_EACH (const mc_finding_rule, rule, run->catalog->findings->list) {
        if (rule->each) {
            try_on_each(&self, rule, kernel, diagnosis.units, &found);
        } else {
            try_rule(&self, rule, MC_NONE, diagnosis.units, &found);
        }
    }
    mc_arena_free(scratch);
    sort_out(arena, found, &diagnosis);
    return diagnosis;
}

mc_diagnosis mc_examine(mc_arena *arena, mc_examiner *examiner, const mc_kernel *kernel) {
    return examine(arena, examiner, kernel, false);
}

mc_diagnosis mc_examine_in_outline(mc_arena *arena, mc_examiner *examiner, size_t index) {
    const mc_kernel *kernel = &examiner->run->kernels.items[index];
    if (index >= MOST_KEPT) {
        return examine(arena, examiner, kernel, true);
    }
    if (!examiner->kept[index]) {
        mc_diagnosis fresh = examine(examiner->arena, examiner, kernel, true);
        examiner->kept[index] = mc_duplicate(examiner->arena, &fresh, 1, sizeof fresh);
    }
    return *examiner->kept[index];
}

const mc_finding *mc_best_fix(const mc_diagnosis *diagnosis) {
    MC_EACH (const mc_finding, finding, diagnosis->all) {
        bool is_waste = mc_equal(finding->kind, mc_finding_kind_name(MC_WASTE));
        if (!finding->is_minor && (is_waste || mc_known(finding->gain))) {
            return finding;
        }
    }
    return NULL;
}

const char *mc_next_step(const mc_diagnosis *diagnosis) {
    const mc_finding *fix = mc_best_fix(diagnosis);
    fix = fix || !diagnosis->findings.count ? fix : diagnosis->findings.items;
    return fix && *fix->next ? fix->next : diagnosis->bound.next;
}

const char *mc_finding_text(mc_arena *arena, const mc_finding *finding) {
    return mc_format(arena, "%s.%s%s%s%s", finding->headline, *finding->evidence ? " " : "",
                     finding->evidence, *finding->outlook ? " " : "", finding->outlook);
}

const mc_finding *mc_doubt_about(const mc_diagnosis *diagnosis, size_t metric) {
    MC_EACH (const mc_finding, check, diagnosis->checks) {
        MC_EACH (const size_t, doubted, check->metrics) {
            if (*doubted == metric) {
                return check;
            }
        }
    }
    return NULL;
}
