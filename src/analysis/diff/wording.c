#include "analysis/diff/wording.h"

const char *mc_verdict_name(mc_verdict verdict) {
    static const char *const names[] = {NULL, "same", "changed", "better", "worse"};
    return names[verdict];
}

const char *mc_reason_text(mc_reason reason) {
    static const char *const texts[] = {NULL, "under the least effect", "negligible",
                                        "within noise", "no more traffic below"};
    return texts[reason];
}

const char *mc_verdict_text(mc_arena *arena, const mc_change *change) {
    if (!change->verdict) {
        return "missing";
    }
    return change->reason > MC_UNDER_LEAST_EFFECT
               ? mc_format(arena, "%s (%s)", mc_verdict_name(change->verdict),
                           mc_reason_text(change->reason))
               : mc_verdict_name(change->verdict);
}

const char *mc_show_change(mc_arena *arena, double base, double now, mc_unit unit) {
    if (!mc_known(now - base)) {
        return MC_NO_VALUE;
    }
    bool in_points = unit == MC_UNIT_PERCENT;
    double size = now == base ? 0 : fabs(now - base) * (in_points ? 1 : 100 / fabs(base));
    const char *sign = now > base ? "+" : "−";
    const char *ending = in_points ? "pt" : "%";
    if (size < 0.05) {
        return mc_format(arena, "±0 %s", ending);
    }
    if (size >= 1e6) {
        return mc_format(arena, "%s%s", sign, mc_show(arena, fabs(now - base), unit));
    }
    /* "−100 %" is for what is gone. */
    size = !in_points && now > 0 && now < base ? fmin(size, 99.9) : size;
    return size < 99.95 ? mc_format(arena, "%s%.1f %s", sign, size, ending)
                        : mc_format(arena, "%s%s %s", sign, mc_show_exact(arena, size), ending);
}

mc_change_texts mc_show_pair(mc_arena *arena, const mc_diff *diff, const mc_pair *pair,
                             size_t metric) {
    const mc_change *change = &pair->changes[metric];
    return (mc_change_texts){
        mc_known(change->base) ? mc_display(arena, diff->base, pair->base, metric, diff->per)
                               : MC_NO_VALUE,
        mc_known(change->now) ? mc_display(arena, diff->now, pair->now, metric, diff->per)
                              : MC_NO_VALUE,
        mc_show_change(arena, change->base, change->now,
                       diff->base->catalog->metrics.items[metric].unit)};
}

const mc_family *mc_diff_family(const mc_diff *diff) {
    return diff->across_vendors ? mc_find_family(diff->now->catalog, MC_ROOT_FAMILY)
                                : diff->now->device.family;
}

const char *mc_diff_title(mc_arena *arena, const mc_diff *diff, size_t metric) {
    const mc_catalog *catalog = diff->now->catalog;
    return mc_metric_title(arena, catalog, mc_diff_family(diff), &catalog->metrics.items[metric]);
}

const char *mc_pair_status(const mc_pair *pair) {
    return !pair->base ? "added" : !pair->now ? "removed" : "paired";
}

const char *mc_pair_heading(mc_arena *arena, const mc_pair *pair) {
    if (!mc_is_paired(pair)) {
        return mc_kernel_heading(arena, pair->now ? pair->now : pair->base);
    }
    const char *base = mc_kernel_heading(arena, pair->base);
    const char *now = mc_kernel_heading(arena, pair->now);
    bool is_one = mc_equal(pair->base->id.name, pair->now->id.name) &&
                  mc_equal(pair->base->qualifier, pair->now->qualifier);
    return is_one || mc_equal(base, now) ? now : mc_format(arena, "%s → %s", base, now);
}

static const char *time_sentence(mc_arena *arena, const mc_diff *diff, const mc_pair *pair) {
    const mc_change *time = &pair->changes[diff->method->duration];
    mc_change_texts shown = mc_show_pair(arena, diff, pair, diff->method->duration);
    if (!time->verdict) {
        return mc_format(arena, "Time is missing from %s.",
                         mc_known(time->base)  ? diff->label
                         : mc_known(time->now) ? diff->base_label
                                               : "both runs");
    }
    return mc_format(arena, "Time %s (%s → %s): %s.", shown.change, shown.base, shown.now,
                     mc_moved(time) ? time->now < time->base ? "faster" : "slower"
                     : time->reason == MC_WITHIN_NOISE ? "within noise"
                                                       : "the same");
}

static const char *lead_sentence(mc_arena *arena, const mc_diff *diff, const mc_pair *pair,
                                 mc_lead lead) {
    const mc_change *change = &pair->changes[lead.metric];
    const mc_metric *metric = &diff->now->catalog->metrics.items[lead.metric];
    mc_change_texts shown = mc_show_pair(arena, diff, pair, lead.metric);
    bool better = change->verdict == MC_VERDICT_BETTER ||
                  (change->verdict == MC_VERDICT_CHANGED && change->now < change->base);
    const char *opening = change->now == 0 && better && lead.topic->gone ? lead.topic->gone
                          : better                                       ? lead.topic->better
                                                                         : lead.topic->worse;
    if (opening) {
        char *label = mc_str_copy(arena, mc_str_of(mc_metric_label(mc_diff_family(diff), metric)));
        if (label[0] >= 'A' && label[0] <= 'Z' && label[1] >= 'a' && label[1] <= 'z') {
            label[0] = (char)(label[0] - 'A' + 'a');
        }
        return mc_format(arena, "%s: %s %s → %s (%s).", opening, label, shown.base, shown.now,
                         shown.change);
    }
    return mc_format(arena, "%s %s (%s → %s)%s.", mc_diff_title(arena, diff, lead.metric),
                     shown.change, shown.base, shown.now,
                     change->reason == MC_NO_MORE_TRAFFIC ? ", with no more traffic below it" : "");
}

mc_sentences mc_pair_sentences(mc_arena *arena, const mc_diff *diff, const mc_pair *pair) {
    mc_sentences sentences = {0};
    size_t duration = diff->method->duration;
    if (!mc_is_paired(pair)) {
        const mc_kernel *kernel = pair->now ? pair->now : pair->base;
        const char *text = mc_format(
            arena, "%s: only in %s, %s%s%s.", pair->now ? "Added" : "Removed",
            pair->now ? diff->label : diff->base_label,
            mc_show_counted(arena, kernel->dispatches, "dispatch", "dispatches"),
            mc_known(kernel->total_time) ? " taking " : "",
            mc_known(kernel->total_time) ? mc_show(arena, kernel->total_time, MC_UNIT_NANOSECONDS)
                                         : "");
        MC_PUSH(arena, sentences, (mc_sentence){MC_NONE, MC_NO_VERDICT, text});
        return sentences;
    }
    MC_PUSH(
        arena, sentences,
        (mc_sentence){duration, pair->changes[duration].verdict, time_sentence(arena, diff, pair)});
    MC_EACH (const mc_lead, lead, pair->leads) {
        MC_PUSH(arena, sentences,
                (mc_sentence){lead->metric, pair->changes[lead->metric].verdict,
                              lead_sentence(arena, diff, pair, *lead)});
    }
    return sentences;
}

static void add_shape(mc_arena *arena, mc_names *shapes, double blocks, double threads) {
    if (mc_known(blocks) && mc_known(threads)) {
        mc_names_add(arena, shapes,
                     mc_str_of(mc_format(arena, "%s × %s", mc_show_exact(arena, blocks),
                                         mc_show_exact(arena, threads))));
    }
}

/* As "blocks × threads". */
static mc_names shapes_of(mc_arena *arena, const mc_run *run, const mc_kernel *kernel) {
    mc_names shapes = {0};
    MC_EACH (mc_part *, part, kernel->parts) {
        const mc_identity *id = &(*part)->id;
        if (id->grid > 0 && id->block > 0) {
            add_shape(arena, &shapes, ceil((double)id->grid / (double)id->block),
                      (double)id->block);
        }
    }
    if (!shapes.list.count) {
        add_shape(arena, &shapes, mc_kernel_value(run, kernel, "kernel.workgroups"),
                  mc_kernel_value(run, kernel, "kernel.block_size"));
    }
    return shapes;
}

/* Those that `other` lacks first. */
static const char *shapes_text(mc_arena *arena, const mc_names *shapes, const mc_names *other,
                               bool *differ) {
    enum { MOST_NAMED = 2 };
    mc_strings texts = {0};
    for (int shared = 0; shared < 2; shared++) {
        MC_EACH (const mc_str, shape, shapes->list) {
            if ((mc_names_find(other, *shape) != MC_NONE) == shared) {
                MC_PUSH(arena, texts, shape->data);
                *differ |= !shared;
            }
        }
    }
    return mc_join(arena, texts, MOST_NAMED);
}

mc_strings mc_pair_notes(mc_arena *arena, const mc_pair *pair, const mc_diff *diff) {
    mc_strings notes = {0};
    if (!mc_is_paired(pair)) {
        return notes;
    }
    mc_names base = shapes_of(arena, diff->base, pair->base);
    mc_names now = shapes_of(arena, diff->now, pair->now);
    bool differ = false;
    const char *from = shapes_text(arena, &base, &now, &differ);
    const char *to = shapes_text(arena, &now, &base, &differ);
    if (differ && base.list.count && now.list.count) {
        MC_PUSH(
            arena, notes,
            mc_format(arena, "The launch shape changed: %s → %s (blocks × threads).", from, to));
    }
    if (pair->base->dispatches != pair->now->dispatches) {
        double before = pair->base->total_time;
        double after = pair->now->total_time;
        const char *in_all = mc_format(arena, "; time in all %s",
                                       mc_show_change(arena, before, after, MC_UNIT_NANOSECONDS));
        MC_PUSH(arena, notes,
                mc_format(arena, "Dispatches %s → %s%s.",
                          mc_show_exact(arena, pair->base->dispatches),
                          mc_show_exact(arena, pair->now->dispatches),
                          mc_known(before + after) ? in_all : ""));
    }
    return notes;
}

static bool rests_on_thresholds(const mc_diff *diff, const mc_pair *pair) {
    bool any = pair->too_few_dispatches;
    for (size_t i = 0; i < diff->now->catalog->metrics.count; i++) {
        any |= pair->changes[i].on_thresholds;
    }
    return any;
}

const char *mc_threshold_note(mc_arena *arena, const mc_diff *diff, const mc_pair *pair) {
    bool all = true;
    bool any = false;
    MC_EACH (const mc_pair, each, diff->pairs) {
        if (mc_is_paired(each) && (!pair || each == pair)) {
            all &= each->too_few_dispatches;
            any |= rests_on_thresholds(diff, each);
        }
    }
    return any ? mc_format(arena,
                           "Too few dispatches with a known spread (under %g) to test %s against "
                           "noise, so %s rest on thresholds, such as %g %% for time.",
                           diff->method->fewest_dispatches, all ? "changes" : "some changes",
                           all ? "verdicts" : "those verdicts",
                           diff->method->metrics[diff->method->duration].least_untested)
               : NULL;
}

static void add_vendor_notes(mc_arena *arena, const mc_diff *diff, mc_strings *notes) {
    MC_PUSH(arena, *notes,
            "The runs are from different vendors, so only the backbone metrics are compared.");
    MC_EACH (const size_t, metric, diff->now->catalog->display_order) {
        const char *difference = diff->method->metrics[*metric].across_vendors;
        bool compared = false;
        MC_EACH (const mc_pair, pair, diff->pairs) {
            compared |= pair->changes[*metric].verdict != MC_NO_VERDICT;
        }
        if (difference && compared) {
            MC_PUSH(arena, *notes,
                    mc_format(arena, "Definitions differ for %s: %s.",
                              mc_diff_title(arena, diff, *metric), difference));
        }
    }
}

mc_strings mc_diff_notes(mc_arena *arena, const mc_diff *diff) {
    mc_strings notes = {0};
    const char *base = mc_device_description(arena, &diff->base->device);
    const char *now = mc_device_description(arena, &diff->now->device);
    if (!mc_equal(base, now)) {
        MC_PUSH(arena, notes,
                mc_format(arena, "The device %s: %s → %s.",
                          mc_devices_differ(&diff->base->device, &diff->now->device)
                              ? "changed"
                              : "may have changed",
                          base, now));
    }
    if (diff->across_vendors) {
        add_vendor_notes(arena, diff, &notes);
    }
    const mc_run *runs[] = {diff->base, diff->now};
    for (size_t side = 0; side < 2; side++) {
        if (runs[side]->cut_off) {
            MC_PUSH(arena, notes,
                    mc_format(arena, "%s is cut off, so kernels and dispatches may be missing.",
                              side ? diff->label : diff->base_label));
        }
    }
    return notes;
}

const char *mc_diff_summary(mc_arena *arena, const mc_diff *diff) {
    enum { ADDED = MC_VERDICT_WORSE + 1, REMOVED, KINDS };
    static const char *const words[KINDS] = {"untimed", "the same", "changed", "faster",
                                             "slower",  "added",    "removed"};
    static const int order[KINDS] = {MC_VERDICT_WORSE, MC_VERDICT_BETTER, MC_VERDICT_CHANGED,
                                     MC_VERDICT_SAME,  MC_NO_VERDICT,     ADDED,
                                     REMOVED};
    double counts[KINDS] = {0};
    MC_EACH (const mc_pair, pair, diff->pairs) {
        counts[!pair->base  ? ADDED
               : !pair->now ? REMOVED
                            : (int)pair->changes[diff->method->duration].verdict]++;
    }
    mc_text kinds = mc_text_new(arena);
    for (size_t i = 0; i < KINDS; i++) {
        if (counts[order[i]] > 0) {
            mc_text_add_item(
                &kinds, ", ",
                mc_format(arena, "%s %s", mc_show_exact(arena, counts[order[i]]), words[order[i]]));
        }
    }
    mc_text text = mc_text_new(arena);
    mc_text_printf(&text, "Kernels: %s", kinds.data);
    if (diff->omitted) {
        mc_text_printf(&text, ", and %s more with less time",
                       mc_show_exact(arena, (double)diff->omitted));
    }
    double base = diff->base->total_time;
    double now = diff->now->total_time;
    if (mc_known(base + now)) {
        mc_text_printf(&text, ". Time in all of them %s (%s → %s)",
                       mc_show_change(arena, base, now, MC_UNIT_NANOSECONDS),
                       mc_show(arena, base, MC_UNIT_NANOSECONDS),
                       mc_show(arena, now, MC_UNIT_NANOSECONDS));
    }
    mc_text_add_char(&text, '.');
    return text.data;
}
