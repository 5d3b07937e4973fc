/* Encodes the made-up launches as an .ncu-rep. */
#ifndef TESTS_SUPPORT_NVIDIA_REPORT_H
#define TESTS_SUPPORT_NVIDIA_REPORT_H

#include "support/nvidia_profile.h"

void ncu_add_report_start(mc_text *file);
void ncu_add_report_launch(mc_arena *arena, mc_text *file, const ncu_profile *profile,
                           size_t launch);

#endif
