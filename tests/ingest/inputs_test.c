/* Files as a shell or a busy folder hands them over: each profile counts once. */
#include "support/program.h"
#include "support/runs.h"

#define TABLE "Index,KernelName,FETCH_SIZE\n0,k,1\n"
#define WORKLOAD "samples/transpose-before"

static double dispatches_of(const mc_run *run) {
    return run->kernels.items[0].dispatches;
}

TEST(what_is_named_twice_counts_once) {
    const char *file = scratch_file("out/a.csv", TABLE);
    const char *folder = scratch_path("out");
    const mc_run *runs[] = {OPEN_RUN(file, file), OPEN_RUN(folder, file), OPEN_RUN(folder, folder)};
    for (size_t i = 0; i < MC_COUNT(runs); i++) {
        assert_close(dispatches_of(runs[i]), 1, 0);
        assert_contains(warnings_of(runs[i]), "counts once");
    }
    assert_close(dispatches_of(OPEN_RUN(WORKLOAD, WORKLOAD "/pmc_perf.csv")),
                 dispatches_of(OPEN_RUN(WORKLOAD)), 0);
    assert_int_equal(RUN("gzip", "-k", file).status, 0);
    assert_close(dispatches_of(OPEN_RUN(file, scratch_path("out/a.csv.gz"))), 1, 0);
}

TEST(a_workload_can_be_named_file_by_file) {
    const char *table = read_text(WORKLOAD "/pmc_perf.csv");
    const mc_run *run =
        OPEN_RUN(scratch_file("w/pmc_perf.csv", table), scratch_file("w/pmc_perf_0.csv", table),
                 scratch_file("w/log.txt", "done\n"),
                 scratch_file("w/sysinfo.csv", read_text(WORKLOAD "/sysinfo.csv")));
    assert_same_run(run, OPEN_RUN(WORKLOAD), 0);
    assert_string_equal(warnings_of(run), "");
}

TEST(a_renamed_table_takes_its_machine_as_another_input) {
    const char *table = scratch_file("gemm.csv", read_text(WORKLOAD "/pmc_perf.csv"));
    assert_same_run(OPEN_RUN(table, WORKLOAD "/sysinfo.csv"), OPEN_RUN(WORKLOAD), 0);
}

TEST(outputs_beside_a_snapshot_do_not_count_again) {
    const char *folder = scratch_path("saved");
    MEMCHART_OK("metrics", WORKLOAD, "-o", scratch_path("saved/run.yaml"));
    MEMCHART_OK("report", folder, "-o", scratch_path("saved/report.html"));
    MEMCHART_OK("chart", folder, "-o", scratch_path("saved/chart.html"));
    MEMCHART_OK("metrics", folder, "-o", scratch_path("saved/all.csv"));
    const mc_run *run = OPEN_RUN(folder);
    assert_same_run(run, OPEN_RUN(WORKLOAD), 0);
    assert_contains(warnings_of(run), "all.csv was left out");
}

TEST(typed_values_are_not_read_as_other_numbers) {
    assert_refused(TRY_RUN(scratch_file(
                       "a.yaml", "kernels:\n- {name: k, metrics: {kernel.duration: 17,440}}\n")),
                   "a.yaml:2: '440' is the rest of a number");
    const char *header = "kernel,metric,value,unit\nk,l2.hit_rate,80,%\n";
    assert_close(top_value(OPEN_RUN(scratch_file("a.csv", header)), "l2.hit_rate"), 80, 0);
    assert_refused(
        TRY_RUN(scratch_file("a.csv", mc_format(arena, "%sk,kernel.duration,17,us\n", header))),
        "a.csv:3: the value is in 'us'");
}

TESTS(CASE(what_is_named_twice_counts_once), CASE(a_workload_can_be_named_file_by_file),
      CASE(a_renamed_table_takes_its_machine_as_another_input),
      CASE(outputs_beside_a_snapshot_do_not_count_again),
      CASE(typed_values_are_not_read_as_other_numbers))
