/* Compares and checks names as people type them: with each other, with wildcard patterns and with fixed lists. All text
 * is UTF-8. */
#ifndef NKB_NAMES_H
#define NKB_NAMES_H

#include <stdint.h>

#include "pool.h"

/* The form in which names are compared: any script's letter case, look-alike spaces and dashes, and outer spaces make
 * no difference. A byte that is not UTF-8 stays as it is. NULL when out of memory. */
char *nkb_fold_name(nkb_pool *pool, const char *name);

/* The same for a key, in which spaces, hyphens and underscores make no difference either. */
char *nkb_fold_key(nkb_pool *pool, const char *key);

/* The calls from here on allocate nothing, so that a lack of memory never passes for a name that does not match. */

enum {
    NKB_PIECE_CHARACTERS = 128,
    NKB_KEY_BYTES = 64, /* more than any key or choice of ours has, with NKB_GAME_NAMESPACE before it */
};

/* Gives a name's folded form a part at a time: the whole can be too large for the stack. Start from {name}. */
typedef struct nkb_name_reader {
    const char *rest;
    const char *next, *end; /* the unread bytes of `piece` */
    size_t held_spaces;     /* they count only if more text follows */
    bool has_started;
    int32_t piece[NKB_PIECE_CHARACTERS + 1]; /* characters, and then their UTF-8 in the same place */
} nkb_name_reader;

/* Returns how many bytes it wrote, which is less than `capacity` only at the end. */
size_t nkb_read_folded(nkb_name_reader *reader, char *bytes, size_t capacity);

typedef struct nkb_key_buffer {
    char text[NKB_KEY_BYTES];
} nkb_key_buffer;

/* For nkb_key_is only: a key that can be none of ours comes back as "?". */
const char *nkb_fold_key_in(nkb_key_buffer *buffer, const char *key);

bool nkb_is_same_name(const char *a, const char *b);

/* Compares a folded key with one of ours, which are lower-case ASCII. */
bool nkb_key_is(const char *folded, const char *our_key);

/* What the game puts before its own names. */
#define NKB_GAME_NAMESPACE "minecraft:"

/* Whether the text starts with a no-break or a wide space, as indentation that was pasted from a web page does. */
bool nkb_starts_with_odd_space(const char *text);

/* Whether the text can be written into a YAML file as one key or value. */
bool nkb_is_writable_text(const char *text);

enum {
    /* Even with an import's prefix, and with every quote doubled, such a name is within YAML's limit for a key. */
    NKB_MAX_NEW_NAME_BYTES = 256
};

/* The one check for the name of each profile and arena that NativeKB writes. */
bool nkb_is_valid_name(const char *name);

/* What a message says after a name that is not valid. */
#define NKB_NAME_ADVICE "Write one line of text, 256 bytes at most."

/* In a pattern, `*` stands for any characters and `?` for one. */
bool nkb_is_pattern(const char *text);
bool nkb_pattern_matches(const char *pattern, const char *text);

/* 1 for on, true, yes, y, enable, enabled and 1; 0 for their opposites; else -1. */
int nkb_find_switch(const char *text);

/* `choices` ends in NULL, and is matched as keys are, with or without "minecraft:" in front. The choices "on" and
 * "off" match every spelling of a switch. -1 for none. */
int nkb_find_choice(const char *text, const char *const *choices);

/* Appends "a, b or c". */
void nkb_add_choices(nkb_buffer *out, const char *const *choices);

#endif
