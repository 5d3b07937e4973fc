#include "output/occupancy_report.h"

#include "base/units.h"
#include "figure/occupancy_words.h"
#include "output/table_export.h"

static const char *shared_reason(mc_arena *arena, const mc_occupancy *occupancy) {
    const mc_occupancy_rules *rules = occupancy->rules;
    const char *asked = mc_show_exact(arena, occupancy->needs.shared_bytes);
    if (occupancy->needs.shared_bytes > rules->most_shared) {
        return mc_format(arena, "%s B requested; a %s can have %s B", asked, rules->block,
                         mc_show_exact(arena, rules->most_shared));
    }
    return mc_format(arena, "%s B requested, %s B allocated, %s B available", asked,
                     mc_show_exact(arena, occupancy->shared_allocated),
                     mc_show_exact(arena, occupancy->shared_available));
}

static const char *reason(mc_arena *arena, const mc_occupancy *occupancy, mc_limit limit) {
    const mc_occupancy_rules *rules = occupancy->rules;
    if (isnan(occupancy->limits[limit])) {
        return "not in the profile";
    }
    switch (limit) {
    case MC_LIMIT_SHARED:
        return shared_reason(arena, occupancy);
    case MC_LIMIT_REGISTERS:
        return occupancy->registers_allocated == 0
                   ? "none given"
                   : mc_format(arena, "%g allocated per %s, %g available per lane",
                               occupancy->registers_allocated, rules->thread, rules->register_file);
    case MC_LIMIT_WAVES:
        return mc_format(arena, "%g per %s, %g available", occupancy->waves_per_block, rules->block,
                         occupancy->wave_slots);
    case MC_LIMIT_BARRIERS:
        return mc_format(arena, "%g available", rules->barriers);
    case MC_LIMIT_SGPRS:
        return occupancy->needs.sgprs == 0
                   ? "none given"
                   : mc_format(arena, "%g per %s, %g available per SIMD", occupancy->needs.sgprs,
                               rules->wave, rules->sgpr_file);
    default:
        return mc_format(arena, "%g available", rules->block_slots);
    }
}

void mc_occupancy_write_text(mc_text *out, const mc_kernel_occupancy *kernel) {
    mc_arena *arena = out->arena;
    const mc_occupancy *occupancy = &kernel->result;
    if (kernel->name) {
        mc_text_printf(out, "%s\n", kernel->name);
    }
    mc_text_printf(out, "%s\n%s: %s\n\n", mc_occupancy_launch_text(arena, occupancy),
                   mc_occupancy_verdict(arena, occupancy),
                   mc_occupancy_fill_text(arena, occupancy));
    mc_table table = {arena, "lrll", {0}};
    MC_TABLE_ROW(&table, "Limit", mc_occupancy_heading(arena, occupancy->rules), "", "");
    for (mc_limit limit = 0; limit < MC_LIMIT_COUNT; limit++) {
        if (mc_limit_applies(occupancy->rules, limit)) {
            MC_TABLE_ROW(&table, occupancy->rules->limit_label[limit],
                         mc_limit_text(arena, occupancy->limits[limit]),
                         occupancy->binds[limit] ? "binds" : "", reason(arena, occupancy, limit));
        }
    }
    mc_table_write(out, &table, 2);
    mc_strings advice = mc_occupancy_advice(arena, occupancy);
    mc_text_add(out, advice.count || kernel->notes.count ? "\n" : "");
    MC_EACH (const char *, line, advice) {
        mc_text_printf(out, "%s\n", *line);
    }
    MC_EACH (const char *, note, kernel->notes) {
        mc_text_printf(out, "Note: %s\n", *note);
    }
}

static const char *cell_of(mc_arena *arena, double number) {
    return number == MC_UNLIMITED ? "unlimited"
           : mc_known(number)     ? mc_format(arena, "%.0f", number)
                                  : NULL;
}

void mc_occupancy_write_rows(mc_text *out, const mc_kernel_occupancy *kernels, size_t count,
                             mc_format_id format) {
    mc_arena *arena = out->arena;
    mc_table table = {arena, "llrl", {0}};
    MC_TABLE_ROW(&table, "kernel", "limit", "blocks", "binds");
    for (size_t i = 0; i < count; i++) {
        const mc_occupancy *occupancy = &kernels[i].result;
        for (mc_limit limit = 0; limit < MC_LIMIT_COUNT; limit++) {
            if (mc_limit_applies(occupancy->rules, limit)) {
                const char *binds = occupancy->at_most ? "at most" : "yes";
                MC_TABLE_ROW(&table, kernels[i].name,
                             format == MC_FORMAT_CSV ? mc_limit_id(limit)
                                                     : occupancy->rules->limit_label[limit],
                             cell_of(arena, occupancy->limits[limit]),
                             occupancy->binds[limit] ? binds : NULL);
            }
        }
    }
    mc_table_export(out, &table, format);
}

static void put_limit(mc_arena *arena, mc_value *map, const char *key, double blocks) {
    if (blocks == MC_UNLIMITED) {
        mc_put_text(arena, map, key, "unlimited");
    } else {
        mc_put_number(arena, map, key, blocks);
    }
}

static void put_launch(mc_arena *arena, mc_value *map, const mc_occupancy *occupancy) {
    const mc_occupancy_rules *rules = occupancy->rules;
    mc_block_needs needs = occupancy->needs;
    mc_put_number(arena, map, "threads", needs.threads);
    mc_put_number(arena, map, "wave_size", rules->wave_size);
    mc_put_number(arena, map, "registers", needs.registers);
    mc_put_number(arena, map, "agprs", rules->agprs != MC_NO_AGPRS ? needs.agprs : MC_UNKNOWN);
    mc_put_number(arena, map, "sgprs", rules->sgpr_file > 0 ? needs.sgprs : MC_UNKNOWN);
    mc_put_number(arena, map, "barriers", rules->barriers_counted ? needs.barriers : MC_UNKNOWN);
}

static void put_shared(mc_arena *arena, mc_value *map, const mc_occupancy *occupancy) {
    double asked = occupancy->needs.shared_bytes;
    mc_put_number(arena, map, "requested_bytes", asked);
    mc_put_number(arena, map, "allocated_bytes", occupancy->shared_allocated);
    mc_put_number(arena, map, "available_bytes", occupancy->shared_available);
    mc_put_number(arena, map, "shed_bytes",
                  mc_occupancy_next_step(occupancy, MC_LIMIT_SHARED).shed);
    if (occupancy->blocks > 0) {
        mc_put_number(arena, map, "spare_bytes",
                      mc_most_shared_bytes(occupancy, occupancy->blocks) - asked);
    }
    if (occupancy->shared_available < occupancy->rules->shared_pool) {
        mc_block_needs needs = occupancy->needs;
        needs.carveout_bytes = MC_UNKNOWN;
        put_limit(arena, map, "limit_at_largest_carveout",
                  mc_occupancy_of(occupancy->rules, needs).limits[MC_LIMIT_SHARED]);
    }
}

void mc_occupancy_put(mc_arena *arena, mc_value *map, const mc_kernel_occupancy *kernel) {
    const mc_occupancy *occupancy = &kernel->result;
    mc_put_text(arena, map, "name", kernel->name);
    mc_put_text(arena, map, "arch", occupancy->rules->arch);
    mc_put_text(arena, map, "unit", occupancy->rules->unit);
    put_launch(arena, mc_put_map(arena, map, "launch"), occupancy);
    mc_put_number(arena, map, "blocks", occupancy->blocks);
    if (occupancy->at_most) {
        mc_put_flag(arena, map, "at_most", true);
    }
    mc_put_number(arena, map, "waves", occupancy->waves);
    mc_put_number(arena, map, "percent", occupancy->percent);
    mc_value *limits = mc_put_map(arena, map, "limits");
    mc_value *binding = mc_put_sequence(arena, map, "binding");
    for (mc_limit limit = 0; limit < MC_LIMIT_COUNT; limit++) {
        put_limit(arena, limits, mc_limit_id(limit), occupancy->limits[limit]);
        if (occupancy->binds[limit]) {
            mc_put_text(arena, binding, NULL, mc_limit_id(limit));
        }
    }
    put_shared(arena, mc_put_map(arena, map, "shared"), occupancy);
    mc_put_number(arena, map, "shed_registers",
                  mc_occupancy_next_step(occupancy, MC_LIMIT_REGISTERS).shed);
    mc_put_strings(arena, map, "notes", kernel->notes);
}
