#include "cli/gate.h"

#include "cli/emit.h"

#include <stdio.h>

const cli_flag cli_gate_flags[] = {
    {"fail-if", "RULE",
     "exit 1 if it holds for any kernel, as 'hbm.read_bytes > 2GB' may; may be repeated"},
    {0},
};

bool cli_gate_rules(const cli_call *call, const mc_catalog *catalog, mc_gate *gate,
                    mc_error *error) {
    *gate = (mc_gate){0};
    mc_strings texts = cli_texts(call, "fail-if");
    MC_EACH (const char *, text, texts) {
        if (!mc_gate_add_rule(call->arena, gate, catalog, *text, error)) {
            return false;
        }
    }
    return true;
}

void cli_close_gate(cli_call *call, const mc_gate *gate) {
    cli_warn(call->warnings);
    call->warnings.count = 0;
    cli_warn(gate->warnings);
    MC_EACH (const mc_breach, breach, gate->breaches) {
        fprintf(stderr, "memchart: failed: %s\n", mc_breach_text(call->arena, breach));
        call->status = CLI_RULE_HELD;
    }
}
