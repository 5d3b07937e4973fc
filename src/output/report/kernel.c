/* A kernel's section: its heading and findings, then the other parts in turn. */
#include "output/report/parts.h"

enum { LONGEST_OPEN_NAME = 200 };

static void write_neighbour(const mc_page *page, bool exists, size_t rank, const char *text) {
    if (exists) {
        mc_page_write(page, "<a href=\"#kernel-%zu\">%s</a>", rank, text);
    }
}

static void write_heading(const mc_report *report, const mc_subject *subject) {
    const mc_page *page = report->page;
    mc_page_write(page, "<header><h2><span class=\"rank\">%zu</span> <span>%s</span></h2>",
                  subject->rank, subject->heading);
    if (subject->is_helper) {
        mc_page_write(page, "<span class=\"tag\">runtime helper</span>");
    }
    if (report->run->kernels.count > 1) {
        mc_page_write(page, "<nav aria-label=\"From kernel %zu\">", subject->rank);
        write_neighbour(page, subject->rank > 1, subject->rank - 1, "← Previous");
        write_neighbour(page, subject->rank < report->detailed, subject->rank + 1, "Next →");
        mc_page_write(page, "<a href=\"#overview\">↑ All kernels</a></nav>");
    }
    mc_page_write(page, "</header>\n");
    const char *name = subject->kernel->id.name;
    if (mc_equal(name, subject->kernel->short_name)) {
        return;
    }
    if (strlen(name) <= LONGEST_OPEN_NAME) {
        mc_page_write(page, "<p class=\"name\"><code>%s</code></p>\n", name);
    } else {
        mc_page_write(page,
                      "<details class=\"name\"><summary>Whole name</summary><code>%s</code>"
                      "</details>\n",
                      name);
    }
}

static void write_paragraph(const mc_report *report, const char *opening, const char *text) {
    if (*text) {
        mc_text_add(report->page->out, opening);
        mc_report_prose(report, text);
        mc_page_write(report->page, "</p>");
    }
}

static void write_finding(const mc_report *report, const mc_subject *subject,
                          const mc_finding *finding) {
    const mc_page *page = report->page;
    const mc_run *run = report->run;
    const char *kind = mc_equal(finding->kind, "waste")   ? "Waste"
                       : mc_equal(finding->kind, "check") ? "Check the data"
                                                          : "Limit";
    mc_page_write(page,
                  "<li class=\"%s\" data-finding=\"%s\"><span class=\"tag\">%s</span><h3>%s</h3>",
                  finding->kind, finding->id, kind, finding->headline);
    write_paragraph(report, "<p>", finding->evidence);
    write_paragraph(report, "<p><b>Next:</b> ", finding->next);
    mc_page_write(page, "<p class=\"evidence\">");
    MC_EACH (const size_t, index, finding->metrics) {
        const mc_metric *metric = &run->catalog->metrics.items[*index];
        if (mc_known(subject->kernel->values[*index].value)) {
            mc_page_write(page, "<span data-metric=\"%s\">%s <b>%s</b></span>", metric->id,
                          mc_metric_title(subject->arena, run->catalog, run->device.family, metric),
                          mc_subject_value(report, subject, *index));
        }
    }
    mc_page_write(page, "</p></li>\n");
}

static void write_findings(const mc_report *report, const mc_subject *subject) {
    mc_page_write(report->page, "<ol class=\"findings\">\n");
    MC_EACH (const mc_finding, finding, subject->diagnosis.findings) {
        write_finding(report, subject, finding);
    }
    if (!subject->diagnosis.findings.count) {
        mc_page_write(report->page, "<li class=\"none\"><h3>No findings</h3><p>The counters in "
                                    "this profile show no waste, and no limit that is reached.");
        if (subject->busiest) {
            mc_page_write(report->page, " The busiest level is %s, at %s.", subject->busiest->label,
                          mc_subject_value(report, subject, subject->busiest->metric));
        }
        mc_page_write(report->page, "</p></li>\n");
    }
    MC_EACH (const mc_finding, check, subject->diagnosis.checks) {
        write_finding(report, subject, check);
    }
    mc_page_write(report->page, "</ol>\n");
}

bool mc_report_kernel(const mc_report *report, const mc_subject *subject, mc_error *error) {
    mc_page_write(report->page, "<section class=\"kernel\" id=\"kernel-%zu\">\n", subject->rank);
    write_heading(report, subject);
    write_findings(report, subject);
    if (!mc_report_memory_chart(report, subject, error)) {
        return false;
    }
    mc_page_write(report->page, "<div class=\"rest\">\n");
    mc_report_figures(report, subject);
    mc_report_values(report, subject);
    mc_page_write(report->page, "</div>\n</section>\n");
    return true;
}
