/* The GPUs of the machine that a profile was taken on. Its CPUs, host name and ids stay behind. */
#ifndef MC_INGEST_AMD_AGENTS_H
#define MC_INGEST_AMD_AGENTS_H

#include "ingest/reader.h"

typedef struct {
    double logical_id, node_id;
    const char *arch, *product;
    double chip_id, cus, dies, max_waves, megahertz;
} mc_amd_agent;

typedef struct {
    MC_LIST(mc_amd_agent) gpus;
    bool by_position; /* the profile counts GPUs from 0, and leaves the CPUs out */
    bool has_announced;
    int64_t announced;
} mc_amd_agents;

/* From the agent list (rocprofv3) or sysinfo.txt (rocprof) that goes with a table, if any does. */
bool mc_amd_find_agents(const mc_input *table, mc_amd_agents *agents, mc_error *error);

/* Tells the sink of the GPU with this id, unless it just did or --gpu leaves it out. */
bool mc_amd_announce_gpu(mc_ingest *ingest, mc_amd_agents *agents, int64_t id, mc_error *error);

#endif
