/* What users stored with a release opens whole in every later one. The files beside this test are
 * as those releases wrote or took them: add to them, and never change one. */
#include "support/program.h"
#include "support/runs.h"

#define FIRST(name) "tests/released/version-1/" name

TEST(a_snapshot_gives_every_value_that_it_recorded) {
    static const char *const snapshots[] = {FIRST("snapshot.yaml"), FIRST("snapshot.json")};
    for (size_t i = 0; i < MC_COUNT(snapshots); i++) {
        const mc_value *recorded =
            mc_first(mc_get(parse_document(read_text(snapshots[i])), "kernels"));
        const mc_run *run = OPEN_RUN(snapshots[i]);
        assert_true(mc_child_count(mc_get(recorded, "metrics")) > 10);
        assert_close(run->kernels.items[0].dispatches, mc_get_number(recorded, "dispatches", 0), 0);
        MC_EACH_CHILD (metric, mc_get(recorded, "metrics")) {
            check_close(top_value(run, metric->key), metric->number, 1e-9, metric->key, __FILE__,
                        __LINE__);
        }
    }
}

TEST(a_report_and_a_table_are_still_inputs) {
    const mc_run *table = OPEN_RUN(FIRST("run.csv"));
    assert_close(top_value(table, "l2.hit_rate"), 80, 0);
    assert_same_run(OPEN_RUN(FIRST("report.html")), table, 1e-9);
}

TEST(specs_templates_and_definitions_still_work) {
    const char *banks = FIRST("banks.yaml");
    const char *diagram = FIRST("diagram.yaml");
    const char *snapshot = FIRST("snapshot.yaml");
    const char *chart = FIRST("chart.yaml");
    const char *definitions = FIRST("definitions.yaml");
    assert_contains(MEMCHART_OK("banks", banks).out, "65,011,712");
    assert_contains(MEMCHART_OK("diagram", diagram, "--format", "svg").out, "Core die");
    assert_contains(MEMCHART_OK("chart", snapshot, "--template", chart, "--format", "svg").out,
                    "data-metric=\"il1.latency\"");
    assert_contains(MEMCHART_OK("metrics", snapshot, "--definitions", definitions).out,
                    "The L2 misses");
}

TESTS(CASE(a_snapshot_gives_every_value_that_it_recorded),
      CASE(a_report_and_a_table_are_still_inputs), CASE(specs_templates_and_definitions_still_work))
