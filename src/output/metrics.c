#include "output/metrics.h"

#include "ingest/run_document.h"
#include "output/table.h"

static void write_ranking(mc_text *out, const mc_run *run) {
    mc_arena *arena = out->arena;
    mc_table table = {arena, "rrrl", {0}};
    MC_TABLE_ROW(&table, "Time", "Share", "Dispatches", "Kernel");
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        MC_TABLE_ROW(&table, mc_show(arena, kernel->total_time, MC_UNIT_NANOSECONDS),
                     mc_show(arena, 100 * kernel->total_time / run->total_time, MC_UNIT_PERCENT),
                     mc_show_exact(arena, kernel->dispatches), mc_kernel_heading(arena, kernel));
    }
    mc_table_write(out, &table, 0);
    mc_text_add_char(out, '\n');
}

static void write_kernel(mc_text *out, const mc_run *run, const mc_kernel *kernel, mc_per per) {
    mc_arena *scratch = mc_arena_child(out->arena);
    const mc_family *family = run->device.family;
    mc_text_printf(out, "%s\n%s · %s\n\n", mc_kernel_heading(scratch, kernel),
                   mc_kernel_summary(scratch, run, kernel), mc_per_description(scratch, run, per));
    mc_table table = {scratch, "llrl", {0}};
    const char *place = "";
    MC_EACH (const size_t, index, run->catalog->display_order) {
        const mc_metric *metric = &run->catalog->metrics.items[*index];
        if (mc_known(kernel->values[*index].value)) {
            MC_TABLE_ROW(&table,
                         mc_equal(place, metric->place)
                             ? ""
                             : mc_place_label(run->catalog, family, metric->place),
                         mc_metric_label(family, metric),
                         mc_display(scratch, run, kernel, *index, per), metric->id);
            place = metric->place;
        }
    }
    mc_table_write(out, &table, 2);
    const char *next = mc_collect_next(scratch, run, mc_kernel_evaluator(scratch, run, kernel));
    if (next) {
        mc_text_printf(out, "\n  %s\n", next);
    }
    mc_arena_free(scratch);
}

void mc_metrics_write_table(mc_text *out, const mc_run *run, mc_per per) {
    if (run->kernels.count > 1) {
        write_ranking(out, run);
    }
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        mc_text_add(out, kernel == run->kernels.items ? "" : "\n");
        write_kernel(out, run, kernel, per);
    }
}

static const char *csv_name(mc_arena *arena, const mc_kernel *kernel) {
    const char *name = *kernel->qualifier
                           ? mc_format(arena, "%s [%s]", kernel->id.name, kernel->qualifier)
                           : kernel->id.name;
    mc_text field = mc_text_new(arena);
    mc_text_add(&field, mc_starts_formula(name) ? "\"'" : "\"");
    for (; *name; name++) {
        mc_text_repeat(&field, *name, *name == '"' ? 2 : 1);
    }
    mc_text_add_char(&field, '"');
    return field.data;
}

void mc_metrics_write_csv(mc_text *out, const mc_run *run) {
    mc_text_add(out, "kernel,metric,value\n");
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        const char *name = csv_name(out->arena, kernel);
        MC_EACH (const size_t, index, run->catalog->display_order) {
            double value = kernel->values[*index].value;
            if (mc_known(value)) {
                mc_text_printf(out, "%s,%s,%s\n", name, run->catalog->metrics.items[*index].id,
                               mc_exact_digits(value).text);
            }
        }
    }
}
