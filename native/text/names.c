#include "names.h"

#include <string.h>
#include <utf8proc.h>

#include "utf8.h"

enum {
    /* No name in a file folds to more: it has 1,024 bytes at most, and one ligature of 3 bytes unfolds into 33. */
    MAX_FOLDED_BYTES = 12 * 1024,
    PART_BYTES = 64,
};

static const utf8proc_option_t folding =
    UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP;

/* Returns how many characters this one folds to. If they are more than `room`, it does not write them all. */
static size_t decompose(int32_t character, int32_t *folded, size_t room) {
    if (character < 0x80 && room > 0) {
        *folded = character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
        return 1;
    }
    return (size_t)utf8proc_decompose_char(character, folded, (utf8proc_ssize_t)room, folding, NULL);
}

/* A mark, or the vowel or last consonant of a Hangul syllable. */
static bool joins_previous(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) ||
           (character >= 0x1160 && character <= 0x11FF);
}

/* Unicode's canonical order, so that it makes no difference which accent was typed first. */
static void sort_marks(int32_t *characters, size_t count) {
    for (size_t i = 1; i < count; i++) {
        int32_t mark = characters[i];
        int rank = utf8proc_get_property(mark)->combining_class;
        size_t at = i;
        for (; rank > 0 && at > 0 && utf8proc_get_property(characters[at - 1])->combining_class > rank; at--) {
            characters[at] = characters[at - 1];
        }
        characters[at] = mark;
    }
}

/* A piece ends between two letters, unless one has so many marks that they fill half of it. */
static void fold_piece(nkb_name_reader *reader) {
    int32_t *piece = reader->piece;
    size_t count = 0;
    int32_t character = 0;
    while (*reader->rest) {
        size_t length = nkb_read_character(reader->rest, &character);
        size_t room = NKB_PIECE_CHARACTERS - count;
        size_t added = character < 0 ? SIZE_MAX : decompose(character, piece + count, room);
        if (added > room || (added > 0 && count >= NKB_PIECE_CHARACTERS / 2 && !joins_previous(piece[count]))) {
            break;
        }
        count += added;
        reader->rest += length;
    }
    sort_marks(piece, count);
    char *text = (char *)piece;
    char *end = text + utf8proc_reencode(piece, (utf8proc_ssize_t)count, folding);
    if (character < 0) {
        *end++ = *reader->rest++;
    }
    reader->next = text;
    reader->end = end;
}

size_t nkb_read_folded(nkb_name_reader *reader, char *bytes, size_t capacity) {
    size_t length = 0;
    while (length < capacity && (reader->next != reader->end || *reader->rest)) {
        if (reader->next == reader->end) {
            fold_piece(reader);
        } else if (*reader->next == ' ') {
            reader->held_spaces += reader->has_started;
            reader->next++;
        } else if (reader->held_spaces > 0) {
            reader->held_spaces--;
            bytes[length++] = ' ';
        } else {
            reader->has_started = true;
            bytes[length++] = *reader->next++;
        }
    }
    return length;
}

char *nkb_fold_name(nkb_pool *pool, const char *name) {
    nkb_name_reader reader = {name};
    nkb_buffer folded = {0};
    char part[PART_BYTES];
    for (size_t length = sizeof part; length == sizeof part && folded.length < MAX_FOLDED_BYTES;) {
        length = nkb_read_folded(&reader, part, sizeof part);
        nkb_buffer_append(&folded, part, length);
    }
    char *copy = folded.failed ? NULL : nkb_pool_copy(pool, nkb_buffer_text(&folded), folded.length);
    pool->failed |= folded.failed;
    nkb_buffer_free(&folded);
    return copy;
}

bool nkb_is_same_name(const char *a, const char *b) {
    if (strcmp(a, b) == 0) {
        return true;
    }
    nkb_name_reader readers[] = {{a}, {b}};
    char parts[2][PART_BYTES];
    for (size_t length = PART_BYTES; length == PART_BYTES;) {
        length = nkb_read_folded(&readers[0], parts[0], PART_BYTES);
        if (nkb_read_folded(&readers[1], parts[1], PART_BYTES) != length || memcmp(parts[0], parts[1], length) != 0) {
            return false;
        }
    }
    return true;
}

static bool is_separator(int32_t character) {
    return character == ' ' || character == '-' || character == '_';
}

const char *nkb_fold_key_in(nkb_key_buffer *buffer, const char *key) {
    size_t length = 0;
    for (const char *rest = key; *rest;) {
        int32_t character = 0;
        int32_t folded[NKB_KEY_BYTES];
        rest += nkb_read_character(rest, &character);
        size_t count = character < 0 ? SIZE_MAX : decompose(character, folded, NKB_KEY_BYTES);
        for (size_t i = 0; i < count; i++) {
            if (count >= NKB_KEY_BYTES - length || folded[i] >= 0x80) {
                return "?";
            }
            buffer->text[length] = (char)folded[i];
            length += !is_separator(folded[i]);
        }
    }
    buffer->text[length] = '\0';
    return buffer->text;
}

char *nkb_fold_key(nkb_pool *pool, const char *key) {
    char *folded = nkb_fold_name(pool, key);
    if (folded) {
        char *end = folded;
        for (const char *at = folded; *at; at++) {
            *end = *at;
            end += !is_separator(*at);
        }
        *end = '\0';
    }
    return folded;
}

bool nkb_key_is(const char *folded, const char *our_key) {
    for (; *our_key; our_key++) {
        if (!is_separator(*our_key) && *our_key != *folded++) {
            return false;
        }
    }
    return *folded == '\0';
}

bool nkb_starts_with_odd_space(const char *text) {
    return strncmp(text, "\xC2\xA0", 2) == 0 || strncmp(text, "\xE3\x80\x80", 3) == 0;
}

bool nkb_is_writable_text(const char *text) {
    return !nkb_has_control_character(text) && strcmp(text, "<<") != 0;
}

bool nkb_is_valid_name(const char *name) {
    char first = 0;
    return strlen(name) <= NKB_MAX_NEW_NAME_BYTES && nkb_is_writable_text(name) && !nkb_starts_with_odd_space(name) &&
           nkb_read_folded(&(nkb_name_reader){name}, &first, 1) > 0;
}

static const char *after_character(const char *text) {
    int32_t character = 0;
    return text + nkb_read_character(text, &character);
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
    nkb_key_buffer scratch = {""};
    int found = index_of(nkb_fold_key_in(&scratch, text), words);
    return found < 0 ? -1 : found % 2;
}

static int find_word(const char *text, const char *const *choices) {
    static const char prefix[] = NKB_GAME_NAMESPACE;
    nkb_key_buffer scratch = {""};
    const char *folded = nkb_fold_key_in(&scratch, text);
    return index_of(strncmp(folded, prefix, strlen(prefix)) == 0 ? folded + strlen(prefix) : folded, choices);
}

int nkb_find_choice(const char *text, const char *const *choices) {
    int found = find_word(text, choices);
    int state = found < 0 && index_of("off", choices) >= 0 ? nkb_find_switch(text) : -1;
    return state < 0 ? found : index_of(state ? "on" : "off", choices);
}

void nkb_add_choices(nkb_buffer *out, const char *const *choices) {
    for (size_t i = 0; choices[i]; i++) {
        const char *separator = choices[i + 1] ? ", " : " or ";
        nkb_buffer_print(out, "%s%s", i == 0 ? "" : separator, choices[i]);
    }
}
