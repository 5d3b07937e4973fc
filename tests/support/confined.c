#include "support/confined.h"

#include "base/limits.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { NOBODY = 65534, CANNOT_DROP_ROOT = 125, CANNOT_START = 126, USUAL_MEBIBYTES = 256 };
#ifdef MC_SANITIZE
enum { SECONDS = 120, CAPS_MEMORY = false };
#else
enum { SECONDS = 10, CAPS_MEMORY = true };
#endif

static bool cap(int resource, rlim_t most) {
    return setrlimit(resource, &(struct rlimit){most, most}) == 0;
}

static bool redirect(int descriptor, const char *path, int flags) {
    return dup2(open(path, flags | O_CLOEXEC, 0600), descriptor) == descriptor;
}

static bool break_pipe(void) {
    int ends[2];
    return pipe(ends) == 0 && close(ends[0]) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0;
}

static bool confine(const conditions *given, const char *out, const char *err) {
    const int afresh = O_WRONLY | O_CREAT | O_TRUNC;
    rlim_t memory = (rlim_t)(given->mebibytes ? given->mebibytes : USUAL_MEBIBYTES) * MC_MEBIBYTE;
    return redirect(STDIN_FILENO, given->input ? given->input : "/dev/null", O_RDONLY) &&
           redirect(STDOUT_FILENO, out, afresh) && redirect(STDERR_FILENO, err, afresh) &&
           (!given->output || redirect(STDOUT_FILENO, given->output, O_WRONLY)) &&
           (!given->closed_pipe || break_pipe()) && cap(RLIMIT_CORE, 0) &&
           cap(RLIMIT_CPU, SECONDS) && (!CAPS_MEMORY || cap(RLIMIT_AS, memory)) &&
           (!given->file_bytes || cap(RLIMIT_FSIZE, given->file_bytes)) &&
           (!given->guest_in || chdir(given->guest_in) == 0);
}

/* The program is opened first, since a guest may not be able to reach it. */
static int start(const conditions *given, mc_strings line, const char *out, const char *err) {
    int program = open(line.items[0], O_RDONLY);
    if (!confine(given, out, err)) {
        return CANNOT_START;
    }
    if (given->guest_in && geteuid() == 0 && (setgid(NOBODY) != 0 || setuid(NOBODY) != 0)) {
        return CANNOT_DROP_ROOT;
    }
    for (size_t i = 0; i < MC_COUNT(given->settings) && given->settings[i]; i++) {
        putenv((char *)given->settings[i]);
    }
    /* Otherwise each thread reserves 64 MiB of the address space. */
    setenv("MALLOC_ARENA_MAX", "1", true);
    if (given->with_faults) {
        setenv("LD_PRELOAD", FAULTS_LIBRARY, true);
    }
    /* A shell ignores these in what it starts in the background. */
    signal(SIGINT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    fexecve(program, (char *const *)line.items, environ);
    return CANNOT_START;
}

static void skip_because(const char *reason) {
    print_message("skipped: %s\n", reason);
    skip();
}

outcome run_confined(conditions given, const char *const *arguments) {
    if (given.with_faults && !*FAULTS_LIBRARY) {
        skip_because("nothing can be preloaded into this build");
    }
    const char *out = scratch_path(".stdout");
    const char *err = scratch_path(".stderr");
    mc_strings line = {0};
    MC_PUSH(arena, line, given.program ? given.program : memchart_program);
    do {
        MC_PUSH(arena, line, *arguments);
    } while (*arguments++);
    pid_t child = fork();
    if (child == 0) {
        _exit(start(&given, line, out, err));
    }
    int status;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child, "lost %s", line.items[0]);
    status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (status == CANNOT_DROP_ROOT) {
        skip_because("there is no user here but root");
    }
    return (outcome){status, read_text(out), read_text(err)};
}
