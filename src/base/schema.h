/* Checks a tree against a JSON Schema, with messages that name the line and the field.
 * It knows the keywords that schemas/ uses: $ref (to "#/$defs/NAME"), type, const, enum, minimum,
 * exclusiveMinimum, maximum, items, minItems, maxItems, properties, additionalProperties, required
 * and anyOf. The choices of an anyOf differ in type. */
#ifndef MC_BASE_SCHEMA_H
#define MC_BASE_SCHEMA_H

#include "base/value.h"

bool mc_schema_check(mc_arena *arena, const mc_value *value, const mc_value *schema,
                     mc_error *error);

#endif
