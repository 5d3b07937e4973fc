#ifndef MC_CLI_COMMANDS_H
#define MC_CLI_COMMANDS_H

#include "cli/command.h"

/* Each is defined in the file of its name. In the order of --help. */
#define CLI_COMMANDS(X)                                                                            \
    X(report)                                                                                      \
    X(chart) X(metrics) X(diff) X(banks) X(occupancy) X(diagram) X(counters) X(explain) X(list)

#define CLI_DECLARE(name) extern const cli_command cli_##name##_command;
CLI_COMMANDS(CLI_DECLARE)

#endif
