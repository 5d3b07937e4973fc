/* Converts many cells of a row at once. */
#ifndef MC_INGEST_CSV_CONVERT_H
#define MC_INGEST_CSV_CONVERT_H

#include "ingest/csv/row.h"

/* Converts the given columns of a row that lies in a chunk, up to the first cell that is no plain
 * whole number, and returns how many that were. */
typedef size_t mc_converter(const mc_csv_row *row, const uint32_t *columns, size_t count,
                            double *values);

mc_converter mc_convert_portably;
mc_converter *mc_fastest_converter(void);

#endif
