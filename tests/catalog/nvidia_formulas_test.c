#include "base/regex.h"
#include "support/program.h"
#include "support/runs.h"

/* An export of `--metrics` for one launch. `counters` is "NAME=VALUE,NAME=VALUE". */
static const char *export_of(const char *capability, const char *counters) {
    mc_text csv = mc_text_new(arena);
    mc_text_add(&csv, "\"ID\",\"Kernel Name\",\"CC\",\"Section Name\",\"Metric Name\",\"Metric "
                      "Unit\",\"Metric Value\"\n");
    for (mc_str rest = mc_str_of(mc_format(arena, "lts__t_requests.sum=1,%s", counters));
         rest.size;) {
        mc_str value = mc_str_cut(&rest, ',');
        const char *name = mc_str_copy(arena, mc_str_cut(&value, '='));
        const char *unit = strstr(name, "time_") ? "ns" : strstr(name, "_bytes") ? "byte" : "";
        mc_text_printf(&csv, "\"0\",\"k\",\"%s\",\"Metrics\",\"%s\",\"%s\",\"%s\"\n", capability,
                       name, strstr(name, "per_second") ? "hz" : unit, mc_str_copy(arena, value));
    }
    return scratch_file("run.csv", csv.data);
}

typedef enum { EXACT, ESTIMATE, NO_VALUE } certainty;

typedef struct {
    const char *capability, *counters;
    certainty certainty;
    double value;
} example;

static void check(const char *metric, const example *examples, size_t count) {
    for (const example *each = examples; each < examples + count; each++) {
        const mc_run *run = OPEN_RUN(export_of(each->capability, each->counters));
        mc_quantity got = mc_kernel_quantity(run, run->kernels.items, metric);
        certainty found = !mc_known(got.value)      ? NO_VALUE
                          : got.flags & MC_ESTIMATE ? ESTIMATE
                                                    : EXACT;
        REQUIRE(found == each->certainty && (found == NO_VALUE || got.value == each->value),
                "on %s, %s gives %s = %g with flags %u", each->capability, each->counters, metric,
                got.value, got.flags);
    }
}

#define OPS(unit, type, fmas)                                                                      \
    unit "__sass_thread_inst_executed_op_" type "add_pred_on.sum=0," unit                          \
         "__sass_thread_inst_executed_op_" type "mul_pred_on.sum=0," unit                          \
         "__sass_thread_inst_executed_op_" type "fma_pred_on.sum=" fmas ","
#define SCALAR OPS("smsp", "f", "50") OPS("smsp", "d", "0")
#define PIPE(share) "sm__pipe_tensor_cycles_active.avg.pct_of_peak_sustained_elapsed=" share ","
#define SLOTS(share)                                                                               \
    "sm__inst_executed_pipe_tensor_op_hmma.avg.pct_of_peak_sustained_active=" share                \
    ",sm__cycles_active.avg=500,gpc__cycles_elapsed.max=1000"
#define TENSOR(type, count) "sm__ops_path_tensor_src_" type ".sum=" count ","
#define WIDE_TYPES                                                                                 \
    TENSOR("fp16_dst_fp16", "0")                                                                   \
    TENSOR("fp16_dst_fp32", "0")                                                                   \
    TENSOR("bf16_dst_fp32", "0") TENSOR("tf32_dst_fp32", "0") TENSOR("fp64", "0")

TEST(flops_have_no_total_where_an_uncounted_pipe_worked) {
    static const example examples[] = {
        {"9.0", SCALAR, ESTIMATE, 100},
        {"9.0", SCALAR OPS("smsp", "h", "5") PIPE("0"), EXACT, 120},
        {"9.0", SCALAR PIPE("40"), NO_VALUE, 0},
        {"9.0", OPS("sm", "f", "0") OPS("sm", "d", "0") PIPE("40"), NO_VALUE, 0},
        {"8.9", SCALAR "sm__pipe_tensor_cycles_active_v2.avg.pct_of_peak_sustained_active=9",
         NO_VALUE, 0},
        {"8.6", SCALAR "SM: Pipe Tensor Cycles Active=30", NO_VALUE, 0},
        {"8.6", SCALAR "smsp__inst_executed_pipe_tensor_op_hmma.sum=7", NO_VALUE, 0},
        {"8.6", SCALAR "smsp__inst_executed_op_ldsm.sum=7", NO_VALUE, 0},
        {"8.0", SCALAR PIPE("2") SLOTS("4"), ESTIMATE, 100},
        {"8.0", SCALAR PIPE("2") SLOTS("2"), NO_VALUE, 0},
        {"8.6", SCALAR PIPE("2") SLOTS("4"), NO_VALUE, 0},
        {"9.0", SCALAR PIPE("40") WIDE_TYPES, NO_VALUE, 0},
        {"9.0", SCALAR PIPE("40") TENSOR("bf16_dst_fp32", "900"), ESTIMATE, 1000},
        {"8.0", SCALAR "sm__inst_executed_pipe_fp16.avg.pct_of_peak_sustained_active=60", NO_VALUE,
         0},
        {"8.0", OPS("sm", "f", "50"), ESTIMATE, 100},
        {"8.0",
         OPS("sm", "f", "50") "sm__pipe_fp64_cycles_active.avg.pct_of_peak_sustained_active=60",
         NO_VALUE, 0},
    };
    check("kernel.flops", examples, MC_COUNT(examples));
    assert_contains(MEMCHART_OK("metrics", export_of("9.0", SCALAR PIPE("40"))).out,
                    "The tensor pipe is active in 40 %");
    assert_lacks(MEMCHART_OK("metrics", export_of("9.0", PIPE("40"))).out, "Check the data");
}

TEST(each_generation_adds_up_its_own_tensor_types) {
    static const example examples[] = {
        {"7.0", "sm__inst_executed_pipe_tensor.sum=2", ESTIMATE, 1024},
        {"7.5", TENSOR("fp16_dst_fp16", "1") TENSOR("fp16_bf16_tf32_dst_fp32", "2"), EXACT, 3},
        {"8.6", WIDE_TYPES, EXACT, 0},
        {"8.9", WIDE_TYPES, NO_VALUE, 0},
        {"8.9", WIDE_TYPES TENSOR("fp8", "8"), EXACT, 8},
        {"9.0", WIDE_TYPES TENSOR("fp8", "8"), EXACT, 8},
        {"10.0", WIDE_TYPES, NO_VALUE, 0},
        {"10.0",
         WIDE_TYPES TENSOR("fp4_dst_fp32", "1") TENSOR("fp4_fp6_fp8_dst_fp16", "2")
             TENSOR("fp4_fp6_fp8_dst_fp32", "4"),
         EXACT, 7},
        {"10.3",
         WIDE_TYPES TENSOR("fp4_dst_fp32", "1") TENSOR("fp4_fp6_dst_fp16", "2") TENSOR(
             "fp4_fp6_dst_fp32", "4") TENSOR("fp8_dst_fp16", "8") TENSOR("fp8_dst_fp32", "16"),
         EXACT, 31},
    };
    check("kernel.tensor_flops", examples, MC_COUNT(examples));
    const example peak = {
        "10.0",
        "sm__cycles_elapsed.avg.per_second=10,"
        "sm__ops_path_tensor_op_hmma_src_fp16_dst_fp16_sparsity_off.sum.peak_sustained=1,"
        "sm__ops_path_tensor_op_utchmma_src_fp16_dst_fp16_sparsity_off.sum.peak_sustained=4",
        EXACT, 40};
    check("exec.tensor_peak", &peak, 1);
}

#define SHARED_LOADS                                                                               \
    "sass__inst_executed_shared_loads=1,smsp__inst_executed_op_shared_atom.sum=0,"                 \
    "smsp__inst_executed_op_ldsm.sum=2"

TEST(a_sum_is_exact_only_with_every_part_that_the_gpu_has) {
    static const example examples[] = {
        {"8.0", SHARED_LOADS, EXACT, 3},
        {"9.0", SHARED_LOADS, ESTIMATE, 3},
        {"9.0", SHARED_LOADS ",smsp__sass_inst_executed_op_shared_gmma.sum=4", EXACT, 7},
        {"8.0", "sass__inst_executed_shared_loads=1,smsp__inst_executed_op_ldsm.sum=2", ESTIMATE,
         3},
    };
    check("lds.reads", examples, MC_COUNT(examples));
}

TEST(the_spelling_of_a_counter_changes_nothing) {
    static const char *const cases[][2] = {
        {OPS("smsp", "f", "50"), OPS("sm", "f", "50")},
        {"smsp__inst_executed.sum=9", "sm__inst_executed.sum=9"},
        {"smsp__inst_executed_op_ldgsts.sum=9", "sm__sass_inst_executed_op_ldgsts.sum=9"},
        {"lts__throughput.avg.pct_of_peak_sustained_elapsed=9",
         "lts__throughput.sum.pct_of_peak_sustained_elapsed=9"},
        {"gpu__time_duration.sum=800,dram__bytes_read.sum=64,dram__sectors_write.sum=3,"
         "l1tex__t_sector_hit_rate.pct=20,lts__t_sector_hit_rate.pct=30,gpc__cycles_elapsed.max=9,"
         "sm__throughput.avg.pct_of_peak_sustained_elapsed=7",
         "gpu__time_duration=800,dram__read_bytes=64,dram__write_sectors=3,tex__hitrate_pct=20,"
         "lts__request_total_sectors_hitrate_pct=30,gpc__elapsed_cycles_max=9,sm__sol_pct=7"},
    };
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        const mc_run *usual = OPEN_RUN(export_of("8.0", cases[i][0]));
        assert_same_run(usual, OPEN_RUN(export_of("8.0", cases[i][1])), 1e-12);
    }
}

static double typed_value(const char *device, const char *counters, const char *metric) {
    const char *text =
        mc_format(arena, "device: %s\nkernels: [{name: k, counters: {%s}}]\n", device, counters);
    return top_value(OPEN_RUN(scratch_file("run.yaml", text)), metric);
}

TEST(a_sum_serves_for_an_amd_counter) {
    assert_close(typed_value("gfx1151", "SQC_LDS_BANK_CONFLICT_sum: 6", "lds.conflicts"), 6, 0);
    assert_close(typed_value("gfx942", "SQ_WAVES_sum: 6, SQ_WAVES: 5", "kernel.waves"), 5, 0);
}

static outcome with_spellings(const char *spellings) {
    const char *definitions = scratch_file(
        "mine.yaml",
        mc_format(arena, "format: memchart-metrics\nversion: 1\nspellings: {%s}\n", spellings));
    return MEMCHART("metrics", export_of("8.0", "my__read=4096"), "--definitions", definitions);
}

TEST(users_add_spellings) {
    assert_contains(with_spellings("'dram__bytes_(\\w+)\\.sum$': [your__$1, my__$1]").out, "4 KiB");
    static const char *const starts[] = {
        "other|dram__bytes_", "(x)|dram__(?:bytes)_", "x[(]|dram__bytes_", "x\\(|dram__bytes_",
        "dramm?__bytes_",     "x*dram__bytes_",       "(?i)DRAM__bytes_",  "[a-f]ram__bytes_"};
    for (size_t i = 0; i < MC_COUNT(starts); i++) {
        assert_contains(
            with_spellings(mc_format(arena, "'%sread\\.sum$': my__read", starts[i])).out, "4 KiB");
    }
    assert_bad_input(with_spellings("'dram__(': x"), "mine.yaml:3");
    assert_bad_input(with_spellings("dram__: $7"), "mine.yaml:3");
    assert_bad_input(with_spellings("dram__: [a, b, c, d, e, f]"), "more than 6 spellings");
}

TEST(wavefronts_that_add_up_stand_together) {
    const char *table =
        MEMCHART_OK("metrics", export_of("8.0", "l1tex__data_pipe_lsu_wavefronts_mem_shared.sum=4,"
                                                "memory_l1_wavefronts_shared=9,"
                                                "memory_l1_wavefronts_shared_ideal=6"))
            .out;
    assert_contains(mc_rewritten(arena, table, "\\s+", " "),
                    "(hardware counter) 4 lds.passes Access wavefronts 9 lds.access_passes Ideal "
                    "wavefronts 6 lds.ideal_passes Bank conflicts 3 ");
}

TEST(the_default_set_is_told_of_the_full_one) {
    const char *path = export_of("8.6", "gpu__time_duration.sum=9,"
                                        "lts__throughput.avg.pct_of_peak_sustained_elapsed=9");
    assert_contains(MEMCHART_OK("metrics", path).out, "ncu --set full");
}

TEST(an_integrated_gpu_is_not_asked_for_dram_counters) {
    static const char *const integrated[] = {"sm_72", "sm_87", "sm_101", "sm_110", "sm_121"};
    for (size_t i = 0; i < MC_COUNT(integrated); i++) {
        const char *script = MEMCHART_OK("counters", "--arch", integrated[i]).out;
        assert_contains(script, "lts__t_sector_hit_rate.pct");
        assert_lacks(script, "dram_");
    }
}

TESTS(CASE(flops_have_no_total_where_an_uncounted_pipe_worked),
      CASE(each_generation_adds_up_its_own_tensor_types),
      CASE(a_sum_is_exact_only_with_every_part_that_the_gpu_has),
      CASE(the_spelling_of_a_counter_changes_nothing), CASE(a_sum_serves_for_an_amd_counter),
      CASE(users_add_spellings), CASE(wavefronts_that_add_up_stand_together),
      CASE(the_default_set_is_told_of_the_full_one),
      CASE(an_integrated_gpu_is_not_asked_for_dram_counters))
