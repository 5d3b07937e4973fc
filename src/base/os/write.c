/* Outputs are written as drafts beside their targets, and renamed only when all are whole. */
#include "base/number.h"
#include "base/os/file.h"
#include "base/os/signals.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const mc_output *output;
    const char *target, *path;
    bool replaces, is_written;
    mode_t mode;
} draft;

typedef struct {
    mc_strings new_folders;
    size_t folders_made;
    MC_LIST(draft) drafts;
} batch;

/* `code` is 0 or an errno. */
static bool check(int code, const char *path, mc_error *error) {
    const char *remedy = code == ENOSPC || code == EDQUOT || code == EFBIG ? "make room for it"
                         : code == ENOENT ? "create its folder first"
                         : code == EPIPE  ? "the program that reads it stopped early"
                                          : "choose another place with -o";
    return !code || mc_fail(error, "%s: cannot write it (%s); %s", path, strerror(code), remedy);
}

static int write_all(int descriptor, mc_str content) {
    while (content.size) {
        ssize_t written = write(descriptor, content.data, content.size);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        content = mc_str_from(content, written < 0 ? 0 : (size_t)written);
    }
    return 0;
}

static int write_and_close(int descriptor, mc_str content) {
    if (descriptor < 0) {
        return errno;
    }
    int code = write_all(descriptor, content);
    return close(descriptor) != 0 && !code ? errno : code;
}

/* The open descriptor that a link such as /dev/stdout or /dev/fd/3 stands for, or -1. */
static int descriptor_behind(const char *path, const struct stat *target) {
    struct stat status;
    int64_t number = -1;
    if (lstat(path, &status) != 0 || !S_ISLNK(status.st_mode)) {
        return -1;
    }
    mc_parse_integer(mc_str_of(mc_path_name(path)), &number);
    const int candidates[] = {number == (int)number ? (int)number : -1, STDOUT_FILENO,
                              STDERR_FILENO};
    for (size_t i = 0; i < MC_COUNT(candidates); i++) {
        if (candidates[i] >= 0 && fstat(candidates[i], &status) == 0 &&
            status.st_dev == target->st_dev && status.st_ino == target->st_ino) {
            return candidates[i];
        }
    }
    return -1;
}

/* A descriptor, a device or a pipe cannot be replaced, and is written at once. */
static int plan_draft(mc_arena *arena, batch *self, const mc_output *output) {
    struct stat old;
    draft planned = {output, output->path, .replaces = stat(output->path, &old) == 0};
    if (planned.replaces) {
        int descriptor = descriptor_behind(output->path, &old);
        if (descriptor >= 0) {
            return write_all(descriptor, output->content);
        }
        if (!S_ISREG(old.st_mode)) {
            return write_and_close(open(output->path, O_WRONLY | O_CLOEXEC), output->content);
        }
        if (faccessat(AT_FDCWD, output->path, W_OK, AT_EACCESS) != 0 && errno == EACCES) {
            return EACCES;
        }
        char *resolved = realpath(output->path, NULL);
        if (!resolved && errno == ENOMEM) {
            mc_out_of_memory(arena);
        }
        mc_arena_defer(arena, free, resolved);
        planned.target = resolved ? resolved : output->path;
        planned.mode = old.st_mode & 0777;
    }
    planned.path = mc_format(arena, "%s/.memchart-%ld-%lx", mc_path_folder(arena, planned.target),
                             (long)getpid(), (unsigned long)(uintptr_t)output);
    MC_PUSH(arena, self->drafts, planned);
    return 0;
}

static int write_draft(draft *self) {
    int descriptor = open(self->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    self->is_written = descriptor >= 0;
    if (self->is_written && self->replaces) {
        fchmod(descriptor, self->mode);
    }
    return write_and_close(descriptor, self->output->content);
}

/* Allocates nothing, so that running out of memory cannot leave a draft behind. */
static bool commit(batch *self, const sigset_t *former, mc_error *error) {
    MC_EACH (const char *, folder, self->new_folders) {
        if (mkdir(*folder, 0777) != 0) {
            return check(errno, *folder, error);
        }
        self->folders_made++;
    }
    MC_EACH (draft, each, self->drafts) {
        if (!check(write_draft(each), each->output->path, error) ||
            !check(mc_is_interrupted(former) ? EINTR : 0, each->output->path, error)) {
            return false;
        }
    }
    MC_EACH (const draft, each, self->drafts) {
        if (rename(each->path, each->target) != 0) {
            return check(errno, each->output->path, error);
        }
    }
    return true;
}

static void take_back(const batch *self) {
    MC_EACH (const draft, each, self->drafts) {
        if (each->is_written) {
            unlink(each->path);
        }
    }
    for (size_t i = self->folders_made; i--;) {
        rmdir(self->new_folders.items[i]);
    }
}

bool mc_write_files(mc_arena *arena, mc_strings folders, mc_outputs outputs, mc_error *error) {
    batch self = {0};
    MC_EACH (const char *, folder, folders) {
        if (!mc_is_folder(*folder)) {
            MC_PUSH(arena, self.new_folders, *folder);
        }
    }
    MC_EACH (const mc_output, output, outputs) {
        if (!check(plan_draft(arena, &self, output), output->path, error)) {
            return false;
        }
    }
    sigset_t former = mc_hold_signals();
    bool done = commit(&self, &former, error);
    if (!done) {
        take_back(&self);
    }
    mc_release_signals(&former);
    return done;
}

bool mc_write_file(mc_arena *arena, const char *path, mc_str content, mc_error *error) {
    return mc_write_files(arena, (mc_strings){0}, (mc_outputs){&(mc_output){path, content}, 1, 1},
                          error);
}

bool mc_write_standard_output(mc_str content, mc_error *error) {
    return check(write_all(STDOUT_FILENO, content), "standard output", error);
}
