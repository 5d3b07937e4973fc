#include "output/metrics.h"
#include "cli/commands.h"
#include "cli/emit.h"
#include "cli/gate.h"
#include "cli/input.h"
#include "output/findings.h"

static bool emit_metrics(cli_call *call, mc_format_id format, const mc_run *run, mc_per per,
                         mc_error *error) {
    if (format & MC_DOCUMENT_FORMATS) {
        return cli_emit_document(call, format, mc_snapshot_with_findings(call->arena, run), error);
    }
    mc_text text = mc_text_new(call->arena);
    if (format == MC_FORMAT_CSV) {
        mc_metrics_write_csv(&text, run);
    } else if (format == MC_FORMAT_MARKDOWN) {
        mc_metrics_write_markdown(&text, run, per);
    } else if (format == MC_FORMAT_TEX) {
        mc_metrics_write_tex(&text, run, per, cli_run_label(call, run, call->operands.items[0]));
    } else {
        mc_metrics_write_table(&text, run, per);
    }
    return cli_emit(call, mc_text_str(&text), error);
}

static bool run_metrics(cli_call *call, mc_error *error) {
    mc_format_id format;
    mc_per per;
    mc_gate gate;
    const unsigned formats =
        MC_FORMAT_TABLE | MC_FORMAT_CSV | MC_FORMAT_MARKDOWN | MC_FORMAT_TEX | MC_DOCUMENT_FORMATS;
    if (!cli_format(call, formats, MC_FORMAT_TABLE, &format, error) ||
        !cli_per(call, &per, error)) {
        return false;
    }
    mc_run *run = cli_open_run(call, error);
    if (!run || !cli_gate_rules(call, run->catalog, &gate, error) ||
        !mc_gate_check_run(call->arena, &gate, run, error) || !cli_keep_top(call, run, 0, error) ||
        !emit_metrics(call, format, run, per, error)) {
        return false;
    }
    cli_close_gate(call, &gate);
    return true;
}

const cli_command cli_metrics_command = {
    .name = "metrics",
    .operands = "INPUT... [-o FILE]",
    .summary = "Print the numbers; as YAML or JSON, save a snapshot",
    .examples = "memchart metrics samples/transpose-before --top 1\n"
                "memchart metrics samples/transpose-before -o base.yaml",
    .flags = {cli_output_flags, cli_gate_flags, cli_selection_flags, cli_per_flags,
              cli_device_flags},
    .run = run_metrics,
};
