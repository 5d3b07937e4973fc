#include "base/os/signals.h"

#include "base/list.h"

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

sigset_t mc_hold_signals(void) {
    sigset_t all;
    sigset_t former;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &former);
    return former;
}

sigset_t mc_hold_interrupts(void) {
    sigset_t held;
    sigset_t former;
    sigemptyset(&held);
    for (size_t i = 0; i < MC_COUNT(interrupts); i++) {
        sigaddset(&held, interrupts[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &former);
    return former;
}

bool mc_is_interrupted(const sigset_t *former) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < MC_COUNT(interrupts); i++) {
        struct sigaction action;
        if (sigismember(&pending, interrupts[i]) && !sigismember(former, interrupts[i]) &&
            sigaction(interrupts[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            return true;
        }
    }
    return false;
}

void mc_release_signals(const sigset_t *former) {
    pthread_sigmask(SIG_SETMASK, former, NULL);
}
