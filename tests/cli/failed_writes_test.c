#include "support/confined.h"

#include <signal.h>
#include <sys/stat.h>

#define BEFORE "samples/transpose-before"
#define AFTER "samples/transpose-after"

/* Every name under the folder, hidden ones too, and a checksum of each file. */
static const char *contents(const char *folder) {
    return RUN("sh", "-c", "(find \"$0\"; find \"$0\" -type f -exec cksum {} +) | sort", folder)
        .out;
}

static const char *folder_with_old_outputs(void) {
    scratch_file("out/old.html", "old");
    MEMCHART_OK("report", BEFORE, "-o", scratch_path("out/old/"));
    return scratch_path("out");
}

static const char *const targets[] = {"old.html", "new.html", "old/", "new/"};

static const char *target(size_t index) {
    return mc_format(arena, "%s/%s", scratch_path("out"), targets[index]);
}

TEST(a_full_disk_changes_nothing) {
    const char *folder = folder_with_old_outputs();
    const char *before = contents(folder);
    /* With the larger size every figure fits, and only the page does not. */
    size_t sizes[] = {1000, strlen(MEMCHART_OK("report", AFTER, "-o", "-").out) - 1000};
    for (size_t i = 0; i < MC_COUNT(targets); i++) {
        for (size_t j = 0; j < MC_COUNT(sizes); j++) {
            outcome result =
                CONFINED((conditions){.file_bytes = sizes[j]}, "report", AFTER, "-o", target(i));
            assert_bad_input(result, j ? ".html: cannot write it" : "make room for it");
            assert_string_equal(contents(folder), before);
        }
    }
}

TEST(a_full_device_and_a_closed_pipe_are_reported_by_every_command) {
    static const char *const lines[][6] = {
        {"metrics", BEFORE},
        {"chart", BEFORE},
        {"report", BEFORE, "-o", "-"},
        {"diff", BEFORE, AFTER},
        {"banks", "samples/banks/transpose.yaml"},
        {"occupancy", BEFORE},
        {"diagram", "samples/diagrams/cpu.yaml"},
        {"list", "devices"},
        {"--help"},
    };
    for (size_t i = 0; i < MC_COUNT(lines); i++) {
        assert_bad_input(run_confined((conditions){.output = "/dev/full"}, lines[i]),
                         "standard output: cannot write it (No space left");
        assert_bad_input(run_confined((conditions){.closed_pipe = true}, lines[i]),
                         "stopped early");
    }
}

static outcome report_as_guest(const char *output) {
    conditions guest = {.input = "samples/typed.yaml", .guest_in = scratch_path("out")};
    return CONFINED(guest, "report", "-", "-o", output);
}

TEST(an_unwritable_folder_changes_nothing) {
    const char *folder = folder_with_old_outputs();
    const char *before = contents(folder);
    outcome results[MC_COUNT(targets) + 1];
    assert_int_equal(chmod(folder, 0755), 0);
    succeeded(report_as_guest("-"), __FILE__, __LINE__);
    RUN("chmod", "-R", "a+rX,a-w", folder);
    for (size_t i = 0; i < MC_COUNT(targets); i++) {
        results[i] = report_as_guest(targets[i]);
    }
    RUN("chmod", "-R", "a+w", scratch_path("out/old/figures"));
    results[MC_COUNT(targets)] = report_as_guest("old/");
    RUN("chmod", "-R", "u+w", folder);
    for (size_t i = 0; i < MC_COUNT(results); i++) {
        assert_bad_input(results[i], "cannot write it (Permission denied)");
    }
    assert_string_equal(contents(folder), before);
}

TEST(a_read_only_file_is_not_replaced) {
    const char *path = scratch_file("out/kept.html", "old");
    assert_int_equal(chmod(path, 0444) | chmod(scratch_path("out"), 0777), 0);
    assert_bad_input(report_as_guest("kept.html"), "Permission denied");
    assert_string_equal(read_text(path), "old");
    assert_int_equal(report_as_guest("other.html").status, 0);
}

TEST(a_folder_in_the_place_of_the_page_changes_nothing) {
    scratch_file("out/index.html/inside", "old");
    const char *before = contents(scratch_path("out"));
    assert_bad_input(MEMCHART("report", BEFORE, "-o", scratch_path("out")), "Is a directory");
    assert_string_equal(contents(scratch_path("out")), before);
}

TEST(an_interrupt_while_writing_changes_nothing) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    const char *folder = folder_with_old_outputs();
    const char *before = contents(folder);
    for (size_t i = 0; i < MC_COUNT(targets); i++) {
        for (size_t j = 0; j < MC_COUNT(signals); j++) {
            conditions interrupted = {.with_faults = true,
                                      .settings = {mc_format(arena, "INTERRUPT=%d", signals[j])}};
            assert_int_equal(CONFINED(interrupted, "report", AFTER, "-o", target(i)).status,
                             128 + signals[j]);
            assert_string_equal(contents(folder), before);
        }
    }
}

TESTS(CASE(a_full_disk_changes_nothing),
      CASE(a_full_device_and_a_closed_pipe_are_reported_by_every_command),
      CASE(an_unwritable_folder_changes_nothing), CASE(a_read_only_file_is_not_replaced),
      CASE(a_folder_in_the_place_of_the_page_changes_nothing),
      CASE(an_interrupt_while_writing_changes_nothing))
