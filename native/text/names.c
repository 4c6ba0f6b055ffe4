#include "names.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "utf8.h"

/* False unless the name is ASCII, and fits. */
static bool copy_ascii_folded(char *folded, size_t scratch, const char *name) {
    size_t length = 0;
    for (; name[length] && !(name[length] & 0x80) && length + 1 < scratch; length++) {
        folded[length] = (char)(name[length] >= 'A' && name[length] <= 'Z' ? name[length] - 'A' + 'a' : name[length]);
    }
    folded[length] = '\0';
    return !name[length];
}

static const utf8proc_option_t folding =
    UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP;

static bool fold_unicode(nkb_fold_buffer *scratch, const char *name) {
    utf8proc_ssize_t length =
        utf8proc_decompose((const utf8proc_uint8_t *)name, 0, scratch->characters, NKB_MAX_FOLDED_CHARACTERS, folding);
    return length >= 0 && length <= NKB_MAX_FOLDED_CHARACTERS &&
           utf8proc_reencode(scratch->characters, length, folding) >= 0;
}

char *nkb_fold_name_in(nkb_fold_buffer *scratch, const char *name) {
    char *folded = (char *)scratch->characters;
    if (!copy_ascii_folded(folded, sizeof *scratch, name) && !fold_unicode(scratch, name)) {
        (void)snprintf(folded, sizeof *scratch, "%s", name);
    }
    folded += strspn(folded, " ");
    for (size_t length = strlen(folded); length > 0 && folded[length - 1] == ' '; length--) {
        folded[length - 1] = '\0';
    }
    return folded;
}

char *nkb_fold_name(nkb_pool *pool, const char *name) {
    nkb_fold_buffer scratch;
    const char *folded = nkb_fold_name_in(&scratch, name);
    return nkb_pool_copy(pool, folded, strlen(folded));
}

bool nkb_is_same_name(const char *a, const char *b) {
    nkb_fold_buffer scratch[2];
    return strcmp(a, b) == 0 || strcmp(nkb_fold_name_in(&scratch[0], a), nkb_fold_name_in(&scratch[1], b)) == 0;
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

static bool folds_to_ascii(nkb_fold_buffer *scratch, const char *text) {
    while (*text) {
        utf8proc_int32_t character = 0;
        text += nkb_read_character(text, &character);
        utf8proc_ssize_t count =
            character >= 0 && character < 0x80
                ? 0
                : utf8proc_decompose_char(character, scratch->characters, NKB_MAX_FOLDED_CHARACTERS, folding, NULL);
        while (count > 0 && scratch->characters[count - 1] < 0x80) {
            count--;
        }
        if (count != 0) {
            return false;
        }
    }
    return true;
}

const char *nkb_fold_key_in(nkb_fold_buffer *scratch, const char *key) {
    return folds_to_ascii(scratch, key) ? without_separators(nkb_fold_name_in(scratch, key)) : key;
}

char *nkb_fold_key(nkb_pool *pool, const char *key) {
    nkb_fold_buffer scratch;
    const char *folded = without_separators(nkb_fold_name_in(&scratch, key));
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

bool nkb_starts_with_odd_space(const char *text) {
    return strncmp(text, "\xC2\xA0", 2) == 0 || strncmp(text, "\xE3\x80\x80", 3) == 0;
}

bool nkb_is_writable_text(const char *text) {
    return !nkb_has_control_character(text) && strcmp(text, "<<") != 0;
}

bool nkb_is_valid_name(const char *name) {
    nkb_fold_buffer scratch;
    return strlen(name) <= NKB_MAX_NEW_NAME_BYTES && nkb_is_writable_text(name) && !nkb_starts_with_odd_space(name) &&
           *nkb_fold_name_in(&scratch, name);
}
