#include "base/os/stream.h"
#include "support/program.h"

#include <stdio.h>

static const char *lines_of(mc_stream *stream) {
    assert_ok(stream);
    mc_text all = mc_text_new(arena);
    for (mc_line line; mc_stream_line(stream, &line);) {
        mc_text_printf(&all, "%.*s%s", (int)line.text.size, line.text.data,
                       line.unterminated ? "" : "|");
    }
    return all.data;
}

static mc_stream *stream_of(const char *bytes, size_t size) {
    return mc_stream_from_memory(arena, (mc_str){bytes, size}, "memory", &error);
}

#define STREAM(literal) stream_of(literal, sizeof(literal) - 1)

/* The bytes that gzip makes of the text. */
static mc_str gzipped(const char *text) {
    const char *path = scratch_file("plain", text);
    assert_int_equal(RUN("gzip", "-f", path).status, 0);
    FILE *file = fopen(scratch_path("plain.gz"), "rb");
    REQUIRE(file, "gzip wrote nothing");
    char *bytes = mc_alloc(arena, strlen(text) + 100, 1);
    size_t size = fread(bytes, 1, strlen(text) + 100, file);
    fclose(file);
    return (mc_str){bytes, size};
}

TEST(line_endings_and_marks_are_undone) {
    assert_string_equal(lines_of(STREAM("\xef\xbb\xbfone\r\n\ntwo")), "one||two");
    assert_string_equal(lines_of(STREAM("\xff\xfex\0\xb5\0\r\0\n\0\x3d\xd8\x00\xde")), "xµ|😀");
    assert_string_equal(lines_of(STREAM("\0w\0x\0y\0z\0\n")), "wxyz|");
    assert_string_equal(lines_of(STREAM("")), "");
}

TEST(gzip_members_follow_each_other) {
    mc_text both = mc_text_new(arena);
    mc_text_add_str(&both, gzipped("one\n"));
    mc_text_add_str(&both, gzipped("two\n"));
    mc_stream *stream = stream_of(both.data, both.size);
    assert_string_equal(lines_of(stream), "one|two|");
    assert_false(mc_stream_was_cut_off(stream));
}

TEST(cut_off_and_damaged_gzip_are_told_apart) {
    mc_text text = mc_text_new(arena);
    for (int i = 0; i < 20000; i++) {
        mc_text_printf(&text, "row %d\n", i * 7919);
    }
    mc_str bytes = gzipped(text.data);
    mc_stream *cut = stream_of(bytes.data, bytes.size / 2);
    assert_contains(lines_of(cut), "row 0|row 7919|");
    assert_true(mc_stream_was_cut_off(cut));
    assert_ok(mc_stream_check(cut, &error));

    ((char *)bytes.data)[bytes.size - 6] ^= 1;
    mc_stream *damaged = stream_of(bytes.data, bytes.size);
    lines_of(damaged);
    assert_refused(mc_stream_check(damaged, &error), "damaged");
}

TEST(skipping_is_alike_in_a_file_and_in_its_gzip) {
    mc_text text = mc_text_new(arena);
    for (size_t i = 0; i < 30000; i++) {
        mc_text_printf(&text, "%07zu ", i);
    }
    const char *paths[] = {scratch_bytes("packed", gzipped(text.data)),
                           scratch_file("plain", text.data)};
    for (size_t i = 0; i < MC_COUNT(paths); i++) {
        mc_stream *stream = mc_stream_open(arena, paths[i], &error);
        assert_ok(stream);
        assert_int_equal(mc_stream_skip(stream, 160000), 160000);
        assert_true(mc_str_is(mc_stream_peek(stream, 7), "0020000"));
        assert_int_equal(mc_stream_skip(stream, 8), 8);
        assert_true(mc_str_ends(mc_stream_peek(stream, 8000), "0021000 "));
        assert_int_equal(mc_stream_skip(stream, 100000), 79992);
        assert_int_equal(mc_stream_peek(stream, 1).size, 0);
    }
}

TESTS(CASE(skipping_is_alike_in_a_file_and_in_its_gzip), CASE(line_endings_and_marks_are_undone),
      CASE(gzip_members_follow_each_other), CASE(cut_off_and_damaged_gzip_are_told_apart))
