#include "analysis/banks/access.h"

#include <inttypes.h>

int mc_access_alignment(const mc_access *access) {
    return access->bits == 96 ? 16 : access->bits / 8;
}

static bool place_lane(const mc_access *access, mc_element first, const mc_layout *layout,
                       int64_t *address, mc_error *error) {
    mc_tile_shape shape = layout->shape;
    int64_t count = (access->bits + shape.bits - 1) / shape.bits;
    mc_element step = {layout->column_major, !layout->column_major};
    if (first.row < 0 || first.col < 0 || first.row >= shape.rows - (count - 1) * step.row ||
        first.col >= shape.cols - (count - 1) * step.col) {
        return mc_fail(error,
                       "%d bits at row %" PRId64 ", col %" PRId64 " reach outside the %" PRId64
                       "x%" PRId64 " tile; change the access or the tile",
                       access->bits, first.row, first.col, shape.rows, shape.cols);
    }
    int64_t offset = mc_layout_offset(layout, first);
    int64_t bit = 8 * shape.base + offset * shape.bits;
    if (bit % (8 * (int64_t)mc_access_alignment(access))) {
        return mc_fail(error,
                       "row %" PRId64 ", col %" PRId64 " lies at byte %.15g, which is misaligned "
                       "for %d bits; make it a multiple of %d, or give fewer bits",
                       first.row, first.col, (double)bit / 8, access->bits,
                       mc_access_alignment(access));
    }
    for (int64_t i = 1; i < count; i++) {
        mc_element next = {first.row + i * step.row, first.col + i * step.col};
        if (mc_layout_offset(layout, next) != offset + i) {
            return mc_fail(error,
                           "the %" PRId64 " elements from row %" PRId64 ", col %" PRId64
                           " are not contiguous in this layout; keep them together, or give "
                           "fewer bits",
                           count, first.row, first.col);
        }
    }
    *address = bit / 8;
    return true;
}

bool mc_access_place(const mc_access *access, const mc_instruction *instruction,
                     const mc_layout *layout, int64_t *addresses, mc_error *error) {
    MC_EACH_LANE (lane, instruction->active) {
        if (!place_lane(access, instruction->elements[lane], layout, &addresses[lane], error)) {
            return mc_fail_within(error, "lane %d", (int)lane);
        }
    }
    return true;
}

bool mc_access_find_elements(mc_access *access, const mc_tile *tile, mc_error *error) {
    mc_tile_shape shape = tile->layout.shape;
    MC_EACH (mc_instruction, instruction, access->instructions) {
        MC_EACH_LANE (lane, instruction->active) {
            int64_t bit = 8 * (instruction->addresses[lane] - shape.base);
            if (bit % shape.bits ||
                !mc_tile_element_at(tile, bit / shape.bits, &instruction->elements[lane])) {
                return mc_fail(error,
                               "lane %d: no element begins at address %" PRId64
                               ", so no other layout can be tried; give row and col instead",
                               (int)lane, instruction->addresses[lane]);
            }
        }
        if (!mc_access_place(access, instruction, &tile->layout, instruction->addresses, error)) {
            return false;
        }
    }
    access->has_elements = true;
    return true;
}
