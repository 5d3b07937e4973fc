/* A kernel's figures. Each has a caption in HTML, so its own heading is out of view on the page,
 * and comes back in a download or a file. */
#include "figure/bandwidth.h"
#include "figure/banks/figure.h"
#include "figure/heading.h"
#include "figure/heatmap.h"
#include "figure/occupancy_plot.h"
#include "figure/roofline.h"
#include "output/drawio/writer.h"
#include "output/html_scene.h"
#include "output/report/parts.h"
#include "output/svg.h"

/* The small figures stand side by side, or fill a phone; downloaded, they fit a paper. */
static const mc_size column = {MC_SIZE_COLUMN, 85};
static const mc_size text_width = {MC_SIZE_PAGE, 150};

typedef struct {
    const char *name, *caption;
    const char *metric; /* that the caption explains; or NULL */
    const mc_scene *scene;
    const mc_scene *narrow; /* stands in on a phone; or NULL */
} figure;

static bool is_heading(const mc_item *item) {
    return mc_equal(item->name, "heading") || mc_equal(item->name, "headline");
}

static double top_of_body(const mc_scene *scene) {
    const double margin = 3;
    double top = scene->root->bounds.height;
    MC_EACH_ITEM (item, scene->root) {
        mc_item whole = *item;
        if (item->kind == MC_ITEM_BOX && item->bounds.height == 0) {
            mc_item_enclose(&whole, 0);
        }
        top = is_heading(item) ? top : fmin(top, whole.bounds.y);
    }
    return fmax(floor(top) - margin, 0);
}

static const char *subtitle_of(mc_arena *arena, const mc_scene *scene) {
    mc_text text = mc_text_new(arena);
    MC_EACH_ITEM (group, scene->root) {
        for (const mc_item *line = group->first; line && mc_equal(group->name, "heading");
             line = line->next) {
            if (line->kind == MC_ITEM_LABEL && !line->type.bold) {
                mc_text_add_item(&text, " ", line->text);
            }
        }
    }
    return text.data;
}

static void add_file_words(mc_text *name, const char *words) {
    enum { LONGEST = 40 };
    size_t end = name->size + LONGEST;
    for (bool apart = true; *words && name->size < end; words++) {
        bool kept = mc_is_word_char(*words);
        mc_text_add(name, kept && apart ? "-" : "");
        mc_text_add_str(name, (mc_str){words, kept});
        apart = !kept;
    }
}

static void keep_files(const mc_report *report, const char *stem, const mc_scene *scene) {
    mc_arena *arena = report->page->out->arena;
    mc_text svg = mc_text_new(arena);
    mc_text drawio = mc_text_new(arena);
    mc_svg_write(&svg, scene, report->page->theme, (mc_svg_options){0});
    mc_drawio_write(&drawio, (mc_scenes){&scene, 1, 1}, report->page->theme);
    mc_report_file files[] = {{mc_format(arena, "%s.svg", stem), mc_text_str(&svg)},
                              {mc_format(arena, "%s.drawio", stem), mc_text_str(&drawio)}};
    MC_PUSH(arena, *report->options->figures, files[0]);
    MC_PUSH(arena, *report->options->figures, files[1]);
}

static void write_figure(const mc_report *report, const mc_subject *subject, const char *classes,
                         figure shown) {
    const mc_page *page = report->page;
    mc_text stem = mc_text_new(subject->arena);
    mc_text_printf(&stem, "%02zu", subject->rank);
    add_file_words(&stem, subject->kernel->short_name);
    add_file_words(&stem, shown.name);
    mc_page_write(page, "<figure class=\"captioned %s\" data-file=\"%s\"><figcaption><%s", classes,
                  stem.data, shown.metric ? "h4" : "h3");
    mc_page_attribute(page, "data-metric", shown.metric);
    mc_page_write(page, ">%s</%s><p>%s</p></figcaption>\n", shown.caption,
                  shown.metric ? "h4" : "h3",
                  shown.metric ? "" : subtitle_of(subject->arena, shown.scene));
    const mc_scene *views[] = {shown.scene, shown.narrow};
    for (size_t i = 0; i < MC_COUNT(views) && views[i]; i++) {
        mc_page_scene(page, views[i], top_of_body(views[i]));
        mc_workings_cover(report->workings, views[i]);
    }
    mc_page_write(page, "</figure>\n");
    if (report->options->figures) {
        keep_files(report, stem.data, shown.scene);
    }
}

bool mc_report_memory_chart(const mc_report *report, const mc_subject *subject, mc_error *error) {
    mc_chart chart = report->options->chart;
    chart.kernel = subject->kernel;
    chart.title = NULL;
    chart.banks = NULL;
    chart.diagnosis = &subject->diagnosis;
    chart.family_template = report->template;
    chart.occupancy_rules = subject->occupancy.result.rules;
    figure shown = {"memory", "Memory chart",
                    .scene = mc_chart_scene(subject->arena, &chart, error)};
    if (!shown.scene) {
        return false;
    }
    if (chart.size.kind == MC_SIZE_FULL) {
        mc_error too_wide; /* then a phone scrolls the full chart */
        chart.size = column;
        shown.narrow = mc_chart_scene(subject->arena, &chart, &too_wide);
    }
    write_figure(report, subject, "card memory", shown);
    return true;
}

static void write_occupancy(const mc_report *report, const mc_subject *subject) {
    if (subject->why_no_occupancy) {
        mc_page_write(report->page,
                      "<div class=\"card double\"><header><h3>Occupancy limits</h3><p>None: "
                      "%s</p></header></div>\n",
                      subject->why_no_occupancy);
    } else {
        write_figure(
            report, subject, "card double",
            (figure){"occupancy", "Occupancy limits", NULL,
                     mc_occupancy_figure(subject->arena, &subject->occupancy, text_width, NULL),
                     mc_occupancy_figure(subject->arena, &subject->occupancy, column, NULL)});
    }
}

static void write_limits(const mc_report *report, const mc_subject *subject) {
    mc_arena *arena = subject->arena;
    const mc_run *run = report->run;
    const mc_kernel *kernel = subject->kernel;
    mc_page_write(report->page, "<div class=\"row\">\n");
    const mc_scene *scene =
        mc_bandwidth_scene(arena, run, kernel, mc_kernel_evaluator(arena, run, kernel),
                           mc_get(report->layout, "levels"), column);
    if (scene) {
        write_figure(report, subject, "card",
                     (figure){"bandwidth", "Bandwidth against peak", .scene = scene});
    }
    mc_error unused;
    scene = mc_has_roofline(run, kernel)
                ? mc_roofline_scene(arena, run, kernel, text_width, NULL, &unused)
                : NULL;
    if (scene) {
        write_figure(report, subject, "card double",
                     (figure){"roofline", "Roofline", NULL, scene,
                              mc_roofline_scene(arena, run, kernel, column, NULL, &unused)});
    }
    write_occupancy(report, subject);
    mc_report_spread(report, subject);
    mc_page_write(report->page, "</div>\n");
}

static const mc_scene *bank_scene(const mc_report *report, const mc_subject *subject,
                                  mc_size size) {
    const char *subtitle = "What the layouts of the bank spec cost, as the model predicts it";
    mc_scene *scene = mc_scene_new(subject->arena, subject->heading, subtitle);
    mc_add_title(scene, size, mc_size_width(size) - 2 * mc_size_margin(size), subject->heading,
                 subtitle);
    mc_scene_enclose(scene, mc_size_margin(size));
    mc_add_bank_panel(scene, report->options->chart.banks->study,
                      mc_kernel_quantity(report->run, subject->kernel, "lds.conflicts"), size,
                      NULL);
    return scene;
}

static void write_banks(const mc_report *report, const mc_subject *subject) {
    const mc_run_banks *banks = report->options->chart.banks;
    if (!mc_run_banks_describe(banks, subject->kernel)) {
        if (mc_kernel_value(report->run, subject->kernel, "lds.conflicts") > 0) {
            mc_page_write(report->page, "<p class=\"note\">No counter names a bank. For heatmaps "
                                        "of this kernel's conflicts, describe its tiles in a bank "
                                        "spec and add <code>--banks SPEC.yaml</code>.</p>\n");
        }
        return;
    }
    const mc_size wide = {MC_SIZE_PAGE, 180};
    write_figure(report, subject, "card banks",
                 (figure){"banks", "Bank heatmaps", NULL, bank_scene(report, subject, wide),
                          bank_scene(report, subject, column)});
}

/* As the memory chart deals out that metric's cells, where it says. */
static size_t columns_for(const mc_report *report, const mc_metric *metric, size_t count) {
    MC_EACH_CHILD (block, mc_get(report->template, "blocks")) {
        MC_EACH_CHILD (row, mc_get(block, "rows")) {
            double columns = mc_get_number(
                row, "columns",
                mc_device_figure(&report->run->device, mc_get_text(row, "columns", "")));
            if (mc_equal(mc_get_text(row, "heatmap", NULL), metric->id) && columns >= 1 &&
                columns <= (double)count) {
                return (size_t)columns;
            }
        }
    }
    return 0;
}

static void write_heatmap(const mc_report *report, const mc_subject *subject,
                          const mc_metric *metric, mc_numbers values) {
    mc_arena *arena = subject->arena;
    const mc_run *run = report->run;
    const char *title = mc_metric_title(arena, run->catalog, run->device.family, metric);
    mc_scene *scene =
        mc_scene_new(arena, mc_format(arena, "%s: %s", subject->heading, title), metric->meaning);
    double width = mc_size_width(column) - 2 * mc_size_margin(column);
    mc_heatmap heatmap = {
        "",   values,  metric->unit, columns_for(report, metric, values.count), MC_SMALLEST_TYPE,
        true, MC_ALONE};
    mc_point top = {0, mc_add_title(scene, column, width, subject->heading, title)};
    mc_add_heatmap(scene, scene->root, top, width, &heatmap);
    mc_scene_finish(scene, column);
    write_figure(report, subject, "heatmap", (figure){metric->id, title, metric->id, scene, NULL});
}

static void write_heatmaps(const mc_report *report, const mc_subject *subject) {
    mc_evaluator *evaluator = mc_kernel_evaluator(subject->arena, report->run, subject->kernel);
    const mc_catalog *catalog = report->run->catalog;
    bool any = false;
    MC_EACH (const size_t, index, catalog->display_order) {
        const mc_metric *metric = &catalog->metrics.items[*index];
        mc_numbers values = metric->is_per_channel && !mc_get_flag(metric->entry, "per_instruction")
                                ? mc_evaluate_channels(subject->arena, evaluator, *index)
                                : (mc_numbers){0};
        if (values.count && !any) {
            mc_page_write(report->page,
                          "<section class=\"card\"><header><h3>Channels</h3><p>A cell for each "
                          "channel or bank, per dispatch; an even load is one shade</p></header>"
                          "<div class=\"heatmaps\">\n");
            any = true;
        }
        if (values.count) {
            write_heatmap(report, subject, metric, values);
        }
    }
    mc_text_add(report->page->out, any ? "</div></section>\n" : "");
}

void mc_report_figures(const mc_report *report, const mc_subject *subject) {
    write_limits(report, subject);
    write_banks(report, subject);
    write_heatmaps(report, subject);
}
