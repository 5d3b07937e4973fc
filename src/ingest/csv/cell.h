/* Numbers as profilers and spreadsheets write them, in any locale. */
#ifndef MC_INGEST_CSV_CELL_H
#define MC_INGEST_CSV_CELL_H

#include "base/number.h"

/* The decimal mark that this cell proves, '.' or ',', or 0 if it proves none. "1,5" and
 * "1.234.567" prove a comma; "1.234" proves nothing. */
char mc_cell_decimal_mark(mc_str cell);

/* Gives no value for an empty cell, "None", "n/a" and the like. `decimal_mark` is the file's, or 0
 * where that is not known, which makes "1.234" an error. The message does not name the place. */
bool mc_cell_number(mc_str cell, char decimal_mark, double *value, mc_error *error);

#endif
