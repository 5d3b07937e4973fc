/* Writes XML. libxml2 does the escaping; its own writer would take a third of a report's time. */
#ifndef MC_WRITE_XML_H
#define MC_WRITE_XML_H

#include "base/text.h"

typedef struct mc_xml mc_xml;

/* One element a line. An element's name must last until it is closed. */
mc_xml *mc_xml_begin(mc_text *out);
void mc_xml_finish(mc_xml *xml);

void mc_xml_open_str(mc_xml *xml, mc_str element);
void mc_xml_close(mc_xml *xml);

void mc_xml_attribute_str(mc_xml *xml, mc_str name, mc_str value);
void mc_xml_number_str(mc_xml *xml, mc_str name, double value);

/* These three let the compiler measure the names. */
static inline void mc_xml_open(mc_xml *xml, const char *element) {
    mc_xml_open_str(xml, mc_str_of(element));
}

/* Writes nothing if `value` is NULL. */
static inline void mc_xml_attribute(mc_xml *xml, const char *name, const char *value) {
    if (value) {
        mc_xml_attribute_str(xml, mc_str_of(name), mc_str_of(value));
    }
}

static inline void mc_xml_number(mc_xml *xml, const char *name, double value) {
    mc_xml_number_str(xml, mc_str_of(name), value);
}

void mc_xml_text(mc_xml *xml, const char *text);

/* An element that holds only text; nothing if `text` is NULL. */
void mc_xml_leaf(mc_xml *xml, const char *element, const char *text);

/* For markup that libxml2 does not write, such as HTML within an attribute. */
const char *mc_xml_escape(mc_arena *arena, const char *text);

#endif
