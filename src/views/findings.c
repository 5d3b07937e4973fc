#include "views/findings.h"

#include "analysis/priorities.h"
#include "run/snapshot.h"

static const char *tag_of(mc_arena *arena, const mc_finding *finding) {
    return mc_known(finding->gain)
               ? mc_format(arena, "Gain ≈ %s",
                           mc_show(arena, round(finding->gain), MC_UNIT_PERCENT))
           : mc_equal(finding->kind, "check") ? "Check the data"
           : mc_equal(finding->kind, "waste") ? "Waste"
                                              : "Limit";
}

static const char *with_outlook(mc_arena *arena, const char *evidence, const mc_finding *finding) {
    return mc_format(arena, "%s%s%s", evidence, *evidence && *finding->outlook ? " " : "",
                     finding->outlook);
}

/* A finding that restates the bound has no card, so its gain goes here. Where a finding shows how
 * to relieve the unit, general advice would only compete with it. */
static mc_finding_card verdict_card(const mc_subject *subject) {
    const mc_bound *bound = &subject->diagnosis.bound;
    const mc_finding *fix = mc_best_fix(&subject->diagnosis);
    mc_finding_card card = {.kind = "bound",
                            .tag = "Bound",
                            .headline = bound->headline,
                            .evidence = bound->evidence,
                            .next = bound->next,
                            .is_verdict = true};
    MC_EACH (const mc_finding, finding, subject->diagnosis.all) {
        if (finding->restates_bound) {
            card.id = finding->id;
            card.evidence = with_outlook(subject->arena, bound->evidence, finding);
        }
    }
    if (fix && bound->unit && mc_equal(fix->place, bound->place)) {
        card.next = "";
    }
    return card;
}

static void add_cards(mc_finding_cards *cards, const mc_subject *subject, mc_findings findings) {
    const mc_run *run = subject->run;
    MC_EACH (const mc_finding, finding, findings) {
        bool is_quiet = finding->is_minor;
        mc_finding_card card = {
            finding->id,
            finding->kind,
            tag_of(subject->arena, finding),
            finding->headline,
            with_outlook(subject->arena, is_quiet ? "" : finding->evidence, finding),
            is_quiet ? "" : finding->next,
            .is_check = mc_equal(finding->kind, "check"),
            .is_quiet = is_quiet};
        MC_EACH (const size_t, index, finding->metrics) {
            const mc_metric *metric = &run->catalog->metrics.items[*index];
            if (mc_known(subject->kernel->values[*index].value)) {
                mc_named_value value = {
                    mc_metric_title(subject->arena, run->catalog, run->device.family, metric),
                    mc_subject_cell(subject, *index).text, metric->id};
                MC_PUSH(subject->arena, card.values, value);
            }
        }
        MC_PUSH(subject->arena, *cards, card);
    }
}

mc_finding_cards mc_finding_cards_of(const mc_subject *subject) {
    mc_finding_cards cards = {0};
    MC_PUSH(subject->arena, cards, verdict_card(subject));
    add_cards(&cards, subject, subject->diagnosis.findings);
    add_cards(&cards, subject, subject->diagnosis.minor);
    add_cards(&cards, subject, subject->diagnosis.checks);
    return cards;
}

/* The last digits of an estimate would differ between a profile and its snapshot. */
static void put_estimate(mc_arena *arena, mc_value *map, const char *key, double value) {
    mc_put_number(arena, map, key, round(value * 100) / 100);
}

static void put_findings(mc_arena *arena, const mc_catalog *catalog, mc_value *kernel,
                         const char *key, mc_findings findings) {
    mc_value *list = mc_put_sequence(arena, kernel, key);
    MC_EACH (const mc_finding, finding, findings) {
        mc_value *map = mc_put_map(arena, list, NULL);
        mc_put_text(arena, map, "id", finding->id);
        mc_put_text(arena, map, "kind", finding->kind);
        mc_put_text(arena, map, "text", mc_finding_text(arena, finding));
        mc_put_text(arena, map, "next", *finding->next ? finding->next : NULL);
        put_estimate(arena, map, "cost", finding->cost);
        put_estimate(arena, map, "gain", finding->gain);
        mc_value *metrics = mc_put_sequence(arena, map, "metrics");
        MC_EACH (const size_t, metric, finding->metrics) {
            mc_put_text(arena, metrics, NULL, catalog->metrics.items[*metric].id);
        }
    }
}

static void put_bound(mc_arena *arena, mc_value *kernel, const mc_diagnosis *diagnosis) {
    const mc_bound *bound = &diagnosis->bound;
    mc_put_text(arena, kernel, "bound", bound->id);
    mc_value *verdict = mc_put_map(arena, kernel, "verdict");
    mc_put_text(arena, verdict, "text",
                mc_format(arena, "%s. %s", bound->headline, bound->evidence));
    mc_put_text(arena, verdict, "next", bound->next);
    if (bound->is_too_short) {
        mc_put_flag(arena, verdict, "too_short", true);
    }
}

/* The last entry marks the document's end, so it stays the last. */
static mc_value *put_sequence_before_last(mc_arena *arena, mc_value *root, const char *key) {
    mc_value *sequence = root->last;
    mc_value *last =
        mc_put(root, sequence->key, mc_duplicate(arena, sequence, 1, sizeof *sequence));
    *sequence = (mc_value){.kind = MC_SEQUENCE, .key = key, .next = last};
    return sequence;
}

static void put_priorities(mc_arena *arena, const mc_run *run, mc_examiner *examiner,
                           mc_value *list) {
    mc_priorities priorities = mc_priorities_of(arena, run, examiner);
    MC_EACH (const mc_priority, each, priorities) {
        mc_value *map = mc_put_map(arena, list, NULL);
        mc_put_text(arena, map, "kernel", each->kernel->id.name);
        mc_put_number(arena, map, "index", (double)(each->kernel - run->kernels.items));
        mc_put_text(arena, map, "finding", each->finding->id);
        put_estimate(arena, map, "time_share", each->time_share);
        put_estimate(arena, map, "gain", each->finding->gain);
        put_estimate(arena, map, "saving", each->saving);
    }
}

mc_value *mc_snapshot_with_findings(mc_arena *arena, const mc_run *run) {
    mc_value *root = mc_snapshot(arena, run);
    mc_examiner *examiner = mc_examiner_new(arena, run);
    mc_value *entry = mc_get(root, "kernels")->first;
    for (size_t i = 0; i < run->kernels.count; i++) {
        mc_diagnosis diagnosis = mc_examine(arena, examiner, &run->kernels.items[i]);
        put_bound(arena, entry, &diagnosis);
        put_findings(arena, run->catalog, entry, "findings", diagnosis.all);
        if (diagnosis.checks.count) {
            put_findings(arena, run->catalog, entry, "checks", diagnosis.checks);
        }
        entry = entry->next;
    }
    put_priorities(arena, run, examiner, put_sequence_before_last(arena, root, "priorities"));
    return root;
}
