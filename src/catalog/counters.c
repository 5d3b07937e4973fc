#include "catalog/counters.h"

#include "base/limits.h"
#include "base/number.h"

#include <ctype.h>

static size_t loose_hash(const mc_counters *counters, mc_str name) {
    size_t hash = 0;
    for (size_t i = 0; i < name.size; i++) {
        hash = hash * 31 + ((name.data[i] == ' ' ? '_' : (uint8_t)name.data[i]) | 0x20);
    }
    return hash % (8 * sizeof counters->loose_hashes);
}

uint32_t mc_counters_add(mc_arena *arena, mc_counters *counters, mc_str name, unsigned use) {
    size_t index = mc_names_add(arena, &counters->names, name);
    if (index == counters->uses.count) {
        MC_PUSH(arena, counters->uses, 0);
        size_t hash = loose_hash(counters, name);
        counters->loose_hashes[hash / 8] |= (uint8_t)(1U << hash % 8);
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

/* As a spreadsheet's user retypes a name: in any case, with spaces for underscores or, where
 * `splits_words`, between words. */
static bool is_retyped(mc_str typed, mc_str name, bool splits_words) {
    if (splits_words ? typed.size <= name.size : typed.size != name.size) {
        return false;
    }
    size_t at = 0;
    for (size_t i = 0; i < name.size; i++, at++) {
        at = splits_words && name.data[i] != '_' ? mc_str_skip_spaces(typed, at) : at;
        int c = at == typed.size ? 0 : typed.data[at] == ' ' ? '_' : typed.data[at];
        if (tolower((unsigned char)c) != tolower((unsigned char)name.data[i])) {
            return false;
        }
    }
    return at == typed.size;
}

/* How many counters the name could be. `LdsBankConflict` and `LDSBankConflict` are two. */
static size_t find_retyped(const mc_counters *counters, mc_str name, size_t *found) {
    size_t matches = 0;
    int tries = 1 + mc_str_has(name, " ");
    size_t hash = loose_hash(counters, name);
    bool needs_split = !(counters->loose_hashes[hash / 8] >> hash % 8 & 1);
    for (int splits_words = needs_split; !matches && splits_words < tries; splits_words++) {
        for (size_t i = 0; i < counters->names.list.count; i++) {
            if (is_retyped(name, counters->names.list.items[i], splits_words)) {
                *found = i;
                matches++;
            }
        }
    }
    return matches;
}

bool mc_counter_is_ambiguous(const mc_counters *counters, mc_str name) {
    size_t index;
    return !mc_str_has(name, "_") && find_retyped(counters, name, &index) > 1;
}

/* Profilers spell channel counters so, and a table has thousands that are not worth a search. */
static bool is_in_capitals(mc_str name) {
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] == ' ' || islower((unsigned char)name.data[i])) {
            return false;
        }
    }
    return true;
}

mc_counter_key mc_counters_find(const mc_counters *counters, mc_str name) {
    size_t channel = 0;
    bool is_channel = mc_split_channel(&name, &channel);
    size_t index = mc_names_find(&counters->names, name);
    if (index == MC_NONE &&
        ((is_channel && is_in_capitals(name)) || find_retyped(counters, name, &index) != 1)) {
        return MC_NO_COUNTER;
    }
    unsigned needed = is_channel ? MC_USE_CHANNELS | MC_USE_CHANNEL_SUM : MC_USE_VALUE;
    if (!(counters->uses.items[index] & needed)) {
        return MC_NO_COUNTER;
    }
    return is_channel ? mc_channel_key((uint32_t)index, channel) : (mc_counter_key)index;
}

int mc_compare_keys(const void *a, const void *b) {
    return MC_ORDER(*(const mc_counter_key *)a, *(const mc_counter_key *)b);
}
