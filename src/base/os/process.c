#include "base/os/process.h"

#include "base/os/signals.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc's extensions have it

enum { INPUT, OUTPUT, MESSAGES, FILE_COUNT, MESSAGE_BYTES = 4096, POLL_MILLISECONDS = 2 };

/* Files rather than pipes: a program that stops reading or writing then blocks nothing. */
typedef struct {
    char *paths[FILE_COUNT];
    int files[FILE_COUNT];
    int file_count;
    pid_t id;
    sigset_t former_signals;
} child;

static void release(void *resource) {
    child *self = resource;
    if (self->id > 0) {
        kill(-self->id, SIGKILL);
        waitpid(self->id, NULL, 0);
    }
    for (int i = 0; i < self->file_count; i++) {
        close(self->files[i]);
    }
    if (self->file_count) {
        unlink(self->paths[INPUT]);
    }
    mc_release_signals(&self->former_signals);
}

static bool make_files(mc_arena *arena, child *self, mc_str input, mc_error *error) {
    const char *folder = getenv("TMPDIR");
    folder = folder && *folder == '/' ? folder : "/tmp";
    for (; self->file_count < FILE_COUNT; self->file_count++) {
        char *path = self->paths[self->file_count] = mc_format(arena, "%s/memchart-XXXXXX", folder);
        self->files[self->file_count] = mkstemp(path);
        if (self->files[self->file_count] < 0) {
            break;
        }
        if (self->file_count != INPUT) {
            unlink(path);
        }
    }
    for (ssize_t written = 0; self->file_count == FILE_COUNT && input.size && written >= 0;) {
        written = write(self->files[INPUT], input.data, input.size);
        input = mc_str_from(input, written > 0 ? (size_t)written : 0);
    }
    return (self->file_count == FILE_COUNT && !input.size) ||
           mc_fail(error, "cannot write a temporary file (%s); set TMPDIR", strerror(errno));
}

static int spawn(child *self, char *const *arguments) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, self->files[OUTPUT], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, self->files[MESSAGES], STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &self->former_signals);
    pid_t id = 0;
    int problem = posix_spawnp(&id, arguments[0], &actions, &attributes, arguments, environ);
    self->id = problem ? 0 : id;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return problem;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static size_t size_of(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
}

static mc_str read_back(mc_arena *arena, int file, size_t most) {
    size_t size = MC_MIN(size_of(file), most);
    char *bytes = mc_alloc(arena, size + 1, 1);
    ssize_t got = pread(file, bytes, size, 0);
    return (mc_str){bytes, got > 0 ? (size_t)got : 0};
}

/* The first line that is no mere warning. */
static mc_str complaint_in(mc_str messages) {
    const size_t longest = 300;
    mc_str line = {messages.data, 0};
    for (messages = mc_str_trim(messages);
         messages.size && (!line.size || mc_str_has(line, "warning"));) {
        line = mc_str_cut(&messages, '\n');
    }
    return (mc_str){line.data, MC_MIN(line.size, longest)};
}

static bool await(child *self, mc_process *process, int *status, mc_error *error) {
    for (double end = now() + process->seconds; waitpid(self->id, status, WNOHANG) == 0;
         poll(NULL, 0, POLL_MILLISECONDS)) {
        if (size_of(self->files[OUTPUT]) + size_of(self->files[MESSAGES]) > process->most_bytes) {
            return mc_fail(error, "wrote more than the limit of %zu bytes", process->most_bytes);
        }
        if (mc_is_interrupted(&self->former_signals)) {
            return mc_fail(error, "was interrupted");
        }
        process->has_hung = now() > end;
        if (process->has_hung) {
            return mc_fail(error, "did not end within the limit of %g s", process->seconds);
        }
    }
    self->id = 0;
    return true;
}

static bool run(mc_arena *arena, child *self, mc_process *process, mc_error *error) {
    size_t count = process->arguments.count;
    char **arguments = MC_ARRAY(arena, char *, count + 2);
    memcpy(arguments, process->arguments.items, count * sizeof *arguments);
    arguments[count] = self->paths[INPUT];
    int problem = spawn(self, arguments);
    int status = 0;
    process->is_missing = problem == ENOENT;
    if (problem || !await(self, process, &status, error)) {
        return problem && mc_fail(error, "cannot be run (%s)", strerror(problem));
    }
    if (status) {
        mc_str message = complaint_in(read_back(arena, self->files[MESSAGES], MESSAGE_BYTES));
        return mc_fail(error, "%s %d%s%s",
                       WIFEXITED(status) ? "ended with status" : "died of signal",
                       WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
                       message.size ? ": " : "", mc_printable(arena, message));
    }
    process->output = read_back(arena, self->files[OUTPUT], process->most_bytes);
    return true;
}

bool mc_process_run(mc_arena *arena, mc_process *process, mc_error *error) {
    mc_arena *lifetime = mc_arena_child(arena);
    child *self = MC_NEW(lifetime, child);
    self->former_signals = mc_hold_interrupts();
    mc_arena_defer(lifetime, release, self);
    bool done =
        make_files(lifetime, self, process->input, error) && run(arena, self, process, error);
    mc_arena_free(lifetime);
    return done;
}
