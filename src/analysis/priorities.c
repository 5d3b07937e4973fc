#include "analysis/priorities.h"

static int compare_savings(const void *left, const void *right) {
    const mc_priority *a = left;
    const mc_priority *b = right;
    return a->saving != b->saving ? MC_ORDER(b->saving, a->saving) : MC_ORDER(a->kernel, b->kernel);
}

mc_priorities mc_priorities_of(mc_arena *arena, const mc_run *run, mc_examiner *examiner) {
    const double least_share = 0.5;
    mc_priorities priorities = {0};
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        double share = 100 * kernel->total_time / run->total_time;
        if (!(share >= least_share)) {
            break;
        }
        mc_diagnosis diagnosis =
            mc_examine_in_outline(arena, examiner, (size_t)(kernel - run->kernels.items));
        const mc_finding *best = mc_best_fix(&diagnosis);
        if (best && mc_known(best->gain)) {
            mc_priority priority = {kernel, best, share, share * best->gain / 100};
            MC_PUSH(arena, priorities, priority);
        }
    }
    MC_SORT(priorities, compare_savings);
    return priorities;
}
