#include "analysis/banks/integer.h"

#include <math.h>

#define LARGEST_EXACT_NUMBER 9007199254740992.0

static bool look_up(const mc_expression *name, const mc_variable *variables, int64_t *value,
                    mc_error *error) {
    for (const mc_variable *variable = variables; variable->name; variable++) {
        if (mc_equal(variable->name, name->name)) {
            *value = variable->value;
            return true;
        }
    }
    return variables->name
               ? mc_fail(error, "'%.60s' is unknown; write it in terms of %s", name->name,
                         variables->name)
               : mc_fail(error, "'%.60s' is unknown; put its value in its place", name->name);
}

static bool fits(bool overflowed, mc_error *error) {
    return !overflowed || mc_fail(error, "the result overflows 64 bits; use smaller numbers");
}

static bool divide(mc_operation operation, int64_t a, int64_t b, int64_t *value, mc_error *error) {
    if (b == 0) {
        return mc_fail(error, "division by zero; change the divisor");
    }
    if (!fits(a == INT64_MIN && b == -1, error)) {
        return false;
    }
    *value = operation == MC_OP_DIVIDE ? a / b : a % b;
    return true;
}

static bool shift(mc_operation operation, int64_t a, int64_t b, int64_t *value, mc_error *error) {
    if (b < 0 || b > 62) {
        return mc_fail(error, "a shift by %lld bits; keep it from 0 to 62", (long long)b);
    }
    *value = a >> b;
    return operation == MC_OP_SHIFT_RIGHT ||
           fits(__builtin_mul_overflow(a, mc_power_of_two((int)b), value), error);
}

static int64_t apply_safe(mc_operation operation, int64_t a, int64_t b) {
    switch (operation) {
    case MC_OP_NOT:
        return !a;
    case MC_OP_LESS:
        return a < b;
    case MC_OP_LESS_OR_EQUAL:
        return a <= b;
    case MC_OP_GREATER:
        return a > b;
    case MC_OP_GREATER_OR_EQUAL:
        return a >= b;
    case MC_OP_EQUAL:
        return a == b;
    case MC_OP_NOT_EQUAL:
        return a != b;
    case MC_OP_BIT_AND:
        return a & b;
    case MC_OP_BIT_XOR:
        return a ^ b;
    case MC_OP_BIT_OR:
        return a | b;
    case MC_OP_AND:
        return a && b;
    default:
        return a || b;
    }
}

static bool apply(mc_operation operation, int64_t a, int64_t b, int64_t *value, mc_error *error) {
    switch (operation) {
    case MC_OP_NEGATE:
        return fits(__builtin_sub_overflow(0, a, value), error);
    case MC_OP_ADD:
        return fits(__builtin_add_overflow(a, b, value), error);
    case MC_OP_SUBTRACT:
        return fits(__builtin_sub_overflow(a, b, value), error);
    case MC_OP_MULTIPLY:
        return fits(__builtin_mul_overflow(a, b, value), error);
    case MC_OP_DIVIDE:
    case MC_OP_REMAINDER:
        return divide(operation, a, b, value, error);
    case MC_OP_SHIFT_LEFT:
    case MC_OP_SHIFT_RIGHT:
        return shift(operation, a, b, value, error);
    default:
        *value = apply_safe(operation, a, b);
        return true;
    }
}

bool mc_integer_evaluate(const mc_expression *expression, const mc_variable *variables,
                         int64_t *value, mc_error *error) {
    mc_operation operation = expression->operation;
    if (operation == MC_OP_NUMBER) {
        if (expression->number != trunc(expression->number) ||
            expression->number >= LARGEST_EXACT_NUMBER) {
            return mc_fail(error, "%.*s is a fraction or too large; use whole numbers below 2^53",
                           MC_QUOTE(expression->spelling));
        }
        *value = (int64_t)expression->number;
        return true;
    }
    if (operation == MC_OP_NAME) {
        return look_up(expression, variables, value, error);
    }
    if (operation == MC_OP_CALL) {
        return mc_fail(error, "there is no function '%.60s'; use C's operators", expression->name);
    }
    int64_t a = 0;
    int64_t b = 0;
    if (!mc_integer_evaluate(expression->operands, variables, &a, error)) {
        return false;
    }
    const mc_expression *second = expression->operands->next;
    bool decided = (operation == MC_OP_AND && !a) || (operation == MC_OP_OR && a);
    return (!second || decided || mc_integer_evaluate(second, variables, &b, error)) &&
           apply(operation, a, b, value, error);
}

bool mc_integer_constant(mc_arena *arena, const char *text, int64_t *value, mc_error *error) {
    const mc_expression *expression = mc_expression_parse(arena, text, error);
    return expression && mc_integer_evaluate(expression, &(mc_variable){0}, value, error);
}
