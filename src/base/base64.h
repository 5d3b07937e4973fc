#ifndef MC_BASE_BASE64_H
#define MC_BASE_BASE64_H

#include "base/text.h"

void mc_base64_add(mc_text *text, mc_str bytes);
mc_str mc_base64_encode(mc_arena *arena, mc_str bytes);

/* White space is skipped. */
bool mc_base64_decode(mc_arena *arena, mc_str text, mc_str *bytes);

#endif
