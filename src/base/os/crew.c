#include "base/os/crew.h"

#include <pthread.h>

enum { MOST_HELPERS = 7 };

struct mc_ticket {
    mc_job job;
    mc_ticket *next;
    bool is_over, succeeded;
    mc_error error;
};

struct mc_crew {
    pthread_mutex_t lock;
    pthread_cond_t job_added, job_over;
    mc_ticket *first, *last; /* of those that have not begun */
    pthread_t helpers[MOST_HELPERS];
    size_t started, most, idle;
    bool is_dismissed;
};

/* Called with the lock held. */
static void do_first_job(mc_crew *crew) {
    mc_ticket *ticket = crew->first;
    crew->first = ticket->next;
    pthread_mutex_unlock(&crew->lock);
    mc_job job = ticket->job;
    ticket->succeeded = mc_arena_run(job.arena, job.task, job.context, &ticket->error);
    pthread_mutex_lock(&crew->lock);
    ticket->is_over = true;
    pthread_cond_broadcast(&crew->job_over);
}

static void *help(void *context) {
    mc_crew *crew = context;
    pthread_mutex_lock(&crew->lock);
    while (!crew->is_dismissed) {
        if (crew->first) {
            do_first_job(crew);
        } else {
            crew->idle++;
            pthread_cond_wait(&crew->job_added, &crew->lock);
            crew->idle--;
        }
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

bool mc_lead_crew(mc_crew **crew, size_t threads, mc_job lead, mc_error *error) {
    mc_crew self = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER,
                    .most = threads > MOST_HELPERS ? MOST_HELPERS : threads - (threads > 0)};
    *crew = &self;
    bool done = mc_arena_run(lead.arena, lead.task, lead.context, error);
    *crew = NULL;
    pthread_mutex_lock(&self.lock);
    self.is_dismissed = true;
    pthread_cond_broadcast(&self.job_added);
    pthread_mutex_unlock(&self.lock);
    for (size_t i = 0; i < self.started; i++) {
        pthread_join(self.helpers[i], NULL);
    }
    return done;
}

mc_ticket *mc_crew_add(mc_crew *crew, mc_job job) {
    mc_ticket *ticket = MC_NEW(job.arena, mc_ticket);
    ticket->job = job;
    pthread_mutex_lock(&crew->lock);
    *(crew->first ? &crew->last->next : &crew->first) = ticket;
    crew->last = ticket;
    /* A thread that cannot start leaves its share to the others. */
    if (!crew->idle && crew->started < crew->most) {
        crew->started += pthread_create(&crew->helpers[crew->started], NULL, help, crew) == 0;
    }
    pthread_mutex_unlock(&crew->lock);
    pthread_cond_signal(&crew->job_added);
    return ticket;
}

bool mc_crew_await(mc_crew *crew, const mc_ticket *ticket, mc_error *error) {
    pthread_mutex_lock(&crew->lock);
    while (!ticket->is_over) {
        if (crew->first) {
            do_first_job(crew);
        } else {
            pthread_cond_wait(&crew->job_over, &crew->lock);
        }
    }
    pthread_mutex_unlock(&crew->lock);
    if (!ticket->succeeded) {
        *error = ticket->error;
    }
    return ticket->succeeded;
}
