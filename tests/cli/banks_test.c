#include "base/file.h"
#include "support/program.h"

#define TRANSPOSE "samples/banks/transpose.yaml"

static const mc_value *entry(const mc_value *root, const char *list, size_t index) {
    return mc_at(mc_get(root, list), index);
}

TEST(the_transpose_sample_predicts_the_measured_conflicts_and_is_solved) {
    const mc_value *root = MEMCHART_JSON("banks", TRANSPOSE, "--solve");
    assert_int_equal(mc_get_number(root, "conflicts", 0), 65011712);
    assert_int_equal(mc_child_count(mc_get(root, "offsets")), 1024);
    const mc_value *load = entry(root, "accesses", 1);
    assert_int_equal(mc_get_number(load, "passes", 0), 32);
    assert_int_equal(mc_get_number(load, "ideal", 0), 1);
    assert_int_equal(mc_get_number(load, "conflicts", 0), 31);
    const mc_value *swizzle = entry(root, "solutions", 0);
    const mc_value *padding = entry(root, "solutions", 1);
    assert_string_equal(mc_get_text(swizzle, "layout", ""),
                        "cute B=5 M=0 S=5 row_stride=32 col_stride=1");
    assert_string_equal(mc_get_text(padding, "layout", ""), "plain row_stride=33 col_stride=1");
    assert_int_equal(
        mc_get_number(swizzle, "conflicts", 1) + mc_get_number(padding, "conflicts", 1), 0);
    assert_int_equal(mc_get_number(swizzle, "extra_bytes", 1), 0);
    assert_int_equal(mc_get_number(padding, "extra_bytes", 0), 128);
}

TEST(solving_shows_the_spellings_and_what_padding_costs) {
    const char *text = MEMCHART_OK("banks", "samples/banks/gemm.yaml", "--solve").out;
    assert_contains(text, "Swizzle<3,3,3>");
    assert_contains(text, "vec = 8, perPhase = 1, maxPhase = 8");
    assert_contains(text, "row * 64 + (col ^ (row % 8 * 8))");
    assert_contains(text, "2,048 extra bytes · blocks per SM: 4, down from 5");
    assert_contains(text, "ldmatrix.x4 32 → 4");
}

TEST(occupancy_is_a_bound_until_the_launch_is_known) {
    assert_contains(MEMCHART_OK("banks", "--arch", "gfx942", "--tile", "64x64", "--access",
                                "read row=lane", "--solve")
                        .out,
                    "workgroups per CU: at most 3, down from 4");
}

TEST(flags_replace_a_specs_fields) {
    const mc_value *root = MEMCHART_JSON("banks", TRANSPOSE, "--layout", "float tile[32][32+1]");
    assert_int_equal(mc_get_number(root, "conflicts", 1), 0);
    assert_int_equal(mc_child_count(mc_get(root, "accesses")), 2);
}

TEST(a_device_stands_for_its_architecture) {
    const mc_value *root = MEMCHART_JSON("banks", "samples/banks/mfma.yaml");
    assert_string_equal(mc_get_text(root, "arch", ""), "gfx942");
    assert_int_equal(mc_child_count(mc_get(root, "tiles")), 2);
    assert_int_equal(mc_get_number(root, "conflicts", 0), 896);
    root = MEMCHART_JSON("banks", TRANSPOSE, "--device", "h100");
    assert_string_equal(mc_get_text(root, "arch", ""), "sm_90");
}

TEST(a_tile_without_accesses_prints_its_banks) {
    assert_contains(MEMCHART_OK("banks", "--layout", "float t[2][4+1]").out, "  5  6  7  8\n");
}

TEST(bad_input_names_the_field_and_writes_nothing) {
    const char *output = scratch_path("out.svg");
    assert_bad_input(MEMCHART("banks"), "needs a spec file");
    assert_bad_input(MEMCHART("banks", "--arch", "sm_35", "--tile", "8x8"), "sm_35");
    assert_bad_input(MEMCHART("banks", "--tile", "8"), "tile cannot be '8'");
    assert_bad_input(MEMCHART("banks", "--tile", "100000x100000"), "2097152 elements");
    assert_bad_input(MEMCHART("banks", "--tile", "8x8", "--element-bits", "12"), "element-bits");
    assert_bad_input(MEMCHART("banks", "--tile", "8x8", "--access", "read row=0"), "--arch");
    assert_bad_input(MEMCHART("banks", "--tile", "8x8", "--solve"), "--solve needs");
    assert_bad_input(MEMCHART("banks", "--arch", "sm_80", "--access", "read bits=32 row=0"),
                     "needs a tile");
    assert_bad_input(MEMCHART("banks", TRANSPOSE, "--shared", "100"), "shared is less");
    assert_bad_input(MEMCHART("banks", TRANSPOSE, "--view", "all", "-o", output), "not a view");
    assert_bad_input(MEMCHART("banks", "samples/banks/mfma.yaml", "--tile", "8x8"),
                     "several tiles");
    const char *spec = scratch_file(
        "spec.yaml", "arch: sm_80\ntiles:\n  - tile: 8x8\n    accesses:\n      - read row=lane\n");
    assert_bad_input(MEMCHART("banks", spec, "-o", output), "spec.yaml:5: access 1: lane 8:");
    assert_false(mc_is_file(output));
}

TESTS(CASE(the_transpose_sample_predicts_the_measured_conflicts_and_is_solved),
      CASE(solving_shows_the_spellings_and_what_padding_costs),
      CASE(occupancy_is_a_bound_until_the_launch_is_known), CASE(flags_replace_a_specs_fields),
      CASE(a_device_stands_for_its_architecture), CASE(a_tile_without_accesses_prints_its_banks),
      CASE(bad_input_names_the_field_and_writes_nothing))
