#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Messages quote the input, which must not be able to drive the terminal. */
static void hide_control_bytes(char *message) {
    for (char *c = message; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == 0x7f) {
            *c = ' ';
        }
    }
}

void mc_error_set(mc_error *error, const char *format, ...) {
    mc_error fresh;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    hide_control_bytes(fresh.message);
    memcpy(error->message, fresh.message, strlen(fresh.message) + 1);
}

void mc_error_prefix(mc_error *error, const char *format, ...) {
    char place[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    mc_error_set(error, "%s: %s", place, error->message);
}
