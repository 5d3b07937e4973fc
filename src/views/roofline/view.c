#include "analysis/roofline.h"
#include "views/roofline/figure.h"
#include "views/subject.h"

static mc_absence absence(const mc_subject *subject) {
    return (mc_absence){.why = mc_has_roofline(subject->run, subject->kernel)
                                   ? NULL
                                   : mc_why_no_roofline(subject->arena, subject->run,
                                                        subject->kernel, &subject->diagnosis)};
}

static mc_scene *draw(const mc_subject *subject, mc_size size, const char *title, mc_error *error) {
    return mc_roofline_scene(subject->arena, subject->run, subject->kernel,
                             (mc_roofline_options){size, title, subject->all->levels}, error);
}

static bool add(mc_document *document, const mc_subject *subject, mc_error *error) {
    mc_kernel_figure figure = {"roofline", "Roofline", "card double", NULL, MC_PAGE_SIZE, draw};
    return mc_add_kernel_figure(document, subject, figure, error);
}

static bool add_together(mc_document *document, const mc_subject *subject, mc_error *error) {
    mc_subject everyone = *subject;
    everyone.kernel = NULL;
    return add(document, &everyone, error);
}

const mc_view mc_roofline_view = {
    .name = "roofline",
    .of_kernel = {"Roofline", "Flops against flops per byte at each level", MC_FIGURE_MEDIA,
                  MC_REPORT_CARDS, absence, add, add_together},
};
