/* The top of the report: the device, warnings, and where the time goes. */
#include "output/report/parts.h"

enum { STRIP_KERNELS = 8, OPEN_WARNINGS = 3 };

static void write_device(const mc_report *report) {
    const mc_run *run = report->run;
    mc_page_write(report->page, "<dl class=\"facts\">");
    MC_EACH_CHILD (entry, mc_get(report->layout, "device")) {
        double value = mc_device_figure(&run->device, mc_get_text(entry, "figure", ""));
        const char *label = mc_get_text(entry, "label", NULL);
        mc_unit unit;
        if (value > 0 && mc_unit_from_name(mc_get_text(entry, "unit", ""), &unit)) {
            mc_page_write(report->page, "<div><dt>%s<dd>%s</div>",
                          label ? label
                                : mc_place_label(run->catalog, run->device.family,
                                                 mc_get_text(entry, "place", "")),
                          mc_show(report->arena, value, unit));
        }
    }
    mc_page_write(report->page, "</dl>\n");
}

static void write_warnings(const mc_report *report) {
    mc_strings warnings = report->run->warnings;
    if (!warnings.count) {
        return;
    }
    mc_page_write(report->page, "<details class=\"warnings\"%s><summary>%s</summary><ul>\n",
                  warnings.count <= OPEN_WARNINGS ? " open" : "",
                  mc_show_counted(report->arena, (double)warnings.count, "warning about this run",
                                  "warnings about this run"));
    MC_EACH (const char *, warning, warnings) {
        mc_page_write(report->page, "<li>");
        mc_report_prose(report, mc_printable(report->arena, mc_str_of(*warning)));
    }
    mc_page_write(report->page, "</ul></details>\n");
}

static const char *totals_text(const mc_report *report) {
    const mc_run *run = report->run;
    mc_arena *arena = report->arena;
    size_t kernels = run->kernels.count + run->omitted;
    double dispatches = 0;
    for (size_t i = 0; i < kernels; i++) {
        dispatches += run->kernels.items[i].dispatches;
    }
    mc_text text = mc_text_new(arena);
    if (run->total_time > 0) {
        mc_text_printf(&text, "%s in ", mc_show(arena, run->total_time, MC_UNIT_NANOSECONDS));
    }
    mc_text_printf(&text, "%s of %s", mc_show_counted(arena, dispatches, "dispatch", "dispatches"),
                   mc_show_counted(arena, (double)kernels, "kernel", "kernels"));
    return text.data;
}

/* A picture of the table's first column, so it is hidden from screen readers. */
static void write_strip(const mc_report *report) {
    const double least_percent = 1.5;
    const mc_run *run = report->run;
    mc_arena *arena = report->arena;
    size_t shown = 0;
    double rest = 100;
    mc_page_write(report->page, "<div class=\"strip\" aria-hidden=\"true\">");
    for (; shown < MC_MIN(report->detailed, STRIP_KERNELS); shown++) {
        const mc_kernel *kernel = &run->kernels.items[shown];
        double share = 100 * kernel->total_time / run->total_time;
        if (!(share >= least_percent)) {
            break;
        }
        rest -= share;
        const char *heading = mc_kernel_heading(arena, kernel);
        mc_page_write(report->page,
                      "<a href=\"#kernel-%zu\" tabindex=\"-1\" title=\"%s\" style=\"flex:%g\">"
                      "<b>%s</b><span>%s</span></a>",
                      shown + 1, heading, share, mc_show(arena, share, MC_UNIT_PERCENT), heading);
    }
    size_t others = run->kernels.count + run->omitted - shown;
    if (others && rest >= 0.01) {
        mc_page_write(report->page, "<div style=\"flex:%g\"><b>%s</b><span>%s</span></div>", rest,
                      mc_show(arena, rest, MC_UNIT_PERCENT),
                      mc_show_counted(arena, (double)others, "other", "others"));
    }
    mc_page_write(report->page, "</div>\n");
}

static void write_what_is_left_out(const mc_report *report) {
    const mc_run *run = report->run;
    if (report->detailed < run->kernels.count) {
        mc_page_write(
            report->page,
            "<p class=\"note\">The first %s a section below; the other %s in this table only. "
            "For one of those, run <code>memchart report THIS-FILE --kernel NAME -o "
            "kernel.html</code>, or ask for more sections with <code>--details N</code>.</p>\n",
            report->detailed == 1 ? "kernel has"
                                  : mc_format(report->arena, "%zu kernels have", report->detailed),
            mc_show_counted(report->arena, (double)(run->kernels.count - report->detailed), "is",
                            "are"));
    }
    if (run->omitted) {
        mc_page_write(report->page,
                      "<p class=\"note\"><code>--top</code> left out %s with less time.</p>\n",
                      mc_show_counted(report->arena, (double)run->omitted, "kernel", "kernels"));
    }
}

void mc_report_overview(mc_report *report, const char *title) {
    const mc_run *run = report->run;
    bool timed = run->total_time > 0;
    mc_page_write(report->page, "<header class=\"masthead\"><div><h1>%s</h1><p>%s</p></div>\n",
                  title, mc_device_description(report->arena, &run->device));
    write_device(report);
    mc_page_write(report->page, "</header>\n");
    write_warnings(report);
    mc_page_write(report->page,
                  "<section id=\"overview\" class=\"card\">\n"
                  "<header><h2>%s</h2><p>%s</p></header>\n",
                  timed ? "Where the time goes" : "Kernels", totals_text(report));
    if (timed && run->kernels.count + run->omitted > 1) {
        write_strip(report);
    }
    mc_report_ranking(report);
    write_what_is_left_out(report);
    mc_page_write(report->page, "</section>\n");
}
