#include "output/report/report.h"
#include "cli/chart_options.h"
#include "cli/commands.h"
#include "cli/emit.h"
#include "cli/input.h"

static bool run_report(cli_call *call, mc_error *error) {
    mc_format_id format;
    mc_chart chart;
    const char *theme_name = cli_text(call, "theme");
    const mc_theme *theme = theme_name ? mc_theme_load(call->arena, theme_name, error) : NULL;
    if ((theme_name && !theme) ||
        !cli_format(call, MC_FORMAT_HTML, MC_FORMAT_HTML, &format, error)) {
        return false;
    }
    if (!cli_text(call, "output")) {
        MC_PUSH(call->arena, call->settings, (cli_setting){"output", "report.html"});
    }
    mc_run *run = cli_open_run(call, error);
    mc_text text = mc_text_new(call->arena);
    return run && cli_keep_top(call, run, 0, error) &&
           cli_chart_options(call, run, &chart, error) &&
           mc_report_write(&text, &chart, theme, error) &&
           cli_emit(call, mc_text_str(&text), error);
}

const cli_command cli_report_command = {
    .name = "report",
    .operands = "INPUT... [-o report.html]",
    .summary = "Write the dashboard, one self-contained HTML file",
    .examples = "memchart report samples/transpose-before -o report.html",
    .flags = {cli_output_flags, cli_chart_flags, cli_picture_flags, cli_selection_flags,
              cli_per_flags, cli_device_flags},
    .run = run_report,
};
