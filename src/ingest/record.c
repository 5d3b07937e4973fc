#include "ingest/ingest.h"

int64_t mc_as_id(double value, int64_t otherwise) {
    return value >= 0 && value < (double)MC_LARGEST_ID ? (int64_t)value : otherwise;
}

static bool check_id(const char *what, double id, mc_error *error) {
    return !(id < MC_ABSENT || id > (double)MC_LARGEST_ID) ||
           mc_fail(error, "%s is %g, which cannot be; mend it or profile again", what, id);
}

bool mc_record_check(const mc_record *record, mc_error *error) {
    if (record->duration < 0) {
        return mc_fail(error, "a kernel's time is %g ns, and none is negative; profile again",
                       record->duration);
    }
    return check_id("a dispatch's id", (double)record->dispatch, error) &&
           check_id("a GPU's id", (double)record->gpu, error) &&
           check_id("a grid's size", (double)record->grid, error) &&
           check_id("a block's size", (double)record->block, error) &&
           check_id("a count of launches", record->repeats, error);
}
