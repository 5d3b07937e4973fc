#include "run/missing.h"
#include "support/program.h"
#include "support/runs.h"
#include "support/tidy_scene.h"
#include "views/memory/chart.h"

typedef MC_LIST(mc_strings) passes;

static mc_strings split(mc_str text, char separator) {
    mc_strings words = {0};
    while (text.size) {
        const char *word = mc_str_copy(arena, mc_str_cut(&text, separator));
        MC_PUSH(arena, words, word);
    }
    return words;
}

static passes passes_in(const char *script) {
    passes all = {0};
    for (mc_str rest = mc_str_of(script); rest.size;) {
        mc_str line = mc_str_cut(&rest, '\n');
        if (mc_str_drop_prefix(&line, "  - pmc: ")) {
            MC_PUSH(arena, all, mc_as_strings(arena, parse_document(mc_str_copy(arena, line))));
        }
    }
    assert_true(all.count > 0);
    return all;
}

static const char *const amd_gpus[] = {"mi50",   "mi100",   "mi210",   "mi300a", "mi300x",
                                       "mi355x", "gfx1100", "gfx1151", "gfx1201"};

TEST(every_pass_fits_the_slots) {
    static const struct {
        const char *start;
        size_t slots;
    } blocks[] = {{"SQ", 8},   {"TA_", 2},   {"TCP_", 4},  {"TCC_", 4}, {"SPI_", 2},
                  {"GRBM", 2}, {"GL1C_", 4}, {"GL2C_", 4}, {"GCEA_", 2}};
    for (size_t gpu = 0; gpu < MC_COUNT(amd_gpus); gpu++) {
        passes all = passes_in(MEMCHART_OK("counters", "--arch", amd_gpus[gpu]).out);
        assert_in_range(all.count, 2, 8);
        mc_strings seen = {0};
        MC_EACH (const mc_strings, pass, all) {
            size_t used[MC_COUNT(blocks)] = {0};
            size_t accumulators = 0;
            MC_EACH (const char *, name, *pass) {
                REQUIRE(!mc_strings_contain(seen, *name), "%s is asked for twice", *name);
                MC_PUSH(arena, seen, *name);
                mc_str level = mc_str_of(*name);
                if (mc_str_drop_suffix(&level, "_ACCUM")) {
                    assert_true(mc_strings_contain(*pass, mc_str_copy(arena, level)));
                    assert_int_equal(++accumulators, 1);
                }
                for (size_t i = 0; i < MC_COUNT(blocks); i++) {
                    used[i] += mc_str_starts(level, blocks[i].start) &&
                               (!strchr(*name, '[') || strstr(*name, "[0]"));
                    assert_true(used[i] <= blocks[i].slots);
                }
            }
        }
    }
}

static bool share_a_pass(passes all, const char *a, const char *b) {
    bool shared = false;
    MC_EACH (const mc_strings, pass, all) {
        shared |= mc_strings_contain(*pass, a) && mc_strings_contain(*pass, b);
    }
    return shared;
}

TEST(the_counters_of_a_ratio_share_a_pass) {
    passes all = passes_in(MEMCHART_OK("counters", "--arch", "gfx942").out);
    assert_true(share_a_pass(all, "TCC_HIT_sum", "TCC_MISS_sum"));
    assert_true(share_a_pass(all, "SQ_LDS_BANK_CONFLICT", "SQ_LDS_IDX_ACTIVE"));
    assert_true(share_a_pass(all, "TCC_BUBBLE_sum", "TCC_EA0_RDREQ_sum"));
    assert_true(share_a_pass(all, "SQ_IFETCH_LEVEL_ACCUM", "SQ_IFETCH"));
}

/* What rocprofv3 would write for these passes. */
static const char *profile_of(const char *gpu, passes all) {
    uint64_t seed = 7;
    for (size_t i = 0; i < all.count; i++) {
        mc_text csv = mc_text_new(arena);
        mc_text_add(&csv,
                    "Correlation_Id,Dispatch_Id,Agent_Id,Queue_Id,Process_Id,Thread_Id,Grid_Size,"
                    "Kernel_Id,Kernel_Name,Workgroup_Size,LDS_Block_Size,Scratch_Size,VGPR_Count,"
                    "Accum_VGPR_Count,SGPR_Count,Counter_Name,Counter_Value,Start_Timestamp,"
                    "End_Timestamp\n");
        MC_EACH (const char *, name, all.items[i]) {
            mc_text_printf(&csv, "1,1,1,1,7,7,1048576,1,k,256,512,0,32,0,16,%s,%d,1000,901000\n",
                           *name, 100000 + (int)random_below(&seed, 900000));
        }
        scratch_file(mc_format(arena, "%s/pmc_%zu/7_counter_collection.csv", gpu, i + 1), csv.data);
    }
    return scratch_path(gpu);
}

TEST(what_it_collects_reads_back_into_a_full_chart) {
    for (size_t gpu = 0; gpu < MC_COUNT(amd_gpus); gpu++) {
        const char *script = MEMCHART_OK("counters", "--arch", amd_gpus[gpu]).out;
        const mc_run *run = OPEN_RUN_WITH(&(mc_run_options){.device = amd_gpus[gpu]},
                                          profile_of(amd_gpus[gpu], passes_in(script)));
        const mc_scene *scene =
            mc_chart_scene(arena, &(mc_chart){.run = run, .kernel = run->kernels.items}, &error);
        assert_ok(scene);
        size_t shown = 0;
        mc_evaluator *evaluator = mc_kernel_evaluator(run, run->kernels.items);
        for (const mc_item *item = scene->root; item; item = mc_item_following(item)) {
            if (!item->metric || !item->text || !strstr(item->text, MC_NO_VALUE)) {
                shown += item->metric != NULL;
                continue;
            }
            const char *why =
                mc_why_no_value(arena, run, evaluator, mc_find_metric(run->catalog, item->metric));
            REQUIRE(!strstr(why, "needs") || strstr(why, "needs the GPU's model") ||
                        strstr(script, item->metric) || strstr(script, " more."),
                    "on %s, %s %s", amd_gpus[gpu], item->metric, why);
        }
        assert_true(shown > 12);
        assert_true(mc_known(top_value(run, "hbm.read_bandwidth")));
        assert_true(mc_known(top_value(run, "hbm.write_bandwidth")));
        if (amd_gpus[gpu][0] == 'm' && !mc_equal(amd_gpus[gpu], "mi50")) {
            assert_lacks(script, " more.");
            assert_null(mc_collect_next(arena, run, evaluator));
            assert_true(top_value(run, "l2.channel_imbalance") > 1);
        }
    }
    assert_contains(MEMCHART_OK("counters", "--arch", "mi300x").out, "leaves out sl1.latency.\n");
}

static outcome run_with_mock(const char *mock_body) {
    const char *mock =
        scratch_file("bin/rocprofv3", mc_format(arena, "#!/bin/sh\n%s\n", mock_body));
    succeeded(RUN("chmod", "+x", mock), __FILE__, __LINE__);
    return RUN("sh", "-c", "cd \"$0\" && PATH=\"$PWD/bin:$PATH\" sh collect.sh ./app 'a b'",
               scratch_path("."));
}

TEST(the_script_makes_a_call_for_each_pass_and_defines_what_it_names) {
    MEMCHART_OK("counters", "--device", "mi300x", "--metric", "l2.channel_hit_rate", "--metric",
                "fabric.channel_read_latency", "--metric", "fabric.channel_write_latency", "-o",
                scratch_path("collect.sh"));
    /* Like the real one, it hands the definitions on in its environment. */
    outcome ran =
        run_with_mock("if [ \"$3\" = -E ]; then EXTRA=$(cat \"$4\") env true || exit; fi\n"
                      "printf '%s|' \"$@\"; echo");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.out, "-i|memchart-pmc-1.yaml|-E|memchart-extra-1.yaml|--output-format|csv|"
                             "-d|profile/1|--|./app|a b|\n");
    passes all = passes_in(read_text(scratch_path("collect.sh")));
    assert_int_equal(occurrences(ran.out, "./app"), all.count);
    size_t defined = 0;
    for (size_t pass = 1; pass <= all.count; pass++) {
        const char *name = mc_format(arena, "memchart-extra-%zu.yaml", pass);
        const char *extra = strstr(ran.out, name) ? read_text(scratch_path(name)) : "{}";
        assert_true(strlen(extra) < 128000);
        const char *input =
            read_text(scratch_path(mc_format(arena, "memchart-pmc-%zu.yaml", pass)));
        mc_strings asked =
            mc_as_strings(arena, mc_get(mc_first(mc_get(parse_document(input), "jobs")), "pmc"));
        MC_EACH_CHILD (counter,
                       mc_get(mc_get(parse_document(extra), "rocprofiler-sdk"), "counters")) {
            assert_true(mc_strings_contain(asked, mc_get_text(counter, "name", "?")));
            defined++;
        }
    }
    assert_int_equal(defined, 3 + 7 * 128);
    assert_contains(read_text(scratch_path("collect.sh")),
                    "'select(TCC_REQ,[DIMENSION_XCC=[5], DIMENSION_INSTANCE=[15]])'");
}

TEST(the_script_stops_at_a_pass_that_fails) {
    MEMCHART_OK("counters", "--device", "mi210", "-o", scratch_path("collect.sh"));
    outcome ran = run_with_mock("echo called; exit 3");
    assert_int_equal(ran.status, 3);
    assert_string_equal(ran.out, "called\n");
}

TEST(an_input_file_needs_no_definitions) {
    MEMCHART_OK("counters", "--arch", "mi300x", "-o", scratch_path("pmc.txt"));
    MEMCHART_OK("counters", "--arch", "mi300x", "-o", scratch_path("pmc.yaml"));
    const char *input = read_text(scratch_path("pmc.txt"));
    assert_lacks(input, "_ACCUM");
    assert_lacks(input, "[0]");
    assert_contains(input, "leaves out wave.occupancy");
    const mc_value *jobs = mc_get(parse_document(read_text(scratch_path("pmc.yaml"))), "jobs");
    assert_in_range(mc_child_count(jobs), 2, 8);
    assert_int_equal(occurrences(input, "pmc:"), mc_child_count(jobs));
    MC_EACH_CHILD (job, jobs) {
        const mc_value *names = mc_get(job, "pmc");
        assert_contains(
            input, mc_format(arena, "\npmc: %s %s", names->first->text, names->first->next->text));
    }
}

TEST(a_script_names_only_what_the_profiler_defines_on_that_gpu) {
    static const char *const cases[][3] = {
        {"mi210", "SQ_INST_LEVEL_LDS_ACCUM", "SQC_DCACHE_INFLIGHT_LEVEL"},
        {"mi355x", "SQ_INST_LEVEL_LDS_ACCUM", "SQC_DCACHE_INFLIGHT_LEVEL"},
        {"mi300x", "SQ_INSTS_VALU_MFMA_MOPS_F8", "XF32"},
        {"mi100", "TCC_EA0_RDREQ_DRAM_sum", "TCC_EA_RDREQ_DRAM_sum"},
        {"mi100", "TCC_EA_RDREQ_sum", "TCC_EA0_RDREQ_sum"},
        {"mi50", "TCC_EA1_RDREQ_sum", "TCP_TCC_READ_REQ_sum"},
        {"gfx1031", "GL2C_EA_RDREQ_96B_sum", "GL1C_REQ_sum"},
        {"gfx1153", "GL2C_MC_WRREQ_sum", "GCEA_RDRAM"},
        {"gfx1201", "GL2C_EA_RDREQ_sum", "_256B"},
    };
    for (size_t i = 0; i < MC_COUNT(cases); i++) {
        const char *script = MEMCHART_OK("counters", "--arch", cases[i][0]).out;
        assert_contains(script, cases[i][1]);
        assert_lacks(script, cases[i][2]);
    }
    const char *own = scratch_file("own.yaml", "format: memchart-metrics\nversion: 1\n"
                                               "families: {gfx115x: {profiler: {lacks: []}}}\n");
    assert_contains(MEMCHART_OK("counters", "--arch", "gfx1151", "--definitions", own).out,
                    "GL1C_REQ_sum");
}

TEST(ncu_may_replace_its_last_report) {
    assert_contains(MEMCHART_OK("counters", "--arch", "sm_90").out, "\nncu -f -o profile");
}

TEST(less_and_more_can_be_asked_for) {
    const char *least = MEMCHART_OK("counters", "--arch", "gfx90a", "--backbone").out;
    assert_int_equal(passes_in(least).count, 2);
    assert_lacks(least, "SQC_");
    assert_contains(
        MEMCHART_OK("counters", "--arch", "mi210", "--metric", "l2.channel_hit_rate").out,
        "TCC_MISS[31]");
}

static mc_strings named_for_ncu(const char *arch) {
    const char *list =
        strstr(MEMCHART_OK("counters", "--arch", arch, "--tool", "ncu").out, "--metrics ");
    REQUIRE(list, "no --metrics for %s", arch);
    mc_str rest = mc_str_of(list + strlen("--metrics "));
    return split(mc_str_cut(&rest, ' '), ',');
}

static const char *unit_of(const char *name) {
    bool is_bytes = strstr(name, "_bytes");
    return strstr(name, "duration")         ? "ns"
           : strstr(name, ".pct")           ? "%"
           : strstr(name, "per_second")     ? (is_bytes ? "byte/s" : "hz")
           : strstr(name, "peak_sustained") ? "byte/cycle"
           : is_bytes                       ? "byte"
                                            : "";
}

TEST(the_metrics_named_for_ncu_give_the_backbone) {
    static const char *const architectures[] = {"sm_70", "sm_75",  "sm_80",
                                                "sm_90", "sm_100", "sm_120"};
    for (size_t i = 0; i < MC_COUNT(architectures); i++) {
        mc_strings names = named_for_ncu(architectures[i]);
        assert_int_equal(mc_strings_contain(names, "dram__bytes_op_read.sum"),
                         mc_equal(architectures[i], "sm_120"));
        mc_text csv = mc_text_new(arena);
        mc_text_add(&csv, "\"ID\",\"Kernel Name\",\"Section Name\",\"Metric Name\",\"Metric "
                          "Unit\",\"Metric Value\"\n");
        MC_EACH (const char *, name, names) {
            mc_text_printf(&csv,
                           "\"0\",\"k\",\"Command line profiler metrics\",\"%s\",\"%s\",\"40\"\n",
                           *name, unit_of(*name));
        }
        const mc_run *run = OPEN_RUN_WITH(&(mc_run_options){.device = architectures[i]},
                                          scratch_file("run.csv", csv.data));
        MC_EACH (const mc_metric, metric, run->catalog->metrics) {
            REQUIRE(!metric->is_backbone || mc_known(top_value(run, metric->id)), "%s lacks %s",
                    architectures[i], metric->id);
        }
    }
}

TEST(every_name_is_one_that_a_real_profiler_wrote) {
    static const char *const reports[][2] = {
        {"sm_86", "ncu-samples/transposeCoalesced.raw-base.csv"},

        {"sm_90", "wild/rep-gh200-2025/profile.reference.csv"},
        {"sm_120", "wild/rep-rtx5090-2025/profile.reference.csv"}};
    for (size_t i = 0; i < MC_COUNT(reports); i++) {
        const char *report =
            read_text(shared_path(mc_format(arena, "corpus/nvidia/%s", reports[i][1])));
        mc_strings names = named_for_ncu(reports[i][0]);
        MC_EACH (const char *, name, names) {
            REQUIRE(strstr(report, mc_format(arena, "\"%s\"", *name)), "%s has no %s",
                    reports[i][1], *name);
        }
    }
    static const char *const workloads[][2] = {{"mi300x", "wild/rc33-mi300x-bmm-1/pmc_perf.csv"},
                                               {"mi210", "reference/vcopy-mi210/pmc_perf.csv"}};
    for (size_t i = 0; i < MC_COUNT(workloads); i++) {
        const char *table =
            read_text(shared_path(mc_format(arena, "corpus/amd/%s", workloads[i][1])));
        passes all = passes_in(MEMCHART_OK("counters", "--arch", workloads[i][0]).out);
        MC_EACH (const mc_strings, pass, all) {
            MC_EACH (const char *, name, *pass) {
                REQUIRE(strstr(*name, "_LEVEL") || strstr(table, *name), "%s has no %s",
                        workloads[i][1], *name);
            }
        }
    }
}

TEST(bad_requests_are_refused) {
    assert_bad_input(MEMCHART("counters"), "--arch");
    assert_bad_input(MEMCHART("counters", "--arch", "gfx943x"), "gfx943x");
    assert_bad_input(MEMCHART("counters", "--arch", "gfx11 00"), "no device");
    assert_bad_input(MEMCHART("counters", "--arch", "gfx942", "--tool", "ncu"), "choose rocprofv3");
    assert_bad_input(MEMCHART("counters", "--arch", "sm_90", "--device", "mi300x"), "give one");
    assert_bad_input(MEMCHART("counters", "--arch", "gfx942", "--metric", "l1.latency"),
                     "no counter");
}

TESTS(CASE(every_pass_fits_the_slots), CASE(the_counters_of_a_ratio_share_a_pass),
      CASE(what_it_collects_reads_back_into_a_full_chart),
      CASE(the_script_makes_a_call_for_each_pass_and_defines_what_it_names),
      CASE(the_script_stops_at_a_pass_that_fails),
      CASE(a_script_names_only_what_the_profiler_defines_on_that_gpu),
      CASE(ncu_may_replace_its_last_report), CASE(an_input_file_needs_no_definitions),
      CASE(less_and_more_can_be_asked_for), CASE(the_metrics_named_for_ncu_give_the_backbone),
      CASE(every_name_is_one_that_a_real_profiler_wrote), CASE(bad_requests_are_refused))
