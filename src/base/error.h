#ifndef MC_BASE_ERROR_H
#define MC_BASE_ERROR_H

#include <stdbool.h>

#define MC_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* A message for the user: "FILE:LINE: what is wrong; what to do". */
typedef struct mc_error {
    char message[1024];
} mc_error;

void mc_error_set(mc_error *error, const char *format, ...) MC_PRINTF(2);

/* Puts "PLACE: " before the message. */
void mc_error_prefix(mc_error *error, const char *format, ...) MC_PRINTF(2);

/* A function that can fail returns false (or NULL) and fills in its last argument:
 * `return mc_fail(error, ...)`. These are macros so that static analysis sees the false. */
#define mc_fail(...) (mc_error_set(__VA_ARGS__), mc_failure())
#define mc_fail_within(...) (mc_error_prefix(__VA_ARGS__), mc_failure())

static inline bool mc_failure(void) {
    return false;
}

#endif
