#include "support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;
const char *const memchart_program = MEMCHART_PROGRAM;

outcome run_program(const char *const *arguments) {
    const char *out = scratch_path(".stdout");
    const char *err = scratch_path(".stderr");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    pid_t child;
    int failure =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    REQUIRE(!failure, "cannot start %s: %s", arguments[0], strerror(failure));
    int status;
    REQUIRE(waitpid(child, &status, 0) == child, "lost %s", arguments[0]);
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     read_text(out), read_text(err)};
}

outcome succeeded(outcome result, const char *file, int line) {
    if (result.status != 0) {
        fail_at(file, line, "exit status %d:\n%s", result.status, result.err);
    }
    return result;
}

void check_bad_input(outcome result, const char *part, const char *file, int line) {
    const char *newline = strchr(result.err, '\n');
    if (result.status != 2 || *result.out || !newline || newline[1] ||
        !mc_str_starts(mc_str_of(result.err), "memchart: ")) {
        fail_at(file, line, "wanted exit status 2 and one message, got %d and:\n%s", result.status,
                result.err);
    }
    check_contains(result.err, part, true, file, line);
}
