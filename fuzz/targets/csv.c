/* A folder of tables: AMD's workloads and passes, and the CSV of Nsight Compute and nvprof. */
#include "harness.h"
#include "scratch.h"

bool fuzz_target(mc_arena *arena, mc_str bytes, mc_error *error) {
    return fuzz_read_and_save(arena, fuzz_write_files(arena, bytes), error);
}
