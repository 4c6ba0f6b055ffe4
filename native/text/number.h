/* Numbers as people type them, and back. Nothing here depends on the locale, which a JVM sets. */
#ifndef NKB_NUMBER_H
#define NKB_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

typedef enum nkb_number_reading {
    NKB_NUMBER_OK,
    NKB_NUMBER_NOT_FINITE,
    NKB_NUMBER_MALFORMED,
} nkb_number_reading;

/* Takes 0.4, .4, +0.4, 0,4, 4e-1, 0.4f, 0.4D and ０．４ alike, between any spaces. */
nkb_number_reading nkb_number_read(const char *text, double *value);

static inline bool nkb_number_parse(const char *text, double *value) {
    return nkb_number_read(text, value) == NKB_NUMBER_OK;
}

/* Whether a number's comma or point could separate thousands instead, as in 1,000. */
bool nkb_could_be_thousands(const char *text);

/* Whether a text that reads as `value` has a comma that could as well separate thousands, within the `largest` value.
 */
bool nkb_is_ambiguous_number(const char *text, double value, double largest);

/* A change to a number, where a command sets one. */
typedef struct nkb_number_change {
    double amount; /* negative for a decrease */
    bool is_percent;
} nkb_number_change;

/* Takes +0.1, +=0.1 and -=0.1, each also with %, and -5%. False for anything else, such as the number -0.1. */
bool nkb_number_change_parse(const char *text, nkb_number_change *change);

/* Rounds to that many decimals, from 0 to 15. */
double nkb_round(double value, int decimals);

static inline bool nkb_is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* Returned by value, to be used within the expression: printf("%s", nkb_number(x).text). */
typedef struct nkb_number_text {
    char text[48];
} nkb_number_text;

/* The fewest digits that read back as the same bits. */
nkb_number_text nkb_number(double value);

/* A word from `choices`, which may be NULL for a number; "none" for NaN. */
nkb_number_text nkb_number_or_word(double value, const char *const *choices);

/* Rounded to 0 to 9 decimals, and never "-0". */
nkb_number_text nkb_fixed(double value, int decimals);

/* The number after the change, without the extra digits of binary arithmetic: 0.4 + 0.01 is 0.41. A percentage of a
 * whole number gives a whole number. */
nkb_number_text nkb_changed_number(double old, nkb_number_change change, bool is_whole);

/* Reads coordinates as people type them, or copy them from the game. `count` is 3 for a position, or 6 for two. Takes
 * `1 2 3`, `1,2,3`, `(1, 2, 3)`, `x=1 y=2 z=3`, the debug screen's `XYZ: 1.5 / 2.0 / 3.5` with either decimal mark, and
 * the command that F3+C copies. False if the text is anything else, or could be read in two ways. */
bool nkb_read_positions(const char *text, double *numbers, size_t count);

#endif
