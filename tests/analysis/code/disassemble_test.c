#include "analysis/code/disassemble.h"
#include "base/os/file.h"
#include "base/os/process.h"
#include "support/test.h"

#include <elf.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *script(const char *body) {
    const char *path =
        scratch_file("a program; with $igns", mc_format(arena, "#!/bin/sh\n%s\n", body));
    assert_int_equal(chmod(path, 0700), 0);
    return path;
}

static mc_str cubin(void) {
    Elf64_Ehdr *header = MC_NEW(arena, Elf64_Ehdr);
    memcpy(header->e_ident, ELFMAG, SELFMAG);
    header->e_machine = 190;
    return (mc_str){(const char *)header, sizeof *header};
}

static bool read_with(mc_disassembler *disassembler, mc_functions *functions) {
    return mc_code_read(arena, cubin(), "k.cubin", disassembler, functions, &error);
}

TEST(a_cubin_goes_through_the_disassembler_and_leaves_no_file) {
    const char *noted = scratch_path("path");
    mc_disassembler disassembler = {
        .program = script(mc_format(arena,
                                    "for last; do :; done; test -s \"$last\" && printf %%s "
                                    "\"$last\" >'%s' && cat tests/analysis/code/kernels/sm_90.sass",
                                    noted))};
    mc_functions functions;
    assert_ok(read_with(&disassembler, &functions));
    assert_string_equal(functions.items->arch, "sm_90");
    assert_false(mc_is_file(read_text(noted)));
}

TEST(says_how_a_disassembler_failed) {
    static const char *const cases[][2] = {
        {"echo 'warning: old' >&2; echo 'no such GPU' >&2; exit 3",
         "ended with status 3: no such GPU"},
        {"kill -9 $$", "died of signal 9"},
        {"echo hello", "printed no machine code"},
    };
    mc_functions functions;
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        mc_disassembler disassembler = {.program = script(cases[i][0])};
        assert_refused(read_with(&disassembler, &functions), cases[i][1]);
        assert_false(disassembler.is_missing);
    }
    mc_disassembler absent = {.program = scratch_path("nvdisasm")};
    assert_refused(read_with(&absent, &functions), "nvdisasm");
}

TEST(a_program_that_hangs_or_floods_is_stopped) {
    static const char *const cases[][2] = {{"sleep 600", "did not end within"},
                                           {"yes", "wrote more than"}};
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        mc_process process = {.seconds = i ? 60 : 0.05, .most_bytes = 1000};
        MC_PUSH(arena, process.arguments, script(cases[i][0]));
        assert_refused(mc_process_run(arena, &process, &error), cases[i][1]);
    }
}

TEST(an_interrupt_leaves_no_file_and_no_program) {
    const char *noted = scratch_path("noted");
    mc_process process = {.seconds = 60, .most_bytes = 1000};
    MC_PUSH(arena, process.arguments,
            script(mc_format(arena, "printf '%%s %%s' $$ \"$1\" >'%s'; kill $PPID; exec sleep 60",
                             noted)));
    pid_t runner = fork();
    if (runner == 0) {
        _exit(mc_process_run(arena, &process, &error));
    }
    int status = 0;
    assert_int_equal(waitpid(runner, &status, 0), runner);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    char *input;
    pid_t program = (pid_t)strtol(read_text(noted), &input, 10);
    assert_int_equal(kill(program, 0), -1);
    assert_false(mc_is_file(input + 1));
}

static const mc_code_line *first_line(const char *listing) {
    mc_functions functions;
    assert_ok(mc_listing_read(arena, mc_str_of(listing), "code", &functions, &error));
    return functions.items->lines.items;
}

TEST(each_listing_gives_the_innermost_line_and_no_folder) {
    static const char *const listings[] = {
        ".text.k:\r\n//## File \"C:\\me\\k.cu\", line 7 inlined at \"a.cu\", line 9\r\n//## File "
        "\"a.cu\", line 9\r\n/*0000*/ EXIT ;",
        "k: ; @k\n\t.file\t1 \"/home/me\" \"src/k.cu\" md5 0x12\n\t.loc\t1 7 3 ; "
        "a.cu:9\n\ts_endpgm",
        "0000000000001600 <k>:\n; k():\n; /home/me/k.cu:7\n\ts_endpgm // 000000001600: BF810000",
    };
    for (size_t i = 0; i < MC_COUNT(listings); i++) {
        const mc_code_line *line = first_line(listings[i]);
        assert_string_equal(line->file, "k.cu");
        assert_int_equal(line->line, 7);
    }
}

TESTS(CASE(a_cubin_goes_through_the_disassembler_and_leaves_no_file),
      CASE(says_how_a_disassembler_failed), CASE(a_program_that_hangs_or_floods_is_stopped),
      CASE(an_interrupt_leaves_no_file_and_no_program),
      CASE(each_listing_gives_the_innermost_line_and_no_folder))
