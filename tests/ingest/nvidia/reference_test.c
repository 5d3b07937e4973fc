/* Real profiles against the vendor's own chart and exports. */
#include "base/os/file.h"
#include "support/runs.h"

static const char *corpus(const char *relative) {
    return shared_path(mc_format(arena, "corpus/nvidia/%s", relative));
}

/* Half of the last digit, for each of up to two terms. Auto units print two decimals of the
 * largest unit that fits. */
static double allowance(double value, const char *unit, bool is_rounded) {
    bool is_scaled = is_rounded && (strstr(unit, "byte") || mc_equal(unit, "ns")) && value >= 1000;
    return is_scaled ? 0.005 * pow(1000, floor(log10(value) / 3)) : 0.01 + value * 1e-8;
}

static size_t count_matches(const char *path, const mc_value *expected) {
    const char *file = mc_path_name(path);
    const mc_run *run = OPEN_RUN(path);
    bool is_rounded = !strstr(file, ".raw-") && !strstr(file, "-names.");
    size_t matched = 0;
    assert_int_equal(run->kernels.count, 1);
    assert_string_equal(warnings_of(run), "");
    MC_EACH_CHILD (row, expected) {
        const char *id = mc_get_text(row, "metric", "");
        double wanted = mc_get_number(row, "value", MC_UNKNOWN);
        double value = top_value(run, id);
        if (mc_str_starts(mc_str_of(file), mc_format(arena, "%s.", mc_get_text(row, "case", ""))) &&
            mc_known(value)) {
            REQUIRE(fabs(value - wanted) <=
                        allowance(wanted, mc_get_text(row, "unit", ""), is_rounded),
                    "%s: %s is %.17g, not %.17g", file, id, value, wanted);
            matched++;
        }
    }
    return matched;
}

TEST(every_export_matches_the_vendors_chart) {
    static const struct {
        const char *part;
        size_t values;
    } partial[] = {{".details.", 4},
                   {"label-name", 4},
                   {".summary.", 4},
                   {"source-sass", 12},
                   {"instances-details", 3},
                   {"addConstDouble3.details.", 5},
                   {"transposeCoalesced.details.", 5},
                   {"Coalesced.details-label-name", 5}};
    const mc_value *expected = read_rows(shared_path("expected/nvidia-chart.csv"));
    mc_strings paths;
    assert_ok(mc_list_folder(arena, corpus("ncu-samples"), &paths, &error));
    assert_true(paths.count > 50);
    MC_EACH (const char *, path, paths) {
        size_t values = 54;
        for (size_t i = 0; i < MC_COUNT(partial); i++) {
            values = strstr(*path, partial[i].part) ? partial[i].values : values;
        }
        size_t matched = count_matches(*path, expected);
        REQUIRE(matched == values, "%s gives %zu values, not %zu", *path, matched, values);
    }
}

static void compare_launch(const mc_run *run, const mc_kernel *stored, const mc_kernel *printed) {
    assert_string_equal(stored->id.name, printed->id.name);
    assert_int_equal(stored->first_dispatch, printed->first_dispatch);
    for (size_t i = 0; i < run->catalog->metrics.count; i++) {
        const char *id = run->catalog->metrics.items[i].id;
        double a = stored->values[i].value;
        double b = printed->values[i].value;
        /* These multiply up values that the export prints with two decimals. */
        double share = strstr(id, "flop") || strstr(id, "efficiency") ? 1e-3 : 1e-9;
        double points = mc_str_starts(mc_str_of(id), "stall.") ? 0.25 : 0.01;
        REQUIRE(mc_known(a) == mc_known(b) && !(fabs(a - b) > points + fabs(a) * share),
                "%s is %.17g in the report and %.17g in its export", id, a, b);
    }
}

TEST(reports_match_their_exports) {
    static const char *const reports[] = {
        "rep-rtx3080-2020/profile.ncu-rep",  "rep-a100-2021/profile.ncu-rep",
        "rep-gh200-2025/profile.ncu-rep",    "rep-rtx4060ti-pair/before.ncu-rep",
        "rep-rtx4060ti-pair/after.ncu-rep",  "rep-rtx5090-2025/profile.ncu-rep",
#ifdef MC_HAVE_ZSTD
        "rep-rtx4060ti-pair/after.ncu-repz",
#endif
    };
    const mc_run_options each = {.selection.by = MC_BY_NAME | MC_BY_DISPATCH};
    for (size_t i = 0; i < MC_COUNT(reports); i++) {
        const char *stem = mc_format(arena, "%.*s", (int)strcspn(reports[i], "."), reports[i]);
        const mc_run *stored =
            OPEN_RUN_WITH(&each, corpus(mc_format(arena, "wild/%s", reports[i])));
        const mc_run *printed =
            OPEN_RUN_WITH(&each, corpus(mc_format(arena, "wild/%s.reference.csv", stem)));
        assert_string_equal(mc_device_description(arena, &stored->device),
                            mc_device_description(arena, &printed->device));
        assert_int_equal(stored->kernels.count, printed->kernels.count);
        assert_true(top_value(stored, "hbm.read_bytes") > 0);
        for (size_t k = 0; k < stored->kernels.count; k++) {
            compare_launch(stored, &stored->kernels.items[k], &printed->kernels.items[k]);
        }
    }
}

TEST(a_folder_of_exports_counts_each_launch_once) {
    const mc_run *run = OPEN_RUN(corpus("ncu-samples"));
    assert_int_equal(run->kernels.count, 4);
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        assert_close(kernel->dispatches, 1, 0);
    }
    assert_close(top_value(run, "kernel.duration"), 1420832, 0);
    assert_close(top_value(run, "hbm.read_bytes"), 268457472, 0);
    assert_close(top_value(run, "lds.conflicts_per_access"), 15.5, 0);
}

TEST(profiles_from_the_wild_give_what_they_hold) {
    static const struct {
        const char *input, *metric;
        double value;
    } cases[] = {
        {"details-v100-2020", "kernel.vgprs", 58},
        {"gui-rtx3080ti", "kernel.duration", 984830},
        {"raw-rtx3080ti-trailing-noise", "kernel.duration", 984832},
        {"metrics-rtx5070-transpose-pair/after.csv", "hbm.read_bytes", 17056256},
        {"summary-a100", "hbm.read_bandwidth", 402339.36 * 32 / 93188.16e-9},
        {"text-h100-gemm/cutlass.txt", "hbm.bandwidth", 1.38e12},
        {"nvprof-v100s", "hbm.read_bytes", 136549 * 32},
        {"nvprof-k20-metrics", "hbm.read_bandwidth", 24.389612e9},
        {"nvprof-titan-trace", "hbm.read_bytes", (3707280 + 3713705) * 32},
        {"rep-rtx5090-2025", "lds.conflicts", 0},
        {"rep-rtx5090-2025", "lds.hardware_conflicts", 123374},
        {"rep-gh200-2025", "l2.coalescer_bytes", 72896},
    };
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        const mc_run *run = OPEN_RUN(corpus(mc_format(arena, "wild/%s", cases[i].input)));
        assert_close(top_value(run, cases[i].metric), cases[i].value, 1e-9);
    }
    assert_refused(TRY_RUN(corpus("wild/text-failed-launch")), "LaunchFailed");
    assert_refused(TRY_RUN(corpus("wild/rep-rtx2070-2019")), "no memory counters");
    const mc_run *launches =
        OPEN_RUN_WITH(&(mc_run_options){.launch_is_enough = true}, corpus("wild/rep-rtx2070-2019"));
    assert_close(top_value(launches, "kernel.block_size"), 1024, 0);
}

TEST(newer_reports_place_their_instructions_too) {
    const mc_run *run = OPEN_RUN(corpus("wild/rep-rtx5090-2025/profile.ncu-rep"));
    mc_numbers offsets =
        mc_evaluate_channels(arena, mc_kernel_evaluator(run, run->kernels.items),
                             mc_find_metric(run->catalog, "lds.instruction_offset"));
    assert_int_equal(offsets.count, 141);
    assert_true(offsets.items[0] > 0 && MC_LAST(offsets) < 65536);
}

TESTS(CASE(newer_reports_place_their_instructions_too),
      CASE(every_export_matches_the_vendors_chart), CASE(reports_match_their_exports),
      CASE(a_folder_of_exports_counts_each_launch_once),
      CASE(profiles_from_the_wild_give_what_they_hold))
