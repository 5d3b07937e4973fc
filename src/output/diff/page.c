#include "output/diff/page.h"

#include "figure/channel_changes.h"
#include "figure/chart/changes.h"
#include "figure/trend_plot.h"
#include "output/page_snapshot.h"

static const mc_scene *chart_of(mc_arena *arena, const mc_chart *pattern, const mc_diff *diff,
                                const mc_pair *pair, mc_error *error) {
    mc_chart chart = *pattern;
    chart.run = diff->now;
    chart.kernel = pair->now;
    chart.diff = diff;
    chart.pair = pair;
    return mc_chart_scene(arena, &chart, error);
}

bool mc_diff_scenes(mc_arena *arena, const mc_diff_view *view, const mc_chart *pattern, size_t most,
                    mc_scenes *scenes, mc_error *error) {
    const mc_diff *diff = view->diffs.items;
    size_t count = MC_MIN(most, view->trend ? view->trend->series.count : diff->pairs.count);
    for (size_t i = 0; i < count && (view->trend || mc_is_paired(&diff->pairs.items[i])); i++) {
        const mc_scene *scene =
            view->trend ? mc_trend_figure(arena, view->trend, &view->trend->series.items[i],
                                          view->metrics, pattern->size, pattern->title)
                        : chart_of(arena, pattern, diff, &diff->pairs.items[i], error);
        if (!scene) {
            return false;
        }
        MC_PUSH(arena, *scenes, scene);
    }
    return true;
}

typedef struct {
    mc_page page;
    mc_arena *scratch; /* for one kernel */
    const mc_diff_view *view;
    mc_chart pattern;
} writer;

static const char *class_of(mc_verdict verdict) {
    return verdict ? mc_verdict_name(verdict) : "missing";
}

static void write_list(const mc_page *page, const char *kind, mc_strings items) {
    MC_EACH (const char *, item, items) {
        mc_page_write(page, "<p class=\"%s\">%s</p>\n", kind, *item);
    }
}

static void write_gate(const writer *self) {
    enum { MOST_LISTED = 100 };
    const mc_gate *gate = self->view->gate;
    size_t count = gate->breaches.count;
    for (size_t i = 0; i < MC_MIN(count, MOST_LISTED); i++) {
        mc_page_write(&self->page, "<p class=\"diff-failed\"><b>Failed:</b> %s</p>\n",
                      mc_breach_text(self->scratch, &gate->breaches.items[i]));
    }
    if (count > MOST_LISTED) {
        mc_page_write(&self->page, "<p class=\"diff-failed\">And %zu more.</p>\n",
                      count - MOST_LISTED);
    }
    if (gate->rules.count && !count) {
        mc_page_write(&self->page, "<p><b>Passed:</b> no rule holds.</p>\n");
    }
    write_list(&self->page, "diff-note", gate->warnings);
}

static void write_change(const writer *self, const char *text, mc_verdict verdict) {
    mc_page_write(&self->page, "<td class=\"diff-number diff-%s\">%s%s", class_of(verdict),
                  verdict == MC_VERDICT_WORSE ? MC_WORSE_MARK : "", text);
}

/* `section` is the number of the kernel's own, or 0; `pair` may be NULL in a trend. */
static void write_answer(const writer *self, const char *heading, size_t section,
                         const mc_diff *diff, const mc_pair *pair) {
    const mc_page *page = &self->page;
    if (section) {
        mc_page_write(page, "<tr><th scope=\"row\"><a href=\"#kernel-%zu\">%s</a>", section,
                      heading);
    } else {
        mc_page_write(page, "<tr><th scope=\"row\">%s", heading);
    }
    if (!pair) {
        mc_page_write(page, "<td><td><td><td>In neither the first run nor the last.\n");
        return;
    }
    size_t time = diff->method->duration;
    mc_change_texts shown = mc_show_pair(self->scratch, diff, pair, time);
    mc_page_write(page, "<td class=\"diff-number\">%s", shown.both);
    write_change(self, shown.change, pair->changes[time].verdict);
    mc_page_write(page, "<td>%s<td>",
                  mc_is_paired(pair) ? mc_verdict_text(self->scratch, pair, time)
                                     : mc_pair_status(pair));
    mc_diff_sentences sentences = mc_pair_sentences(self->scratch, diff, pair);
    for (size_t i = mc_is_paired(pair); i < sentences.count; i++) {
        mc_page_write(page, "<div>%s</div>", sentences.items[i].text);
    }
    mc_strings notes = mc_pair_notes(self->scratch, diff, pair);
    MC_EACH (const char *, note, notes) {
        mc_page_write(page, "<div class=\"diff-note\">%s</div>", *note);
    }
    mc_text_add_char(page->out, '\n');
}

static void write_values(const writer *self, const mc_diff *diff, const mc_pair *pair,
                         mc_indices rows) {
    const mc_page *page = &self->page;
    mc_page_write(page, "<div class=\"scroller\" tabindex=\"0\"><table "
                        "class=\"diff-values\">\n<thead><tr><th>Metric"
                        "<th class=\"diff-number\">Before<th class=\"diff-number\">After"
                        "<th class=\"diff-number\">Change<th>Verdict<th>Id</thead>\n<tbody>\n");
    MC_EACH (const size_t, metric, rows) {
        const mc_metric *definition = &diff->now->catalog->metrics.items[*metric];
        mc_change_texts shown = mc_show_pair(self->scratch, diff, pair, *metric);
        mc_page_write(page,
                      "<tr><th scope=\"row\" title=\"%s\">%s<td class=\"diff-number\">%s<td "
                      "class=\"diff-number\">%s",
                      definition->meaning, mc_diff_title(self->scratch, diff, *metric), shown.base,
                      shown.now);
        write_change(self, shown.change, pair->changes[*metric].verdict);
        mc_page_write(page, "<td>%s<td><code>%s</code>\n",
                      mc_verdict_text(self->scratch, pair, *metric), definition->id);
    }
    mc_page_write(page, "</tbody>\n</table></div>\n");
}

static bool write_chart(const writer *self, const mc_diff *diff, const mc_pair *pair, mc_size size,
                        const char *kind, mc_error *error) {
    mc_chart sized = self->pattern;
    sized.size = size;
    const mc_scene *scene = chart_of(self->scratch, &sized, diff, pair, error);
    if (scene) {
        mc_page_write(&self->page, "<div class=\"%s\">\n", kind);
        mc_page_figure(&self->page, scene);
        mc_page_write(&self->page, "</div>\n");
    }
    return scene;
}

/* With both runs' values the whole chart is wider than a screen, so a narrower layout leads, where
 * the template has one. */
static bool write_charts(const writer *self, const mc_diff *diff, const mc_pair *pair,
                         mc_error *error) {
    const mc_size screen = {MC_SIZE_PAGE, 240};
    const mc_size phone = {MC_SIZE_COLUMN, 85};
    mc_size chosen = self->pattern.size;
    if (chosen.kind != MC_SIZE_FULL) {
        return write_chart(self, diff, pair, chosen, "diff-chart", error);
    }
    bool fits_phone = write_chart(self, diff, pair, phone, "diff-phone", error);
    if (!write_chart(self, diff, pair, screen, fits_phone ? "diff-chart diff-screen" : "diff-chart",
                     error)) {
        return write_chart(self, diff, pair, chosen, "diff-whole", error);
    }
    mc_page_write(&self->page, "<details><summary>The whole chart</summary>\n");
    bool drawn = write_chart(self, diff, pair, chosen, "diff-whole", error);
    mc_page_write(&self->page, "</details>\n");
    return drawn;
}

static bool write_pair(const writer *self, const mc_diff *diff, const mc_pair *pair,
                       mc_error *error) {
    const mc_page *page = &self->page;
    if (!write_charts(self, diff, pair, error)) {
        return false;
    }
    mc_page_write(page,
                  "<details><summary>The full names</summary>\n<dl "
                  "class=\"diff-names\"><dt>%s<dd><code>%s</code><dt>%s<dd><code>%s</code></dl>\n</"
                  "details>\n",
                  diff->base_label, pair->base->id.name, diff->label, pair->now->id.name);
    const mc_scene *channels = pair - diff->pairs.items < MC_DIFF_KERNELS_WITH_CHANNELS
                                   ? mc_channel_changes_figure(self->scratch, diff, pair)
                                   : NULL;
    if (channels) {
        mc_page_write(page, "<details><summary>Every channel, before and after</summary>\n");
        mc_page_figure(page, channels);
        mc_page_write(page, "</details>\n");
    }
    mc_diff_view everything = *self->view;
    everything.lists_all = true;
    mc_page_write(page, "<details><summary>Every value</summary>\n");
    write_values(self, diff, pair, mc_diff_rows(self->scratch, &everything, diff, pair));
    mc_page_write(page, "</details>\n");
    return true;
}

static void write_series_values(const writer *self, const mc_series *series) {
    const mc_page *page = &self->page;
    const mc_trend *trend = self->view->trend;
    mc_page_write(page,
                  "<details><summary>The values</summary>\n<div class=\"scroller\" tabindex=\"0\">"
                  "<table class=\"diff-values\">\n<thead><tr><th>Metric");
    MC_EACH (const char *, label, trend->labels) {
        mc_page_write(page, "<th class=\"diff-number\">%s", *label);
    }
    mc_page_write(page, "</thead>\n<tbody>\n");
    mc_indices metrics = mc_trend_metrics(self->scratch, trend, series, self->view->metrics);
    MC_EACH (const size_t, metric, metrics) {
        mc_page_write(page, "<tr><th scope=\"row\">%s",
                      mc_diff_title(self->scratch, &MC_LAST(trend->diffs), *metric));
        for (size_t run = 0; run < trend->labels.count; run++) {
            write_change(self, mc_trend_text(self->scratch, trend, series, run, *metric),
                         mc_trend_verdict(series, run, *metric));
        }
    }
    mc_page_write(page, "</tbody>\n</table></div>\n</details>\n");
}

/* A kernel of the page, whether that is of a diff or of a trend. */
typedef struct {
    const char *heading;
    const mc_series *series;
    const mc_pair *pair; /* of the last run */
    bool has_section;
} entry;

static entry entry_at(const writer *self, size_t index) {
    const mc_trend *trend = self->view->trend;
    if (trend) {
        const mc_series *series = &trend->series.items[index];
        return (entry){mc_series_heading(self->scratch, trend, series), series,
                       series->points[trend->labels.count - 1].pair,
                       index < MC_DIFF_DETAILED_KERNELS};
    }
    const mc_pair *pair = &self->view->diffs.items[0].pairs.items[index];
    return (entry){mc_pair_heading(self->scratch, pair), NULL, pair,
                   index < MC_DIFF_DETAILED_KERNELS && mc_is_paired(pair)};
}

static bool write_section(const writer *self, entry kernel, size_t number, mc_error *error) {
    mc_page_write(
        &self->page,
        "<section class=\"diff-kernel\" id=\"kernel-%zu\">\n<h2 class=\"unseen\">%s</h2>\n", number,
        kernel.heading);
    if (kernel.series) {
        mc_page_figure(&self->page, mc_trend_figure(self->scratch, self->view->trend, kernel.series,
                                                    self->view->metrics, self->pattern.size, NULL));
        write_series_values(self, kernel.series);
    } else if (!write_pair(self, self->view->diffs.items, kernel.pair, error)) {
        return false;
    }
    mc_page_write(&self->page, "</section>\n");
    return true;
}

static void next_kernel(writer *self) {
    mc_arena_free(self->scratch);
    self->scratch = mc_arena_child(self->page.out->arena);
}

static void write_overview(writer *self, const mc_diff *last, size_t count) {
    const mc_page *page = &self->page;
    mc_page_write(page, "<p class=\"diff-note\">%s</p>\n", mc_diff_subtitle(self->scratch, last));
    write_gate(self);
    mc_page_write(page,
                  "<p>%s</p>\n<div class=\"scroller\" tabindex=\"0\"><table "
                  "class=\"diff-answers\">\n<thead><tr><th>Kernel"
                  "<th class=\"diff-number\">Time<th "
                  "class=\"diff-number\">Change<th>Verdict<th>What else moved</thead>\n<tbody>\n",
                  mc_diff_summary(self->scratch, last));
    for (size_t i = 0; i < count; i++, next_kernel(self)) {
        entry kernel = entry_at(self, i);
        write_answer(self, kernel.heading, kernel.has_section ? i + 1 : 0, last, kernel.pair);
    }
    mc_page_write(page, "</tbody>\n</table></div>\n");
    if (count > MC_DIFF_DETAILED_KERNELS) {
        mc_page_write(page,
                      "<p class=\"diff-note\">The first %zu kernels are drawn below; --kernel "
                      "chooses others.</p>\n",
                      (size_t)MC_DIFF_DETAILED_KERNELS);
    }
    write_list(page, "diff-note", mc_view_notes(self->scratch, self->view));
    MC_EACH (const char *, warning, self->view->warnings) {
        mc_page_write(page, "<p class=\"diff-note\">Warning: %s.</p>\n", *warning);
    }
}

bool mc_diff_write_page(mc_text *out, const mc_diff_view *view, const mc_chart *pattern,
                        const mc_theme *theme, mc_error *error) {
    const mc_diff *last = &MC_LAST(view->diffs);
    const char *title = pattern->title
                            ? pattern->title
                            : mc_format(out->arena, "%s → %s", last->base_label, last->label);
    writer self = {.scratch = mc_arena_child(out->arena), .view = view, .pattern = *pattern};
    self.pattern.title = NULL;
    if (!mc_page_begin(&self.page, out, title, theme, error)) {
        return false;
    }
    mc_page_write(&self.page, "<div class=\"diff\">\n<h1>%s</h1>\n", title);
    size_t count = view->trend ? view->trend->series.count : last->pairs.count;
    write_overview(&self, last, count);
    for (size_t i = 0; i < MC_MIN(count, MC_DIFF_DETAILED_KERNELS); i++, next_kernel(&self)) {
        entry kernel = entry_at(&self, i);
        if (kernel.has_section && !write_section(&self, kernel, i + 1, error)) {
            return false;
        }
    }
    mc_page_write(
        &self.page,
        "<p class=\"diff-note\">As an input to memchart, this page stands for %s.</p>\n</div>\n",
        last->label);
    mc_page_snapshot(&self.page, last->now);
    mc_page_end(&self.page);
    return true;
}
