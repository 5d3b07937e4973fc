#include "analysis/diff/gate.h"

#include "analysis/diff/pairing.h"
#include "run/missing.h"

#include <inttypes.h>

enum { MOST_NAMED = 3 };

/* One rule, over one run or one comparison. */
typedef struct {
    mc_arena *arena;
    mc_gate *gate;
    const mc_gate_rule *rule;
    const mc_run *base, *now;
    const char *label;
    size_t tested;
    mc_strings untested;
} check;

/* A value that differs from the limit only by rounding is at it: 105 is not over 100 + 5 %. */
static bool holds(const mc_gate_rule *rule, double value, double magnitude) {
    const double rounding = 1e-12;
    if (fabs(value - rule->limit) <= rounding * magnitude) {
        return rule->holds_at;
    }
    return value > rule->limit ? rule->holds_above : rule->holds_below;
}

static bool is_broken(const mc_gate_rule *rule, double base, double now) {
    if (rule->subject == MC_TESTS_VALUE) {
        return holds(rule, now, fabs(now));
    }
    if (rule->subject == MC_TESTS_DELTA) {
        return holds(rule, now - base, fmax(fabs(base), fabs(now)));
    }
    return holds(rule, now == base ? 0 : 100 * (now - base) / fabs(base), 100);
}

static void check_kernel(check *self, const mc_kernel *base, const mc_kernel *now) {
    const mc_gate_rule *rule = self->rule;
    double before = base ? base->values[rule->metric].value : MC_UNKNOWN;
    double after = now->values[rule->metric].value;
    if (!mc_known(after) || (rule->subject != MC_TESTS_VALUE && !mc_known(before))) {
        /* Nothing happened to measure it by, or else it was not collected. */
        bool is_gap = mc_known(after) || now->values[rule->metric].flags & MC_MISSING;
        if (is_gap) {
            MC_PUSH(self->arena, self->untested, mc_kernel_heading(self->arena, now));
        }
        return;
    }
    self->tested++;
    if (is_broken(rule, before, after)) {
        MC_PUSH(self->arena, self->gate->breaches,
                (mc_breach){rule, self->base, self->now, base, now, self->label});
    }
}

static const char *why_no_value(const check *self, const mc_run *run, const mc_kernel *kernel) {
    if (run->catalog->metrics.items[self->rule->metric].is_per_channel) {
        return "it has one for each channel";
    }
    return mc_why_no_value(self->arena, run, mc_kernel_evaluator(run, kernel), self->rule->metric);
}

static bool conclude(const check *self, mc_error *error) {
    const mc_gate_rule *rule = self->rule;
    const char *id = self->now->catalog->metrics.items[rule->metric].id;
    if (!self->tested) {
        const mc_run *lacking = self->now;
        MC_EACH (const mc_kernel, kernel, self->now->kernels) {
            lacking =
                self->base && mc_known(kernel->values[rule->metric].value) ? self->base : lacking;
        }
        return mc_fail(error,
                       "--fail-if '%.100s': %s has no value in any kernel%s (%s); collect it, or "
                       "drop the rule",
                       rule->text, id, lacking == self->now ? "" : " of BASE",
                       why_no_value(self, lacking, lacking->kernels.items));
    }
    if (self->untested.count) {
        MC_PUSH(self->arena, self->gate->warnings,
                mc_format(self->arena, "--fail-if '%s' says nothing of %s, for want of %s",
                          rule->text, mc_join(self->arena, self->untested, MOST_NAMED),
                          rule->subject == MC_TESTS_VALUE ? "a value" : "a value in both runs"));
    }
    return true;
}

/* No warning is printed with an error, so this one quotes its cause. */
static bool check_whole(const mc_run *run, const char *name, mc_error *error) {
    return !run->cut_off ||
           mc_fail(
               error,
               "--fail-if: %s is cut off or partly unreadable, so a pass would mean nothing%s%s",
               name, run->why_cut_off ? ": " : "; ",
               run->why_cut_off ? run->why_cut_off : "profile again");
}

typedef MC_LIST(int64_t) rank_list;

static int compare_ranks(const void *a, const void *b) {
    return MC_ORDER(*(const int64_t *)a, *(const int64_t *)b);
}

/* Sorted, each once. */
static rank_list ranks_of(mc_arena *arena, const mc_run *run) {
    mc_names seen = {0};
    rank_list ranks = {0};
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        MC_EACH (mc_part *, part, kernel->parts) {
            int64_t rank = MC_MAX((*part)->id.rank, 0);
            if (mc_names_add(arena, &seen, (mc_str){(const char *)&rank, sizeof rank}) ==
                ranks.count) {
                MC_PUSH(arena, ranks, rank);
            }
        }
    }
    MC_SORT(ranks, compare_ranks);
    return ranks;
}

/* A rank that died may have left no file at all. */
static void warn_of_ranks(mc_arena *arena, mc_gate *gate, const mc_run *base, const mc_run *now,
                          const char *name) {
    rank_list ranks = ranks_of(arena, now);
    size_t before = base ? ranks_of(arena, base).count : 0;
    size_t next = 1;
    while (next < ranks.count && ranks.items[next] == ranks.items[next - 1] + 1) {
        next++;
    }
    if (ranks.count < before) {
        MC_PUSH(arena, gate->warnings,
                mc_format(
                    arena, "--fail-if: %s has %s and BASE has %zu; check that every rank finished",
                    name, mc_show_counted(arena, (double)ranks.count, "rank", "ranks"), before));
    } else if (next < ranks.count && !base) {
        MC_PUSH(arena, gate->warnings,
                mc_format(arena,
                          "--fail-if: %s has nothing of rank %" PRId64
                          "; check that every rank finished",
                          name, ranks.items[next - 1] + 1));
    }
}

bool mc_gate_check_run(mc_arena *arena, mc_gate *gate, const mc_run *run, mc_error *error) {
    if (gate->rules.count) {
        warn_of_ranks(arena, gate, NULL, run, "the input");
    }
    MC_EACH (const mc_gate_rule, rule, gate->rules) {
        if (rule->subject != MC_TESTS_VALUE) {
            return mc_fail(error,
                           "--fail-if '%.100s': a rule with a sign tests a change; drop the sign, "
                           "or use `memchart diff BASE NEW`",
                           rule->text);
        }
        check self = {.arena = arena, .gate = gate, .rule = rule, .now = run};
        MC_EACH (const mc_kernel, kernel, run->kernels) {
            check_kernel(&self, NULL, kernel);
        }
        if (!check_whole(run, "the input", error) || !conclude(&self, error)) {
            return false;
        }
    }
    return true;
}

static bool check_pairing(mc_arena *arena, mc_gate *gate, const mc_diff *diff, mc_error *error) {
    mc_strings unpaired = {0};
    mc_strings guesses = {0};
    MC_EACH (const mc_pair, pair, diff->pairs) {
        if (!pair->now) {
            MC_PUSH(arena, unpaired, mc_kernel_heading(arena, pair->base));
        } else if (pair->base && mc_is_paired_by_guess(arena, pair->base, pair->now)) {
            const char *base = mc_kernel_heading(arena, pair->base);
            const char *now = mc_kernel_heading(arena, pair->now);
            bool look_alike = mc_equal(base, now);
            MC_PUSH(arena, guesses,
                    mc_format(arena, "%.120s with %.120s", look_alike ? pair->base->id.name : base,
                              look_alike ? pair->now->id.name : now));
        }
    }
    if (guesses.count) {
        MC_PUSH(arena, gate->warnings,
                mc_format(arena,
                          "--fail-if pairs %s by guess; check that they are the same kernel, and "
                          "say so with --rename",
                          mc_join(arena, guesses, MOST_NAMED)));
    }
    warn_of_ranks(arena, gate, diff->base, diff->now, diff->label);
    return !unpaired.count ||
           mc_fail(error,
                   "--fail-if: %s has no kernel to pair with %s, so the rules cannot be tested; "
                   "choose kernels with --kernel, or pair them with --rename",
                   diff->label, mc_join(arena, unpaired, MOST_NAMED));
}

static bool check_diff(check *self, const mc_diff *diff, mc_error *error) {
    const mc_gate_rule *rule = self->rule;
    const mc_metric *metric = &diff->now->catalog->metrics.items[rule->metric];
    if (diff->across_vendors && !metric->is_backbone && rule->subject != MC_TESTS_VALUE) {
        return mc_fail(error,
                       "--fail-if '%.100s': %s does not compare across vendors; use a backbone "
                       "metric, such as kernel.duration",
                       rule->text, metric->id);
    }
    MC_EACH (const mc_pair, pair, diff->pairs) {
        if (pair->base && mc_known(pair->base->values[rule->metric].value) &&
            !mc_known(pair->now->values[rule->metric].value)) {
            return mc_fail(error,
                           "--fail-if '%.100s': %s has a value for %s in %s and none in %s (%s); "
                           "collect it again, or leave the kernel out with --kernel",
                           rule->text, metric->id, mc_kernel_heading(self->arena, pair->now),
                           diff->base_label, diff->label, why_no_value(self, diff->now, pair->now));
        }
        check_kernel(self, pair->base, pair->now);
    }
    return conclude(self, error);
}

bool mc_gate_check_diffs(mc_arena *arena, mc_gate *gate, mc_diffs diffs, mc_error *error) {
    MC_EACH (const mc_diff, diff, diffs) {
        if (gate->rules.count && !(check_whole(diff->base, diff->base_label, error) &&
                                   check_whole(diff->now, diff->label, error) &&
                                   check_pairing(arena, gate, diff, error))) {
            return false;
        }
        MC_EACH (const mc_gate_rule, rule, gate->rules) {
            check self = {.arena = arena,
                          .gate = gate,
                          .rule = rule,
                          .base = diff->base,
                          .now = diff->now,
                          .label = diffs.count > 1 ? diff->label : NULL};
            if (!check_diff(&self, diff, error)) {
                return false;
            }
        }
    }
    return true;
}
