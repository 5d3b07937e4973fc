/* Runs a program in bad conditions, always under caps on processor time and memory. */
#ifndef TESTS_SUPPORT_CONFINED_H
#define TESTS_SUPPORT_CONFINED_H

#include "support/program.h"

typedef struct {
    const char *program;     /* by default memchart */
    size_t mebibytes;        /* of address space; by default 256, and no cap under sanitizers */
    size_t file_bytes;       /* the largest file that it may write; by default any */
    const char *input;       /* a file for standard input */
    const char *output;      /* a device for standard output */
    bool closed_pipe;        /* standard output is a pipe that nobody reads */
    const char *guest_in;    /* runs in this folder, and not as root; skips where it cannot */
    const char *settings[3]; /* of the environment: NAME=VALUE */
    bool with_faults;        /* preloads tests/preload/faults.c; skips where it is not built */
} conditions;

/* `arguments` ends with NULL. */
outcome run_confined(conditions given, const char *const *arguments);

#define CONFINED(given, ...) run_confined(given, (const char *const[]){__VA_ARGS__, NULL})
#define CAPPED(...) CONFINED((conditions){0}, __VA_ARGS__)

#endif
