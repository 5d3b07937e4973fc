#include "support/runs.h"

mc_run *try_run(const mc_run_options *options, const char *const *paths) {
    mc_strings inputs = {0};
    for (; *paths; paths++) {
        MC_PUSH(arena, inputs, *paths);
    }
    mc_catalog *catalog = mc_catalog_load(arena, (mc_strings){0}, &error);
    assert_ok(catalog);
    return mc_run_open(arena, catalog, inputs, options ? options : &(mc_run_options){.jobs = 1},
                       &error);
}

mc_run *opened(mc_run *run, const char *file, int line) {
    if (!run) {
        fail_at(file, line, "cannot open the run: %s", error.message);
    }
    return run;
}

const mc_kernel *kernel_named(const mc_run *run, const char *part) {
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        if (strstr(kernel->id.name, part)) {
            return kernel;
        }
    }
    fail_at(__FILE__, __LINE__, "no kernel's name holds \"%s\"", part);
}

double top_value(const mc_run *run, const char *metric) {
    REQUIRE(mc_find_metric(run->catalog, metric) != MC_NONE, "there is no metric %s", metric);
    return mc_kernel_value(run, run->kernels.items, metric);
}

const char *warnings_of(const mc_run *run) {
    mc_text text = mc_text_new(arena);
    MC_EACH (const char *, warning, run->warnings) {
        mc_text_add_item(&text, "\n", *warning);
    }
    return text.data;
}

void check_same_run(const mc_run *a, const mc_run *b, double tolerance, const char *file,
                    int line) {
    check_close((double)a->kernels.count, (double)b->kernels.count, 0, "the number of rows", file,
                line);
    for (size_t row = 0; row < a->kernels.count; row++) {
        const mc_kernel *first = &a->kernels.items[row];
        const mc_kernel *second = &b->kernels.items[row];
        if (!mc_equal(first->id.name, second->id.name)) {
            fail_at(file, line, "row %zu is %s and %s", row, first->id.name, second->id.name);
        }
        check_close(first->dispatches, second->dispatches, 0, "the number of dispatches", file,
                    line);
        for (size_t i = 0; i < a->catalog->metrics.count; i++) {
            if (mc_known(first->values[i].value) || mc_known(second->values[i].value)) {
                check_close(first->values[i].value, second->values[i].value, tolerance,
                            a->catalog->metrics.items[i].id, file, line);
            }
        }
    }
}
