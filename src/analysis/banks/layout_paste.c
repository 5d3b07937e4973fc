#include "analysis/banks/integer.h"
#include "analysis/banks/layout_read.h"
#include "base/limits.h"
#include "base/number.h"
#include "base/regex.h"
#include "base/text.h"

enum { MOST_GROUPS = 4, LONGEST_PASTE = 4096 };

typedef struct {
    mc_arena *arena;
    const char *text;
    mc_tile_shape *shape;
    mc_error *error;
    const char *groups[MOST_GROUPS + 1]; /* of the last match */
} paste;

static bool find(paste *self, const char *pattern) {
    mc_regex *regex = mc_regex_compile(self->arena, pattern, self->error);
    mc_str text = mc_str_of(self->text);
    if (!regex || !mc_regex_search(regex, text)) {
        return false;
    }
    for (int i = 0; i <= MOST_GROUPS; i++) {
        self->groups[i] = mc_str_copy(self->arena, mc_regex_group(regex, text, i));
    }
    return true;
}

/* For the literal patterns of this file, which compile. */
static const char *replaced(const paste *self, const char *text, const char *pattern,
                            const char *replacement) {
    mc_regex *regex = mc_regex_compile(self->arena, pattern, self->error);
    const char *result =
        regex ? mc_regex_replace(self->arena, regex, text, replacement, self->error) : NULL;
    return result ? result : text;
}

/* A group that matched a few digits. */
static int64_t group_number(const paste *self, int group) {
    int64_t value = 0;
    return mc_parse_integer(mc_str_of(self->groups[group]), &value) ? value : 0;
}

static bool take_element_bits(const paste *self, int bits) {
    if (self->shape->bits && self->shape->bits != bits) {
        return mc_fail(self->error, "its elements have %d bits, but element-bits is %d; change one",
                       bits, self->shape->bits);
    }
    self->shape->bits = bits;
    return true;
}

static void offer_shape(const paste *self, int64_t rows, int64_t cols) {
    if (self->shape->rows == 0 && self->shape->cols == 0) {
        self->shape->rows = rows;
        self->shape->cols = cols;
    }
}

/* 0 for a type that is not known. */
static int bits_of_type(paste *self) {
    static const struct {
        const char *pattern;
        int bits;
    } types[] = {
        {"\\b(double|long|u?int64_t|[fiu]64|float2|u?int2)\\b", 64},
        {"\\b(short|u?int16_t|_*half(_t)?|\\w*bfloat16(_t)?|_*bf16|_Float16|_*fp16|[fiu]16)\\b",
         16},
        {"\\b(char|bool|u?int8_t|[iu]8|\\w*fp8_e\\dm\\d(_fnuz)?|float_e[45]m[23]_t)\\b", 8},
        {"\\b(u?int4b_t|float_e2m1_t)\\b", 4},
        {"\\b(float|u?int|unsigned|u?int32_t|tfloat32_t|_*half2|\\w*bfloat162|[fiu]32)\\b", 32},
    };
    for (size_t i = 0; i < MC_COUNT(types); i++) {
        if (find(self, types[i].pattern)) {
            return types[i].bits;
        }
    }
    return 0;
}

static bool read_extent(const paste *self, const char *text, int64_t *extent) {
    return mc_integer_constant(self->arena, text, extent, self->error) &&
           ((*extent >= 1 && *extent <= MC_MAX_TILE_SPAN) ||
            mc_fail(self->error, "[%.60s] is no size for a tile; give 1 to %d", text,
                    MC_MAX_TILE_SPAN));
}

/* "float tile[32][33]". In "[32 + 1]" the second term is padding. */
static const char *from_declaration(paste *self) {
    paste type = *self;
    type.text = self->groups[1];
    const char *outer = *self->groups[3] ? self->groups[2] : "1";
    const char *inner = self->groups[*self->groups[3] ? 3 : 2];
    int64_t rows = 0;
    int64_t stride = 0;
    int64_t cols = 0;
    if (!read_extent(self, outer, &rows) || !read_extent(self, inner, &stride) ||
        !read_extent(self, replaced(self, inner, "\\+\\s*\\d+\\s*$", ""), &cols)) {
        return NULL;
    }
    int bits = bits_of_type(&type);
    if (!bits && !self->shape->bits) {
        mc_error_set(self->error, "the size of '%.60s' is not known; give element-bits", type.text);
        return NULL;
    }
    offer_shape(self, rows, cols);
    if (self->shape->rows > rows || self->shape->cols > stride) {
        mc_error_set(self->error, "the tile is larger than the array [%lld][%lld]; change one",
                     (long long)rows, (long long)stride);
        return NULL;
    }
    return !bits || take_element_bits(self, bits)
               ? mc_format(self->arena, "plain row_stride=%lld", (long long)stride)
               : NULL;
}

static const char *from_cute(paste *self) {
    self->text = replaced(self, self->text, "cute::|Int<\\s*(\\d+)\\s*>|\\b_(\\d+)|\\{\\}", "$1$2");
    mc_text spelt = mc_text_new(self->arena);
    if (find(self, "Sw(?:izzle)?\\s*[<(]\\s*(-?\\d+)\\s*,\\s*(-?\\d+)\\s*,\\s*(-?\\d+)\\s*[>)]")) {
        mc_text_printf(&spelt, "cute B=%s M=%s S=%s", self->groups[1], self->groups[2],
                       self->groups[3]);
        self->text = replaced(self, self->text, "Sw(?:izzle)?\\s*[<(][^>)]*[>)]", "");
    } else {
        mc_text_add(&spelt, "plain");
    }
    if (find(self, "^\\s*(\\w+\\s*=\\s*[\\d:]+\\s*)*$")) {
        return mc_format(self->arena, "%s %s", spelt.data, self->text);
    }
    self->text = replaced(self, self->text, "\\s", "");
    if (!find(self, "^(?:composition\\(,)?Layout<Shape<(\\d{1,9}),(\\d{1,9})>,"
                    "Stride<(\\d+),(\\d+)>>\\)?;?$") &&
        !find(self, "^(?:o0o)?\\((\\d{1,9}),(\\d{1,9})\\):\\((\\d+),(\\d+)\\)$")) {
        mc_error_set(self->error, "this CuTe layout is not a Swizzle<B,M,S> over a flat 2-D layout "
                                  "of elements; write it as 'cute B=3 M=3 S=3 row_stride=64'");
        return NULL;
    }
    offer_shape(self, group_number(self, 1), group_number(self, 2));
    mc_text_printf(&spelt, " row_stride=%s col_stride=%s", self->groups[3], self->groups[4]);
    return spelt.data;
}

static const char *triton_order(paste *self) {
    return find(self, "order\\s*=\\s*\\[([^\\]]*)\\]")
               ? replaced(self, self->groups[1], "^\\s*(\\d)\\s*,\\s*(\\d)\\s*$", "$1:$2")
               : "1:0";
}

static const char *from_triton_swizzle(paste *self) {
    static const char *const keys[][2] = {
        {"vec", "vec"}, {"perPhase", "per_?phase"}, {"maxPhase", "max_?phase"}};
    if (find(self, "hasLeadingOffset\\s*=\\s*true")) {
        mc_error_set(self->error, "hasLeadingOffset stores the tile in slabs; write it as "
                                  "'tma bytes=128', or with 32 or 64");
        return NULL;
    }
    mc_text spelt = mc_text_new(self->arena);
    mc_text_printf(&spelt, "triton order=%s", triton_order(self));
    for (size_t i = 0; i < MC_COUNT(keys); i++) {
        if (find(self, mc_format(self->arena, "(?i)\\b%s\\s*=\\s*([^,})\\s]+)", keys[i][1]))) {
            mc_text_printf(&spelt, " %s=%s", keys[i][0], self->groups[1]);
        }
    }
    return spelt.data;
}

static const char *from_triton_tma(paste *self) {
    const char *bytes = self->groups[1];
    if (find(self, "elementBitWidth\\s*=\\s*(\\d{1,3})") &&
        !take_element_bits(self, (int)group_number(self, 1))) {
        return NULL;
    }
    const char *order = find(self, "transposed\\s*=\\s*true") ? "0:1" : "1:0";
    return mc_format(self->arena, "tma bytes=%s order=%s", bytes, order);
}

static const char *from_triton_padding(paste *self) {
    const char *pads = replaced(self, replaced(self, self->groups[1], "[\\s+]", ""), ",", "/");
    if (find(self, "offset\\s*=")) {
        mc_error_set(self->error, "padding over a linear layout is not supported; give its order");
        return NULL;
    }
    return mc_format(self->arena, "padded pad=%s order=%s", pads, triton_order(self));
}

static const char *from_triton_bases(paste *self) {
    const char *bases = replaced(self, self->groups[1], "\\s", "");
    bases = replaced(self, replaced(self, bases, "\\],\\[", "/"), ",", ":");
    return mc_format(self->arena, "linear bases=%s", bases);
}

static const char *from_order_name(paste *self) {
    return *self->groups[1] == 'r' ? "plain" : "plain order=0:1";
}

const char *mc_layout_from_paste(mc_arena *arena, const char *text, mc_tile_shape *shape,
                                 mc_error *error) {
    static const struct {
        const char *pattern;
        const char *(*translate)(paste *self);
    } dialects[] = {
        {"(?:swizzled_|_gpu\\.|ttg\\.)shared\\s*<|SwizzledSharedLayout", from_triton_swizzle},
        {"nvmma_shared.*swizzlingByteWidth\\s*=\\s*(\\d+)", from_triton_tma},
        {"padded_shared\\s*<\\s*\\[([^\\]]*)\\]", from_triton_padding},
        {"shared_linear.*offset\\s*=\\s*\\[\\s*\\[(.*?)\\]\\s*\\]", from_triton_bases},
        {"\\bSw(izzle)?\\s*[<(]|\\bLayout\\s*<|\\)\\s*:\\s*\\(", from_cute},
        {"^\\s*([^\\[=]+?)\\s*\\[([^\\]]+)\\]\\s*(?:\\[([^\\]]+)\\])?\\s*;?\\s*$",
         from_declaration},
        {"^(row|col|column)[-_ ]major$", from_order_name},
    };
    if (strlen(text) > LONGEST_PASTE) {
        mc_error_set(error, "it is longer than %d bytes; give only the layout", LONGEST_PASTE);
        return NULL;
    }
    paste self = {.arena = arena, .text = text, .shape = shape, .error = error};
    self.text = replaced(&self, text, "\\s+", " ");
    for (size_t i = 0; i < MC_COUNT(dialects); i++) {
        if (find(&self, dialects[i].pattern)) {
            return dialects[i].translate(&self);
        }
    }
    return text;
}
