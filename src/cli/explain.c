#include "cli/commands.h"
#include "cli/emit.h"
#include "cli/input.h"
#include "output/explanation.h"

static const cli_flag explain_flags[] = {
    {"arch", "A", "without an input: only the formulas of this architecture"},
    {"reference", NULL, "every metric, in Markdown"},
    {"output", "FILE", "write here"},
    {0},
};

static const char *named_gpu(const cli_call *call) {
    return cli_text(call, "device") ? cli_text(call, "device") : cli_text(call, "arch");
}

static bool explain_in_general(cli_call *call, mc_catalog *catalog, size_t metric, mc_text *text,
                               mc_error *error) {
    mc_device device = {0};
    if (named_gpu(call) &&
        !mc_device_named(call->arena, catalog, named_gpu(call), &device, error)) {
        return false;
    }
    mc_write_definition(text, catalog, device.family, metric);
    return true;
}

static bool explain_in_run(cli_call *call, mc_catalog *catalog, size_t metric, mc_text *text,
                           mc_error *error) {
    mc_strings inputs = {call->operands.items + 1, call->operands.count - 1, 0};
    mc_run_options options;
    if (!cli_run_options(call, &options, error)) {
        return false;
    }
    options.device = named_gpu(call);
    mc_run *run = cli_read_run(call, catalog, inputs, &options, error);
    if (!run || !cli_keep_top(call, run, 1, error)) {
        return false;
    }
    call->warnings = run->warnings;
    mc_write_working(text, run, metric);
    return true;
}

static bool explain(cli_call *call, mc_catalog *catalog, mc_text *text, mc_error *error) {
    if (cli_text(call, "reference")) {
        mc_write_reference(text, catalog);
        return !call->operands.count ||
               mc_fail(error, "--reference explains every metric; leave out the rest");
    }
    if (!call->operands.count) {
        return mc_fail(error, "name a metric, such as l2.hit_rate; see `memchart list metrics`");
    }
    size_t metric;
    return mc_require_metric(catalog, call->operands.items[0], &metric, error) &&
           (call->operands.count > 1 ? explain_in_run : explain_in_general)(call, catalog, metric,
                                                                            text, error);
}

static bool run_explain(cli_call *call, mc_error *error) {
    mc_catalog *catalog = cli_catalog(call, error);
    mc_text text = mc_text_new(call->arena);
    return catalog && explain(call, catalog, &text, error) &&
           cli_emit(call, mc_text_str(&text), error);
}

const cli_command cli_explain_command = {
    .name = "explain",
    .operands = "METRIC [INPUT...]",
    .summary = "Give a metric's meaning and formula; with an input, the arithmetic",
    .examples = "memchart explain hbm.read_bytes --arch gfx942\n"
                "memchart explain lds.conflicts_per_access samples/transpose-before",
    .flags = {explain_flags, cli_selection_flags, cli_device_flags},
    .run = run_explain,
};
