#ifndef MC_INGEST_NVIDIA_LABELS_H
#define MC_INGEST_NVIDIA_LABELS_H

#include "base/str.h"

/* The metric behind a label of Nsight Compute's details page or of an old nvprof, or behind
 * `Label (name)`. Any other text comes back as it is. */
mc_str mc_nvidia_metric_of_label(mc_str label, mc_str unit);

#endif
