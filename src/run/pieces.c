#include "run/pieces.h"

#include "base/limits.h"

/* A shuffled table of ten million dispatches most likely has two pieces of one among these. */
enum { TRIAL_RECORDS = 8192, TRIAL_VALUES = 1 << 17 };

typedef struct {
    mc_counter_key key;
    double value;
} cell;

typedef struct {
    mc_record record;
    MC_LIST(cell) cells;
} held;

/* What the pieces of one dispatch in one replay share. */
typedef struct {
    int64_t process, gpu, dispatch;
    uint64_t start, kernel;
    double duration;
} execution;

struct mc_pieces {
    mc_arena *arena;
    mc_names kernels, executions;
    MC_LIST(held) list;
    size_t values, released;
    bool has_joined, has_ended, overflowed;
    MC_LIST(mc_counter_key) keys;
    mc_numbers numbers;
};

mc_pieces *mc_pieces_new(mc_arena *arena) {
    mc_pieces *self = MC_NEW(arena, mc_pieces);
    self->arena = arena;
    return self;
}

static held *held_for(mc_pieces *self, const mc_record *record) {
    size_t kernel = mc_names_add(self->arena, &self->kernels, record->kernel);
    execution id = {record->process,  record->gpu,
                    record->dispatch, record->start,
                    kernel,           mc_known(record->duration) ? record->duration : -1};
    size_t index = mc_names_add(self->arena, &self->executions, (mc_str){(char *)&id, sizeof id});
    if (index < self->list.count) {
        self->has_joined = true;
        return &self->list.items[index];
    }
    MC_PUSH(self->arena, self->list, (held){.record = *record});
    held *fresh = &MC_LAST(self->list);
    fresh->record.kernel = self->kernels.list.items[kernel];
    MC_RESERVE(self->arena, fresh->cells, record->count);
    return fresh;
}

bool mc_pieces_hold(mc_pieces *pieces, const mc_record *record) {
    /* Replays number their dispatches alike, and only a process or a start tells them apart. */
    if (pieces->has_ended || (record->process == MC_ABSENT && !record->start)) {
        return false;
    }
    if (pieces->has_joined ? pieces->values > MC_MAX_SCATTERED_VALUES
                           : pieces->list.count >= TRIAL_RECORDS || pieces->values > TRIAL_VALUES) {
        pieces->overflowed = pieces->has_joined;
        pieces->has_ended = true;
        return false;
    }
    held *whole = held_for(pieces, record);
    for (size_t i = 0; i < record->count; i++) {
        /* Each piece starts with the same launch sizes. */
        if (i >= whole->cells.count || whole->cells.items[i].key != record->keys[i] ||
            whole->cells.items[i].value != record->values[i]) {
            MC_PUSH(pieces->arena, whole->cells, (cell){record->keys[i], record->values[i]});
            pieces->values++;
        }
    }
    return true;
}

void mc_pieces_end(mc_pieces *pieces) {
    pieces->has_ended = true;
}

const mc_record *mc_pieces_release(mc_pieces *pieces) {
    if (!pieces->has_ended || pieces->released == pieces->list.count) {
        return NULL;
    }
    held *whole = &pieces->list.items[pieces->released++];
    if (pieces->has_joined) {
        MC_SORT(whole->cells, mc_compare_keys);
    }
    pieces->keys.count = pieces->numbers.count = 0;
    MC_EACH (const cell, each, whole->cells) {
        MC_PUSH(pieces->arena, pieces->keys, each->key);
        MC_PUSH(pieces->arena, pieces->numbers, each->value);
    }
    whole->record.keys = pieces->keys.items;
    whole->record.values = pieces->numbers.items;
    whole->record.count = whole->cells.count;
    whole->record.full_row_of = 0;
    return &whole->record;
}

bool mc_pieces_overflowed(const mc_pieces *pieces) {
    return pieces->overflowed;
}
