#include "ingest/csv/cell.h"
#include "ingest/csv/digits.h"
#include "ingest/csv/row.h"
#include "support/test.h"

static const char *fields_of(const char *text) {
    mc_csv_row row = mc_csv_row_new(arena, ',');
    mc_str rest = mc_str_of(text);
    mc_text all = mc_text_new(arena);
    mc_text buffer = mc_text_new(arena);
    mc_csv_take_row(&row, &rest);
    for (size_t column = 0; column < row.count; column++) {
        mc_text_add_str(&all, mc_csv_unescape(mc_csv_field(&row, column), &buffer));
        mc_text_add_char(&all, '|');
    }
    return all.data;
}

TEST(quotes_hold_delimiters_quotes_and_line_breaks) {
    assert_string_equal(fields_of("1,,\"f(a, b)\", \"x\" ,\r\nnext"), "1||f(a, b)|x||");
    assert_string_equal(fields_of("\"say \"\"hi\"\", then\",2"), "say \"hi\", then|2|");
    assert_string_equal(fields_of("\"k<\"x\">(int, int)\",2"), "k<\"x\">(int, int)|2|");
    assert_string_equal(fields_of("\"two\nlines\",2\nnext"), "two\nlines|2|");
    assert_string_equal(fields_of("5\" disk,2"), "5\" disk|2|");
}

TEST(every_scanner_finds_the_same_delimiters) {
    enum { SIZE = 700 };
    mc_named_scanner scanners[MC_MOST_SCANNERS];
    size_t count = mc_scanners(scanners);
    uint64_t seed = 7;
    for (int trial = 0; trial < 2000; trial++) {
        size_t size = random_below(&seed, SIZE);
        size_t from = random_below(&seed, size + 1);
        uint64_t rarity = 1 + random_below(&seed, 20);
        char *text = mc_alloc(arena, size + 1, 1);
        uint32_t expected[SIZE];
        size_t expected_count = 0;
        for (size_t i = 0; i < size; i++) {
            text[i] = (char)(random_below(&seed, rarity) ? random_below(&seed, 256) : ';');
            expected[expected_count] = (uint32_t)i + 1;
            expected_count += i >= from && text[i] == ';';
        }
        for (size_t i = 0; i < count; i++) {
            uint32_t found[SIZE + MC_SCAN_SLACK];
            size_t found_count = (size_t)(scanners[i].scan(text, from, size, ';', found) - found);
            REQUIRE(found_count == expected_count &&
                        memcmp(found, expected, found_count * sizeof *found) == 0,
                    "the %s scanner is wrong in trial %d", scanners[i].name, trial);
        }
    }
}

TEST(the_quick_integer_is_right_or_declines) {
    enum { MARGIN = 32 };
    uint64_t seed = 3;
    size_t taken = 0;
    for (int trial = 0; trial < 200000; trial++) {
        char buffer[2 * MARGIN] = {0};
        size_t size = random_below(&seed, 20);
        for (size_t i = 0; i < MARGIN + size; i++) {
            buffer[i] =
                (char)(random_below(&seed, 12) ? '0' + random_below(&seed, 10)
                                               : (uint64_t) ".-e:/ \xb0"[random_below(&seed, 7)]);
        }
        buffer[MARGIN - 1] = ',';
        mc_str cell = {buffer + MARGIN, size};
        double quick;
        double plain = MC_UNKNOWN;
        if (mc_quick_integer(cell, &quick)) {
            REQUIRE(mc_parse_number(cell, &plain) && plain == quick, "'%s' gave %.17g", cell.data,
                    quick);
            taken++;
        }
    }
    assert_true(taken > 50000);
}

static double number(const char *cell, char decimal_mark) {
    double value;
    assert_ok(mc_cell_number(mc_str_of(cell), decimal_mark, &value, &error));
    return value;
}

TEST(cells_read_in_any_locale) {
    static const char *const same[] = {
        "188943852615.93",    "188,943,852,615.93",   "188.943.852.615,93", "188 943 852 615,93",
        "188'943'852'615.93", "1,88,94,38,52,615.93", "1,8894385261593E+11"};
    for (size_t i = 0; i < MC_COUNT(same); i++) {
        assert_close(number(same[i], 0), 188943852615.93, 0);
    }
    assert_close(number("65.536", ','), 65536, 0);
    assert_close(number("65.536", '.'), 65.536, 0);
    assert_false(mc_known(number("None", '.')));
    double value;
    assert_refused(mc_cell_number(mc_str_of("65.536"), 0, &value, &error), "thousands separator");
    assert_refused(mc_cell_number(mc_str_of("12 34"), '.', &value, &error), "not a number");
}

TESTS(CASE(quotes_hold_delimiters_quotes_and_line_breaks),
      CASE(every_scanner_finds_the_same_delimiters), CASE(the_quick_integer_is_right_or_declines),
      CASE(cells_read_in_any_locale))
