/* Tables of many chunks, on several threads. */
#include "support/program.h"
#include "support/runs.h"

enum { DISPATCHES = 30000 };

static const char *const names[] = {"\"a(int, int)\"", "\"two\nlines, \"\"quoted\"\"\"", "b"};

static mc_text table(bool is_long, double *hits) {
    mc_text text = mc_text_new(arena);
    mc_text_printf(&text, "Dispatch_ID,Kernel_Name,%s,Start_Timestamp,End_Timestamp\n",
                   is_long ? "Counter_Name,Counter_Value" : "TCC_HIT_sum,UNUSED,TCC_MISS_sum");
    uint64_t seed = 5;
    *hits = 0;
    for (int i = 0; i < DISPATCHES; i++) {
        int values[] = {(int)random_below(&seed, 100000), 1, 50};
        static const char *const counters[] = {"TCC_HIT_sum", "UNUSED", "TCC_MISS_sum"};
        const char *times =
            mc_format(arena, "%d,%d", i * 1000, i * 1000 + 100 * (3 - i % 3) + i % 7);
        *hits += i % 3 == 0 ? values[0] : 0;
        for (int k = 0; is_long && k < 3; k++) {
            mc_text_printf(&text, "%d,%s,%s,%d.0,%s\n", i, names[i % 3], counters[k], values[k],
                           times);
        }
        if (!is_long) {
            mc_text_printf(&text, "%d,%s,%d,%d,%d,%s\n", i, names[i % 3], values[0], values[1],
                           values[2], times);
        }
    }
    return text;
}

TEST(threads_change_no_byte_and_both_forms_agree) {
    double hits;
    const char *wide = scratch_file("wide.csv", table(false, &hits).data);
    const char *tall = scratch_file("long.csv", table(true, &hits).data);
    const char *expected = MEMCHART_OK("metrics", wide, "--format", "json", "--jobs", "1").out;
    assert_string_equal(MEMCHART_OK("metrics", wide, "--format", "json", "--jobs", "5").out,
                        expected);
    assert_string_equal(MEMCHART_OK("metrics", tall, "--format", "json", "--jobs", "3").out,
                        expected);
    const mc_run *run = OPEN_RUN(wide);
    assert_int_equal(run->kernels.count, 3);
    assert_close(run->kernels.items[0].dispatches, DISPATCHES / 3.0, 0);
    assert_close(top_value(run, "l2.hit_rate"), 100 * hits / (hits + 50 * DISPATCHES / 3.0), 1e-12);
}

TEST(a_fault_in_a_late_chunk_has_its_own_line) {
    double hits;
    mc_text text = table(false, &hits);
    mc_text_add(&text, "30000,b,many,1,50,1,2\n30001,b,1\n");
    const char *path = scratch_file("bad.csv", text.data);
    assert_bad_input(MEMCHART("metrics", path, "--jobs", "4"),
                     "bad.csv:40002: column TCC_HIT_sum: 'many' is not a number");
}

TEST(pipes_and_gzip_stream) {
    double hits;
    const char *path = scratch_file("wide.csv", table(false, &hits).data);
    outcome piped =
        RUN("sh", "-c", "gzip -c \"$1\" | \"$0\" metrics - --format csv", memchart_program, path);
    assert_string_equal(piped.out, MEMCHART_OK("metrics", path, "--format", "csv").out);
}

TEST(a_row_with_a_gap_stands_apart_from_the_full_ones) {
    const mc_run *run = OPEN_RUN(
        scratch_file("gap.csv", "Dispatch_ID,Kernel_Name,Workgroup_Size,TCC_HIT_sum,TCC_MISS_sum\n"
                                "0,k,64,10,10\n1,k,64,20,20\n2,k,64,,60\n3,k,64,30,30\n"));
    assert_close(top_value(run, "l2.hit_rate"), 40, 1e-12);
    assert_close(top_value(run, "l2.requests"), 50, 1e-12);
}

TESTS(CASE(a_row_with_a_gap_stands_apart_from_the_full_ones),
      CASE(threads_change_no_byte_and_both_forms_agree),
      CASE(a_fault_in_a_late_chunk_has_its_own_line), CASE(pipes_and_gzip_stream))
