#include "run/run_options.h"

#include "base/os/pipeline.h"

enum { MOST_JOBS = 256, DEFAULT_MOST_JOBS = 8 };

typedef enum {
    KERNEL,
    DISPATCH,
    GPU,
    BY,
    RENAME,
    SKIP,
    LAST,
    RANK,
    JOBS,
    DEVICE,
    OPTION_COUNT
} option;

static option option_named(const char *name) {
    static const char *const names[] = {"kernel", "dispatch", "gpu",  "by",   "rename",
                                        "skip",   "last",     "rank", "jobs", "device"};
    option found = KERNEL;
    while (found < OPTION_COUNT && !mc_equal(names[found], name)) {
        found++;
    }
    return found;
}

mc_run_options mc_default_run_options(void) {
    return (mc_run_options){.jobs = MC_MIN(mc_processor_count(), DEFAULT_MOST_JOBS)};
}

bool mc_is_run_option(const char *name) {
    return option_named(name) != OPTION_COUNT;
}

bool mc_set_run_option(mc_arena *arena, mc_run_options *options, const char *name,
                       const char *value, mc_error *error) {
    mc_selection *selection = &options->selection;
    int64_t jobs = 1;
    switch (option_named(name)) {
    case KERNEL:
        return mc_select_more_kernels(arena, selection, value, error);
    case DISPATCH:
        return mc_select_dispatches(arena, selection, value, error);
    case GPU:
        return mc_select_gpu(arena, selection, value, error);
    case SKIP:
        return mc_parse_flag_integer(name, value, 0, INT32_MAX, &selection->skip, error);
    case LAST:
        return mc_parse_flag_integer(name, value, 1, INT32_MAX, &selection->last, error);
    case BY:
        return mc_select_rows(selection, value, error);
    case RANK:
        options->has_rank = true;
        return mc_parse_flag_integer(name, value, 0, INT32_MAX, &options->rank, error);
    case RENAME:
        return mc_select_rename(arena, selection, value, error);
    case JOBS: {
        bool valid = mc_parse_flag_integer(name, value, 1, MOST_JOBS, &jobs, error);
        options->jobs = (size_t)jobs;
        return valid;
    }
    case DEVICE:
        options->device = value;
        return true;
    default:
        return mc_fail(error, "there is no option '%.60s'; see memchart.h", name);
    }
}
