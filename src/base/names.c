#include "base/names.h"

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

uint64_t mc_hash(mc_str bytes) {
    uint64_t hash = bytes.size;
    uint64_t word = 0;
    if (bytes.size < sizeof word) {
        for (size_t i = 0; i < bytes.size; i++) {
            word = word << 8 | (unsigned char)bytes.data[i];
        }
        return mix(mix(hash, 0), word);
    }
    for (size_t at = 0; at + sizeof word < bytes.size; at += sizeof word) {
        memcpy(&word, bytes.data + at, sizeof word);
        hash = mix(hash, word);
    }
    memcpy(&word, bytes.data + bytes.size - sizeof word, sizeof word);
    return mix(mix(hash, word), 0);
}

/* A slot holds an index plus one, or 0 where it is free. */
static uint32_t *slot_for(const mc_names *names, mc_str name) {
    size_t mask = names->slot_count - 1;
    for (size_t at = mc_hash(name) & mask;; at = (at + 1) & mask) {
        uint32_t *slot = &names->slots[at];
        if (!*slot || mc_str_same(names->list.items[*slot - 1], name)) {
            return slot;
        }
    }
}

size_t mc_names_find(const mc_names *names, mc_str name) {
    uint32_t slot = names->slot_count ? *slot_for(names, name) : 0;
    return slot ? slot - 1 : MC_NONE;
}

void mc_names_reserve(mc_arena *arena, mc_names *names, size_t count) {
    size_t slot_count = MC_MAX(16, names->slot_count);
    while (slot_count < 2 * count) {
        slot_count *= 2;
    }
    MC_RESERVE(arena, names->list, count);
    if (slot_count != names->slot_count) {
        names->slots = MC_ARRAY(arena, uint32_t, slot_count);
        names->slot_count = slot_count;
        for (size_t i = 0; i < names->list.count; i++) {
            *slot_for(names, names->list.items[i]) = (uint32_t)i + 1;
        }
    }
}

size_t mc_names_add(mc_arena *arena, mc_names *names, mc_str name) {
    if (names->list.count * 2 >= names->slot_count) {
        mc_names_reserve(arena, names, names->list.count + 1);
    }
    uint32_t *slot = slot_for(names, name);
    if (!*slot) {
        MC_PUSH(arena, names->list, (mc_str){mc_str_copy(arena, name), name.size});
        *slot = (uint32_t)names->list.count;
    }
    return *slot - 1;
}
