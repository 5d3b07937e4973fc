/* Numbers as people read them: three significant digits and a unit. */
#ifndef MC_BASE_UNITS_H
#define MC_BASE_UNITS_H

#include "base/arena.h"

#define MC_NO_VALUE "–"

typedef enum {
    MC_UNIT_COUNT,
    MC_UNIT_BYTES,
    MC_UNIT_BYTES_PER_SECOND,
    MC_UNIT_NANOSECONDS,
    MC_UNIT_CYCLES,
    MC_UNIT_PERCENT,
    MC_UNIT_RATIO,
    MC_UNIT_HERTZ,
    MC_UNIT_FLOPS_PER_SECOND,
} mc_unit;

/* As in metric files: "count", "bytes", "bytes/s", "ns", "cycles", "%", "ratio", "Hz", "flop/s". */
const char *mc_unit_name(mc_unit unit);
bool mc_unit_from_name(const char *name, mc_unit *unit);

/* "8,192", "7.88 M", "6 KiB", "148 GB/s", "547 µs", "99.7 %"; MC_NO_VALUE for no value. */
const char *mc_show(mc_arena *arena, double value, mc_unit unit);

/* A whole number in full: "65,011,712". */
const char *mc_show_exact(mc_arena *arena, double value);

/* "1 dispatch", "2,048 dispatches". */
const char *mc_show_counted(mc_arena *arena, double count, const char *one, const char *many);

#endif
