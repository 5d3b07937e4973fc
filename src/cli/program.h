#ifndef MC_CLI_PROGRAM_H
#define MC_CLI_PROGRAM_H

/* Runs a command line, less the program's name, and returns the exit status. */
int cli_run_program(int count, char **arguments);

#endif
