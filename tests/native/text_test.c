#include <math.h>
#include <string.h>

#include "json.h"
#include "math/random.h"
#include "number.h"
#include "pattern.h"
#include "quote.h"
#include "support.h"

TEST(every_double_reads_back_from_its_text) {
    uint64_t random = 1;
    for (int i = 0; i < 20000; i++) {
        uint64_t bits = nkb_random_bits(&random);
        double value = 0;
        double read_back = 0;
        memcpy(&value, &bits, sizeof value);
        EXPECT(nkb_number_parse(nkb_number(value).text, &read_back) == (bool)isfinite(value), "%a", value);
        EXPECT(!isfinite(value) || bits_of(read_back) == bits, "%a", value);
    }
}

TEST(numbers_are_written_short_and_with_a_point) {
    nkb_buffer *text = test_buffer();
    nkb_buffer_print(text, "%s %s %s %s %s %s %s", nkb_number(0.4).text, nkb_number(-0.0).text, nkb_number(1000).text,
                     nkb_number(1.5e-17).text, nkb_fixed(-0.0001, 3).text, nkb_fixed(-2.5, 2).text,
                     nkb_fixed(7, 0).text);
    ck_assert_str_eq(nkb_buffer_text(text), "0.4 -0 1000 1.5e-17 0.000 -2.50 7");
}

static const char *const malformed[] = {"",      " ",  ".",   "-",   "e1",    "1e", "0x10",
                                        "1.2.3", "1,", "1 2", "40%", "0.4ff", "+-1"};

TABLE_TEST(malformed_numbers_are_refused, malformed) {
    double value = 0;
    ck_assert_int_eq(nkb_number_read(malformed[_i], &value), NKB_NUMBER_MALFORMED);
}

static const struct {
    const char *pattern, *text;
    bool matches;
} patterns[] = {
    {"sumo_*", "sumo_", true}, {"sumo_*", "sumo", false}, {"*_nether", "a_b_nether", true}, {"a*b*c", "abbcbc", true},
    {"a*b*c", "abbcb", false}, {"duel?", "duel场", true}, {"duel?", "duel12", false},       {"*", "", true},
    {"*??", "场", false},      {"a.b", "axb", false},
};

TABLE_TEST(patterns_match_whole_names, patterns) {
    ck_assert_int_eq(nkb_pattern_matches(patterns[_i].pattern, patterns[_i].text), patterns[_i].matches);
}

TEST(quoted_text_is_one_short_line_of_whole_characters) {
    nkb_quoted quoted = nkb_quote("a\n\x1b[0m\xff");
    ck_assert_str_eq(quoted.text, "'a\\x0A\\x1B[0m\\xFF'");
    nkb_buffer *long_name = test_buffer();
    for (int i = 0; i < 300; i++) {
        nkb_buffer_add(long_name, "场");
    }
    quoted = nkb_quote(nkb_buffer_text(long_name));
    expect_contains(quoted.text, "场...'");
}

TEST(json_escapes_text_and_has_no_nan) {
    nkb_buffer *json = test_buffer();
    nkb_json_begin_object(json, NULL);
    nkb_json_text(json, "a\"", "\\\n[");
    nkb_json_numbers(json, "b", (double[]){0.5, NAN}, 2);
    nkb_json_end_object(json);
    ck_assert_str_eq(nkb_buffer_text(json), "{\"a\\\"\": \"\\\\\\u000a[\", \"b\": [0.5, null]}");
}

TEST(printed_text_of_any_length_is_whole) {
    nkb_buffer *printed = test_buffer();
    for (int width = 1; width < 600; width++) {
        nkb_buffer_clear(printed);
        nkb_buffer_print(printed, "%*d", width, 7);
        ck_assert_uint_eq(printed->length, width);
        ck_assert_str_eq(printed->data + width - 1, "7");
    }
}
