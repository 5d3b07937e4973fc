/* Details merge, and survive a snapshot. */
#include "base/yaml.h"
#include "run/details.h"
#include "run/snapshot.h"
#include "support/nvidia_profile.h"
#include "support/program.h"
#include "support/runs.h"

#define PAGE                                                                                       \
    "Kernel Name,k,\n"                                                                             \
    "Address,Source,Access Operation,L1 Wavefronts Shared,L1 Wavefronts Shared Ideal\n"
#define OLD_SNAPSHOT "tests/released/version-1/nvidia-instructions.yaml"

static const mc_details *details_of(const mc_run *run) {
    const mc_details *details = mc_pool_details(arena, run->kernels.items[0].parts);
    REQUIRE(details, "no details");
    return details;
}

static double passes_at(const mc_run *run, int64_t offset) {
    const mc_detail *row = mc_detail_at(details_of(run), offset);
    return row ? row->counts[MC_DETAIL_PASSES] : MC_UNKNOWN;
}

static mc_numbers channels_of(const mc_run *run, const char *id) {
    return mc_evaluate_channels(arena, mc_kernel_evaluator(run, run->kernels.items),
                                mc_find_metric(run->catalog, id));
}

static const char *saved(const char *name, const mc_run *run) {
    mc_text text = mc_text_new(arena);
    mc_yaml_write(&text, mc_snapshot(arena, run));
    return scratch_file(name, text.data);
}

TEST(launches_average_and_an_unlisted_instruction_counts_nothing) {
    const char *path =
        scratch_file("page", PAGE "0x100,LDS,Load,8,1\n0x120,LDS,Load,2,1\n" PAGE
                                  "0x900,LDS,Load,4,1\n0x910,STS,Store,6,1\n0x930,STS,Store,2,1\n");
    const mc_run *run = OPEN_RUN(path);
    assert_int_equal(details_of(run)->rows.count, 4);
    assert_close(passes_at(run, 0), 6, 0);
    assert_close(passes_at(run, 0x10), 3, 0);
    assert_close(passes_at(run, 0x20), 1, 0);
    assert_close(passes_at(run, 0x30), 1, 0);
    assert_close(passes_at(OPEN_RUN_WITH(&(mc_run_options){.selection.last = 1}, path), 0), 4, 0);
}

TEST(other_code_under_one_name_stays_apart) {
    const mc_run *run = OPEN_RUN(scratch_file(
        "page", PAGE "0x0,STS,Store,99,1\n" PAGE "0x0,LDS,Load,8,1\n" PAGE "0x0,LDS,Load,4,1\n"));
    const mc_run *runs[] = {run, OPEN_RUN(saved("a.yaml", run))};
    for (size_t i = 0; i < MC_COUNT(runs); i++) {
        assert_close(passes_at(runs[i], 0), 6, 0);
        assert_close(details_of(runs[i])->dispatches, 2, 0);
    }
}

TEST(ranks_merge_by_their_dispatches) {
    ncu_profile profile = {NCU_REPORT, .launches = 3, .cubin = ncu_cubin(arena, false)};
    const char *first = saved("0.yaml", OPEN_RUN(scratch_bytes("a", ncu_file(arena, profile))));
    profile.launches = 1;
    profile.is_padded = true;
    const char *second = saved("1.yaml", OPEN_RUN(scratch_bytes("b", ncu_file(arena, profile))));
    const mc_run *run = OPEN_RUN(first, second);
    assert_close(passes_at(run, 0x1c0), 131072 * (3 * 32 + 1) / 4.0, 1e-12);
    assert_close(mc_detail_at(details_of(run), 0x1c0)->stalls.items[0].samples, 530, 1e-12);
    assert_close(details_of(run)->dispatches, 4, 0);
}

TEST(a_snapshot_keeps_everything_with_recovered_maps) {
    ncu_profile profile = {NCU_REPORT, .launches = 2, .cubin = ncu_cubin(arena, false)};
    const mc_run *run = OPEN_RUN(scratch_bytes("a", ncu_file(arena, profile)));
    mc_details *details = mc_main_details(run->kernels.items[0].parts);
    mc_detail *row = mc_detail_at(details, 0x1c0);
    details->lanes = 2;
    row->texts[MC_DETAIL_RECOVERY] = "confirmed";
    row->addresses = (mc_numbers){(double[]){128, MC_UNKNOWN}, 2, 2};
    const char *path = saved("a.yaml", run);
    const mc_run *again = OPEN_RUN(path);
    assert_string_equal(read_text(saved("b.yaml", again)), read_text(path));
    const mc_detail *kept = mc_detail_at(details_of(again), 0x1c0);
    assert_string_equal(kept->texts[MC_DETAIL_RECOVERY], "confirmed");
    assert_close(kept->addresses.items[0], 128, 0);
    assert_false(mc_known(kept->addresses.items[1]));
    assert_int_equal(kept->line, row->line);
    assert_close(kept->counts[MC_DETAIL_SAMPLES], 700, 0);
}

TEST(no_instruction_vanishes_from_a_long_kernel) {
    enum { COUNT = 5000 };
    mc_text page = mc_text_new(arena);
    mc_text_add(&page, PAGE);
    for (int i = 0; i < COUNT; i++) {
        mc_text_printf(&page, "0x%x,LDS,Load,%d,1\n", 16 * i, i + 1);
    }
    const mc_run *run = OPEN_RUN(saved("a.yaml", OPEN_RUN(scratch_file("page", page.data))));
    mc_numbers passes = channels_of(run, "lds.instruction_passes");
    assert_int_equal(passes.count, COUNT);
    assert_close(MC_LAST(passes), COUNT, 0);
}

TEST(a_snapshot_with_instructions_as_channels_still_opens_and_merges) {
    static const char *const ids[] = {"passes", "ideal_passes", "offset", "access", "bits"};
    const mc_run *old = OPEN_RUN(OLD_SNAPSHOT);
    const mc_run *fresh = OPEN_RUN("samples/nvidia/before.ncu-rep");
    for (size_t i = 0; i < MC_COUNT(ids); i++) {
        const char *id = mc_format(arena, "lds.instruction_%s", ids[i]);
        assert_int_equal(channels_of(old, id).count, 8);
        assert_memory_equal(channels_of(old, id).items, channels_of(fresh, id).items,
                            8 * sizeof(double));
    }
    assert_close(passes_at(old, 0x1c0), 32 * 131072, 0);
    const mc_run *both = OPEN_RUN(OLD_SNAPSHOT, "samples/nvidia/before-source.csv");
    assert_int_equal(channels_of(both, "lds.instruction_passes").count, 8);
    assert_close(details_of(both)->dispatches, both->kernels.items[0].dispatches, 1e-12);
}

TEST(a_damaged_table_is_refused) {
    static const char *const cases[][2] = {
        {"keys: [16, 0]", "do not rise"},
        {"keys: [0], passes: [2, 1]", "passes does not fit"},
        {"keys: [0], passes: [1]", "passes does not fit"},
        {"keys: [0], space: {shared: [1, 1], local: [1, 1]}", "two texts"},
        {"keys: [0], lanes: 2, addresses: [[0, 4]]", "not whole warps"},
        {"keys: [0], lanes: 1, addresses: [[16, 4]]", "not whole warps"}};
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        const char *text = mc_format(
            arena, "kernels:\n- {name: k, parts: [{passes: [], details: [{%s}]}]}\n", cases[i][0]);
        assert_refused(TRY_RUN(scratch_file("a.yaml", text)), cases[i][1]);
    }
}

TESTS(CASE(launches_average_and_an_unlisted_instruction_counts_nothing),
      CASE(other_code_under_one_name_stays_apart), CASE(ranks_merge_by_their_dispatches),
      CASE(a_snapshot_keeps_everything_with_recovered_maps),
      CASE(no_instruction_vanishes_from_a_long_kernel),
      CASE(a_snapshot_with_instructions_as_channels_still_opens_and_merges),
      CASE(a_damaged_table_is_refused))
