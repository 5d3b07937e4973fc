#include "support/program.h"
#include "support/runs.h"

#ifdef MC_HAVE_SQLITE
#include <sqlite3.h>

/* The columns that memchart reads, for a trace of three dispatches. */
static const char trace[] =
    "CREATE TABLE rocpd_info_agent (id, guid, type, logical_index, name, product_name, extdata);"
    "CREATE TABLE rocpd_info_kernel_symbol (id, guid, kernel_name, display_name, arch_vgpr_count,"
    "  accum_vgpr_count, sgpr_count);"
    "CREATE TABLE rocpd_kernel_dispatch (id, guid, pid, agent_id, kernel_id, dispatch_id, event_id,"
    "  start, \"end\", grid_size_x, grid_size_y, grid_size_z, workgroup_size_x, workgroup_size_y,"
    "  workgroup_size_z, group_segment_size, private_segment_size);"
    "CREATE TABLE rocpd_info_pmc (id, guid, name);"
    "CREATE TABLE rocpd_pmc_event (guid, event_id, pmc_id, value);"
    "INSERT INTO rocpd_info_agent VALUES (0, 'g', 'CPU', 0, 'cpu', 'cpu', '{}'),"
    "  (5, 'g', 'GPU', 1, 'gfx942', 'unknown', '{\"device_id\": 29861, \"cu_count\": 304}');"
    "INSERT INTO rocpd_info_kernel_symbol VALUES (3, 'g', '_Z1kv.kd', 'k()', 12, 4, 32);"
    "INSERT INTO rocpd_kernel_dispatch VALUES"
    "  (1, 'g', 9, 5, 3, 2, 71, 9007199254740993, 9007199254741094, 64, 4, 2, 32, 2, 1, 512, 0),"
    "  (2, 'g', 9, 5, 3, 1, 70, 1000, 1099, 64, 4, 2, 32, 2, 1, 512, 0),"
    "  (3, 'g', 9, 5, 3, 3, 72, 2000, 9000, 64, 4, 2, 32, 2, 1, 512, 0);";

/* Two instances of each counter, for two of the dispatches. */
static const char counters[] =
    "INSERT INTO rocpd_info_pmc VALUES (1, 'g', 'TCC_HIT'), (2, 'g', 'TCC_MISS');"
    "INSERT INTO rocpd_pmc_event VALUES ('g', 70, 1, 1), ('g', 70, 1, 2), ('g', 70, 2, 3),"
    "  ('g', 70, 2, 4), ('g', 71, 1, 5), ('g', 71, 1, 7), ('g', 71, 2, 0), ('g', 71, 2, 8);";

static const char *database(const char *name, const char *more) {
    const char *path = scratch_path(name);
    sqlite3 *made;
    assert_int_equal(sqlite3_open(path, &made), SQLITE_OK);
    int status =
        sqlite3_exec(made, mc_format(arena, "BEGIN;%s%sCOMMIT", trace, more), NULL, NULL, NULL);
    sqlite3_close(made);
    assert_int_equal(status, SQLITE_OK);
    return path;
}

TEST(instances_add_up_and_dispatches_without_counters_stay_out) {
    const mc_run *run = OPEN_RUN(database("a b?#%.db", counters));
    assert_string_equal(run->device.name, "MI325X");
    assert_string_equal(run->kernels.items[0].id.name, "k()");
    assert_close(run->kernels.items[0].dispatches, 2, 0);
    assert_int_equal(run->kernels.items[0].first_dispatch, 1);
    assert_close(top_value(run, "kernel.duration"), 100, 0);
    assert_close(top_value(run, "l2.requests"), 15, 0);
    assert_close(top_value(run, "l2.hit_rate"), 50, 0);
    assert_close(top_value(run, "kernel.workgroups"), 8, 0);
    assert_close(top_value(run, "kernel.shared_bytes"), 512, 0);
    assert_close(top_value(run, "kernel.vgprs"), 12, 0);
}

TEST(a_compressed_database_gives_the_same) {
    const char *path = database("a.db", counters);
    const mc_run *plain = OPEN_RUN(path);
    assert_int_equal(RUN("gzip", path).status, 0);
    assert_same_run(OPEN_RUN(scratch_path("a.db.gz")), plain, 0);
}

TEST(a_database_and_its_csv_are_one_profile) {
    database("out/9_results.db", counters);
    scratch_file("out/9_counter_collection.csv",
                 "Dispatch_Id,Kernel_Name,Counter_Name,Counter_Value\n"
                 "1,k(),TCC_HIT,3\n1,k(),TCC_MISS,7\n2,k(),TCC_HIT,12\n2,k(),TCC_MISS,8\n");
    assert_close(OPEN_RUN(scratch_path("out"))->kernels.items[0].dispatches, 2, 0);
}

TEST(traces_and_damaged_databases_are_refused) {
    assert_refused(TRY_RUN(database("trace.db", "")), "holds no counters");
    assert_refused(TRY_RUN(database("partial.db", "DROP TABLE rocpd_info_pmc;")),
                   "partial.db: this rocpd database cannot be read");
    const char *cut = database("cut.db", counters);
    assert_int_equal(RUN("truncate", "-s", "9000", cut).status, 0);
    assert_refused(TRY_RUN(cut), "cannot be read");
}

TESTS(CASE(instances_add_up_and_dispatches_without_counters_stay_out),
      CASE(a_compressed_database_gives_the_same), CASE(a_database_and_its_csv_are_one_profile),
      CASE(traces_and_damaged_databases_are_refused))
#else
TEST(the_message_names_the_package) {
    assert_refused(TRY_RUN(scratch_file("a.db", "SQLite format 3 rocpd_")), "libsqlite3-dev");
}

TESTS(CASE(the_message_names_the_package))
#endif
