#include "base/os/pipeline.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct {
    const mc_pipeline *stages;
    pthread_mutex_t taking, waiting;
    pthread_cond_t delivered;
    size_t taken;
    bool exhausted;
    atomic_size_t turn;
    atomic_bool failed;
    mc_error *error;
} line;

typedef struct {
    line *line;
    mc_arena *arena;
    void *state;
    pthread_t thread;
    bool started;
} worker;

/* A turn usually comes within microseconds, less than it takes to sleep and be woken. */
static void await_turn(line *shared, size_t ticket) {
    enum { YIELDS_BEFORE_SLEEP = 200 };
    for (int i = 0; i < YIELDS_BEFORE_SLEEP && shared->turn != ticket; i++) {
        sched_yield();
    }
    pthread_mutex_lock(&shared->waiting);
    while (shared->turn != ticket) {
        pthread_cond_wait(&shared->delivered, &shared->waiting);
    }
    pthread_mutex_unlock(&shared->waiting);
}

static void pass_turn(line *shared) {
    pthread_mutex_lock(&shared->waiting);
    shared->turn++;
    pthread_cond_broadcast(&shared->delivered);
    pthread_mutex_unlock(&shared->waiting);
}

static bool do_one_job(const worker *self) {
    line *shared = self->line;
    mc_error error;
    error.message[0] = '\0';
    pthread_mutex_lock(&shared->taking);
    bool good = !shared->exhausted && !shared->failed &&
                mc_arena_run(self->arena, shared->stages->take, self->state, &error);
    shared->exhausted = !good;
    size_t ticket = shared->taken;
    shared->taken += good || error.message[0];
    pthread_mutex_unlock(&shared->taking);
    if (!good && !error.message[0]) {
        return false;
    }

    good = good && mc_arena_run(self->arena, shared->stages->work, self->state, &error);
    await_turn(shared, ticket);
    if (!shared->failed &&
        !(good && mc_arena_run(self->arena, shared->stages->deliver, self->state, &error))) {
        *shared->error = error;
        shared->failed = true;
    }
    pass_turn(shared);
    return true;
}

static void *do_jobs(void *self) {
    while (do_one_job(self)) {
    }
    return NULL;
}

static void prepare(worker *self, line *shared, mc_arena *arena) {
    *self = (worker){.line = shared, .arena = mc_arena_child(arena)};
    self->state = shared->stages->new_worker(self->arena, shared->stages->context);
}

bool mc_pipeline_run(mc_arena *arena, const mc_pipeline *pipeline, size_t threads,
                     mc_error *error) {
    line shared = {.stages = pipeline,
                   .taking = PTHREAD_MUTEX_INITIALIZER,
                   .waiting = PTHREAD_MUTEX_INITIALIZER,
                   .delivered = PTHREAD_COND_INITIALIZER,
                   .error = error};
    worker *workers = MC_ARRAY(arena, worker, threads + 1);
    prepare(&workers[0], &shared, arena);
    bool more = do_one_job(&workers[0]);
    if (!more || !do_one_job(&workers[0])) {
        return !shared.failed;
    }
    for (size_t i = 1; i < threads; i++) {
        prepare(&workers[i], &shared, arena);
    }
    /* A thread that cannot start leaves its share to the others. */
    for (size_t i = 1; i < threads; i++) {
        workers[i].started = pthread_create(&workers[i].thread, NULL, do_jobs, &workers[i]) == 0;
    }
    do_jobs(&workers[0]);
    for (size_t i = 1; i < threads; i++) {
        if (workers[i].started) {
            pthread_join(workers[i].thread, NULL);
        }
    }
    return !shared.failed;
}

size_t mc_processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}
