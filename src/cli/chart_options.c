#include "cli/chart_options.h"

#include "base/document.h"
#include "cli/emit.h"
#include "cli/input.h"
#include "figure/chart/template.h"

const cli_flag cli_chart_flags[] = {
    {"chart", "NAME", "a built-in chart; by default the one that suits the input"},
    {"template", "FILE", "a chart template of your own"},
    {"banks", "SPEC.yaml", "put this bank spec's heatmaps beside the kernels that it names"},
    {0},
};

static bool read_banks(cli_call *call, mc_chart *chart, mc_error *error) {
    const char *path = cli_text(call, "banks");
    if (!path) {
        return true;
    }
    MC_PUSH(call->arena, call->files_read, path);
    chart->banks = mc_run_banks_load(call->arena, path, chart->run, &call->warnings, error);
    return chart->banks;
}

bool cli_chart_options(cli_call *call, const mc_run *run, mc_chart *chart, mc_error *error) {
    const char *name = cli_text(call, "chart");
    const char *path = cli_text(call, "template");
    *chart = (mc_chart){.run = run, .title = cli_printable(call, "title")};
    if (!cli_size(call, &chart->size, error) || !cli_per(call, &chart->per, error) ||
        !read_banks(call, chart, error)) {
        return false;
    }
    if (name && path) {
        return mc_fail(error, "--chart and --template both say what to draw; give one");
    }
    if (path) {
        MC_PUSH(call->arena, call->files_read, path);
        chart->template = mc_document_load(call->arena, path, "chart", error);
        return chart->template &&
               mc_chart_template_check(call->arena, run->catalog, chart->template, error);
    }
    if (name && !mc_equal(name, "memory")) {
        chart->template = mc_chart_template_named(call->arena, name, error);
        return chart->template;
    }
    return true;
}
