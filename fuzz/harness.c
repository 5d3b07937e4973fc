#include "harness.h"

#include <stdio.h>

/* libFuzzer is told to close standard error, which the commands would flood. */
void fuzz_found(const char *promise, const char *detail) {
    printf("finding: %s does not hold: %s\n", promise, detail);
    fflush(stdout);
    abort();
}

static bool run_target(mc_arena *arena, void *bytes, mc_error *error) {
    return fuzz_target(arena, *(const mc_str *)bytes, error);
}

bool fuzz_one(mc_str bytes) {
    mc_error error = {""};
    mc_arena *arena = mc_arena_new();
    FUZZ_REQUIRE(arena, "out of memory");
    bool taken = mc_arena_run(arena, run_target, &bytes, &error);
    mc_arena_free(arena);
    FUZZ_REQUIRE(taken || *error.message, "a refusal says why");
    FUZZ_REQUIRE(taken || !mc_str_starts(mc_str_of(error.message), "out of memory"), error.message);
    return taken;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_one((mc_str){(const char *)data, size});
    return 0;
}

mc_catalog *fuzz_catalog(void) {
    static mc_catalog *catalog;
    static size_t counters;
    if (!catalog || catalog->counters.names.list.count != counters) {
        mc_error error = {"out of memory"};
        mc_arena_free(catalog ? catalog->arena : NULL);
        mc_arena *arena = mc_arena_new();
        catalog = arena ? mc_catalog_load(arena, (mc_strings){0}, &error) : NULL;
        FUZZ_REQUIRE(catalog, error.message);
        counters = catalog->counters.names.list.count;
    }
    return catalog;
}

mc_run *fuzz_open_run(mc_arena *arena, const char *path, mc_error *error) {
    mc_run_options *options = MC_NEW(arena, mc_run_options);
    return mc_run_open(arena, fuzz_catalog(), (mc_strings){&path, 1, 1}, options, error);
}
