#include "views/input.h"

#include "run/run_options.h"
#include "views/look.h"

const mc_option mc_selection_options[] = {
    {"kernel", "REGEX", "only kernels whose name matches", .repeats = true},
    {"dispatch", "IDS", "only these of the profiler's dispatch ids, such as 3,10-",
     .repeats = true},
    {"gpu", "N", "only this of the profiler's GPU ids", .repeats = true},
    {"top", "N", .help = "only the N kernels with the most time"},
    {"skip", "N", .help = "drop each kernel's first N dispatches"},
    {"last", "N", .help = "keep only each kernel's last N dispatches"},
    {"by", "KEYS", "what makes a row: name (the default), launch, dispatch, gpu, rank, nvtx",
     .repeats = true},
    {"rank", "N", .help = "the rank to record"},
    {"rename", "REGEX=TEXT", "rewrite kernel names", .repeats = true},
    {"label", "TEXT", .help = "the run's name"},
    {"jobs", "N", .help = "how many threads to use"},
    {0},
};

const mc_option mc_device_options[] = {
    {"device", "NAME", .help = "the GPU, where the input does not say or is wrong"},
    {"definitions", "FILE", "your own metrics, devices and findings", .repeats = true},
    {0},
};

const mc_option mc_per_options[] = {
    {"per", "UNIT", .help = "show counts per dispatch (the default), wave, cycle or second"},
    {0},
};

static void note_files(mc_request *request, mc_strings files) {
    MC_EACH (const char *, file, files) {
        MC_PUSH(request->arena, request->files_read, *file);
    }
}

const mc_catalog *mc_request_catalog(mc_request *request, mc_error *error) {
    if (request->runs.count) {
        return request->runs.items[0]->catalog;
    }
    if (!request->catalog) {
        mc_strings definitions = mc_option_texts(request, "definitions");
        note_files(request, definitions);
        request->catalog = mc_catalog_load(request->arena, definitions, error);
    }
    return request->catalog;
}

bool mc_request_run_options(const mc_request *request, mc_run_options *options, mc_error *error) {
    *options = mc_default_run_options();
    options->progress = request->progress;
    MC_EACH (const mc_setting, setting, request->settings) {
        if (mc_equal(setting->name, "label")) {
            options->label = mc_printable_text(request->arena, setting->value);
        } else if (mc_is_run_option(setting->name) &&
                   !mc_set_run_option(request->arena, options, setting->name, setting->value,
                                      error)) {
            return false;
        }
    }
    int64_t top;
    return mc_option_integer(request, "top", 1, INT32_MAX, &top, error);
}

bool mc_option_per(const mc_request *request, mc_per *per, mc_error *error) {
    const char *text = mc_option_text(request, "per");
    *per = MC_PER_DISPATCH;
    return !text || mc_per_parse(text, per, error);
}

bool mc_option_metrics(mc_request *request, mc_indices *metrics, mc_error *error) {
    const mc_catalog *catalog = mc_request_catalog(request, error);
    mc_strings lists = mc_option_texts(request, "metric");
    *metrics = (mc_indices){0};
    MC_EACH (const char *, list, lists) {
        mc_str rest = mc_str_of(*list);
        do {
            const char *id = mc_str_copy(request->arena, mc_str_trim(mc_str_cut(&rest, ',')));
            size_t metric;
            if (!catalog || !mc_require_metric(catalog, id, &metric, error)) {
                return false;
            }
            MC_PUSH(request->arena, *metrics, metric);
        } while (rest.size);
    }
    return catalog;
}

bool mc_fail_unmeasured(const mc_catalog *catalog, size_t metric, mc_error *error) {
    const char *id = catalog->metrics.items[metric].id;
    return mc_fail(error,
                   "--metric %s has no value in any kernel; `memchart explain %s INPUT` says why",
                   id, id);
}

static bool have_same_metrics(const mc_catalog *a, const mc_catalog *b) {
    bool same = a->metrics.count == b->metrics.count;
    for (size_t i = 0; same && i < a->metrics.count; i++) {
        same = mc_equal(a->metrics.items[i].id, b->metrics.items[i].id);
    }
    return same;
}

static bool suits_open_runs(const mc_request *request, mc_strings inputs, const mc_run *run,
                            mc_error *error) {
    MC_EACH (const mc_setting, setting, request->settings) {
        const char *name = setting->name;
        if ((mc_is_run_option(name) || mc_equal(name, "definitions")) &&
            !mc_equal(name, "kernel") && !mc_equal(name, "jobs")) {
            return mc_fail(error, "--%s says how to read a run; give it when opening the run",
                           name);
        }
    }
    return (!inputs.count || mc_fail(error, "there are both open runs and inputs; give either")) &&
           (have_same_metrics(request->runs.items[0]->catalog, run->catalog) ||
            mc_fail(error, "the runs have different metrics; open them with the same definitions"));
}

static mc_run *copy_of(const mc_request *request, const mc_run *run, const mc_run_options *options,
                       mc_error *error) {
    mc_arena *arena = request->arena;
    mc_run *copy = mc_duplicate(arena, run, 1, sizeof *run);
    copy->label = options->label ? options->label : run->label;
    copy->evaluator = mc_evaluator_new(arena, run->catalog, &copy->device);
    copy->warnings.items =
        mc_duplicate(arena, run->warnings.items, run->warnings.count, sizeof(char *));
    copy->warnings.capacity = run->warnings.count;
    memset(&copy->kernels, 0, sizeof copy->kernels);
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        if (mc_selects_kernel(&options->selection, mc_str_of(kernel->id.name))) {
            MC_PUSH(arena, copy->kernels, *kernel);
        }
    }
    if (!copy->kernels.count) {
        mc_error_set(error, "no kernel matches %s; widen the selection",
                     mc_selection_flags(arena, &options->selection));
        return NULL;
    }
    return copy;
}

mc_run *mc_request_read(mc_request *request, mc_strings inputs, size_t index,
                        const mc_run_options *options, mc_error *error) {
    mc_run *run = NULL;
    if (request->runs.count) {
        const mc_run *open = request->runs.items[index];
        run = suits_open_runs(request, inputs, open, error) ? copy_of(request, open, options, error)
                                                            : NULL;
    } else if (mc_request_catalog(request, error)) {
        run = mc_run_open(request->arena, request->catalog, inputs, options, error);
    }
    if (request->progress) {
        request->progress(NULL, 1);
    }
    if (run) {
        note_files(request, run->files_read);
        mc_keep_names_of(run);
    }
    return run;
}

mc_run *mc_request_read_one(mc_request *request, mc_strings inputs, const mc_run_options *options,
                            mc_error *error) {
    if (request->runs.count > 1) {
        mc_error_set(error, "%s shows one run, and has %zu; give one", request->command,
                     request->runs.count);
        return NULL;
    }
    mc_run *run = mc_request_read(request, inputs, 0, options, error);
    for (size_t i = 0; run && i < run->warnings.count; i++) {
        MC_PUSH(request->arena, request->warnings, run->warnings.items[i]);
    }
    return run;
}

mc_run *mc_request_run(mc_request *request, mc_error *error) {
    mc_run_options options;
    return mc_request_run_options(request, &options, error)
               ? mc_request_read_one(request, request->operands, &options, error)
               : NULL;
}

bool mc_request_keep_top(const mc_request *request, mc_run *run, size_t otherwise,
                         mc_error *error) {
    int64_t top = (int64_t)otherwise;
    bool valid = mc_option_integer(request, "top", 1, INT32_MAX, &top, error);
    mc_run_keep_top(run, valid ? (size_t)top : 0);
    return valid;
}

const char *mc_run_label(mc_arena *arena, const mc_run *run, const char *input) {
    if (run->label || !input) {
        return run->label ? run->label : "run";
    }
    mc_str path = mc_str_of(input);
    while (mc_str_drop_suffix(&path, "/")) {
    }
    mc_str name = mc_str_of(mc_path_name(mc_str_copy(arena, path)));
    name = mc_is_folder(input) ? name : mc_str_cut(&name, '.');
    bool is_no_name = !name.size || mc_str_is(name, "-") || name.data[0] == '.';
    const char *label = is_no_name ? "run" : mc_printable(arena, name);
    mc_keep_wording(label);
    return label;
}

const char *mc_kernel_key(mc_arena *arena, const mc_kernel *kernel) {
    return *kernel->qualifier ? mc_format(arena, "%s [%s]", kernel->id.name, kernel->qualifier)
                              : kernel->id.name;
}
