#include "base/units.h"
#include "support/test.h"

TEST(values_get_three_digits_and_a_unit) {
    static const struct {
        double value;
        mc_unit unit;
        const char *shown;
    } cases[] = {
        {0, MC_UNIT_COUNT, "0"},
        {8192, MC_UNIT_COUNT, "8,192"},
        {7880000, MC_UNIT_COUNT, "7.88 M"},
        {999999, MC_UNIT_COUNT, "1 M"},
        {6144, MC_UNIT_BYTES, "6 KiB"},
        {1010, MC_UNIT_BYTES, "1,010 B"},
        {1.48e11, MC_UNIT_BYTES_PER_SECOND, "148 GB/s"},
        {547000, MC_UNIT_NANOSECONDS, "547 µs"},
        {0.0441, MC_UNIT_PERCENT, "0.044 %"},
        {99.71, MC_UNIT_PERCENT, "99.7 %"},
        {-1.25, MC_UNIT_RATIO, "−1.25"},
        {1e300, MC_UNIT_PERCENT, "1.0e+300 %"},
    };
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        assert_string_equal(mc_show(arena, cases[i].value, cases[i].unit), cases[i].shown);
    }
}

TEST(no_value_is_a_dash) {
    assert_string_equal(mc_show(arena, MC_UNKNOWN, MC_UNIT_BYTES), MC_NO_VALUE);
    assert_string_equal(mc_show(arena, INFINITY, MC_UNIT_COUNT), MC_NO_VALUE);
}

TEST(exact_counts_are_grouped) {
    assert_string_equal(mc_show_exact(arena, 65011712), "65,011,712");
    assert_string_equal(mc_show_counted(arena, 1, "dispatch", "dispatches"), "1 dispatch");
}

TESTS(CASE(values_get_three_digits_and_a_unit), CASE(no_value_is_a_dash),
      CASE(exact_counts_are_grouped))
