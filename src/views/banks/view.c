#include "analysis/banks/profile.h"
#include "base/data_file.h"
#include "draw/heading.h"
#include "views/banks/code.h"
#include "views/banks/figure.h"
#include "views/banks/maps.h"
#include "views/banks/text.h"
#include "views/banks/wording.h"
#include "views/input.h"
#include "views/subject.h"

static const mc_option flags[] = {
    {"arch", "NAME", .help = "an architecture (sm_80, gfx942), a device (H100) or gpgpu-sim"},
    {"tile", "RxC", .help = "the tile's rows and columns"},
    {"element-bits", "N", .help = "4, 8, 16, 32 (the default) or 64"},
    {"layout", "LAYOUT",
     .help = "plain, padded, triton, cute, tma or linear, with its fields; or pasted"},
    {"base", "BYTES", .help = "the address at which the tile begins"},
    {"access", "ACCESS", "what one warp or wave reads or writes", .repeats = true},
    {"solve", NULL, .help = "search paddings and swizzles for a layout without conflicts"},
    {"threads", "N", .help = "a block's threads, for what padding costs in occupancy"},
    {"registers", "N", .help = "a thread's registers, likewise"},
    {"shared", "BYTES", .help = "all of a block's shared memory, if it is more than the tiles"},
    {"view", "NAMES", .help = "what to draw, of facts,heatmap,logical,bank,solutions"},
    {0},
};

static bool put_number(const mc_request *request, const char *flag, const char *key, int64_t least,
                       mc_value *map, mc_error *error) {
    int64_t number = -1;
    bool valid = mc_option_integer(request, flag, least, INT32_MAX, &number, error);
    mc_put_number(request->arena, map, key, number < 0 ? MC_UNKNOWN : (double)number);
    return valid;
}

static bool tile_from_flags(const mc_request *request, mc_value *tile, mc_error *error) {
    mc_put_text(request->arena, tile, "tile", mc_option_text(request, "tile"));
    mc_put_text(request->arena, tile, "layout", mc_option_text(request, "layout"));
    if (mc_option_text(request, "access")) {
        mc_put_strings(request->arena, tile, "accesses", mc_option_texts(request, "access"));
    }
    return put_number(request, "element-bits", "element_bits", 1, tile, error) &&
           put_number(request, "base", "base", 0, tile, error);
}

/* A copy of `map`, which may be NULL, with the entries of `changes`. */
static mc_value *changed(mc_arena *arena, const mc_value *map, const mc_value *changes) {
    mc_value *copy = map ? mc_value_copy(arena, map) : mc_value_new(arena, MC_MAP);
    mc_value_overlay(arena, copy, changes);
    return copy;
}

/* Flags replace the fields of the same name in the file, if there is one. */
static const mc_value *spec_with_flags(const mc_request *request, const mc_value *file,
                                       mc_error *error) {
    mc_arena *arena = request->arena;
    mc_value *tile = mc_value_new(arena, MC_MAP);
    mc_value *launch = mc_value_new(arena, MC_MAP);
    double shared = MC_UNKNOWN;
    if (!tile_from_flags(request, tile, error) ||
        !put_number(request, "threads", "threads", 1, launch, error) ||
        !put_number(request, "registers", "registers", 0, launch, error) ||
        !mc_option_bytes(request, "shared", &shared, error)) {
        return NULL;
    }
    mc_put_number(arena, launch, "shared", shared);
    const mc_value *tiles = mc_get(file, "tiles");
    if (!tile->count && !file) {
        mc_error_set(error, "banks needs a spec file, a profile, machine code, --tile or --access; "
                            "see `memchart banks --help`");
        return NULL;
    }
    if (tile->count && mc_child_count(tiles) > 1) {
        mc_error_set(error, "%s: it has several tiles, so flags cannot describe one; edit the file",
                     request->operands.items[0]);
        return NULL;
    }
    mc_value *changes = mc_value_new(arena, MC_MAP);
    mc_put(changes, "launch", changed(arena, mc_get(file, "launch"), launch));
    if (tile->count) {
        mc_put(mc_put_sequence(arena, changes, "tiles"), NULL,
               changed(arena, mc_first(tiles), tile));
    }
    return changed(arena, file, changes);
}

static const mc_bank_arch *choose_arch(mc_request *request, const mc_value *spec, mc_error *error) {
    const char *name =
        mc_option_text(request, mc_option_text(request, "device") ? "device" : "arch");
    const mc_value *written = name ? NULL : mc_get(spec, "arch");
    name = mc_as_text(written, name);
    bool accessed = false;
    MC_EACH_CHILD (tile, mc_get(spec, "tiles")) {
        accessed = accessed || mc_child_count(mc_get(tile, "accesses"));
    }
    if (!name && accessed) {
        mc_error_set(error, "conflicts depend on the architecture; give one, as in --arch sm_80");
        return NULL;
    }
    name = name ? name : "nvidia";
    /* Only a device's name needs the catalog, which takes longer to load than most studies. */
    const mc_bank_arch *arch = mc_bank_arch_load(request->arena, name, error);
    if (arch && !mc_option_texts(request, "definitions").count) {
        return arch;
    }
    const mc_catalog *catalog = mc_request_catalog(request, error);
    if (!catalog) {
        return NULL;
    }
    arch = mc_bank_arch_named(request->arena, catalog, name, error);
    if (!arch) {
        mc_value_locate(written, error);
    }
    return arch;
}

static bool add_figures(const mc_request *request, const mc_bank_study *study, mc_error *error) {
    mc_bank_figure_options options = {.title = mc_option_printable(request, "title")};
    const char *views = mc_option_text(request, "view");
    if (!mc_option_size(request, &options.size, error) ||
        (views && !mc_bank_views_parse(views, &options.views, error))) {
        return false;
    }

    MC_EACH (const mc_tile_study, tile, study->tiles) {
        mc_figure figure = {.scene = mc_bank_figure(request->arena, study, tile, options)};
        if (request->document->medium == MC_PAGE && options.size.kind == MC_SIZE_FULL) {
            mc_bank_figure_options phone = options;
            phone.size = MC_COLUMN_SIZE;
            figure.narrow = mc_bank_figure(request->arena, study, tile, phone);
        }
        mc_document_figure(request->document, figure);
        mc_add_bank_solutions(request->document, study, tile);
    }
    return true;
}

static bool add_study(const mc_request *request, const mc_bank_study *study, mc_error *error) {
    mc_document *document = request->document;
    mc_keep_names_of_study(study);
    if (document->medium & MC_FIGURE_MEDIA) {
        return add_figures(request, study, error);
    }
    if (document->medium == MC_DATA) {
        document->data = mc_banks_data(request->arena, study);
    } else {
        (document->medium == MC_TERMINAL ? mc_add_bank_study : mc_add_bank_costs)(document, study);
    }
    return true;
}

/* Whatever is YAML or JSON and no run is taken for a spec, so that its faults are named as one's.
 */
static bool is_spec(const mc_request *request, mc_str start) {
    static const char *const tile_flags[] = {"tile",    "element-bits", "layout", "base", "access",
                                             "threads", "registers",    "shared", "view"};
    for (size_t i = 0; i < MC_COUNT(tile_flags); i++) {
        if (mc_option_text(request, tile_flags[i])) {
            return true;
        }
    }
    if (request->operands.count != 1) {
        return !request->operands.count ? !request->runs.count : false;
    }
    mc_str path = mc_str_of(request->operands.items[0]);
    bool is_document =
        mc_str_ends(path, ".yaml") || mc_str_ends(path, ".yml") || mc_str_ends(path, ".json");
    return !mc_str_has(start, "memchart-run") && !mc_looks_like_code(request->arena, start) &&
           (mc_str_has(start, "memchart-banks") || mc_str_has(start, "\ntiles:") ||
            (is_document && !mc_str_has(start, "kernels") && !mc_str_has(start, "rocprofiler")));
}

static bool refuse_options(const mc_request *request, const mc_option *group, mc_error *error) {
    for (; group->name; group++) {
        if (mc_option_text(request, group->name)) {
            return mc_fail(
                error, "--%s goes with a profile or machine code, not with a tile; leave it out",
                group->name);
        }
    }
    return true;
}

static bool build(mc_request *request, mc_error *error) {
    if (!mc_request_begin(request, MC_ALL_MEDIA, "table", error)) {
        return false;
    }
    mc_operand_start start;
    if (!mc_request_peek(request, &start, error)) {
        return false;
    }
    if (!is_spec(request, start.bytes)) {
        return mc_build_maps(request, &start, error);
    }
    if (!refuse_options(request, mc_code_options, error) ||
        !refuse_options(request, mc_selection_options, error)) {
        return false;
    }
    if (request->operands.count > 1) {
        return mc_fail(error,
                       "banks takes one spec file, and '%s' is a second; put quotes round "
                       "a layout or an access",
                       request->operands.items[1]);
    }
    const mc_value *file = NULL;
    if (request->operands.count) {
        const char *path = request->operands.items[0];
        file = start.files ? mc_data_file_parse(request->arena, start.bytes, path, error)
                           : mc_data_file_load(request->arena, path, "banks", error);
        if (!file || (start.files && !mc_data_file_check(request->arena, file, "banks", error))) {
            return false;
        }
    }
    const mc_value *spec = spec_with_flags(request, file, error);
    const mc_bank_arch *arch = spec ? choose_arch(request, spec, error) : NULL;
    const mc_bank_study *study =
        arch ? mc_bank_study_of(request->arena, spec, arch,
                                mc_option_text(request, "solve") != NULL, error)
             : NULL;
    return study && add_study(request, study, error);
}

static mc_absence absence(const mc_subject *subject) {
    if (mc_run_banks_describe(subject->all->chart.banks, subject->kernel)) {
        return (mc_absence){0};
    }
    mc_kernel_banks banks = mc_kernel_banks_of(subject->arena, subject->run, subject->kernel);
    if (subject->all->is_report ? mc_has_conflicts(banks.worst) : banks.worst != NULL) {
        return (mc_absence){0};
    }
    return (mc_absence){mc_why_no_map(subject->arena, &banks),
                        mc_kernel_value(subject->run, subject->kernel, "lds.conflicts") > 0};
}

static mc_scene *draw_for_kernel(const mc_subject *subject, mc_size size, const char *title,
                                 mc_error *error) {
    (void)error;
    const mc_size wide = {.kind = MC_SIZE_PAGE, .millimetres = 180};
    const char *subtitle = "What the layouts of the bank spec cost, as the model predicts it";
    if (!mc_run_banks_describe(subject->all->chart.banks, subject->kernel)) {
        mc_kernel_banks banks = mc_kernel_banks_of(subject->arena, subject->run, subject->kernel);
        mc_kernel_banks_solve(subject->arena, subject->run, subject->kernel, MC_DRAWN_BUFFERS,
                              &banks);
        return mc_maps_figure(subject->arena, &banks, size, title ? title : subject->heading);
    }
    size = size.kind == MC_SIZE_FULL ? wide : size;
    mc_scene *scene = mc_scene_new(subject->arena, title ? title : subject->heading, subtitle);
    mc_add_title(scene, size, mc_size_width(size) - 2 * mc_size_margin(size), scene->title,
                 subtitle);
    mc_scene_enclose(scene, mc_size_margin(size));
    mc_add_bank_panel(scene, subject->all->chart.banks->study,
                      mc_kernel_quantity(subject->run, subject->kernel, "lds.conflicts"), size,
                      NULL);
    return scene;
}

static bool add_for_kernel(mc_document *document, const mc_subject *subject, mc_error *error) {
    mc_kernel_figure figure = {"banks", "Bank heatmaps", "card banks", .draw = draw_for_kernel};
    return mc_add_kernel_figure(document, subject, figure, error);
}

const mc_view mc_banks_view = {
    .name = "banks",
    .of_kernel = {"Bank heatmaps",
                  "Which lanes collide in the banks, from machine code or a bank spec",
                  MC_FIGURE_MEDIA, MC_REPORT_BELOW, absence, .add = add_for_kernel},
    .operands = "[SPEC.yaml | INPUT... | CODE]",
    .summary = "Show where accesses conflict in the banks, and find a better layout",
    .examples =
        "memchart banks samples/code/transpose-gfx90a.s --block 32,8 --solve\n"
        "memchart banks --arch sm_80 --tile 32x32 --access 'read bits=32 row=lane col=0' --solve\n"
        "memchart banks --tile 16x64 --element-bits 16 --layout 'Swizzle<3,3,3>' -o tile.html\n"
        "memchart banks --arch MI300X --tile 64x32 --element-bits 16 --access "
        "'v_mfma_f32_32x32x8_f16 operand=A at=0,8'\n"
        "memchart banks samples/banks/gemm.yaml --solve -o gemm.svg",
    .options = {flags, mc_code_options, mc_device_options, mc_output_options, mc_picture_options,
                mc_selection_options},
    .build = build,
};
