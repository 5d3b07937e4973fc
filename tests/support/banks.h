#ifndef TESTS_SUPPORT_BANKS_H
#define TESTS_SUPPORT_BANKS_H

#include "analysis/banks/study.h"
#include "support/test.h"

/* Each insists on success. */
const mc_bank_arch *arch_named(const char *name);
const mc_tile *tile_of(int64_t rows, int64_t cols, int bits, const char *layout);
mc_access_cost cost_of(const char *arch, const mc_tile *tile, const char *access);

/* `tile` is the inside of a YAML map: "tile: 32x32, accesses: [...]". */
const mc_bank_study *study_of(const char *arch, const char *tile, bool solve);

/* A valid layout of the kind, for a tile whose sides are powers of two. */
const char *random_layout(uint64_t *seed, mc_layout_kind kind, int64_t rows, int64_t cols);

#endif
