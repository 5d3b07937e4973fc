#include "derive/window.h"

static int64_t first_kept(const mc_window *window, const mc_selection *selection) {
    int64_t counted = window->seen - selection->skip;
    return counted > selection->last ? window->latest.items[counted % selection->last] : INT64_MIN;
}

static mc_held_record *take_oldest(mc_window *window) {
    mc_held_record *held = window->oldest;
    window->oldest = held->next;
    held->next = window->spare;
    return window->spare = held;
}

static void hold(mc_arena *arena, mc_window *window, const mc_record *record) {
    mc_held_record *held = window->spare ? window->spare : MC_NEW(arena, mc_held_record);
    window->spare = held->next;
    mc_counter_key *keys = (mc_counter_key *)held->record.keys;
    double *values = (double *)held->record.values;
    if (!keys || held->capacity < record->count) {
        held->capacity = record->count;
        keys = MC_ARRAY(arena, mc_counter_key, record->count);
        values = MC_ARRAY(arena, double, record->count);
    }
    for (size_t i = 0; i < record->count; i++) {
        keys[i] = record->keys[i];
        values[i] = record->values[i];
    }
    held->record = *record;
    held->record.kernel = (mc_str){"", 0};
    held->record.keys = keys;
    held->record.values = values;
    held->next = NULL;
    *(window->oldest ? &window->newest->next : &window->oldest) = held;
    window->newest = held;
}

static void count_dispatch(mc_arena *arena, mc_window *window, const mc_selection *selection,
                           int64_t id) {
    int64_t position = window->seen++ - selection->skip;
    window->highest = id;
    if (position < 0) {
        window->last_skipped = id;
    } else if (position < selection->last) {
        MC_PUSH(arena, window->latest, id);
    } else if (selection->last) {
        window->latest.items[position % selection->last] = id;
    }
}

bool mc_window_admits(mc_arena *arena, mc_window *window, const mc_selection *selection,
                      const mc_record *record) {
    if (!window->seen || record->dispatch > window->highest) {
        count_dispatch(arena, window, selection, record->dispatch);
    }
    if (selection->skip && record->dispatch <= window->last_skipped) {
        return false;
    }
    if (!selection->last) {
        return true;
    }
    int64_t first = first_kept(window, selection);
    while (window->oldest && window->oldest->record.dispatch < first) {
        take_oldest(window);
    }
    if (record->dispatch >= first) {
        hold(arena, window, record);
    }
    return false;
}

const mc_record *mc_window_release(mc_window *window, const mc_selection *selection) {
    while (window->oldest) {
        const mc_record *record = &take_oldest(window)->record;
        if (record->dispatch >= first_kept(window, selection)) {
            return record;
        }
    }
    return NULL;
}
