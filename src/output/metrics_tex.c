/* The macros that this output calls are in charts/macros.tex. */
#include "base/embedded.h"
#include "base/names.h"
#include "output/metrics.h"
#include "output/typeset.h"

enum { KERNELS_ABREAST = 3, LONGEST_UNWRAPPED_NAME = 36 };

typedef struct {
    mc_text *out;
    const mc_run *run;
    mc_per per;
    const char *key;
} writer;

/* The label as it is typed in \memchart{...}, where TeX would act on some characters. */
static const char *key_of(mc_arena *arena, const char *label) {
    char *key = mc_str_copy(arena, mc_str_of(label));
    for (char *at = key; (at = strpbrk(at, "\\{}%#^"));) {
        *at = '-';
    }
    return key;
}

/* Thin spaces keep a number with its unit. */
static const char *tex_value(mc_arena *arena, const writer *self, const mc_kernel *kernel,
                             size_t metric) {
    mc_text text = mc_text_new(arena);
    const char *shown =
        mc_tex_escape(arena, mc_display(arena, self->run, kernel, metric, self->per));
    for (const char *at = shown; *at; at++) {
        if (*at == ' ') {
            bool is_thin = at > shown && (mc_is_digit(at[-1]) || mc_is_digit(at[1])) &&
                           strncmp(at, " per", 4) != 0;
            mc_text_add(&text, is_thin ? "\\," : "~");
        } else {
            mc_text_add_char(&text, *at);
        }
    }
    return text.data;
}

static void define_values(const writer *self, const mc_kernel *kernel, size_t number) {
    mc_arena *scratch = mc_arena_child(self->out->arena);
    const mc_run *run = self->run;
    const char *start = mc_format(scratch, "\\memchartdefine{value/%s/%zu/", self->key, number);
    mc_text_printf(self->out, "%skernel.name}{%s}%%\n", start,
                   mc_tex_code(scratch, mc_kernel_heading(scratch, kernel)));
    mc_text_printf(self->out, "%sdevice.name}{%s}%%\n", start,
                   mc_tex_escape(scratch, mc_device_title(&run->device)));
    MC_EACH (const size_t, index, run->catalog->display_order) {
        if (mc_known(kernel->values[*index].value)) {
            mc_text_printf(self->out, "%s%s}{%s}%%\n", start,
                           key_of(scratch, run->catalog->metrics.items[*index].id),
                           tex_value(scratch, self, kernel, *index));
        }
    }
    mc_arena_free(scratch);
}

static mc_indices known_metrics(mc_arena *arena, const mc_run *run, bool backbone_only) {
    mc_indices known = {0};
    MC_EACH (const size_t, index, run->catalog->display_order) {
        bool has_value = false;
        MC_EACH (const mc_kernel, kernel, run->kernels) {
            has_value |= mc_known(kernel->values[*index].value);
        }
        if (has_value && (!backbone_only || run->catalog->metrics.items[*index].is_backbone)) {
            MC_PUSH(arena, known, *index);
        }
    }
    return known;
}

/* All that is known if it fits a page, as from a few counters or typed values; else the backbone.
 */
static mc_indices table_rows(mc_arena *arena, const mc_run *run) {
    enum { MOST_ROWS = 30 };
    mc_indices all = known_metrics(arena, run, false);
    mc_indices backbone = known_metrics(arena, run, true);
    return all.count <= MOST_ROWS || !backbone.count ? all : backbone;
}

static void write_column_heading(const writer *self, const mc_kernel *kernel, size_t columns) {
    const double room = 0.54; /* of the line, for all kernels; the rest is for the metrics' names */
    mc_arena *arena = self->out->arena;
    const char *heading = mc_kernel_heading(arena, kernel);
    const char *name = mc_tex_code(arena, heading);
    if (mc_utf8_length(mc_str_of(heading)) * columns <= LONGEST_UNWRAPPED_NAME) {
        mc_text_printf(self->out, " & {\\small%s}", name);
    } else {
        mc_text_printf(self->out, " & \\parbox[b]{%.2f\\linewidth}{\\small\\raggedleft%s}",
                       room / (double)columns, name);
    }
}

static void write_tabular(const writer *self, mc_indices rows, const mc_kernel *kernels,
                          size_t count) {
    mc_text *out = self->out;
    mc_arena *arena = out->arena;
    const mc_run *run = self->run;
    mc_text_add(out, "\\begin{tabular}{@{}l");
    mc_text_repeat(out, 'r', count);
    mc_text_add(out, "@{}}\n\\toprule\nMetric");
    for (size_t i = 0; i < count; i++) {
        write_column_heading(self, &kernels[i], count);
    }
    mc_text_add(out, " \\\\\n\\midrule\n");
    MC_EACH (const size_t, index, rows) {
        const mc_metric *metric = &run->catalog->metrics.items[*index];
        mc_text_add(out, mc_tex_escape(arena, mc_metric_title(arena, run->catalog,
                                                              run->device.family, metric)));
        for (size_t i = 0; i < count; i++) {
            mc_text_printf(out, " & %s", tex_value(arena, self, &kernels[i], *index));
        }
        mc_text_add(out, " \\\\\n");
    }
    mc_text_printf(
        out, "\\bottomrule\n\\multicolumn{%zu}{@{}l@{}}{\\footnotesize %s; %s}\n\\end{tabular}%%\n",
        count + 1, mc_tex_escape(arena, mc_device_title(&run->device)),
        mc_tex_escape(arena, mc_per_description(arena, run, self->per)));
}

static void define_table(const writer *self) {
    const mc_run *run = self->run;
    mc_indices rows = table_rows(self->out->arena, run);
    mc_text_printf(self->out, "\\memchartdefine{table/%s}{%%\n", self->key);
    for (size_t first = 0; first < run->kernels.count; first += KERNELS_ABREAST) {
        mc_text_add(self->out, first ? "\\par\\bigskip\\noindent\n" : "");
        write_tabular(self, rows, run->kernels.items + first,
                      MC_MIN(run->kernels.count - first, KERNELS_ABREAST));
    }
    mc_text_add(self->out, "}%\n");
}

void mc_metrics_write_tex(mc_text *out, const mc_run *run, mc_per per, const char *label) {
    const uint64_t largest_tex_number = 0x7fffffff;
    mc_text body = mc_text_new(out->arena);
    writer self = {&body, run, per, key_of(out->arena, label)};
    define_table(&self);
    for (size_t i = 0; i < run->kernels.count; i++) {
        define_values(&self, &run->kernels.items[i], i + 1);
    }
    mc_text_printf(
        out,
        "%% Written by memchart. Needs \\usepackage{booktabs}.\n"
        "%% \\input in the preamble, it only defines; within the document it also sets the table.\n"
        "%%   \\memchart{%s}{kernel.duration}     a value of the longest-running kernel\n"
        "%%   \\memchart[2]{%s}{kernel.duration}  of the second\n"
        "%%   \\memcharttable{%s}                 the table\n",
        self.key, self.key, self.key);
    mc_text_add_str(out, mc_embedded_find("charts/macros.tex")->content);
    /* The fingerprint lets TeX tell the same file, read twice, from another run of the same label.
     */
    mc_text_printf(out, "\\memchartbeginrun{%s}{%u}%%\n", self.key,
                   (unsigned)(mc_hash(mc_text_str(&body)) & largest_tex_number));
    mc_text_add_str(out, mc_text_str(&body));
    MC_EACH (const mc_metric, metric, run->catalog->metrics) {
        mc_text_printf(out, "\\memchartdefine{metric/%s}{}%%\n", key_of(out->arena, metric->id));
    }
    mc_text_printf(out, "\\memchartendrun{%s}%%\n", self.key);
}
