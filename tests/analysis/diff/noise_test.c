#include "analysis/diff/noise.h"
#include "support/diffs.h"

enum { TRIALS = 400, DISPATCHES = 20 };

#define SPREAD 0.05

typedef enum {
    EQUAL_SIZES,
    UNEQUAL_SIZES,    /* under one launch shape, and drawn afresh for each run */
    ONE_DOMINATES,    /* likewise */
    FOUR_LAUNCHES,    /* the same in both runs */
    DISTINCT_LAUNCHES /* likewise, and none repeats */
} sizing;

static double size_of(sizing sizes, size_t dispatch, uint64_t *seed) {
    return sizes == UNEQUAL_SIZES       ? exp(random_unit(seed) * log(100))
           : sizes == ONE_DOMINATES     ? dispatch ? 1 : 40
           : sizes == FOUR_LAUNCHES     ? pow(5, (double)(dispatch % 4))
           : sizes == DISTINCT_LAUNCHES ? (double)dispatch + 1
                                        : 1;
}

/* Each trial is a kernel. Its time, hit rate and fetches are `shift` deviations from the usual. */
static const char *noisy_run(const char *name, sizing sizes, double shift, uint64_t *seed) {
    made_up_table table = made_up_start();
    for (size_t trial = 0; trial < TRIALS; trial++) {
        for (size_t i = 0; i < DISPATCHES; i++) {
            double size = size_of(sizes, i, seed);
            double rate = 0.6 * (1 + SPREAD * (shift + random_normal(seed)));
            double time = 1e5 * size * (1 + SPREAD * (shift + random_normal(seed)));
            double fetches = 1e5 * size * (1 + SPREAD * (shift + random_normal(seed)));
            made_up_add(&table,
                        (made_up_dispatch){mc_format(arena, "k%zu", trial),
                                           sizes >= FOUR_LAUNCHES ? 65536 * size : 0, time,
                                           1e6 * size * rate, 1e6 * size * (1 - rate), fetches});
        }
    }
    return made_up_save(&table, name);
}

static const mc_diff *noisy_diff(sizing sizes, double shift) {
    uint64_t seed = 20 + sizes;
    const char *base = noisy_run("base", sizes, 0, &seed);
    return diff_of(base, noisy_run("new", sizes, shift, &seed));
}

static double share_with(const mc_diff *diff, const char *metric, mc_verdict verdict) {
    double count = 0;
    assert_int_equal(diff->pairs.count, TRIALS);
    MC_EACH (const mc_pair, pair, diff->pairs) {
        count += change_of(diff, pair, metric)->verdict == verdict;
    }
    return count / TRIALS;
}

static void require_share(const mc_diff *diff, const char *metric, mc_verdict verdict) {
    double share = share_with(diff, metric, verdict);
    REQUIRE(share > 0.95, "%s is %s in only %g %% of trials", metric, mc_verdict_name(verdict),
            100 * share);
}

static void check_errors(sizing sizes, bool times_are_comparable) {
    const struct {
        double shift;
        mc_verdict time, hit_rate, fetches;
    } cases[] = {{0, MC_VERDICT_SAME, MC_VERDICT_SAME, MC_VERDICT_SAME},
                 {3, MC_VERDICT_WORSE, MC_VERDICT_BETTER, MC_VERDICT_CHANGED},
                 {-3, MC_VERDICT_BETTER, MC_VERDICT_WORSE, MC_VERDICT_CHANGED}};
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        const mc_diff *diff = noisy_diff(sizes, cases[i].shift);
        require_share(diff, "l2.hit_rate", cases[i].hit_rate);
        if (times_are_comparable || cases[i].shift == 0) {
            require_share(diff, "kernel.duration", cases[i].time);
            require_share(diff, "il1.fetches", cases[i].fetches);
        }
    }
}

TEST(false_alarms_are_rare_and_three_deviations_are_found) {
    check_errors(EQUAL_SIZES, true);
}

TEST(so_too_for_a_hit_rate_over_dispatches_of_unequal_size) {
    check_errors(UNEQUAL_SIZES, false);
    check_errors(ONE_DOMINATES, false);
}

TEST(differences_between_launch_shapes_are_not_noise) {
    check_errors(FOUR_LAUNCHES, true);
    check_errors(DISTINCT_LAUNCHES, true);
}

static const char *timed_run(const char *name, const double *times, size_t count) {
    made_up_table table = made_up_start();
    for (size_t i = 0; i < count; i++) {
        made_up_add(&table, (made_up_dispatch){"k", 0, times[i], 1e6, 1e6, 0});
    }
    return made_up_save(&table, name);
}

#define TIMES(name, ...)                                                                           \
    timed_run(name, (double[]){__VA_ARGS__}, MC_COUNT(((double[]){__VA_ARGS__})))

TEST(a_verdict_needs_significance_and_the_least_effect) {
    const char *steady = TIMES("steady", 1e5, 1e5, 1e5, 1e5, 1e5 + 1);
    const mc_diff *small = diff_of(steady, TIMES("small", 101e3, 101e3, 101e3, 101e3, 101e3));
    assert_string_equal(verdict_on(small, "kernel.duration"), "same");
    const mc_diff *clear = diff_of(steady, TIMES("clear", 103e3, 103e3, 103e3, 103e3, 103e3));
    assert_string_equal(verdict_on(clear, "kernel.duration"), "worse");
    assert_lacks(story_of(clear, clear->pairs.items), "Too few");
    const mc_diff *wild = diff_of(steady, TIMES("wild", 6e4, 19e4, 9e4, 15e4, 11e4));
    assert_string_equal(verdict_on(wild, "kernel.duration"), "same (within noise)");
}

TEST(too_few_dispatches_fall_back_on_thresholds_and_say_so) {
    const char *one = TIMES("one", 1e5);
    assert_string_equal(verdict_on(diff_of(one, TIMES("under", 104e3)), "kernel.duration"), "same");
    const mc_diff *over = diff_of(one, TIMES("over", 106e3));
    assert_string_equal(verdict_on(over, "kernel.duration"), "worse");
    assert_contains(story_of(over, over->pairs.items), "Too few dispatches");
    const mc_diff *scattered = diff_of(one, TIMES("scattered", 8e4, 11e4, 14e4));
    assert_string_equal(verdict_on(scattered, "kernel.duration"), "same (within noise)");
}

TEST(a_typed_mean_of_many_dispatches_has_no_spread_to_test) {
    const char *form = "kernels: [{name: k, dispatches: 50, metrics: {kernel.duration: 100000}}]\n";
    const mc_diff *diff = diff_of(
        scratch_file("a.yaml", form),
        scratch_file("b.yaml",
                     "kernels: [{name: k, dispatches: 50, metrics: {kernel.duration: 103000}}]\n"));
    assert_string_equal(verdict_on(diff, "kernel.duration"), "same");
    assert_contains(story_of(diff, diff->pairs.items), "Too few dispatches");
}

TEST(a_change_in_the_large_dispatches_alone_is_found) {
    const char *runs[2];
    for (size_t side = 0; side < 2; side++) {
        made_up_table table = made_up_start();
        for (size_t i = 0; i < 200; i++) {
            bool is_large = i < 10;
            double rate = is_large ? side ? 0.5 : 0.8 : 0.5 + 0.003 * (double)(i % 100);
            double size = is_large ? 1e8 : 1e4;
            made_up_add(&table, (made_up_dispatch){"k", 0, 1e5, size * rate, size * (1 - rate), 0});
        }
        runs[side] = made_up_save(&table, side ? "new" : "base");
    }
    assert_string_equal(verdict_on(diff_of(runs[0], runs[1]), "l2.hit_rate"), "worse");
}

TEST(students_t_has_its_tabulated_tails) {
    const double critical[][2] = {{1, 63.657}, {2, 9.925}, {5, 4.032}, {20, 2.845}, {120, 2.617}};
    for (size_t i = 0; i < MC_COUNT(critical); i++) {
        assert_close(mc_student_tail(critical[i][1], critical[i][0]), 0.01, 2e-3);
    }
    assert_close(mc_student_tail(0, 7), 1, 1e-12);
}

TESTS(CASE(false_alarms_are_rare_and_three_deviations_are_found),
      CASE(so_too_for_a_hit_rate_over_dispatches_of_unequal_size),
      CASE(differences_between_launch_shapes_are_not_noise),
      CASE(a_verdict_needs_significance_and_the_least_effect),
      CASE(too_few_dispatches_fall_back_on_thresholds_and_say_so),
      CASE(a_typed_mean_of_many_dispatches_has_no_spread_to_test),
      CASE(a_change_in_the_large_dispatches_alone_is_found),
      CASE(students_t_has_its_tabulated_tails))
