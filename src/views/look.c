#include "views/look.h"

#include "base/data_file.h"
#include "base/embedded.h"
#include "draw/parts.h"
#include "draw/words.h"
#include "write/cairo/fonts.h"
#include "write/typeset.h"

#define HIDE                                                                                       \
    {                                                                                              \
        "hide", "PARTS", "leave out title, subtitle, verdict, legend, notes, or all",              \
            .repeats = true                                                                        \
    }
#define WORDS                                                                                      \
    { "words", "FILE", .help = "the fixed words and the decimal mark, for another language" }

const mc_option mc_table_options[] = {HIDE, WORDS, {0}};

const mc_option mc_picture_options[] = {
    {"size", "SIZE", .help = "full, page (150 mm), column (85 mm), web, slide, or a width: 418pt"},
    {"theme", "NAME", .help = "light, dark, print, or auto for the reader's light or dark"},
    {"background", "none", .help = "leave the page transparent"},
    {"font", "NAME", .help = "an installed font to measure and set the text in"},
    {"font-size", "SIZE", .help = "of the smallest type, such as 9pt"},
    {"dpi", "N", .help = "the resolution of a PNG"},
    {"title", "TEXT", .help = "the heading"},
    HIDE,
    {"caption", "FILE", .help = "write what is hidden as a caption: .tex, .md or plain text"},
    WORDS,
    {0},
};

static bool hide(mc_style *style, mc_str name, mc_error *error) {
    bool is_known = false;
    for (size_t part = MC_PART_TITLE; part < MC_PART_COUNT; part++) {
        if (mc_str_is(name, "all") || mc_str_is(name, mc_part_names[part])) {
            is_known = style->hides[part] = true;
        }
    }
    return is_known || mc_fail(error,
                               "--hide: a figure has no part '%.*s'; choose from title, subtitle, "
                               "verdict, legend and notes, or all",
                               MC_QUOTE(name));
}

static bool read_hidden(mc_request *request, mc_error *error) {
    mc_strings lists = mc_option_texts(request, "hide");
    MC_EACH (const char *, list, lists) {
        for (mc_str rest = mc_str_of(*list); rest.size;) {
            if (!hide(&request->style, mc_str_trim(mc_str_cut(&rest, ',')), error)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_words(mc_request *request, const mc_file_format *format, mc_error *error) {
    const char *path = mc_option_text(request, "words");
    if (!path) {
        return true;
    }
    if (format->medium & (MC_PAGE | MC_CSV | MC_DATA)) {
        return mc_fail(error, "--words is for figures and tables to read, not for %s; leave it out",
                       format->name);
    }
    MC_PUSH(request->arena, request->files_read, path);
    const mc_value *file = mc_data_file_load(request->arena, path, "words", error);
    request->style.words = file ? mc_words_new(request->arena, file, error) : NULL;
    MC_EACH (const mc_setting, setting, request->settings) {
        if (mc_equal(setting->name, "title") || mc_equal(setting->name, "label")) {
            mc_keep_wording(setting->value);
        }
    }
    return request->style.words;
}

void mc_keep_device_name(mc_arena *arena, const mc_device *device) {
    const char *name = device->name;
    for (const char *either; name && (either = strstr(name, " or "));
         name = either + strlen(" or ")) {
        mc_keep_wording(mc_str_copy(arena, (mc_str){name, (size_t)(either - name)}));
    }
    mc_keep_wording(name);
}

void mc_keep_names_of(const mc_run *run) {
    if (!mc_style_now()->words) {
        return;
    }
    mc_keep_wording(run->label);
    mc_keep_device_name(run->arena, &run->device);
    MC_EACH (const mc_metric, metric, run->catalog->metrics) {
        const mc_value *label = mc_get(metric->entry, "label");
        mc_keep_wording(label && !mc_is_embedded(label) ? metric->label : NULL);
    }
    MC_EACH (const mc_kernel, kernel, run->kernels) {
        mc_keep_wording(kernel->id.name);
        mc_keep_wording(kernel->short_name);
    }
}

static bool read_background(mc_request *request, mc_error *error) {
    const char *background = mc_option_text(request, "background");
    if (!background) {
        return true;
    }
    mc_theme *theme = mc_duplicate(request->arena, request->document->theme, 1, sizeof *theme);
    theme->is_transparent = true;
    request->document->theme = theme;
    return mc_equal(background, "none") ||
           mc_fail(error, "--background takes only 'none'; a colour comes with --theme");
}

static bool is_printed(const mc_request *request, const mc_file_format *format, mc_size size) {
    return format->medium == MC_PICTURE &&
           (size.kind != MC_SIZE_FULL || format->writer == &mc_pdf_writer ||
            format->writer == &mc_tikz_writer || request->style.is_grey);
}

/* TeX's default fonts, at the size of a label, against Arial. */
static double advance_in_tex(const mc_font *font, uint32_t codepoint, bool bold) {
    (void)font;
    double ems = mc_built_in_advance(codepoint, bold);
    return codepoint == ' ' ? 0.36 : ems * (bold ? 1.1 : 1.05);
}

static bool begin_look(mc_request *request, const mc_file_format *format, mc_error *error) {
    mc_document *document = request->document;
    const char *family = mc_option_printable(request, "font");
    int64_t dpi = 0;
    mc_size size;
    if (!mc_option_integer(request, "dpi", 10, 2400, &dpi, error) ||
        !mc_option_size(request, &size, error) || !read_hidden(request, error) ||
        !read_words(request, format, error) || !read_background(request, error) ||
        (family && !mc_font_load(request->arena, family, &request->style.font, error))) {
        return false;
    }
    if (mc_option_text(request, "caption") && format->medium != MC_PICTURE) {
        return mc_fail(error, "--caption is for a picture, not for %s; leave it out", format->name);
    }
    if (document->dark_theme && format->medium == MC_PICTURE && !strstr(format->name, "svg")) {
        MC_WARN(request, "%s cannot follow the reader's setting, so --theme auto is light here",
                format->name);
    }
    if (!family && format->writer == &mc_tikz_writer) {
        request->style.font.advance = advance_in_tex;
    }
    document->dpi = (double)dpi;
    request->style.is_grey = mc_equal(document->theme->name, "print");
    request->style.is_printed = is_printed(request, format, size);
    return true;
}

/* Of the hidden parts, or of all where none is hidden. */
static const char *caption_of(const mc_request *request, const mc_scene *scene) {
    mc_text caption = mc_text_new(request->arena);
    for (mc_figure_part part = MC_PART_TITLE; part < MC_PART_COUNT; part++) {
        const char *text = mc_part_text(scene, part, mc_option_text(request, "hide"));
        mc_text_add_item(&caption, *text ? " " : "", text);
    }
    return caption.data;
}

static bool write_caption(mc_request *request, const char *path, mc_error *error) {
    mc_arena *arena = request->arena;
    const mc_file_format *format = mc_format_of_path(path);
    mc_medium medium = format ? format->medium : MC_TERMINAL;
    if (mc_equal(path, "-") || mc_equal(path, mc_option_text(request, "output"))) {
        return mc_fail(error, "--caption cannot go to %s; give it its own file", path);
    }
    mc_text all = mc_text_new(arena);
    MC_EACH (const mc_scene *, scene, request->document->scenes) {
        mc_text_add_item(&all, medium == MC_TEX ? " " : "\n\n", caption_of(request, *scene));
    }
    const char *text = medium == MC_TEX
                           ? mc_format(arena, "\\caption{%s}%%", mc_tex_escape(arena, all.data))
                       : medium == MC_MARKDOWN ? mc_markdown_escape(arena, all.data)
                                               : all.data;
    request->caption = (mc_output){path, mc_str_of(mc_format(arena, "%s\n", text))};
    return true;
}

static void warn_of_size(mc_request *request, mc_size size) {
    mc_rect largest = {0};
    MC_EACH (const mc_scene *, scene, request->document->scenes) {
        largest.width = fmax(largest.width, (*scene)->root->bounds.width);
        largest.height = fmax(largest.height, (*scene)->root->bounds.height);
    }
    double shrinkage = mc_size_width(size) / largest.width;
    if (shrinkage < 0.99) {
        MC_WARN(request,
                "the figure is too wide for its size, so its type shrinks to %.1f pt; choose a "
                "wider --size or a smaller --font-size",
                mc_size_points(size) * shrinkage);
    } else if (largest.height > mc_size_height(size) + 2 * mc_size_margin(size) + 1) {
        MC_WARN(request,
                "in type of %g pt the figure is taller than a 16:9 slide; --hide some of it, or "
                "draw less",
                mc_size_points(size));
    }
}

bool mc_finish_look(mc_request *request, mc_error *error) {
    const char *caption = mc_option_text(request, "caption");
    mc_size size;
    if ((caption && request->document->scenes.count && !write_caption(request, caption, error)) ||
        !mc_option_size(request, &size, error)) {
        return false;
    }
    warn_of_size(request, size);
    mc_strings lacking =
        request->style.words ? mc_words_lacking(request->style.words) : (mc_strings){0};
    MC_EACH (const char *, phrase, lacking) {
        MC_WARN(request, "--words has no translation of \"%s\"", *phrase);
    }
    return true;
}

mc_document *mc_request_begin(mc_request *request, unsigned media, const char *usual,
                              mc_error *error) {
    const char *name = mc_option_text(request, "format");
    const char *path = mc_option_text(request, "output");
    bool by_path =
        !name && path && strchr(mc_path_name(path), '.') && !mc_request_is_for_folder(request);
    const mc_file_format *format =
        by_path ? mc_format_of_path(path) : mc_format_named(name ? name : usual);
    if (!format || !(format->medium & media)) {
        mc_error_set(error, "%s '%s' names no format that this command writes; choose from %s",
                     by_path ? "the extension of" : "--format", by_path ? path : name,
                     mc_format_names(request->arena, media));
        return NULL;
    }
    request->format = format->name;
    request->document =
        mc_document_new(request->arena, format, mc_option_text(request, "theme"), error);
    if (request->document && format->medium == MC_TERMINAL) {
        request->document->screen = request->screen;
    }
    return request->document && begin_look(request, format, error) ? request->document : NULL;
}

mc_text *mc_request_begin_verbatim(mc_request *request) {
    mc_error impossible;
    request->format = request->format ? request->format : "table";
    request->document =
        mc_document_new(request->arena, mc_format_named("table"), NULL, &impossible);
    return &request->document->out;
}
