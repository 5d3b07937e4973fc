/* Runs as typed or saved: YAML, JSON, CSV and reports. */
#include "harness.h"
#include "scratch.h"

bool fuzz_target(mc_arena *arena, mc_str bytes, mc_error *error) {
    return fuzz_read_and_save(arena, fuzz_write_file(arena, bytes), error);
}
