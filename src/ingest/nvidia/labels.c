#include "ingest/nvidia/labels.h"

#include <strings.h>

#define OF_PEAK ".avg.pct_of_peak_sustained_elapsed"
#define PER_CYCLE(op) "smsp__sass_thread_inst_executed_op_" op "_pred_on.sum.per_cycle_elapsed"
#define PEAK(op) "sm__sass_thread_inst_executed_op_" op "_pred_on.sum.peak_sustained"

static const struct {
    const char *labels, *metric;
} labelled[] = {
    {"Duration", "gpu__time_duration.sum"},
    {"Elapsed Cycles", "gpc__cycles_elapsed.max"},
    {"SM Frequency", "gpc__cycles_elapsed.avg.per_second"},
    {"DRAM Frequency|Memory Frequency", "dram__cycles_elapsed.avg.per_second"},
    {"Compute (SM) Throughput|Compute (SM) [%]|SM [%]", "sm__throughput" OF_PEAK},
    {"Memory Throughput|Memory [%]", "gpu__compute_memory_throughput" OF_PEAK},
    {"DRAM Throughput|SOL FB|SOL DRAM", "gpu__dram_throughput" OF_PEAK},
    {"L2 Cache Throughput|SOL L2|SOL L2 Cache", "lts__throughput" OF_PEAK},
    {"L1/TEX Cache Throughput|SOL TEX|SOL L1/TEX Cache",
     "l1tex__throughput.avg.pct_of_peak_sustained_active"},
    {"L1/TEX Hit Rate|L1 Hit Rate", "l1tex__t_sector_hit_rate.pct"},
    {"L2 Hit Rate", "lts__t_sector_hit_rate.pct"},
    {"Mem Busy", "gpu__compute_memory_access_throughput" OF_PEAK},
    {"Max Bandwidth", "gpu__compute_memory_request_throughput" OF_PEAK},
    {"Mem Pipes Busy", "sm__memory_throughput" OF_PEAK},
    {"Executed Instructions", "smsp__inst_executed.sum"},

    {"Block Size", "launch__block_size"},
    {"Grid Size", "launch__grid_size"},
    {"# SMs", "device__attribute_multiprocessor_count"},
    {"Registers Per Thread", "launch__registers_per_thread"},
    {"Shared Memory Configuration Size", "launch__shared_mem_config_size"},
    {"Static Shared Memory Per Block", "launch__shared_mem_per_block_static"},
    {"Dynamic Shared Memory Per Block", "launch__shared_mem_per_block_dynamic"},
    {"Theoretical Occupancy", "sm__maximum_warps_per_active_cycle_pct"},
    {"Achieved Occupancy", "sm__warps_active.avg.pct_of_peak_sustained_active"},
    {"Achieved Active Warps Per SM", "sm__warps_active.avg.per_cycle_active"},

    {"L1 Wavefronts Shared", "memory_l1_wavefronts_shared"},
    {"L1 Wavefronts Shared Ideal", "memory_l1_wavefronts_shared_ideal"},
    {"L1 Wavefronts Shared Excessive", "derived__memory_l1_wavefronts_shared_excessive"},
    {"L2 Theoretical Sectors Global", "memory_l2_theoretical_sectors_global"},
    {"L2 Theoretical Sectors Global Ideal", "memory_l2_theoretical_sectors_global_ideal"},
    {"L2 Theoretical Sectors Global Excessive",
     "derived__memory_l2_theoretical_sectors_global_excessive"},

    {"DRAM Bandwidth", "dram__bytes.sum.per_second"},
    {"Theoretical DRAM Bytes Accessible", "dram__bytes.sum.peak_sustained"},
    {"Theoretical Predicated-On FFMA Thread Instructions Executed", PEAK("ffma")},
    {"Theoretical Predicated-On DFMA Thread Instructions Executed", PEAK("dfma")},
    {"Predicated-On FADD Thread Instructions Executed Per Cycle", PER_CYCLE("fadd")},
    {"Predicated-On FMUL Thread Instructions Executed Per Cycle", PER_CYCLE("fmul")},
    {"Predicated-On FFMA Thread Instructions Executed Per Cycle", PER_CYCLE("ffma")},
    {"Predicated-On DADD Thread Instructions Executed Per Cycle", PER_CYCLE("dadd")},
    {"Predicated-On DMUL Thread Instructions Executed Per Cycle", PER_CYCLE("dmul")},
    {"Predicated-On DFMA Thread Instructions Executed Per Cycle", PER_CYCLE("dfma")},

    {"L1 Global Hit Rate", "l1_cache_global_hit_rate"},
    {"L2 Hit Rate (L1 Reads)", "l2_l1_read_hit_rate"},
    {"L2 Hit Rate (Texture Reads)", "l2_texture_read_hit_rate"},
    {"Texture Cache Hit Rate", "tex_cache_hit_rate"},
    {"L2 Read Transactions (L1 read requests)", "l2_l1_read_transactions"},
    {"L2 Transactions (Texture Reads)", "l2_tex_read_transactions"},
    {"Global Memory Load Efficiency", "gld_efficiency"},
    {"Global Memory Store Efficiency", "gst_efficiency"},
    {"Global Load Transactions", "gld_transactions"},
    {"Global Store Transactions", "gst_transactions"},
    {"Global Load Transactions Per Request", "gld_transactions_per_request"},
    {"Global Store Transactions Per Request", "gst_transactions_per_request"},
    {"Local Load Transactions", "local_load_transactions"},
    {"Local Store Transactions", "local_store_transactions"},
    {"Shared Load Transactions", "shared_load_transactions"},
    {"Shared Store Transactions", "shared_store_transactions"},
    {"L2 Read Transactions", "l2_read_transactions"},
    {"L2 Write Transactions", "l2_write_transactions"},
    {"L2 Throughput (Reads)", "l2_read_throughput"},
    {"L2 Throughput (Writes)", "l2_write_throughput"},
    {"Device Memory Read Transactions", "dram_read_transactions"},
    {"Device Memory Write Transactions", "dram_write_transactions"},
    {"Device Memory Read Throughput", "dram_read_throughput"},
    {"Device Memory Write Throughput", "dram_write_throughput"},
    {"System Memory Read Transactions", "sysmem_read_transactions"},
    {"System Memory Write Transactions", "sysmem_write_transactions"},
    {"Floating Point Operations(Single Precision)", "flop_count_sp"},
    {"Floating Point Operations(Double Precision)", "flop_count_dp"},
};

/* The name in `Label (name)`, or nothing. */
static mc_str name_in_brackets(mc_str label) {
    size_t start = mc_str_drop_suffix(&label, ")") ? label.size : 0;
    while (start && !strchr("( ", label.data[start - 1])) {
        start--;
    }
    mc_str name = mc_str_from(label, start);
    return start && label.data[start - 1] == '(' && mc_str_has(name, "_") ? name : mc_str_of("");
}

mc_str mc_nvidia_metric_of_label(mc_str label, mc_str unit) {
    mc_str name = name_in_brackets(label);
    if (name.size || mc_str_has(label, "_")) {
        return name.size ? name : label;
    }
    if (mc_str_is_any_case(label, "Memory Throughput") && mc_str_has(unit, "/")) {
        return mc_str_of("dram__bytes.sum.per_second");
    }
    for (size_t i = 0; i < MC_COUNT(labelled); i++) {
        for (mc_str rest = mc_str_of(labelled[i].labels); rest.size;) {
            mc_str known = mc_str_cut(&rest, '|');
            if (known.size == label.size && strncasecmp(known.data, label.data, label.size) == 0) {
                return mc_str_of(labelled[i].metric);
            }
        }
    }
    return label;
}
