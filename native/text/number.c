/* The locale changes only the decimal point, so the C library is never shown one, and its own is skipped. */
#include "number.h"

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define NO_BREAK_SPACE "\xC2\xA0"
#define MINUS_SIGN "\xE2\x88\x92"
#define EN_DASH "\xE2\x80\x93"

enum {
    MAX_DIGITS = 400,
    MAX_EXACT_DIGITS = 19, /* in 64 bits */
    MAX_EXPONENT = 100000,
    MAX_POWER = 27,       /* of five, in 64 bits */
    MAX_EXACT_POWER = 22, /* of ten, in a double */
    FRACTION_BITS = DBL_MANT_DIG - 1,
    EXPONENT_BIAS = DBL_MAX_EXP - 1,
};

__extension__ typedef unsigned __int128 uint128;

/* The number digits * 10^exponent. At the sizes that a game has, integer arithmetic converts it exactly, and many
 * times faster than the C library: 10^n is 5^n * 2^n, and the power of two only moves the binary point. */
typedef struct decimal_number {
    uint64_t digits;
    int exponent;
} decimal_number;

static bool skip(const char **text, const char *prefix) {
    size_t length = strlen(prefix);
    bool found = strncmp(*text, prefix, length) == 0;
    *text += found ? length : 0;
    return found;
}

static void skip_spaces(const char **text) {
    do {
        *text += strspn(*text, " \t");
    } while (skip(text, NO_BREAK_SPACE));
}

static bool read_minus(const char **text) {
    return !skip(text, "+") && (skip(text, "-") || skip(text, MINUS_SIGN) || skip(text, EN_DASH));
}

static bool read_exponent(const char **text, long *exponent) {
    if (!skip(text, "e") && !skip(text, "E")) {
        return true;
    }
    bool is_negative = read_minus(text);
    size_t length = strspn(*text, DIGITS);
    for (size_t i = 0; i < length && *exponent < MAX_EXPONENT; i++) {
        *exponent = *exponent * 10 + ((*text)[i] - '0');
    }
    *text += length;
    *exponent = is_negative ? -*exponent : *exponent;
    return length > 0;
}

static bool names_non_finite(const char *text) {
    static const char *const names[] = {"nan", "NaN", "NAN", "inf", "Inf", "INF", "infinity", "Infinity"};
    skip(&text, ".");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(text, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static nkb_number_reading read_narrow(const char *text, double *value) {
    skip_spaces(&text);
    bool is_negative = read_minus(&text);
    if (names_non_finite(text)) {
        return NKB_NUMBER_NOT_FINITE;
    }
    const char *whole = text;
    size_t whole_digits = strspn(whole, DIGITS);
    text += whole_digits;
    bool has_comma = skip(&text, ",");
    bool has_point = has_comma || skip(&text, ".");
    const char *fraction = text;
    size_t fraction_digits = has_point ? strspn(fraction, DIGITS) : 0;
    text += fraction_digits;
    long exponent = 0;
    size_t digits = whole_digits + fraction_digits;
    if (digits == 0 || digits > MAX_DIGITS || (has_comma && fraction_digits == 0) || !read_exponent(&text, &exponent)) {
        return NKB_NUMBER_MALFORMED;
    }
    text += *text && strchr("fFdD", *text);
    skip_spaces(&text);
    if (*text) {
        return NKB_NUMBER_MALFORMED;
    }

    char pointless[MAX_DIGITS + 32];
    (void)snprintf(pointless, sizeof pointless, "%s%.*s%.*se%ld", is_negative ? "-" : "", (int)whole_digits, whole,
                   (int)fraction_digits, fraction, exponent - (long)fraction_digits);
    *value = strtod(pointless, NULL);
    return isfinite(*value) ? NKB_NUMBER_OK : NKB_NUMBER_NOT_FINITE;
}

typedef struct narrow_text {
    char text[2 * MAX_DIGITS];
} narrow_text;

/* Chinese and Japanese keyboards type wide digits and signs. A text that is too long for a number comes back empty. */
static const char *narrowed(const char *text, narrow_text *scratch) {
    const unsigned char wide_space = 0x80;
    const unsigned char wide_equals = 0x9D;
    if (!strpbrk(text, "\xEF\xE3")) {
        return text;
    }
    size_t length = 0;
    for (; *text && length + 1 < sizeof scratch->text; length++) {
        const unsigned char *bytes = (const unsigned char *)text;
        if (bytes[0] == 0xEF && bytes[1] == 0xBC && bytes[2] > wide_space && bytes[2] <= wide_equals) {
            scratch->text[length] = (char)(bytes[2] - wide_space + ' ');
            text += 3;
        } else {
            scratch->text[length] = (char)(skip(&text, "。") ? '.' : *text++);
        }
    }
    scratch->text[*text ? 0 : length] = '\0';
    return scratch->text;
}

static uint64_t power_of_five(int power) {
    uint64_t result = 1;
    for (uint64_t square = 5; power > 0; power /= 2, square *= square) {
        result *= power % 2 ? square : 1;
    }
    return result;
}

/* The nearest double, as strtod gives it. Covers exponents from -27 to 0. */
static bool decimal_to_double(decimal_number decimal, double *value) {
    if (decimal.exponent > 0 || decimal.exponent < -MAX_POWER) {
        return false;
    }
    int power = -decimal.exponent;
    uint64_t divisor = power_of_five(power);
    if (decimal.digits == 0 || (decimal.digits >> DBL_MANT_DIG == 0 && power <= MAX_EXACT_POWER)) {
        /* Both sides are exact, so the division rounds once. */
        *value = (double)(int64_t)decimal.digits / ldexp((double)divisor, power);
        return true;
    }
    /* The quotient gets 63 or 64 bits. A remainder sets the lowest, so that it cannot be rounded as a tie. */
    int shift = 63 + __builtin_clzll(decimal.digits) - __builtin_clzll(divisor);
    uint128 dividend = (uint128)decimal.digits << shift;
    uint64_t quotient = (uint64_t)(dividend / divisor);
    bool has_remainder = (uint128)quotient * divisor != dividend;
    *value = ldexp((double)(quotient | has_remainder), -shift - power);
    return true;
}

/* The sum overflows past MAX_EXACT_DIGITS. */
static const char *read_digits(const char *text, uint64_t *digits) {
    uint64_t sum = *digits;
    for (; nkb_is_digit(*text); text++) {
        sum = sum * 10 + (uint64_t)(*text - '0');
    }
    *digits = sum;
    return text;
}

/* What large files contain: a minus, digits and a decimal mark. False for any other text. */
static bool read_plain(const char *text, double *value) {
    bool is_negative = *text == '-';
    const char *whole = text + is_negative;
    decimal_number decimal = {0};
    const char *mark = read_digits(whole, &decimal.digits);
    const char *end = mark;
    if ((*mark == '.' || *mark == ',') && nkb_is_digit(mark[1])) {
        end = read_digits(mark + 1, &decimal.digits);
        decimal.exponent = (int)(mark + 1 - end);
    }
    /* Zeros in front need no bits. */
    ptrdiff_t length = end - whole - (ptrdiff_t)strspn(whole, "0.,");
    if (mark == whole || *end || end - whole > MAX_DIGITS || length > MAX_EXACT_DIGITS ||
        !decimal_to_double(decimal, value)) {
        return false;
    }
    *value = is_negative ? -*value : *value;
    return true;
}

nkb_number_reading nkb_number_read(const char *text, double *value) {
    if (read_plain(text, value)) {
        return NKB_NUMBER_OK;
    }
    narrow_text scratch;
    return read_narrow(narrowed(text, &scratch), value);
}

bool nkb_could_be_thousands(const char *text) {
    narrow_text scratch;
    text = narrowed(text, &scratch);
    skip_spaces(&text);
    read_minus(&text);
    size_t whole_digits = strspn(text, DIGITS);
    const char *mark = text + whole_digits;
    return whole_digits >= 1 && whole_digits <= 3 && *text != '0' && (*mark == ',' || *mark == '.') &&
           strspn(mark + 1, DIGITS) == 3 && !strpbrk(mark, "eE");
}

bool nkb_is_ambiguous_number(const char *text, double value, double largest) {
    return (strchr(text, ',') || strstr(text, "，")) && nkb_could_be_thousands(text) && fabs(value) * 1000 <= largest;
}

bool nkb_number_change_parse(const char *text, nkb_number_change *change) {
    narrow_text scratch;
    text = narrowed(text, &scratch);
    skip_spaces(&text);
    bool is_increase = skip(&text, "+");
    if (!is_increase && !read_minus(&text)) {
        return false;
    }
    bool has_equals = skip(&text, "=");
    char digits[2 * MAX_DIGITS] = "";
    size_t length = strcspn(text, "%");
    memcpy(digits, text, length < sizeof digits ? length : 0);
    text += length;
    change->is_percent = skip(&text, "%");
    skip_spaces(&text);
    if (*text || !nkb_number_parse(digits, &change->amount) || !(is_increase || has_equals || change->is_percent) ||
        nkb_is_ambiguous_number(digits, change->amount, INFINITY)) {
        return false;
    }
    change->amount = is_increase ? change->amount : -change->amount;
    return true;
}

static nkb_number_text with_ascii_point(nkb_number_text number) {
    char *point = number.text + strspn(number.text, "-" DIGITS);
    if (point > number.text && point[-1] != '-' && *point && *point != 'e') {
        const char *fraction = point + strcspn(point, DIGITS);
        memmove(point + 1, fraction, strlen(fraction) + 1);
        *point = '.';
    }
    return number;
}

typedef struct rounding {
    uint64_t digits;
    bool reads_back; /* no other double is nearer to the digits */
} rounding;

/* mantissa * 2^exponent * 10^power to the nearest whole number, and a tie to the even one. */
static rounding scale_and_round(uint64_t mantissa, int exponent, int power) {
    uint64_t gap = power_of_five(power); /* between two doubles, in the product's units; odd, so never a tie */
    uint128 product = (uint128)mantissa * gap;
    int shift = -exponent - power; /* from 1 to 63 */
    uint64_t one = UINT64_C(1) << shift;
    uint64_t digits = (uint64_t)(product >> 64) << (64 - shift) | (uint64_t)product >> shift;
    uint64_t rest = (uint64_t)product & (one - 1);
    bool rounds_up = rest + (digits & 1) > one / 2;
    /* Below a power of two, doubles are twice as close together. */
    uint64_t error = rounds_up ? one - rest : rest << (mantissa == UINT64_C(1) << FRACTION_BITS);
    return (rounding){digits + rounds_up, 2 * error < gap};
}

/* Rounds to the first of 15, 16 and 17 digits that reads back as `value`, and drops the zeros at the end. Covers values
 * from 1e-4 up to 1e14, which %g writes with no exponent. */
static bool decimal_from_double(double value, decimal_number *decimal) {
    static const double powers_from_a_ten_thousandth[] = {1e-4, 1e-3, 1e-2, 1e-1, 1,    1e1,  1e2,  1e3,  1e4, 1e5,
                                                          1e6,  1e7,  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14};
    const double log10_of_2 = 0.30102999566398120;
    if (!(value >= 1e-4 && value < 1e14)) {
        return false;
    }
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    const uint64_t leading_bit = UINT64_C(1) << FRACTION_BITS;
    uint64_t mantissa = leading_bit | (bits & (leading_bit - 1));
    int exponent = (int)(bits >> FRACTION_BITS) - EXPONENT_BIAS;
    /* The first digit's power of ten is this, or one more. The 5 keeps the sum positive, so the cast rounds down. */
    int magnitude = (int)(exponent * log10_of_2 + 5) - 5;
    magnitude += value >= powers_from_a_ten_thousandth[magnitude + 5];
    exponent -= FRACTION_BITS;
    int power = DBL_DIG - 1 - magnitude;
    rounding rounded = scale_and_round(mantissa, exponent, power);
    for (int digits = DBL_DIG; digits < DBL_DECIMAL_DIG && !rounded.reads_back; digits++) {
        rounded = scale_and_round(mantissa, exponent, ++power);
    }
    for (*decimal = (decimal_number){rounded.digits, -power}; decimal->digits % 10 == 0; decimal->digits /= 10) {
        decimal->exponent++;
    }
    return true;
}

/* Writes the last `count` digits, with zeros in front where needed. Returns their end. */
static char *write_digits(char *text, uint64_t digits, size_t count) {
    for (size_t left = count; left > 0; left--, digits /= 10) {
        text[left - 1] = (char)('0' + digits % 10);
    }
    return text + count;
}

static size_t count_digits(uint64_t whole) {
    size_t count = 1;
    for (; whole >= 10; whole /= 10) {
        count++;
    }
    return count;
}

static nkb_number_text printed_by_c_library(double value) {
    nkb_number_text number = {""};
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        (void)snprintf(number.text, sizeof number.text, "%.*g", digits, value);
        number = with_ascii_point(number);
        double read_back = 0;
        if (nkb_number_parse(number.text, &read_back) && read_back == value) {
            break;
        }
    }
    return number;
}

nkb_number_text nkb_number(double value) {
    double size = fabs(value);
    uint64_t whole = size < 1e14 ? (uint64_t)size : 0;
    decimal_number decimal = {0};
    if ((double)whole != size && !decimal_from_double(size, &decimal)) {
        return printed_by_c_library(value);
    }
    nkb_number_text number = {"-"};
    char *end = write_digits(number.text + (signbit(value) != 0), whole, count_digits(whole));
    if (decimal.exponent < 0) {
        *end = '.';
        (void)write_digits(end + 1, decimal.digits, (size_t)-decimal.exponent);
    }
    return number;
}

nkb_number_text nkb_number_or_word(double value, const char *const *choices) {
    nkb_number_text text = nkb_number(value);
    if (choices || isnan(value)) {
        (void)snprintf(text.text, sizeof text.text, "%s", isnan(value) ? "none" : choices[(int)value]);
    }
    return text;
}

nkb_number_text nkb_fixed(double value, int decimals) {
    if (!(fabs(value) < 1e15)) {
        return nkb_number(value);
    }
    nkb_number_text number;
    (void)snprintf(number.text, sizeof number.text, "%.*f", decimals, value);
    if (number.text[0] == '-' && !strpbrk(number.text, "123456789")) {
        memmove(number.text, number.text + 1, strlen(number.text));
    }
    return with_ascii_point(number);
}

double nkb_round(double value, int decimals) {
    double scale = 1;
    for (int i = 0; i < decimals; i++) {
        scale *= 10;
    }
    return round(value * scale) / scale;
}

nkb_number_text nkb_changed_number(double old, nkb_number_change change, bool is_whole) {
    double value = old + (change.is_percent ? old * change.amount / 100 : change.amount);
    /* Nine decimals are far below a packet's unit. */
    return nkb_fixed(value, change.is_percent && is_whole ? 0 : 9);
}
