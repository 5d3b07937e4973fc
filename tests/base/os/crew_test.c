#include "base/os/crew.h"
#include "support/test.h"

#include <stdatomic.h>

enum { JOBS = 200, FAILING = 70, GREEDY = 90 };

typedef struct {
    size_t number;
    atomic_int runs;
} chore;

typedef struct {
    mc_crew *crew;
    chore chores[JOBS];
    mc_ticket *tickets[JOBS];
    bool succeeded[JOBS];
    mc_error errors[JOBS];
} plan;

static bool do_chore(mc_arena *own, void *context, mc_error *problem) {
    chore *self = context;
    self->runs++;
    mc_alloc(own, self->number == GREEDY ? SIZE_MAX : 100, 1);
    return self->number != FAILING || mc_fail(problem, "chore %zu failed", self->number);
}

static void hand_out(mc_arena *own, plan *self) {
    for (size_t i = 0; i < JOBS; i++) {
        self->chores[i].number = i;
        self->tickets[i] =
            mc_crew_add(self->crew, (mc_job){do_chore, mc_arena_child(own), &self->chores[i]});
    }
}

static bool await_all(mc_arena *own, void *context, mc_error *problem) {
    plan *self = context;
    hand_out(own, self);
    for (size_t i = JOBS; i--;) {
        self->succeeded[i] = mc_crew_await(self->crew, self->tickets[i], &self->errors[i]);
    }
    return mc_crew_await(self->crew, self->tickets[FAILING], problem);
}

TEST(each_job_runs_once_and_keeps_its_own_result) {
    for (size_t threads = 0; threads < 20; threads += 1 + threads) {
        plan *self = MC_NEW(arena, plan);
        assert_refused(mc_lead_crew(&self->crew, threads, (mc_job){await_all, arena, self}, &error),
                       "chore 70 failed");
        for (size_t i = 0; i < JOBS; i++) {
            assert_int_equal(self->chores[i].runs, 1);
            assert_int_equal(self->succeeded[i], i != FAILING && i != GREEDY);
        }
        assert_string_equal(self->errors[GREEDY].message, MC_OUT_OF_MEMORY);
    }
}

static bool run_out_of_memory(mc_arena *own, void *context, mc_error *problem) {
    (void)problem;
    hand_out(own, context);
    mc_out_of_memory(own);
}

TEST(a_leader_that_gives_up_leaves_no_job_running) {
    for (size_t threads = 1; threads <= 4; threads += 3) {
        mc_arena *own = mc_arena_child(arena);
        plan *self = MC_NEW(arena, plan);
        assert_refused(
            mc_lead_crew(&self->crew, threads, (mc_job){run_out_of_memory, own, self}, &error),
            MC_OUT_OF_MEMORY);
        mc_arena_free(own);
        assert_null(self->crew);
        for (size_t i = 0; i < JOBS; i++) {
            assert_true(self->chores[i].runs <= (threads > 1));
        }
    }
}

TESTS(CASE(each_job_runs_once_and_keeps_its_own_result),
      CASE(a_leader_that_gives_up_leaves_no_job_running))
