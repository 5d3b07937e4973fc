#include "views/memory/chart.h"

#include "views/banks/figure.h"
#include "views/banks/maps.h"
#include "views/diff/wording.h"
#include "views/memory/block.h"
#include "views/memory/content.h"
#include "views/memory/frame.h"
#include "views/memory/layout.h"
#include "views/memory/stack.h"
#include "views/memory/template.h"

#define NARROWEST_FULL_CHART 640.0
#define NARROWEST_FOCUS_GRID 480.0
#define FOCUS_WIDTH 1040.0 /* at the full size */
#define FOCUS_DIFF_WIDTH 900.0

/* In type of 7 pt, these are just under 90 mm and 100 mm. */
#define TALLEST_PAGE 395.0
#define TALLEST_COLUMN 438.0

static const mc_chart_style roomy_style = {.lead = 24,
                                           .title = 15,
                                           .body = 13,
                                           .small = 12,
                                           .line = 20,
                                           .padding = 13,
                                           .gap = 14,
                                           .air = 39,
                                           .is_roomy = true};
static const mc_chart_style print_style = {.lead = 18,
                                           .title = 12,
                                           .body = MC_SMALLEST_TYPE,
                                           .small = MC_SMALLEST_TYPE,
                                           .line = 14.5,
                                           .padding = 7,
                                           .gap = 8,
                                           .air = 10};
static const mc_chart_style screen_style = {.lead = 22,
                                            .title = 13,
                                            .body = MC_SMALLEST_TYPE,
                                            .small = MC_SMALLEST_TYPE,
                                            .line = 17,
                                            .padding = 9,
                                            .gap = 11,
                                            .air = 18};

/* From what a screen allows, down. */
static const mc_allowance allowances[] = {
    {.rows = 3, .changes = 16, .sentences = 3, .notes = 12, .has_maps = true},
    {.rows = 2, .changes = 12, .sentences = 2, .notes = 4, .has_maps = true},
    {.rows = 2, .changes = 11, .sentences = 2, .notes = 3, .has_maps = true},
    {.rows = 2, .changes = 10, .sentences = 1, .notes = 3, .has_maps = true},
    {.rows = 2, .changes = 9, .sentences = 1, .notes = 2, .has_maps = true},
    {.rows = 2, .changes = 8, .sentences = 1, .notes = 1, .has_maps = true},
    {.rows = 1, .changes = 6, .sentences = 1, .notes = 1, .has_maps = true},
    {.rows = 1, .changes = 6, .sentences = 0, .notes = 1, .has_maps = true},
    {.rows = 1, .changes = 7, .sentences = 1, .notes = 1, .has_maps = false},
    {.rows = 0, .changes = 4, .sentences = 0, .notes = 1, .has_maps = false},
};

typedef struct {
    mc_chart_context context;
    mc_chart_content content;
    bool is_stack; /* else the blocks lie on their grid */
    mc_bundles bundles;
    mc_point size;
} plan;

static void add_piece(mc_arena *arena, mc_chart_link *link, mc_span span, mc_str text) {
    span.text = mc_str_copy(arena, mc_str_trim(text));
    MC_PUSH(arena, link->lines, (mc_spans){mc_duplicate(arena, &span, 1, sizeof span), 1, 1});
}

/* Trades height for width: gives each piece of a link's text a line of its own, or else breaks the
 * lines that hold only the two values of a diff. */
static void break_link_lines(mc_arena *arena, mc_chart_link *link, bool at_arrows) {
    mc_chart_link whole = *link;
    link->lines.items = NULL;
    link->lines.count = link->lines.capacity = 0;
    MC_EACH (const mc_spans, line, whole.lines) {
        const char *arrow = line->count == 1 ? strstr(line->items[0].text, "→ ") : NULL;
        if (at_arrows && arrow) {
            mc_span span = line->items[0];
            const char *second = arrow + strlen("→ ");
            add_piece(arena, link, span, (mc_str){span.text, (size_t)(second - span.text)});
            add_piece(arena, link, span, mc_str_of(second));
        } else if (at_arrows) {
            MC_PUSH(arena, link->lines, *line);
        } else {
            MC_EACH (const mc_span, span, *line) {
                add_piece(arena, link, *span, mc_str_of(span->text));
            }
        }
    }
}

static void take_content(plan *self, const char *layout) {
    mc_chart_context *context = &self->context;
    const mc_value *layouts = mc_get(context->template, "layouts");
    self->content = mc_chart_content_of(context, mc_get(mc_get(layouts, layout), "grid"));
}

/* Whether the grid fits the room, if need be with its links' text on more lines. */
static bool fits_grid(plan *self, double least, double room, bool may_break) {
    mc_chart_context *context = &self->context;
    mc_compact_grid(context, &self->content);
    for (int step = 0;; step++) {
        self->bundles = mc_bundle_links(context, &self->content);
        self->size = mc_lay_out_chart(context, &self->content, self->bundles, least, room);
        if (self->size.x <= room || !may_break || step == 3) {
            return self->size.x <= room;
        }
        MC_EACH (mc_chart_link, link, self->content.links) {
            break_link_lines(context->arena, link, step != 1);
        }
    }
}

static void plan_stack(plan *self, const char *layout, double width) {
    take_content(self, layout);
    self->is_stack = true;
    self->size.x = width;
}

static bool plan_full_grid(plan *self, double room) {
    self->context.is_full = true;
    self->context.style = roomy_style;
    take_content(self, "full");
    return fits_grid(self, fmin(NARROWEST_FULL_CHART, room), room, false);
}

static void plan_full(plan *self, double room) {
    if (!plan_full_grid(self, room)) {
        self->context.style = print_style;
        plan_stack(self, "full", room);
    }
}

/* A template without a focus may have grids of its own for the smaller sizes. A diff has twice the
 * values, and takes a smaller grid before it breaks lines. */
static void plan_small_grids(plan *self, double room) {
    mc_chart_context *context = &self->context;
    static const char *const names[] = {"page", "column"};
    for (int may_break = !context->chart->pair; may_break < 2; may_break++) {
        for (size_t i = context->chart->size.kind == MC_SIZE_COLUMN; i < MC_COUNT(names); i++) {
            if (mc_get(mc_get(context->template, "layouts"), names[i])) {
                take_content(self, names[i]);
                if (fits_grid(self, fmin(room, 2 * NARROWEST_FULL_CHART), room, may_break)) {
                    return;
                }
            }
        }
    }
    plan_full(self, room);
}

static void plan_focus(plan *self, double room) {
    const mc_chart *chart = self->context.chart;
    bool is_roomy = chart->size.kind == MC_SIZE_FULL;
    self->context.is_focus = true;

    double width = !is_roomy ? room : chart->pair ? FOCUS_DIFF_WIDTH : FOCUS_WIDTH;
    if (!chart->pair && room >= NARROWEST_FOCUS_GRID) {
        take_content(self, "focus");
        if (fits_grid(self, width, room, true)) {
            return;
        }
    }
    plan_stack(self, "focus", width);
}

/* A dashed line from a level to its bank map. */
static void tie_maps(const plan *self, mc_scene *scene) {
    MC_EACH (mc_chart_block *, block, self->content.blocks) {
        const mc_chart_block *maps = mc_maps_beside(&self->content, *block);
        if (maps && maps->rows.items[0].kind == MC_ROW_PANEL) {
            double y = round(mc_centre((*block)->bounds).y);
            mc_point ends[] = {{mc_right((*block)->bounds), y}, {maps->bounds.x, y}};
            mc_add_path(scene, scene->root, ends, 2, MC_LINE, 1)->dashed = true;
        }
    }
}

/* Beside a band that leaves half of the last row free, under maps beside a stack, or below all. */
static mc_point place_of_key(const plan *self, double bottom) {
    double gap = self->context.style.gap;
    MC_EACH (mc_chart_block *, block, self->content.blocks) {
        mc_rect bounds = (*block)->bounds;
        if (!self->is_stack && (*block)->head_width > 0 && mc_right(bounds) < self->size.x * 0.55) {
            return (mc_point){mc_right(bounds) + 2 * gap, bounds.y + 2};
        }
        if (self->is_stack && bounds.x > 0 && mc_bottom(bounds) + 8 * gap < bottom) {
            return (mc_point){bounds.x + self->context.style.padding, mc_bottom(bounds) + gap};
        }
    }
    return (mc_point){0, bottom + gap * (self->context.is_focus ? 1 : 1.2)};
}

static double add_grid(plan *self, mc_scene *scene, double top) {
    MC_EACH (mc_chart_block *, block, self->content.blocks) {
        (*block)->bounds.y += top;
        mc_add_block(&self->context, scene, scene->root, *block);
    }
    MC_EACH (const mc_bundle, bundle, self->bundles) {
        mc_add_bundle(&self->context, scene, &self->content, bundle);
    }
    tie_maps(self, scene);
    return top + self->size.y;
}

/* Sets the plan's height. */
static mc_scene *draw(plan *self) {
    const mc_chart_context *context = &self->context;
    double width = self->size.x;
    mc_chart_heading heading = mc_chart_heading_of(context, &self->content);
    mc_scene *scene = mc_scene_new(context->arena, heading.title, heading.description);
    double y = round(mc_add_chart_heading(context, scene, width, &heading));
    scene->root->first->tooltip = context->chart->kernel->id.name;
    y = self->is_stack ? mc_add_stack(context, scene, &self->content, y, width)
                       : add_grid(self, scene, y);
    mc_point key = place_of_key(self, y);
    self->size.y = fmax(y, mc_add_chart_key(context, scene, key, width - key.x, &self->content));
    return scene;
}

/* It says less until it is short enough. One kernel's column may be as long as it likes. */
static mc_scene *draw_focus(mc_chart_context context, double room) {
    const mc_chart *chart = context.chart;
    double tallest = chart->size.kind == MC_SIZE_PAGE                    ? TALLEST_PAGE
                     : chart->size.kind == MC_SIZE_COLUMN && chart->pair ? TALLEST_COLUMN
                                                                         : INFINITY;
    tallest = chart->size.surface == MC_ON_PAPER ? tallest - 2 * mc_size_margin(chart->size)
                                                 : mc_size_height(chart->size);
    bool is_narrow = chart->size.kind == MC_SIZE_COLUMN;
    bool is_full_size = chart->size.kind == MC_SIZE_FULL;
    for (size_t i = !is_full_size && (is_narrow || chart->size.surface == MC_ON_PAPER);; i++) {
        plan self = {.context = context};
        self.context.style = is_full_size ? roomy_style : i ? print_style : screen_style;
        self.context.allowance = allowances[i];
        plan_focus(&self, room);
        mc_scene *scene = draw(&self);
        bool lost_its_grid = !i && !is_full_size && self.is_stack && !chart->pair;
        if ((self.size.y <= tallest && !lost_its_grid) || i + 1 == MC_COUNT(allowances)) {
            mc_scene_finish(scene, chart->size);
            return scene;
        }
    }
}

/* BASE's and NEW's, where no spec describes the kernel. They then stand in for the specs. */
static void find_maps(mc_arena *arena, mc_chart *chart, mc_chart_map *maps) {
    if (chart->leaves_out_maps || mc_run_banks_describe(chart->banks, chart->kernel)) {
        return;
    }
    if (!chart->pair) {
        maps[1] = mc_chart_map_of(arena, chart->run, chart->kernel);
    } else if (!mc_run_banks_describe(chart->base_banks, chart->pair->base)) {
        mc_chart_maps_of_pair(arena, (const mc_run *[]){chart->diff->base, chart->run},
                              (const mc_kernel *[]){chart->pair->base, chart->kernel}, maps);
        chart->base_banks = mc_chart_map_as_study(arena, &maps[0]);
    }
    chart->banks = mc_chart_map_as_study(arena, &maps[1]);
}

static void add_bank_panels(mc_scene *scene, const mc_chart *chart, const mc_chart_map *maps) {
    if (maps[0].group || maps[1].group) {
        mc_add_map_panels(scene, maps, chart->size, chart->pair);
        return;
    }
    if (chart->pair && mc_run_banks_describe(chart->base_banks, chart->pair->base)) {
        mc_add_bank_panel(scene, chart->base_banks->study,
                          mc_kernel_quantity(chart->diff->base, chart->pair->base, "lds.conflicts"),
                          chart->size, "before");
    }
    if (mc_run_banks_describe(chart->banks, chart->kernel)) {
        mc_add_bank_panel(scene, chart->banks->study,
                          mc_kernel_quantity(chart->run, chart->kernel, "lds.conflicts"),
                          chart->size, chart->pair ? "after" : NULL);
    }
}

static const mc_value *family_template(mc_arena *arena, const mc_chart *chart,
                                       const mc_family *family, mc_error *error) {
    const mc_value *template = chart->family_template;
    if (!template) {
        template = mc_chart_template_named(
            arena, mc_as_text(mc_family_setting(family, "chart", NULL), ""), error);
    }
    const mc_value *short_form = mc_get(template, "short_form");
    MC_EACH_CHILD (id, mc_get(short_form, "without")) {
        if (mc_known(mc_kernel_value(chart->run, chart->kernel, id->text))) {
            return template;
        }
    }
    return short_form ? mc_chart_template_named(arena, mc_get_text(short_form, "chart", ""), error)
                      : template;
}

static bool begin(mc_arena *arena, const mc_chart *chart, mc_chart_context *context,
                  mc_error *error) {
    const mc_family *family = chart->diff ? mc_diff_family(chart->diff) : chart->run->device.family;
    *context = (mc_chart_context){.arena = arena,
                                  .chart = chart,
                                  .template = chart->template
                                                  ? chart->template
                                                  : family_template(arena, chart, family, error),
                                  .diagnosis = chart->diagnosis,
                                  .evaluator = mc_kernel_evaluator(chart->run, chart->kernel),
                                  .family = family,
                                  .style = print_style,
                                  .allowance = allowances[0]};
    if (!context->diagnosis) {
        mc_diagnosis *diagnosis = MC_NEW(arena, mc_diagnosis);
        *diagnosis = mc_examine(arena, mc_examiner_new(arena, chart->run), chart->kernel);
        context->diagnosis = diagnosis;
    }
    return context->template;
}

bool mc_chart_has_focus(const mc_chart *chart) {
    return !chart->template || mc_has_focus(chart->template);
}

bool mc_chart_focus(mc_arena *arena, const mc_chart *chart, mc_chart_content *content,
                    mc_error *error) {
    plan self = {0};
    if (!begin(arena, chart, &self.context, error)) {
        return false;
    }
    self.context.is_focus = true;
    take_content(&self, mc_has_focus(self.context.template) ? "focus" : "full");
    mc_chart_heading_of(&self.context, &self.content);
    *content = self.content;
    return true;
}

mc_scene *mc_chart_scene(mc_arena *arena, const mc_chart *given, mc_error *error) {
    plan self = {0};
    mc_chart *chart = mc_duplicate(arena, given, 1, sizeof *given);
    mc_chart_map maps[2] = {0};
    find_maps(arena, chart, maps);
    if (!begin(arena, chart, &self.context, error)) {
        return NULL;
    }
    double room = mc_size_room(chart->size);
    bool has_focus = mc_has_focus(self.context.template);
    bool is_usually_full = has_focus ? chart->size.kind == MC_SIZE_FULL && !chart->pair
                                     : room > 2 * NARROWEST_FULL_CHART;
    if (chart->detail ? chart->detail == MC_CHART_FULL : is_usually_full) {
        plan_full(&self, room);
    } else if (has_focus) {
        return draw_focus(self.context, room);
    } else {
        plan_small_grids(&self, room);
    }
    mc_scene *scene = draw(&self);
    mc_scene_finish(scene, chart->size);
    add_bank_panels(scene, chart, maps);
    return scene;
}
