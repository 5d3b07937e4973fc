/* Made-up rocpd databases, in builds with SQLite. */
#ifndef TESTS_SUPPORT_ROCPD_H
#define TESTS_SUPPORT_ROCPD_H

#include "support/test.h"

/* A scratch file with a trace of three dispatches, changed by the SQL in `more`. */
const char *rocpd_database(const char *name, const char *more);

extern const char rocpd_counters[];

#endif
