/* The fast ways to read and write a number must agree with the C library. */
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "math/random.h"
#include "number.h"
#include "support.h"

enum {
    DRAWS = 20000
};

static nkb_number_text with_mark(nkb_number_text number, char mark) {
    char *found = strpbrk(number.text, ".,");
    if (found) {
        *found = mark;
    }
    return number;
}

static void expect_read_as_strtod(nkb_number_text number) {
    double expected = strtod(with_mark(number, *localeconv()->decimal_point).text, NULL);
    for (const char *mark = ".,"; *mark; mark++) {
        double value = NAN;
        EXPECT(nkb_number_parse(with_mark(number, *mark).text, &value) && bits_of(value) == bits_of(expected), "%s",
               number.text);
    }
}

static void expect_written_as_printf(double value) {
    nkb_number_text expected;
    for (int digits = 15; digits <= 17; digits++) {
        (void)snprintf(expected.text, sizeof expected.text, "%.*g", digits, value);
        if (strtod(expected.text, NULL) == value) {
            break;
        }
    }
    EXPECT(strcmp(nkb_number(value).text, with_mark(expected, '.').text) == 0, "%s is written as %s", expected.text,
           nkb_number(value).text);
    expect_read_as_strtod(expected);
}

TEST(any_digits_are_read_as_strtod_reads_them) {
    uint64_t random = 1;
    for (int i = 0; i < DRAWS; i++) {
        nkb_number_text number = {"-"};
        size_t length = 1 + nkb_random_bits(&random) % 32;
        size_t zeros = nkb_random_bits(&random) % length;
        size_t point = 1 + nkb_random_bits(&random) % (i % 4 < 2 ? length : 1);
        char *at = number.text + i % 2;
        for (size_t digit = 0; digit < length; digit++) {
            if (digit == point) {
                *at++ = '.';
            }
            *at++ = (char)('0' + (digit < zeros ? 0 : nkb_random_bits(&random) % 10));
        }
        expect_read_as_strtod(number);
    }
}

/* From 2^51 to 2^52 doubles are a half apart, so .25 and .75 are ties. */
TEST(ties_and_near_ties_are_read_as_strtod_reads_them) {
    static const char *const endings[] = {"25", "75", "249", "250", "251", "749", "751"};
    uint64_t random = 2;
    for (int i = 0; i < DRAWS; i++) {
        nkb_number_text number;
        unsigned long long whole = 1ULL << 51 | nkb_random_bits(&random) >> 13;
        (void)snprintf(number.text, sizeof number.text, "%llu.%s", whole, endings[i % COUNT(endings)]);
        expect_read_as_strtod(number);
    }
}

static const nkb_number_text edges[] = {{"-0"},
                                        {"-0.000"},
                                        {"9007199254740993"},
                                        {"999999999999999999"},
                                        {"9.999999999999999999"},
                                        {"0.0018446744073709551617"},
                                        {"9223372036854775808"},
                                        {"18446744073709551609"},
                                        {"18446744073709551615"},
                                        {"18446744073709551616"},
                                        {"1844674407370955161.6"}};

TABLE_TEST(the_limits_of_64_bits_are_read_as_strtod_reads_them, edges) {
    expect_read_as_strtod(edges[_i]);
}

/* Few bits give ties when the digits are rounded. */
TEST(numbers_are_written_as_printf_writes_them) {
    uint64_t random = 3;
    for (int i = 0; i < DRAWS; i++) {
        int bits = i % 2 ? 53 : 1 + (int)(nkb_random_bits(&random) % 53);
        double mantissa = (double)(nkb_random_bits(&random) >> (64 - bits));
        double value = ldexp(mantissa, (int)(nkb_random_bits(&random) % 80) - 20 - bits);
        expect_written_as_printf(i % 3 ? value : -value);
        expect_written_as_printf(round(value * 1000) / 1000);
    }
}

static void expect_written_as_printf_around(double value) {
    expect_written_as_printf(nextafter(value, 0));
    expect_written_as_printf(value);
    expect_written_as_printf(nextafter(value, INFINITY));
}

TEST(powers_and_their_neighbours_are_written_as_printf_writes_them) {
    for (int power = -60; power <= 60; power++) {
        expect_written_as_printf_around(pow(2, power));
        expect_written_as_printf_around(pow(10, power));
    }
}
