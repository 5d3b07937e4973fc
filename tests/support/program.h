/* Runs programs as a user would. */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include "support/test.h"

typedef struct {
    int status; /* 128 + the signal, if one ended it */
    const char *out, *err;
} outcome;

/* The built command's path. */
extern const char *const memchart_program;

/* `arguments` ends with NULL; the program is looked for on PATH. Standard input is empty. */
outcome run_program(const char *const *arguments);

#define RUN(...) run_program((const char *const[]){__VA_ARGS__, NULL})
#define MEMCHART(...) RUN(memchart_program, __VA_ARGS__)

/* Each insists on exit status 0: the outcome, or the parsed output of `--format json`. */
#define MEMCHART_OK(...) succeeded(MEMCHART(__VA_ARGS__), __FILE__, __LINE__)
#define MEMCHART_JSON(...) parse_document(MEMCHART_OK(__VA_ARGS__, "--format", "json").out)

/* Exit status 2, nothing on standard output, and one message that holds `part`. */
#define assert_bad_input(result, part) check_bad_input(result, part, __FILE__, __LINE__)

outcome succeeded(outcome result, const char *file, int line);
void check_bad_input(outcome result, const char *part, const char *file, int line);

#endif
