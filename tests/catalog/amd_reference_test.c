/* Against rocprof-compute's values for real profiles. */
#include "run/display.h"
#include "run/missing.h"
#include "support/runs.h"

#define COPIED_BYTES (8.0 * 1024 * 1024)

static const mc_run *open_case(const char *name) {
    return OPEN_RUN(shared_path(mc_format(arena, "corpus/amd/%s", name)));
}

static const mc_kernel *kernel_starting_at(const mc_run *run, double dispatch) {
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        if ((double)kernel->first_dispatch == dispatch) {
            return kernel;
        }
    }
    fail_at(__FILE__, __LINE__, "no kernel starts at dispatch %g", dispatch);
}

TEST(every_reference_value_matches) {
    const mc_value *rows = read_rows(shared_path("expected/amd-metrics.csv"));
    const mc_run *run = NULL;
    const char *open = "";
    size_t wrong = 0;
    MC_EACH_CHILD (row, rows) {
        const char *name = mc_get_text(row, "case", "");
        run = run && mc_equal(name, open) ? run : open_case(name + strlen("amd/"));
        open = name;
        const char *metric = mc_get_text(row, "metric", "");
        double expected = mc_get_number(row, "value", MC_UNKNOWN);
        double actual = mc_kernel_value(
            run, kernel_starting_at(run, mc_get_number(row, "first_dispatch", -1)), metric);
        if (!(fabs(actual - expected) <= 1e-6 * fabs(expected))) {
            print_error("%s, %s: %.10g, not %.10g\n", name, metric, actual, expected);
            wrong++;
        }
    }
    assert_true(rows->count > 3000);
    assert_int_equal(wrong, 0);
}

TEST(a_copy_moves_the_bytes_that_it_copies) {
    static const char *const cases[] = {
        "mi100",  "mi210",  "mi210-rerun",  "mi210-roofline-only",
        "mi300a", "mi300x", "mi300x-rocpd", "mi300x-spreadsheet-times",
        "mi350"};
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        const mc_run *run = open_case(mc_format(arena, "reference/vcopy-%s", cases[i]));
        assert_close(top_value(run, "l1_l2.read_bytes"), COPIED_BYTES, 0);
        assert_close(top_value(run, "l1_l2.write_bytes"), COPIED_BYTES, 0);
        if (!mc_equal(cases[i], "mi350")) {
            assert_close(top_value(run, "l2_fabric.read_bytes"), COPIED_BYTES, 0.01);
        }
    }
}

TEST(gfx950_names_the_counter_that_its_fabric_bytes_lack) {
    const mc_run *run = open_case("reference/vcopy-mi350");
    assert_false(mc_known(top_value(run, "l2_fabric.read_bytes")));
    assert_contains(mc_collect_next(arena, run, mc_kernel_evaluator(run, run->kernels.items)),
                    "TCC_EA0_RDREQ_128B_sum");
    assert_contains(warnings_of(run), "clock 2.2 GHz");
}

TEST(a_wrong_sysinfo_is_corrected_aloud) {
    const mc_run *run = open_case("wild/rc31-mi325x-fp8-gemm");
    assert_string_equal(run->device.name, "MI325X");
    assert_contains(warnings_of(run), "dies 8 (it says 1), L2 channels 128 (it says 16)");
}

TEST(uncounted_matrix_operations_leave_no_flops) {
    const mc_run *run = open_case("wild/rc31-mi325x-fp8-gemm");
    assert_false(
        mc_known(mc_kernel_value(run, kernel_named(run, "custom_kernel"), "kernel.flops")));
    assert_true(mc_kernel_value(run, kernel_named(run, "ref_kernel"), "kernel.flops") > 0);
}

TEST(rounded_timestamps_give_counts_and_no_rates) {
    const mc_run *run = open_case("reference/vcopy-mi300x-spreadsheet-times");
    assert_false(mc_known(top_value(run, "kernel.duration")));
    assert_false(mc_known(top_value(run, "l1_l2.read_bandwidth")));
    assert_int_equal(run->warnings.count, 1);
    assert_contains(warnings_of(run), "spreadsheet");
}

TEST(the_saved_table_agrees_with_its_workload) {
    const mc_run *saved = open_case("reference/saved-table/3.1_Memory_Chart.csv");
    assert_close(top_value(saved, "l1_l2.reads"),
                 top_value(open_case("reference/vcopy-mi210"), "l1_l2.reads"), 0);
    assert_close(mc_device_figure(&saved->device, "cus"), 104, 0);
    assert_false(mc_known(top_value(saved, "fabric.atomic_latency")));
}

TEST(a_failed_run_is_refused) {
    assert_refused(TRY_RUN(shared_path("corpus/amd/reference/failed-run-no-dispatches")),
                   "no dispatches");
}

TESTS(CASE(every_reference_value_matches), CASE(a_copy_moves_the_bytes_that_it_copies),
      CASE(gfx950_names_the_counter_that_its_fabric_bytes_lack),
      CASE(a_wrong_sysinfo_is_corrected_aloud), CASE(rounded_timestamps_give_counts_and_no_rates),
      CASE(the_saved_table_agrees_with_its_workload),
      CASE(uncounted_matrix_operations_leave_no_flops), CASE(a_failed_run_is_refused))
