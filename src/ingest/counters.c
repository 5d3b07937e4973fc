#include "ingest/counters.h"

#include "base/limits.h"
#include "base/number.h"

#include <strings.h>

uint32_t mc_counters_add(mc_arena *arena, mc_counters *counters, mc_str name, unsigned use) {
    size_t index = mc_names_add(arena, &counters->names, name);
    if (index == counters->uses.count) {
        MC_PUSH(arena, counters->uses, 0);
    }
    counters->uses.items[index] |= (uint8_t)use;
    return (uint32_t)index;
}

bool mc_split_channel(mc_str *name, size_t *channel) {
    mc_str index = *name;
    int64_t number;
    if (!mc_str_drop_suffix(&index, "]")) {
        return false;
    }
    mc_str base = mc_str_cut(&index, '[');
    if (!mc_parse_integer(index, &number) || number < 0 || number > MC_MAX_CHANNELS) {
        return false;
    }
    *name = base;
    *channel = (size_t)number;
    return true;
}

/* Only a name in one case throughout can have been changed: `LdsBankConflict` and
 * `LDSBankConflict` are different counters. */
static bool may_be_recased(mc_str name) {
    bool upper = false;
    bool lower = false;
    for (size_t i = 0; i < name.size; i++) {
        upper |= name.data[i] >= 'A' && name.data[i] <= 'Z';
        lower |= name.data[i] >= 'a' && name.data[i] <= 'z';
    }
    return upper != lower;
}

static size_t find_in_any_case(const mc_counters *counters, mc_str name) {
    size_t found = MC_NONE;
    for (size_t i = 0; i < counters->names.list.count; i++) {
        mc_str other = counters->names.list.items[i];
        if (other.size == name.size && strncasecmp(other.data, name.data, name.size) == 0) {
            if (found != MC_NONE) {
                return MC_NONE;
            }
            found = i;
        }
    }
    return found;
}

mc_counter_key mc_counters_find(const mc_counters *counters, mc_str name) {
    size_t channel = 0;
    bool is_channel = mc_split_channel(&name, &channel);
    size_t index = mc_names_find(&counters->names, name);
    if (index == MC_NONE && may_be_recased(name)) {
        index = find_in_any_case(counters, name);
    }
    unsigned needed = is_channel ? MC_USE_CHANNELS | MC_USE_CHANNEL_SUM : MC_USE_VALUE;
    if (index == MC_NONE || !(counters->uses.items[index] & needed)) {
        return MC_NO_COUNTER;
    }
    return is_channel ? mc_channel_key((uint32_t)index, channel) : (mc_counter_key)index;
}

int mc_compare_keys(const void *a, const void *b) {
    return MC_ORDER(*(const mc_counter_key *)a, *(const mc_counter_key *)b);
}
