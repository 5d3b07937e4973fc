/* The standard output of GPGPU-Sim 3 and 4 and of Accel-Sim. */
#ifndef MC_INGEST_GPGPUSIM_GPGPUSIM_H
#define MC_INGEST_GPGPUSIM_GPGPUSIM_H

#include "ingest/reader.h"

extern const mc_reader mc_gpgpusim_reader;

#endif
