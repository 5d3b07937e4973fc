#include "base/base64.h"
#include "base/names.h"
#include "base/number.h"
#include "base/suggest.h"
#include "support/test.h"

#include <stdio.h>

TEST(printable_text_keeps_names_distinct) {
    assert_string_equal(mc_printable(arena, mc_str_of("k<µ>")), "k<µ>");
    assert_string_equal(mc_printable(arena, (mc_str){"a\0\x1b", 3}), "a␀␛");
    assert_string_equal(mc_printable(arena, mc_str_of("\xff\xc0\xaf\xed\xa0\x80")), "������");
    assert_string_equal(mc_printable(arena, mc_str_of("\xe2\x82")), "��");
}

TEST(numbers_in_names_sort_by_value) {
    assert_true(mc_natural_order("pmc_2", "pmc_10") < 0);
    assert_true(mc_natural_order("pmc_10/a", "pmc_10/b") < 0);
    assert_int_equal(mc_natural_order("a7", "a7"), 0);
}

TEST(names_keep_their_indices_as_the_table_grows) {
    mc_names names = {0};
    for (size_t i = 0; i < 1000; i++) {
        assert_int_equal(mc_names_add(arena, &names, mc_str_of(mc_format(arena, "name%zu", i))), i);
    }
    assert_int_equal(mc_names_find(&names, mc_str_of("name617")), 617);
    assert_true(mc_names_find(&names, mc_str_of("name1000")) == MC_NONE);
}

TEST(parsing_agrees_with_the_c_library) {
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        double value = ldexp(random_unit(&seed), (int)random_below(&seed, 70) - 10);
        const char *text =
            mc_format(arena, "%.*f", (int)random_below(&seed, 12), i % 2 ? value : round(value));
        double parsed;
        assert_true(mc_parse_number(mc_str_of(text), &parsed));
        REQUIRE(parsed == strtod(text, NULL), "%s gave %.17g", text, parsed);
        assert_true(strtod(mc_exact_digits(value).text, NULL) == value);
    }
}

TEST(only_whole_decimal_numbers_parse) {
    static const char *const bad[] = {"",    "-",   ".",     "1e",  "1x",   "0x10",
                                      "nan", "inf", "1e999", "1 2", "1.2.3"};
    for (size_t i = 0; i < MC_COUNT(bad); i++) {
        double value;
        REQUIRE(!mc_parse_number(mc_str_of(bad[i]), &value), "'%s' parsed", bad[i]);
    }
}

TEST(only_a_close_word_is_suggested) {
    mc_suggestion close = {.typed = "l2.hitrate"};
    mc_suggestion far = {.typed = "bananas"};
    mc_suggestion_offer(&close, "l1.hit_rate");
    mc_suggestion_offer(&close, "l2.hit_rate");
    mc_suggestion_offer(&far, "report");
    assert_string_equal(close.best, "l2.hit_rate");
    assert_null(far.best);
}

TEST(formats_agree_with_printf_at_every_length) {
    mc_text word = mc_text_new(arena);
    char expected[2000];
    for (size_t size = 0; size < 600; size++, mc_text_add_char(&word, 'x')) {
        size_t count = size % 2 ? size : SIZE_MAX - size;
        snprintf(expected, sizeof expected, "<%s> %zu.", word.data, count);
        assert_string_equal(mc_format(arena, "<%s> %zu.", word.data, count), expected);
        snprintf(expected, sizeof expected, "%s%%%zx %.1f%s", word.data, size, 0.25, word.data);
        assert_string_equal(mc_format(arena, "%s%%%zx %.1f%s", word.data, size, 0.25, word.data),
                            expected);
    }
}

TEST(base64_is_padded) {
    static const char *const encoded[] = {"", "bQ==", "bWU=", "bWVt", "bWVt/w=="};
    for (size_t size = 0; size < MC_COUNT(encoded); size++) {
        assert_string_equal(mc_base64_encode(arena, (mc_str){"mem\xff", size}).data, encoded[size]);
    }
}

TESTS(CASE(base64_is_padded), CASE(formats_agree_with_printf_at_every_length),
      CASE(printable_text_keeps_names_distinct), CASE(numbers_in_names_sort_by_value),
      CASE(names_keep_their_indices_as_the_table_grows), CASE(parsing_agrees_with_the_c_library),
      CASE(only_whole_decimal_numbers_parse), CASE(only_a_close_word_is_suggested))
