/* Runs as typed or saved: YAML, JSON, CSV and reports. What is read can be saved and read again. */
#include "base/json.h"
#include "base/yaml.h"
#include "derive/snapshot.h"
#include "harness.h"
#include "scratch.h"

bool fuzz_target(mc_arena *arena, mc_str bytes, mc_error *error) {
    const mc_run *run = fuzz_open_run(arena, fuzz_write_file(arena, bytes), error);
    if (!run) {
        return false;
    }
    size_t kernels = run->kernels.count;
    mc_text saved = mc_text_new(arena);
    (bytes.size % 2 ? mc_json_write : mc_yaml_write)(&saved, mc_snapshot(arena, run));
    const mc_run *again = fuzz_open_run(arena, fuzz_write_file(arena, mc_text_str(&saved)), error);
    FUZZ_REQUIRE(again, error->message);
    FUZZ_REQUIRE(again->kernels.count == kernels, "a snapshot keeps its rows");
    return true;
}
