/* Words that both names have do not count towards their likeness, so
 * 'fireball-horizontal' is as far from 'snowball-horizontal' as 'fireball' is from 'snowball'. */
#include <string.h>
#include <utf8proc.h>

#include "nearest.h"

#define SEPARATORS " -_"

enum {
    MAX_LETTERS = 48,
    MIN_LETTERS = 3 /* a shorter word is like too many others */
};

typedef struct letters {
    utf8proc_int32_t at[MAX_LETTERS];
    size_t count;
} letters;

static void add_letters(letters *result, const char *text, size_t size) {
    for (size_t at = 0; at < size && result->count < MAX_LETTERS;) {
        utf8proc_int32_t character = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text + at, -1, &character);
        if (length > 0 && !strchr(SEPARATORS, text[at])) {
            result->at[result->count++] = utf8proc_tolower(character);
        }
        at += length > 0 ? (size_t)length : 1;
    }
}

static bool has_at(const letters *text, size_t start, const letters *part) {
    return start + part->count <= text->count &&
           memcmp(text->at + start, part->at, part->count * sizeof *part->at) == 0;
}

/* False if the text does not have the word. */
static bool remove_word(letters *text, const char *word, size_t size) {
    letters part = {0};
    add_letters(&part, word, size);
    for (size_t start = text->count + 1; start-- > 0;) {
        if (has_at(text, start, &part)) {
            text->count -= part.count;
            memmove(text->at + start, text->at + start + part.count, (text->count - start) * sizeof *text->at);
            return true;
        }
    }
    return false;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Edits between two words, where swapping neighbours counts as one. */
static size_t edit_distance(const letters *a, const letters *b) {
    /* Row i is at i % 3: a cell needs only the two rows before it. */
    size_t rows[3][MAX_LETTERS + 1];
    for (size_t i = 0; i <= a->count; i++) {
        size_t *row = rows[i % 3];
        const size_t *last = rows[(i + 2) % 3];
        const size_t *before_last = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b->count; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] = least(least(last[j], row[j - 1]) + 1, last[j - 1] + (a->at[i - 1] != b->at[j - 1]));
            if (i > 1 && j > 1 && a->at[i - 1] == b->at[j - 2] && a->at[i - 2] == b->at[j - 1]) {
                row[j] = least(row[j], before_last[j - 2] + 1);
            }
        }
    }
    return rows[a->count % 3][b->count];
}

static size_t allowed_typos(size_t letter_count) {
    return letter_count < 7 ? 1 : letter_count < 14 ? 2 : 3;
}

/* SIZE_MAX unless the typed text is likely meant to be the name. */
static size_t distance_to(const char *text, const char *name) {
    letters typed = {0};
    letters offered = {0};
    add_letters(&typed, text, strlen(text));
    bool is_too_short = typed.count < MIN_LETTERS;
    size_t other_words = 0;
    for (const char *word = name; *word; word += strspn(word, SEPARATORS)) {
        size_t size = strcspn(word, SEPARATORS);
        if (!remove_word(&typed, word, size)) {
            add_letters(&offered, word, size);
            other_words++;
        }
        word += size;
    }
    if (other_words == 0) {
        /* Other tools put this word into their keys. */
        (void)(remove_word(&typed, "knockback", strlen("knockback")) || remove_word(&typed, "kb", strlen("kb")));
    }
    if (typed.count == 0 && offered.count > 0) {
        return SIZE_MAX; /* a whole word is missing */
    }
    size_t distance = edit_distance(&typed, &offered);
    bool is_abbreviation = other_words == 1 && typed.count >= MIN_LETTERS && has_at(&offered, 0, &typed);
    size_t allowed = is_too_short ? 0 : allowed_typos(typed.count > offered.count ? typed.count : offered.count);
    return distance <= allowed || is_abbreviation ? distance : SIZE_MAX;
}

void nkb_nearest_offer(nkb_nearest *nearest, const char *name) {
    size_t distance = distance_to(nearest->typed, name);
    if (distance == SIZE_MAX || (nearest->has_close_name && distance > nearest->distance)) {
        return;
    }
    bool is_tie = nearest->has_close_name && distance == nearest->distance;
    *nearest = (nkb_nearest){nearest->typed, is_tie ? NULL : name, distance, true};
}
