#include "support/diffs.h"

const mc_diff *diff_with(const mc_run_options *options, const char *base, const char *now) {
    mc_catalog *catalog = mc_catalog_load(arena, (mc_strings){0}, &error);
    assert_ok(catalog);
    const char *paths[] = {base, now};
    const mc_run *runs[2];
    for (size_t side = 0; side < 2; side++) {
        runs[side] = mc_run_open(arena, catalog, (mc_strings){paths + side, 1, 1},
                                 options ? options : &(mc_run_options){.jobs = 1}, &error);
        assert_ok(runs[side]);
    }
    const mc_diff_method *method = mc_diff_method_load(arena, catalog, &error);
    assert_ok(method);
    mc_diff diff = mc_diff_runs(arena, method, runs[0], runs[1], MC_PER_DISPATCH);
    return mc_duplicate(arena, &diff, 1, sizeof diff);
}

const mc_diff *diff_of(const char *base, const char *now) {
    return diff_with(NULL, base, now);
}

const mc_diff *diff_of_metrics(const char *base, const char *now) {
    return diff_of(
        scratch_file("base.yaml", mc_format(arena, "kernels: [{name: k, metrics: {%s}}]\n", base)),
        scratch_file("new.yaml", mc_format(arena, "kernels: [{name: k, metrics: {%s}}]\n", now)));
}

const mc_pair *pair_named(const mc_diff *diff, const char *part) {
    MC_EACH (const mc_pair, pair, diff->pairs) {
        if ((pair->base && strstr(pair->base->id.name, part)) ||
            (pair->now && strstr(pair->now->id.name, part))) {
            return pair;
        }
    }
    fail_at(__FILE__, __LINE__, "no kernel's name holds \"%s\"", part);
}

const mc_change *change_of(const mc_diff *diff, const mc_pair *pair, const char *metric) {
    size_t index;
    assert_ok(mc_require_metric(diff->now->catalog, metric, &index, &error));
    return &pair->changes[index];
}

const char *verdict_on(const mc_diff *diff, const char *metric) {
    const mc_pair *pair = diff->pairs.items;
    return mc_verdict_text(arena, pair, (size_t)(change_of(diff, pair, metric) - pair->changes));
}

const char *story_of(const mc_diff *diff, const mc_pair *pair) {
    mc_text text = mc_text_new(arena);
    mc_diff_sentences sentences = mc_pair_sentences(arena, diff, pair);
    MC_EACH (const mc_diff_sentence, sentence, sentences) {
        mc_text_add_item(&text, "\n", sentence->text);
    }
    mc_strings notes[] = {mc_pair_notes(arena, diff, pair), mc_diff_notes(arena, diff, pair)};
    for (size_t i = 0; i < MC_COUNT(notes); i++) {
        MC_EACH (const char *, note, notes[i]) {
            mc_text_add_item(&text, "\n", *note);
        }
    }
    return text.data;
}

made_up_table made_up_start(void) {
    made_up_table table = {mc_text_new(arena), 0};
    mc_text_add(&table.text,
                "Dispatch_ID,Kernel_Name,GPU_ID,Grid_Size,Workgroup_Size,Start_Timestamp,"
                "End_Timestamp,TCC_HIT_sum,TCC_MISS_sum,SQC_ICACHE_REQ\n");
    return table;
}

void made_up_add(made_up_table *table, made_up_dispatch dispatch) {
    mc_text_printf(&table->text, "%zu,\"%s\",0,%.0f,256,1000,%.0f,%.0f,%.0f,%.0f\n", table->rows++,
                   dispatch.kernel, dispatch.grid > 0 ? dispatch.grid : 65536,
                   1000 + dispatch.nanoseconds, dispatch.hits, dispatch.misses, dispatch.fetches);
}

const char *made_up_save(const made_up_table *table, const char *name) {
    const char *folder = scratch_path(name);
    scratch_file(mc_format(arena, "%s/sysinfo.csv", name), "gpu_model,gpu_arch\nMI300X,gfx942\n");
    scratch_file(mc_format(arena, "%s/pmc_perf.csv", name), table->text.data);
    return folder;
}

double random_normal(uint64_t *seed) {
    double radius = sqrt(-2 * log(1 - random_unit(seed)));
    return radius * cos(2 * M_PI * random_unit(seed));
}
