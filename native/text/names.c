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
        utf8proc_decompose((const utf8proc_uint8_t *)name, 0, room->characters, NKB_MAX_FOLDED_CHARACTERS, folding);
    return length >= 0 && length <= NKB_MAX_FOLDED_CHARACTERS &&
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
                : utf8proc_decompose_char(character, room->characters, NKB_MAX_FOLDED_CHARACTERS, folding, NULL);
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

static int index_of(const char *folded, const char *const *choices) {
    int found = -1;
    for (int i = 0; choices[i]; i++) {
        found = nkb_key_is(folded, choices[i]) ? i : found;
    }
    return found;
}

int nkb_find_switch(const char *text) {
    static const char *const words[] = {"off", "on",      "false",  "true",     "no",      "yes", "n",
                                        "y",   "disable", "enable", "disabled", "enabled", NULL};
    if ((text[0] == '0' || text[0] == '1') && !text[1]) {
        return text[0] - '0';
    }
    nkb_fold_room room;
    int found = index_of(nkb_fold_key_in(&room, text), words);
    return found < 0 ? -1 : found % 2;
}

static int find_word(const char *text, const char *const *choices) {
    static const char prefix[] = "minecraft:";
    nkb_fold_room room;
    const char *folded = nkb_fold_key_in(&room, text);
    return index_of(strncmp(folded, prefix, strlen(prefix)) == 0 ? folded + strlen(prefix) : folded, choices);
}

int nkb_find_choice(const char *text, const char *const *choices) {
    int found = find_word(text, choices);
    int state = found < 0 && index_of("off", choices) >= 0 ? nkb_find_switch(text) : -1;
    return state < 0 ? found : index_of(state ? "on" : "off", choices);
}

size_t nkb_curly_quote_length(const char *text) {
    static const char *const quotes[] = {"“", "”", "„", "‘", "’", "‚", "«", "»", "「", "」"};
    for (size_t i = 0; (*text & 0x80) && i < sizeof quotes / sizeof *quotes; i++) {
        if (strncmp(text, quotes[i], strlen(quotes[i])) == 0) {
            return strlen(quotes[i]);
        }
    }
    return 0;
}

char *nkb_copy_unquoted(nkb_pool *pool, const char *text, size_t length) {
    size_t start = nkb_curly_quote_length(text);
    size_t end = start;
    while (start > 0 && end < length && nkb_curly_quote_length(text + end) == 0) {
        end++;
    }
    bool is_quoted = start > 0 && end < length && end + nkb_curly_quote_length(text + end) == length;
    return is_quoted ? nkb_pool_copy(pool, text + start, end - start) : nkb_pool_copy(pool, text, length);
}

void nkb_add_choices(nkb_buffer *out, const char *const *choices) {
    for (size_t i = 0; choices[i]; i++) {
        const char *separator = choices[i + 1] ? ", " : " or ";
        nkb_buffer_print(out, "%s%s", i == 0 ? "" : separator, choices[i]);
    }
}
