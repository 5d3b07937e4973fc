/* Kernel names are users' text, and stay text in every output. */
#include "support/program.h"
#include "support/runs.h"

#include <libxml/parser.h>

static const char *profile(void) {
    static const char *const names[] = {"k<a&b>\"\"'",
                                        "]]></script><img src=x>",
                                        "\x01\x1b[31m\xff\xfe",
                                        "=cmd|' /C calc'!A0",
                                        "-1+1",
                                        "@x",
                                        "'=quoted"};
    mc_text text = mc_text_new(arena);
    mc_text_add(&text,
                "Dispatch_ID,Kernel_Name,TCC_HIT_sum,TCC_MISS_sum,Start_Timestamp,End_Timestamp\n");
    for (size_t i = 0; i < MC_COUNT(names); i++) {
        mc_text_printf(&text, "%zu,\"%s\",3,1,0,%zu\n", i, names[i], 100 - i);
    }
    mc_text_add(&text, "9,");
    mc_text_repeat(&text, 'x', 5000);
    mc_text_add(&text, "end,3,1,0,5\n");
    return scratch_file("names.csv", text.data);
}

TEST(the_svg_is_well_formed_and_keeps_each_whole_name) {
    const char *svg = MEMCHART_OK("chart", profile(), "--top", "9", "--format", "svg").out;
    xmlDocPtr document = xmlReadMemory(svg, (int)strlen(svg), "chart.svg", NULL, XML_PARSE_NONET);
    REQUIRE(document, "the SVG is not well-formed");
    xmlChar *content = xmlNodeGetContent(xmlDocGetRootElement(document));
    const char *text = mc_str_copy(arena, mc_str_of((const char *)content));
    xmlFree(content);
    xmlFreeDoc(document);
    assert_contains(text, "k<a&b>\"'");
    assert_contains(text, "]]></script><img src=x>");
    assert_contains(text, "xxxend");
}

TEST(the_report_and_the_terminal_get_no_markup_or_escapes) {
    const char *html = MEMCHART_OK("report", profile(), "-o", "-").out;
    assert_lacks(html, "<img src=x>");
    assert_contains(html, "&lt;img src=x&gt;");
    assert_lacks(html, "\x1b");
    assert_lacks(MEMCHART_OK("metrics", profile()).out, "\x1b");
}

TEST(our_csv_starts_no_formula_and_reads_back) {
    const char *path = scratch_path("numbers.csv");
    MEMCHART_OK("metrics", profile(), "-o", path);
    MC_EACH_CHILD (row, read_rows(path)) {
        assert_null(strchr("=+-@", mc_get_text(row, "kernel", "=")[0]));
    }
    assert_same_run(OPEN_RUN(path), OPEN_RUN(profile()), 0);
}

TEST(snapshots_keep_the_names) {
    static const char *const files[] = {"run.yaml", "run.json"};
    for (size_t i = 0; i < MC_COUNT(files); i++) {
        MEMCHART_OK("metrics", profile(), "-o", scratch_path(files[i]));
        assert_same_run(OPEN_RUN(scratch_path(files[i])), OPEN_RUN(profile()), 0);
    }
}

TESTS(CASE(the_svg_is_well_formed_and_keeps_each_whole_name),
      CASE(the_report_and_the_terminal_get_no_markup_or_escapes),
      CASE(our_csv_starts_no_formula_and_reads_back), CASE(snapshots_keep_the_names))
