#include "base/os/file.h"
#include "run/run_options.h"
#include "support/program.h"
#include "support/runs.h"

/* Two passes, one after the other. A dispatch's count of instructions is 2 to the power of its id,
 * so that a sum tells which were taken. */
static const char *profile(void) {
    static const char *const kernels[] = {"a", "b", "a", "a", "b", "a"};
    mc_text text = mc_text_new(arena);
    mc_text_add(&text, "Dispatch_ID,Kernel_Name,GPU_ID,Grid_Size,Workgroup_Size,Start_Timestamp,"
                       "End_Timestamp,Counter_Name,Counter_Value\n");
    for (int pass = 0; pass < 2; pass++) {
        for (int id = 0; id < 6; id++) {
            mc_text_printf(&text, "%d,%s,%d,%d,64,0,%d,%s,%d\n", id, kernels[id], id == 5,
                           id < 3 ? 64 : 128, id ? 100 : 9000,
                           pass ? "SQ_INSTS_LDS" : "SQ_INSTS_VALU", 1 << id);
        }
    }
    return scratch_file("profile.csv", text.data);
}

/* "name:sum" for each row. */
static const char *rows_of(const mc_value *root) {
    mc_text text = mc_text_new(arena);
    MC_EACH_CHILD (kernel, mc_get(root, "kernels")) {
        const mc_value *metrics = mc_get(kernel, "metrics");
        double mean = mc_get_number(metrics, "inst.valu", -1);
        assert_close(mc_get_number(metrics, "inst.lds", -2), mean, 1e-12);
        mc_text_add_item(&text, " ",
                         mc_format(arena, "%s:%g", mc_get_text(kernel, "name", ""),
                                   mean * mc_get_number(kernel, "dispatches", 0)));
    }
    return text.data;
}

#define ROWS(...) rows_of(MEMCHART_JSON("metrics", profile(), __VA_ARGS__))

TEST(flags_select_dispatches_in_every_pass) {
    assert_string_equal(ROWS("--by", "name"), "a:45 b:18");
    assert_string_equal(ROWS("--kernel", "^b"), "b:18");
    assert_string_equal(ROWS("--dispatch", "1,3-"), "b:18 a:40");
    assert_string_equal(ROWS("--gpu", "1"), "a:32");
    assert_string_equal(ROWS("--top", "1"), "a:45");
    assert_string_equal(ROWS("--skip", "1"), "a:44 b:16");
    assert_string_equal(ROWS("--skip", "2"), "a:40");
    assert_string_equal(ROWS("--last", "1"), "b:16 a:32");
    assert_string_equal(ROWS("--last", "3"), "a:44 b:18");
    assert_string_equal(ROWS("--skip", "3", "--last", "2"), "a:32");
}

TEST(by_and_rename_say_what_makes_a_row) {
    assert_string_equal(ROWS("--by", "name,launch"), "a:5 a:40 b:2 b:16");
    assert_string_equal(ROWS("--by", "name,gpu"), "a:13 b:18 a:32");
    assert_string_equal(ROWS("--by", "dispatch", "--kernel", "b"), "b:2 b:16");
    assert_string_equal(ROWS("--by", "gpu"), "All kernels:31 All kernels:32");
    assert_string_equal(ROWS("--rename", "[ab]=c"), "c:63");
    assert_string_equal(ROWS("--rename", "(a)=$1$1"), "aa:45 b:18");
    const char *longer = "--rename=.=................................";
    assert_bad_input(MEMCHART("metrics", "samples/typed.yaml", longer, longer, longer, longer),
                     "--rename makes a name longer");
}

TEST(a_pattern_that_can_match_nothing_renames_once) {
    assert_string_equal(ROWS("--rename", ".*=X"), "X:63");
    assert_string_equal(ROWS("--rename", "(.*)=$1_2"), "a_2:45 b_2:18");
    assert_string_equal(ROWS("--rename", "^=my_"), "my_a:45 my_b:18");
    assert_string_equal(ROWS("--rename", "$=_2"), "a_2:45 b_2:18");
}

TEST(repeated_selections_add_up) {
    assert_string_equal(ROWS("--kernel", "a", "--kernel", "b"), "a:45 b:18");
    assert_string_equal(ROWS("--dispatch", "1", "--dispatch", "3"), "b:2 a:8");
    assert_string_equal(ROWS("--gpu", "1", "--gpu", "0"), "a:45 b:18");
    assert_string_equal(ROWS("--by", "name", "--by", "gpu"), "a:13 b:18 a:32");
    assert_string_equal(ROWS("--rename", "a=c", "--rename", "b=d"), "c:45 d:18");
    assert_contains(MEMCHART_OK("metrics", profile(), "--kernel", "c", "--kernel", "b").err,
                    "--kernel 'c' matches no kernel");
    assert_contains(MEMCHART_OK("metrics", profile(), "--gpu", "0", "--gpu", "4").err,
                    "--gpu 4 matches no dispatch");
}

TEST(any_other_option_holds_one_value) {
    static const char *const flags[][2] = {
        {"--skip", "1"}, {"--last", "1"}, {"--rank", "1"}, {"--jobs", "1"}, {"--device", "MI300X"}};
    for (size_t i = 0; i < MC_COUNT(flags); i++) {
        const char *flag = flags[i][0];
        const char *value = flags[i][1];
        MEMCHART_OK("metrics", profile(), flag, value, flag, value);
        assert_bad_input(MEMCHART("metrics", profile(), flag, value, flag, "2"), "given twice");
    }
}

TEST(a_kernel_that_a_selection_empties_is_named) {
    static const char *const flags[] = {"--skip=2", "--dispatch=5-", "--gpu=1"};
    for (size_t i = 0; i < MC_COUNT(flags); i++) {
        assert_contains(MEMCHART_OK("metrics", profile(), flags[i]).err, "no dispatch of b,");
        assert_lacks(MEMCHART_OK("metrics", profile(), flags[i], "--kernel=a").err, "no dispatch");
    }
    const char *saved = scratch_path("saved.yaml");
    MEMCHART_OK("metrics", profile(), "--skip=2", "-o", saved);
    assert_contains(MEMCHART_OK("diff", saved, saved, "--fail-if", "kernel.duration > +5%").err,
                    "--skip 2 leaves no dispatch of b");
}

TEST(misleading_means_are_pointed_out) {
    const char *warnings = MEMCHART_OK("metrics", profile()).err;
    assert_contains(warnings, "a and b mix launches");
    assert_contains(warnings, "one dispatch dominates the time of a;");
    assert_lacks(MEMCHART_OK("metrics", profile(), "--skip", "1").err, "dominates");
}

TEST(per_divides_counts_on_display_only) {
    const char *table =
        MEMCHART_OK("metrics", "samples/transpose-before", "--top", "1", "--per", "wave").out;
    assert_contains(table, " 8  lds.requests");
    assert_contains(table, " 15.5  lds.conflicts_per_access");
    assert_contains(
        MEMCHART_OK("metrics", "samples/transpose-before", "--per", "wave", "--format", "csv").out,
        "lds.requests,524288\n");
}

TEST(bad_input_gets_one_message_and_no_file) {
    const char *out = scratch_path("out.html");
    scratch_file("nothing/notes.txt", "hello\n");
    scratch_file("failed/sysinfo.csv", "gpu_arch,cu_per_gpu\ngfx90a,104\n");
    scratch_file("failed/pmc_perf_0.csv", "Dispatch_ID,Kernel_Name\n");
    assert_bad_input(MEMCHART("report", scratch_path("failed"), "-o", out), "no dispatches");
    assert_bad_input(MEMCHART("report", scratch_file("empty.csv", ""), "-o", out), "is empty");
    assert_bad_input(MEMCHART("report", scratch_path("nothing"), "-o", out),
                     "no profile in this folder");
    assert_bad_input(MEMCHART("report", scratch_path("absent"), "-o", out), "cannot open");
    assert_bad_input(MEMCHART("report", profile(), "--kernel", "gemm", "-o", out),
                     "the profile has a and b");
    assert_bad_input(MEMCHART("report", profile(), "--gpu", "7", "-o", out), "GPU 0 and GPU 1");
    assert_bad_input(MEMCHART("report", profile(), "--device", "mi300z", "-o", out),
                     "did you mean 'mi300");
    assert_bad_input(MEMCHART("report", profile(), "--kernel", "a(", "-o", out),
                     "not a regular expression");
    assert_bad_input(MEMCHART("report", profile(), "--dispatch", "5-2", "-o", out),
                     "--dispatch cannot be");
    assert_bad_input(MEMCHART("report", profile(), "--by", "colour", "-o", out),
                     "--by cannot hold");
    assert_false(mc_is_file(out));
}

TEST(first_and_last_go_by_id_in_any_order_of_rows) {
    enum { DISPATCHES = 12, TRIALS = 60 };
    uint64_t seed = 1;
    for (int trial = 0; trial < TRIALS; trial++) {
        int rows[2 * DISPATCHES] = {0};
        for (int i = 0; i < 2 * DISPATCHES; i++) {
            uint64_t other = random_below(&seed, (uint64_t)i + 1);
            rows[i] = rows[other];
            rows[other] = i;
        }
        mc_text text = mc_text_new(arena);
        mc_text_add(&text, "Dispatch_ID,Kernel_Name,Start_Timestamp,Counter_Name,Counter_Value\n");
        for (int i = 0; i < 2 * DISPATCHES; i++) {
            mc_text_printf(&text, "%d,k,%d,%s,%d\n", rows[i] / 2, rows[i],
                           rows[i] % 2 ? "SQ_INSTS_LDS" : "SQ_INSTS_VALU", 1 << rows[i] / 2);
        }
        mc_run_options options = {.selection = {.skip = trial % 6, .last = trial / 6}};
        const mc_run *run = OPEN_RUN_WITH(&options, scratch_file("shuffled.csv", text.data));
        int first = MC_MAX(trial % 6, trial / 6 ? DISPATCHES - trial / 6 : 0);
        double mean = (double)((1 << DISPATCHES) - (1 << first)) / (DISPATCHES - first);
        assert_close(run->kernels.items[0].dispatches, DISPATCHES - first, 0);
        assert_close(top_value(run, "inst.lds"), mean, 1e-12);
        assert_close(top_value(run, "inst.valu"), mean, 1e-12);
    }
}

TEST(a_long_skip_of_rows_out_of_order_goes_by_id_or_says_what_it_did) {
    mc_text text = mc_text_new(arena);
    mc_text_add(&text, "Index,KernelName,SQ_INSTS_LDS\n");
    for (int id = 17010; id > 0; id--) {
        mc_text_printf(&text, "%d,k,%d\n", id, id);
    }
    const char *path = scratch_file("a.csv", text.data);
    const mc_run *run = OPEN_RUN_WITH(&(mc_run_options){.selection.skip = 17000}, path);
    assert_close(run->kernels.items[0].dispatches, 10, 0);
    assert_close(top_value(run, "inst.lds"), 17005.5, 0);
    assert_lacks(warnings_of(run), "not in the order");
    assert_contains(
        RUN("sh", "-c", "cat $1 | $0 metrics - --skip 17000", memchart_program, path).err,
        "not in the order");
}

static int ends_reached;

static void count_ends(const char *file, double share) {
    (void)file;
    ends_reached += share == 1;
}

TEST(a_last_too_large_to_hold_gives_the_same_from_a_second_reading) {
    enum { ROWS_IN_ALL = 160000 };
    mc_text text = mc_text_new(arena);
    mc_text_add(&text, "Index,KernelName,SQ_INSTS_LDS\n");
    for (int id = 0; id < ROWS_IN_ALL; id++) {
        mc_text_printf(&text, "%d,%s,%d\n", id, id == 7 ? "once" : id < 5 ? "few" : "k", id);
    }
    mc_run_options options = {.selection = {.skip = 2, .last = 150000}, .progress = count_ends};
    const mc_run *run = OPEN_RUN_WITH(&options, scratch_file("a.csv", text.data));
    assert_int_equal(ends_reached, 2);
    assert_int_equal(run->kernels.count, 2);
    assert_close(run->kernels.items[0].dispatches, 150000, 0);
    assert_close(top_value(run, "inst.lds"), (10000 + ROWS_IN_ALL - 1) / 2.0, 0);
    assert_close(kernel_named(run, "few")->dispatches, 3, 0);
    assert_contains(warnings_of(run), "no dispatch of once");
}

TEST(each_gpu_with_its_own_rows_has_its_own_warm_up) {
    assert_string_equal(ROWS("--by", "name,gpu", "--skip", "1"), "a:12 b:16");
}

TESTS(CASE(flags_select_dispatches_in_every_pass), CASE(by_and_rename_say_what_makes_a_row),
      CASE(misleading_means_are_pointed_out), CASE(per_divides_counts_on_display_only),
      CASE(a_pattern_that_can_match_nothing_renames_once), CASE(repeated_selections_add_up),
      CASE(any_other_option_holds_one_value), CASE(a_kernel_that_a_selection_empties_is_named),
      CASE(bad_input_gets_one_message_and_no_file),
      CASE(first_and_last_go_by_id_in_any_order_of_rows),
      CASE(a_long_skip_of_rows_out_of_order_goes_by_id_or_says_what_it_did),
      CASE(a_last_too_large_to_hold_gives_the_same_from_a_second_reading),
      CASE(each_gpu_with_its_own_rows_has_its_own_warm_up))
