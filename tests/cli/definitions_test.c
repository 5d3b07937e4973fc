#include "support/program.h"

#define SAMPLE "samples/transpose-before"

static const char *definitions(const char *body) {
    return scratch_file("mine.yaml",
                        mc_format(arena, "format: memchart-metrics\nversion: 1\n%s\n", body));
}

static const mc_value *first_kernel(const char *file) {
    return mc_first(mc_get(MEMCHART_JSON("metrics", SAMPLE, "--definitions", file), "kernels"));
}

static double value_of(const mc_value *kernel, const char *metric) {
    return mc_get_number(mc_get(kernel, "metrics"), metric, MC_UNKNOWN);
}

static const char *ids_of(const mc_value *findings) {
    mc_text ids = mc_text_new(arena);
    MC_EACH_CHILD (finding, findings) {
        mc_text_add_item(&ids, " ", mc_get_text(finding, "id", "?"));
    }
    return ids.data;
}

TEST(the_sample_adds_a_metric_a_device_and_findings) {
    const char *file = "samples/definitions.yaml";
    const mc_value *kernel = first_kernel(file);
    assert_close(value_of(kernel, "l2.miss_rate"), 100 - value_of(kernel, "l2.hit_rate"), 1e-12);
    assert_string_equal(ids_of(mc_get(kernel, "findings")), "bank-conflicts streaming");
    assert_contains(ids_of(mc_get(kernel->next, "findings")), "saturated-memory");
    const mc_value *on_card = mc_first(
        mc_get(MEMCHART_JSON("metrics", SAMPLE, "--definitions", file, "--device", "lab-card"),
               "kernels"));
    assert_close(value_of(on_card, "hbm.utilization"),
                 value_of(kernel, "hbm.utilization") * 1.6384 / 1.2, 1e-9);
    assert_contains(MEMCHART_OK("explain", "l2.miss_rate", SAMPLE, "--definitions", file).out,
                    "= 100 - l2.hit_rate");
    assert_lacks(MEMCHART_OK("metrics", "samples/troubled.yaml", "--definitions", file).out,
                 "Too few");
}

TEST(nested_sums_take_no_longer_than_single_ones) {
    const char *formula = "TCC_REQ[] * 0 + 1";
    for (int i = 0; i < 12; i++) {
        formula = mc_format(arena, "sum(TCC_REQ[] * 0 + %s)", formula);
    }
    const mc_value *kernel = first_kernel(definitions(mc_format(
        arena, "metrics: {l2.mine: {label: Mine, unit: count, formula: '%s'}}", formula)));
    assert_close(value_of(kernel, "l2.mine"), pow(32, 12), 0);
}

TEST(an_override_changes_only_what_it_names) {
    const mc_value *kernel = first_kernel(definitions(
        "metrics: {lds.conflicts: {formula: SQ_LDS_BANK_CONFLICT / 2}}\n"
        "devices: {mi210: {hbm_peak: 1e12}}\n"
        "findings: {bank-conflicts: {headline: 'Mine: {lds.conflicts / 1024:bytes} in {@lds}'}}"));
    assert_close(value_of(kernel, "lds.conflicts"), 8126464, 0);
    assert_close(value_of(kernel, "lds.conflicts_per_access"), 8126464.0 / (17301504 - 8126464),
                 1e-12);
    assert_close(value_of(kernel, "hbm.utilization"), 75.389, 1e-4);
    assert_contains(mc_get_text(mc_first(mc_get(kernel, "findings")), "text", ""),
                    "Mine: 7.75 KiB in LDS. They keep each CU's");
}

TEST(a_later_file_wins) {
    const char *first =
        scratch_file("first.yaml", "format: memchart-metrics\nversion: 1\n"
                                   "metrics: {my.a: {formula: 1}, my.b: {formula: my.a + 1}}");
    const mc_value *run = MEMCHART_JSON("metrics", SAMPLE, "--definitions", first, "--definitions",
                                        definitions("metrics: {my.a: {formula: 5}}"));
    assert_close(value_of(mc_first(mc_get(run, "kernels")), "my.b"), 6, 0);
}

TEST(a_counter_that_only_a_finding_names_is_read) {
    const char *input = scratch_file(
        "7_counter_collection.csv",
        "Correlation_Id,Dispatch_Id,Agent_Id,Queue_Id,Process_Id,Thread_Id,Grid_Size,Kernel_Name,"
        "Workgroup_Size,Counter_Name,Counter_Value\n"
        "1,1,1,1,7,7,256,k,256,TCC_HIT_sum,5\n1,1,1,1,7,7,256,k,256,TCC_MISS_sum,5\n"
        "1,1,1,1,7,7,256,k,256,TCC_TAG_STALL_sum,42\n");
    const char *file =
        definitions("findings:\n  stalls:\n    kind: check\n    when: TCC_TAG_STALL_sum > 1\n"
                    "    headline: ['{TCC_ABSENT} of it', '{TCC_TAG_STALL_sum} stalls']\n"
                    "    evidence: [{when: 0, text: Never.}, Always., 'Not {1 / 0}.']\n"
                    "  elsewhere: {families: [nvidia], when: 1, headline: Elsewhere}");
    const mc_value *kernel =
        mc_first(mc_get(MEMCHART_JSON("metrics", input, "--definitions", file), "kernels"));
    assert_string_equal(ids_of(mc_get(kernel, "findings")), "");
    assert_string_equal(mc_get_text(mc_first(mc_get(kernel, "checks")), "text", ""),
                        "42 stalls. Always.");
}

TEST(a_new_family_reaches_every_command) {
    const char *file =
        definitions("families:\n  next:\n    inherits: gfx94x\n    architectures: [gfx999]\n"
                    "    formulas: {l2.hit_rate: 100 * TCC_GOOD_sum / TCC_REQ_sum}");
    assert_contains(MEMCHART_OK("counters", "--arch", "gfx999", "--definitions", file).out,
                    "TCC_GOOD_sum");
    assert_contains(
        MEMCHART_OK("explain", "l2.hit_rate", "--arch", "gfx999", "--definitions", file).out,
        "TCC_GOOD_sum");
}

TEST(faults_are_refused_with_their_line) {
    static const char *const cases[][2] = {
        {"metrics: {my.a: {formula: my.a + 1}}", "in terms of itself"},
        {"metrics: {my.a: {formula: my.b}, my.b: {formula: my.a}}", "in terms of itself"},
        {"metrics: {lds.conflicts: {formula: lds.conflicts_per_access}}", "in terms of itself"},
        {"metrics: {my.a: {formula: 1 +}}", "mine.yaml:3: cannot read '1 +'"},
        {"metrics: {my.a: {formula: (1}}", "')' belongs there"},
        {"metrics: {my.a: {formula: maximum(1)}}", "no function 'maximum'"},
        {"metrics: {my.a: {formula: min(1)}}", "at least 2"},
        {"metrics: {my.a: {formula: 1 & 2}}", "no bit operators"},
        {"metrics: {my.a: {formula: l2.hitrate}}", "did you mean 'l2.hit_rate'"},
        {"metrics: {Mine: {formula: 1}}", "no metric id"},
        {"metrics: {my.a: {unit: furlongs}}", "mine.yaml:3"},
        {"families: {a: {inherits: b}, b: {inherits: a}}", "inherits from itself"},
        {"families: {a: {inherits: nothing}}", "no family 'nothing'"},
        {"families: {cdna: {formulas: {l2.nothing: 1}}}", "no metric 'l2.nothing'"},
        {"families: {cdna: {roofline: {levels: {l2: {work: x, peak: y}}}}}",
         "no metric or term 'x'"},
        {"findings: {mine: {when: 1}}", "mine.yaml:3: 'mine' is no built-in finding"},
        {"findings: {mine: {when: 1 >, headline: x}}", "mine.yaml:3: cannot read"},
        {"findings: {mine: {when: 1, headline: 'a {1'}}", "never closed"},
        {"findings: {mine: {when: 1, headline: 'a {1:miles}'}}", "'miles' is no unit"},
        {"findings: {mine: {when: 1, headline: 'a {@blok}'}}", "did you mean 'block'"},
        {"findings: {mine: {when: 1, headline: 'a {}'}}", "mine.yaml:3: cannot read"},
        {"findings: {mine: {when: 1, headline: x, about: [l2.no]}}", "no metric 'l2.no'"},
        {"findings: {mine: {when: 1, headline: x, families: [intel]}}", "no family 'intel'"},
        {"findings: {mine: {when: 1, headline: x, kind: bad}}", "mine.yaml:3"},
    };
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        assert_bad_input(MEMCHART("metrics", SAMPLE, "--definitions", definitions(cases[i][0])),
                         cases[i][1]);
    }
}

TESTS(CASE(the_sample_adds_a_metric_a_device_and_findings),
      CASE(an_override_changes_only_what_it_names), CASE(a_later_file_wins),
      CASE(nested_sums_take_no_longer_than_single_ones),
      CASE(a_counter_that_only_a_finding_names_is_read), CASE(a_new_family_reaches_every_command),
      CASE(faults_are_refused_with_their_line))
