/* The made-up launch that each form of nvidia_profile.h writes down. */
#ifndef TESTS_SUPPORT_NVIDIA_LAUNCH_H
#define TESTS_SUPPORT_NVIDIA_LAUNCH_H

#include "support/nvidia_profile.h"

#define NCU_DEVICE "NVIDIA A100-SXM4-40GB"

enum { SMS = 108, BLOCKS = 128 * 128, WARPS = BLOCKS * 8, UNROLLED = 4, CODE_START = 0x70000000 };

/* This many metrics, which come first, have a value for each instruction. The duration follows. */
enum { INSTANCED_METRICS = 4 };

typedef struct {
    const char *name, *unit;
    double value;
} metric;

typedef MC_LIST(metric) metrics;

metrics ncu_metrics_of(mc_arena *arena, const ncu_profile *profile, size_t launch);
const char *ncu_kernel_of(mc_arena *arena, const ncu_profile *profile, size_t launch);
const char *ncu_arch_of(const ncu_profile *profile);
unsigned ncu_process_of(const ncu_profile *profile);
uint64_t ncu_address_of(size_t instruction);
uint64_t ncu_instance_of(const ncu_profile *profile, size_t metric_index, size_t instruction);

#endif
