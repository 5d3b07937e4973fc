/* Preloaded into a program, makes things go wrong as the environment asks:
 *   LIST_ALLOCATIONS=FILE  writes the number of the first allocation from each place in the code
 *   FAIL_ALLOCATION=N      fails the Nth
 *   FAIL_FOR_GOOD=1        and all that follow it
 *   INTERRUPT=SIGNAL       raises it as a file is written */
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): glibc's own names
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

enum { FRAMES_OF_A_PLACE = 8, PLACES = 1 << 22 };

static atomic_long made;
static long first_failure;
static bool for_good;
static int listing = -1;
static atomic_bool seen[PLACES];
static _Thread_local bool is_noting;

__attribute__((constructor)) static void read_settings(void) {
    const char *number = getenv("FAIL_ALLOCATION");
    const char *path = getenv("LIST_ALLOCATIONS");
    void *frame;
    if (path) {
        backtrace(&frame, 1); /* the first call allocates */
        listing = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0600);
    }
    first_failure = number ? strtol(number, NULL, 10) : 0;
    for_good = getenv("FAIL_FOR_GOOD");
    made = 0;
}

static void note_place(long number) {
    void *frames[FRAMES_OF_A_PLACE];
    uint64_t hash = 0;
    for (int i = backtrace(frames, FRAMES_OF_A_PLACE); i--;) {
        hash = (hash ^ (uintptr_t)frames[i]) * 0x9e3779b97f4a7c15U;
    }
    if (!atomic_exchange(&seen[(hash >> 32) % PLACES], true)) {
        dprintf(listing, "%ld\n", number);
    }
}

static bool fails(void) {
    if (is_noting) {
        return false;
    }
    long number = ++made;
    if (listing >= 0) {
        is_noting = true;
        note_place(number);
        is_noting = false;
    }
    if (!first_failure || number < first_failure || (number > first_failure && !for_good)) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
ssize_t write(int descriptor, const void *bytes, size_t size) {
    const char *interrupt = getenv("INTERRUPT");
    if (interrupt && descriptor > STDERR_FILENO) {
        raise((int)strtol(interrupt, NULL, 10));
    }
    return writev(descriptor, &(struct iovec){(void *)bytes, size}, 1);
}

void *malloc(size_t size) {
    return fails() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return fails() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    return size && fails() ? NULL : __libc_realloc(memory, size);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
