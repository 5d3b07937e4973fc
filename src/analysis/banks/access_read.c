#include "analysis/banks/access.h"
#include "analysis/banks/access_paste.h"
#include "analysis/banks/fields.h"
#include "analysis/banks/integer.h"
#include "base/limits.h"
#include "base/text.h"

#include <inttypes.h>

#define COMMON_FIELDS "bits count name space ld "
#define MOST_COUNT ((int64_t)1e15)
#define HIGHEST_ADDRESS ((int64_t)1 << 52)

enum { MATRIX_ROWS = 8, MATRIX_ROW_BITS = 128, WIDEST_BITS = 128 };

typedef struct {
    mc_arena *arena;
    mc_fields fields;
    const mc_bank_arch *arch;
    const mc_tile *tile;
    mc_access *access;
    mc_element at;
    mc_lane_set lanes; /* those whose addresses the instruction uses */
    mc_error *error;
} reader;

static const char *field(const reader *self, const char *key) {
    return mc_field_text(&self->fields, key);
}

/* The index of the field's value among two choices; `*second` is left alone if it is absent. */
static bool read_choice(const reader *self, const char *key, const char *one, const char *other,
                        bool *second) {
    const char *text = field(self, key);
    *second = text ? mc_equal(text, other) : *second;
    return !text || *second || mc_equal(text, one) ||
           mc_fail(self->error, "%s cannot be '%.60s'; give %s or %s", key, text, one, other);
}

static bool read_bits(const reader *self, int64_t otherwise) {
    int64_t bits = otherwise;
    if (!mc_field_integer(&self->fields, "bits", 8, WIDEST_BITS, &bits, self->error)) {
        return false;
    }
    self->access->bits = (int)bits;
    return bits || mc_fields_require(&self->fields, "bits", self->error);
}

static bool read_address_list(const reader *self, mc_instruction *instruction) {
    mc_strs items = {0};
    for (mc_str rest = mc_str_of(field(self, "addresses")); rest.size;) {
        MC_PUSH(self->arena, items,
                mc_str_trim(mc_str_cut(&rest, strchr(field(self, "addresses"), ',') ? ',' : ' ')));
    }
    if (items.count != (size_t)self->arch->lanes &&
        items.count != (size_t)__builtin_popcountll(self->lanes)) {
        return mc_fail(self->error,
                       "addresses has %zu lanes, but a %s on %s has %d; give one for each lane, "
                       "with - for an idle one",
                       items.count, self->arch->wave, self->arch->name, self->arch->lanes);
    }
    for (size_t lane = 0; lane < items.count; lane++) {
        if (!(self->lanes >> lane & 1) || mc_str_is(items.items[lane], "-")) {
            continue;
        }
        instruction->active |= (mc_lane_set)1 << lane;
        if (!mc_integer_constant(self->arena, mc_str_copy(self->arena, items.items[lane]),
                                 &instruction->addresses[lane], self->error)) {
            return mc_fail_within(self->error, "lane %d: addresses", (int)lane);
        }
    }
    return true;
}

enum { ACTIVE, ROW, COL, ADDRESS, FORMULA_COUNT };
static const char *const formula_keys[] = {"active", "row", "col", "address"};

static bool evaluate_lane(const reader *self, const mc_expression *const *formulas, int64_t step,
                          int lane, mc_instruction *instruction) {
    const mc_variable variables[] = {{"lane", lane}, {"step", step}, {0}};
    int64_t values[FORMULA_COUNT] = {[ACTIVE] = 1};
    for (int i = 0; i < FORMULA_COUNT && values[ACTIVE]; i++) {
        if (formulas[i] && !mc_integer_evaluate(formulas[i], variables, &values[i], self->error)) {
            return mc_fail_within(self->error, "lane %d: %s", lane, formula_keys[i]);
        }
        if (i != ACTIVE && (values[i] > HIGHEST_ADDRESS || values[i] < -HIGHEST_ADDRESS)) {
            return mc_fail(self->error, "lane %d: %s is outside any memory; make it smaller", lane,
                           formula_keys[i]);
        }
    }
    instruction->active |= (mc_lane_set)(values[ACTIVE] != 0) << lane;
    instruction->elements[lane] =
        (mc_element){self->at.row + values[ROW], self->at.col + values[COL]};
    instruction->addresses[lane] = values[ADDRESS];
    return true;
}

static bool read_formulas(const reader *self) {
    const mc_expression *formulas[FORMULA_COUNT] = {0};
    for (int i = 0; i < FORMULA_COUNT; i++) {
        const char *text = field(self, formula_keys[i]);
        formulas[i] = text ? mc_expression_parse(self->arena, text, self->error) : NULL;
        if (text && !formulas[i]) {
            return mc_fail_within(self->error, "%s", formula_keys[i]);
        }
    }
    int64_t steps = 1;
    if (!mc_field_integer(&self->fields, "steps", 1, MC_MAX_TILE_INSTRUCTIONS, &steps,
                          self->error)) {
        return false;
    }
    for (int64_t step = 0; step < steps; step++) {
        mc_instruction instruction = {0};
        MC_EACH_LANE (lane, self->lanes) {
            if (!evaluate_lane(self, formulas, step, (int)lane, &instruction)) {
                return false;
            }
        }
        MC_PUSH(self->arena, self->access->instructions, instruction);
    }
    return true;
}

static bool read_lanes(const reader *self) {
    const mc_fields *fields = &self->fields;
    if (field(self, "addresses")) {
        MC_PUSH(self->arena, self->access->instructions, (mc_instruction){0});
        return mc_fields_allow(fields, "addresses bits count name space", self->error) &&
               read_address_list(self, self->access->instructions.items);
    }
    if (field(self, "address")) {
        return mc_fields_allow(fields, "address active steps bits count name space", self->error) &&
               read_formulas(self);
    }
    self->access->has_elements = true;
    if (!mc_fields_allow(fields, COMMON_FIELDS "row col at active steps address addresses operand",
                         self->error)) {
        return false;
    }
    if (!field(self, "row") && !field(self, "col")) {
        return mc_fail(self->error, "it does not say where; add row= and col=, or addresses=");
    }
    return read_formulas(self);
}

static bool read_plain(reader *self) {
    mc_access *access = self->access;
    access->op = self->fields.kind;
    if (field(self, "operand")) {
        return mc_fail(self->error, "operand belongs to matrix instructions; leave it out");
    }
    if (!read_bits(self, self->tile ? MC_MAX(8, self->tile->layout.shape.bits) : 0)) {
        return false;
    }
    access->name = mc_format(self->arena, "%d-bit %s%s", access->bits,
                             access->global ? "global " : "", access->op);
    return read_lanes(self);
}

static bool has_whole_matrices(const reader *self) {
    MC_EACH (const mc_instruction, instruction, self->access->instructions) {
        for (int first = 0; first < self->arch->lanes; first += MATRIX_ROWS) {
            mc_lane_set matrix = mc_first_lanes(MATRIX_ROWS) << first;
            mc_lane_set idle = matrix & ~instruction->active;
            if (idle && idle != matrix) {
                return mc_fail(self->error,
                               "lane %d is idle, but each matrix takes a row from eight lanes; "
                               "give all of lanes %d to %d, or none",
                               __builtin_ctzll(idle), first, first + MATRIX_ROWS - 1);
            }
        }
    }
    return true;
}

/* ldmatrix or stmatrix, with .x1, .x2 or .x4, and .trans, which does not change the addresses. */
static bool read_matrix_rows(reader *self) {
    mc_access *access = self->access;
    mc_str rest = mc_str_of(self->fields.kind);
    access->name = self->fields.kind;
    access->op = mc_str_copy(self->arena, mc_str_cut(&rest, '.'));
    while (rest.size) {
        mc_str part = mc_str_cut(&rest, '.');
        if (mc_str_is(part, "x1") || mc_str_is(part, "x2") || mc_str_is(part, "x4")) {
            self->lanes = mc_first_lanes(MATRIX_ROWS * (part.data[1] - '0'));
        } else if (!mc_str_has(mc_str_of(" trans sync aligned m8n8 shared b16 "),
                               mc_format(self->arena, " %.*s ", MC_QUOTE(part)))) {
            return mc_fail(self->error, "%.60s has no .%.*s; give .x1, .x2, .x4 or .trans",
                           access->op, MC_QUOTE(part));
        }
    }
    if (access->global) {
        return mc_fail(self->error, "%.60s works on shared memory; leave space out", access->op);
    }
    if (!field(self, "row") && !field(self, "col") && !field(self, "address") &&
        !field(self, "addresses")) {
        bool across = self->tile && self->tile->layout.column_major;
        mc_put_text(self->arena, self->fields.values, across ? "col" : "row", "lane");
        mc_error unlisted; /* only the x4 loads have a register map */
        mc_fragment_query query = {self->fields.kind, "D", NULL, 16, false};
        access->fragment = mc_fragment_find(self->arena, self->arch, query, &unlisted);
    }
    return read_bits(self, MATRIX_ROW_BITS) &&
           mc_bank_rule_find(self->arena, self->arch, access->op, access->bits, self->error) &&
           read_lanes(self) && has_whole_matrices(self);
}

static void transpose(mc_steps *steps) {
    for (int i = 0; i < steps->count; i++) {
        steps->items[i] = (mc_element){steps->items[i].col, steps->items[i].row};
    }
}

static bool remove_step(mc_steps *steps, mc_element step) {
    for (int i = 0; i < steps->count; i++) {
        if (steps->items[i].row == step.row && steps->items[i].col == step.col) {
            memmove(&steps->items[i], &steps->items[i + 1], (--steps->count - i) * sizeof step);
            return true;
        }
    }
    return false;
}

/* Values that lie side by side go in one instruction, of at most the access's bits. */
static void add_fragment_instructions(const reader *self, mc_lane_map map) {
    const mc_layout *layout = &self->tile->layout;
    mc_access *access = self->access;
    int widest = access->bits;
    remove_step(&map.values, (mc_element){0, 0});
    access->bits = layout->shape.bits;
    for (int64_t run = 1; 2 * access->bits <= widest &&
                          remove_step(&map.values, layout->column_major ? (mc_element){run, 0}
                                                                        : (mc_element){0, run});
         run *= 2) {
        access->bits *= 2;
    }
    for (int64_t value = 0; value < mc_power_of_two(map.values.count); value++) {
        mc_instruction instruction = {.active = self->lanes};
        mc_element corner = mc_steps_sum(&map.values, value);
        MC_EACH_LANE (lane, self->lanes) {
            mc_element own = mc_steps_sum(&map.lanes, lane);
            instruction.elements[lane] = (mc_element){self->at.row + corner.row + own.row,
                                                      self->at.col + corner.col + own.col};
        }
        MC_PUSH(self->arena, access->instructions, instruction);
    }
}

static bool read_fragment(reader *self) {
    mc_access *access = self->access;
    const mc_layout *layout = self->tile ? &self->tile->layout : NULL;
    mc_fragment_query query = {self->fields.kind, field(self, "operand"), field(self, "type"),
                               layout ? layout->shape.bits : 16, layout && layout->column_major};
    bool writes = mc_equal(query.operand, "D");
    access->has_elements = true;
    if (!read_choice(self, "layout", "row", "col", &query.column_major)) {
        return false;
    }
    const mc_fragment *fragment = mc_fragment_find(self->arena, self->arch, query, self->error);
    if (!fragment ||
        !mc_fields_allow(&self->fields, COMMON_FIELDS "operand at layout type op", self->error) ||
        !read_choice(self, "op", "read", "write", &writes) ||
        !read_bits(self, self->arch->widest_fragment_bits)) {
        return false;
    }
    bool by_matrix =
        fragment->moved_by && !writes && !access->global && access->bits == MATRIX_ROW_BITS;
    mc_lane_map map = fragment->moved_by && !by_matrix ? fragment->held : fragment->moved;
    access->fragment = fragment;
    access->op = by_matrix ? fragment->moved_by : writes ? "write" : "read";
    access->name = mc_format(self->arena, "%s %s", fragment->instruction, fragment->operand);
    if (layout && query.column_major != layout->column_major) {
        transpose(&map.lanes);
        transpose(&map.values);
    }
    if (layout) {
        add_fragment_instructions(self, map);
    }
    return true;
}

static bool check_addresses(const reader *self, const mc_instruction *instruction) {
    const mc_access *access = self->access;
    const mc_tile *tile = access->global ? NULL : self->tile;
    int64_t first = tile ? tile->layout.shape.base : 0;
    int64_t end = tile ? first + tile->bytes : HIGHEST_ADDRESS;
    MC_EACH_LANE (lane, instruction->active) {
        int64_t address = instruction->addresses[lane];
        if (address < first || address > end - access->bits / 8) {
            return mc_fail(self->error,
                           "lane %d: address %" PRId64 " is outside %s; keep within bytes %" PRId64
                           " to %" PRId64,
                           (int)lane, address, tile ? "the tile" : "memory", first, end - 1);
        }
        if (address % mc_access_alignment(access)) {
            return mc_fail(self->error,
                           "lane %d: address %" PRId64
                           " is misaligned for %d bits; make it a multiple of %d",
                           (int)lane, address, access->bits, mc_access_alignment(access));
        }
    }
    return true;
}

/* The tile's, unless `ld` describes a matrix in global memory. */
static bool choose_layout(const reader *self, mc_layout *layout) {
    if (!self->tile) {
        return mc_fail(self->error, "it needs a tile; give one as in --tile 32x32, or addresses=");
    }
    int64_t leading = 0;
    *layout = self->tile->layout;
    if (!mc_field_integer(&self->fields, "ld", 1, INT32_MAX, &leading, self->error)) {
        return false;
    }
    if (leading) {
        mc_tile_shape shape = {.rows = layout->column_major ? leading : MC_MAX_TILE_ELEMENTS,
                               .cols = layout->column_major ? MC_MAX_TILE_ELEMENTS : leading,
                               .bits = layout->shape.bits};
        *layout = mc_layout_dense(shape, layout->column_major);
    }
    return !leading || self->access->global ||
           mc_fail(self->error, "ld is for space=global; give the tile a layout such as 'plain "
                                "row_stride=72' instead");
}

static bool settle_addresses(const reader *self) {
    mc_access *access = self->access;
    mc_layout layout = {0};
    if (access->has_elements && !choose_layout(self, &layout)) {
        return false;
    }
    const mc_bank_rule *rule =
        mc_bank_rule_find(self->arena, self->arch, access->op, access->bits, self->error);
    if (!rule) {
        return false;
    }
    access->rule = access->global ? NULL : rule;
    MC_EACH (mc_instruction, instruction, access->instructions) {
        if (!instruction->active) {
            return mc_fail(self->error, "no lane is active; give at least one");
        }
        if (!(access->has_elements ? mc_access_place(access, instruction, &layout,
                                                     instruction->addresses, self->error)
                                   : check_addresses(self, instruction))) {
            return false;
        }
    }
    return true;
}

static bool read_common(reader *self) {
    int64_t count = 1;
    const char *at = field(self, "at");
    if (at && !mc_parse_pair(mc_str_of(at), ',', &self->at.row, &self->at.col)) {
        return mc_fail(self->error, "at cannot be '%.60s'; give row,col such as at=0,8", at);
    }
    bool read = mc_field_integer(&self->fields, "count", 0, MOST_COUNT, &count, self->error) &&
                read_choice(self, "space", "shared", "global", &self->access->global);
    self->access->count = (double)count;
    return read;
}

bool mc_access_read(mc_arena *arena, const char *text, const mc_bank_arch *arch,
                    const mc_tile *tile, mc_access *access, mc_error *error) {
    *access = (mc_access){.text = mc_printable(arena, mc_str_trim(mc_str_of(text)))};
    reader self = {.arena = arena,
                   .arch = arch,
                   .tile = tile,
                   .access = access,
                   .lanes = mc_first_lanes(arch->lanes),
                   .error = error};
    if (!mc_fields_parse(arena, mc_access_from_paste(arena, text), &self.fields, error) ||
        !read_common(&self)) {
        return false;
    }
    mc_str rest = mc_str_of(self.fields.kind);
    mc_str stem = mc_str_cut(&rest, '.');
    bool plain = mc_equal(self.fields.kind, "read") || mc_equal(self.fields.kind, "write");
    bool matrix = mc_str_is(stem, "ldmatrix") || mc_str_is(stem, "stmatrix");
    if (!(plain    ? read_plain
          : matrix ? read_matrix_rows
                   : read_fragment)(&self) ||
        !settle_addresses(&self)) {
        return false;
    }
    if (field(&self, "name")) {
        access->name = mc_printable(arena, mc_str_of(field(&self, "name")));
    }
    return true;
}
