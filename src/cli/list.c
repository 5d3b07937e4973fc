#include "base/embedded.h"
#include "cli/commands.h"
#include "cli/emit.h"

static bool run(cli_call *call, mc_error *error) {
    mc_text text = mc_text_new(call->arena);
    mc_strings names = mc_embedded_names(call->arena, "charts/memory");
    MC_EACH (const char *, name, names) {
        mc_text_printf(&text, "%s\n", *name);
    }
    return cli_emit(call, mc_text_str(&text), error);
}

const cli_command cli_list_command = {
    .name = "list",
    .operands = "charts",
    .summary = "List what is built in",
    .examples = "memchart list charts",
    .flags = {cli_output_flags},
    .run = run,
};
