#include "views/report/workings.h"

#include "analysis/explanation.h"
#include "base/json.h"
#include "write/page/aside.h"
#include "write/page/markup.h"

/* A recipe's lines are the metric's id, "NAME = FORMULA" for each step, and each ingredient. */
struct mc_workings {
    mc_arena *arena;
    mc_run *run;           /* with an evaluator of its own */
    const char **formulas; /* by metric, for the glossary: the first kernel's, or "" */
    mc_names recipes;
};

mc_workings *mc_workings_new(mc_arena *parent, const mc_run *run) {
    mc_arena *arena = mc_arena_child(parent);
    mc_workings *self = MC_NEW(arena, mc_workings);
    *self = (mc_workings){arena, mc_duplicate(arena, run, 1, sizeof *run),
                          .formulas = MC_ARRAY(arena, const char *, run->catalog->metrics.count)};
    self->run->evaluator = mc_evaluator_new(arena, run->catalog, &run->device);
    return self;
}

static void write_data(mc_document *page, const char *name, const mc_value *root) {
    enum { ALL_DIGITS = 17 };
    mc_page_write(page, "<script type=\"application/json\" class=\"%s\">", name);
    mc_json_write_compact(&page->out, root, ALL_DIGITS);
    mc_page_write(page, "</script>\n");
}

static mc_value *texts_of(mc_arena *arena, const mc_names *names) {
    mc_value *texts = mc_value_new(arena, MC_SEQUENCE);
    MC_EACH (const mc_str, text, names->list) {
        mc_put_text(arena, texts, NULL, text->data);
    }
    return texts;
}

static size_t recipe_of(mc_workings *self, mc_arena *arena, const mc_explanation *explanation) {
    mc_text recipe = mc_text_new(arena);
    mc_text_add(&recipe, explanation->id);
    MC_EACH (const mc_step, step, explanation->steps) {
        mc_text_add_item(&recipe, "\n", step->name);
        mc_text_add_item(&recipe, " = ", step->formula);
    }
    MC_EACH (const mc_ingredient, ingredient, explanation->ingredients) {
        mc_text_add_item(&recipe, "\n", ingredient->name);
    }
    return mc_names_add(self->arena, &self->recipes, mc_text_str(&recipe));
}

typedef struct {
    mc_arena *arena;
    mc_names texts;
    mc_value *entry;
} kernel_data;

static void put(kernel_data *data, const char *text) {
    size_t index = mc_names_add(data->arena, &data->texts, mc_str_of(text ? text : ""));
    mc_put_number(data->arena, data->entry, NULL, (double)index);
}

static const char *number(const kernel_data *data, double value) {
    return mc_known(value) ? mc_working_number(data->arena, value) : NULL;
}

static void put_explanation(kernel_data *data, const mc_explanation *explanation,
                            const mc_finding *doubt) {
    put(data, explanation->value);
    put(data, explanation->why_absent ? explanation->why_absent : explanation->caveat);
    put(data, doubt ? mc_finding_text(data->arena, doubt) : NULL);
    MC_EACH (const mc_step, step, explanation->steps) {
        put(data, step->arithmetic);
        put(data, number(data, step->value));
    }
    MC_EACH (const mc_ingredient, ingredient, explanation->ingredients) {
        put(data, ingredient->is_missing ? "missing" : number(data, ingredient->value));
    }
}

typedef struct {
    mc_workings *workings;
    mc_subject subject;
    const bool *relevant; /* as it was after the subject's figures */
} request;

static void write_workings(mc_document *page, const void *context) {
    const request *self = context;
    mc_workings *workings = self->workings;
    const mc_subject *subject = &self->subject;
    mc_arena *arena = mc_arena_child(page->arena);
    const mc_kernel *kernel = subject->kernel;
    mc_evaluator *evaluator = mc_kernel_evaluator(workings->run, kernel);
    kernel_data data = {.arena = arena};
    mc_value *root = mc_value_new(arena, MC_MAP);
    mc_value *entries = mc_put_sequence(arena, root, "entries");
    for (size_t i = 0; i < workings->run->catalog->metrics.count; i++) {
        if (!self->relevant[i] && !mc_known(kernel->values[i].value)) {
            continue;
        }
        mc_explanation explanation = mc_explain(arena, workings->run, kernel, evaluator, i);
        if (!workings->formulas[i]) {
            const char *formula = explanation.steps.count ? explanation.steps.items->formula : "";
            workings->formulas[i] = mc_str_copy(workings->arena, mc_str_of(formula));
        }
        if (subject->all->chart.per != MC_PER_DISPATCH &&
            workings->run->catalog->metrics.items[i].is_total &&
            mc_known(kernel->values[i].value)) {
            explanation.value = mc_format(arena, "%s per dispatch", explanation.value);
        }
        data.entry = mc_put_sequence(arena, entries, NULL);
        mc_put_number(arena, data.entry, NULL, (double)recipe_of(workings, arena, &explanation));
        put_explanation(&data, &explanation, mc_doubt_about(&subject->diagnosis, i));
    }
    mc_put(root, "texts", texts_of(arena, &data.texts));
    write_data(page, "workings", root);
    mc_arena_free(arena);
}

void mc_workings_add(mc_workings *workings, mc_document *page, const mc_subject *subject) {
    size_t metrics = subject->run->catalog->metrics.count;
    request wanted = {workings, *subject,
                      mc_duplicate(subject->arena, subject->all->relevant, metrics, sizeof(bool))};
    mc_page_add_aside(page, write_workings, &wanted, sizeof wanted);
}

void mc_workings_finish(const mc_workings *workings, mc_document *page, const mc_value *figures) {
    const mc_run *run = workings->run;
    mc_page_write(page, "<details class=\"card glossary\"><summary>What each metric means, and its "
                        "formula on this GPU</summary><dl>\n");
    MC_EACH (const size_t, index, run->catalog->display_order) {
        const mc_metric *metric = &run->catalog->metrics.items[*index];
        const char *formula = workings->formulas[*index];
        if (formula) {
            mc_page_write(
                page, "<div id=\"metric-%s\"><dt>%s<dd>%s<dd><code>%s%s%s</code></div>\n",
                metric->id,
                mc_metric_title(workings->arena, run->catalog, run->device.family, metric),
                metric->meaning ? metric->meaning : "", metric->id, *formula ? " = " : "", formula);
        }
    }
    MC_EACH_CHILD (figure, figures) {
        mc_page_write(page, "<div id=\"figure-%s\"><dt>%s<dd>%s</div>\n", figure->key,
                      mc_get_text(figure, "title", ""), mc_get_text(figure, "about", ""));
    }
    mc_page_write(page, "</dl></details>\n");
    write_data(page, "recipes", texts_of(workings->arena, &workings->recipes));
}
