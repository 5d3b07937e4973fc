#include "views/roofline/figure.h"

#include "draw/heading.h"
#include "run/display.h"
#include "views/roofline/plot.h"

/* A kind of arithmetic gets its ceiling once it is this much of some kernel's flops. */
#define NOTABLE_SHARE 0.05
#define FULL_WIDTH 760.0

enum { MOST_KERNELS = 20, MOST_NAMED = 6 };

const mc_option mc_roofline_flags[] = {
    {"level", "ID,ID", "a roofline's levels: lds, l1, l2, hbm, or all", .repeats = true},
    {0},
};

static int compare_peaks(const void *left, const void *right) {
    const mc_roof *a = left;
    const mc_roof *b = right;
    return a->peak != b->peak ? MC_ORDER(b->peak, a->peak) : strcmp(a->label, b->label);
}

/* Where a kernel has only a total of flops, a peak that was measured for it is taken to apply. */
static bool uses_ceiling(const mc_roofline *kernel, const char *id) {
    const mc_roof *own = NULL;
    bool tells_kinds = false;
    MC_EACH (const mc_roof, ceiling, kernel->ceilings) {
        tells_kinds |= ceiling->work.value > 0;
        own = mc_equal(ceiling->id, id) ? ceiling : own;
    }
    return own && (tells_kinds ? own->work.value >= NOTABLE_SHARE * kernel->flops.value
                               : own->is_measured && !mc_known(own->work.value));
}

/* Those of the arithmetic that the kernels do; ceilings too close to tell apart share a line. */
static void choose_ceilings(mc_roofline_drawing *self) {
    const double same_within = 1.08;
    mc_roofs all = self->kernels.items[0].numbers.ceilings;
    mc_roofs used = {0};
    for (size_t i = 0; i < all.count; i++) {
        bool is_used = false;
        MC_EACH (const mc_plotted_kernel, kernel, self->kernels) {
            is_used |= uses_ceiling(&kernel->numbers, all.items[i].id);
        }
        if (is_used && mc_known(all.items[i].peak)) {
            MC_PUSH(self->arena, used, all.items[i]);
        }
    }
    MC_SORT(used, compare_peaks);
    MC_EACH (const mc_roof, roof, used) {
        mc_roof *above = self->ceilings.count ? &MC_LAST(self->ceilings) : NULL;
        if (above && above->peak < same_within * roof->peak &&
            above->is_measured == roof->is_measured) {
            above->label = mc_format(self->arena, "%s, %s", above->label, roof->label);
        } else {
            MC_PUSH(self->arena, self->ceilings, *roof);
        }
    }
}

static size_t count_points(const mc_roofline_drawing *self, size_t level) {
    size_t count = 0;
    MC_EACH (const mc_plotted_kernel, kernel, self->kernels) {
        count += mc_known(mc_level_intensity(kernel, level));
    }
    return count;
}

static bool names_level(mc_str name, const mc_roof *level) {
    return mc_str_is(name, "all") || mc_str_is_any_case(name, level->id) ||
           mc_str_is_any_case(name, level->label);
}

static bool mark_named(const mc_roofline_drawing *self, mc_str name, bool *wanted,
                       mc_error *error) {
    mc_strings ids = {0};
    bool found = false;
    for (size_t i = 0; i < self->levels.count; i++) {
        MC_PUSH(self->arena, ids, self->levels.items[i].id);
        if (names_level(name, &self->levels.items[i])) {
            found = wanted[i] = true;
        }
    }
    return found || mc_fail(error, "--level: there is no level '%.*s'; choose from %s, or all",
                            MC_QUOTE(name), mc_join(self->arena, ids, ids.count));
}

static void note_names(mc_roofline_drawing *self, const char *before, mc_strings names,
                       const char *after) {
    if (names.count) {
        MC_PUSH(self->arena, self->notes,
                mc_format(self->arena, "%s%s%s", before, mc_join(self->arena, names, MOST_NAMED),
                          after));
    }
}

/* Without names, the outermost level at which the most kernels have a point. A level at which none
 * has one is only noted. */
static bool choose_levels(mc_roofline_drawing *self, mc_strings names, mc_error *error) {
    bool *wanted = MC_ARRAY(self->arena, bool, self->levels.count);
    MC_EACH (const char *, list, names) {
        for (mc_str rest = mc_str_of(*list); rest.size;) {
            if (!mark_named(self, mc_str_trim(mc_str_cut(&rest, ',')), wanted, error)) {
                return false;
            }
        }
    }
    size_t fullest = 0;
    for (size_t i = 0; i < self->levels.count; i++) {
        fullest = count_points(self, i) >= count_points(self, fullest) ? i : fullest;
    }
    wanted[fullest] |= !names.count;
    mc_strings unused = {0};
    mc_strings uncounted = {0};
    for (size_t i = 0; i < self->levels.count; i++) {
        const mc_roof *level = &self->levels.items[i];
        if (wanted[i] && count_points(self, i)) {
            MC_PUSH(self->arena, self->drawn, i);
        } else if (wanted[i]) {
            mc_strings_add_once(self->arena, level->work.value == 0 ? &unused : &uncounted,
                                level->label);
        }
    }
    note_names(self, "", unused, ": not used.");
    note_names(self, "", uncounted, ": bytes not counted.");
    return self->drawn.count ||
           mc_fail(error, "--level: no bytes moved there, or none were counted; try --level %s",
                   self->levels.items[fullest].id);
}

static void drop_those_without_points(mc_roofline_drawing *self) {
    mc_strings dropped = {0};
    size_t kept = 0;
    MC_EACH (const mc_plotted_kernel, kernel, self->kernels) {
        bool has_point = false;
        MC_EACH (const size_t, level, self->drawn) {
            has_point |= mc_known(mc_level_intensity(kernel, *level));
        }
        if (has_point) {
            self->kernels.items[kept++] = *kernel;
        } else {
            MC_PUSH(self->arena, dropped, kernel->label);
        }
    }
    self->kernels.count = kept;
    self->levels = self->kernels.items[0].numbers.levels;
    note_names(self, "Left out, for want of bytes at this level: ", dropped, ".");
}

static void note_caveats(mc_roofline_drawing *self) {
    const mc_device *first = &self->kernels.items[0].run->device;
    const char *of_flops = NULL;
    mc_strings bounded = {0};
    mc_strings elsewhere = {0};
    MC_EACH (const mc_plotted_kernel, kernel, self->kernels) {
        of_flops = kernel->numbers.flops.caveat ? kernel->numbers.flops.caveat : of_flops;
        MC_EACH (const size_t, index, self->drawn) {
            const mc_roof *level = &kernel->numbers.levels.items[*index];
            if (mc_known(mc_level_intensity(kernel, *index)) &&
                level->work.flags & MC_UPPER_BOUND) {
                mc_strings_add_once(self->arena, &bounded, level->label);
            }
        }
        if (mc_devices_differ(first, &kernel->run->device)) {
            MC_PUSH(self->arena, elsewhere, kernel->label);
        }
    }
    if (of_flops) {
        MC_PUSH(self->arena, self->notes,
                mc_format(self->arena, "The flops are an estimate: %s.", of_flops));
    }
    note_names(self, "", bounded,
               ": the bytes are upper bounds, so the true points may lie further right.");
    note_names(self, "Measured on another GPU than the roofs: ", elsewhere, ".");
    if (!self->ceilings.count) {
        MC_PUSH(self->arena, self->notes, "The peak of this arithmetic is not known.");
    }
}

static const char *description_of(const mc_roofline_drawing *self) {
    mc_text text = mc_text_new(self->arena);
    mc_text_add(&text, "Flops per second against flops per byte at each level of memory.");
    MC_EACH (const mc_plotted_kernel, kernel, self->kernels) {
        mc_text_printf(&text, " %s reaches %s.", kernel->label, mc_rate_text(self, kernel));
    }
    return text.data;
}

/* `stretch` makes the plot taller than is usual. */
static bool try_drawing(mc_roofline_drawing *self, mc_roofline_options options,
                        const char *subtitle, double stretch) {
    const double lowest = 190;
    const double gap = 10;
    mc_scene *scene = self->scene = mc_scene_new(self->arena, options.title, description_of(self));
    double top = mc_add_title(scene, options.size, self->width, options.title, subtitle);
    mc_item *key = mc_draw_roofline_key(self);
    mc_item *notes = mc_add_part(scene, MC_PART_NOTES);
    mc_text all = mc_text_new(self->arena);
    MC_EACH (const char *, note, self->notes) {
        mc_text_add_item(&all, " ", *note);
    }
    double notes_height = mc_add_paragraph(scene, notes, (mc_point){0, 0}, self->width, all.data,
                                           (mc_type){self->type_size, MC_MUTED, false, MC_START});
    double key_height = mc_bottom(key->bounds) + gap / 2;
    double footer =
        gap + mc_shows(MC_PART_LEGEND) * key_height + mc_shows(MC_PART_NOTES) * notes_height;
    double height =
        fmin(fmax(self->width * 0.54, 250), mc_size_height(options.size) - top - footer);
    mc_rect bounds = {0, top, self->width, floor(fmax(height, lowest) * stretch)};
    mc_item_move(key, 0, mc_bottom(bounds) + gap);
    mc_item_move(notes, 0, mc_bottom(bounds) + gap + key_height);
    bool is_whole = mc_draw_roofline_plot(self, bounds);
    mc_scene_finish(scene, options.size);
    return is_whole;
}

/* Where labels find no room beside their points, they get a margin; and then the plot grows. */
static mc_scene *draw(mc_roofline_drawing *self, mc_roofline_options options, const char *subtitle,
                      mc_error *error) {
    enum { MOST_TRIES = 10 };
    bool is_full = options.size.kind == MC_SIZE_FULL;
    self->width = is_full ? FULL_WIDTH : mc_size_room(options.size);
    self->type_size = is_full ? 12 : MC_SMALLEST_TYPE;
    self->levels = self->kernels.items[0].numbers.levels;
    if (!choose_levels(self, options.levels, error)) {
        return NULL;
    }
    drop_those_without_points(self);
    choose_ceilings(self);
    note_caveats(self);
    self->is_numbered = !mc_roofline_names_differ(self);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        self->has_margin = tries > 0 && self->kernels.count > 1;
        if (try_drawing(self, options, subtitle, pow(1.4, MC_MAX(tries - 1, 0)))) {
            return self->scene;
        }
    }
    mc_error_set(error, "the labels of %zu points do not fit a roofline; draw fewer",
                 self->kernels.count);
    return NULL;
}

bool mc_has_roofline(const mc_run *run, const mc_kernel *kernel) {
    mc_arena *scratch = mc_arena_child(run->arena);
    mc_roofline roofline;
    bool has = mc_roofline_of(scratch, run, kernel, &roofline);
    mc_arena_free(scratch);
    return has;
}

/* One without a roofline is noted, unless it simply does no flops and `notes_idle` is false. */
static bool gather(mc_roofline_drawing *self, const mc_roofline_variant *variants, size_t count,
                   bool notes_idle, mc_error *error) {
    mc_strings lacking = {0};
    mc_strings others = {0};
    for (const mc_roofline_variant *each = variants; each < variants + count; each++) {
        mc_plotted_kernel kernel = {.run = each->run, .label = each->label};
        mc_keep_wording(each->label);
        if (mc_roofline_of(self->arena, each->run, each->kernel, &kernel.numbers)) {
            MC_PUSH(self->arena, self->kernels, kernel);
        } else if (!mc_known(kernel.numbers.flops.value)) {
            MC_PUSH(self->arena, lacking, each->label);
        } else if (notes_idle || kernel.numbers.flops.value > 0) {
            MC_PUSH(self->arena, others, each->label);
        }
        if (!notes_idle && self->kernels.count == MOST_KERNELS) {
            break;
        }
    }
    note_names(self, "Left out, for want of a total of flops: ", lacking, ".");
    note_names(self, "Left out, for want of flops, bytes or a time: ", others, ".");
    if (self->kernels.count) {
        return true;
    }
    mc_diagnosis diagnosis =
        mc_examine(self->arena, mc_examiner_new(self->arena, variants->run), variants->kernel);
    return mc_fail(error, "%.200s has no roofline: %s", variants->label,
                   mc_why_no_roofline(self->arena, variants->run, variants->kernel, &diagnosis));
}

mc_scene *mc_roofline_scene(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                            mc_roofline_options options, mc_error *error) {
    mc_roofline_drawing self = {.arena = arena};
    size_t count = kernel ? 1 : run->kernels.count;
    mc_roofline_variant *all = MC_ARRAY(arena, mc_roofline_variant, count);
    for (size_t i = 0; i < count; i++) {
        const mc_kernel *each = kernel ? kernel : &run->kernels.items[i];
        all[i] = (mc_roofline_variant){run, each, mc_kernel_heading(arena, each)};
    }
    if (!gather(&self, all, count, false, error)) {
        return NULL;
    }
    bool is_alone = self.kernels.count == 1;
    if (!options.title) {
        options.title =
            is_alone ? mc_format(arena, "Roofline of %s", self.kernels.items[0].label) : "Roofline";
    }
    if (!options.levels.count) {
        options.levels = (mc_strings){0};
        MC_PUSH(arena, options.levels, "all");
    }
    mc_text subtitle = mc_text_new(arena);
    mc_text_add(&subtitle, run->label ? run->label : "");
    mc_text_add_item(
        &subtitle, " · ",
        is_alone ? mc_kernel_summary(arena, run, self.kernels.items[0].numbers.kernel)
                 : mc_format(arena, "%s · the %zu kernels with flops that take most time",
                             mc_device_description(arena, &run->device), self.kernels.count));
    return draw(&self, options, subtitle.data, error);
}

mc_scene *mc_roofline_of_variants(mc_arena *arena, const mc_roofline_variant *variants,
                                  size_t count, mc_roofline_options options, mc_error *error) {
    mc_roofline_drawing self = {.arena = arena, .has_variants = true};
    options.title = options.title ? options.title : "Roofline";
    return gather(&self, variants, count, true, error)
               ? draw(&self, options,
                      mc_device_description(arena, &self.kernels.items[0].run->device), error)
               : NULL;
}
