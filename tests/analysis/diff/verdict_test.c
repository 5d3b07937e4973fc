#include "base/embedded.h"
#include "support/diffs.h"

static const char *verdict_between(const char *metric, const char *base, const char *now) {
    return verdict_on(diff_of_metrics(base, now), metric);
}

TEST(verdicts_follow_the_direction_that_is_better) {
    const mc_diff *diff = diff_of_metrics(
        "kernel.duration: 1000, l2.hit_rate: 50, kernel.vgprs: 32, hbm.read_bytes: 1000",
        "kernel.duration: 800, l2.hit_rate: 70, kernel.vgprs: 64, hbm.read_bytes: 2000");
    assert_string_equal(verdict_on(diff, "kernel.duration"), "better");
    assert_string_equal(verdict_on(diff, "l2.hit_rate"), "better");
    assert_string_equal(verdict_on(diff, "kernel.vgprs"), "changed");
    assert_string_equal(verdict_on(diff, "hbm.read_bytes"), "worse");
}

TEST(a_falling_hit_rate_is_worse_only_with_more_traffic_below) {
    const char *base = "l2.hit_rate: 80, hbm.read_bytes: 1e9";
    assert_string_equal(
        verdict_between("l2.hit_rate", base, "l2.hit_rate: 40, hbm.read_bytes: 3e9"), "worse");
    assert_string_equal(
        verdict_between("l2.hit_rate", base, "l2.hit_rate: 40, hbm.read_bytes: 1e9"),
        "changed (no more traffic below)");
    assert_string_equal(verdict_between("l2.hit_rate", base, "l2.hit_rate: 40"), "worse");
    base = "l2.hit_rate: 80, l2.requests: 5e6";
    assert_string_equal(verdict_between("l2.hit_rate", base, "l2.hit_rate: 50, l2.requests: 2e6"),
                        "changed (no more traffic below)");
    assert_string_equal(verdict_between("l2.hit_rate", base, "l2.hit_rate: 50, l2.requests: 4e6"),
                        "worse");
}

TEST(a_large_change_of_a_negligible_count_is_no_news) {
    const mc_diff *diff =
        diff_of_metrics("kernel.duration: 1e6, hbm.read_bytes: 1e9, hbm.write_bytes: 1e4, "
                        "lds.passes: 1e7, lds.conflicts: 100, l2.atomics: 1",
                        "kernel.duration: 1e6, hbm.read_bytes: 1e9, hbm.write_bytes: 9e4, "
                        "lds.passes: 1e7, lds.conflicts: 900, l2.atomics: 5");
    assert_string_equal(verdict_on(diff, "hbm.write_bytes"), "same (negligible)");
    assert_string_equal(verdict_on(diff, "hbm.write_bandwidth"), "same (negligible)");
    assert_string_equal(verdict_on(diff, "lds.conflicts"), "same (negligible)");
    assert_string_equal(verdict_on(diff, "l2.atomics"), "same");
    assert_int_equal(diff->pairs.items[0].leads.count, 0);
    assert_string_equal(verdict_between("l2.hit_rate", "l2.requests: 40, l2.hit_rate: 20",
                                        "l2.requests: 40, l2.hit_rate: 30"),
                        "same (negligible)");
}

TEST(a_rise_from_zero_counts_and_a_missing_value_does_not) {
    const mc_diff *diff =
        diff_of_metrics("lds.conflicts: 0, l1.hit_rate: 10", "lds.conflicts: 5e6, l2.hit_rate: 10");
    assert_string_equal(verdict_on(diff, "lds.conflicts"), "worse");
    assert_string_equal(verdict_on(diff, "l1.hit_rate"), "missing");
    assert_string_equal(verdict_on(diff, "l2.hit_rate"), "missing");
    assert_contains(story_of(diff, diff->pairs.items),
                    "Time is missing from both runs.\nMore bank conflicts");
}

TEST(time_leads_then_waste_then_traffic_then_hit_rates) {
    const mc_diff *diff = diff_of_metrics("kernel.duration: 1e6, l2.hit_rate: 10, l1.hit_rate: 10, "
                                          "hbm.read_bytes: 9e9, lds.conflicts_per_access: 1",
                                          "kernel.duration: 9e5, l2.hit_rate: 90, l1.hit_rate: 20, "
                                          "hbm.read_bytes: 1e9, lds.conflicts_per_access: 0.9");
    assert_contains(story_of(diff, diff->pairs.items),
                    "Time −10.0 % (1 ms → 900 µs): faster.\n"
                    "Fewer bank conflicts: conflicts per access 1 → 0.9 (−10.0 %).\n"
                    "Device memory bytes read −88.9 % (8.38 GiB → 954 MiB).\n"
                    "L2 hit rate +80.0 pt (10 → 90 %).\nToo few");
}

TEST(changes_are_always_signed) {
    assert_string_equal(mc_show_change(arena, 50, 48, MC_UNIT_PERCENT), "−2.0 pt");
    assert_string_equal(mc_show_change(arena, 52, 108, MC_UNIT_COUNT), "+108 %");
    assert_string_equal(mc_show_change(arena, 0, 0, MC_UNIT_COUNT), "±0 %");
    assert_string_equal(mc_show_change(arena, 0, 2048, MC_UNIT_BYTES), "+2 KiB");
    assert_string_equal(mc_show_change(arena, 1e9, 1, MC_UNIT_COUNT), "−99.9 %");
    assert_string_equal(mc_show_change(arena, 1e9, 0, MC_UNIT_COUNT), "−100 %");
    assert_string_equal(mc_show_change(arena, MC_UNKNOWN, 1, MC_UNIT_COUNT), MC_NO_VALUE);
}

static const char *typed_run(const char *name, const char *device, const char *kernel) {
    return scratch_file(name,
                        mc_format(arena, "device: %s\nkernels: [{name: k, %s}]\n", device, kernel));
}

TEST(vendors_compare_on_the_backbone_with_notes) {
    const mc_diff *diff =
        diff_of(typed_run("amd.yaml", "MI300X", "metrics: {l2.hit_rate: 50, kernel.vgprs: 32}"),
                typed_run("nvidia.yaml", "H100", "metrics: {l2.hit_rate: 70, kernel.vgprs: 64}"));
    assert_string_equal(verdict_on(diff, "l2.hit_rate"), "better");
    assert_false(mc_has_a_value(change_of(diff, diff->pairs.items, "kernel.vgprs")));
    const char *story = story_of(diff, diff->pairs.items);
    assert_contains(story, "The device changed: AMD MI300X");
    assert_contains(story, "L2 hit rate differs in definition: AMD counts");
    assert_lacks(story, "L1 hit rate");
}

TEST(another_launch_and_occupancy_are_pointed_out) {
    const mc_diff *diff = diff_of(
        typed_run("a.yaml", "MI300X",
                  "grid: 4096, block: 256, metrics: {kernel.block_size: 256, kernel.vgprs: 32}"),
        typed_run("b.yaml", "MI300X",
                  "grid: 8192, block: 256, dispatches: 2, metrics: {kernel.block_size: 256, "
                  "kernel.vgprs: 256}"));
    const char *story = story_of(diff, diff->pairs.items);
    assert_contains(story, "The launch shape changed: 16 × 256 → 32 × 256");
    assert_contains(story, "8 → 2 workgroups, now limited by VGPRs");
    assert_contains(story, "Dispatches 1 → 2");
    assert_lacks(story, "device");
}

TEST(a_share_does_not_move_because_its_peak_did) {
    const char *counts = "metrics: {kernel.duration: 1e6, hbm.read_bytes: 1e9, hbm.write_bytes: 0}";
    const mc_diff *diff =
        diff_of(typed_run("a.yaml", "{name: MI300X}", counts),
                typed_run("b.yaml", "{name: MI300X, measured_hbm_peak: 4e12}", counts));
    assert_string_equal(verdict_on(diff, "hbm.utilization"), "same (against another peak)");
}

static void check_ids(const mc_catalog *catalog, const mc_value *ids) {
    MC_EACH_CHILD (id, ids) {
        REQUIRE(mc_find_metric(catalog, id->text) != MC_NONE, "%s is no metric", id->text);
    }
}

TEST(the_built_in_method_names_only_metrics) {
    const mc_catalog *catalog = mc_catalog_load(arena, (mc_strings){0}, &error);
    const mc_value *section = mc_get(mc_embedded_value(arena, "metrics/diff.yaml", &error), "diff");
    assert_ok(catalog && section);
    MC_EACH_CHILD (rule, mc_get(section, "rules")) {
        check_ids(catalog, mc_get(rule, "beside"));
        check_ids(catalog, mc_get(rule, "below"));
    }
    MC_EACH_CHILD (topic, mc_get(section, "topics")) {
        check_ids(catalog, mc_get(topic, "metrics"));
    }
}

TESTS(CASE(verdicts_follow_the_direction_that_is_better),
      CASE(a_falling_hit_rate_is_worse_only_with_more_traffic_below),
      CASE(a_large_change_of_a_negligible_count_is_no_news),
      CASE(a_rise_from_zero_counts_and_a_missing_value_does_not),
      CASE(time_leads_then_waste_then_traffic_then_hit_rates), CASE(changes_are_always_signed),
      CASE(vendors_compare_on_the_backbone_with_notes),
      CASE(another_launch_and_occupancy_are_pointed_out),
      CASE(a_share_does_not_move_because_its_peak_did),
      CASE(the_built_in_method_names_only_metrics))
