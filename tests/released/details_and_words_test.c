/* Stored files of version 1 that hold a kernel's instructions, or another language's words. */
#include "support/program.h"

static const char snapshot[] = "tests/released/version-1/nvidia-details.yaml";
static const char words[] = "tests/released/version-1/words.yaml";

TEST(a_snapshot_keeps_its_instructions_and_source_lines) {
    const char *hotspots = MEMCHART_OK("hotspots", snapshot).out;
    assert_contains(hotspots, "+0x1c0  transpose.cu:15  32-bit shared load");
    assert_contains(hotspots, "16.3 M (32×)  2,800 (72 %)  mio_throttle");
}

TEST(words_still_translate) {
    const char *run = "tests/released/version-1/snapshot.yaml";
    assert_contains(MEMCHART_OK("chart", run, "--words", words, "--format", "svg").out,
                    "Trefferquote");
}

TESTS(CASE(a_snapshot_keeps_its_instructions_and_source_lines), CASE(words_still_translate))
