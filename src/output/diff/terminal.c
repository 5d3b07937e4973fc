#include "output/diff/view.h"
#include "output/table.h"

static void write_lines(mc_text *out, const char *indent, mc_strings lines) {
    MC_EACH (const char *, line, lines) {
        mc_text_printf(out, "%s%s\n", indent, *line);
    }
}

static void write_sentences(mc_text *out, const mc_diff *diff, const mc_pair *pair,
                            const char *indent) {
    mc_arena *scratch = mc_arena_child(out->arena);
    mc_diff_sentences sentences = mc_pair_sentences(scratch, diff, pair);
    MC_EACH (const mc_diff_sentence, sentence, sentences) {
        mc_text_printf(out, "%s%s\n", indent, sentence->text);
    }
    write_lines(out, indent, mc_pair_notes(scratch, diff, pair));
    mc_arena_free(scratch);
}

static void write_values(mc_text *out, const mc_diff_view *view, const mc_diff *diff,
                         const mc_pair *pair) {
    mc_arena *scratch = mc_arena_child(out->arena);
    mc_table table = {scratch, "lrrrll", {0}};
    MC_TABLE_ROW(&table, "", "Before", "After", "Change", "Verdict", "");
    mc_indices rows = mc_diff_rows(scratch, view, diff, pair);
    MC_EACH (const size_t, metric, rows) {
        mc_change_texts shown = mc_show_pair(scratch, diff, pair, *metric);
        MC_TABLE_ROW(&table, mc_diff_title(scratch, diff, *metric), shown.base, shown.now,
                     shown.change, mc_verdict_text(scratch, pair, *metric),
                     diff->now->catalog->metrics.items[*metric].id);
    }
    mc_text_printf(out, "\n%s\n", mc_pair_heading(scratch, pair));
    mc_table_write(out, &table, 2);
    mc_arena_free(scratch);
}

static void write_diff(mc_text *out, const mc_diff_view *view, const mc_diff *diff) {
    mc_arena *arena = out->arena;
    mc_text_printf(out, "%s → %s\n%s\n", diff->base_label, diff->label,
                   mc_diff_subtitle(arena, diff));
    MC_EACH (const mc_pair, pair, diff->pairs) {
        mc_text_printf(out, "\n%s\n", mc_pair_heading(arena, pair));
        write_sentences(out, diff, pair, "  ");
    }
    mc_strings notes = mc_view_notes(arena, view);
    if (diff->pairs.count + diff->omitted > 1) {
        mc_text_printf(out, "\n%s\n", mc_diff_summary(arena, diff));
    }
    mc_text_add(out, notes.count ? "\n" : "");
    write_lines(out, "", notes);
    bool any = false;
    MC_EACH (const mc_pair, pair, diff->pairs) {
        if (mc_deserves_table(view, diff, pair)) {
            write_values(out, view, diff, pair);
            any = true;
        }
    }
    if (any && !view->lists_all && !view->metrics.count && !diff->across_vendors) {
        mc_text_add(
            out, "\nThe tables hold the main metrics and all that moved; --all lists the rest.\n");
    }
}

static void write_series(mc_text *out, const mc_diff_view *view, const mc_series *series) {
    mc_arena *scratch = mc_arena_child(out->arena);
    const mc_trend *trend = view->trend;
    size_t runs = trend->labels.count;
    mc_text_printf(out, "\n%s\n", mc_series_heading(scratch, trend, series));
    const mc_trend_point *last = &series->points[runs - 1];
    if (last->pair) {
        write_sentences(out, last->diff, last->pair, "  ");
    }
    char *alignment = memset(mc_alloc(scratch, runs + 4, 1), 'r', runs + 3);
    alignment[0] = alignment[runs + 2] = 'l';
    mc_table table = {scratch, alignment, {0}};
    MC_PUSH(scratch, table.cells, "");
    MC_EACH (const char *, label, trend->labels) {
        MC_PUSH(scratch, table.cells, *label);
    }
    MC_PUSH(scratch, table.cells, "First to last");
    MC_PUSH(scratch, table.cells, "");
    mc_indices metrics = mc_trend_metrics(scratch, trend, series, view->metrics);
    MC_EACH (const size_t, metric, metrics) {
        MC_PUSH(scratch, table.cells, mc_diff_title(scratch, &MC_LAST(view->diffs), *metric));
        for (size_t run = 0; run < runs; run++) {
            MC_PUSH(scratch, table.cells, mc_trend_text(scratch, trend, series, run, *metric));
        }
        const char *verdict;
        MC_PUSH(scratch, table.cells, mc_series_change(scratch, trend, series, *metric, &verdict));
        MC_PUSH(scratch, table.cells, verdict);
    }
    mc_text_add_char(out, '\n');
    mc_table_write(out, &table, 2);
    mc_arena_free(scratch);
}

void mc_diff_write_table(mc_text *out, const mc_diff_view *view) {
    if (!view->trend) {
        write_diff(out, view, view->diffs.items);
        return;
    }
    const mc_diff *last = &MC_LAST(view->diffs);
    mc_text_printf(out, "%s → %s, over %zu runs\n%s\n", last->base_label, last->label,
                   view->trend->labels.count, mc_diff_subtitle(out->arena, last));
    MC_EACH (const mc_series, series, view->trend->series) {
        write_series(out, view, series);
    }
    mc_strings notes = mc_view_notes(out->arena, view);
    mc_text_add(out, notes.count ? "\n" : "");
    write_lines(out, "", notes);
}
