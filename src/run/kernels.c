#include "run/kernels.h"

#include "base/text.h"

mc_quantity mc_kernel_quantity(const mc_run *run, const mc_kernel *kernel, const char *id) {
    size_t metric = mc_find_metric(run->catalog, id);
    return metric == MC_NONE ? (mc_quantity){MC_UNKNOWN, MC_UNKNOWN, MC_MISSING, NULL}
                             : kernel->values[metric];
}

mc_evaluator *mc_kernel_evaluator(const mc_run *run, const mc_kernel *kernel) {
    mc_evaluator_pool(run->evaluator, kernel->parts, kernel->values);
    return run->evaluator;
}

const char *mc_kernel_heading(mc_arena *arena, const mc_kernel *kernel) {
    return *kernel->qualifier ? mc_format(arena, "%s (%s)", kernel->short_name,
                                          kernel->origin ? kernel->origin : kernel->qualifier)
                              : kernel->short_name;
}
