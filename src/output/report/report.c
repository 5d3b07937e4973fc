#include "base/embedded.h"
#include "figure/chart/template.h"
#include "output/page_snapshot.h"
#include "output/report/parts.h"

/* The levels that can be the busiest are those that the chart gives a gauge. */
static void find_gauges(mc_report *report) {
    const mc_run *run = report->run;
    MC_EACH_CHILD (block, mc_get(report->template, "blocks")) {
        size_t metric = mc_find_metric(run->catalog, mc_get_text(block, "gauge", ""));
        if (metric != MC_NONE) {
            const char *label = mc_get_text(
                block, "title", mc_place_label(run->catalog, run->device.family, block->key));
            MC_PUSH(report->arena, report->gauges,
                    (mc_gauge){mc_printable(report->arena, mc_str_of(label)), metric});
        }
    }
}

static bool prepare(mc_report *report, mc_error *error) {
    mc_arena *arena = report->arena;
    const mc_run *run = report->run;
    const char *chart = mc_as_text(mc_family_setting(run->device.family, "chart", NULL), "");
    report->template = report->options->chart.template
                           ? report->options->chart.template
                           : mc_chart_template_named(arena, chart, error);
    report->layout =
        report->template ? mc_embedded_value(arena, "charts/report.yaml", error) : NULL;
    if (!report->layout) {
        return false;
    }
    size_t wanted = report->options->detailed_kernels;
    size_t usual = MC_REPORT_DETAILED_KERNELS / (run->kernels.count > MC_REPORT_LARGE_RUN ? 2 : 1);
    report->detailed = MC_MIN(run->kernels.count, wanted ? wanted : usual);
    report->examiner = mc_examiner_new(arena, run);
    report->workings = mc_workings_new(arena, run, report->options->chart.per);
    report->helpers = mc_regex_compile(arena, mc_get_text(report->layout, "helpers", ""), error);
    find_gauges(report);
    return report->helpers;
}

static mc_rules_for_wave occupancy_rules(mc_report *report, const mc_kernel *kernel) {
    double wave_size = fmax(mc_kernel_value(report->run, kernel, "kernel.wave_size"), 0);
    MC_EACH (const mc_rules_for_wave, known, report->occupancy_rules) {
        if (known->wave_size == wave_size) {
            return *known;
        }
    }
    mc_error error = {{0}};
    mc_rules_for_wave found = {
        wave_size, mc_kernel_rules(report->arena, report->run, kernel, 0, NULL, &error), NULL};
    found.why_none = mc_str_copy(report->arena, mc_str_of(error.message));
    MC_PUSH(report->arena, report->occupancy_rules, found);
    return found;
}

mc_subject mc_report_subject(mc_report *report, size_t index) {
    const mc_run *run = report->run;
    const mc_kernel *kernel = &run->kernels.items[index];
    mc_arena *arena = mc_arena_child(report->arena);
    mc_subject subject = {.arena = arena,
                          .kernel = kernel,
                          .rank = index + 1,
                          .heading = mc_kernel_heading(arena, kernel),
                          .is_helper = mc_regex_search(report->helpers, mc_str_of(kernel->id.name)),
                          .time_share = 100 * kernel->total_time / run->total_time,
                          .diagnosis = mc_examine(arena, report->examiner, kernel)};
    double highest = 0;
    MC_EACH (const mc_gauge, gauge, report->gauges) {
        if (kernel->values[gauge->metric].value > highest) {
            highest = kernel->values[gauge->metric].value;
            subject.busiest = gauge;
        }
    }
    mc_error unused;
    mc_rules_for_wave found = occupancy_rules(report, kernel);
    if (!found.rules) {
        subject.why_no_occupancy = found.why_none;
    } else if (!mc_kernel_occupancy_under(arena, found.rules, run, kernel, &subject.occupancy,
                                          &unused)) {
        subject.why_no_occupancy = "the profile lacks this kernel's block size";
    }
    return subject;
}

const char *mc_subject_value(const mc_report *report, const mc_subject *subject, size_t metric) {
    return mc_display(subject->arena, report->run, subject->kernel, metric,
                      report->options->chart.per);
}

void mc_report_mark_doubt(const mc_report *report, const mc_subject *subject, size_t metric) {
    mc_text_add(report->page->out,
                mc_doubt_about(&subject->diagnosis, metric) ? " class=doubt" : "");
}

void mc_report_prose(const mc_report *report, const char *text) {
    for (const char *start, *end; (start = strchr(text, '`')) && (end = strchr(start + 1, '`'));
         text = end + 1) {
        mc_page_write(report->page, "%s<code>%s</code>",
                      mc_str_copy(report->arena, (mc_str){text, (size_t)(start - text)}),
                      mc_str_copy(report->arena, (mc_str){start + 1, (size_t)(end - start - 1)}));
    }
    mc_page_text(report->page, text);
}

static const char *title_of(const mc_chart *chart) {
    return chart->title ? chart->title : chart->run->label ? chart->run->label : "Memory report";
}

static bool write_body(mc_arena *arena, void *context, mc_error *error) {
    mc_report *report = context;
    report->arena = mc_arena_child(arena);
    if (!prepare(report, error)) {
        return false;
    }
    mc_report_overview(report, title_of(&report->options->chart));
    for (size_t i = 0; i < report->detailed; i++) {
        mc_subject subject = mc_report_subject(report, i);
        if (!mc_report_kernel(report, &subject, error)) {
            return false;
        }
        mc_arena_free(subject.arena);
    }
    mc_workings_finish(report->workings, report->page);
    mc_arena_free(report->arena);
    mc_page_write(report->page, "<footer><p>Made by memchart. This file holds the run's data, so "
                                "memchart takes it as an input.</p>\n");
    return true;
}

bool mc_report_write(mc_text *out, const mc_report_options *options, mc_error *error) {
    mc_page page;
    mc_report report = {.options = options, .run = options->chart.run, .page = &page};
    if (!mc_page_begin(&page, out, title_of(&options->chart), options->theme, error) ||
        !mc_page_body_and_snapshot(&page, report.run, options->jobs,
                                   (mc_errand){write_body, out->arena, &report}, error)) {
        return false;
    }
    mc_page_write(&page, "</footer>\n");
    mc_page_end(&page);
    return true;
}
