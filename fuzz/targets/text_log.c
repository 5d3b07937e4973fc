/* What GPGPU-Sim and Nsight Compute print. */
#include "harness.h"
#include "scratch.h"

bool fuzz_target(mc_arena *arena, mc_str bytes, mc_error *error) {
    return fuzz_read_and_save(arena, fuzz_write_file(arena, bytes), error);
}
