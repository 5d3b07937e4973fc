#include "support/program.h"

#define BEFORE "samples/transpose-before"
#define AFTER "samples/transpose-after"

static const mc_value *kernels_of(const mc_value *root, size_t comparison) {
    return mc_get(mc_at(mc_get(root, "comparisons"), comparison), "kernels");
}

static const mc_value *metric_of(const mc_value *kernel, const char *id) {
    return mc_get(mc_get(kernel, "metrics"), id);
}

TEST(the_terminal_leads_with_the_answer) {
    assert_contains(MEMCHART_OK("diff", BEFORE, AFTER).out,
                    "\n\ntranspose<float, 32>\n  Time −31.2 % (176 → 121 µs): faster.\n  Bank "
                    "conflicts are gone");
    assert_lacks(MEMCHART_OK("diff", BEFORE, AFTER).out, "inst.valu");
    assert_contains(MEMCHART_OK("diff", BEFORE, AFTER, "--all").out, "inst.valu");
    assert_lacks(MEMCHART_OK("diff", BEFORE, AFTER, "--metric", "inst.valu").out, "l2.hit_rate");
}

TEST(json_has_each_side_of_each_value) {
    const char *base =
        scratch_file("a.yaml", "kernels: [{name: gone}, {name: k, metrics: {kernel.duration: 200, "
                               "lds.conflicts: 0, l1.hit_rate: 5}}]");
    const char *now = scratch_file(
        "b.yaml",
        "kernels: [{name: fresh}, {name: k, metrics: {kernel.duration: 150, lds.conflicts: 900}}]");
    const mc_value *kernels = kernels_of(MEMCHART_JSON("diff", base, now, "--per", "second"), 0);
    const mc_value *time = metric_of(mc_first(kernels), "kernel.duration");
    assert_close(mc_get_number(time, "delta", 0), -50, 0);
    assert_close(mc_get_number(time, "change", 0), -0.25, 0);
    assert_string_equal(mc_get_text(time, "verdict", ""), "better");
    const mc_value *conflicts = metric_of(mc_first(kernels), "lds.conflicts");
    assert_close(mc_get_number(conflicts, "new", 0), 900, 0);
    assert_null(mc_get(conflicts, "change"));
    const mc_value *lost = metric_of(mc_first(kernels), "l1.hit_rate");
    assert_string_equal(mc_get_text(lost, "missing", ""), "new");
    assert_true(mc_get(lost, "base") && !mc_get(lost, "new") && !mc_get(lost, "verdict"));
    assert_string_equal(mc_get_text(mc_at(kernels, 1), "status", ""), "added");
    assert_string_equal(mc_get_text(mc_at(kernels, 2), "status", ""), "removed");
    assert_string_equal(mc_get_text(mc_at(kernels, 2), "base_name", ""), "gone");
    assert_contains(MEMCHART_OK("diff", base, now, "--format", "csv").out,
                    "\"b\",\"k\",\"k\",paired,kernel.duration,200,150,-50,-0.25,better\n");
}

TEST(any_two_kernels_pair_also_within_one_run) {
    const mc_value *kernel = mc_first(kernels_of(
        MEMCHART_JSON("diff", BEFORE, "--base-kernel", "blur", "--kernel", "transpose"), 0));
    assert_contains(mc_get_text(kernel, "base_name", ""), "blur_rows");
    assert_contains(mc_get_text(kernel, "name", ""), "transpose");
    assert_null(kernel->next);
    const char *base = scratch_file("a.yaml", "kernels: [{name: k_v1}, {name: other}]");
    const char *now = scratch_file("b.yaml", "kernels: [{name: k_v2}, {name: other}]");
    assert_int_equal(mc_child_count(kernels_of(MEMCHART_JSON("diff", base, now), 0)), 3);
    assert_int_equal(
        mc_child_count(kernels_of(MEMCHART_JSON("diff", base, now, "--rename", "_v\\d="), 0)), 2);
}

TEST(within_one_run_no_kernel_is_compared_with_itself) {
    const char *run =
        scratch_file("one.yaml", "kernels: [{name: gemm, metrics: {kernel.duration: 100}},"
                                 "{name: gemm_v2, metrics: {kernel.duration: 200}}]");
    const char *const patterns[][2] = {{"gemm", "gemm_v2"}, {"gemm$", "gemm"}};
    for (size_t i = 0; i < MC_COUNT(patterns); i++) {
        outcome result = MEMCHART("diff", run, "--base-kernel", patterns[i][0], "--kernel",
                                  patterns[i][1], "--fail-if", "kernel.duration > +5%");
        assert_int_equal(result.status, 1);
        assert_contains(result.out, "gemm → gemm_v2");
    }
    assert_bad_input(MEMCHART("diff", run, "--base-kernel", "gemm"), "the same kernels");
}

static const char *loads_of(const char *file, int sectors_each, int efficiency) {
    return scratch_file(file, mc_format(arena,
                                        "device: A100\nkernels: [{name: k, metrics: {"
                                        "global.read_sectors_per_request: %d, "
                                        "global.read_efficiency: %d}}]",
                                        sectors_each, efficiency));
}

TEST(wider_loads_are_not_worse_coalescing) {
    const char *base = loads_of("base.yaml", 4, 100);
    const char *wider = MEMCHART_OK("diff", base, loads_of("wider.yaml", 16, 100)).out;
    assert_contains(wider, "+300 %  changed");
    assert_null(strstr(wider, "coalescing"));
    assert_contains(MEMCHART_OK("diff", base, loads_of("strided.yaml", 16, 25)).out,
                    "Worse coalescing");
    const char *floats = scratch_file(
        "floats.yaml", "kernels: [{name: k, metrics: {l1.coalescing: 100, l1.accesses: 1e6}}]");
    const char *vectors = scratch_file(
        "vectors.yaml", "kernels: [{name: k, metrics: {l1.coalescing: 25, l1.accesses: 1e6}}]");
    const char *strided = scratch_file(
        "spread.yaml", "kernels: [{name: k, metrics: {l1.coalescing: 25, l1.accesses: 4e6}}]");
    assert_null(strstr(MEMCHART_OK("diff", floats, vectors).out, "Worse coalescing"));
    assert_contains(MEMCHART_OK("diff", floats, strided).out, "Worse coalescing");
}

TEST(rows_pair_with_their_own_csv) {
    const char *table = scratch_path("rows.csv");
    MEMCHART_OK("metrics", BEFORE, "--by", "name,launch", "-o", table);
    assert_contains(read_text(table), "]\",");
    const mc_value *kernels = kernels_of(MEMCHART_JSON("diff", BEFORE, table), 0);
    assert_int_equal(mc_child_count(kernels), 2);
}

TEST(reports_stand_in_for_their_profiles) {
    const char *pages[] = {scratch_path("transpose-before.html"),
                           scratch_path("transpose-after.html")};
    MEMCHART_OK("report", BEFORE, "--top", "1", "-o", pages[0]);
    MEMCHART_OK("diff", BEFORE, AFTER, "-o", pages[1]);
    assert_string_equal(MEMCHART_OK("diff", pages[0], pages[1], "--format", "json").out,
                        MEMCHART_OK("diff", BEFORE, AFTER, "--format", "json").out);
}

TEST(a_trend_compares_each_run_with_the_first) {
    const mc_value *root = MEMCHART_JSON("diff", "--trend", BEFORE, AFTER, BEFORE);
    assert_int_equal(mc_child_count(mc_get(root, "comparisons")), 2);
    assert_close(
        mc_get_number(metric_of(mc_first(kernels_of(root, 1)), "kernel.duration"), "delta", 1), 0,
        0);
    for (size_t i = 0; i < 3; i++) {
        const char *out = MEMCHART_OK("diff", "--trend", BEFORE, AFTER, AFTER, "--label", "naive",
                                      "--label", "padded", "--label", "again", "--format",
                                      (const char *[]){"table", "md", "svg"}[i])
                              .out;
        assert_contains(out, "padded");
        assert_contains(out, "−31.2 %");
    }
}

TEST(markdown_fits_a_comment_and_keeps_what_got_slower) {
    mc_text runs[] = {mc_text_new(arena), mc_text_new(arena)};
    for (size_t side = 0; side < 2; side++) {
        mc_text_add(&runs[side], "kernels:\n");
        for (size_t i = 0; i < 2000; i++) {
            mc_text_printf(&runs[side], "- {name: 'k|%zu', metrics: {kernel.duration: %d}}\n", i,
                           i == 1999 ? side ? 20 : 10
                           : side    ? 500
                                     : 1000);
        }
    }
    const char *out = MEMCHART_OK("diff", scratch_file("a.yaml", runs[0].data),
                                  scratch_file("b.yaml", runs[1].data), "--format", "md")
                          .out;
    assert_true(strlen(out) < 65536);
    assert_contains(out, "| `k\\|1999` |");
    assert_contains(out, "left out for length");
}

TEST(a_user_can_set_the_least_effect) {
    const char *strict = scratch_file(
        "strict.yaml", "format: memchart-metrics\nversion: 1\n"
                       "diff: {rules: [{metrics: ^kernel\\.duration$, least: [40, 40]}]}\n");
    assert_contains(MEMCHART_OK("diff", BEFORE, AFTER, "--definitions", strict).out,
                    "(176 → 121 µs): the same");
    const char *wrong =
        scratch_file("wrong.yaml",
                     "format: memchart-metrics\nversion: 1\ndiff: {rules: [{metrics: nothing}]}\n");
    assert_bad_input(MEMCHART("diff", BEFORE, AFTER, "--definitions", wrong),
                     "wrong.yaml:3: this rule matches no metric");
}

TEST(bad_usage_is_explained) {
    assert_bad_input(MEMCHART("diff", BEFORE), "needs two runs");
    assert_bad_input(MEMCHART("diff", BEFORE, AFTER, AFTER), "add --trend");
    assert_bad_input(MEMCHART("diff", "--trend", BEFORE, AFTER), "from 3");
    assert_bad_input(MEMCHART("diff", "-", "-"), "only one of the runs");
    assert_bad_input(
        MEMCHART("diff", BEFORE, AFTER, "--label", "a", "--label", "b", "--label", "c"),
        "3 labels for 2 runs");
    assert_bad_input(MEMCHART("diff", BEFORE,
                              scratch_file("other.yaml", "kernels: [{name: other}]"), "--format",
                              "svg"),
                     "no kernel is in both runs");
}

TESTS(CASE(the_terminal_leads_with_the_answer), CASE(json_has_each_side_of_each_value),
      CASE(any_two_kernels_pair_also_within_one_run),
      CASE(within_one_run_no_kernel_is_compared_with_itself),
      CASE(wider_loads_are_not_worse_coalescing), CASE(rows_pair_with_their_own_csv),
      CASE(reports_stand_in_for_their_profiles), CASE(a_trend_compares_each_run_with_the_first),
      CASE(markdown_fits_a_comment_and_keeps_what_got_slower),
      CASE(a_user_can_set_the_least_effect), CASE(bad_usage_is_explained))
