#include "output/findings.h"
#include "output/metrics.h"
#include "output/typeset.h"

static void write_ranking(mc_text *out, const mc_run *run) {
    mc_arena *arena = out->arena;
    mc_text_add(out, "| Kernel | Time | Share | Dispatches |\n| --- | ---: | ---: | ---: |\n");
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        mc_text_printf(out, "| %s | %s | %s | %s |\n",
                       mc_markdown_code(arena, mc_kernel_heading(arena, kernel), true),
                       mc_show(arena, kernel->total_time, MC_UNIT_NANOSECONDS),
                       mc_show(arena, 100 * kernel->total_time / run->total_time, MC_UNIT_PERCENT),
                       mc_show_exact(arena, kernel->dispatches));
    }
    mc_text_add_char(out, '\n');
}

static void write_kernel(mc_text *out, const mc_run *run, mc_examiner *examiner,
                         const mc_kernel *kernel, mc_per per) {
    mc_arena *scratch = mc_arena_child(out->arena);
    const mc_family *family = run->device.family;
    mc_text_printf(out, "### %s\n\n%s · %s\n\n",
                   mc_markdown_code(scratch, mc_kernel_heading(scratch, kernel), false),
                   mc_markdown_escape(scratch, mc_kernel_summary(scratch, run, kernel)),
                   mc_markdown_escape(scratch, mc_per_description(scratch, run, per)));
    mc_diagnosis diagnosis = mc_examine(scratch, examiner, kernel);
    mc_diagnosis_write_markdown(out, &diagnosis);
    mc_text_add(out, "| Place | Metric | Value | Id |\n| --- | --- | ---: | --- |\n");
    const char *place = NULL;
    MC_EACH (const size_t, index, run->catalog->display_order) {
        const mc_metric *metric = &run->catalog->metrics.items[*index];
        if (mc_known(kernel->values[*index].value)) {
            const char *heading = mc_equal(place, metric->place)
                                      ? ""
                                      : mc_place_label(run->catalog, family, metric->place);
            mc_text_printf(
                out, "| %s | %s | %s | %s |\n", mc_markdown_escape(scratch, heading),
                mc_markdown_escape(scratch, mc_metric_label(family, metric)),
                mc_markdown_escape(scratch, mc_display(scratch, run, kernel, *index, per)),
                mc_markdown_code(scratch, metric->id, true));
            place = metric->place;
        }
    }
    mc_arena_free(scratch);
}

void mc_metrics_write_markdown(mc_text *out, const mc_run *run, mc_per per) {
    mc_examiner *examiner = mc_examiner_new(out->arena, run);
    if (run->kernels.count > 1) {
        write_ranking(out, run);
    }
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        mc_text_add(out, kernel == run->kernels.items ? "" : "\n");
        write_kernel(out, run, examiner, kernel, per);
    }
}
