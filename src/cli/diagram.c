#include "figure/diagram/diagram.h"
#include "base/document.h"
#include "base/embedded.h"
#include "cli/commands.h"
#include "cli/emit.h"

enum { MOST_COPIES = 64 };

static const cli_flag diagram_flags[] = {
    {"blocks", "N", "how many blocks a programming model shows; default 2"},
    {"threads", "N", "how many threads each of them shows; default 2"},
    {0},
};

static const mc_value *find_spec(const cli_call *call, const char *name, mc_error *error) {
    const char *built_in = mc_format(call->arena, "charts/diagrams/%s.yaml", name);
    return mc_embedded_find(built_in) ? mc_embedded_value(call->arena, built_in, error)
                                      : mc_document_load(call->arena, name, "diagram", error);
}

static bool read_options(const cli_call *call, mc_diagram_options *options, mc_error *error) {
    int64_t blocks = 0;
    int64_t threads = 0;
    bool valid = cli_size(call, &options->size, error) &&
                 cli_integer(call, "blocks", 1, MOST_COPIES, &blocks, error) &&
                 cli_integer(call, "threads", 1, MOST_COPIES, &threads, error);
    options->blocks = (size_t)blocks;
    options->threads = (size_t)threads;
    options->title = cli_printable(call, "title");
    return valid;
}

static bool run(cli_call *call, mc_error *error) {
    if (call->operands.count != 1) {
        return mc_fail(error, "name one diagram or spec file; see `memchart list diagrams`");
    }
    mc_format_id format;
    mc_diagram_options options = {0};
    const mc_value *spec = find_spec(call, call->operands.items[0], error);
    if (!spec || !cli_format(call, MC_PICTURE_FORMATS, MC_FORMAT_SVG, &format, error) ||
        !read_options(call, &options, error)) {
        return false;
    }
    mc_strings warnings = {0};
    const mc_scene *scene = mc_diagram_draw(call->arena, spec, &options, &warnings, error);
    cli_warn(warnings);
    return scene && cli_emit_picture(call, format, scene, error);
}

const cli_command cli_diagram_command = {
    .name = "diagram",
    .operands = "NAME | SPEC.yaml",
    .summary = "Draw a programming model, a device or your own hierarchy",
    .examples = "memchart diagram cuda --size page -o model.pdf\n"
                "memchart diagram mi300x -o mi300x.drawio\n"
                "memchart diagram samples/diagrams/cpu.yaml -o cpu.svg",
    .flags = {diagram_flags, cli_output_flags, cli_picture_flags},
    .run = run,
};
