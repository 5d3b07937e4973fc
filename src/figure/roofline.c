#include "figure/roofline.h"

#include "figure/heading.h"
#include "figure/plot.h"

bool mc_has_roofline(const mc_run *run, const mc_kernel *kernel) {
    return mc_kernel_value(run, kernel, "kernel.flops") > 0 &&
           mc_kernel_value(run, kernel, "kernel.duration") > 0 &&
           mc_kernel_value(run, kernel, "hbm.read_bytes") > 0;
}

mc_scene *mc_roofline_scene(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                            mc_size size, const char *title, mc_error *error) {
    kernel = kernel ? kernel : run->kernels.items;
    if (!mc_has_roofline(run, kernel)) {
        mc_error_set(error,
                     "the profile counts no flops; `memchart counters` says what to collect");
        return NULL;
    }
    double flops = mc_kernel_value(run, kernel, "kernel.flops");
    mc_point at = {flops / (mc_kernel_value(run, kernel, "hbm.read_bytes") +
                            mc_kernel_value(run, kernel, "hbm.write_bytes")),
                   1e9 * flops / mc_kernel_value(run, kernel, "kernel.duration")};
    double width = fmin(760, mc_size_width(size) - 2 * mc_size_margin(size));
    mc_scene *scene = mc_scene_new(arena, title ? title : "Roofline", "Roofline");
    double top = mc_add_title(scene, size, width, scene->title, NULL);
    mc_plot plot = mc_plot_new(
        scene, scene->root, (mc_rect){0, top, width, width / 2},
        (mc_axis){
            .unit = MC_UNIT_RATIO, .least = at.x / 10, .most = at.x * 10, .logarithmic = true},
        (mc_axis){.unit = MC_UNIT_FLOPS_PER_SECOND,
                  .least = at.y / 10,
                  .most = at.y * 10,
                  .logarithmic = true});
    mc_plot_marker(&plot, at, MC_DOT, MC_ACCENT);
    mc_scene_finish(scene, size);
    return scene;
}
