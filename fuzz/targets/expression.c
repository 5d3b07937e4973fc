/* The syntax of formulas and accesses, arithmetic on whole numbers, and the rules of --fail-if. */
#include "analysis/banks/integer.h"
#include "analysis/diff/gate.h"
#include "base/limits.h"
#include "harness.h"

static int height_of(const mc_expression *expression) {
    int height = 0;
    for (const mc_expression *operand = expression->operands; operand; operand = operand->next) {
        int below = height_of(operand);
        height = MC_MAX(height, below + 1);
    }
    return height;
}

bool fuzz_target(mc_arena *arena, mc_str bytes, mc_error *error) {
    static const mc_variable variables[] = {{"lane", 31},       {"row", 0},         {"col", -1},
                                            {"min", INT64_MIN}, {"max", INT64_MAX}, {0}};
    const char *text = mc_str_copy(arena, bytes);
    mc_gate gate = {0};
    if (mc_gate_add_rule(arena, &gate, fuzz_catalog(arena), text, error)) {
        FUZZ_REQUIRE(mc_known(gate.rules.items[0].limit), text);
    }
    const mc_expression *expression = mc_expression_parse(arena, text, error);
    if (!expression) {
        return false;
    }
    FUZZ_REQUIRE(height_of(expression) <= MC_MAX_EXPRESSION_DEPTH, text);
    int64_t value;
    return mc_integer_evaluate(expression, variables, &value, error);
}
