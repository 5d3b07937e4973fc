/* Keeps a signal from ending the program while there is something to tidy up. */
#ifndef MC_BASE_OS_SIGNALS_H
#define MC_BASE_OS_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/* Each makes signals to this thread wait, and returns its former mask: all, or only those that ask
 * a program to end. */
sigset_t mc_hold_signals(void);
sigset_t mc_hold_interrupts(void);

/* Whether a signal waits that will end the program as soon as it is released. */
bool mc_is_interrupted(const sigset_t *former);

void mc_release_signals(const sigset_t *former);

#endif
