#include "support/nvidia_profile.h"

#include "base/number.h"
#include "support/nvidia_launch.h"
#include "support/nvidia_report.h"

static void add_heading(mc_arena *arena, mc_text *file, const ncu_profile *profile, size_t launch) {
    mc_text_printf(file,
                   "\"%zu\",\"%u\",\"demo\",\"made-up-host\",\"%s\",\"1\",\"7\",\"(32, 8, 1)\","
                   "\"(128, 128, 1)\",\"0\",\"%s\"",
                   launch, ncu_process_of(profile), ncu_kernel_of(arena, profile, launch),
                   ncu_arch_of(profile));
}

static void add_cell(mc_text *file, double value) {
    mc_text_printf(file, ",\"%.*f\"", value == floor(value) ? 0 : 2, value);
}

static void add_source_page(mc_arena *arena, mc_text *file, const ncu_profile *profile,
                            size_t launch) {
    mc_text_printf(file, "\"Kernel Name\",\"%s\",\n", ncu_kernel_of(arena, profile, launch));
    mc_text_add(file, "\"Address\",\"Source\",\"Instructions Executed\",\"Address Space\",\"Access "
                      "Operation\",\"Access Size\",\"L1 Wavefronts Shared\",\"L1 Wavefronts Shared "
                      "Ideal\"\n");
    mc_text_printf(file, "\"0x%x\",\"MOV R1, c[0x0][0x28]\",\"%d\",\"-\",\"-\",\"-\",\"0\",\"0\"\n",
                   CODE_START, WARPS);
    for (size_t i = 0; i < (size_t)2 * UNROLLED; i++) {
        bool is_load = i < UNROLLED;
        mc_text_printf(
            file, "\"0x%llx\",\"%s\",\"%d\",\"Global\",\"%s\",\"32\",\"0\",\"0\"\n",
            (unsigned long long)(is_load ? ncu_address_of(i) - 0x80 : ncu_address_of(i) + 0x80),
            is_load ? "LDG.E R2, [R2.64]" : "STG.E [R4.64], R9", WARPS, is_load ? "Load" : "Store");
    }
    for (size_t i = 0; i < (size_t)2 * UNROLLED; i++) {
        mc_text_printf(file, "\"0x%llx\",\"%s\",\"%d\",\"Shared\",\"%s\",\"32\",\"%llu\",\"%d\"\n",
                       (unsigned long long)ncu_address_of(i),
                       i < UNROLLED ? "STS [R7], R2" : "LDS R9, [R4]", WARPS,
                       i < UNROLLED ? "Store" : "Load",
                       (unsigned long long)ncu_instance_of(profile, 0, i), WARPS);
    }
}

void ncu_add_start(mc_text *file, const ncu_profile *profile) {
    if (profile->form == NCU_REPORT) {
        ncu_add_report_start(file);
    }
    if (profile->form != NCU_RAW && profile->form != NCU_DETAILS) {
        return;
    }
    mc_text_add(file, "\"ID\",\"Process ID\",\"Process Name\",\"Host Name\",\"Kernel Name\","
                      "\"Context\",\"Stream\",\"Block Size\",\"Grid Size\",\"Device\",\"CC\"");
    if (profile->form == NCU_DETAILS) {
        mc_text_add(file, ",\"Section Name\",\"Metric Name\",\"Metric Unit\",\"Metric Value\"\n");
        return;
    }
    metrics all = ncu_metrics_of(file->arena, profile, 0);
    mc_text_add(file, ",\"device__attribute_display_name\"");
    MC_EACH (const metric, each, all) {
        mc_text_printf(file, ",\"%s\"", each->name);
    }
    mc_text_add(file, "\n\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\"");
    MC_EACH (const metric, each, all) {
        mc_text_printf(file, ",\"%s\"", each->unit);
    }
    mc_text_add(file, "\n");
}

void ncu_add_launch(mc_text *file, const ncu_profile *profile, size_t launch) {
    mc_arena *arena = mc_arena_child(file->arena);
    if (profile->form == NCU_REPORT || profile->form == NCU_SOURCE) {
        (profile->form == NCU_REPORT ? ncu_add_report_launch : add_source_page)(arena, file,
                                                                                profile, launch);
        mc_arena_free(arena);
        return;
    }
    bool is_long = profile->form == NCU_DETAILS;
    const char *section = ",\"Command line profiler metrics\"";
    metrics all = ncu_metrics_of(arena, profile, launch);
    add_heading(arena, file, profile, launch);
    mc_text_printf(file, "%s%s,\"%s\"", is_long ? section : "",
                   is_long ? ",\"device__attribute_display_name\",\"\"" : "", NCU_DEVICE);
    MC_EACH (const metric, each, all) {
        if (is_long) {
            mc_text_add(file, "\n");
            add_heading(arena, file, profile, launch);
            mc_text_printf(file, "%s,\"%s\",\"%s\"", section, each->name, each->unit);
        }
        add_cell(file, each->value);
    }
    mc_text_add(file, "\n");
    mc_arena_free(arena);
}

mc_str ncu_file(mc_arena *arena, ncu_profile profile) {
    mc_text file = mc_text_new(arena);
    ncu_add_start(&file, &profile);
    for (size_t launch = 0; launch < MC_MAX(profile.launches, 1); launch++) {
        ncu_add_launch(&file, &profile, launch);
    }
    ncu_add_end(&file, &profile);
    return mc_text_str(&file);
}
