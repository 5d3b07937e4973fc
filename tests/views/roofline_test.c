#include "analysis/roofline.h"
#include "draw/parts.h"
#include "support/program.h"
#include "support/runs.h"
#include "support/tidy_scene.h"
#include "views/roofline/figure.h"

static const char *const sizes[] = {"full", "page", "column", "110mm", "web", "slide"};

static const mc_scene *drawn(const mc_run *run, const mc_kernel *kernel, const char *size_name) {
    mc_size size;
    assert_ok(mc_size_parse(size_name, &size, &error));
    const mc_scene *scene =
        mc_roofline_scene(arena, run, kernel, (mc_roofline_options){.size = size}, &error);
    assert_ok(scene);
    assert_tidy(scene);
    return scene;
}

/* 2 flops for each of 64 lanes in a million instructions, in 100 µs. */
static const mc_run *fp64_run(const char *figures) {
    return OPEN_RUN(scratch_file(
        "run.yaml",
        mc_format(arena,
                  "format: memchart-run\nversion: 1\ndevice: {name: MI210%s}\nkernels:\n- name: k\n"
                  "  counters: {SQ_INSTS_VALU_FMA_F64: 1e6, SQ_INSTS_VALU_ADD_F64: 0, "
                  "SQ_INSTS_VALU_MUL_F64: 0, SQ_INSTS_VALU_TRANS_F64: 0}\n"
                  "  metrics: {kernel.duration: 1e5, kernel.flops: 128e6, hbm.read_bytes: 48e6, "
                  "hbm.write_bytes: 16e6, lds.bytes: 0}\n",
                  figures)));
}

TEST(intensity_and_peaks_are_right) {
    const mc_run *run = fp64_run("");
    mc_roofline roofline;
    assert_true(mc_roofline_of(arena, run, run->kernels.items, &roofline));
    assert_close(roofline.rate, 1.28e12, 1e-12);
    const mc_roof *hbm = &MC_LAST(roofline.levels);
    assert_close(mc_intensity(&roofline, hbm), 2, 1e-12);
    assert_close(hbm->peak, 1638.4e9, 1e-12);
    assert_false(mc_known(mc_intensity(&roofline, roofline.levels.items)));
    const mc_scene *scene = drawn(run, NULL, "full");
    assert_non_null(find_label(scene, "22.6 TFLOP/s, specified"));
    assert_non_null(find_label(scene, "FP64 vector"));
    assert_null(find_label(scene, "matrix"));
    assert_non_null(find_label(scene, "not used"));
    assert_non_null(find_label(scene, "bytes not counted"));
    assert_null(find_label(scene, "measured"));
}

TEST(a_measured_peak_comes_first_and_says_so) {
    const mc_scene *scene =
        drawn(fp64_run(", measured_hbm_peak: 1.3e12, measured_fp64_peak: 20e12"), NULL, "full");
    assert_non_null(find_label(scene, "1.3 TB/s, measured; 2 flop/B"));
    assert_non_null(find_label(scene, "20 TFLOP/s, measured"));
    assert_null(find_label(scene, "specified"));
}

static const mc_run *a100_run(const char *figures, const char *kernels) {
    return OPEN_RUN(scratch_file(
        "run.yaml", mc_format(arena, "device: {name: A100%s}\nkernels:\n%s", figures, kernels)));
}

#define TYPED_KERNEL(flops)                                                                        \
    "- {name: k, metrics: {kernel.duration: 1e5, hbm.bytes: 1e8, " flops "}}\n"

TEST(a_typed_nvidia_run_has_a_roof) {
    const char *measured = ", measured_fp32_peak: 18e12";
    const mc_scene *scene =
        drawn(a100_run(measured, TYPED_KERNEL("kernel.fp32_flops: 1e8")), NULL, "full");
    assert_non_null(find_label(scene, "18 TFLOP/s, measured"));
    scene = drawn(a100_run(measured, TYPED_KERNEL("kernel.flops: 1e8")), NULL, "full");
    assert_non_null(find_label(scene, "18 TFLOP/s, measured"));
    scene = drawn(a100_run("", TYPED_KERNEL("kernel.fp64_flops: 1e8")), NULL, "full");
    assert_non_null(find_label(scene, "9.75 TFLOP/s, specified"));
    scene = drawn(a100_run("", TYPED_KERNEL("kernel.flops: 1e8")), NULL, "full");
    assert_non_null(find_label(scene, "is not known"));
}

TEST(a_kernel_with_uncounted_tensor_work_has_no_point) {
    const mc_run *run = a100_run(
        "", "- {name: gemm, metrics: {kernel.duration: 1e6, hbm.bytes: 1e8, kernel.fp32_flops: 9},"
            " counters: {sm__inst_executed_pipe_tensor.sum: 1e7}}\n" TYPED_KERNEL(
                "kernel.fp32_flops: 1e8"));
    assert_false(mc_has_roofline(run, run->kernels.items));
    mc_diagnosis diagnosis = mc_examine(arena, mc_examiner_new(arena, run), run->kernels.items);
    assert_contains(mc_why_no_roofline(arena, run, run->kernels.items, &diagnosis), "--set full");
    assert_non_null(find_label(drawn(run, NULL, "full"), "total of flops: gemm"));
}

TEST(each_level_may_have_one_counter_of_bytes) {
    const mc_run *run = a100_run(
        "", "- {name: k, metrics: {kernel.flops: 8e6}, counters: {l1tex__t_bytes.sum: 8e6, "
            "lts__t_bytes.sum: 4e6, dram__bytes.sum: 2e6, sm__cycles_elapsed.avg: 2400, "
            "sm__cycles_elapsed.avg.per_second: 1.2e9}}\n");
    mc_roofline roofline;
    assert_true(mc_roofline_of(arena, run, run->kernels.items, &roofline));
    assert_close(roofline.rate, 4e12, 1e-12);
    assert_close(mc_intensity(&roofline, &roofline.levels.items[1]), 1, 1e-12);
    assert_close(mc_intensity(&roofline, &roofline.levels.items[2]), 2, 1e-12);
    assert_close(mc_intensity(&roofline, &roofline.levels.items[3]), 4, 1e-12);
}

TEST(any_values_stay_tidy_in_every_size) {
    uint64_t seed = 11;
    for (int trial = 0; trial < 25; trial++) {
        mc_text text = mc_text_new(arena);
        mc_text_printf(&text, "format: memchart-run\nversion: 1\ndevice: {%s}\nkernels:\n",
                       trial % 5 ? "name: H100" : "arch: gfx942");
        for (uint64_t k = 0, count = 1 + random_below(&seed, 10); k < count; k++) {
            double flops = pow(10, 14 * random_unit(&seed));
            mc_text_printf(
                &text,
                "- {name: kernel_%d_with_a_name_that_goes_on_and_on_and_on_for_long, metrics: "
                "{kernel.duration: 1e5, kernel.flops: %g, kernel.fp32_flops: %g, exec.fp32_peak: "
                "6e13",
                (int)k, flops, flops);
            static const char *const bytes[] = {"lds.bytes", "l1.bytes", "l1_l2.read_bytes",
                                                "hbm.read_bytes"};
            for (size_t i = 0; i < MC_COUNT(bytes); i++) {
                mc_text_printf(&text, ", %s: %g", bytes[i], pow(10, 3 + 7 * random_unit(&seed)));
            }
            mc_text_add(&text, ", l1_l2.write_bytes: 0, hbm.write_bytes: 0}}\n");
        }
        const mc_run *run = OPEN_RUN(scratch_file("run.yaml", text.data));
        for (size_t i = 0; i < MC_COUNT(sizes); i++) {
            drawn(run, NULL, sizes[i]);
            drawn(run, run->kernels.items, sizes[i]);
        }
    }
}

TEST(real_profiles_stay_tidy) {
    static const char *const cases[][2] = {
        {"amd/wild/rc33-mi300x-bmm-1", "measured"},
        {"amd/wild/op1-mi200-gemm-nine-kernels", "measured"},
        {"amd/wild/rc31-mi325x-fp8-gemm", "≈"},
        {"nvidia/ncu-samples/addConstDouble3.raw-base.csv", "FP64"},
        {"nvidia/wild/rep-rtx5090-2025", "FP16 tensor"}};
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        const mc_run *run = OPEN_RUN(shared_path(mc_format(arena, "corpus/%s", cases[i][0])));
        for (size_t size = 0; size < MC_COUNT(sizes); size++) {
            assert_non_null(find_label(drawn(run, NULL, sizes[size]), cases[i][1]));
        }
    }
}

static const mc_run *variant_run(double duration, const char *bytes) {
    return a100_run("", mc_format(arena,
                                  "- {name: k, metrics: {kernel.duration: %g, "
                                  "kernel.fp32_flops: 1e9, %s}}\n",
                                  duration, bytes));
}

static double distance_to(mc_rect rect, mc_point point) {
    return hypot(fmax(fmax(rect.x - point.x, point.x - mc_right(rect)), 0),
                 fmax(fmax(rect.y - point.y, point.y - mc_bottom(rect)), 0));
}

/* A leader joins them, or no other point is as near to the label. */
static bool is_by_its_point(const mc_scene *scene, const char *name) {
    const mc_item *label = find_label(scene, name);
    const mc_item *own = scene->root;
    while (!(own->tooltip && mc_str_starts(mc_str_of(own->tooltip), name))) {
        own = mc_item_following(own);
    }
    double apart = distance_to(label->bounds, mc_centre(own->bounds));
    bool is_nearest = apart < 15;
    MC_EACH_ITEM (item, own->parent) {
        if (mc_equal(item->name, "leader") && distance_to(own->bounds, item->points[0]) < 1 &&
            distance_to(label->bounds, item->points[1]) < 4) {
            return true;
        }
        is_nearest &=
            !item->tooltip || distance_to(label->bounds, mc_centre(item->bounds)) > apart - 4;
    }
    return is_nearest;
}

TEST(every_variant_has_its_label_by_its_point) {
    enum { COUNT = 24 };
    uint64_t seed = 5;
    mc_roofline_variant variants[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        const mc_run *run =
            variant_run(1e5 * (1 + 3 * random_unit(&seed)),
                        mc_format(arena, "hbm.bytes: %g", 1e7 * (1 + 9 * random_unit(&seed))));
        variants[i] =
            (mc_roofline_variant){run, run->kernels.items, mc_format(arena, "tile %02zu", i)};
    }
    for (size_t count = 1; count <= COUNT; count++) {
        mc_roofline_options options = {0};
        assert_ok(mc_size_parse(sizes[count % MC_COUNT(sizes)], &options.size, &error));
        const mc_scene *scene = mc_roofline_of_variants(arena, variants, count, options, &error);
        assert_tidy(scene);
        for (size_t i = 0; i < count; i++) {
            assert_non_null(find_label(scene, variants[i].label));
            assert_true(is_by_its_point(scene, variants[i].label));
        }
    }
}

TEST(a_variant_without_a_point_is_named) {
    const mc_run *whole = variant_run(1e5, "hbm.bytes: 1e8");
    const mc_run *cached = variant_run(1e5, "l1.bytes: 1e8");
    const mc_roofline_variant variants[] = {{cached, cached->kernels.items, "cached"},
                                            {whole, whole->kernels.items, "whole"}};
    const mc_scene *scene =
        mc_roofline_of_variants(arena, variants, 2, (mc_roofline_options){0}, &error);
    assert_contains(mc_part_text(scene, MC_PART_NOTES, false), "at this level: cached.");
}

TEST(levels_can_be_chosen) {
    const char *path = scratch_path("roof.svg");
    MEMCHART_OK("chart", "samples/transpose-before", "--chart", "roofline", "--level", "l2,HBM",
                "-o", path);
    assert_contains(read_text(path), ">L2<");
    assert_contains(read_text(path), ">HBM<");
    assert_null(strstr(read_text(path), "Vector L1"));
    assert_bad_input(MEMCHART("chart", "samples/transpose-before", "--chart", "roofline", "--level",
                              "l3", "-o", path),
                     "no level 'l3'");
    assert_bad_input(MEMCHART("chart", "samples/transpose-before", "--chart", "roofline", "--level",
                              "lds", "-o", path),
                     "try --level hbm");
}

TEST(the_command_draws_it_or_says_why_not) {
    const char *path = scratch_path("roof.svg");
    assert_bad_input(MEMCHART("chart", "samples/rocprofv3", "--chart", "roofline", "-o", path),
                     "its flops were not counted");
    assert_bad_input(MEMCHART("chart", "samples/transpose-before", "--kernel", "transpose",
                              "--chart", "roofline", "-o", path),
                     "no floating-point operations");
    assert_bad_input(MEMCHART("chart", "samples/gpgpusim.log", "--chart", "roofline", "-o", path),
                     "no counter gives its flops");
    MEMCHART_OK("chart", "samples/transpose-before", "--chart", "roofline", "-o", path);
    assert_contains(read_text(path), "Roofline of blur_rows");
}

TESTS(CASE(intensity_and_peaks_are_right), CASE(a_measured_peak_comes_first_and_says_so),
      CASE(a_typed_nvidia_run_has_a_roof), CASE(a_kernel_with_uncounted_tensor_work_has_no_point),
      CASE(each_level_may_have_one_counter_of_bytes), CASE(any_values_stay_tidy_in_every_size),
      CASE(real_profiles_stay_tidy), CASE(every_variant_has_its_label_by_its_point),
      CASE(a_variant_without_a_point_is_named), CASE(levels_can_be_chosen),
      CASE(the_command_draws_it_or_says_why_not))
