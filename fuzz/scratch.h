/* The one folder that a target writes to. It is removed with the arena. */
#ifndef FUZZ_SCRATCH_H
#define FUZZ_SCRATCH_H

#include "base/str.h"

/* Returns the path of a file that holds the bytes. */
const char *fuzz_write_file(mc_arena *arena, mc_str bytes);

/* Returns the path of a folder with a file for each line `==> PATH <==`, as `tail -v` prints them.
 * Only the last part of PATH counts. What comes before the first such line is the file `input`. */
const char *fuzz_write_files(mc_arena *arena, mc_str bundle);

#endif
