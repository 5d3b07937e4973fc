/* A heatmap of each metric that has a value for every channel or bank. */
#include "draw/heading.h"
#include "draw/heatmap.h"
#include "views/subject.h"

static const char caption[] =
    "A cell for each channel or bank, per dispatch; an even load is one shade";

typedef struct {
    const mc_metric *metric;
    mc_heatmap heatmap;
} channel_map;
typedef MC_LIST(channel_map) channel_maps;

/* As the memory chart deals out that metric's cells, where it says. */
static size_t columns_for(const mc_subject *subject, const mc_metric *metric, size_t count) {
    MC_EACH_CHILD (block, mc_get(subject->all->template, "blocks")) {
        MC_EACH_CHILD (row, mc_get(block, "rows")) {
            if (!mc_equal(mc_get_text(row, "heatmap", NULL), metric->id)) {
                continue;
            }
            double columns = mc_get_number(
                row, "columns",
                mc_device_figure(&subject->run->device, mc_get_text(row, "columns", "")));
            if (columns >= 1 && columns <= (double)count) {
                return (size_t)columns;
            }
        }
    }
    return 0;
}

static channel_maps maps_of(const mc_subject *subject, size_t most) {
    mc_arena *arena = subject->arena;
    const mc_run *run = subject->run;
    mc_evaluator *evaluator = mc_kernel_evaluator(run, subject->kernel);
    mc_indices wanted =
        subject->all->metrics.count ? subject->all->metrics : run->catalog->display_order;
    channel_maps maps = {0};
    MC_EACH (const size_t, index, wanted) {
        const mc_metric *metric = &run->catalog->metrics.items[*index];
        mc_numbers values = maps.count < most && metric->is_per_channel &&
                                    !mc_get_flag(metric->entry, "per_instruction")
                                ? mc_evaluate_channels(arena, evaluator, *index)
                                : (mc_numbers){0};
        if (values.count) {
            mc_heatmap heatmap = {mc_metric_title(arena, run->catalog, run->device.family, metric),
                                  values,
                                  metric->unit,
                                  columns_for(subject, metric, values.count),
                                  MC_SMALLEST_TYPE,
                                  .shows_values = true};
            MC_PUSH(arena, maps, (channel_map){metric, heatmap});
        }
    }
    return maps;
}

static mc_absence absence(const mc_subject *subject) {
    size_t wanted = subject->all->metrics.count;
    size_t found = maps_of(subject, MC_MAX(wanted, 1)).count;
    return (mc_absence){.why = found < wanted
                                   ? "a metric that --metric names has no value for each channel"
                               : found ? NULL
                                       : "the profile has no counter for each channel"};
}

static mc_scene *draw_grid(const mc_subject *subject, channel_maps maps, mc_size size,
                           const char *title) {
    const double narrowest = 280;
    const double widest = 400;
    const double gap = 28;
    double room = fmin(mc_size_width(size) - 2 * mc_size_margin(size), 3 * widest);
    size_t columns =
        MC_MIN(MC_MIN((size_t)fmax((room + gap) / (narrowest + gap), 1), 3), maps.count);
    double pitch =
        fmin((room + gap) / (double)columns, size.surface == MC_ON_SLIDE ? INFINITY : widest + gap);
    mc_scene *scene = mc_scene_new(subject->arena, title ? title : subject->heading, caption);
    double top = mc_add_title(scene, size, pitch * (double)columns - gap, scene->title, caption);
    double bottom = top;
    for (size_t i = 0; i < maps.count; i++) {
        top = i && i % columns == 0 ? bottom + gap / 2 : top;
        mc_point at = {(double)(i % columns) * pitch, top};
        bottom = fmax(bottom,
                      mc_add_heatmap(scene, scene->root, at, pitch - gap, &maps.items[i].heatmap));
    }
    mc_scene_finish(scene, size);
    return scene;
}

static void add_to_report(mc_document *document, const mc_subject *subject, channel_map map) {
    const char *title = map.heatmap.title;
    mc_scene *scene =
        mc_scene_new(subject->arena, mc_format(subject->arena, "%s: %s", subject->heading, title),
                     map.metric->meaning);
    double width = mc_size_width(MC_COLUMN_SIZE) - 2 * mc_size_margin(MC_COLUMN_SIZE);
    mc_point top = {0, mc_add_title(scene, MC_COLUMN_SIZE, width, subject->heading, title)};
    map.heatmap.title = "";
    mc_add_heatmap(scene, scene->root, top, width, &map.heatmap);
    mc_scene_finish(scene, MC_COLUMN_SIZE);
    mc_kernel_figure figure = {map.metric->id, title, "heatmap", .metric = map.metric->id};
    mc_add_kernel_scenes(document, subject, figure, scene, NULL);
}

static bool add(mc_document *document, const mc_subject *subject, mc_error *error) {
    (void)error;
    channel_maps maps = maps_of(subject, SIZE_MAX);
    if (!subject->all->is_report) {
        const mc_chart *chart = &subject->all->chart;
        size_t together = chart->size.surface == MC_ON_SLIDE ? 1 : maps.count;
        for (size_t i = 0; i < maps.count; i += together) {
            channel_maps some = {maps.items + i, together, together};
            mc_document_figure(document, (mc_figure){.scene = draw_grid(subject, some, chart->size,
                                                                        chart->title)});
        }
        return true;
    }
    mc_document_open(document, (mc_section){"Channels", caption, .style = "card"});
    mc_document_open(document, (mc_section){.style = "heatmaps"});
    MC_EACH (const channel_map, map, maps) {
        add_to_report(document, subject, *map);
    }
    mc_document_close(document);
    mc_document_close(document);
    return true;
}

const mc_view mc_channels_view = {
    .name = "channels",
    .of_kernel = {"Channels", "A heatmap of each metric that is counted for every channel or bank",
                  MC_FIGURE_MEDIA, MC_REPORT_BELOW, absence, .add = add},
};
