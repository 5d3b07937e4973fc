#include "views/bandwidth/figure.h"

#include "draw/heading.h"
#include "run/display.h"
#include "views/levels.h"

#define WIDEST 480.0
#define BAR_HEIGHT 10.0
#define SAME_WITHIN 0.02
#define SATURATED_PERCENT 80.0

typedef struct {
    mc_scene *scene;
    const mc_run *run;
    const mc_kernel *kernel;
    mc_evaluator *evaluator;
    double width;
} painter;

static const char *shown(const painter *self, const char *id) {
    size_t metric = mc_find_metric(self->run->catalog, id);
    return metric == MC_NONE
               ? MC_NO_VALUE
               : mc_display(self->scene->arena, self->run, self->kernel, metric, MC_PER_DISPATCH);
}

static double share_of(const mc_run *run, const mc_kernel *kernel, const mc_value *level) {
    return mc_kernel_value(run, kernel, mc_get_text(level, "share", ""));
}

static bool has_bandwidth(const mc_run *run, const mc_kernel *kernel, const mc_value *level) {
    bool any = mc_known(share_of(run, kernel, level));
    MC_EACH_CHILD (flow, mc_get(level, "flows")) {
        any = any || mc_known(mc_kernel_value(run, kernel, flow->text));
    }
    return any;
}

static const char *peak_text(const painter *self, const mc_value *level) {
    mc_arena *arena = self->scene->arena;
    size_t rule =
        mc_names_find(&self->run->catalog->rule_names, mc_str_of(mc_get_text(level, "peak", "")));
    mc_quantity found = rule == MC_NONE ? (mc_quantity){.value = MC_UNKNOWN}
                                        : mc_evaluate_rule(self->evaluator, rule);
    double peak = found.value;
    double share = share_of(self->run, self->kernel, level);
    double flow = 0;
    MC_EACH_CHILD (id, mc_get(level, "flows")) {
        flow += mc_kernel_value(self->run, self->kernel, id->text);
    }
    /* A profiler may measure its share against another peak than ours. */
    if (mc_known(share) &&
        (!mc_known(peak) || fabs(100 * flow / peak - share) > SAME_WITHIN * share)) {
        return "(the share is the profiler's own)";
    }
    if (!mc_known(peak)) {
        return "(peak not known)";
    }
    bool measured =
        mc_known(mc_device_figure(&self->run->device, mc_get_text(level, "measured", "")));
    return mc_format(arena, "of %s %s", mc_show(arena, peak, MC_UNIT_BYTES_PER_SECOND),
                     found.flags & (MC_MEASURED | MC_GIVEN) ? "by the profiler"
                     : measured                             ? "measured"
                                                            : "specified");
}

/* Sets labels one after another, and returns where the next would start. */
static double add_word(const painter *self, mc_item *row, mc_point at, const char *text,
                       const char *metric) {
    mc_type type = {MC_SMALLEST_TYPE, metric ? MC_INK : MC_MUTED, false, MC_START};
    mc_item *label = mc_add_label(self->scene, row, at, text, type);
    label->metric = metric;
    return mc_right(label->bounds) + 4;
}

static void add_bar(const painter *self, mc_item *row, double y, double share, bool is_bound) {
    mc_rect track = {0, y, self->width, BAR_HEIGHT};
    bool known = mc_known(share);
    mc_item *box = mc_add_box(self->scene, row, track, known ? MC_TRACK : MC_NO_COLOR,
                              known ? MC_NO_COLOR : MC_BORDER);
    box->radius = 2;
    box->dashed = !known;
    if (share > 0) {
        mc_color hue = mc_level_hue(row->name);
        track.width = fmax(self->width * fmin(share, 100) / 100, 1.5);
        mc_add_box(self->scene, row, track, is_bound ? mc_level_tint(row->name) : hue,
                   is_bound ? hue : MC_NO_COLOR)
            ->radius = 2;
    }
}

/* Its bandwidths and their peak, or else what the share stands for. Returns the last line's y. */
static double add_legend(const painter *self, mc_item *row, const mc_value *level, double y) {
    mc_point at = {0, y};
    if (!has_bandwidth(self->run, self->kernel, level)) {
        const char *text = "How busy it is; its bandwidth is not known";
        add_word(self, row, at,
                 mc_text_fit(self->scene->arena, text, MC_SMALLEST_TYPE, false, self->width), NULL);
        return y;
    }
    MC_EACH_CHILD (flow, mc_get(level, "flows")) {
        at.x = at.x > 0 ? add_word(self, row, at, "+", NULL) : 0;
        at.x = add_word(self, row, at, shown(self, flow->text), flow->text);
    }
    const char *peak = peak_text(self, level);
    if (at.x + mc_text_width(peak, MC_SMALLEST_TYPE, false) > self->width) {
        at = (mc_point){0, at.y + 14};
    }
    add_word(self, row, at, peak, NULL);
    return at.y;
}

static double add_level(const painter *self, const mc_value *level, double y) {
    mc_scene *scene = self->scene;
    const mc_run *run = self->run;
    const char *place = mc_get_text(level, "place", "");
    const char *id =
        mc_get_text(level, has_bandwidth(run, self->kernel, level) ? "share" : "busy", "");
    mc_quantity share = mc_kernel_quantity(run, self->kernel, id);
    mc_item *row = mc_add_group(scene, scene->root, place);
    mc_text name = mc_text_new(scene->arena);
    mc_text_add(&name, mc_place_label(run->catalog, run->device.family, place));
    if (mc_get(level, "label")) {
        mc_text_add_item(&name, " ", mc_get_text(level, "label", ""));
    }
    mc_add_label(scene, row, (mc_point){0, y + 6},
                 mc_text_fit(scene->arena, name.data, 12, true, self->width * 0.7),
                 (mc_type){12, MC_INK, true, MC_START});
    bool is_saturated = share.value >= SATURATED_PERCENT && !(share.flags & MC_UPPER_BOUND);
    mc_add_label(
        scene, row, (mc_point){self->width, y + 6}, shown(self, id),
        (mc_type){12, is_saturated || share.value > 100 ? MC_ACCENT : MC_INK, true, MC_END})
        ->metric = id;
    add_bar(self, row, y + 16, share.value, share.flags & MC_UPPER_BOUND);
    y = add_legend(self, row, level, y + 16 + BAR_HEIGHT + 10);
    mc_item_enclose(row, 0);
    return y + 20;
}

bool mc_level_is_measured(const mc_run *run, const mc_kernel *kernel, const mc_value *level) {
    return has_bandwidth(run, kernel, level) ||
           mc_known(mc_kernel_value(run, kernel, mc_get_text(level, "busy", "")));
}

mc_scene *mc_bandwidth_scene(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                             const mc_value *levels, mc_size size, const char *title) {
    const char *subtitle = "Bytes per second at each level, as a share of its peak";
    mc_scene *scene =
        mc_scene_new(arena, title ? title : mc_kernel_heading(arena, kernel), subtitle);
    painter self = {scene, run, kernel, mc_kernel_evaluator(run, kernel),
                    fmin(mc_size_room(size), size.kind == MC_SIZE_FULL ? WIDEST : INFINITY)};
    double top = mc_add_title(scene, size, self.width, scene->title, subtitle);
    double y = top;
    MC_EACH_CHILD (level, levels) {
        if (mc_level_is_measured(run, kernel, level)) {
            y = add_level(&self, level, y);
        }
    }
    mc_scene_finish(scene, size);
    return y > top ? scene : NULL;
}
