#include "base/data_file.h"
#include "views/input.h"
#include "views/occupancy/plot.h"
#include "views/occupancy/text.h"
#include "views/subject.h"

enum { LARGEST_NEED = 1 << 30 };

typedef MC_LIST(mc_kernel_occupancy) launches;

static const mc_option unit_flags[] = {
    {"arch", "A", .help = "the architecture, such as sm_90 or gfx942"},
    {"wave-size", "N", .help = "RDNA: 32 (default) or 64"},
    {"mode", "cu|wgp", .help = "RDNA: the unit that holds a workgroup; default wgp"},
    {0},
};

static const mc_option need_flags[] = {
    {"threads", "N", .help = "threads in a block (work-items in a workgroup)"},
    {"registers", "N", .help = "registers (VGPRs) for each thread"},
    {"shared", "BYTES",
     .help = "static and dynamic shared memory (LDS) for each block: 32768 or 32KiB"},
    {"carveout", "BYTES", .help = "NVIDIA: the shared memory set aside on an SM; default the most"},
    {"barriers", "N", .help = "NVIDIA: barriers for each block; default 1"},
    {"agprs", "N", .help = "AMD: accumulation registers for each work-item"},
    {"sgprs", "N", .help = "AMD: scalar registers for each wave, the special ones included"},
    {0},
};

static bool read_count(const mc_request *request, const char *flag, int64_t least, double *count,
                       mc_error *error) {
    int64_t value = -1;
    if (!mc_option_integer(request, flag, least, LARGEST_NEED, &value, error)) {
        return false;
    }
    *count = value < 0 ? *count : (double)value;
    return true;
}

static bool read_needs(const mc_request *request, mc_block_needs *needs, mc_error *error) {
    return read_count(request, "threads", 1, &needs->threads, error) &&
           read_count(request, "registers", 0, &needs->registers, error) &&
           read_count(request, "agprs", 0, &needs->agprs, error) &&
           read_count(request, "sgprs", 0, &needs->sgprs, error) &&
           read_count(request, "barriers", 0, &needs->barriers, error) &&
           mc_option_bytes(request, "shared", &needs->shared_bytes, error) &&
           mc_option_bytes(request, "carveout", &needs->carveout_bytes, error);
}

static bool check_needs(mc_arena *arena, const mc_occupancy_rules *rules, mc_block_needs needs,
                        mc_error *error) {
    if (needs.agprs > 0 && rules->agprs == MC_NO_AGPRS) {
        return mc_fail(error, "%s has no AGPRs; leave out --agprs", rules->arch);
    }
    if (mc_known(needs.carveout_bytes) && rules->carveouts.count == 0) {
        return mc_fail(error, "%s has no carve-out; leave out --carveout", rules->arch);
    }
    if (needs.carveout_bytes > rules->shared_pool) {
        return mc_fail(error, "--carveout: %s has %s B of shared memory; give no more", rules->arch,
                       mc_show_exact(arena, rules->shared_pool));
    }
    return true;
}

static bool refuse_flags(const mc_request *request, const mc_option *flags, const char *why,
                         mc_error *error) {
    for (; flags->name; flags++) {
        if (mc_option_text(request, flags->name)) {
            return mc_fail(error, "--%s %s; leave out one of them", flags->name, why);
        }
    }
    return true;
}

/* --device wins over --arch, and each takes a model or an architecture. */
static const mc_occupancy_rules *find_rules(mc_request *request, int wave_size, mc_error *error) {
    const char *device_name = mc_option_printable(request, "device");
    const char *name = device_name ? device_name : mc_option_printable(request, "arch");
    const mc_catalog *catalog = mc_request_catalog(request, error);
    mc_device device;
    if (!catalog) {
        return NULL;
    }
    bool named = mc_device_named(request->arena, catalog, name, &device, error);
    if (!named && device_name) {
        return NULL;
    }
    return mc_occupancy_rules_load(request->arena, named && device.arch ? device.arch : name,
                                   wave_size, mc_option_text(request, "mode"), error);
}

static bool launch_from_flags(mc_request *request, int wave_size, launches *all, mc_error *error) {
    if (!(mc_option_text(request, "arch") || mc_option_text(request, "device")) ||
        !mc_option_text(request, "threads")) {
        return mc_fail(error, "a launch needs --arch (or --device) and --threads; give them, or a "
                              "profile");
    }
    mc_block_needs needs = mc_block_of(0);
    const mc_occupancy_rules *rules = find_rules(request, wave_size, error);
    if (!rules || !read_needs(request, &needs, error) ||
        !check_needs(request->arena, rules, needs, error)) {
        return false;
    }
    MC_PUSH(request->arena, *all, (mc_kernel_occupancy){.result = mc_occupancy_of(rules, needs)});
    return true;
}

static mc_run *open_profile(mc_request *request, size_t most_kernels, mc_error *error) {
    mc_run_options options;
    if (!refuse_flags(request, need_flags, "describes a launch, and so does the profile", error) ||
        !mc_request_run_options(request, &options, error)) {
        return NULL;
    }
    options.launch_is_enough = true;
    options.device = options.device ? options.device : mc_option_text(request, "arch");
    mc_run *run = mc_request_read_one(request, request->operands, &options, error);
    return run && mc_request_keep_top(request, run, most_kernels, error) ? run : NULL;
}

static bool launches_from_run(mc_request *request, const mc_run *run, int wave_size, launches *all,
                              mc_error *error) {
    mc_arena *arena = request->arena;
    const mc_occupancy_rules *rules = NULL;
    mc_strings skipped = {0};
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        if (!rules || rules->has_modes) {
            rules = mc_kernel_rules(arena, run, kernel, wave_size, mc_option_text(request, "mode"),
                                    error);
        }
        mc_kernel_occupancy launch;
        if (!rules) {
            return false;
        }
        if (mc_kernel_occupancy_under(arena, rules, run, kernel, NULL, &launch, error)) {
            MC_PUSH(arena, *all, launch);
        } else {
            MC_PUSH(arena, skipped, mc_kernel_heading(arena, kernel));
        }
    }

    if (skipped.count) {
        MC_PUSH(
            arena, request->warnings,
            mc_format(arena, "left out for want of a block size: %s", mc_join(arena, skipped, 3)));
    }
    return all->count > 0;
}

static bool find_launches(mc_request *request, launches *all, mc_error *error) {
    double wave_size = 0;
    if (!read_count(request, "wave-size", 1, &wave_size, error)) {
        return false;
    }
    if (!mc_request_has_input(request, request->operands)) {
        return launch_from_flags(request, (int)wave_size, all, error);
    }
    const mc_run *run =
        open_profile(request, request->document->medium & MC_FIGURE_MEDIA ? 1 : 0, error);
    return run && launches_from_run(request, run, (int)wave_size, all, error);
}

static const mc_value *data_of(const mc_request *request, launches all) {
    mc_arena *arena = request->arena;
    mc_value *root = mc_data_file_new(arena, "occupancy", 1);
    mc_value *kernels = mc_request_has_input(request, request->operands)
                            ? mc_put_sequence(arena, root, "kernels")
                            : NULL;
    MC_EACH (const mc_kernel_occupancy, launch, all) {
        mc_occupancy_put(arena, kernels ? mc_put_map(arena, kernels, NULL) : root, launch);
    }
    if (kernels) {
        mc_put_strings(arena, root, "warnings", request->warnings);
    }
    return root;
}

static bool build(mc_request *request, mc_error *error) {
    mc_document *document = mc_request_begin(request, MC_ALL_MEDIA, "table", error);
    launches all = {0};
    mc_size size;
    if (!document || !find_launches(request, &all, error) ||
        !mc_option_size(request, &size, error)) {
        return false;
    }
    if (document->medium == MC_DATA) {
        document->data = data_of(request, all);
        return true;
    }
    MC_EACH (const mc_kernel_occupancy, launch, all) {
        if (document->medium & MC_FIGURE_MEDIA) {
            const char *title = mc_option_printable(request, "title");
            mc_document_figure(document, (mc_figure){.scene = mc_occupancy_figure(
                                                         request->arena, launch, size, title)});
        } else {
            mc_add_occupancy(document, launch);
        }
    }
    return true;
}

static mc_absence absence(const mc_subject *subject) {
    return (mc_absence){subject->diagnosis.why_no_occupancy, .is_worth_saying = true};
}

static mc_scene *draw(const mc_subject *subject, mc_size size, const char *title, mc_error *error) {
    (void)error;
    return mc_occupancy_figure(subject->arena, &subject->diagnosis.occupancy, size, title);
}

static bool add_for_kernel(mc_document *document, const mc_subject *subject, mc_error *error) {
    if (document->medium & MC_TEXT_MEDIA) {
        mc_kernel_occupancy shown = subject->diagnosis.occupancy;
        shown.name = subject->all->is_report ? NULL : shown.name;
        mc_add_occupancy(document, &shown);
        return true;
    }
    mc_kernel_figure figure = {"occupancy", "Occupancy limits", "card double",
                               NULL,        MC_PAGE_SIZE,       draw};
    return mc_add_kernel_figure(document, subject, figure, error);
}

const mc_view mc_occupancy_view = {
    .name = "occupancy",
    .of_kernel = {"Occupancy limits", "Blocks per SM or CU, and what limits them",
                  MC_FIGURE_MEDIA | MC_TEXT_MEDIA, MC_REPORT_CARDS, absence, .add = add_for_kernel},
    .operands = "--arch A --threads N | INPUT...",
    .summary = "Blocks per SM or CU, what limits them, and what to shed for one more",
    .examples = "memchart occupancy --arch sm_90 --threads 256 --registers 32 --shared 32KiB\n"
                "memchart occupancy --device mi300x --threads 256 --shared 13000 -o steps.svg\n"
                "memchart occupancy samples/transpose-before",
    .options = {unit_flags, need_flags, mc_device_options, mc_selection_options, mc_output_options,
                mc_picture_options},
    .build = build,
};
