#include "base/file.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

bool mc_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool mc_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool mc_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

const char *mc_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *mc_path_folder(mc_arena *arena, const char *path) {
    size_t size = (size_t)(mc_path_name(path) - path);
    return size ? mc_str_copy(arena, (mc_str){path, MC_MAX(size - 1, 1)}) : ".";
}

const char *mc_path_join(mc_arena *arena, const char *folder, const char *name) {
    return mc_format(arena, "%s%s%s", folder, mc_str_ends(mc_str_of(folder), "/") ? "" : "/", name);
}

static void close_folder(void *folder) {
    closedir(folder);
}

static int compare_paths(const void *a, const void *b) {
    return mc_natural_order(*(const char *const *)a, *(const char *const *)b);
}

bool mc_list_folder(mc_arena *arena, const char *folder, mc_strings *paths, mc_error *error) {
    *paths = (mc_strings){0};
    mc_arena *scratch = mc_arena_child(arena);
    DIR *listing = opendir(folder);
    if (!listing) {
        return mc_fail(error, "%s: cannot list it (%s); check its permissions", folder,
                       strerror(errno));
    }
    mc_arena_defer(scratch, close_folder, listing);
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] != '.') {
            MC_PUSH(arena, *paths, mc_path_join(arena, folder, entry->d_name));
        }
    }
    mc_arena_free(scratch);
    MC_SORT(*paths, compare_paths);
    return true;
}

static bool fail_to_write(const char *path, int code, mc_error *error) {
    const char *remedy = code == ENOSPC || code == EDQUOT || code == EFBIG ? "make room for it"
                         : code == ENOENT ? "create its folder first"
                         : code == EPIPE  ? "the program that reads it stopped early"
                                          : "choose another place with -o";
    return mc_fail(error, "%s: cannot write it (%s); %s", path, strerror(code), remedy);
}

bool mc_check_not_among(const char *path, mc_strings inputs, mc_error *error) {
    MC_EACH (const char *, input, inputs) {
        if (mc_same_file(path, *input) && mc_is_file(path)) {
            return mc_fail(
                error, "%s: this is an input, and inputs are never changed; give -o another name",
                path);
        }
    }
    return true;
}

bool mc_make_folder(const char *path, mc_error *error) {
    return mc_is_folder(path) || mkdir(path, 0777) == 0 || fail_to_write(path, errno, error);
}

/* These return 0 or an errno. */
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

static int replace_file(const char *target, const char *draft, const struct stat *old,
                        mc_str content) {
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return errno;
    }
    if (old) {
        fchmod(descriptor, old->st_mode & 0777);
    }
    int code = write_and_close(descriptor, content);
    if (!code && rename(draft, target) != 0) {
        code = errno;
    }
    if (code) {
        unlink(draft);
    }
    return code;
}

bool mc_write_file(mc_arena *arena, const char *path, mc_str content, mc_error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        int code = write_and_close(open(path, O_WRONLY | O_CLOEXEC), content);
        return !code || fail_to_write(path, code, error);
    }
    char *resolved = exists ? realpath(path, NULL) : NULL;
    mc_arena_defer(arena, free, resolved);
    const char *target = resolved ? resolved : path;
    const char *draft = mc_format(arena, "%s/.memchart-%ld-%lx", mc_path_folder(arena, target),
                                  (long)getpid(), (unsigned long)(uintptr_t)&old);

    /* An interrupt waits until the draft has been renamed or removed. */
    sigset_t all;
    sigset_t former;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &former);
    int code = replace_file(target, draft, exists ? &old : NULL, content);
    pthread_sigmask(SIG_SETMASK, &former, NULL);
    return !code || fail_to_write(path, code, error);
}

bool mc_write_standard_output(mc_str content, mc_error *error) {
    int code = write_all(STDOUT_FILENO, content);
    return !code || fail_to_write("standard output", code, error);
}

bool mc_standard_output_is_terminal(void) {
    return isatty(STDOUT_FILENO);
}

bool mc_standard_error_is_terminal(void) {
    return isatty(STDERR_FILENO);
}
