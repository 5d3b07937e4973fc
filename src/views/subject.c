#include "views/subject.h"

#include "base/embedded.h"
#include "views/memory/template.h"

mc_subjects *mc_subjects_of(mc_arena *arena, mc_chart chart, mc_error *error) {
    const mc_run *run = chart.run;
    const char *usual = mc_as_text(mc_family_setting(run->device.family, "chart", NULL), "");
    mc_subjects *all = MC_NEW(arena, mc_subjects);
    *all = (mc_subjects){arena, run, chart, .examiner = mc_examiner_new(arena, run),
                         .relevant = MC_ARRAY(arena, bool, run->catalog->metrics.count)};
    all->template = chart.template ? chart.template : mc_chart_template_named(arena, usual, error);
    all->layout = all->template ? mc_embedded_value(arena, "charts/report.yaml", error) : NULL;
    if (!all->layout) {
        return NULL;
    }
    const mc_catalog *catalog = run->catalog;
    for (size_t i = 0; i < catalog->metrics.count; i++) {
        all->relevant[i] = catalog->metrics.items[i].is_backbone ||
                           mc_family_formulas(arena, catalog, run->device.family, i).count;
    }
    all->helpers = mc_regex_compile(arena, mc_get_text(all->layout, "helpers", ""), error);
    return all->helpers ? all : NULL;
}

static mc_subject undiagnosed(mc_subjects *all, size_t index) {
    const mc_kernel *kernel = &all->run->kernels.items[index];
    mc_arena *arena = mc_arena_child(all->arena);
    return (mc_subject){arena,  all,       all->run,
                        kernel, index + 1, .heading = mc_kernel_heading(arena, kernel)};
}

mc_subject mc_subject_at(mc_subjects *all, size_t index) {
    mc_subject subject = undiagnosed(all, index);
    subject.diagnosis = mc_examine(subject.arena, all->examiner, subject.kernel);
    return subject;
}

mc_subject mc_subject_in_outline(mc_subjects *all, size_t index) {
    mc_subject subject = undiagnosed(all, index);
    subject.diagnosis = mc_examine_in_outline(subject.arena, all->examiner, index);
    return subject;
}

mc_chart mc_chart_of_subject(const mc_subject *subject) {
    mc_chart chart = subject->all->chart;
    chart.kernel = subject->kernel;
    chart.diagnosis = &subject->diagnosis;
    chart.family_template = subject->all->template;
    return chart;
}

mc_cell mc_subject_cell(const mc_subject *subject, size_t metric) {
    mc_cell cell = mc_number_cell(
        mc_display(subject->arena, subject->run, subject->kernel, metric, subject->all->chart.per),
        subject->kernel->values[metric].value);
    cell.is_doubted = mc_doubt_about(&subject->diagnosis, metric);
    return cell;
}

void mc_subject_open(mc_document *document, const mc_subject *subject, mc_section card) {
    mc_section alone = {subject->heading, card.subtitle, .is_code = true, .style = "card"};
    mc_document_open(document, subject->all->is_report ? card : alone);
}

static void add_file_words(mc_text *name, const char *words) {
    enum { LONGEST = 40 };
    size_t end = name->size + LONGEST;
    for (bool apart = true; *words && name->size < end; words++) {
        bool kept = mc_is_word_char(*words);
        mc_text_add(name, kept && apart ? "-" : "");
        mc_text_add_str(name, (mc_str){words, kept});
        apart = !kept;
    }
}

static void note_metrics(const mc_subjects *all, const mc_scene *scene) {
    for (const mc_item *item = scene ? scene->root : NULL; item; item = mc_item_following(item)) {
        size_t metric = item->metric ? mc_find_metric(all->run->catalog, item->metric) : MC_NONE;
        if (metric != MC_NONE) {
            all->relevant[metric] = true;
        }
    }
}

const char *mc_file_stem(mc_arena *arena, size_t number, const mc_kernel *kernel,
                         const char *figure) {
    mc_text stem = mc_text_new(arena);
    mc_text_printf(&stem, "%02zu", number);
    add_file_words(&stem, kernel->short_name);
    add_file_words(&stem, figure);
    return stem.data;
}

void mc_add_kernel_scenes(mc_document *document, const mc_subject *subject, mc_kernel_figure figure,
                          const mc_scene *scene, const mc_scene *narrow) {
    const char *stem = mc_file_stem(subject->arena, subject->number, subject->kernel, figure.name);
    note_metrics(subject->all, scene);
    note_metrics(subject->all, narrow);
    mc_document_figure(document, (mc_figure){scene, narrow, figure.title,
                                             figure.metric ? NULL : scene->subtitle, figure.metric,
                                             stem, figure.style});
}

bool mc_add_kernel_figure(mc_document *document, const mc_subject *subject, mc_kernel_figure figure,
                          mc_error *error) {
    const mc_subjects *all = subject->all;
    const mc_scene *scene = all->is_report
                                ? figure.draw(subject, figure.in_report, NULL, error)
                                : figure.draw(subject, all->chart.size, all->chart.title, error);
    if (scene && all->is_report) {
        mc_error too_wide; /* then a phone scrolls the wide one */
        bool is_wide = figure.in_report.kind != MC_SIZE_COLUMN;
        mc_add_kernel_scenes(document, subject, figure, scene,
                             is_wide ? figure.draw(subject, MC_COLUMN_SIZE, NULL, &too_wide)
                                     : NULL);
    } else if (scene) {
        mc_document_figure(document, (mc_figure){.scene = scene});
    }
    return scene;
}
