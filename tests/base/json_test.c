#include "base/json.h"
#include "support/test.h"

TEST(compact_json_reads_back_and_suits_a_script_element) {
    const char *awkward = "</script>\"\\\n\t\x01µ";
    const double numbers[] = {0, 1.0 / 3, -4e15 / 7, 1e-300, 1.8e19, 9007199254740992.0};
    mc_value *root = mc_value_new(arena, MC_MAP);
    mc_put_text(arena, root, awkward, awkward);
    mc_put_flag(arena, root, "flag", true);
    mc_value *list = mc_put_sequence(arena, root, "numbers");
    for (size_t i = 0; i < MC_COUNT(numbers); i++) {
        mc_put_number(arena, list, NULL, numbers[i]);
    }
    mc_put_number(arena, list, NULL, MC_UNKNOWN);
    mc_text text = mc_text_new(arena);
    mc_json_write_compact(&text, root, 17);
    assert_lacks(text.data, "<");

    const mc_value *read = mc_json_parse(arena, mc_text_str(&text), "compact", &error);
    assert_ok(read);
    assert_string_equal(mc_get_text(read, awkward, ""), awkward);
    assert_true(mc_get_flag(read, "flag"));
    for (size_t i = 0; i < MC_COUNT(numbers); i++) {
        assert_true(mc_as_number(mc_at(mc_get(read, "numbers"), i), -1) == numbers[i]);
    }
    assert_true(mc_is(mc_at(mc_get(read, "numbers"), MC_COUNT(numbers)), MC_NULL));
}

TEST(indented_json_has_the_same_digits_everywhere) {
    const char *json = "{\n  \"a<\\\"\\t\": [\n    0.1,\n    0.30000000000000004,\n    -3,\n"
                       "    1e+21,\n    null\n  ],\n  \"b\": {},\n  \"c\": [],\n  \"d\": true\n}\n";
    mc_text text = mc_text_new(arena);
    mc_json_write(&text, parse_document(json));
    assert_string_equal(text.data, json);
}

TESTS(CASE(compact_json_reads_back_and_suits_a_script_element),
      CASE(indented_json_has_the_same_digits_everywhere))
