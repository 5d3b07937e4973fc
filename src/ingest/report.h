/* The reader of memchart's own HTML reports, which carry their run's snapshot. */
#ifndef MC_INGEST_REPORT_H
#define MC_INGEST_REPORT_H

#include "ingest/reader.h"

/* A line of its own. Up to the closing tag follows the snapshot: JSON, gzipped, in base64. */
#define MC_SNAPSHOT_TAG "<script type=\"application/x-memchart-run\">"

extern const mc_reader mc_report_reader;

#endif
