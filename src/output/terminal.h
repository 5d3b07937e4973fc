/* Prose for a terminal. */
#ifndef MC_OUTPUT_TERMINAL_H
#define MC_OUTPUT_TERMINAL_H

#include "base/text.h"

/* Wraps a paragraph at spaces. `lead` opens its first line and `margin` the others; a NULL margin
 * is spaces as wide as the lead. */
void mc_write_wrapped(mc_text *out, const char *lead, const char *margin, const char *paragraph);

#endif
