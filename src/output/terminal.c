#include "output/terminal.h"

enum { TERMINAL_WIDTH = 100 };

void mc_write_wrapped(mc_text *out, const char *lead, const char *margin, const char *paragraph) {
    size_t indent = mc_utf8_length(mc_str_of(lead));
    size_t column = indent;
    mc_text_add(out, lead);
    for (mc_str rest = mc_str_of(paragraph); rest.size;) {
        mc_str word = mc_str_cut(&rest, ' ');
        size_t length = mc_utf8_length(word);
        bool may_break = column > indent && !mc_str_starts(word, "%");
        if (may_break && column + 1 + length > TERMINAL_WIDTH) {
            mc_text_printf(out, "\n%*s", margin ? 0 : (int)indent, margin ? margin : "");
            column = indent;
        }
        mc_text_add(out, column > indent ? " " : "");
        mc_text_add_str(out, word);
        column += length + (column > indent);
    }
    mc_text_add_char(out, '\n');
}
