#include "cli/chart_options.h"
#include "cli/commands.h"
#include "cli/emit.h"
#include "cli/input.h"
#include "figure/roofline.h"

/* One figure: of the longest-running kernel that has flops, or with --top of several. */
static bool draw_roofline(cli_call *call, mc_error *error) {
    mc_format_id format;
    mc_size size;
    if (cli_text(call, "template") || cli_text(call, "banks")) {
        return mc_fail(error, "a roofline takes neither --template nor --banks; leave them out");
    }
    mc_run *run = cli_format(call, MC_PICTURE_FORMATS, MC_FORMAT_SVG, &format, error) &&
                          cli_size(call, &size, error)
                      ? cli_open_run(call, error)
                      : NULL;
    if (!run || !cli_keep_top(call, run, 0, error)) {
        return false;
    }
    const mc_kernel *only = NULL;
    for (size_t i = 0; !cli_text(call, "top") && !only && i < run->kernels.count; i++) {
        only = mc_has_roofline(run, &run->kernels.items[i]) ? &run->kernels.items[i] : NULL;
    }
    const mc_scene *scene =
        mc_roofline_scene(call->arena, run, only, size, cli_printable(call, "title"), error);
    return scene && cli_emit_picture(call, format, scene, error);
}

static bool run_chart(cli_call *call, mc_error *error) {
    if (mc_equal(cli_text(call, "chart"), "roofline")) {
        return draw_roofline(call, error);
    }
    cli_template template;
    if (!cli_read_template(call, &template, error)) {
        return false;
    }
    if (template.is_drawing) {
        const mc_run *run = cli_open_run(call, error);
        return run && cli_emit_drawing(call, &template, run, error);
    }
    mc_format_id format;
    mc_chart chart;
    mc_run *run = cli_format(call, MC_PICTURE_FORMATS, MC_FORMAT_SVG, &format, error)
                      ? cli_open_run(call, error)
                      : NULL;
    if (!run || !cli_keep_top(call, run, 1, error) ||
        !cli_chart_options_with(call, &template, run, &chart, error)) {
        return false;
    }
    mc_scenes scenes = {0};
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        chart.kernel = kernel;
        const mc_scene *scene = mc_chart_scene(call->arena, &chart, error);
        if (!scene) {
            return false;
        }
        MC_PUSH(call->arena, scenes, scene);
    }
    return cli_emit_pictures(call, format, scenes, error);
}

const cli_command cli_chart_command = {
    .name = "chart",
    .operands = "INPUT... -o FILE",
    .summary = "Draw one kernel's memory chart: the longest-running unless selected",
    .examples = "memchart chart samples/transpose-before --kernel transpose -o chart.svg\n"
                "memchart chart samples/transpose-before --size column -o chart.pdf",
    .flags = {cli_output_flags, cli_chart_flags, cli_picture_flags, cli_selection_flags,
              cli_per_flags, cli_device_flags},
    .run = run_chart,
};
