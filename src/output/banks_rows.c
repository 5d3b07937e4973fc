#include "output/banks_report.h"
#include "output/table_export.h"

enum { TILE, LAYOUT, ACCESS, RULE, FIRST_NUMBER, NUMBER_COUNT = 6, COLUMN_COUNT = 10 };

static const char *const headings[COLUMN_COUNT] = {"tile",    "layout", "access", "rule",
                                                   "count",   "passes", "ideal",  "conflicts",
                                                   "sectors", "lines"};

static void add_rows(mc_table *table, const mc_tile_study *tile, const mc_bank_outcome *outcome) {
    MC_EACH (const mc_access_cost, cost, outcome->costs) {
        const mc_access *access = cost->access;
        if (access->global && outcome != &tile->given) {
            continue;
        }
        const char *cells[COLUMN_COUNT] = {[TILE] = tile->name,
                                           [LAYOUT] =
                                               access->global ? NULL : outcome->spellings.own,
                                           [ACCESS] = access->name,
                                           [RULE] = cost->assumptions.count ? "assumed"
                                                    : access->global        ? NULL
                                                                     : access->rule->evidence};
        const double numbers[NUMBER_COUNT] = {access->count,   cost->passes,  cost->ideal,
                                              cost->conflicts, cost->sectors, cost->lines};
        bool shared = !access->global;
        const bool known[NUMBER_COUNT] = {true, shared, shared, shared, cost->sectors > 0, !shared};
        for (int i = 0; i < NUMBER_COUNT; i++) {
            cells[FIRST_NUMBER + i] = known[i] ? mc_format(table->arena, "%.0f", numbers[i]) : NULL;
        }
        mc_table_add(table, cells);
    }
}

void mc_banks_write_rows(mc_text *out, const mc_bank_study *study, mc_format_id format) {
    mc_table table = {out->arena, "llllrrrrrr", {0}};
    mc_table_add(&table, headings);
    MC_EACH (const mc_tile_study, tile, study->tiles) {
        add_rows(&table, tile, &tile->given);
        MC_EACH (const mc_bank_outcome, solution, tile->solutions) {
            add_rows(&table, tile, solution);
        }
    }
    mc_table_export(out, &table, format);
}
