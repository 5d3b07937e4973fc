#include "output/diff/view.h"
#include "output/html.h"
#include "output/typeset.h"

/* GitHub takes 65,536 characters in a comment. */
enum { ROOM_FOR_SUMMARY = 30000, ROOM = 60000, MOST_LISTED = 20 };

static const char *emphasised(mc_arena *arena, const char *text, mc_verdict verdict) {
    text = mc_markdown_escape(arena, text);
    return verdict >= MC_VERDICT_BETTER ? mc_format(arena, "**%s**", text) : text;
}

static void write_gate(mc_text *out, const mc_gate *gate) {
    mc_arena *arena = out->arena;
    if (!gate->rules.count) {
        return;
    }
    mc_text_add(out, gate->breaches.count ? "**Failed:**\n\n" : "**Passed:** no rule holds.\n\n");
    for (size_t i = 0; i < MC_MIN(gate->breaches.count, MOST_LISTED); i++) {
        const mc_breach *breach = &gate->breaches.items[i];
        mc_text_printf(out, "- %s holds for %s%s%s: %s\n",
                       mc_markdown_code(arena, breach->rule->text, false),
                       mc_markdown_code(arena, mc_kernel_heading(arena, breach->kernel), false),
                       breach->label ? " in " : "",
                       breach->label ? mc_markdown_escape(arena, breach->label) : "",
                       mc_markdown_escape(arena, breach->evidence));
    }
    if (gate->breaches.count > MOST_LISTED) {
        mc_text_printf(out, "- and %zu more\n", gate->breaches.count - MOST_LISTED);
    }
    mc_text_add(out, gate->breaches.count ? "\n" : "");
}

static void write_answer(mc_text *out, const mc_diff *diff, const mc_pair *pair) {
    mc_arena *scratch = mc_arena_child(out->arena);
    mc_diff_sentences sentences = mc_pair_sentences(scratch, diff, pair);
    const mc_change *time = &pair->changes[diff->method->duration];
    mc_change_texts shown = mc_show_pair(scratch, diff, pair, diff->method->duration);
    mc_text what = mc_text_new(scratch);
    for (size_t i = mc_is_paired(pair); i < sentences.count; i++) {
        mc_text_add_item(&what, "<br>", mc_markdown_escape(scratch, sentences.items[i].text));
    }
    mc_strings notes = mc_pair_notes(scratch, diff, pair);
    MC_EACH (const char *, note, notes) {
        mc_text_add_item(&what, "<br>", mc_markdown_escape(scratch, *note));
    }
    mc_text_printf(out, "| %s | %s → %s | %s | %s | %s |\n",
                   mc_markdown_code(scratch, mc_pair_heading(scratch, pair), true),
                   mc_markdown_escape(scratch, shown.base), mc_markdown_escape(scratch, shown.now),
                   emphasised(scratch, shown.change, time->verdict),
                   mc_is_paired(pair) ? mc_verdict_text(scratch, pair, diff->method->duration)
                                      : mc_pair_status(pair),
                   what.data);
    mc_arena_free(scratch);
}

static void write_values(mc_text *out, const mc_diff_view *view, const mc_diff *diff,
                         const mc_pair *pair) {
    mc_arena *scratch = mc_arena_child(out->arena);
    mc_page_write(
        &(mc_page){.out = out},
        "\n<details><summary><code>%s</code></summary>\n\n"
        "| Metric | Before | After | Change | Verdict |\n| --- | ---: | ---: | ---: | --- |\n",
        mc_pair_heading(scratch, pair));
    mc_indices rows = mc_diff_rows(scratch, view, diff, pair);
    MC_EACH (const size_t, metric, rows) {
        const mc_change *change = &pair->changes[*metric];
        mc_change_texts shown = mc_show_pair(scratch, diff, pair, *metric);
        mc_text_printf(out, "| %s | %s | %s | %s | %s |\n",
                       mc_markdown_escape(scratch, mc_diff_title(scratch, diff, *metric)),
                       mc_markdown_escape(scratch, shown.base),
                       mc_markdown_escape(scratch, shown.now),
                       emphasised(scratch, shown.change, change->verdict),
                       mc_verdict_text(scratch, pair, *metric));
    }
    mc_text_add(out, "\n</details>\n");
    mc_arena_free(scratch);
}

static void write_notes(mc_text *out, const mc_diff_view *view) {
    mc_strings notes = mc_view_notes(out->arena, view);
    MC_EACH (const char *, warning, view->gate->warnings) {
        MC_PUSH(out->arena, notes, mc_format(out->arena, "%s.", *warning));
    }
    for (size_t i = 0; i < MC_MIN(notes.count, MOST_LISTED); i++) {
        mc_text_printf(out, "\n> %s\n", mc_markdown_escape(out->arena, notes.items[i]));
    }
}

static void say_left_out(mc_text *out, size_t count, const char *what) {
    if (count) {
        mc_text_printf(out, "\n%s %s left out for length; the HTML report and the JSON have all.\n",
                       what,
                       mc_show_counted(out->arena, (double)count, "kernel is", "kernels are"));
    }
}

/* Takes back what was written since `start` if it has outgrown the room. */
static bool fits(mc_text *out, size_t start, size_t room) {
    bool within = out->size <= room;
    mc_text_truncate(out, within ? out->size : start);
    return within;
}

/* Where not all fit, those that got slower must. */
static int urgency(const mc_diff *diff, const mc_pair *pair) {
    mc_verdict time = pair->changes[diff->method->duration].verdict;
    return time == MC_VERDICT_WORSE ? 2 : time != MC_VERDICT_SAME || pair->leads.count;
}

static void write_diff(mc_text *out, const mc_diff_view *view, const mc_diff *diff) {
    enum { FEW_KERNELS = 40 };
    if (diff->pairs.count + diff->omitted > 1) {
        mc_text_printf(out, "%s\n\n",
                       mc_markdown_escape(out->arena, mc_diff_summary(out->arena, diff)));
    }
    mc_text_add(out, "| Kernel | Time | Change | Verdict | What else moved |\n"
                     "| --- | ---: | ---: | --- | --- |\n");
    size_t left_out = 0;
    for (int level = 2; level >= 0; level--) {
        MC_EACH (const mc_pair, pair, diff->pairs) {
            size_t start = out->size;
            if ((diff->pairs.count > FEW_KERNELS ? urgency(diff, pair) : 0) == level) {
                write_answer(out, diff, pair);
                left_out += !fits(out, start, ROOM_FOR_SUMMARY);
            }
        }
    }
    say_left_out(out, left_out, "A further");
    write_notes(out, view);
    left_out = 0;
    MC_EACH (const mc_pair, pair, diff->pairs) {
        size_t start = out->size;
        if (mc_deserves_table(view, diff, pair)) {
            write_values(out, view, diff, pair);
            left_out += !fits(out, start, ROOM);
        }
    }
    say_left_out(out, left_out, "The detail of");
}

static void write_series(mc_text *out, const mc_diff_view *view, const mc_series *series) {
    mc_arena *scratch = mc_arena_child(out->arena);
    const mc_trend *trend = view->trend;
    mc_text_printf(out, "\n#### %s\n\n| Metric |",
                   mc_markdown_code(scratch, mc_series_heading(scratch, trend, series), false));
    MC_EACH (const char *, label, trend->labels) {
        mc_text_printf(out, " %s |", mc_markdown_escape(scratch, *label));
    }
    mc_text_add(out, " First to last | Verdict |\n| --- |");
    for (size_t run = 0; run <= trend->labels.count; run++) {
        mc_text_add(out, " ---: |");
    }
    mc_text_add(out, " --- |\n");
    mc_indices metrics = mc_trend_metrics(scratch, trend, series, view->metrics);
    MC_EACH (const size_t, metric, metrics) {
        mc_text_printf(
            out, "| %s |",
            mc_markdown_escape(scratch, mc_diff_title(scratch, &MC_LAST(view->diffs), *metric)));
        for (size_t run = 0; run < trend->labels.count; run++) {
            mc_text_printf(out, " %s |",
                           emphasised(scratch, mc_trend_text(scratch, trend, series, run, *metric),
                                      mc_trend_verdict(series, run, *metric)));
        }
        const char *verdict;
        const char *change = mc_series_change(scratch, trend, series, *metric, &verdict);
        mc_text_printf(out, " %s | %s |\n", mc_markdown_escape(scratch, change), verdict);
    }
    mc_arena_free(scratch);
}

void mc_diff_write_markdown(mc_text *out, const mc_diff_view *view) {
    mc_arena *arena = out->arena;
    const mc_diff *last = &MC_LAST(view->diffs);
    mc_text_printf(out, "### %s → %s\n\n%s\n\n", mc_markdown_escape(arena, last->base_label),
                   mc_markdown_escape(arena, last->label),
                   mc_markdown_escape(arena, mc_diff_subtitle(arena, last)));
    write_gate(out, view->gate);
    if (!view->trend) {
        write_diff(out, view, last);
        return;
    }
    mc_text_add(out, "Bold values are better or worse than in the first run.\n");
    write_notes(out, view);
    size_t left_out = 0;
    MC_EACH (const mc_series, series, view->trend->series) {
        size_t start = out->size;
        write_series(out, view, series);
        left_out += !fits(out, start, ROOM);
    }
    say_left_out(out, left_out, "A further");
}
