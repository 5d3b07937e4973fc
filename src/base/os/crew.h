/* Threads that work off jobs, the oldest first, while their leader goes on with its own. */
#ifndef MC_BASE_OS_CREW_H
#define MC_BASE_OS_CREW_H

#include "base/arena.h"

typedef struct {
    mc_task *task;
    mc_arena *arena;
    void *context;
} mc_job;

typedef struct mc_crew mc_crew;
typedef struct mc_ticket mc_ticket;

/* Runs `lead`, for whose duration `*crew` takes jobs. `threads` counts the caller's. Afterwards no
 * job is running, even if memory ran out; those that had not begun are dropped. */
bool mc_lead_crew(mc_crew **crew, size_t threads, mc_job lead, mc_error *error);

/* The job's arena, which also holds the ticket, is the job's alone until it has been awaited. */
mc_ticket *mc_crew_add(mc_crew *crew, mc_job job);

/* Works on jobs too until this one is done, and gives its result. May be asked again. */
bool mc_crew_await(mc_crew *crew, const mc_ticket *ticket, mc_error *error);

#endif
