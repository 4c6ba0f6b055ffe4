#include <string.h>

#include "names.h"
#include "number.h"

#define GAPS " \t\n,;/()[]{}:="

enum {
    AXES = 3,
    MAX_WORD_BYTES = 64
};

static size_t word_length(const char *word, bool has_decimal_commas) {
    size_t length = strcspn(word, GAPS);
    if (has_decimal_commas && word[length] == ',' && nkb_is_digit(word[length + 1])) {
        length += 1 + strcspn(word + length + 1, GAPS);
    }
    return length;
}

/* An axis's name must stand before its own number. */
static bool is_label(const char *word, size_t numbers_read) {
    static const char *const axes[] = {"x", "y", "z", NULL};
    static const char *const labels[] = {"xyz", "block", "from", "to", NULL};
    size_t axis = numbers_read % AXES;
    return nkb_find_choice(word, axes) == (int)axis || (axis == 0 && nkb_find_choice(word, labels) >= 0);
}

static bool read_numbers(const char *text, bool has_decimal_commas, double *numbers, size_t count) {
    /* The game writes slashes, and never separates thousands. */
    bool is_from_game = strchr(text, '/') != NULL;
    size_t read = 0;
    bool has_comma[AXES] = {false}; /* before each number of this position */
    for (size_t gap = strspn(text, GAPS); text[gap]; gap = strspn(text, GAPS)) {
        has_comma[read % AXES] |= memchr(text, ',', gap) != NULL;
        size_t length = word_length(text + gap, has_decimal_commas);
        char word[MAX_WORD_BYTES] = "";
        memcpy(word, text + gap, length < sizeof word ? length : 0);
        text += gap + length;
        double number = 0;
        if (!nkb_number_parse(word, &number)) {
            if (!is_label(word, read)) {
                return false;
            }
            continue;
        }
        bool is_run_of_commas = has_decimal_commas && text[0] == ',' && nkb_is_digit(text[1]);
        if (read == count || is_run_of_commas || (!is_from_game && strchr(word, ',') && nkb_could_be_thousands(word))) {
            return false;
        }
        numbers[read++] = number;
        if (read % AXES == 0) {
            /* In "1,5 64" the comma is no separator. */
            if (has_comma[1] != has_comma[2]) {
                return false;
            }
            memset(has_comma, 0, sizeof has_comma);
        }
    }
    return read == count;
}

/* F3+C copies "/execute in WORLD run tp @s X Y Z YAW PITCH". */
static bool read_teleport(const char *text, double *numbers) {
    static const char command[] = "tp @s ";
    const char *start = strstr(text, command);
    if (!start) {
        return false;
    }
    start += strlen(command);
    size_t length = 0;
    for (size_t axis = 0; axis < AXES; axis++) {
        length += strspn(start + length, " ");
        length += strcspn(start + length, " ");
    }
    char position[AXES * MAX_WORD_BYTES] = "";
    memcpy(position, start, length < sizeof position ? length : 0);
    return read_numbers(position, true, numbers, AXES);
}

bool nkb_read_positions(const char *text, double *numbers, size_t count) {
    return read_numbers(text, false, numbers, count) || read_numbers(text, true, numbers, count) ||
           (count == AXES && read_teleport(text, numbers));
}
