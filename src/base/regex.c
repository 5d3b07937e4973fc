#include "base/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

struct mc_regex {
    pcre2_code *code;
    pcre2_match_data *match;
    mc_arena *arena;
    bool gave_up;
    uint8_t first_bytes[32]; /* a bit for each that a text may start with */
};

typedef struct {
    PCRE2_UCHAR text[160];
} reason;

static reason reason_for(int code) {
    reason result = {{0}};
    pcre2_get_error_message(code, result.text, sizeof result.text);
    return result;
}

static void release(void *resource) {
    mc_regex *regex = resource;
    pcre2_match_data_free(regex->match);
    pcre2_code_free(regex->code);
}

/* PCRE2 looks at them too, but only after setting up a search, which takes far longer. */
static void find_first_bytes(mc_regex *regex) {
    uint32_t options = 0;
    uint32_t byte = 0;
    const uint8_t *set = NULL;
    pcre2_pattern_info(regex->code, PCRE2_INFO_ALLOPTIONS, &options);
    pcre2_pattern_info(regex->code, PCRE2_INFO_FIRSTCODEUNIT, &byte);
    pcre2_pattern_info(regex->code, PCRE2_INFO_FIRSTBITMAP, (void *)&set);
    bool is_anchored = (options & (PCRE2_ANCHORED | PCRE2_UTF | PCRE2_UCP)) == PCRE2_ANCHORED;
    if (is_anchored && set) {
        memcpy(regex->first_bytes, set, sizeof regex->first_bytes);
    } else if (is_anchored && byte) {
        uint32_t other_case = byte ^ ('a' - 'A');
        regex->first_bytes[byte / 8] |= (uint8_t)(1U << byte % 8);
        regex->first_bytes[other_case / 8] |= (uint8_t)(1U << byte % 8);
    } else {
        memset(regex->first_bytes, UINT8_MAX, sizeof regex->first_bytes);
    }
}

mc_regex *mc_regex_compile(mc_arena *arena, const char *pattern, mc_error *error) {
    mc_regex *regex = MC_NEW(arena, mc_regex);
    regex->arena = arena;
    mc_arena_defer(arena, release, regex);
    int code;
    PCRE2_SIZE offset;
    regex->code =
        pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, 0, &code, &offset, NULL);
    if (!regex->code && code == PCRE2_ERROR_HEAP_FAILED) {
        mc_out_of_memory(arena);
    }
    if (!regex->code) {
        mc_error_set(error,
                     "'%.200s' is not a regular expression (%s, at character %zu); put \\ before "
                     "any ( ) [ ] * + ? that is meant literally",
                     pattern, (const char *)reason_for(code).text, (size_t)offset);
        return NULL;
    }
    find_first_bytes(regex);
    regex->match = pcre2_match_data_create_from_pattern(regex->code, NULL);
    if (!regex->match) {
        mc_out_of_memory(arena);
    }
    return regex;
}

bool mc_regex_search(mc_regex *regex, mc_str text) {
    uint8_t first = text.size ? (uint8_t)text.data[0] : 0;
    if (text.size && !(regex->first_bytes[first / 8] >> first % 8 & 1)) {
        return false;
    }
    int status =
        pcre2_match(regex->code, (PCRE2_SPTR)text.data, text.size, 0, 0, regex->match, NULL);
    if (status == PCRE2_ERROR_NOMEMORY) {
        mc_out_of_memory(regex->arena);
    }
    regex->gave_up |= status < 0 && status != PCRE2_ERROR_NOMATCH;
    return status > 0;
}

bool mc_regex_gave_up(const mc_regex *regex) {
    return regex->gave_up;
}

mc_str mc_regex_group(const mc_regex *regex, mc_str text, int group) {
    if ((uint32_t)group >= pcre2_get_ovector_count(regex->match)) {
        return (mc_str){text.data, 0};
    }
    const PCRE2_SIZE *span = pcre2_get_ovector_pointer(regex->match) + 2 * (size_t)group;
    return span[0] == PCRE2_UNSET ? (mc_str){text.data, 0}
                                  : (mc_str){text.data + span[0], span[1] - span[0]};
}

const char *mc_regex_replace(mc_arena *arena, mc_regex *regex, const char *text,
                             const char *replacement, mc_error *error) {
    uint32_t options =
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH | PCRE2_SUBSTITUTE_UNSET_EMPTY;
    if (pcre2_match(regex->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, PCRE2_NOTEMPTY,
                    regex->match, NULL) > 0) {
        options |= PCRE2_NOTEMPTY;
    }
    PCRE2_SIZE size = strlen(text) + strlen(replacement) + 1;
    int status = PCRE2_ERROR_NOMEMORY;
    for (int attempt = 0; attempt < 2 && status == PCRE2_ERROR_NOMEMORY; attempt++) {
        char *result = mc_alloc(arena, size, 1);
        status = pcre2_substitute(regex->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, options,
                                  regex->match, NULL, (PCRE2_SPTR)replacement,
                                  PCRE2_ZERO_TERMINATED, (PCRE2_UCHAR *)result, &size);
        if (status >= 0) {
            return result;
        }
    }
    if (status == PCRE2_ERROR_NOMEMORY) {
        mc_out_of_memory(arena);
    }
    mc_error_set(error, "cannot replace with '%.200s' (%s); write $1 for a group and $$ for $",
                 replacement, (const char *)reason_for(status).text);
    return NULL;
}

const char *mc_rewritten(mc_arena *arena, const char *text, const char *pattern,
                         const char *replacement) {
    mc_error unused;
    mc_regex *regex = mc_regex_compile(arena, pattern, &unused);
    const char *result = regex ? mc_regex_replace(arena, regex, text, replacement, &unused) : NULL;
    return result ? result : text;
}
