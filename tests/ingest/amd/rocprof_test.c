/* rocprof, rocprofv2 and rocprofv3, on samples and on small tables in each of their layouts. */
#include "support/program.h"
#include "support/runs.h"

#define KIB 1024.0
#define MIB (KIB * KIB)
#define V3_15_COLUMNS                                                                              \
    "Correlation_Id,Dispatch_Id,Agent_Id,Queue_Id,Process_Id,Thread_Id,Grid_Size,Kernel_Name,"     \
    "Workgroup_Size,LDS_Block_Size,Scratch_Size,VGPR_Count,SGPR_Count,Counter_Name,Counter_"       \
    "Value\n"
#define SHORT_V3 "Dispatch_Id,Agent_Id,Kernel_Name,Counter_Name,Counter_Value\n"
#define SIZES                                                                                      \
    "Workgroup_Size_X,Workgroup_Size_Y,Workgroup_Size_Z,Grid_Size_X,Grid_Size_Y,Grid_Size_Z\n"
#define TWO_MODELS                                                                                 \
    "Node_Id,Logical_Node_Id,Agent_Type,Cu_Count,Device_Id,Name,Product_Name\n"                    \
    "0,0,CPU,16,0,Some CPU,Some CPU\n"                                                             \
    "8,1,GPU,104,29711,gfx90a,AMD Instinct MI210\n"                                                \
    "9,2,GPU,256,30112,gfx950,AMD Radeon Graphics\n"

static bool is_estimate(const mc_run *run, const char *metric) {
    return mc_kernel_quantity(run, run->kernels.items, metric).flags & MC_ESTIMATE;
}

TEST(rocprof_joins_counters_times_and_machine) {
    const mc_run *run = OPEN_RUN("samples/rocprof");
    assert_string_equal(run->device.name, "MI210");
    assert_string_equal(run->kernels.items[0].id.name, "stencil(double*, double const*, int)");
    assert_close(run->kernels.items[0].dispatches, 3, 0);
    assert_close(top_value(run, "kernel.duration"), 302000, 0);
    assert_close(top_value(run, "l2_fabric.read_bandwidth"), 197120 * KIB / 302e-6, 1e-12);
    assert_close(top_value(run, "l2.hit_rate"), 62.5, 0);
    assert_false(is_estimate(run, "l2_fabric.read_bytes"));
    assert_true(is_estimate(run, "hbm.read_bytes"));
    assert_string_equal(warnings_of(run), "");
}

TEST(a_counter_file_alone_finds_the_times_beside_it) {
    const mc_run *run = OPEN_RUN("samples/rocprof/counters.csv");
    assert_same_run(run, OPEN_RUN("samples/rocprof"), 0);
    assert_contains(warnings_of(run), "those of results.csv");
    assert_same_run(run,
                    OPEN_RUN("samples/rocprof/counters.csv", "samples/rocprof/results.csv",
                             "samples/rocprof/results.sysinfo.txt"),
                    0);
}

TEST(times_are_not_guessed_among_several_files) {
    const char *counters = scratch_file("a.csv", "Index,KernelName,FETCH_SIZE\n0,k,1\n");
    const char *first = scratch_file("b.csv", "Index,KernelName,BeginNs,EndNs\n0,k,10,30\n");
    assert_close(top_value(OPEN_RUN(counters), "kernel.duration"), 20, 0);
    const char *other = scratch_file("x/c.csv", "Index,KernelName,BeginNs,EndNs\n0,k,10,50\n");
    assert_close(top_value(OPEN_RUN(counters, other), "kernel.duration"), 40, 0);
    scratch_file("c.csv", read_text(other));
    assert_false(mc_known(top_value(OPEN_RUN(counters), "kernel.duration")));
    assert_close(top_value(OPEN_RUN(counters, first), "kernel.duration"), 20, 0);
}

TEST(a_summary_times_the_kernels_that_have_one_launch_size) {
    const char *counters = scratch_file(
        "a.csv", "Index,KernelName,grd,FETCH_SIZE\n0,k,64,1\n1,k,64,1\n2,j,64,1\n3,j,128,1\n");
    scratch_file("b.stats.csv", "Name,Calls,TotalDurationNs\nk,2,50\nj,2,90\n");
    const mc_run *run = OPEN_RUN(counters);
    assert_close(mc_kernel_value(run, kernel_named(run, "k"), "kernel.duration"), 25, 0);
    assert_false(mc_known(mc_kernel_value(run, kernel_named(run, "j"), "kernel.duration")));
    assert_contains(warnings_of(run), "no times for some of the launches");
    run = OPEN_RUN_WITH(&(mc_run_options){.selection.last = 1}, counters);
    assert_false(mc_known(top_value(run, "kernel.duration")));
}

TEST(a_trace_serves_where_only_the_launch_matters) {
    const char *trace =
        scratch_file("t.csv", "Kind,Dispatch_Id,Kernel_Name,Group_Segment_Size," SIZES
                              "KERNEL_DISPATCH,1,k,4096,8,8,2,32,16,2\n");
    const mc_run *run = OPEN_RUN_WITH(&(mc_run_options){.launch_is_enough = true}, trace);
    assert_close(top_value(run, "kernel.block_size"), 128, 0);
    assert_close(top_value(run, "kernel.shared_bytes"), 4096, 0);
}

TEST(each_pass_takes_the_times_of_its_own_trace) {
    static const char *const counters[] = {"FETCH_SIZE", "WRITE_SIZE"};
    for (int pass = 0; pass < 2; pass++) {
        scratch_file(mc_format(arena, "out/pmc_%d/7_counter_collection.csv", pass + 1),
                     mc_format(arena, V3_15_COLUMNS "2,2,1,1,7,7,512,\"k\",64,0,0,8,16,%s,1000\n",
                               counters[pass]));
        scratch_file(mc_format(arena, "out/pmc_%d/7_kernel_trace.csv", pass + 1),
                     mc_format(arena,
                               "Kind,Agent_Id,Dispatch_Id,Kernel_Name,Start_Timestamp,"
                               "End_Timestamp," SIZES "KERNEL_DISPATCH,1,1,k,0,77,8,8,1,32,16,1\n"
                               "KERNEL_DISPATCH,1,2,k,100,%d,8,8,1,32,16,1\n",
                               100 + 1024 * (pass + 1)));
    }
    const mc_run *run = OPEN_RUN(scratch_path("out"));
    assert_close(run->kernels.items[0].dispatches, 1, 0);
    assert_close(top_value(run, "l2_fabric.read_bandwidth"), 1e12, 1e-12);
    assert_close(top_value(run, "l2_fabric.write_bandwidth"), 0.5e12, 1e-12);
}

TEST(the_earliest_trace_lends_times_without_dispatch_ids) {
    const char *counters = scratch_file("7_counter_collection.csv", V3_15_COLUMNS
                                        "1,1,1,1,7,7,512,k,64,0,0,8,16,FETCH_SIZE,1\n");
    scratch_file("7_kernel_trace.csv",
                 "Kind,Agent_Id,Kernel_Name,Correlation_Id,Start_Timestamp,End_Timestamp," SIZES
                 "KERNEL_DISPATCH,1,k,1,100,350,8,8,1,32,16,1\n");
    assert_close(top_value(OPEN_RUN(counters), "kernel.duration"), 250, 0);
}

TEST(rocprofv3_passes_share_their_dispatches) {
    const mc_run *run = OPEN_RUN("samples/rocprofv3");
    assert_string_equal(run->device.name, "MI300X");
    assert_close(run->kernels.items[0].dispatches, 2, 0);
    assert_close(top_value(run, "lds.conflicts_per_access"), 0.25, 0);
    assert_close(top_value(run, "l2_fabric.read_bytes"), 512 * MIB, 0);
    assert_close(top_value(run, "l2_fabric.write_bytes"), MIB, 0);
    assert_string_equal(warnings_of(run), "");
}

static const mc_run *run_on_agent(const char *agent) {
    scratch_file("1_agent_info.csv", TWO_MODELS);
    return OPEN_RUN(scratch_file("1_counter_collection.csv",
                                 mc_format(arena, SHORT_V3 "1,%s,k,FETCH_SIZE,1\n", agent)));
}

TEST(the_gpu_is_the_agent_that_ran_the_kernels) {
    assert_string_equal(run_on_agent("1")->device.name, "MI210");
    assert_string_equal(run_on_agent("\"Agent 2\"")->device.name, "MI350X");
    assert_string_equal(run_on_agent("\"Agent 8\"")->device.name, "MI210");
    assert_string_equal(run_on_agent("\"GPU 1\"")->device.name, "MI350X");
    assert_null(run_on_agent("5")->device.name);
}

TEST(an_agent_list_is_known_by_its_header) {
    scratch_file("out/a.csv", SHORT_V3 "1,1,k,FETCH_SIZE,1\n");
    scratch_file("out/machine.csv", read_text("samples/radeon/pmc_1/7001_agent_info.csv"));
    assert_string_equal(OPEN_RUN(scratch_path("out"))->device.arch, "gfx1100");
}

TEST(two_models_are_not_one_run) {
    scratch_file("1_agent_info.csv", TWO_MODELS);
    const char *path = scratch_file("1_counter_collection.csv",
                                    SHORT_V3 "1,1,k,FETCH_SIZE,1\n2,2,k,FETCH_SIZE,3\n");
    assert_refused(TRY_RUN(path), "another GPU");
    assert_contains(error.message, "--gpu");
    const mc_run *run =
        OPEN_RUN_WITH(&((mc_run_options){.selection = {.has_gpu = true, .gpu = 2}}), path);
    assert_string_equal(run->device.name, "MI350X");
    assert_close(top_value(run, "l2_fabric.read_bytes"), 3 * KIB, 0);
}

TEST(rocprofv2_rows_for_each_die_add_up) {
    const mc_run *run = OPEN_RUN(scratch_file(
        "results_1.csv",
        "Dispatch_ID,GPU_ID,PID,Grid_Size,Workgroup_Size,Arch_VGPR,Kernel_Name,Start_Timestamp,"
        "End_Timestamp,Correlation_ID,XCC_Index,TCC_HIT_sum,TCC_MISS_sum,MemUnitBusy\n\n"
        "0,2,9,512,64,8,\"k() (.kd)\",10,20,0,0,1.000000,3.000000,10.000000\n"
        "0,2,9,512,64,8,\"k() (.kd)\",10,20,0,1,5.000000,1.000000,30.000000\n"
        "1,2,9,512,64,8,\"k() (.kd)\",30,40,0,0,3.000000,3.000000,20.000000\n"
        "1,2,9,512,64,8,\"k() (.kd)\",30,40,0,1,3.000000,1.000000,20.000000\n"));
    assert_string_equal(run->kernels.items[0].id.name, "k()");
    assert_close(run->kernels.items[0].dispatches, 2, 0);
    assert_close(top_value(run, "l2.requests"), 10, 0);
    assert_close(top_value(run, "l2.hit_rate"), 60, 0);
    assert_close(top_value(run, "l1.address_busy"), 20, 0);
    assert_close(top_value(run, "kernel.vgprs"), 8, 0);
}

TEST(rocm_6_1_names_two_columns_that_it_does_not_fill) {
    const char *header =
        "Index,KernelName,grd,wgr,sig,obj,DispatchNs,BeginNs,EndNs,CompleteNs,FETCH_SIZE\n";
    const mc_run *run =
        OPEN_RUN(scratch_file("a.csv", mc_format(arena, "%s\n0,k,64,64,0,100,175,0,2\n", header)));
    assert_close(top_value(run, "kernel.duration"), 75, 0);
    assert_close(top_value(run, "l2_fabric.read_bytes"), 2 * KIB, 0);
    assert_refused(
        TRY_RUN(scratch_file("a.csv", mc_format(arena, "%s0,k,64,64,0x0,0x1,0,100,175\n", header))),
        "a.csv:2: the row has 9 fields");
}

TEST(quotes_in_a_name_need_not_be_doubled) {
    static const char *const names[] = {"f<\"a\">(int)", "f<\"a\", \"b\", 1>(int, int)"};
    for (size_t i = 0; i < MC_COUNT(names); i++) {
        const mc_run *run = OPEN_RUN(scratch_file(
            "a.csv",
            mc_format(arena, SHORT_V3 "1,1,\"%s\",\"TCC_HIT\",1\n1,1,\"%s\",\"TCC_MISS\",3\n",
                      names[i], names[i])));
        assert_string_equal(run->kernels.items[0].id.name, names[i]);
        assert_close(top_value(run, "l2.hit_rate"), 25, 0);
    }
    assert_refused(TRY_RUN(scratch_file("a.csv", SHORT_V3 "1,1,\"f(int)\",\"x\",\"TCC_HIT\",1\n")),
                   "a.csv:2: the row has 6 fields");
}

TEST(multiplexed_launches_each_bring_some_counters) {
    scratch_file("w/sysinfo.csv", "gpu_arch,gpu_model\ngfx90a,MI210\n");
    scratch_file("w/results_pmc_perf_0.csv",
                 SHORT_V3 "0,1,k,TCC_HIT_sum,10\n1,1,k,TCC_MISS_sum,60\n"
                          "2,1,k,TCC_HIT_sum,30\n3,1,k,TCC_MISS_sum,100\n");
    const mc_run *run = OPEN_RUN(scratch_path("w"));
    assert_close(run->kernels.items[0].dispatches, 4, 0);
    assert_close(top_value(run, "l2.hit_rate"), 20, 0);
    assert_close(top_value(run, "l2.requests"), 100, 0);
}

TEST(gzipped_passes_are_joined_and_a_repeated_counter_is_not_added) {
    scratch_file("w/sysinfo.csv", "gpu_arch,gpu_model\ngfx90a,MI210\n");
    const char *first = scratch_file("w/results_pmc_perf_0.csv",
                                     SHORT_V3 "1,1,k,TCC_HIT_sum,10\n1,1,k,SQ_WAVES,8\n");
    const char *second = scratch_file("w/results_pmc_perf_1.csv",
                                      SHORT_V3 "1,1,k,TCC_MISS_sum,30\n1,1,k,SQ_WAVES,8\n");
    assert_int_equal(RUN("gzip", first, second).status, 0);
    const mc_run *run = OPEN_RUN(scratch_path("w"));
    assert_close(run->kernels.items[0].dispatches, 1, 0);
    assert_close(top_value(run, "l2.hit_rate"), 25, 0);
    assert_close(top_value(run, "kernel.waves"), 8, 0);
}

TEST(percentages_are_weighted_by_time) {
    const mc_run *run = OPEN_RUN(scratch_file(
        "a.csv", "Index,KernelName,L2CacheHit,BeginNs,EndNs\n0,k,100,0,10\n1,k,20,20,50\n"));
    assert_close(top_value(run, "l2.hit_rate"), 40, 1e-12);
}

TEST(lds_bank_conflict_is_read_as_each_line_of_gpus_means_it) {
    const char *table = "Index,KernelName,sgpr,LDSBankConflict";
    const mc_run *instinct =
        OPEN_RUN(scratch_file("a.csv", mc_format(arena, "%s\n0,k,32,20\n", table)));
    assert_close(top_value(instinct, "lds.conflict_time"), 20, 0);
    assert_false(mc_known(top_value(instinct, "lds.conflicts_per_access")));
    const mc_run *radeon =
        OPEN_RUN(scratch_file("a.csv", mc_format(arena, "%s\n0,k,128,20\n", table)));
    assert_close(top_value(radeon, "lds.conflicts_per_access"), 0.25, 0);
    assert_false(mc_known(top_value(radeon, "lds.conflict_time")));
    const mc_run *ratio =
        OPEN_RUN(scratch_file("a.csv", "Index,KernelName,LdsBankConflict\n0,k,3\n"));
    assert_close(top_value(ratio, "lds.conflicts_per_access"), 3, 0);
}

TEST(a_radeon_gives_the_whole_backbone) {
    const mc_run *run = OPEN_RUN("samples/radeon");
    assert_string_equal(run->device.name, "RX 7900 XTX");
    MC_EACH (const mc_metric, metric, run->catalog->metrics) {
        REQUIRE(!metric->is_backbone || mc_known(top_value(run, metric->id)), "%s", metric->id);
    }
    assert_close(top_value(run, "l1.hit_rate"), 25, 0);
    assert_close(top_value(run, "gl1.hit_rate"), 35, 1e-12);
    assert_close(top_value(run, "l1_l2.read_bytes"), 320 * MIB, 0);
    assert_close(top_value(run, "l2_fabric.read_bytes"), 256 * MIB, 0);
    assert_close(top_value(run, "l2_fabric.write_bytes"), 256 * MIB, 0);
}

TEST(counters_that_cannot_be_zero_give_no_values) {
    const char *dead = SHORT_V3 "1,1,k,GL2C_HIT_sum,0\n1,1,k,GL2C_MISS_sum,0\n1,1,k,WRITE_SIZE,0\n";
    assert_refused(TRY_RUN(scratch_file("a.csv", dead)), "all zero");
    assert_contains(error.message, "stable_std");
    const mc_run *run =
        OPEN_RUN(scratch_file("a.csv", mc_format(arena, "%s1,1,k,SQ_INSTS_LDS,5\n", dead)));
    assert_contains(warnings_of(run), "WRITE_SIZE");
    assert_false(mc_known(top_value(run, "l2_fabric.write_bytes")));
    assert_close(top_value(run, "lds.requests"), 5, 0);
    run = OPEN_RUN(scratch_file("a.csv", mc_format(arena, "%s2,1,j,GL2C_HIT_sum,1\n", dead)));
    assert_close(top_value(run, "l2_fabric.write_bytes"), 0, 0);
}

TEST(a_trace_says_how_to_collect_counters) {
    const char *stats =
        scratch_file("a.stats.csv", "Name,Calls,TotalDurationNs,AverageNs\nk,2,10,5\n");
    const char *const traces[] = {"samples/rocprof/results.csv", stats};
    for (size_t i = 0; i < MC_COUNT(traces); i++) {
        assert_refused(TRY_RUN(traces[i]), "holds no counters");
        assert_contains(error.message, "rocprofv3 --pmc");
    }
}

TEST(by_products_change_nothing) {
    const char *stats = scratch_file("x/a.stats.csv", "Name,Calls,TotalDurationNs\nk,2,10\n");
    const char *counters = scratch_file("a.csv", "Index,KernelName,FETCH_SIZE\n0,k,1\n");
    const char *times = scratch_file("y/a.csv", "Index,KernelName,BeginNs,EndNs\n0,k,10,30\n");
    assert_same_run(OPEN_RUN(counters, stats, times), OPEN_RUN(counters, times), 0);
}

TEST(the_same_counters_are_ranks_or_unrelated_runs) {
    const char *first = scratch_file("0.csv", "Index,KernelName,FETCH_SIZE\n0,k,1\n");
    const char *second = scratch_file("1.csv", "Index,KernelName,FETCH_SIZE\n0,k,3\n");
    const mc_run *ranks = OPEN_RUN(first, second);
    assert_contains(warnings_of(ranks), "2 ranks");
    assert_close(ranks->kernels.items[0].dispatches, 2, 0);
    assert_close(top_value(ranks, "l2_fabric.read_bytes"), 2 * KIB, 0);
    const mc_run *apart =
        OPEN_RUN(first, scratch_file("2.csv", "Index,KernelName,FETCH_SIZE\n0,k,3\n1,j,5\n"));
    assert_contains(warnings_of(apart), "unrelated");
    assert_int_equal(apart->kernels.count, 3);
}

TEST(the_earliest_trace_joins_on_the_correlation_id) {
    const char *counters = scratch_file(
        "7_counter_collection.csv", V3_15_COLUMNS
        "3,1,1,1,7,7,512,k,64,0,0,8,16,FETCH_SIZE,1\n6,2,1,1,7,7,512,k,64,0,0,8,16,FETCH_SIZE,2\n");
    scratch_file("7_kernel_trace.csv",
                 "Kind,Kernel_Name,Correlation_Id,Start_Timestamp,End_Timestamp\n"
                 "KERNEL_DISPATCH,k,3,0,100\nKERNEL_DISPATCH,k,6,200,900\n");
    const mc_run *run = OPEN_RUN_WITH(&(mc_run_options){.selection.by = MC_BY_DISPATCH}, counters);
    assert_int_equal(run->kernels.items[0].first_dispatch, 2);
    assert_close(top_value(run, "kernel.duration"), 700, 0);
    assert_close(run->total_time, 800, 0);
}

TEST(launches_without_times_do_not_raise_a_rate) {
    const mc_run *run = OPEN_RUN(scratch_file(
        "a.csv",
        "Index,KernelName,grd,FETCH_SIZE,BeginNs,EndNs\n0,k,64,1,10,20\n1,k,6400,100,,\n"));
    assert_close(top_value(run, "l2_fabric.read_bytes"), 50.5 * KIB, 0);
    assert_close(top_value(run, "l2_fabric.read_bandwidth"), KIB / 10e-9, 1e-12);
}

TEST(processes_pair_up_across_passes_by_gpu_and_kernels) {
    scratch_file("g/pmc_1/10.csv", SHORT_V3 "1,1,k,TCC_HIT,10\n");
    scratch_file("g/pmc_1/11.csv", SHORT_V3 "1,2,k,TCC_HIT,900\n");
    scratch_file("g/pmc_2/20.csv", SHORT_V3 "1,2,k,TCC_MISS,900\n");
    scratch_file("g/pmc_2/21.csv", SHORT_V3 "1,1,k,TCC_MISS,10\n");
    scratch_file("g/pmc_0/5.csv", SHORT_V3 "1,2,k,FETCH_SIZE,1\n");
    scratch_file("k/pmc_1/10.csv", SHORT_V3 "1,1,a,TCC_HIT,10\n");
    scratch_file("k/pmc_1/11.csv", SHORT_V3 "1,1,b,TCC_HIT,900\n");
    scratch_file("k/pmc_2/20.csv", SHORT_V3 "1,3,b,TCC_MISS,900\n");
    scratch_file("k/pmc_2/21.csv", SHORT_V3 "1,3,a,TCC_MISS,10\n");
    const mc_run_options options = {.selection.by = MC_BY_NAME | MC_BY_RANK | MC_BY_GPU};
    for (int by_gpu = 0; by_gpu < 2; by_gpu++) {
        const mc_run *run = OPEN_RUN_WITH(&options, scratch_path(by_gpu ? "g" : "k"));
        assert_int_equal(run->kernels.count, 2);
        MC_EACH (const mc_kernel, kernel, run->kernels) {
            assert_close(mc_kernel_value(run, kernel, "l2.hit_rate"), 50, 0);
            assert_int_equal(mc_known(mc_kernel_value(run, kernel, "l2_fabric.read_bytes")),
                             kernel->id.gpu == 2);
        }
    }
}

TEST(ranks_are_named_so_that_they_can_be_told_apart) {
    const char *table = "Index,KernelName,pid,FETCH_SIZE\n0,k,7,1\n";
    scratch_file("runs/before/results.csv", table);
    scratch_file("runs/after/results.csv", table);
    assert_contains(warnings_of(OPEN_RUN(scratch_path("runs"))),
                    "after/results.csv and before/results.csv hold");
    scratch_file("out/host_a/7_counter_collection.csv", table);
    scratch_file("out/host_b/7_counter_collection.csv", table);
    assert_lacks(warnings_of(OPEN_RUN(scratch_path("out"))), "host_");
    const char *both = scratch_file("a.csv", mc_format(arena, "%s0,k,8,1\n", table));
    assert_contains(warnings_of(OPEN_RUN(both)), "the processes of a.csv hold");
}

TEST(passes_over_other_dispatches_are_pointed_out) {
    scratch_file("out/a.csv", SHORT_V3 "1,1,k,TCC_HIT,900\n2,1,k,TCC_HIT,10\n");
    scratch_file("out/b.csv", SHORT_V3 "1,1,k,TCC_MISS,900\n");
    assert_contains(warnings_of(OPEN_RUN(scratch_path("out"))), "only part of the dispatches of k");
    const mc_run *run =
        OPEN_RUN_WITH(&(mc_run_options){.selection.by = MC_BY_DISPATCH}, scratch_path("out"));
    assert_lacks(warnings_of(run), "only part");
}

TEST(a_selection_does_not_make_counters_dead) {
    const char *path = scratch_file("a.csv", SHORT_V3 "1,1,k,FETCH_SIZE,8\n2,1,k,FETCH_SIZE,0\n");
    const mc_run *run =
        OPEN_RUN_WITH(&((mc_run_options){.device = "gfx1100", .selection.last = 1}), path);
    assert_close(top_value(run, "l2_fabric.read_bytes"), 0, 0);
    assert_lacks(warnings_of(run), "all zero");
}

TEST(multiplexed_launches_may_lie_in_a_file_for_each_pass) {
    scratch_file("w/sysinfo.csv", "gpu_arch,gpu_model\ngfx90a,MI210\n");
    scratch_file("w/results_pmc_perf_0.csv",
                 SHORT_V3 "0,1,k,TCC_HIT_sum,10\n2,1,k,TCC_HIT_sum,30\n4,1,k,TCC_HIT_sum,20\n");
    scratch_file("w/results_pmc_perf_1.csv",
                 SHORT_V3 "1,1,k,TCC_MISS_sum,60\n3,1,k,TCC_MISS_sum,100\n");
    const mc_run *run = OPEN_RUN(scratch_path("w"));
    assert_close(run->kernels.items[0].dispatches, 5, 0);
    assert_close(top_value(run, "l2.hit_rate"), 20, 0);
    run = OPEN_RUN_WITH(&(mc_run_options){.selection.skip = 2}, scratch_path("w"));
    assert_close(run->kernels.items[0].dispatches, 3, 0);
    assert_close(top_value(run, "l2.requests"), 125, 0);
}

TESTS(CASE(rocprof_joins_counters_times_and_machine),
      CASE(a_counter_file_alone_finds_the_times_beside_it),
      CASE(times_are_not_guessed_among_several_files),
      CASE(a_summary_times_the_kernels_that_have_one_launch_size),
      CASE(a_trace_serves_where_only_the_launch_matters),
      CASE(each_pass_takes_the_times_of_its_own_trace),
      CASE(the_earliest_trace_lends_times_without_dispatch_ids),
      CASE(rocprofv3_passes_share_their_dispatches),
      CASE(the_gpu_is_the_agent_that_ran_the_kernels), CASE(an_agent_list_is_known_by_its_header),
      CASE(two_models_are_not_one_run), CASE(rocprofv2_rows_for_each_die_add_up),
      CASE(rocm_6_1_names_two_columns_that_it_does_not_fill),
      CASE(quotes_in_a_name_need_not_be_doubled),
      CASE(multiplexed_launches_each_bring_some_counters),
      CASE(gzipped_passes_are_joined_and_a_repeated_counter_is_not_added),
      CASE(percentages_are_weighted_by_time),
      CASE(lds_bank_conflict_is_read_as_each_line_of_gpus_means_it),
      CASE(a_radeon_gives_the_whole_backbone), CASE(counters_that_cannot_be_zero_give_no_values),
      CASE(a_trace_says_how_to_collect_counters), CASE(by_products_change_nothing),
      CASE(the_same_counters_are_ranks_or_unrelated_runs),
      CASE(the_earliest_trace_joins_on_the_correlation_id),
      CASE(launches_without_times_do_not_raise_a_rate),
      CASE(processes_pair_up_across_passes_by_gpu_and_kernels),
      CASE(ranks_are_named_so_that_they_can_be_told_apart),
      CASE(passes_over_other_dispatches_are_pointed_out),
      CASE(a_selection_does_not_make_counters_dead),
      CASE(multiplexed_launches_may_lie_in_a_file_for_each_pass))
