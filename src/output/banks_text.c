#include "analysis/banks/wording.h"
#include "base/units.h"
#include "output/banks_report.h"
#include "output/table.h"

enum { MOST_MAPPED_ROWS = 16, MOST_MAPPED_COLS = 32 };

static void write_heading(mc_text *out, const mc_bank_study *study, const mc_tile_study *tile) {
    const mc_bank_outcome *given = &tile->given;
    mc_text_printf(out, "%s%s%s on %s\n", tile->name ? tile->name : "", tile->name ? ": " : "",
                   given->tile ? mc_tile_text(out->arena, given->tile) : "Addresses",
                   study->arch->name);
    mc_table table = {out->arena, "ll", {0}};
    if (given->tile) {
        MC_TABLE_ROW(&table, "Layout", given->spellings.own);
    }
    mc_bank_facts facts = mc_bank_facts_of(out->arena, study, tile);
    MC_EACH (const mc_bank_fact, fact, facts) {
        MC_TABLE_ROW(&table, fact->label, fact->value);
    }
    mc_table_write(out, &table, 2);
}

static void write_bank_map(mc_text *out, const mc_tile *tile, int banks) {
    mc_tile_shape shape = tile->layout.shape;
    int64_t rows = MC_MIN(shape.rows, MOST_MAPPED_ROWS);
    int64_t cols = MC_MIN(shape.cols, MOST_MAPPED_COLS);
    mc_text_printf(out, "\nThe bank of each element%s:\n",
                   rows * cols < shape.rows * shape.cols
                       ? mc_format(out->arena, " in the first %d × %d", (int)rows, (int)cols)
                       : "");
    for (int64_t row = 0; row < rows; row++) {
        mc_text_add_char(out, ' ');
        for (int64_t col = 0; col < cols; col++) {
            int32_t offset = tile->offsets[row * shape.cols + col];
            mc_text_printf(out, "%3d", mc_place_of_offset(shape, offset, banks).bank);
        }
        mc_text_add_char(out, '\n');
    }
}

static void write_passes(mc_text *out, const mc_tile_study *tile) {
    mc_arena *arena = out->arena;
    mc_table table = {arena, "lrrrrrl", {0}};
    MC_TABLE_ROW(&table, "access", "passes", "ideal", "conflicts", "count", "in all", "rule");
    mc_text notes = mc_text_new(arena);
    MC_EACH (const mc_access_cost, cost, tile->given.costs) {
        const mc_access *access = cost->access;
        if (access->global) {
            continue;
        }
        MC_TABLE_ROW(&table, access->name, mc_show_exact(arena, cost->passes),
                     mc_show_exact(arena, cost->ideal), mc_show_exact(arena, cost->conflicts),
                     mc_show_exact(arena, access->count),
                     mc_show_exact(arena, cost->conflicts * access->count), access->rule->evidence);
        if (cost->conflicts) {
            mc_text_printf(&notes, "  %s: %s.\n", access->name, mc_collision_text(arena, cost));
        }
    }
    mc_text_add_char(out, '\n');
    mc_table_write(out, &table, 2);
    mc_text_printf(out, "\n%s\n%s", mc_prediction_text(arena, &tile->given), notes.data);
}

static void write_requests(mc_text *out, const mc_tile_study *tile) {
    const char *heading = "\nGlobal memory:\n";
    MC_EACH (const mc_access_cost, cost, tile->given.costs) {
        if (cost->access->global) {
            mc_text_printf(out, "%s  %s, %s\n", heading, cost->access->name,
                           mc_cost_text(out->arena, cost));
            heading = "";
        }
    }
}

static void write_solution(mc_text *out, const mc_bank_study *study, const mc_tile_study *tile,
                           const mc_bank_outcome *solution) {
    mc_text_printf(out, "\n%td. %s: %s\n", solution - tile->solutions.items + 1, solution->family,
                   mc_solution_text(out->arena, study, tile, solution));
    mc_text passes = mc_text_new(out->arena);
    for (size_t i = 0; i < solution->costs.count; i++) {
        const mc_access_cost *after = &solution->costs.items[i];
        if (!after->access->global) {
            mc_text_add_item(&passes, ", ",
                             mc_format(out->arena, "%s %d → %d", after->access->name,
                                       tile->given.costs.items[i].passes, after->passes));
        }
    }
    const mc_layout_spellings *spelt = &solution->spellings;
    const char *const rows[][2] = {{"Layout", spelt->own}, {"C", spelt->c},
                                   {"CuTe", spelt->cute},  {"Triton", spelt->triton},
                                   {"TMA", spelt->tma},    {"Passes", passes.data}};
    mc_table table = {out->arena, "ll", {0}};
    for (size_t i = 0; i < MC_COUNT(rows); i++) {
        if (rows[i][1]) {
            mc_table_add(&table, rows[i]);
        }
    }
    mc_table_write(out, &table, 3);
}

void mc_banks_write_text(mc_text *out, const mc_bank_study *study) {
    MC_EACH (const mc_tile_study, tile, study->tiles) {
        mc_text_add(out, tile == study->tiles.items ? "" : "\n");
        write_heading(out, study, tile);
        if (!tile->accesses.count) {
            write_bank_map(out, tile->given.tile, study->arch->banks);
        }
        if (mc_has_shared_access(tile)) {
            write_passes(out, tile);
        }
        write_requests(out, tile);
        if (tile->solutions.count) {
            mc_text_printf(out, "\n%s\n", mc_solve_verdict(out->arena, tile));
        }
        MC_EACH (const mc_bank_outcome, solution, tile->solutions) {
            write_solution(out, study, tile, solution);
        }
    }
    if (study->tiles.count > 1) {
        mc_text_printf(out, "\nPredicted for all tiles: %s.\n",
                       mc_show_counted(out->arena, study->conflicts, "conflict", "conflicts"));
    }
    MC_EACH (const char *, assumption, study->assumptions) {
        mc_text_printf(out, "%sAssumed: %s\n", assumption == study->assumptions.items ? "\n" : "",
                       *assumption);
    }
}
