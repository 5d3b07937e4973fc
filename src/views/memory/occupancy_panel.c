#include "views/memory/panels.h"
#include "views/occupancy/plot.h"
#include "views/occupancy/wording.h"

enum { MOST_BARS = 3 };

/* A block size alone says too little to show. */
static bool has_content(const mc_chart_context *context) {
    const mc_occupancy *found = &context->diagnosis->occupancy.result;
    return found->blocks > 0 &&
           (mc_known(found->needs.registers) || mc_known(found->needs.shared_bytes)) &&
           !(context->chart->diff && context->chart->diff->across_vendors);
}

static double add_limit_change(const mc_chart_context *context, mc_scene *scene, mc_item *parent,
                               mc_rect line, const char *label, const double blocks[2],
                               bool binds) {
    double size = context->style.body;
    double y = mc_centre(line).y;
    const char *text = mc_format(scene->arena, "%s → %s", mc_limit_text(scene->arena, blocks[0]),
                                 mc_limit_text(scene->arena, blocks[1]));
    const mc_item *value =
        mc_add_label(scene, parent, (mc_point){mc_right(line), y}, text,
                     (mc_type){size, blocks[0] == blocks[1] ? MC_MUTED : MC_INK, binds, MC_END});
    mc_add_label(
        scene, parent, (mc_point){line.x, y},
        mc_text_fit(scene->arena, label, size, false, line.width - value->bounds.width - size / 2),
        (mc_type){size, MC_MUTED, false, MC_START});
    return mc_bottom(line);
}

/* The blocks per unit, and at the full size each limit that binds on either side or has moved. */
static double draw_change(const mc_chart_context *context, mc_scene *scene, mc_item *parent,
                          mc_rect line, const mc_occupancy *now) {
    const mc_chart *chart = context->chart;
    mc_kernel_occupancy found;
    mc_error unused;
    bool known =
        mc_kernel_occupancy_of(scene->arena, chart->diff->base, chart->pair->base, &found, &unused);
    const mc_occupancy *base = &found.result;
    const char *heading =
        mc_format(scene->arena, "%s%s", mc_occupancy_heading(scene->arena, now->rules),
                  now->at_most || (known && base->at_most) ? " at most" : "");
    line.y = add_limit_change(context, scene, parent, line, heading,
                              (double[]){known ? base->blocks : MC_UNKNOWN, now->blocks}, true);
    for (mc_limit limit = 0; known && context->is_full && limit < MC_LIMIT_COUNT; limit++) {
        double blocks[] = {base->limits[limit], now->limits[limit]};
        if (base->binds[limit] || now->binds[limit] || fabs(blocks[0] - blocks[1]) > 0) {
            line.y = add_limit_change(context, scene, parent, line,
                                      mc_format(scene->arena, "by %s", now->rules->resource[limit]),
                                      blocks, false);
        }
    }
    return line.y;
}

static double draw(const mc_chart_context *context, mc_scene *scene, mc_item *parent, mc_point top,
                   double width) {
    mc_arena *arena = scene->arena;
    if (context->diagnosis->why_no_occupancy) {
        return top.y;
    }
    const mc_occupancy *occupancy = &context->diagnosis->occupancy.result;
    if (context->chart->pair) {
        return draw_change(context, scene, parent,
                           (mc_rect){top.x, top.y, width, context->style.line}, occupancy);
    }
    mc_type small = {context->style.small, MC_MUTED, false, MC_START};
    if (!context->is_full) {
        return mc_add_paragraph(scene, parent, top, width, mc_occupancy_verdict(arena, occupancy),
                                small);
    }
    const char *heading =
        mc_format(arena, "%s%s, by limit", mc_occupancy_heading(arena, occupancy->rules),
                  occupancy->at_most ? " at most" : "");
    top.y = mc_add_paragraph(scene, parent, top, width, heading, small) + 3;
    return mc_add_occupancy_limits(scene, parent, top, width, occupancy, context->style.body,
                                   MOST_BARS);
}

const mc_panel mc_occupancy_panel = {"occupancy", 12.5, has_content, draw};
