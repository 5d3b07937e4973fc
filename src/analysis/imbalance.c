#include "analysis/imbalance.h"

static int compare_waits(const void *a, const void *b) {
    const mc_imbalance *first = a;
    const mc_imbalance *second = b;
    int order = MC_ORDER(second->slowest->total_time - second->mean_time,
                         first->slowest->total_time - first->mean_time);
    return order ? order : MC_ORDER(first->slowest, second->slowest);
}

mc_imbalances mc_rank_imbalances(mc_arena *arena, const mc_run *run) {
    mc_imbalances all = {0};
    if (!(run->by & MC_BY_RANK) || run->by & (MC_BY_LAUNCH | MC_BY_DISPATCH) || run->unrelated) {
        return all;
    }
    mc_names names = {0};
    for (size_t row = 0; row < run->kernels.count + run->omitted; row++) {
        const mc_kernel *kernel = &run->kernels.items[row];
        if (!mc_known(kernel->total_time)) {
            continue;
        }
        size_t index = mc_names_add(arena, &names, mc_str_of(kernel->id.name));
        if (index >= all.count) {
            MC_PUSH(arena, all, (mc_imbalance){.slowest = kernel});
        }
        mc_imbalance *each = &all.items[index];
        each->fastest = kernel;
        each->mean_time += (kernel->total_time - each->mean_time) / ++each->ranks;
    }
    mc_imbalances shared = {0};
    MC_EACH (const mc_imbalance, each, all) {
        if (each->ranks > 1) {
            MC_PUSH(arena, shared, *each);
        }
    }
    MC_SORT(shared, compare_waits);
    return shared;
}
