/* Between details and the channels that the formulas of `lds.instruction_*` read. */
#include "run/details.h"
#include "run/totals.h"

enum { PASSES, IDEAL_PASSES, OFFSET, ACCESS, BITS, FIELDS };
enum { LOAD = 2, STORE = 4 };

static const char *const counter_names[FIELDS] = {
    "memory_l1_wavefronts_shared", "memory_l1_wavefronts_shared_ideal", "instruction_offset",
    "memory_access_type", "memory_access_size_type"};

static void find_counters(const mc_catalog *catalog, size_t *counters) {
    for (size_t field = 0; field < FIELDS; field++) {
        counters[field] = mc_names_find(&catalog->counters.names, mc_str_of(counter_names[field]));
    }
}

static double access_code(const char *access) {
    return !access                     ? MC_UNKNOWN
           : mc_equal(access, "load")  ? LOAD
           : mc_equal(access, "store") ? STORE
                                       : LOAD | STORE;
}

void mc_add_detail_channels(mc_arena *arena, const mc_catalog *catalog, mc_parts parts,
                            mc_totals totals) {
    const mc_details *details = mc_pool_details(arena, parts);
    size_t counters[FIELDS];
    if (!details) {
        return;
    }
    find_counters(catalog, counters);
    MC_EACH (const mc_detail, row, details->rows) {
        double values[FIELDS] = {row->counts[MC_DETAIL_PASSES], row->counts[MC_DETAIL_IDEAL_PASSES],
                                 row->key < MC_NO_OFFSET ? (double)row->key : MC_UNKNOWN,
                                 access_code(row->texts[MC_DETAIL_ACCESS]),
                                 row->bits ? (double)row->bits : MC_UNKNOWN};
        for (size_t field = 0; values[IDEAL_PASSES] > 0 && field < FIELDS; field++) {
            if (counters[field] < totals.count) {
                mc_total *total = &totals.items[counters[field]];
                total->channels.count = total->lists_instructions ? total->channels.count : 0;
                total->lists_instructions = true;
                total->time = total->time != 0 ? total->time : totals.items[MC_DURATION].time;
                MC_PUSH(arena, total->channels, values[field]);
            }
        }
    }
}

static double channel_value(const mc_replay *replay, size_t counter, size_t channel) {
    const mc_counter_set *set = replay->set;
    mc_counter_key key = mc_channel_key((uint32_t)counter, channel);
    const mc_counter_key *found =
        counter == MC_NONE ? NULL
                           : bsearch(&key, set->keys, set->count, sizeof key, mc_compare_keys);
    return found ? replay->channels[(size_t)(found - set->keys) - set->scalars] : MC_UNKNOWN;
}

static int compare_rows(const void *a, const void *b) {
    return MC_ORDER(((const mc_detail *)a)->key, ((const mc_detail *)b)->key);
}

static mc_detail row_of(const mc_details *details, const double *values, size_t channel) {
    const double widest = 1024;
    double offset = round(values[OFFSET]);
    double access = round(values[ACCESS]);
    double bits = round(values[BITS]);
    mc_detail row = mc_detail_new(details, offset >= 0 && offset < (double)MC_NO_OFFSET
                                               ? (int64_t)offset
                                               : MC_NO_OFFSET + (int64_t)channel);
    row.counts[MC_DETAIL_PASSES] = values[PASSES];
    row.counts[MC_DETAIL_IDEAL_PASSES] = values[IDEAL_PASSES];
    row.texts[MC_DETAIL_SPACE] = "shared";
    /* A copy and an atomic have one code; only a copy can be this wide. */
    row.texts[MC_DETAIL_ACCESS] = access == LOAD             ? "load"
                                  : access == STORE          ? "store"
                                  : access != (LOAD | STORE) ? NULL
                                  : bits > 64                ? "copy"
                                                             : "atomic";
    row.bits = bits > 0 && bits <= widest ? (uint32_t)fmax(bits, 8) : 0;
    return row;
}

/* False where the channels are no table: they have gaps, or name an offset twice. */
static bool read_channels(mc_arena *arena, const mc_replay *replay, const size_t *counters,
                          mc_details *details) {
    *details = (mc_details){.dispatches = replay->dispatches};
    details->weights[MC_DETAIL_PASSES] = details->weights[MC_DETAIL_IDEAL_PASSES] =
        replay->dispatches;
    for (size_t slot = replay->set->scalars; slot < replay->set->count; slot++) {
        mc_counter_key key = replay->set->keys[slot];
        if (mc_key_counter(key) != counters[PASSES]) {
            continue;
        }
        double values[FIELDS];
        for (size_t field = 0; field < FIELDS; field++) {
            values[field] = channel_value(replay, counters[field], mc_key_channel(key));
        }
        if (!(values[PASSES] >= 0 && values[IDEAL_PASSES] > 0)) {
            return false;
        }
        MC_PUSH(arena, details->rows, row_of(details, values, mc_key_channel(key)));
    }
    MC_SORT(details->rows, compare_rows);
    for (size_t i = 1; i < details->rows.count; i++) {
        if (details->rows.items[i].key == details->rows.items[i - 1].key) {
            return false;
        }
    }
    return details->rows.count;
}

static void drop_channels(mc_arena *arena, const mc_catalog *catalog, mc_counter_sets *sets,
                          mc_replay *replay, const size_t *counters) {
    const mc_counter_set *set = replay->set;
    mc_counter_key *keys = mc_duplicate(arena, set->keys, set->count, sizeof *keys);
    size_t kept = set->scalars;
    for (size_t slot = set->scalars; slot < set->count; slot++) {
        bool is_detail = false;
        for (size_t field = 0; field < FIELDS; field++) {
            is_detail |= mc_key_counter(keys[slot]) == counters[field];
        }
        if (!is_detail) {
            replay->channels[kept - set->scalars] = replay->channels[slot - set->scalars];
            keys[kept++] = keys[slot];
        }
    }
    replay->set = mc_counter_set_for(arena, sets, catalog, keys, kept);
}

void mc_take_detail_channels(mc_arena *arena, const mc_catalog *catalog, mc_counter_sets *sets,
                             mc_part *part) {
    MC_EACH (mc_replay, replay, part->replays) {
        size_t counters[FIELDS];
        mc_details details;
        if (replay->set->count == replay->set->scalars) {
            continue;
        }
        find_counters(catalog, counters);
        if (read_channels(arena, replay, counters, &details)) {
            mc_part_add_details(arena, part, &details);
            drop_channels(arena, catalog, sets, replay, counters);
        }
    }
}
