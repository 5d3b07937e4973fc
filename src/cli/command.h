/* What a command is, and how it reads its arguments. */
#ifndef MC_CLI_COMMAND_H
#define MC_CLI_COMMAND_H

#include "base/list.h"

enum { CLI_DONE = 0, CLI_RULE_HELD = 1, CLI_BAD_INPUT = 2 };

typedef struct {
    const char *name;  /* without dashes */
    const char *value; /* what help calls its value; NULL for a switch */
    const char *help;
} cli_flag;

typedef struct {
    const char *name, *value;
} cli_setting;

typedef struct {
    mc_arena *arena;
    const struct cli_command *command;
    mc_strings operands;
    MC_LIST(cli_setting) settings;
    mc_strings files_read; /* beyond the operands; the output may replace none of them */
    mc_strings warnings;   /* printed once the command has succeeded */
    int status;            /* the exit status, if the command returns true */
} cli_call;

enum { CLI_MOST_FLAG_GROUPS = 8 };

typedef struct cli_command {
    const char *name, *operands, *summary;
    const char *examples;                        /* one a line */
    const cli_flag *flags[CLI_MOST_FLAG_GROUPS]; /* each group ends with an empty flag */
    bool (*run)(cli_call *call, mc_error *error);
} cli_command;

bool cli_parse(cli_call *call, int count, char **arguments, mc_error *error);
const char *cli_help(mc_arena *arena, const cli_command *command);

/* The flag's last value, or NULL; "" for a switch that is on. */
const char *cli_text(const cli_call *call, const char *flag);
mc_strings cli_texts(const cli_call *call, const char *flag);

/* Leaves `value` alone if the flag is absent. */
bool cli_integer(const cli_call *call, const char *flag, int64_t least, int64_t most,
                 int64_t *value, mc_error *error);

/* Likewise for an amount of shared memory: "4096" or "48KiB". */
bool cli_bytes(const cli_call *call, const char *flag, double *bytes, mc_error *error);

#endif
