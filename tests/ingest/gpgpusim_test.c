#include "base/os/file.h"
#include "support/runs.h"

#define SAMPLE "samples/gpgpusim.log"
#define START "*** GPGPU-Sim Simulator Version 4.2.0 ***\n-gpgpu_clock_domains 500:500:500:500\n"
#define END "icnt_total_pkts_simt_to_mem=0\n"
#define MIB (1024.0 * 1024)

static const char *report(const char *names, const char *uids, const char *lines) {
    return mc_format(arena,
                     "kernel_name = %s \nkernel_launch_uid = %s \ngpu_sim_cycle = 100\n%s" END,
                     names, uids, lines);
}

static mc_run *read_log(const char *first, const char *second, const char *third) {
    return TRY_RUN(scratch_file("sim.log", mc_format(arena, START "%s%s%s", first, second, third)));
}

static double value_of(const mc_run *run, const char *kernel, const char *metric) {
    assert_ok(run);
    return mc_kernel_value(run, kernel_named(run, kernel), metric);
}

static mc_numbers channels_of(const mc_run *run, const char *metric) {
    return mc_evaluate_channels(arena, mc_kernel_evaluator(run, run->kernels.items),
                                mc_find_metric(run->catalog, metric));
}

TEST(a_kernel_is_the_difference_of_two_reports) {
    const mc_run *run = OPEN_RUN(SAMPLE);
    assert_contains(run->kernels.items[0].id.name, "transpose");
    assert_close(top_value(run, "kernel.duration"), 200000, 0);
    assert_close(top_value(run, "kernel.shared_bytes"), 4096, 0);
    assert_close(top_value(run, "kernel.block_size"), 1024, 0);
    assert_close(top_value(run, "l1.hit_rate"), 100.0 / 3, 1e-12);
    assert_close(value_of(run, "copy", "l1.hit_rate"), 0, 0);
    assert_close(top_value(run, "l1_l2.read_bytes"), MIB, 0);
    assert_close(top_value(run, "l1_l2.write_bytes"), MIB, 0);
    assert_close(top_value(run, "hbm.write_bytes"), MIB, 0);
    assert_close(top_value(run, "hbm.utilization"), 100 * 2 * MIB / 200e-6 / 64e9, 1e-12);
    assert_close(top_value(run, "lds.conflicts"), 126976, 0);
    assert_string_equal(warnings_of(run), "");
}

TEST(heatmaps_have_a_cell_for_each_bank) {
    const mc_run *run = OPEN_RUN(SAMPLE);
    assert_int_equal(channels_of(run, "l2.channel_requests").count, 8);
    mc_numbers dram = channels_of(run, "hbm.bank_accesses");
    assert_int_equal(dram.count, 4 * 8);
    assert_close(mc_device_figure(&run->device, "hbm_banks"), 8, 0);
    assert_close(dram.items[0], 12288, 0);
    assert_close(dram.items[2 * 8 + 4], 1536, 0);
}

TEST(counters_wrap_at_32_bits_and_a_reset_gives_no_value) {
    const mc_run *run = read_log(report("a", "1", "L2_total_cache_accesses = 2147483000\n"),
                                 report("b", "2", "L2_total_cache_accesses = -2147483000\n"),
                                 report("c", "3", "L2_total_cache_accesses = 5\n"));
    assert_close(value_of(run, "b", "l2.requests"), 1296, 0);
    assert_close(value_of(run, "c", "l2.requests"), 2147483005, 0);
    run = read_log(report("a", "1", "L2_total_cache_accesses = 70\n"),
                   report("b", "2", "L2_total_cache_accesses = 5\n"), "");
    assert_false(mc_known(value_of(run, "b", "l2.requests")));
    assert_contains(warnings_of(run), "counters that fall");
}

TEST(breakdowns_are_cumulative_within_a_stream) {
#define READS(stream, count)                                                                       \
    "kernel_stream_id = " #stream                                                                  \
    "\n\tTotal_core_cache_stats_breakdown[GLOBAL_ACC_R][HIT] = " #count "\n"
    const mc_run *run = read_log(report("a", "1", READS(0, 10)), report("b", "2", READS(7, 4)),
                                 report("c", "3", READS(0, 13)));
    assert_close(value_of(run, "b", "l1.reads"), 4, 0);
    assert_close(value_of(run, "c", "l1.reads"), 3, 0);
}

TEST(kernels_that_overlap_are_one_row) {
    const mc_run *run = read_log(report("a b", "1 2", "L2_total_cache_accesses = 10\n"),
                                 report("", "", "L2_total_cache_accesses = 12\n"),
                                 report("c", "3", "L2_total_cache_accesses = 20\n"));
    assert_close(value_of(run, "a + b", "l2.requests"), 12, 0);
    assert_close(value_of(run, "a + b", "kernel.duration"), 400, 0);
    assert_close(value_of(run, "c", "l2.requests"), 8, 0);
    assert_contains(warnings_of(run), "at the same time");
}

TEST(a_second_banner_starts_the_counts_again) {
    const mc_run *run = read_log(report("a", "1", "L2_total_cache_accesses = 10\n"), START,
                                 report("b", "1", "L2_total_cache_accesses = 12\n"));
    assert_close(value_of(run, "b", "l2.requests"), 12, 0);
}

TEST(bad_logs_say_what_is_wrong) {
    const char *good = report("a", "1", "L2_total_cache_accesses = 10\n");
    const char *cut = "kernel_name = b\ngpu_sim_cycle = 5\nL2_total_cache_accesses = 1";
    const mc_run *run = read_log(good, cut, "");
    assert_close(value_of(run, "a", "l2.requests"), 10, 0);
    assert_int_equal(run->kernels.count, 1);
    assert_true(run->cut_off);
    assert_refused(read_log(cut, "", ""), "no kernel's statistics are complete");
    assert_refused(read_log(report("a", "1", "L2_total_cache_misses = x\n"), "", ""),
                   "sim.log:6: ");
}

TEST(a_fall_that_no_wrap_explains_gives_no_value) {
    const mc_run *run = read_log(report("a", "1",
                                        "L2_total_cache_accesses = -9e12\nL1D_total_cache_accesses "
                                        "= 4\nL1D_total_cache_misses = 1\n"),
                                 "", "");
    assert_false(mc_known(value_of(run, "a", "l2.requests")));
    assert_contains(warnings_of(run), "counters that fall");
}

TEST(two_configurations_are_not_one_run) {
    const char *kernel = report("a", "1", "L2_total_cache_accesses = 10\n");
    const char *small =
        scratch_file("a.log", mc_format(arena, START "-gpgpu_shmem_size 1\n%s", kernel));
    const char *large =
        scratch_file("b.log", mc_format(arena, START "-gpgpu_shmem_size 2\n%s", kernel));
    assert_refused(TRY_RUN(small, large), "another GPU");
    assert_contains(warnings_of(OPEN_RUN(small, scratch_file("c.log", read_text(small)))),
                    "2 ranks");
}

/* Each is a whole less the sum of its parts, so it is 0 if every line was read aright. */
static const char *check_definitions(void) {
    static const char *const types[] = {"GLOBAL_ACC_R",  "GLOBAL_ACC_W", "LOCAL_ACC_R",
                                        "LOCAL_ACC_W",   "CONST_ACC_R",  "TEXTURE_ACC_R",
                                        "INST_ACC_R",    "L1_WRBK_ACC",  "L2_WRBK_ACC",
                                        "L1_WR_ALLOC_R", "L2_WR_ALLOC_R"};
    static const char *const outcomes[] = {"HIT", "HIT_RESERVED", "MISS", "SECTOR_MISS"};
    static const char *const ways[] = {"traffic_breakdown_coretomem",
                                       "traffic_breakdown_memtocore"};
    mc_text text = mc_text_new(arena);
    mc_text_add(
        &text,
        "format: memchart-metrics\nversion: 1\nmetrics:\n"
        "  check.l2_banks: {formula: 'L2_total_cache_accesses - sum(L2_cache_bank.Access[])'}\n"
        "  check.l2_bank_misses: {formula: 'L2_total_cache_misses - sum(L2_cache_bank.Miss[])'}\n"
        "  check.clusters: {formula: 'L1D_total_cache_accesses - sum(L1D_cache_core.Access[])'}\n"
        "  check.dram_banks: {formula: 'hbm.reads - sum(DRAM.bank_read_commands[])'}\n");
    for (size_t i = 0; i < MC_COUNT(types); i++) {
        for (size_t way = 0; way < MC_COUNT(ways); way++) {
            const char *line = mc_format(arena, "%s.%s", ways[way], types[i]);
            mc_text_printf(&text,
                           "  check.traffic_%zu_%zu: {formula: %s - %s.payload - 8 * %s.packets}\n",
                           i, way, line, line, line);
        }
        mc_text_printf(&text, "  part.core_%zu:\n    formula: 0", i);
        for (size_t j = 0; j < MC_COUNT(outcomes); j++) {
            mc_text_printf(&text, " + Total_core_cache_stats_breakdown.%s.%s", types[i],
                           outcomes[j]);
        }
        mc_text_printf(&text, "\n  part.l2_%zu:\n    formula: 0", i);
        for (size_t j = 0; j < MC_COUNT(outcomes); j++) {
            mc_text_printf(&text, " + L2_cache_stats_breakdown.%s.%s", types[i], outcomes[j]);
        }
        mc_text_add(&text, "\n");
    }
    static const char *const wholes[][2] = {
        {"core", "l1.accesses + sl1.reads + il1.fetches + texture.cache_accesses"},
        {"l2", "l2.requests"}};
    for (size_t i = 0; i < MC_COUNT(wholes); i++) {
        mc_text_printf(&text, "  check.%s_breakdown:\n    formula: %s", wholes[i][0], wholes[i][1]);
        for (size_t type = 0; type < MC_COUNT(types); type++) {
            mc_text_printf(&text, " - part.%s_%zu", wholes[i][0], type);
        }
        mc_text_add(&text, "\n");
    }
    return scratch_file("checks.yaml", text.data);
}

static void check_sums(const char *log) {
    const char *definitions = check_definitions();
    mc_catalog *catalog = mc_catalog_load(arena, (mc_strings){&definitions, 1, 1}, &error);
    assert_ok(catalog);
    mc_run_options each_launch = {.selection.by = MC_BY_DISPATCH};
    const mc_run *run = mc_run_open(arena, catalog, (mc_strings){&log, 1, 1}, &each_launch, &error);
    assert_ok(run);
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        MC_EACH (const mc_metric, metric, catalog->metrics) {
            double value = mc_kernel_value(run, kernel, metric->id);
            REQUIRE(!mc_equal(metric->place, "check") || value == 0, "%s, %s: %s is %g", log,
                    kernel->qualifier, metric->id, value);
        }
    }
}

TEST(the_samples_parts_add_up) {
    check_sums(SAMPLE);
}

TEST(the_parts_of_every_real_log_add_up) {
    mc_strings paths;
    size_t logs = 0;
    assert_ok(mc_list_folder(arena, shared_path("corpus/gpgpusim"), &paths, &error));
    MC_EACH (const char *, path, paths) {
        if (mc_str_ends(mc_str_of(*path), ".log")) {
            check_sums(*path);
            logs++;
        }
    }
    assert_true(logs >= 8);
}

TEST(real_logs_give_their_known_figures) {
    const mc_run *run = OPEN_RUN(shared_path("corpus/gpgpusim/v400-qv100-lavamd.log"));
    assert_close(top_value(run, "lds.conflicts"), 655680, 0);
    assert_close(mc_device_figure(&run->device, "hbm_peak"), 870.4e9, 1e-12);
    assert_close(top_value(run, "l1.size"), 64 * 1024, 0);
    run = OPEN_RUN(shared_path("corpus/gpgpusim/accelsim-gtx1080-vecadd.log"));
    assert_close(top_value(run, "hbm.read_bytes"), 53 * 32, 0);
    run = OPEN_RUN(shared_path("corpus/gpgpusim/v322-gtx480-shmem.log"));
    assert_close(top_value(run, "hbm.read_bytes"), top_value(run, "hbm.reads") * 64, 0);
    assert_close(mc_device_figure(&run->device, "lds_bytes"), 49152, 0);
    assert_close(top_value(run, "l1_l2.read_bytes"), 9026 * 128, 0);
}

TEST(the_kernel_after_a_missing_report_has_no_counts) {
#define AFTER(total)                                                                               \
    "gpu_sim_insn = 10\ngpu_tot_sim_insn = " #total "\nL2_total_cache_accesses = " #total "\n"
    const mc_run *run = read_log(report("b", "2", AFTER(20)), report("c", "3", AFTER(30)),
                                 report("e", "5", AFTER(50)));
    assert_false(mc_known(value_of(run, "b", "l2.requests")));
    assert_close(value_of(run, "b", "kernel.cycles"), 100, 0);
    assert_close(value_of(run, "c", "l2.requests"), 10, 0);
    assert_false(mc_known(value_of(run, "e", "l2.requests")));
    assert_contains(warnings_of(run), "lacks the reports");
}

TESTS(CASE(a_kernel_is_the_difference_of_two_reports), CASE(heatmaps_have_a_cell_for_each_bank),
      CASE(counters_wrap_at_32_bits_and_a_reset_gives_no_value),
      CASE(breakdowns_are_cumulative_within_a_stream), CASE(kernels_that_overlap_are_one_row),
      CASE(a_second_banner_starts_the_counts_again), CASE(bad_logs_say_what_is_wrong),
      CASE(a_fall_that_no_wrap_explains_gives_no_value), CASE(two_configurations_are_not_one_run),
      CASE(the_samples_parts_add_up), CASE(the_parts_of_every_real_log_add_up),
      CASE(real_logs_give_their_known_figures),
      CASE(the_kernel_after_a_missing_report_has_no_counts))
