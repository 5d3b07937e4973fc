/* A sum that lacks a part which is known to have happened has no value; zeros that did not count
 * give none either. */
#include "run/missing.h"
#include "support/runs.h"

static const mc_run *run_with(const char *device, const char *counters) {
    mc_text table = mc_text_new(arena);
    mc_text_add(&table, "Dispatch_Id,Kernel_Name,Counter_Name,Counter_Value\n");
    for (mc_str rest = mc_str_of(counters); mc_str_trim(rest).size;) {
        mc_str value = mc_str_cut_word(&rest);
        mc_str name = mc_str_cut(&value, '=');
        mc_text_printf(&table, "1,k,%.*s,%.*s\n", MC_QUOTE(name), MC_QUOTE(value));
    }
    mc_run_options options = {.device = device, .launch_is_enough = true};
    return OPEN_RUN_WITH(&options, scratch_file("run.csv", table.data));
}

typedef struct {
    const char *device, *counters;
    double value;       /* unknown where there must be none */
    const char *remark; /* "≈" or "≤" for a value's mark; else the counter to collect */
} expectation;

static void check(const char *metric, const char *common, const expectation *cases, size_t count) {
    for (const expectation *each = cases; each < cases + count; each++) {
        const mc_run *run =
            run_with(each->device, mc_format(arena, "%s %s", common, each->counters));
        mc_quantity found = mc_kernel_quantity(run, run->kernels.items, metric);
        if (mc_known(each->value)) {
            check_close(found.value, each->value, 1e-12, each->counters, __FILE__, __LINE__);
            assert_string_equal(found.flags & MC_ESTIMATE      ? "≈"
                                : found.flags & MC_UPPER_BOUND ? "≤"
                                                               : "",
                                each->remark);
        } else {
            REQUIRE(!mc_known(found.value), "%s gives %g", each->counters, found.value);
            assert_contains(mc_why_no_value(arena, run,
                                            mc_kernel_evaluator(run, run->kernels.items),
                                            mc_find_metric(run->catalog, metric)),
                            each->remark);
        }
    }
}

#define MFMA "SQ_INSTS_VALU_MFMA_"

TEST(flops_lack_no_matrix_work) {
    mc_text common = mc_text_new(arena);
    for (int bits = 16; bits <= 64; bits *= 2) {
        mc_text_printf(&common,
                       "SQ_INSTS_VALU_ADD_F%d=%d SQ_INSTS_VALU_MUL_F%d=0 SQ_INSTS_VALU_FMA_F%d=0 "
                       "SQ_INSTS_VALU_TRANS_F%d=0 " MFMA "MOPS_F%d=0 ",
                       bits, bits == 32, bits, bits, bits, bits);
    }
    const expectation cases[] = {
        {"mi300x", MFMA "MOPS_BF16=160 SQ_INSTS_MFMA=10", 64 + 512 * 160, "≈"},
        {"mi300x", MFMA "MOPS_BF16=160 SQ_INSTS_MFMA=1000", NAN, "MOPS_F8"},
        {"mi300x", MFMA "MOPS_BF16=160 " MFMA "BF16=10 SQ_INSTS_MFMA=20", NAN, "MOPS_F8"},
        {"mi300x", MFMA "MOPS_BF16=160 " MFMA "F8=1", NAN, "MOPS_F8"},
        {"mi300x", MFMA "MOPS_BF16=0 SQ_VALU_MFMA_BUSY_CYCLES=900", NAN, "MOPS_F8"},
        {"mi300x", MFMA "MOPS_BF16=0 " MFMA "MOPS_F8=320 SQ_INSTS_MFMA=10", 64 + 512 * 320, ""},
        {"mi300x", MFMA "MOPS_BF16=0 " MFMA "MOPS_F8=0 SQ_INSTS_MFMA=10", NAN, "MOPS_XF32"},
        {"mi300x", MFMA "MOPS_BF16=0 " MFMA "MOPS_F8=0 " MFMA "MOPS_XF32=80", 64 + 512 * 80, ""},
        {"mi300x", MFMA "MOPS_BF16=0 " MFMA "MOPS_F8=0 " MFMA "I8=10 SQ_INSTS_MFMA=10", 64, "≈"},
        {"mi355x", MFMA "MOPS_BF16=0 " MFMA "MOPS_F8=320 SQ_INSTS_MFMA=10", 64 + 512 * 320, "≈"},
        {"mi355x", MFMA "MOPS_BF16=0 " MFMA "MOPS_F8=0 SQ_INSTS_MFMA=10", NAN, "MOPS_F6F4"},
        {"mi355x", MFMA "MOPS_BF16=8 " MFMA "MOPS_F8=2 " MFMA "MOPS_F6F4=1", 64 + 512 * 11, ""},
        {"mi210", "SQ_INSTS_MFMA=10", NAN, "MOPS_BF16"},
    };
    check("kernel.flops", common.data, cases, MC_COUNT(cases));
}

TEST(writes_lack_no_atomics) {
    const expectation to_l2[] = {
        {"mi210", "", 640, "≈"},
        {"mi210", "TCC_ATOMIC_sum=90", 6400, "≈"},
        {"mi210", "TCP_TCC_ATOMIC_WITHOUT_RET_REQ_sum=90", NAN, "ATOMIC_WITH_RET_REQ"},
        {"mi210", "TCP_TOTAL_ATOMIC_WITH_RET_sum=90", NAN, "ATOMIC_WITH_RET_REQ"},
    };
    check("l1_l2.write_bytes", "TCP_TCC_WRITE_REQ_sum=10", to_l2, MC_COUNT(to_l2));
    const expectation to_memory[] = {
        {"mi355x", "", 320, ""},
        {"mi355x", "TCC_EA0_WRREQ_ATOMIC_DRAM_32B_sum=5", 480, ""},
        {"mi355x", "TCC_EA0_ATOMIC_sum=5", NAN, "ATOMIC_DRAM_32B"},
    };
    check("hbm.write_bytes", "TCC_EA0_WRREQ_WRITE_DRAM_32B_sum=10", to_memory, MC_COUNT(to_memory));
}

#define SHORT_READS "GL2C_EA_RDREQ_32B_sum=1 GL2C_EA_RDREQ_64B_sum=1 GL2C_EA_RDREQ_128B_sum=1 "
#define FIRST_PORT "TCC_EA_RDREQ_sum=10 TCC_EA_RDREQ_32B_sum=2 "

TEST(reads_lack_no_size_and_no_port) {
    const expectation cases[] = {
        {"gfx1201", SHORT_READS "GL2C_EA_RDREQ_sum=1003", 224 + 256000, ""},
        {"gfx1201", SHORT_READS "GL2C_EA_RDREQ_256B_sum=1000", 224 + 256000, ""},
        {"gfx1201", SHORT_READS, NAN, "GL2C_EA_RDREQ_sum"},
        {"gfx1201", "GL2C_EA_RDREQ_sum=1000 FETCH_SIZE=1", 256000, "≤"},
        {"gfx1201", "FETCH_SIZE=250 GL2C_MISS_sum=1000", 256000, "≈"},
        {"gfx1201", "FETCH_SIZE=1 GL2C_MISS_sum=1000", NAN, "GL2C_EA_RDREQ_sum"},
        {"gfx1100", SHORT_READS, NAN, "96B"},
        {"mi50", FIRST_PORT "TCC_EA1_RDREQ_sum=10 TCC_EA1_RDREQ_32B_sum=0", 1216, ""},
        {"mi50", FIRST_PORT "FETCH_SIZE=2", 2048, ""},
        {"mi50", FIRST_PORT, NAN, "TCC_EA1_RDREQ_sum"},
    };
    check("l2_fabric.read_bytes", "", cases, MC_COUNT(cases));
    const expectation unnamed[] = {{NULL, FIRST_PORT "TCC_EA1_RDREQ_sum=10", NAN, "--device"},
                                   {NULL, FIRST_PORT, 10, ""}};
    check("l2_fabric.reads", "", unnamed, MC_COUNT(unnamed));
}

TEST(a_dead_block_takes_no_true_zeros_with_it) {
    const mc_run *run = run_with(
        "gfx1151", "TCP_REQ_sum=0 TCP_GL1_REQ_READ_sum=7 TCP_GL1_REQ_WRITE_sum=0 "
                   "GL2C_EA_RDREQ_32B_sum=0 GL2C_EA_RDREQ_64B_sum=0 GL2C_EA_RDREQ_96B_sum=0 "
                   "GL2C_EA_RDREQ_128B_sum=8 GL2C_HIT_sum=0 GL2C_MISS_sum=8 SQ_INSTS_VALU=5 "
                   "SQC_LDS_BANK_CONFLICT=0 GL1C_REQ_sum=0");
    assert_close(top_value(run, "l2_fabric.read_bytes"), 1024, 0);
    assert_close(top_value(run, "l2.hit_rate"), 0, 0);
    assert_close(top_value(run, "lds.conflicts"), 0, 0);
    assert_false(mc_known(top_value(run, "l1.accesses")));
    assert_false(mc_known(top_value(run, "l1_gl1.writes")));
    assert_false(mc_known(top_value(run, "gl1.requests")));
    assert_contains(warnings_of(run), "did not count");
}

TEST(waves_do_not_vouch_for_the_rest_of_their_block) {
    const mc_run *run =
        run_with("gfx1100", "SQ_WAVES=64 SQC_LDS_BANK_CONFLICT=0 GL2C_HIT_sum=0 GL2C_MISS_sum=0");
    assert_close(top_value(run, "kernel.waves"), 64, 0);
    assert_false(mc_known(top_value(run, "lds.conflicts")));
}

TESTS(CASE(flops_lack_no_matrix_work), CASE(writes_lack_no_atomics),
      CASE(reads_lack_no_size_and_no_port), CASE(a_dead_block_takes_no_true_zeros_with_it),
      CASE(waves_do_not_vouch_for_the_rest_of_their_block))
