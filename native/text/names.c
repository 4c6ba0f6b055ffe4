#include "names.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

/* Reads one character, or one byte of text that is not UTF-8, which it gives as -1. */
static size_t read_character(const char *text, utf8proc_int32_t *character) {
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, character);
    return length > 0 ? (size_t)length : 1;
}

static const char *after_character(const char *text) {
    utf8proc_int32_t character = 0;
    return text + read_character(text, &character);
}

/* False unless the name is ASCII, and fits. */
static bool copy_ascii_folded(char *folded, size_t room, const char *name) {
    size_t length = 0;
    for (; name[length] && !(name[length] & 0x80) && length + 1 < room; length++) {
        folded[length] = (char)(name[length] >= 'A' && name[length] <= 'Z' ? name[length] - 'A' + 'a' : name[length]);
    }
    folded[length] = '\0';
    return !name[length];
}

static const utf8proc_option_t folding =
    UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP;

static bool fold_unicode(nkb_fold_room *room, const char *name) {
    utf8proc_ssize_t length =
        utf8proc_decompose((const utf8proc_uint8_t *)name, 0, room->characters, NKB_MOST_FOLDED_CHARACTERS, folding);
    return length >= 0 && length <= NKB_MOST_FOLDED_CHARACTERS &&
           utf8proc_reencode(room->characters, length, folding) >= 0;
}

char *nkb_fold_name_in(nkb_fold_room *room, const char *name) {
    char *folded = (char *)room->characters;
    if (!copy_ascii_folded(folded, sizeof *room, name) && !fold_unicode(room, name)) {
        (void)snprintf(folded, sizeof *room, "%s", name);
    }
    folded += strspn(folded, " ");
    for (size_t length = strlen(folded); length > 0 && folded[length - 1] == ' '; length--) {
        folded[length - 1] = '\0';
    }
    return folded;
}

char *nkb_fold_name(nkb_pool *pool, const char *name) {
    nkb_fold_room room;
    const char *folded = nkb_fold_name_in(&room, name);
    return nkb_pool_copy(pool, folded, strlen(folded));
}

bool nkb_is_same_name(const char *a, const char *b) {
    nkb_fold_room rooms[2];
    return strcmp(a, b) == 0 || strcmp(nkb_fold_name_in(&rooms[0], a), nkb_fold_name_in(&rooms[1], b)) == 0;
}

static bool is_separator(char character) {
    return character == ' ' || character == '-' || character == '_';
}

static const char *without_separators(char *folded) {
    char *end = folded;
    for (const char *at = folded; *at; at++) {
        if (!is_separator(*at)) {
            *end++ = *at;
        }
    }
    *end = '\0';
    return folded;
}

static bool folds_to_ascii(nkb_fold_room *room, const char *text) {
    while (*text) {
        utf8proc_int32_t character = 0;
        text += read_character(text, &character);
        utf8proc_ssize_t count =
            character >= 0 && character < 0x80
                ? 0
                : utf8proc_decompose_char(character, room->characters, NKB_MOST_FOLDED_CHARACTERS, folding, NULL);
        while (count > 0 && room->characters[count - 1] < 0x80) {
            count--;
        }
        if (count != 0) {
            return false;
        }
    }
    return true;
}

const char *nkb_fold_key_in(nkb_fold_room *room, const char *key) {
    return folds_to_ascii(room, key) ? without_separators(nkb_fold_name_in(room, key)) : key;
}

char *nkb_fold_key(nkb_pool *pool, const char *key) {
    nkb_fold_room room;
    const char *folded = without_separators(nkb_fold_name_in(&room, key));
    return nkb_pool_copy(pool, folded, strlen(folded));
}

bool nkb_key_is(const char *folded, const char *our_key) {
    for (; *our_key; our_key++) {
        if (!is_separator(*our_key) && *our_key != *folded++) {
            return false;
        }
    }
    return *folded == '\0';
}

bool nkb_is_pattern(const char *text) {
    return strpbrk(text, "*?") != NULL;
}

bool nkb_pattern_matches(const char *pattern, const char *text) {
    const char *after_star = NULL;
    const char *star_end = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            star_end = text;
        } else if (*pattern == '?') {
            pattern++;
            text = after_character(text);
        } else if (*pattern == *text) {
            pattern++;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = star_end = after_character(star_end);
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}

enum {
    LONGEST_COMPARED = 48
};

typedef struct letters {
    utf8proc_int32_t at[LONGEST_COMPARED];
    size_t count;
} letters;

static letters letters_of(const char *text) {
    letters result = {0};
    while (*text && result.count < LONGEST_COMPARED) {
        utf8proc_int32_t character = 0;
        bool counts = !is_separator(*text);
        text += read_character(text, &character);
        if (counts && character >= 0) {
            result.at[result.count++] = utf8proc_tolower(character);
        }
    }
    return result;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Edits between two words, where swapping neighbours counts as one. */
static size_t edit_distance(const letters *a, const letters *b) {
    size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= a->count; i++) {
        for (size_t j = 0; j <= b->count; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                least(least(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (a->at[i - 1] != b->at[j - 1]));
            if (i > 1 && j > 1 && a->at[i - 1] == b->at[j - 2] && a->at[i - 2] == b->at[j - 1]) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a->count][b->count];
}

void nkb_nearest_offer(nkb_nearest *nearest, const char *name) {
    letters typed = letters_of(nearest->typed);
    letters offered = letters_of(name);
    size_t distance = edit_distance(&typed, &offered);
    bool is_close = 2 * distance <= (typed.count > offered.count ? typed.count : offered.count);
    if (is_close && (!nearest->name || distance < nearest->distance)) {
        nearest->name = name;
        nearest->distance = distance;
    }
}

static bool is_control(utf8proc_int32_t character) {
    if (character < 0) {
        return true;
    }
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

nkb_quoted nkb_quote(const char *text) {
    nkb_quoted quoted = {"'"};
    const size_t room = sizeof quoted.text - sizeof "\\xFF...'";
    size_t used = 1;
    while (*text && used < room) {
        utf8proc_int32_t character = 0;
        size_t length = read_character(text, &character);
        if (is_control(character)) {
            used += (size_t)snprintf(quoted.text + used, sizeof "\\xFF", "\\x%02X", (unsigned char)*text++);
        } else {
            memcpy(quoted.text + used, text, length);
            used += length;
            text += length;
        }
    }
    (void)snprintf(quoted.text + used, sizeof quoted.text - used, "%s'", *text ? "..." : "");
    return quoted;
}

bool nkb_has_control_character(const char *text) {
    while (*text) {
        utf8proc_int32_t character = 0;
        text += read_character(text, &character);
        if (is_control(character)) {
            return true;
        }
    }
    return false;
}

size_t nkb_text_width(const char *text) {
    size_t width = 0;
    while (*text) {
        utf8proc_int32_t character = 0;
        text += read_character(text, &character);
        width += character < 0 ? 1 : (size_t)utf8proc_charwidth(character);
    }
    return width;
}

int nkb_find_choice(const char *text, const char *const *choices) {
    nkb_fold_room room;
    const char *folded = nkb_fold_key_in(&room, text);
    int found = -1;
    for (int i = 0; choices[i]; i++) {
        found = nkb_key_is(folded, choices[i]) ? i : found;
    }
    return found;
}

void nkb_add_choices(nkb_buffer *out, const char *const *choices) {
    for (size_t i = 0; choices[i]; i++) {
        const char *separator = choices[i + 1] ? ", " : " or ";
        nkb_buffer_print(out, "%s%s", i == 0 ? "" : separator, choices[i]);
    }
}
