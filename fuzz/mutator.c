/* Changes text as people and tools do: a word, a number or a line at a time. Changed bytes alone
 * seldom get past a schema or a table's width. */
#include "base/str.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

// clang-format off
static const char *const extremes[] = {
    "", "0", "1", "-1", "2", "3", "7", "31", "32", "33", "63", "64", "65", "255", "4095", "4096",
    "65536", "2147483647", "2147483648", "4294967296", "9000000000000000", "9223372036854775807",
    "-9223372036854775808", "18446744073709551615", "0.5", "1e-320", "1e-30", "1e19", "1e154",
    "1.7e308", "-1.7e308", "nan", "inf", "null", "true", "N/A", "[]", "{}", "[0, 1e308]", "\"\"",
    "<&\"'%s\\", "\xff", "\xc2\xa0", "\xe6\xa0\xb8",
};
// clang-format on

typedef struct {
    char *data;
    size_t size, capacity;
    unsigned seed;
} sample;

static size_t random_below(sample *self, size_t bound) {
    return bound ? (size_t)rand_r(&self->seed) % bound : 0;
}

static bool in_word(char c) {
    return mc_is_digit(c) || mc_is_letter(c) || c == '_' || c == '.';
}

static bool in_line(char c) {
    return c != '\n';
}

/* A run of such characters; with `wants_number`, one that starts with a digit if it finds one. */
static mc_str pick(sample *self, bool (*belongs)(char), bool wants_number) {
    mc_str run = {self->data, 0};
    for (int i = 0; i < 50 && (!run.size || (wants_number && !mc_is_digit(*run.data))); i++) {
        size_t start = random_below(self, self->size);
        size_t end = start;
        while (start && belongs(self->data[start - 1])) {
            start--;
        }
        while (end < self->size && belongs(self->data[end])) {
            end++;
        }
        run = (mc_str){self->data + start, end - start};
    }
    return run;
}

static mc_str pick_line(sample *self) {
    mc_str line = pick(self, in_line, false);
    line.size += line.data + line.size < self->data + self->size;
    return line;
}

static void replace(sample *self, mc_str old, mc_str with, size_t times) {
    char copy[4096];
    size_t start = (size_t)(old.data - self->data);
    if (with.size > sizeof copy || self->size - old.size + with.size * times > self->capacity) {
        return;
    }
    memcpy(copy, with.data, with.size);
    memmove(self->data + start + with.size * times, old.data + old.size,
            self->size - start - old.size);
    for (size_t i = 0; i < times; i++) {
        memcpy(self->data + start + i * with.size, copy, with.size);
    }
    self->size = self->size - old.size + with.size * times;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    enum { NUMBER, NUMBER_AGAIN, ODD_WORD, OTHER_WORD, LONG_WORD, LINE_LESS, LINE_MORE, CHOICES };
    sample self = {(char *)data, size, capacity, seed};
    size_t choice = random_below(&self, CHOICES + 3);
    if (!size || choice >= CHOICES || memchr(data, 0, MC_MIN(size, 8))) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    mc_str word = pick(&self, in_word, choice <= NUMBER_AGAIN);
    if (choice <= ODD_WORD) {
        replace(&self, word, mc_str_of(extremes[random_below(&self, MC_COUNT(extremes))]), 1);
    } else if (choice == OTHER_WORD) {
        replace(&self, word, pick(&self, in_word, false), 1);
    } else if (choice == LONG_WORD) {
        replace(&self, word, word, (size_t)2 << random_below(&self, 7));
    } else if (choice == LINE_LESS) {
        replace(&self, pick_line(&self), word, 0);
    } else {
        mc_str place = {pick_line(&self).data, 0};
        replace(&self, place, pick_line(&self), 1);
    }
    return self.size;
}
