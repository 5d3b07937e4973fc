#include "support/rocpd.h"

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
const char rocpd_counters[] =
    "INSERT INTO rocpd_info_pmc VALUES (1, 'g', 'TCC_HIT'), (2, 'g', 'TCC_MISS');"
    "INSERT INTO rocpd_pmc_event VALUES ('g', 70, 1, 1), ('g', 70, 1, 2), ('g', 70, 2, 3),"
    "  ('g', 70, 2, 4), ('g', 71, 1, 5), ('g', 71, 1, 7), ('g', 71, 2, 0), ('g', 71, 2, 8);";

const char *rocpd_database(const char *name, const char *more) {
    const char *path = scratch_path(name);
    sqlite3 *made;
    assert_int_equal(sqlite3_open(path, &made), SQLITE_OK);
    int status =
        sqlite3_exec(made, mc_format(arena, "BEGIN;%s%sCOMMIT", trace, more), NULL, NULL, NULL);
    sqlite3_close(made);
    assert_int_equal(status, SQLITE_OK);
    return path;
}
#endif
