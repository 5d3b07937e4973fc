#include "figure/chart/panels.h"
#include "figure/occupancy_plot.h"
#include "figure/occupancy_words.h"

enum { MOST_BARS = 3 };

static bool find(mc_arena *arena, const mc_chart *chart, mc_kernel_occupancy *occupancy) {
    mc_error unused;
    return chart->occupancy_rules
               ? mc_kernel_occupancy_under(arena, chart->occupancy_rules, chart->run, chart->kernel,
                                           occupancy, &unused)
               : mc_kernel_occupancy_of(arena, chart->run, chart->kernel, occupancy, &unused);
}

/* A block size alone says too little to show. */
static bool has_content(const mc_chart_context *context) {
    mc_arena *scratch = mc_arena_child(context->arena);
    mc_kernel_occupancy found;
    bool known =
        find(scratch, context->chart, &found) && found.result.blocks > 0 &&
        (mc_known(found.result.needs.registers) || mc_known(found.result.needs.shared_bytes));
    mc_arena_free(scratch);
    return known;
}

static double draw(const mc_chart_context *context, mc_scene *scene, mc_item *parent, mc_point top,
                   double width) {
    mc_arena *arena = scene->arena;
    mc_kernel_occupancy found;
    if (!find(arena, context->chart, &found)) {
        return top.y;
    }
    const mc_occupancy *occupancy = &found.result;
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
