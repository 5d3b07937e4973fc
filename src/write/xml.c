#include "write/xml.h"

#include "base/number.h"

#include <libxml/entities.h>
#include <libxml/parser.h>
#include <libxml/tree.h>

struct mc_xml {
    mc_arena *scratch;
    mc_text *out;
    mc_strs open; /* elements */
    bool is_in_tag;
    xmlBufferPtr escaped;
};

/* libxml2 would start itself on first use, which two threads may reach at once. */
__attribute__((constructor)) static void start_libxml2(void) {
    xmlInitParser();
}

static void release(void *resource) {
    xmlBufferFree(((mc_xml *)resource)->escaped);
}

mc_xml *mc_xml_begin(mc_text *out) {
    mc_arena *scratch = mc_arena_child(out->arena);
    mc_xml *xml = MC_NEW(scratch, mc_xml);
    *xml = (mc_xml){.scratch = scratch, .out = out};
    mc_arena_defer(scratch, release, xml);
    return xml;
}

void mc_xml_finish(mc_xml *xml) {
    mc_arena_free(xml->scratch);
}

static inline void end_tag(mc_xml *xml, const char *ending) {
    if (xml->is_in_tag) {
        mc_text_add(xml->out, ending);
    }
    xml->is_in_tag = false;
}

void mc_xml_open_str(mc_xml *xml, mc_str element) {
    end_tag(xml, ">\n");
    mc_text_add_char(xml->out, '<');
    mc_text_add_str(xml->out, element);
    MC_PUSH(xml->scratch, xml->open, element);
    xml->is_in_tag = true;
}

void mc_xml_close(mc_xml *xml) {
    mc_str element = xml->open.items[--xml->open.count];
    if (xml->is_in_tag) {
        end_tag(xml, "/>\n");
        return;
    }
    mc_text_add(xml->out, "</");
    mc_text_add_str(xml->out, element);
    mc_text_add(xml->out, ">\n");
}

/* Eight bytes at a step, since most of a draw.io file passes through here. */
static bool is_plain(mc_str text) {
    const uint64_t ones = UINT64_MAX / 255;
    uint64_t flags = 0;
    for (size_t at = 0; at < text.size; at += sizeof(uint64_t)) {
        uint64_t word = 'a' * ones;
        if (text.size >= sizeof word) {
            memcpy(&word, text.data + MC_MIN(at, text.size - sizeof word), sizeof word);
        } else {
            for (size_t i = 0; i < text.size; i++) {
                word = word << 8 | (uint8_t)text.data[i];
            }
        }
        /* A byte's top bit is set if it is beyond ASCII, a control, < or >, or " or &. */
        flags |= word | (word + ones) | (word - ' ' * ones) |
                 (((word | 2 * ones) ^ '>' * ones) - ones) |
                 (((word | 4 * ones) ^ '&' * ones) - ones);
    }
    return !(flags & 128 * ones);
}

/* Escaping fails only for want of memory, and not always with a status. */
static mc_str escaped(mc_xml *xml, const char *text, bool is_attribute) {
    xmlResetLastError();
    xml->escaped = xml->escaped ? xml->escaped : xmlBufferCreate();
    if (!xml->escaped) {
        mc_out_of_memory(xml->scratch);
    }
    xmlBufferSetAllocationScheme(xml->escaped, XML_BUFFER_ALLOC_DOUBLEIT);
    xmlBufferEmpty(xml->escaped);
    int status = 0;
    if (is_attribute) {
        xmlAttrSerializeTxtContent(xml->escaped, NULL, NULL, BAD_CAST text);
    } else {
        xmlChar *content = xmlEncodeSpecialChars(NULL, BAD_CAST text);
        status = xmlBufferCat(xml->escaped, content);
        xmlFree(content);
    }
    const xmlError *latest = xmlGetLastError();
    if (status != 0 || (latest && latest->code == XML_ERR_NO_MEMORY)) {
        mc_out_of_memory(xml->scratch);
    }
    return mc_str_of((const char *)xmlBufferContent(xml->escaped));
}

static inline void open_attribute(mc_xml *xml, mc_str name) {
    char *at = mc_text_extend(xml->out, name.size + strlen(" =\""));
    *at++ = ' ';
    at = (char *)memcpy(at, name.data, name.size) + name.size;
    *at++ = '=';
    *at = '"';
}

void mc_xml_attribute_str(mc_xml *xml, mc_str name, mc_str value) {
    open_attribute(xml, name);
    mc_text_add_str(xml->out, is_plain(value) ? value : escaped(xml, value.data, true));
    mc_text_add_char(xml->out, '"');
}

void mc_xml_number_str(mc_xml *xml, mc_str name, double value) {
    open_attribute(xml, name);
    mc_text_add_short(xml->out, value);
    mc_text_add_char(xml->out, '"');
}

void mc_xml_text(mc_xml *xml, const char *text) {
    end_tag(xml, ">");
    mc_str content = mc_str_of(text);
    mc_text_add_str(xml->out, is_plain(content) ? content : escaped(xml, text, false));
}

void mc_xml_leaf(mc_xml *xml, const char *element, const char *text) {
    if (text) {
        mc_xml_open(xml, element);
        mc_xml_text(xml, text);
        mc_xml_close(xml);
    }
}

const char *mc_xml_escape(mc_arena *arena, const char *text) {
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    if (!strpbrk(text, special)) {
        return text;
    }
    mc_text markup = mc_text_new(arena);
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        mc_text_add_str(&markup, found ? mc_str_of(entities[found - special]) : (mc_str){text, 1});
    }
    return markup.data;
}
