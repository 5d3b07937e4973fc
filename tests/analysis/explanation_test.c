#include "analysis/explanation.h"
#include "catalog/formula.h"
#include "support/program.h"
#include "support/runs.h"

static mc_explanation explained(const mc_run *run, const mc_kernel *kernel, size_t metric) {
    return mc_explain(arena, run, kernel, mc_kernel_evaluator(run, kernel), metric);
}

static double worked_out(const mc_run *run, mc_catalog *catalog, const char *text) {
    mc_formula formula;
    mc_value source = {.kind = MC_STRING, .text = text};
    assert_ok(mc_formula_compile(catalog, &source, &formula, &error));
    return mc_evaluate(mc_evaluator_new(arena, catalog, &run->device), formula.root).value;
}

/* Returns how many steps it checked. */
static size_t check_arithmetic(const char *path) {
    const mc_run *run = OPEN_RUN(path);
    size_t checked = 0;
    const mc_kernel *kernel = run->kernels.items;
    for (size_t metric = 0; metric < run->catalog->metrics.count; metric++) {
        mc_explanation explanation = explained(run, kernel, metric);
        double value = kernel->values[metric].value;
        if (!run->catalog->metrics.items[metric].is_per_channel) {
            assert_int_equal(explanation.why_absent != NULL, !mc_known(value));
        }
        const mc_step *step = explanation.steps.items;
        if (step && step->arithmetic && mc_known(value)) {
            double again = worked_out(run, (mc_catalog *)run->catalog, step->arithmetic);
            REQUIRE(fabs(again - value) <= 1e-4 * fmax(fabs(value), 1), "%s: %s is %g, not %g",
                    explanation.id, step->arithmetic, again, value);
            checked++;
        }
    }
    return checked;
}

TEST(the_arithmetic_gives_the_value) {
    assert_true(check_arithmetic("samples/transpose-before") > 30);
    assert_true(check_arithmetic("samples/rocprofv3") > 5);
    assert_true(check_arithmetic("samples/radeon") > 10);
    assert_true(check_arithmetic("samples/gpgpusim.log") > 10);
}

TEST(so_it_does_in_real_profiles) {
    assert_true(check_arithmetic(shared_path("corpus/amd/wild/rc33-mi300x-bmm-1")) > 30);
    assert_true(check_arithmetic(
                    shared_path("corpus/nvidia/ncu-samples/transposeCoalesced.raw-base.csv")) > 20);
}

TEST(a_printed_formula_keeps_its_meaning) {
    static const char *const texts[] = {"1 - (2 - 3)",  "8 / (4 / 2)", "(1 + 2) * 3",
                                        "1 + 2 * 3",    "-(1 + 2)",    "!(0 && 1) || 0",
                                        "min(1, 2) % 3"};
    const mc_run *run = OPEN_RUN("samples/typed.yaml");
    for (size_t i = 0; i < MC_COUNT(texts); i++) {
        const mc_expression *root =
            mc_expression_parse(arena, mc_format(arena, "((%s))", texts[i]), &error);
        assert_string_equal(mc_formula_text(arena, run->catalog, run->device.family, root),
                            texts[i]);
    }
}

TEST(explain_shows_terms_counters_and_caveats) {
    const char *out =
        MEMCHART_OK("explain", "lds.conflicts_per_access", "samples/transpose-before").out;
    assert_contains(out, "Extra passes for each ideal one");
    assert_contains(out, "= 16252928 / 1048576\n");
    assert_contains(out, "lds.conflicts = SQ_LDS_BANK_CONFLICT");
    assert_lacks(out, "blur_rows");
    out = MEMCHART_OK("explain", "hbm.read_bytes", "samples/transpose-before", "--top", "2").out;
    assert_contains(out, "TCC_EA_RDREQ_DRAM_sum");
    assert_contains(out, "An estimate: the fabric's bytes");
    assert_contains(out, "blur_rows");
    assert_contains(MEMCHART_OK("explain", "l2.channel_requests", "samples/transpose-before").out,
                    "each of 32 channels");
    assert_contains(
        MEMCHART_OK("explain", "hbm.utilization", "samples/troubled.yaml", "--kernel", "badly").out,
        "Check the data: HBM share of peak is 130 %");
}

TEST(explain_names_what_is_missing) {
    assert_contains(MEMCHART_OK("explain", "l1.stall", "samples/rocprofv3").out,
                    "it needs TCP_TCR_TCP_STALL_CYCLES_sum and TCP_GATE_EN1_sum");
    assert_contains(MEMCHART_OK("explain", "l1.latency", "samples/rocprofv3").out,
                    "this GPU has no counter for it");
}

TEST(explain_needs_no_input) {
    const char *all = MEMCHART_OK("explain", "l2.hit_rate").out;
    assert_contains(all, "TCC_HIT_sum");
    assert_contains(all, "lts__t_sector_hit_rate.pct");
    const char *one = MEMCHART_OK("explain", "hbm.read_bytes", "--arch", "gfx942").out;
    assert_contains(one, "TCC_BUBBLE_sum");
    assert_lacks(one, "dram__");
    assert_bad_input(MEMCHART("explain", "l2.hitrate"), "did you mean 'l2.hit_rate'");
    assert_bad_input(MEMCHART("explain"), "name a metric");
    assert_bad_input(MEMCHART("explain", "l2.hit_rate", "no-such-file"), "no-such-file");
}

TEST(the_reference_is_current) {
    REQUIRE(mc_equal(read_text("docs/metrics.md"), MEMCHART_OK("explain", "--reference").out),
            "run `memchart explain --reference -o docs/metrics.md`");
}

TESTS(CASE(the_arithmetic_gives_the_value), CASE(so_it_does_in_real_profiles),
      CASE(a_printed_formula_keeps_its_meaning), CASE(explain_shows_terms_counters_and_caveats),
      CASE(explain_names_what_is_missing), CASE(explain_needs_no_input),
      CASE(the_reference_is_current))
