#include "output/drawing/values.h"

typedef struct {
    mc_arena *arena;
    const mc_run *run;
    const mc_kernel *kernel;
    mc_per per;
} source;

static const char *show(void *context, const char *id, mc_error *error) {
    const source *self = context;
    if (mc_equal(id, "kernel.name")) {
        return mc_kernel_heading(self->arena, self->kernel);
    }
    if (mc_equal(id, "device.name")) {
        return mc_printable(self->arena, mc_str_of(mc_device_title(&self->run->device)));
    }
    size_t metric = MC_NONE;
    if (!mc_require_metric(self->run->catalog, id, &metric, error)) {
        return NULL;
    }
    return mc_printable(self->arena, mc_str_of(mc_display(self->arena, self->run, self->kernel,
                                                          metric, self->per)));
}

mc_drawing_values mc_drawing_values_of(mc_arena *arena, const mc_run *run, const mc_kernel *kernel,
                                       mc_per per) {
    return (mc_drawing_values){
        show, mc_duplicate(arena, &(source){arena, run, kernel, per}, 1, sizeof(source))};
}
