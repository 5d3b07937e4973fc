/* Runs another program on some bytes. */
#ifndef MC_BASE_OS_PROCESS_H
#define MC_BASE_OS_PROCESS_H

#include "base/str.h"

typedef struct {
    mc_strings arguments; /* the first is the program, which is looked for on PATH */
    mc_str input;         /* goes to a temporary file, whose path is the last argument */
    double seconds;
    size_t most_bytes;

    mc_str output;
    bool is_missing, has_hung;
} mc_process;

/* Without a shell. Fails, quoting the program's own message, unless it ends with status 0 within
 * the limits; past them or on an interrupt it is killed, with whatever it started. */
bool mc_process_run(mc_arena *arena, mc_process *process, mc_error *error);

#endif
