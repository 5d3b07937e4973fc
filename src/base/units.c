#include "base/units.h"

#include "base/number.h"
#include "base/text.h"

enum { MOST_STEPS = 7 };

typedef struct {
    const char *name;
    double step;
    double whole_below; /* smaller values are written out, not scaled */
    const char *suffixes[MOST_STEPS];
} scale;

static const scale scales[] = {
    [MC_UNIT_COUNT] = {"count", 1000, 1e4, {"", " k", " M", " G", " T", " P", " E"}},
    [MC_UNIT_BYTES] = {"bytes", 1024, 0, {" B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB"}},
    [MC_UNIT_BYTES_PER_SECOND] = {"bytes/s",
                                  1000,
                                  0,
                                  {" B/s", " kB/s", " MB/s", " GB/s", " TB/s", " PB/s"}},
    [MC_UNIT_NANOSECONDS] = {"ns", 1000, 0, {" ns", " µs", " ms", " s"}},
    [MC_UNIT_CYCLES] = {"cycles", 1000, 1e4, {" cyc", " k cyc", " M cyc", " G cyc", " T cyc"}},
    [MC_UNIT_PERCENT] = {"%", 1000, 0, {" %"}},
    [MC_UNIT_RATIO] = {"ratio", 1000, 1e4, {"", " k", " M", " G"}},
    [MC_UNIT_HERTZ] = {"Hz", 1000, 0, {" Hz", " kHz", " MHz", " GHz"}},
    [MC_UNIT_FLOPS_PER_SECOND] = {"flop/s",
                                  1000,
                                  0,
                                  {" FLOP/s", " kFLOP/s", " MFLOP/s", " GFLOP/s", " TFLOP/s",
                                   " PFLOP/s"}},
};

const char *mc_unit_name(mc_unit unit) {
    return scales[unit].name;
}

bool mc_unit_from_name(const char *name, mc_unit *unit) {
    for (size_t i = 0; i < MC_COUNT(scales); i++) {
        if (mc_equal(scales[i].name, name)) {
            *unit = (mc_unit)i;
            return true;
        }
    }
    return false;
}

static void add_grouped(mc_text *text, double magnitude) {
    mc_digits digits = mc_exact_digits(round(magnitude));
    size_t size = strlen(digits.text);
    bool plain = !strchr(digits.text, 'e');
    for (size_t i = 0; i < size; i++) {
        mc_text_add(text, plain && i && (size - i) % 3 == 0 ? "," : "");
        mc_text_add_char(text, digits.text[i]);
    }
}

static void add_rounded(mc_text *text, double magnitude) {
    if (magnitude >= 1e7 || (magnitude > 0 && magnitude < 1e-4)) {
        mc_text_printf(text, "%.1e", magnitude);
    } else if (magnitude >= 999.5) {
        add_grouped(text, magnitude);
    } else {
        mc_text_add(text, mc_rounded_digits(magnitude, magnitude < 1 ? 2 : 3).text);
    }
}

const char *mc_show(mc_arena *arena, double value, mc_unit unit) {
    if (!mc_known(value)) {
        return MC_NO_VALUE;
    }
    const scale *chosen = &scales[unit];
    double magnitude = fabs(value);
    size_t step = 0;
    if (round(magnitude) >= chosen->whole_below) {
        for (;
             magnitude >= chosen->step - 0.5 && step + 1 < MOST_STEPS && chosen->suffixes[step + 1];
             step++) {
            magnitude /= chosen->step;
        }
    }
    mc_text text = mc_text_new(arena);
    mc_text_add(&text, value < 0 ? "−" : "");
    add_rounded(&text, magnitude);
    mc_text_add(&text, chosen->suffixes[step]);
    return text.data;
}

const char *mc_show_exact(mc_arena *arena, double value) {
    if (!mc_known(value)) {
        return MC_NO_VALUE;
    }
    mc_text text = mc_text_new(arena);
    mc_text_add(&text, value <= -0.5 ? "−" : "");
    add_grouped(&text, fabs(value));
    return text.data;
}

const char *mc_show_counted(mc_arena *arena, double count, const char *one, const char *many) {
    return mc_format(arena, "%s %s", mc_show_exact(arena, count), count == 1 ? one : many);
}
