/* Decodes a kernel result, the message that an .ncu-rep has for each launch. */
#ifndef MC_INGEST_NVIDIA_NCU_RESULT_H
#define MC_INGEST_NVIDIA_NCU_RESULT_H

#include "ingest/nvidia/launch.h"
#include "ingest/nvidia/module.h"

/* What may be of use in one. */
typedef struct {
    mc_launch_heading heading;
    mc_strs entries;    /* its metrics */
    uint64_t last_name; /* no name that is still unknown is higher */
} mc_ncu_result;

typedef struct {
    mc_launch *launch;
    MC_LIST(const mc_launch_metric *) metrics; /* by index in the string table */
    mc_modules modules;
    mc_names ranges;
    mc_ncu_result latest;
} mc_result_reader;

/* Fills in `latest`, and says whether every metric has its name yet. Damage is left in `rest`. */
bool mc_sift_result(mc_result_reader *self, mc_str *rest, int64_t process);

/* Gives them to the launch that has begun. False for damage. */
bool mc_read_result_metrics(const mc_result_reader *self, const mc_ncu_result *result);

#endif
