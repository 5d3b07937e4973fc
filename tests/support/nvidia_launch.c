#include "support/nvidia_launch.h"

#include "base/number.h"

#define OF_PEAK ".pct_of_peak_sustained_elapsed"
#define REQUESTS "l1tex__t_requests_pipe_"
#define OP "smsp__inst_executed_op_"
#define TEX "lts__t_sectors_srcunit_tex_"

static const double requests = WARPS * UNROLLED;
static const double bytes = 4096.0 * 4096 * 4;
static const double clock = 1.095e9;
static const double dram_peak = 1555.2e9;

static const char idle[] =
    "sass__inst_executed_local_loads sass__inst_executed_local_stores " OP
    "generic_atom_dot_alu.sum " OP "generic_atom_dot_cas.sum " OP "global_red.sum " OP
    "ldgsts.sum " OP "ldsm.sum " OP "shared_atom.sum " OP "texture.sum " OP "surface_ld.sum " OP
    "surface_st.sum " OP "surface_red.sum " OP "surface_atom_dot_alu.sum " OP
    "surface_atom_dot_cas.sum " REQUESTS "lsu_mem_global_op_atom.sum " REQUESTS
    "lsu_mem_global_op_red.sum " REQUESTS "lsu_mem_local_op_ld.sum " REQUESTS
    "lsu_mem_local_op_st.sum " REQUESTS "tex_mem_texture.sum " REQUESTS
    "tex_mem_surface_op_ld.sum " REQUESTS "tex_mem_surface_op_st.sum " REQUESTS
    "tex_mem_surface_op_atom.sum " REQUESTS "tex_mem_surface_op_red.sum "
    "sm__sass_l1tex_t_requests_pipe_lsu_mem_global_op_ldgsts.sum "
    "sm__sass_l1tex_t_sectors_pipe_lsu_mem_global_op_ldgsts_cache_access.sum "
    "sm__sass_l1tex_m_xbar2l1tex_read_bytes_mem_global_op_ldgsts_cache_bypass.sum "
    "lts__gcomp_input_sectors.sum lts__gcomp_output_sectors.sum " TEX
    "aperture_sysmem_op_read_lookup_miss.sum " TEX "aperture_sysmem_op_write.sum " TEX
    "aperture_sysmem_op_red.sum " TEX "aperture_sysmem_op_atom.sum " TEX
    "aperture_peer_op_read_lookup_miss.sum " TEX "aperture_peer_op_write.sum " TEX
    "aperture_peer_op_red.sum " TEX "aperture_peer_op_atom.sum "
    "l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_st.sum";

static double degree_of(const ncu_profile *profile) {
    return profile->is_padded ? 1 : 32;
}

const char *ncu_arch_of(const ncu_profile *profile) {
    return profile->arch ? profile->arch : "8.0";
}

metrics ncu_metrics_of(mc_arena *arena, const ncu_profile *profile, size_t launch) {
    double time = (profile->is_padded ? 102400 : 172800) + 320 * (double)(launch % 3);
    double cycles = round(time * clock / 1e9);
    double load_passes = requests * degree_of(profile);
    double passes = load_passes + requests;
    double shared_share = 100 * passes / SMS / cycles;
    double dram_share = 100 * bytes / time * 1e9 / dram_peak;
    double link_share = 100 * bytes / 32 / SMS / cycles;
    double version = strtod(ncu_arch_of(profile), NULL);
    const metric used[] = {
        {"memory_l1_wavefronts_shared", "sectors", passes},
        {"memory_l1_wavefronts_shared_ideal", "sectors", 2 * requests},
        {"memory_access_type", "", 0},
        {"memory_access_size_type", "", 0},
        {"gpu__time_duration.sum", "ns", time},
        {"gpc__cycles_elapsed.max", "cycle", cycles},
        {"gpc__cycles_elapsed.avg.per_second", "hz", clock},
        {"device__attribute_compute_capability_major", "", floor(version)},
        {"device__attribute_compute_capability_minor", "", round(fmod(version, 1) * 10)},
        {"device__attribute_multiprocessor_count", "", SMS},
        {"launch__device_id", "", 0},
        {"launch__function_pcs", "", CODE_START},
        {"launch__grid_size", "", BLOCKS},
        {"launch__block_size", "", 256},
        {"launch__registers_per_thread", "register/thread", 26},
        {"launch__shared_mem_per_block_static", "byte/block", profile->is_padded ? 4224 : 4096},
        {"launch__shared_mem_per_block_dynamic", "byte/block", 0},
        {"launch__shared_mem_config_size", "byte", 65536},
        {"sm__warps_active.avg.pct_of_peak_sustained_active", "%", 91.25},
        {"sm__throughput.avg" OF_PEAK, "%", 100 * 8 * requests / SMS / cycles},
        {"gpu__compute_memory_throughput.avg" OF_PEAK, "%", fmax(shared_share, 2 * dram_share)},
        {"sass__inst_executed_global_loads", "inst", requests},
        {"sass__inst_executed_global_stores", "inst", requests},
        {"sass__inst_executed_shared_loads", "inst", requests},
        {"sass__inst_executed_shared_stores", "inst", requests},
        {REQUESTS "lsu_mem_global_op_ld.sum", "", requests},
        {REQUESTS "lsu_mem_global_op_st.sum", "", requests},
        {"l1tex__t_sectors_pipe_lsu_mem_global_op_ld.sum", "sector", bytes / 32},
        {"l1tex__t_sectors_pipe_lsu_mem_global_op_st.sum", "sector", bytes / 32},
        {"memory_l2_theoretical_sectors_global", "sectors", bytes / 16},
        {"memory_l2_theoretical_sectors_global_ideal", "sectors", bytes / 16},
        {"l1tex__data_pipe_lsu_wavefronts_mem_shared.sum", "", passes},
        {"l1tex__data_pipe_lsu_wavefronts_mem_shared.sum" OF_PEAK, "%", shared_share},
        {"l1tex__data_pipe_lsu_wavefronts_mem_shared_op_ld.sum", "", load_passes},
        {"l1tex__data_pipe_lsu_wavefronts_mem_shared_op_st.sum", "", requests},
        {"l1tex__data_bank_conflicts_pipe_lsu_mem_shared.sum", "", load_passes - requests},
        {"l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum", "", load_passes - requests},
        {"l1tex__throughput.avg.pct_of_peak_sustained_active", "%", shared_share + link_share / 2},
        {"l1tex__t_sector_hit_rate.pct", "%", 0},
        {"l1tex__m_xbar2l1tex_read_bytes.sum", "byte", bytes},
        {"l1tex__m_xbar2l1tex_read_bytes.sum" OF_PEAK, "%", link_share / 2},
        {"l1tex__m_l1tex2xbar_write_bytes.sum", "byte", bytes},
        {"l1tex__m_l1tex2xbar_write_bytes.sum" OF_PEAK, "%", link_share},
        {"lts__throughput.avg" OF_PEAK, "%", 2.5 * link_share},
        {"lts__t_sector_hit_rate.pct", "%", 50},
        {TEX "op_read.avg" OF_PEAK, "%", link_share * SMS / 160},
        {TEX "op_write.avg" OF_PEAK, "%", link_share * SMS / 80},
        {"lts__t_sectors_srcunit_ltcfabric.sum", "sector", bytes / 32},
        {"dram__bytes_read.sum", "byte", bytes},
        {"dram__bytes_read.sum" OF_PEAK, "%", dram_share},
        {"dram__bytes_write.sum", "byte", bytes * 7 / 8},
        {"dram__bytes_write.sum" OF_PEAK, "%", dram_share * 7 / 8},
    };
    metrics all = {0};
    for (size_t i = 0; i < MC_COUNT(used); i++) {
        MC_PUSH(arena, all, (metric){used[i].name, used[i].unit, round(used[i].value * 100) / 100});
    }
    for (mc_str rest = mc_str_of(idle); rest.size;) {
        const char *name = mc_str_copy(arena, mc_str_cut(&rest, ' '));
        MC_PUSH(arena, all, (metric){name, strstr(name, "_bytes") ? "byte" : "", 0});
    }
    for (size_t i = 0; i < profile->unused_metrics; i++) {
        const char *name = mc_format(arena, "smsp__made_up_counter_number_%zu.sum" OF_PEAK, i);
        MC_PUSH(arena, all, (metric){name, "%", (double)((i * 7919 + launch) % 10000) / 100});
    }
    return all;
}

/* A report spells a constant with its type, and keeps the namespace. */
const char *ncu_kernel_of(mc_arena *arena, const ncu_profile *profile, size_t launch) {
    bool is_stored = profile->form == NCU_REPORT;
    size_t kernel = launch % MC_MAX(profile->kernels, 1);
    return mc_format(arena, "void %stranspose%s<%s32>(float *, const float *, int)",
                     is_stored ? "demo::" : "", kernel ? mc_format(arena, "_%zu", kernel) : "",
                     is_stored ? "(int)" : "");
}

/* The stores to the tile, then the loads from it. */
uint64_t ncu_address_of(size_t instruction) {
    return CODE_START + 0x180 + 0x10 * instruction;
}

uint64_t ncu_instance_of(const ncu_profile *profile, size_t metric_index, size_t instruction) {
    bool is_load = instruction >= UNROLLED;
    const uint64_t values[] = {(uint64_t)(WARPS * (is_load ? degree_of(profile) : 1)), WARPS,
                               is_load ? 2 : 4, profile->size_code ? profile->size_code : 32};
    return values[metric_index];
}

unsigned ncu_process_of(const ncu_profile *profile) {
    return profile->process ? profile->process : 4242U + profile->is_padded;
}
