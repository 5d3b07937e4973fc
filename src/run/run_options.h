/* Sets a run's options by name, for the command's flags and the library's options alike. */
#ifndef MC_RUN_RUN_OPTIONS_H
#define MC_RUN_RUN_OPTIONS_H

#include "run/selection.h"

/* Zeroed, it reads everything on one thread. */
typedef struct {
    mc_selection selection;
    const mc_files *files; /* where the inputs are, if not on the disk */
    const char *device, *label;
    bool device_is_a_guess; /* it gives way to an input that names another GPU */
    bool has_rank;
    int64_t rank;
    size_t jobs;
    bool launch_is_enough; /* do not refuse a profile that has no memory counters */
    void (*progress)(const char *file, double share);
} mc_run_options;

/* Everything selected, on as many threads as are worth having. */
mc_run_options mc_default_run_options(void);

bool mc_is_run_option(const char *name);

/* `value` must outlive the options. Selections add up. */
bool mc_set_run_option(mc_arena *arena, mc_run_options *options, const char *name,
                       const char *value, mc_error *error);

#endif
