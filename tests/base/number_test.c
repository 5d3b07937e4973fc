#include "base/number.h"
#include "support/test.h"

#include <stdio.h>

static mc_digits printed(double value, int significant) {
    mc_digits digits;
    snprintf(digits.text, sizeof digits.text, "%.*g", significant, value);
    return digits;
}

/* Thirds never end, eighths make ties, and what lies just below a power of ten carries. */
static double awkward(uint64_t *seed, double most_digits) {
    double value = pow(10, random_unit(seed) * (most_digits + 4.5) - 4.501);
    double kinds[] = {value, ceil(value * 3) / 3, ceil(value * 8) / 8,
                      nextafter(pow(10, floor(log10(value))), 0), exp2(floor(log2(value)))};
    return kinds[random_below(seed, MC_COUNT(kinds))] * (random_below(seed, 2) ? 1 : -1);
}

TEST(rounded_digits_are_those_of_printf) {
    uint64_t seed = 7;
    for (int i = 0; i < 100000; i++) {
        int significant = 2 + (int)random_below(&seed, 16);
        double value = awkward(&seed, MC_MIN(significant, 15) - 0.05);
        assert_string_equal(mc_rounded_digits(value, significant).text,
                            printed(value, significant).text);
    }
    assert_string_equal(mc_rounded_digits(123456.7, 3).text, "123457");
    assert_string_equal(mc_rounded_digits(9.996, 3).text, "10");
}

TEST(exact_digits_are_the_fewest_that_read_back) {
    uint64_t seed = 8;
    for (int i = 0; i < 50000; i++) {
        double value = awkward(&seed, 15);
        int significant = 15;
        while (strtod(printed(value, significant).text, NULL) != value) {
            significant++;
        }
        assert_string_equal(mc_exact_digits(value).text, printed(value, significant).text);
    }
    assert_string_equal(mc_exact_digits(9007199254740991).text, "9007199254740991");
    assert_string_equal(mc_exact_digits(4503599627370495.5).text, "4503599627370495.5");
    assert_string_equal(mc_exact_digits(-1e300).text, "-1e+300");
    assert_string_equal(mc_exact_digits(-0.0).text, "0");
}

TEST(a_coordinate_has_two_decimals_at_most) {
    assert_string_equal(mc_short_digits(-12.346).text, "-12.35");
    assert_string_equal(mc_short_digits(0.1).text, "0.1");
    assert_string_equal(mc_short_digits(99.999).text, "100");
    assert_string_equal(mc_short_digits(-0.004).text, "0");
}

TESTS(CASE(rounded_digits_are_those_of_printf), CASE(exact_digits_are_the_fewest_that_read_back),
      CASE(a_coordinate_has_two_decimals_at_most))
