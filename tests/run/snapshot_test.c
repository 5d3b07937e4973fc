#include "base/json.h"
#include "base/os/file.h"
#include "base/yaml.h"
#include "run/snapshot.h"
#include "support/diffs.h"
#include "views/memory/chart.h"
#include "views/page_snapshot.h"
#include "write/format.h"

#define TOLERANCE 1e-9

static bool add_nothing(mc_arena *unused, void *context, mc_error *failure) {
    (void)unused, (void)context, (void)failure;
    return true;
}

static const char *page_of(const mc_run *run, size_t room) {
    mc_document *page = mc_document_new(arena, mc_format_named("html"), NULL, &error);
    assert_ok(mc_page_with_snapshot(page, run, (mc_page_limits){.bytes = room},
                                    (mc_job){add_nothing, arena, NULL}, &error));
    assert_true(page->out.size < MC_MAX(room, 300000) + 1000);
    assert_ok(mc_document_finish(page, &error));
    return page->out.data;
}

static const char *saved(const mc_run *run, const char *name) {
    mc_text text = mc_text_new(arena);
    if (strstr(name, ".html")) {
        return scratch_file(name, page_of(run, 10000000));
    }
    (strstr(name, ".json") ? mc_json_write : mc_yaml_write)(&text, mc_snapshot(arena, run));
    return scratch_file(name, text.data);
}

static const char *chart_of(const mc_run *run) {
    const mc_scene *scene =
        mc_chart_scene(arena, &(mc_chart){.run = run, .kernel = run->kernels.items}, &error);
    assert_ok(scene);
    mc_document *svg = mc_document_new(arena, mc_format_named("svg"), NULL, &error);
    mc_document_figure(svg, (mc_figure){.scene = scene});
    assert_ok(mc_document_finish(svg, &error));
    return svg->out.data;
}

static void check_unchanged(const mc_diff *diff, const char *input) {
    MC_EACH (const mc_pair, pair, diff->pairs) {
        REQUIRE(mc_is_paired(pair) && !mc_pair_notes(arena, diff, pair).count,
                "%s differs from itself", input);
        for (size_t i = 0; i < diff->now->catalog->metrics.count; i++) {
            const mc_change *change = &pair->changes[i];
            REQUIRE(!mc_has_a_value(change) ||
                        (change->verdict == MC_VERDICT_SAME && change->base == change->now),
                    "%s: %s moves from %.17g to %.17g", input,
                    diff->now->catalog->metrics.items[i].id, change->base, change->now);
        }
    }
}

static void check_stands_in(const char *input, const char *name) {
    const mc_run *source = OPEN_RUN(input);
    const char *snapshot = saved(source, name);
    const mc_run *copy = OPEN_RUN(snapshot);
    check_unchanged(diff_of(input, snapshot), input);
    REQUIRE(mc_equal(chart_of(source), chart_of(copy)), "%s: the chart of %s differs", input, name);
    REQUIRE(
        mc_equal(read_text(snapshot), read_text(saved(copy, mc_format(arena, "again-%s", name)))),
        "%s: %s changes when it is saved again", input, name);
}

static const char *const formats[] = {"run.yaml", "run.json", "run.html"};

/* Dispatches of a few kernels and launch shapes, dealt out at random to `count` tables. */
static made_up_table *random_tables(uint64_t seed, size_t count, made_up_table *whole) {
    made_up_table *tables = MC_ARRAY(arena, made_up_table, count);
    *whole = made_up_start();
    for (size_t i = 0; i < count; i++) {
        tables[i] = made_up_start();
    }
    for (size_t i = 0, rows = count + random_below(&seed, 200); i < rows; i++) {
        double size = pow(10, 2 + 8 * random_unit(&seed));
        made_up_dispatch dispatch = {mc_format(arena, "k<%d, \\ #: >", (int)random_below(&seed, 5)),
                                     256.0 * (double)(1 + random_below(&seed, 3)),
                                     1000 + 1e6 * random_unit(&seed),
                                     size * random_unit(&seed),
                                     size * random_unit(&seed),
                                     (double)random_below(&seed, 2)};
        made_up_add(whole, dispatch);
        made_up_add(&tables[i < count ? i : random_below(&seed, count)], dispatch);
    }
    return tables;
}

TEST(a_snapshot_stands_in_for_its_source) {
    static const char *const samples[] = {"transpose-before", "rocprof",    "rocprofv3", "radeon",
                                          "gpgpusim.log",     "typed.yaml", "typed.csv"};
    for (size_t i = 0; i < MC_COUNT(samples) * MC_COUNT(formats); i++) {
        check_stands_in(mc_format(arena, "samples/%s", samples[i / MC_COUNT(formats)]),
                        formats[i % MC_COUNT(formats)]);
    }
    for (uint64_t seed = 1; seed <= 6; seed++) {
        made_up_table whole;
        random_tables(seed, 1, &whole);
        check_stands_in(made_up_save(&whole, "random"), formats[seed % MC_COUNT(formats)]);
    }
}

TEST(so_it_does_for_every_real_profile) {
    static const char *const folders[] = {"amd/reference", "amd/synthetic", "amd/wild",
                                          "nvidia/wild", "gpgpusim"};
    size_t checked = 0;
    scratch_path("run"); /* so that the folder's name is not in an arena of the loop */
    for (size_t i = 0; i < MC_COUNT(folders); i++) {
        mc_strings inputs;
        assert_ok(mc_list_folder(arena, shared_path(mc_format(arena, "corpus/%s", folders[i])),
                                 &inputs, &error));
        MC_EACH (const char *, input, inputs) {
            mc_arena *outer = arena;
            arena = mc_arena_child(outer);
            if (TRY_RUN(*input)) {
                check_stands_in(*input, formats[checked++ % MC_COUNT(formats)]);
            }
            mc_arena_free(arena);
            arena = outer;
        }
    }
    assert_true(checked > 40);
}

static const char *ncu_export(const char *nanoseconds, const char *sectors) {
    return scratch_file(
        "ncu.csv",
        mc_format(arena,
                  "ID,Kernel "
                  "Name,gpu__time_duration.sum,dram__sectors_read.sum\n,,ns,sector\n0,k,%s,%s\n",
                  nanoseconds, sectors));
}

TEST(a_negative_count_is_saved_as_the_profiler_gave_it_but_never_typed) {
    check_stands_in(ncu_export("1000", "-3"), "run.yaml");
    assert_contains(read_text(scratch_path("run.yaml")), "-3");
    assert_refused(TRY_RUN(ncu_export("-1000", "3")), "none is negative");
    assert_refused(
        TRY_RUN(scratch_file("typed.yaml",
                             "device: mi210\nkernels: [{name: k, counters: {TCC_HIT_sum: -3}}]\n")),
        "cannot be negative");
    const char *mixed = scratch_file(
        "mixed.yaml",
        "device: mi210\nkernels:\n"
        "- {name: saved, parts: [{passes: [{counters: {TCC_HIT_sum: 3, TCC_MISS_sum: 1}}]}]}\n"
        "- {name: typed, counters: {TCC_HIT_sum: -3, TCC_MISS_sum: 1}}\n");
    assert_refused(TRY_RUN(mixed), "cannot be negative");
}

static void check_same_stat(mc_stat a, mc_stat b) {
    assert_close(a.mean, b.mean, TOLERANCE);
    assert_true(fabs(a.deviation - b.deviation) <= TOLERANCE * fabs(b.mean));
    assert_close(a.least, b.least, TOLERANCE);
    assert_close(a.most, b.most, TOLERANCE);
}

static void check_same_spread(const mc_run *a, const mc_run *b) {
    size_t hit_rate = mc_find_metric(a->catalog, "l2.hit_rate");
    for (size_t row = 0; row < a->kernels.count; row++) {
        mc_parts parts[] = {a->kernels.items[row].parts, b->kernels.items[row].parts};
        check_same_stat(mc_pool_counters(arena, a->catalog, parts[0]).items[MC_DURATION].stat,
                        mc_pool_counters(arena, b->catalog, parts[1]).items[MC_DURATION].stat);
        check_same_stat(mc_pool_ratio(parts[0], hit_rate).stat,
                        mc_pool_ratio(parts[1], hit_rate).stat);
    }
}

TEST(the_snapshots_of_the_parts_merge_to_the_whole) {
    enum { MOST_PARTS = 6 };
    for (uint64_t seed = 1; seed <= 15; seed++) {
        size_t count = 2 + seed % (MOST_PARTS - 1);
        made_up_table table;
        const made_up_table *tables = random_tables(seed, count, &table);
        const char *snapshots[MOST_PARTS + 1] = {0};
        for (size_t i = 0; i < count; i++) {
            mc_run_options options = {.has_rank = seed % 2, .rank = (int64_t)i};
            snapshots[i] =
                saved(OPEN_RUN_WITH(&options, made_up_save(&tables[i], "part")),
                      mc_format(arena, "%zu-%s", i, formats[(seed + i) % MC_COUNT(formats)]));
        }
        const mc_run *whole = OPEN_RUN(made_up_save(&table, "whole"));
        const mc_run *merged = try_run(NULL, snapshots);
        assert_ok(merged);
        assert_same_run(merged, whole, TOLERANCE);
        check_same_spread(merged, whole);

        /* In two steps, as on each node and then for the job. */
        snapshots[1] = saved(OPEN_RUN(snapshots[0], snapshots[1]), "node.yaml");
        const mc_run *stepwise = try_run(NULL, snapshots + 1);
        assert_ok(stepwise);
        assert_same_run(stepwise, whole, TOLERANCE);
        check_same_spread(stepwise, whole);
    }
}

/* Each entry of the folder that is a profile on its own becomes a snapshot. */
static void check_folder_merges(const char *folder) {
    mc_strings entries;
    mc_strings parts = {0};
    mc_strings snapshots = {0};
    assert_ok(mc_list_folder(arena, folder, &entries, &error));
    MC_EACH (const char *, entry, entries) {
        const mc_run *part = TRY_RUN(*entry);
        if (part) {
            const char *snapshot = saved(part, mc_format(arena, "%zu.yaml", parts.count));
            MC_PUSH(arena, parts, *entry);
            MC_PUSH(arena, snapshots, snapshot);
        }
    }
    assert_true(parts.count > 1);
    MC_PUSH(arena, parts, NULL);
    MC_PUSH(arena, snapshots, NULL);
    const mc_run *merged = try_run(NULL, snapshots.items);
    const mc_run *whole = try_run(NULL, parts.items);
    assert_ok(merged && whole);
    assert_same_run(merged, whole, TOLERANCE);
}

TEST(so_do_the_snapshots_of_passes) {
    check_folder_merges("samples/rocprofv3");
    check_folder_merges("samples/radeon");
}

TEST(and_those_of_real_passes_and_ranks) {
    check_folder_merges(shared_path("corpus/amd/wild/v3-mi250x-twelve-passes"));
    check_folder_merges(shared_path("corpus/amd/wild/v1-mi250x-mpi-two-ranks"));
}

static const char *many_kernels_with_channels(void) {
    uint64_t seed = 3;
    mc_text text = mc_text_new(arena);
    mc_text_add(&text,
                "Dispatch_ID,Kernel_Name,Start_Timestamp,End_Timestamp,TCC_HIT_sum,TCC_MISS_sum");
    for (size_t channel = 0; channel < 128; channel++) {
        mc_text_printf(&text, ",TCC_REQ[%zu]", channel);
    }
    for (size_t i = 0; i < 1500; i++) {
        mc_text_printf(&text, "\n%zu,k%zu,1,%zu", i, i / 3, 1000 + i);
        for (size_t column = 0; column < 130; column++) {
            mc_text_printf(&text, ",%d", (int)random_below(&seed, 1000000));
        }
    }
    mc_text_add_char(&text, '\n');
    return made_up_save(&(made_up_table){text, 0}, "many");
}

static size_t channels_in(const mc_run *run, size_t row) {
    mc_evaluator *evaluator = mc_kernel_evaluator(run, &run->kernels.items[row]);
    return mc_evaluate_channels(arena, evaluator,
                                mc_find_metric(run->catalog, "l2.channel_requests"))
        .count;
}

TEST(a_page_short_of_room_drops_the_least_detail_and_says_so) {
    const struct {
        size_t room;
        const char *remark;
        double tolerance;
    } cases[] = {{300000, "with the least time", 1e-6}, {1000, "to 7 digits", 1e-6}};
    const mc_run *run = OPEN_RUN(many_kernels_with_channels());
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        const char *page = page_of(run, cases[i].room);
        assert_contains(page, cases[i].remark);
        const mc_run *copy = OPEN_RUN(scratch_file("small.html", page));
        assert_contains(warnings_of(copy), cases[i].remark);
        assert_same_run(copy, run, cases[i].tolerance);
        assert_int_equal(channels_in(copy, 0), 128);
        assert_int_equal(channels_in(copy, copy->kernels.count - 1), 0);
    }
}

TEST(many_kernels_stay_whole_where_they_fit) {
    mc_text table = mc_text_new(arena);
    mc_text_add(&table, "Dispatch_ID,Kernel_Name,TCC_HIT_sum,TCC_MISS_sum\n");
    for (int i = 0; i < 600; i++) {
        mc_text_printf(&table, "%d,k%d,%d,%d\n", i, i, i * 7919 % 1000, i);
    }
    const mc_run *run = OPEN_RUN(scratch_file("many.csv", table.data));
    assert_lacks(page_of(run, 40000), "with the least time");
    const char *page = page_of(run, 4000);
    assert_contains(page, "with the least time");
    assert_same_run(OPEN_RUN(scratch_file("small.html", page)), run, 1e-6);
}

TEST(or_it_takes_the_ranks_together) {
    enum { RANKS = 30 };
    const char *ranks[RANKS + 1] = {0};
    for (size_t i = 0; i < RANKS; i++) {
        made_up_table table;
        random_tables(i + 1, 1, &table);
        ranks[i] = made_up_save(&table, mc_format(arena, "rank%zu", i));
    }
    const mc_run *run = try_run(&(mc_run_options){.selection.by = MC_BY_NAME}, ranks);
    assert_ok(run);
    const char *page = page_of(run, 1000);
    assert_contains(page, "ranks and GPUs taken together");
    assert_same_run(OPEN_RUN(scratch_file("small.html", page)), run, 1e-6);
}

TEST(a_damaged_page_is_refused) {
    const char *page = read_text(saved(OPEN_RUN("samples/transpose-before"), "run.html"));
    size_t tag = (size_t)(strstr(page, "x-memchart-run") - page);
    assert_refused(TRY_RUN(scratch_bytes("early.html", (mc_str){page, tag})), "cut off");
    assert_refused(TRY_RUN(scratch_bytes("late.html", (mc_str){page, tag + 500})), "cut off");
    char *changed = mc_str_copy(arena, mc_str_of(page));
    memset(changed + tag + 500, 'A', 8);
    assert_refused(TRY_RUN(scratch_file("changed.html", changed)), "damaged");
    changed[tag] = 'y';
    assert_refused(TRY_RUN(scratch_file("other.html", changed)), "holds no run");
}

TESTS(CASE(a_snapshot_stands_in_for_its_source), CASE(so_it_does_for_every_real_profile),
      CASE(a_negative_count_is_saved_as_the_profiler_gave_it_but_never_typed),
      CASE(the_snapshots_of_the_parts_merge_to_the_whole), CASE(so_do_the_snapshots_of_passes),
      CASE(and_those_of_real_passes_and_ranks),
      CASE(a_page_short_of_room_drops_the_least_detail_and_says_so),
      CASE(many_kernels_stay_whole_where_they_fit), CASE(or_it_takes_the_ranks_together),
      CASE(a_damaged_page_is_refused))
