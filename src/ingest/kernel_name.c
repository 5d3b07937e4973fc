#include "ingest/kernel_name.h"

#include "base/text.h"

#ifdef MC_HAVE_IBERTY
#include <demangle.h>
#endif

mc_str mc_kernel_name_less_ending(mc_str name) {
    name = mc_str_trim(name);
    while (mc_str_drop_suffix(&name, "[clone .kd]") || mc_str_drop_suffix(&name, "(.kd)") ||
           mc_str_drop_suffix(&name, ".kd")) {
        name = mc_str_trim(name);
    }
    return name;
}

#ifdef MC_HAVE_IBERTY
static void append(const char *part, size_t size, void *text) {
    mc_text_add_str(text, (mc_str){part, size});
}

static mc_str demangled(mc_arena *arena, mc_str name) {
    mc_text text = mc_text_new(arena);
    bool done = mc_str_starts(name, "_Z") &&
                cplus_demangle_v3_callback(mc_str_copy(arena, name), DMGL_PARAMS | DMGL_ANSI,
                                           append, &text);
    return done ? mc_text_str(&text) : name;
}
#else
static mc_str demangled(mc_arena *arena, mc_str name) {
    (void)arena;
    return name;
}
#endif

const char *mc_kernel_name(mc_arena *arena, mc_str spelt) {
    mc_str name = demangled(arena, mc_kernel_name_less_ending(spelt));
    return name.size ? mc_printable(arena, name) : "(unnamed)";
}
