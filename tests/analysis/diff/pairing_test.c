#include "support/diffs.h"

/* Names are separated by "|". */
static const char *run_of(const char *file, const char *names) {
    mc_text text = mc_text_new(arena);
    mc_text_add(&text, "kernels:\n");
    for (mc_str rest = mc_str_of(names); rest.size;) {
        mc_text_printf(&text, "- {name: '%s', metrics: {kernel.duration: 1}}\n",
                       mc_str_copy(arena, mc_str_cut(&rest, '|')));
    }
    return scratch_file(file, text.data);
}

static size_t pairs_between(const char *base, const char *now) {
    const mc_diff *diff = diff_of(run_of("base.yaml", base), run_of("new.yaml", now));
    size_t count = 0;
    MC_EACH (const mc_pair, pair, diff->pairs) {
        count += mc_is_paired(pair);
    }
    assert_int_equal(diff->pairs.count + count,
                     diff->base->kernels.count + diff->now->kernels.count);
    return count;
}

TEST(spellings_of_one_kernel_pair) {
    static const char *const spellings[][2] = {
        {"copy(float*) [clone .kd]", "copy(float*)"},
        {"void gemm<half, 64u>(half const*, half*)",
         "void gemm<half, (unsigned int)64>(const half *, half *)"},
        {"void (anonymous namespace)::k<true>(int)", "void <unnamed>::k<(bool)1>(int)"},
        {"k<A<int> >()", "k<A<int>>(void)"},
        {"transpose(float*, float*, int)", "transpose"},
        {"transpose(float*)", "transpose(float*, int)"},
        {"void at::native::reduce<512, float>(Op)", "reduce"},
        {"void cutlass::Kernel<Gemm<half, 64>>(Params)", "void cutlass::Kernel<Gemm<ha..."},
    };
    for (size_t i = 0; i < MC_COUNT(spellings); i++) {
        const char *base = mc_format(arena, "%s|old", spellings[i][0]);
        const char *now = mc_format(arena, "%s|fresh", spellings[i][1]);
        REQUIRE(pairs_between(base, now) == 1 && pairs_between(now, base) == 1,
                "%s does not pair with %s", base, now);
    }
}

TEST(no_guess_is_made_among_several) {
    assert_int_equal(pairs_between("k<1>(int)|old", "k<2>(int)|fresh"), 0);
    assert_int_equal(pairs_between("k<1>(int)|k<2>(int)", "k|fresh"), 0);
    assert_int_equal(pairs_between("k(int)|k(float)", "k(int)|k(double)"), 1);
    assert_int_equal(pairs_between("a::k(int)|old", "b::k(int)|fresh"), 0);
    assert_int_equal(pairs_between("same|old", "same|fresh"), 1);
    assert_int_equal(pairs_between("lone", "first|second"), 0);
}

TEST(lone_kernels_pair_and_both_are_named) {
    const mc_diff *diff = diff_of(run_of("base.yaml", "naive"), run_of("new.yaml", "tiled"));
    assert_int_equal(diff->pairs.count, 1);
    assert_string_equal(mc_pair_heading(arena, diff->pairs.items), "naive → tiled");
    const char *start =
        "gemm<WithTemplateArgumentsThatGoOnForLongerThanAHeadingHasRoomFor, 128, 128, ";
    diff = diff_of(run_of("base.yaml", mc_format(arena, "%sOld>", start)),
                   run_of("new.yaml", mc_format(arena, "%sNew>", start)));
    assert_contains(mc_pair_heading(arena, diff->pairs.items), "Old");
    assert_contains(mc_pair_heading(arena, diff->pairs.items), "New");
}

TEST(rows_pair_within_their_rank) {
    const char *base =
        scratch_file("base.yaml", "kernels:\n- {name: a, rank: 0, metrics: {kernel.duration: 1}}\n"
                                  "- {name: a, rank: 1, metrics: {kernel.duration: 9}}\n");
    const char *now =
        scratch_file("new.yaml", "kernels:\n- {name: b, rank: 0, metrics: {kernel.duration: 9}}\n"
                                 "- {name: b, rank: 1, metrics: {kernel.duration: 1}}\n");
    const mc_diff *diff =
        diff_with(&(mc_run_options){.selection.by = MC_BY_NAME | MC_BY_RANK}, base, now);
    assert_int_equal(diff->pairs.count, 2);
    MC_EACH (const mc_pair, pair, diff->pairs) {
        assert_int_equal(pair->base->id.rank, pair->now->id.rank);
    }
}

TESTS(CASE(spellings_of_one_kernel_pair), CASE(no_guess_is_made_among_several),
      CASE(lone_kernels_pair_and_both_are_named), CASE(rows_pair_within_their_rank))
