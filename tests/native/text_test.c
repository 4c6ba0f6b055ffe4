#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "json.h"
#include "math/random.h"
#include "name_table.h"
#include "names.h"
#include "number.h"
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

/* Letters that change or join when they are folded, marks in either order, and characters that are dropped. */
static const char *const letters[] = {"a",      "E",      "ß",      "Ǆ",      "İ",      " ",      "\u00A0", "–",
                                      "_",      "\u00AD", "\u0301", "\u0323", "\u0345", "\uFDFA", "\u1100", "\u1161",
                                      "\u11A8", "각",     "ｶ",      "\uFF9E", "\u0B47", "\u0B3E", "😀"};

REPEATED_TEST(a_name_folds_in_pieces_as_utf8proc_folds_it_whole, 300) {
    uint64_t random = _i;
    nkb_buffer *name = test_buffer();
    nkb_buffer_add(name, "<");
    for (int i = 0; i < _i; i++) {
        nkb_buffer_add(name, letters[nkb_random_bits(&random) % COUNT(letters)]);
    }
    nkb_buffer_add(name, ">");
    utf8proc_uint8_t *mapped = NULL;
    (void)utf8proc_map((const utf8proc_uint8_t *)name->data, 0, &mapped,
                       UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE |
                           UTF8PROC_LUMP);
    char *whole = (char *)mapped;
    nkb_pool pool = {0};
    nkb_name_table table = {0};
    ck_assert_str_eq(nkb_fold_name(&pool, name->data), whole);
    ck_assert(nkb_name_table_put(&table, &pool, whole, name));
    nkb_buffer *padded = test_buffer();
    nkb_buffer_print(padded, "%*s%s%*s", _i, "", name->data, _i, "");
    ck_assert_ptr_eq(nkb_name_table_find(&table, padded->data), name);
    ck_assert(nkb_is_same_name(padded->data, name->data));
    nkb_buffer_add(padded, "x");
    ck_assert(!nkb_name_table_find(&table, padded->data) && !nkb_is_same_name(padded->data, name->data));
    nkb_pool_free(&pool);
    free(whole);
}

TEST(a_byte_that_is_not_utf8_stays_in_a_folded_name) {
    nkb_pool pool = {0};
    ck_assert_str_eq(nkb_fold_name(&pool, "\xFFÉ\xC3"), "\xFFé\xC3");
    nkb_pool_free(&pool);
}

TEST(a_folded_key_has_no_separators_and_is_never_cut_short) {
    nkb_key_buffer buffer;
    ck_assert_str_eq(nkb_fold_key_in(&buffer, " Ｔotal_hori\u00ADzontal–"), "totalhorizontal");
    nkb_buffer *key = test_buffer();
    nkb_buffer_print(key, "friction%200s", "");
    ck_assert_str_eq(nkb_fold_key_in(&buffer, key->data), "friction");
    nkb_buffer_print(key, "%0200d", 0);
    ck_assert_str_eq(nkb_fold_key_in(&buffer, key->data), "?");
}
