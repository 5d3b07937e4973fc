#include "views/diagram/device.h"

#include "base/embedded.h"
#include "run/display.h"

#define FOLDER "charts/diagrams"

const char *mc_diagram_path(mc_arena *arena, const char *name) {
    const char *path = mc_format(arena, FOLDER "/%s.yaml", name);
    return mc_embedded_find(path) ? path : NULL;
}

static mc_strings architectures_of(mc_arena *arena, const char *name) {
    mc_error unused;
    const mc_value *spec = mc_embedded_value(arena, mc_diagram_path(arena, name), &unused);
    return mc_as_strings(arena, mc_get(spec, "architectures"));
}

mc_strings mc_diagram_models(mc_arena *arena) {
    mc_strings names = mc_embedded_names(arena, FOLDER);
    mc_strings models = {0};
    MC_EACH (const char *, name, names) {
        if (architectures_of(arena, *name).count == 0) {
            MC_PUSH(arena, models, *name);
        }
    }
    return models;
}

static bool descends_from(const mc_family *family, const char *name) {
    return family && (mc_equal(family->name, name) || descends_from(family->parent, name));
}

/* Without an architecture, a spec serves the family of its name. */
const char *mc_diagram_path_for(mc_arena *arena, const mc_device *device) {
    mc_strings names = mc_embedded_names(arena, FOLDER);
    MC_EACH (const char *, name, names) {
        mc_strings prefixes = architectures_of(arena, *name);
        MC_EACH (const char *, prefix, prefixes) {
            if (device->arch ? mc_str_starts(mc_str_of(device->arch), *prefix)
                             : descends_from(device->family, *name)) {
                return mc_diagram_path(arena, *name);
            }
        }
    }
    return NULL;
}

const mc_value *mc_diagram_list(mc_arena *arena, const mc_catalog *catalog) {
    mc_value *list = mc_value_new(arena, MC_MAP);
    mc_error unused;
    mc_strings models = mc_diagram_models(arena);
    MC_EACH (const char *, name, models) {
        const mc_value *spec = mc_embedded_value(arena, mc_diagram_path(arena, *name), &unused);
        mc_put_text(arena, list, *name, mc_get_text(spec, "title", ""));
    }
    MC_EACH_CHILD (entry, catalog->devices) {
        mc_device device;
        if (mc_device_named(arena, catalog, entry->key, &device, &unused) &&
            mc_diagram_path_for(arena, &device)) {
            mc_put_text(arena, list, entry->key, mc_device_description(arena, &device));
        }
    }
    return list;
}

/* A data sheet's 126.5 MiB and 1,555 GB/s keep their fourth digit, and its 191.5 GB its unit. */
static const char *show_figure(mc_arena *arena, const char *name, double value) {
    const double mebibyte = 1024 * 1024;
    mc_str key = mc_str_of(name);
    if (mc_str_ends(key, "_bytes") || mc_str_ends(key, "_bytes_per_die")) {
        if (value >= 1e9 && fmod(value, 1e8) == 0 && fmod(value, mebibyte) != 0) {
            return mc_format(arena, "%g GB", value / 1e9);
        }
        bool half = value > 100 * mebibyte && value < 1000 * mebibyte &&
                    fmod(value, mebibyte) == mebibyte / 2;
        return half ? mc_format(arena, "%g MiB", value / mebibyte)
                    : mc_show(arena, value, MC_UNIT_BYTES);
    }
    if (mc_str_ends(key, "_peak")) {
        return value >= 1e11 && value < 1e13
                   ? mc_format(arena, "%s GB/s", mc_show_exact(arena, value / 1e9))
                   : mc_show(arena, value, MC_UNIT_BYTES_PER_SECOND);
    }
    return mc_str_ends(key, "clock") && !mc_str_ends(key, "_per_clock")
               ? mc_format(arena, "%s MHz", mc_show_exact(arena, value / 1e6))
           : value == floor(value) ? mc_show_exact(arena, value)
                                   : mc_show(arena, value, MC_UNIT_RATIO);
}

/* The first entry of a name is the one that counts. */
static void put_text(mc_arena *arena, mc_value *figures, const char *name, const char *text) {
    if (mc_get(figures, name)) {
        return;
    }
    if (text) {
        mc_put_text(arena, figures, name, text);
    } else {
        mc_put(figures, name, mc_value_new(arena, MC_NULL));
    }
}

static void put_number(mc_arena *arena, mc_value *figures, const char *name, double value) {
    put_text(arena, figures, name, value > 0 ? show_figure(arena, name, value) : NULL);
}

static void put_derived(mc_arena *arena, mc_value *figures, const mc_device *device) {
    double cus = mc_device_figure(device, "cus");
    double channels = mc_device_figure(device, "l2_channels");
    double clock = mc_device_figure(device, "clock");
    double dies = mc_device_figure(device, "dies");
    dies = dies > 1 && !(fmod(cus, dies) > 0) ? dies : 1;
    put_number(arena, figures, "several_dies", dies > 1 ? dies : MC_UNKNOWN);
    put_number(arena, figures, "cus_per_die", cus / dies);
    put_number(arena, figures, "cu_pairs", floor(cus / 2));
    put_number(arena, figures, "l2_bytes_per_die", mc_device_figure(device, "l2_bytes") / dies);
    put_number(arena, figures, "l2_channels_per_die", channels / dies);
    put_number(arena, figures, "l2_peak",
               channels * mc_device_figure(device, "l2_bytes_per_clock") * clock);
}

static void put_heading(mc_arena *arena, mc_value *figures, const mc_device *device) {
    mc_device model = *device;
    model.arch = device->name ? NULL : device->arch;
    model.figures = NULL;
    put_text(arena, figures, "title", mc_device_description(arena, &model));
    mc_text summary = mc_text_new(arena);
    mc_text_add(&summary, device->name && device->arch ? device->arch : "");
    const char *cus = mc_get_text(figures, "cus", NULL);
    const char *clock = mc_get_text(figures, "clock", NULL);
    if (cus) {
        const char *units = mc_as_text(mc_family_setting(device->family, "labels", "cus"), "cores");
        mc_text_add_item(&summary, " · ", mc_format(arena, "%s %s", cus, units));
    }
    if (clock) {
        mc_text_add_item(&summary, " · ", mc_format(arena, "up to %s", clock));
    }
    put_text(arena, figures, "summary", summary.data);
}

static void put_names(mc_arena *arena, mc_value *figures, const mc_value *others) {
    MC_EACH_CHILD (figure, others) {
        put_text(arena, figures, figure->key, NULL);
    }
}

const mc_value *mc_diagram_figures(mc_arena *arena, const mc_catalog *catalog,
                                   const mc_device *device) {
    mc_value *figures = mc_value_new(arena, MC_MAP);
    put_text(arena, figures, "name", device->name);
    put_text(arena, figures, "arch", device->arch);
    MC_EACH_CHILD (figure, device->figures) {
        if (figure->kind == MC_NUMBER) {
            put_number(arena, figures, figure->key, figure->number);
        } else {
            put_text(arena, figures, figure->key, mc_as_text(figure, NULL));
        }
    }
    put_derived(arena, figures, device);
    put_heading(arena, figures, device);
    /* What other devices have is unknown here; any other name is a mistake. */
    MC_EACH_CHILD (other, catalog->devices) {
        put_names(arena, figures, other);
    }
    MC_EACH (mc_family *, family, catalog->families) {
        put_names(arena, figures, mc_get((*family)->entry, "figures"));
    }
    return figures;
}

typedef struct {
    mc_arena *arena;
    const mc_run *run;
    const mc_kernel *kernel;
} profile;

/* A backbone metric that was not collected shows a dash; any other without a value is left out. */
static bool measure(const void *context, const char *id, mc_diagram_value *value, mc_error *error) {
    const profile *measured = context;
    size_t index;
    if (!mc_require_metric(measured->run->catalog, id, &index, error)) {
        return false;
    }
    const mc_metric *metric = &measured->run->catalog->metrics.items[index];
    double number = measured->kernel->values[index].value;
    if (mc_known(number) ||
        (metric->is_backbone && measured->kernel->values[index].flags & MC_MISSING)) {
        value->text =
            mc_display(measured->arena, measured->run, measured->kernel, index, MC_PER_DISPATCH);
    }
    value->traffic = metric->unit == MC_UNIT_BYTES_PER_SECOND ? number : MC_UNKNOWN;
    return true;
}

const mc_value *mc_diagram_profiled_figures(mc_arena *arena, const mc_run *run,
                                            const mc_kernel *kernel) {
    mc_evaluator *evaluator = mc_kernel_evaluator(run, kernel);
    mc_value *figures = mc_value_copy(arena, mc_diagram_figures(arena, run->catalog, &run->device));
    mc_value *peaks = mc_value_new(arena, MC_MAP);
    MC_EACH_CHILD (figure, figures) {
        mc_str name = mc_str_of(figure->key);
        size_t rule = mc_names_find(&run->catalog->rule_names, name);
        double peak = rule != MC_NONE && mc_str_ends(name, "_peak")
                          ? mc_evaluate_rule(evaluator, rule).value
                          : MC_UNKNOWN;
        if (peak > 0) {
            put_number(arena, peaks, figure->key, peak);
        }
    }
    mc_value_overlay(arena, figures, peaks);
    return figures;
}

void mc_diagram_use_profile(mc_arena *arena, mc_diagram_options *options, const mc_run *run,
                            const mc_kernel *kernel) {
    profile *measured = MC_NEW(arena, profile);
    *measured = (profile){arena, run, kernel};
    options->measure = measure;
    options->profile = measured;
    options->subtitle = mc_format(arena, "%s · %s", mc_kernel_heading(arena, kernel),
                                  mc_kernel_summary(arena, run, kernel));
}
