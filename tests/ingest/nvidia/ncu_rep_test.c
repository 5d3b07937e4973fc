/* The binary report, and several exports of one. */
#include "support/nvidia_profile.h"
#include "support/program.h"
#include "support/runs.h"

#define PROFILE(name, ...) scratch_bytes(name, ncu_file(arena, (ncu_profile){__VA_ARGS__}))

static mc_numbers channels_of(const mc_run *run, const char *id) {
    return mc_evaluate_channels(arena, mc_kernel_evaluator(run, run->kernels.items),
                                mc_find_metric(run->catalog, id));
}

TEST(a_report_gives_the_same_run_as_its_exports) {
    const mc_run *report = OPEN_RUN(PROFILE("a.ncu-rep", NCU_REPORT, .launches = 6, .kernels = 2));
    assert_int_equal(report->kernels.count, 2);
    assert_string_equal(report->kernels.items[0].id.name,
                        "void transpose<32>(float*, float const*, int)");
    assert_string_equal(report->device.name, "A100 SXM4 40 GB");
    assert_close(top_value(report, "kernel.duration"), 173120, 1e-12);
    assert_close(top_value(report, "lds.conflicts_per_access"), 15.5, 0);
    assert_close(top_value(report, "hbm.read_bytes"), 64 << 20, 0);
    assert_same_run(report, OPEN_RUN(PROFILE("raw", NCU_RAW, .launches = 6, .kernels = 2)), 1e-12);
    assert_same_run(report, OPEN_RUN(PROFILE("long", NCU_DETAILS, .launches = 6, .kernels = 2)),
                    1e-12);
}

TEST(a_report_and_a_source_page_give_each_instruction) {
    for (ncu_form form = NCU_REPORT; form <= NCU_SOURCE; form += NCU_SOURCE) {
        const mc_run *run = OPEN_RUN(PROFILE("profile", form, .launches = 2));
        mc_numbers passes = channels_of(run, "lds.instruction_passes");
        assert_int_equal(passes.count, 8);
        assert_close(passes.items[0], 131072, 0);
        assert_close(passes.items[7], 131072 * 32, 0);
        assert_close(channels_of(run, "lds.instruction_offset").items[4], 0x1c0, 0);
        assert_close(channels_of(run, "lds.instruction_access").items[4], 2, 0);
        assert_close(top_value(run, "lds.conflicts_per_access"), 15.5, 0);
        assert_close(run->kernels.items[0].dispatches, 2, 0);
    }
}

TEST(small_accesses_have_their_true_width) {
    static const unsigned sizes[][2] = {{2, 8}, {4, 8}, {8, 16}, {16, 16}, {32, 32}, {128, 128}};
    for (size_t i = 0; i < MC_COUNT(sizes); i++) {
        const mc_run *run = OPEN_RUN(PROFILE("a.ncu-rep", NCU_REPORT, .size_code = sizes[i][0]));
        assert_close(channels_of(run, "lds.instruction_bits").items[0], sizes[i][1], 0);
    }
    const char *raw = "ID,Process ID,Kernel Name,memory_l1_wavefronts_shared,"
                      "memory_l1_wavefronts_shared_ideal,memory_access_size_type\n"
                      "0,9,k,4 (0x10: 4),2 (0x10: 2),0 (0x10: 8)\n";
    const char *page =
        "Kernel Name,k,\n"
        "Address,Source,Access Size,L1 Wavefronts Shared,L1 Wavefronts Shared Ideal\n"
        "0x10,STS.U8,8,4,2\n";
    assert_close(channels_of(OPEN_RUN(scratch_file("raw", raw)), "lds.instruction_bits").items[0],
                 16, 0);
    assert_close(channels_of(OPEN_RUN(scratch_file("page", page)), "lds.instruction_bits").items[0],
                 8, 0);
}

TEST(a_kernel_is_selected_by_its_namespace_too) {
    const char *path = PROFILE("a.ncu-rep", .form = NCU_REPORT);
    assert_contains(MEMCHART_OK("metrics", path, "--kernel", "demo::").out, "transpose<32>");
}

TEST(nothing_private_reaches_a_snapshot) {
    for (ncu_form form = NCU_REPORT; form <= NCU_DETAILS; form++) {
        const char *json =
            MEMCHART_OK("metrics", PROFILE("profile", .form = form), "--format", "json").out;
        assert_contains(json, "transpose");
        assert_lacks(json, "made-up");
    }
}

TEST(exports_of_one_report_are_not_ranks) {
    PROFILE("run/a.csv", NCU_DETAILS, .launches = 4, .kernels = 2);
    PROFILE("run/b.csv", NCU_SOURCE, .launches = 4, .kernels = 2);
    const char *raw = PROFILE("run/c.csv", NCU_RAW, .launches = 4, .kernels = 2);
    scratch_file("run/job.log", "==PROF== Connected to process 4242\n");
    const mc_run *run = OPEN_RUN(scratch_path("run"));
    assert_int_equal(run->kernels.count, 2);
    assert_close(run->kernels.items[0].dispatches, 2, 0);
    assert_close(run->total_time, OPEN_RUN(raw)->total_time, 0);
    assert_int_equal(channels_of(run, "lds.instruction_passes").count, 8);
    assert_contains(warnings_of(run), "c.csv and a.csv hold the same launches");
    assert_lacks(warnings_of(run), "ranks");
}

TEST(other_processes_and_other_values_are_ranks) {
    const char *first = PROFILE("0.ncu-rep", NCU_REPORT, .process = 7);
    const char *others[] = {PROFILE("1.ncu-rep", NCU_REPORT, .process = 8),
                            PROFILE("2.ncu-rep", NCU_REPORT, .process = 7, .is_padded = true)};
    for (size_t i = 0; i < MC_COUNT(others); i++) {
        const mc_run *run = OPEN_RUN(first, others[i]);
        assert_close(run->kernels.items[0].dispatches, 2, 0);
        assert_contains(warnings_of(run), "2 ranks");
    }
    assert_refused(TRY_RUN(first, PROFILE("3.csv", NCU_RAW, .arch = "9.0")), "another GPU");
}

TEST(a_report_that_is_cut_off_gives_its_whole_launches) {
    mc_str whole = ncu_file(arena, (ncu_profile){NCU_REPORT, .launches = 3});
    const mc_run *run = OPEN_RUN(scratch_bytes("cut", (mc_str){whole.data, whole.size - 500}));
    assert_close(run->kernels.items[0].dispatches, 2, 0);
    assert_true(run->cut_off);
    assert_refused(TRY_RUN(scratch_bytes("start", (mc_str){whole.data, 100})), "cut off");
}

TEST(damage_is_refused_or_read_but_never_crashes) {
    mc_str whole = ncu_file(arena, (ncu_profile){NCU_REPORT, .launches = 2});
    uint64_t seed = 5;
    size_t refused = 0;
    for (int trial = 0; trial < 150; trial++) {
        char *bytes = mc_str_copy(arena, whole);
        for (int i = 0; i < 3; i++) {
            bytes[4 + random_below(&seed, whole.size - 4)] = (char)random_below(&seed, 256);
        }
        refused += !TRY_RUN(scratch_bytes("damaged", (mc_str){bytes, whole.size})) &&
                   strstr(error.message, "the report is damaged");
    }
    assert_true(refused > 10);
}

TEST(nvtx_ranges_can_be_rows) {
    const char *path =
        PROFILE("a.ncu-rep", NCU_REPORT, .launches = 12, .kernels = 2, .has_ranges = true);
    const char *saved = scratch_path("saved.yaml");
    MEMCHART_OK("metrics", path, "--by", "name,nvtx", "-o", saved);
    const char *const inputs[] = {path, saved};
    for (size_t i = 0; i < MC_COUNT(inputs); i++) {
        const mc_run *run = OPEN_RUN_WITH(&(mc_run_options){.selection.by = MC_BY_NVTX}, inputs[i]);
        mc_strings rows = {0};
        MC_EACH (const mc_kernel, kernel, run->kernels) {
            MC_PUSH(arena, rows, kernel->qualifier);
            assert_close(kernel->dispatches, 4, 0);
        }
        assert_int_equal(rows.count, 3);
        assert_true(mc_strings_contain(rows, "in step/a") &&
                    mc_strings_contain(rows, "in step/b") &&
                    mc_strings_contain(rows, "in no range"));
        assert_int_equal(OPEN_RUN(inputs[i])->kernels.count, 2);
    }
    assert_lacks(MEMCHART_OK("metrics", path, "--format", "json").out, "step/a");
    assert_bad_input(MEMCHART("metrics", PROFILE("b.ncu-rep", .form = NCU_REPORT), "--by", "nvtx"),
                     "profiled with --nvtx");
}

TEST(names_that_come_later_are_found_in_a_pipe_too) {
    const char *path = PROFILE("a.ncu-rep", NCU_REPORT, .launches = 9, .kernels = 2);
    const char *piped = scratch_path("piped.yaml");
    assert_int_equal(
        RUN("sh", "-c", "cat \"$1\" | \"$0\" metrics - -o \"$2\"", memchart_program, path, piped)
            .status,
        0);
    assert_string_equal(OPEN_RUN(piped)->device.name, "A100 SXM4 40 GB");
    assert_same_run(OPEN_RUN(path), OPEN_RUN(piped), 1e-12);
}

TESTS(CASE(names_that_come_later_are_found_in_a_pipe_too), CASE(nvtx_ranges_can_be_rows),
      CASE(small_accesses_have_their_true_width), CASE(a_report_gives_the_same_run_as_its_exports),
      CASE(a_report_and_a_source_page_give_each_instruction),
      CASE(a_kernel_is_selected_by_its_namespace_too), CASE(nothing_private_reaches_a_snapshot),
      CASE(exports_of_one_report_are_not_ranks), CASE(other_processes_and_other_values_are_ranks),
      CASE(a_report_that_is_cut_off_gives_its_whole_launches),
      CASE(damage_is_refused_or_read_but_never_crashes))
