#include "base/os/file.h"
#include "support/program.h"

#define PROFILE "samples/transpose-before"

TEST(a_section_has_every_part) {
    const char *page = MEMCHART_OK("report", PROFILE, "--details", "1", "-o", "-").out;
    assert_int_equal(occurrences(page, "<section class=\"kernel\""), 1);
    assert_contains(page, "The first kernel has a section");
    assert_contains(page, "data-finding=\"bank-conflicts\"");
    assert_contains(page, "-memory\"><figcaption>");
    assert_contains(page, "-bandwidth\"><figcaption>");
    assert_contains(page, "-occupancy\"><figcaption>");
    assert_contains(page, "-l2-channel_requests\"><figcaption>");
    assert_contains(page, "<table class=\"spread\">");
    assert_contains(page, "<td data-metric=\"l2.hit_rate\"");
    assert_bad_input(MEMCHART("report", PROFILE, "--details", "0", "-o", "-"), "--details");
}

TEST(the_spread_is_over_dispatches) {
    const char *input =
        scratch_file("pmc_perf.csv", "Dispatch_ID,Kernel_Name,TCC_HIT_sum,TCC_MISS_sum,"
                                     "Start_Timestamp,End_Timestamp\n"
                                     "0,k,10,90,1000,2000\n1,k,30,70,3000,6000\n");
    const char *page = MEMCHART_OK("report", input, "--device", "MI210", "-o", "-").out;
    assert_contains(page, "L2 hit rate<td>20 %<td>14.1 pt<td>10 %<td>30 %");
    assert_contains(page, "<td>2 µs<td>1.41 µs<td>1 µs<td>3 µs");
}

TEST(bad_bytes_in_a_name_reach_no_page) {
    const char *input =
        scratch_file("pmc_perf.csv", "Dispatch_ID,Kernel_Name,TCC_HIT_sum,TCC_MISS_sum\n"
                                     "0,a\x01\x1b\xff</script><i>,10,5\n");
    const char *page = MEMCHART_OK("report", input, "-o", "-").out;
    assert_null(strpbrk(page, "\x01\x1b\xff"));
    assert_lacks(page, "<i>");
    assert_contains(page, "&lt;/script&gt;&lt;i&gt;");
}

TEST(threads_and_folders_change_no_byte) {
    const char *page = MEMCHART_OK("report", PROFILE, "--jobs", "1", "-o", "-").out;
    const char *folder = scratch_path("out");
    MEMCHART_OK("report", PROFILE, "--jobs", "2", "-o", mc_format(arena, "%s/", folder));
    assert_string_equal(read_text(mc_path_join(arena, folder, "index.html")), page);

    mc_strings files = {0};
    assert_ok(mc_list_folder(arena, mc_path_join(arena, folder, "figures"), &files, &error));
    assert_int_equal(files.count, 2 * occurrences(page, " data-file=\""));
    MC_EACH (const char *, file, files) {
        bool is_svg = mc_str_ends(mc_str_of(*file), ".svg");
        assert_contains(read_text(*file), is_svg ? "</svg>" : "</mxfile>");
    }
}

TEST(bad_input_makes_no_folder) {
    const char *folder = scratch_path("out");
    assert_bad_input(
        MEMCHART("report", PROFILE, "--kernel", "absent", "-o", mc_format(arena, "%s/", folder)),
        "absent");
    assert_false(mc_is_folder(folder));
}

TEST(threads_change_no_byte_of_many_kernels) {
    mc_text table = mc_text_new(arena);
    mc_text_add(&table, "Dispatch_ID,Kernel_Name,Start_Timestamp,End_Timestamp,TCC_HIT_sum,"
                        "TCC_MISS_sum\n");
    for (size_t i = 0; i < 400; i++) {
        mc_text_printf(&table, "%zu,k%zu,1000,%zu,%zu,50\n", i, i % 170, 9000 + 7 * i, 100 + i);
    }
    const char *path = scratch_file("many.csv", table.data);
    const char *page = MEMCHART_OK("report", path, "--jobs", "1", "-o", "-").out;
    assert_int_equal(occurrences(page, " id=\"kernel-"), 20);
    assert_true(mc_equal(MEMCHART_OK("report", path, "--jobs", "6", "-o", "-").out, page));
}

TESTS(CASE(threads_change_no_byte_of_many_kernels), CASE(a_section_has_every_part),
      CASE(the_spread_is_over_dispatches), CASE(bad_bytes_in_a_name_reach_no_page),
      CASE(threads_and_folders_change_no_byte), CASE(bad_input_makes_no_folder))
