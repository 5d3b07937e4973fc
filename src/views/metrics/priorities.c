#include "analysis/priorities.h"
#include "views/metrics/tables.h"

enum { MOST_SHOWN = 5 };

static mc_cell estimate_cell(mc_arena *arena, double percent) {
    double shown = percent < 1 ? round(percent * 10) / 10 : round(percent);
    return mc_number_cell(mc_format(arena, "≈ %s", mc_show(arena, shown, MC_UNIT_PERCENT)),
                          percent);
}

static void add_table(mc_document *document, const mc_run *run, mc_priorities priorities,
                      size_t sections) {
    mc_arena *arena = document->arena;
    mc_table table = {.arena = arena};
    MC_TABLE_COLUMNS(
        &table, {"Kernel", .flags = MC_COLUMN_CODE}, {"Finding", .flags = MC_COLUMN_LONG},
        {"Share", MC_COLUMN_RIGHT, .about = "The kernel's share of all kernels' time."},
        {"Gain", MC_COLUMN_RIGHT, .about = "What the fix should save of the kernel's time."},
        {"Saves", MC_COLUMN_RIGHT, .about = "Their product: what it should save of the run."});
    MC_EACH (const mc_priority, each, priorities) {
        size_t number = (size_t)(each->kernel - run->kernels.items) + 1;
        mc_cell name = mc_kernel_cell(arena, each->kernel);
        name.link = number <= sections ? mc_format(arena, "#kernel-%zu", number) : NULL;
        mc_table_add(&table, name);
        MC_TABLE_TEXTS(&table, each->finding->headline);
        mc_table_add(&table, mc_number_cell(mc_show(arena, each->time_share, MC_UNIT_PERCENT),
                                            each->time_share));
        mc_table_add(&table, estimate_cell(arena, each->finding->gain));
        mc_table_add(&table, estimate_cell(arena, each->saving));
    }
    mc_document_table(document, &table);
}

void mc_add_priorities(mc_document *document, mc_subjects *all, size_t sections) {
    const mc_run *run = all->run;
    if (run->kernels.count + run->omitted < 2 || !(run->total_time > 0)) {
        return;
    }
    mc_priorities priorities = mc_priorities_of(document->arena, run, all->examiner);
    priorities.count = MC_MIN(priorities.count, MOST_SHOWN);
    bool has_longest = false;
    MC_EACH (const mc_priority, each, priorities) {
        has_longest |= each->kernel == run->kernels.items;
    }
    mc_document_open(document,
                     (mc_section){"What to do first",
                                  priorities.count ? "Each kernel's best fix, by its share of the "
                                                     "time times its estimated gain"
                                                   : NULL,
                                  .id = "first", .style = "card"});
    if (priorities.count) {
        add_table(document, run, priorities, sections);
    }
    if (!has_longest) {
        mc_subject longest = mc_subject_at(all, 0);
        mc_document_text(document, MC_PROSE,
                         "No fix of known gain was found for `%s`, which takes %s of the time. "
                         "%s. %s",
                         longest.heading,
                         mc_show(longest.arena, 100 * longest.kernel->total_time / run->total_time,
                                 MC_UNIT_PERCENT),
                         longest.diagnosis.bound.headline, mc_next_step(&longest.diagnosis));
        mc_arena_free(longest.arena);
    }
    mc_document_close(document);
}
