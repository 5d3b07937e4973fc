/* A kernel's numbers as tables: their spread over dispatches, and all of them by place. */
#include "output/report/parts.h"

static double percent_along(mc_stat stat, double value) {
    return fmin(fmax(value, stat.least), stat.most) / stat.most * 100;
}

/* Least to most as a line, the mean as a dot and one deviation around it as a band; from 0. */
static void write_range(const mc_page *page, mc_stat stat) {
    mc_page_write(page, "<td class=\"range\">");
    if (stat.most > 0 && stat.least >= 0 && mc_known(stat.deviation)) {
        mc_page_write(
            page, "<i style=\"--least:%g%%;--low:%g%%;--mean:%g%%;--high:%g%%\"></i>",
            percent_along(stat, stat.least), percent_along(stat, stat.mean - stat.deviation),
            percent_along(stat, stat.mean), percent_along(stat, stat.mean + stat.deviation));
    }
}

static void write_spread_row(const mc_report *report, const mc_subject *subject, size_t index,
                             mc_stat stat) {
    mc_arena *arena = subject->arena;
    const mc_run *run = report->run;
    const mc_metric *metric = &run->catalog->metrics.items[index];
    unsigned flags = stat.most == 0 ? 0 : subject->kernel->values[index].flags;
    const char *mark = flags & MC_ESTIMATE ? "≈ " : flags & MC_UPPER_BOUND ? "≤ " : "";
    const char *deviation =
        metric->unit == MC_UNIT_PERCENT
            ? mc_format(arena, "%s pt", mc_show(arena, stat.deviation, MC_UNIT_RATIO))
            : mc_show(arena, stat.deviation, metric->unit);
    mc_page_write(
        report->page, "<tr><th scope=\"row\" data-metric=\"%s\">%s<td>%s%s<td>%s<td>%s%s<td>%s%s",
        metric->id, mc_metric_title(arena, run->catalog, run->device.family, metric), mark,
        mc_show(arena, stat.mean, metric->unit), deviation, mark,
        mc_show(arena, stat.least, metric->unit), mark, mc_show(arena, stat.most, metric->unit));
    write_range(report->page, stat);
    mc_page_write(report->page, "\n");
}

static mc_ratio spread_of(const mc_report *report, const mc_subject *subject, size_t metric) {
    const mc_catalog *catalog = report->run->catalog;
    if (catalog->metrics.items[metric].given != MC_DURATION) {
        return mc_pool_ratio(subject->kernel->parts, metric);
    }
    mc_total time =
        mc_pool_scalar_counters(subject->arena, catalog, subject->kernel->parts).items[MC_DURATION];
    return (mc_ratio){metric, time.samples, time.stat};
}

void mc_report_spread(const mc_report *report, const mc_subject *subject) {
    const mc_catalog *catalog = report->run->catalog;
    MC_LIST(mc_ratio) rows = {0};
    MC_EACH (const size_t, index, catalog->display_order) {
        mc_ratio row = catalog->metrics.items[*index].is_backbone
                           ? spread_of(report, subject, *index)
                           : (mc_ratio){0};
        if (row.dispatches > 0 && mc_known(row.stat.deviation)) {
            MC_PUSH(subject->arena, rows, row);
        }
    }
    if (!(subject->kernel->dispatches > 1) || !rows.count) {
        mc_page_write(report->page, "<p class=\"note\">No spread over dispatches: %s.</p>\n",
                      subject->kernel->dispatches > 1 ? "the input has only means"
                                                      : "the kernel has one dispatch");
        return;
    }
    mc_page_write(
        report->page,
        "<section class=\"card double\"><header><h3>Spread over dispatches</h3>"
        "<p>Each of %s on its own, so a mean can differ from the chart's ratio of sums"
        "</p></header>\n<div class=\"scroller\" tabindex=\"0\"><table class=\"spread\">"
        "<thead><tr><th>Metric"
        "<th data-about=\"The mean of the dispatches' own values.\">Mean"
        "<th data-about=\"The standard deviation of the dispatches' values.\">Deviation"
        "<th data-about=\"The lowest value of any dispatch.\">Least"
        "<th data-about=\"The highest value of any dispatch.\">Most"
        "<th class=\"range\">From 0 to the most</thead><tbody>\n",
        mc_show_counted(subject->arena, subject->kernel->dispatches, "dispatch", "dispatches"));
    MC_EACH (const mc_ratio, row, rows) {
        write_spread_row(report, subject, row->metric, row->stat);
    }
    mc_page_write(report->page, "</tbody></table></div></section>\n");
}

static void write_by_place(const mc_report *report, const mc_subject *subject, mc_indices metrics) {
    const mc_run *run = report->run;
    const char *place = NULL;
    mc_page_write(report->page, "<div class=\"values\">");
    MC_EACH (const size_t, index, metrics) {
        const mc_metric *metric = &run->catalog->metrics.items[*index];
        if (!mc_equal(place, metric->place)) {
            mc_text_add(report->page->out, place ? "</table>" : "");
            place = metric->place;
            mc_page_write(report->page, "\n<table><caption>%s</caption>",
                          mc_place_label(run->catalog, run->device.family, place));
        }
        mc_page_write(report->page, "<tr><th>%s<td data-metric=\"%s\"",
                      mc_metric_label(run->device.family, metric), metric->id);
        mc_report_mark_doubt(report, subject, *index);
        mc_page_write(report->page, ">%s", mc_subject_value(report, subject, *index));
    }
    mc_text_add(report->page->out, place ? "</table></div>\n" : "</div>\n");
}

void mc_report_values(const mc_report *report, const mc_subject *subject) {
    const mc_run *run = report->run;
    mc_indices known = {0};
    mc_indices absent = {0};
    MC_EACH (const size_t, index, run->catalog->display_order) {
        if (mc_known(subject->kernel->values[*index].value)) {
            MC_PUSH(subject->arena, known, *index);
        } else if (!run->catalog->metrics.items[*index].is_per_channel &&
                   mc_workings_covers(report->workings, *index)) {
            MC_PUSH(subject->arena, absent, *index);
        }
    }
    mc_page_write(report->page,
                  "<section class=\"card\"><header><h3>All values</h3><p>With %s; ≈ marks an "
                  "estimate and ≤ an upper bound</p></header>\n",
                  mc_per_description(subject->arena, run, report->options->chart.per));
    write_by_place(report, subject, known);
    if (absent.count) {
        mc_page_write(
            report->page, "<details><summary>%s no value</summary>",
            mc_show_counted(subject->arena, (double)absent.count, "metric has", "metrics have"));
        write_by_place(report, subject, absent);
        mc_page_write(report->page, "</details>\n");
    }
    mc_page_write(report->page, "</section>\n");
    mc_evaluator *evaluator = mc_kernel_evaluator(subject->arena, report->run, subject->kernel);
    mc_workings_add(report->workings, report->page, subject->kernel, evaluator,
                    &subject->diagnosis);
}
