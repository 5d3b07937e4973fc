/* --fail-if. */
#ifndef MC_CLI_GATE_H
#define MC_CLI_GATE_H

#include "analysis/diff/gate.h"
#include "cli/command.h"

extern const cli_flag cli_gate_flags[];

bool cli_gate_rules(const cli_call *call, const mc_catalog *catalog, mc_gate *gate,
                    mc_error *error);

/* Once the output is written: prints what broke a rule, after any warnings, and sets the status. */
void cli_close_gate(cli_call *call, const mc_gate *gate);

#endif
