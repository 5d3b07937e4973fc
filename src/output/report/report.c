#include "output/report/report.h"

#include "figure/occupancy_plot.h"
#include "output/html.h"

static void write_ranking(const mc_page *page, const mc_run *run) {
    mc_arena *arena = page->out->arena;
    mc_text_add(page->out,
                "<table>\n<thead><tr><th>Kernel<th>Time<th>Share<th>Dispatches</thead>\n<tbody>\n");
    for (size_t i = 0; i < run->kernels.count; i++) {
        const mc_kernel *kernel = &run->kernels.items[i];
        mc_text_add(page->out, "<tr><td>");
        mc_page_element(page,
                        i < MC_REPORT_DETAILED_KERNELS
                            ? mc_format(arena, "a href=\"#kernel-%zu\"", i + 1)
                            : "span",
                        mc_kernel_heading(arena, kernel));
        mc_page_element(page, "td", mc_show(arena, kernel->total_time, MC_UNIT_NANOSECONDS));
        mc_page_element(
            page, "td",
            mc_show(arena, 100 * kernel->total_time / run->total_time, MC_UNIT_PERCENT));
        mc_page_element(page, "td", mc_show_exact(arena, kernel->dispatches));
    }
    mc_text_add(page->out, "</tbody>\n</table>\n");
}

static void write_occupancy(const mc_page *page, mc_arena *scratch, const mc_chart *chart) {
    mc_kernel_occupancy occupancy;
    mc_error unused;
    if (mc_kernel_occupancy_of(scratch, chart->run, chart->kernel, &occupancy, &unused)) {
        occupancy.name = NULL; /* the section's heading has it */
        mc_page_figure(page, mc_occupancy_figure(scratch, &occupancy, chart->size, NULL));
    }
}

static bool write_kernel(const mc_page *page, const mc_chart *chart, size_t rank, mc_error *error) {
    const mc_run *run = chart->run;
    mc_arena *scratch = mc_arena_child(page->out->arena);
    const mc_scene *scene = mc_chart_scene(scratch, chart, error);
    if (!scene) {
        return false;
    }
    mc_text_printf(page->out, "<section id=\"kernel-%zu\">\n", rank);
    mc_page_element(page, "h2", mc_kernel_heading(scratch, chart->kernel));
    mc_page_element(page, "p", chart->kernel->id.name);
    mc_page_figure(page, scene);
    write_occupancy(page, scratch, chart);
    mc_text_add(page->out, "<table>\n");
    MC_EACH (const size_t, index, run->catalog->display_order) {
        if (mc_known(chart->kernel->values[*index].value)) {
            mc_text_add(page->out, "<tr>");
            mc_page_element(page, "th",
                            mc_metric_title(scratch, run->catalog, run->device.family,
                                            &run->catalog->metrics.items[*index]));
            mc_page_element(page, "td",
                            mc_display(scratch, run, chart->kernel, *index, chart->per));
        }
    }
    mc_text_add(page->out, "</table>\n</section>\n");
    mc_arena_free(scratch);
    return true;
}

bool mc_report_write(mc_text *out, const mc_chart *chart, const mc_theme *theme, mc_error *error) {
    const mc_run *run = chart->run;
    const char *title = chart->title ? chart->title : run->label ? run->label : "Memory report";
    mc_page page;
    if (!mc_page_begin(&page, out, title, theme, error)) {
        return false;
    }
    mc_page_element(&page, "h1", title);
    mc_page_element(&page, "p", mc_device_description(out->arena, &run->device));
    MC_EACH (const char *, warning, run->warnings) {
        mc_page_element(&page, "p", *warning);
    }
    write_ranking(&page, run);
    for (size_t i = 0; i < MC_MIN(run->kernels.count, MC_REPORT_DETAILED_KERNELS); i++) {
        mc_chart own = *chart;
        own.kernel = &run->kernels.items[i];
        own.title = NULL;
        if (!write_kernel(&page, &own, i + 1, error)) {
            return false;
        }
    }
    mc_page_end(&page);
    return true;
}
