#include "base/embedded.h"
#include "cli/commands.h"
#include "cli/emit.h"
#include "cli/input.h"
#include "figure/diagram/device.h"
#include "output/table.h"

static bool list_charts(cli_call *call, mc_error *error) {
    mc_text text = mc_text_new(call->arena);
    mc_strings names = mc_embedded_names(call->arena, "charts/memory");
    MC_EACH (const char *, name, names) {
        mc_text_printf(&text, "%s\n", *name);
    }
    return cli_emit(call, mc_text_str(&text), error);
}

static bool list_diagrams(cli_call *call, mc_error *error) {
    const mc_catalog *catalog = cli_catalog(call, error);
    if (!catalog) {
        return false;
    }
    mc_table table = {call->arena, "ll", {0}};
    MC_EACH_CHILD (diagram, mc_diagram_list(call->arena, catalog)) {
        MC_TABLE_ROW(&table, diagram->key, diagram->text);
    }
    mc_text text = mc_text_new(call->arena);
    mc_table_write(&text, &table, 0);
    return cli_emit(call, mc_text_str(&text), error);
}

static bool run(cli_call *call, mc_error *error) {
    const char *topic = call->operands.count ? call->operands.items[0] : NULL;
    return mc_equal(topic, "charts")     ? list_charts(call, error)
           : mc_equal(topic, "diagrams") ? list_diagrams(call, error)
                                         : mc_fail(error, "say what to list: charts or diagrams");
}

const cli_command cli_list_command = {
    .name = "list",
    .operands = "charts|diagrams",
    .summary = "List what is built in",
    .examples = "memchart list diagrams",
    .flags = {cli_device_flags, cli_output_flags},
    .run = run,
};
