/* Spreads a stream of jobs over threads, and delivers their results in the stream's order. */
#ifndef MC_BASE_OS_PIPELINE_H
#define MC_BASE_OS_PIPELINE_H

#include "base/arena.h"

/* Each worker takes a job, works on it and delivers it, again and again. One takes at a time and
 * one delivers at a time. A stage gets the worker's own arena and state. */
typedef struct {
    mc_task *take; /* false with an empty message: there are no more jobs */
    mc_task *work;
    mc_task *deliver;
    void *(*new_worker)(mc_arena *arena, void *context);
    void *context;
} mc_pipeline;

/* Threads beyond the caller's start only once there is a second job.
 * Of several failures, that of the earliest job is reported. */
bool mc_pipeline_run(mc_arena *arena, const mc_pipeline *pipeline, size_t threads, mc_error *error);

size_t mc_processor_count(void);

#endif
