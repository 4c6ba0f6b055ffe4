/* Comparing names as people type them, and showing them in messages. All text is UTF-8. */
#ifndef NKB_NAMES_H
#define NKB_NAMES_H

#include <stdint.h>

#include "nkb/buffer.h"
#include "pool.h"

/* The form in which names are compared: any script's letter case, look-alike spaces and dashes, and outer spaces make
 * no difference. Text that is not UTF-8 stays as it is. NULL when out of memory. */
char *nkb_fold_name(nkb_pool *pool, const char *name);

/* The same for a key, in which spaces, hyphens and underscores make no difference either. */
char *nkb_fold_key(nkb_pool *pool, const char *key);

enum {
    /* A name in a file has 1,024 bytes at most, and one ligature of 3 bytes unfolds into 18 characters. */
    NKB_MAX_FOLDED_CHARACTERS = 1024 / 3 * 18 + 1
};

typedef struct nkb_fold_room {
    int32_t characters[NKB_MAX_FOLDED_CHARACTERS + 1];
} nkb_fold_room;

/* The same two on the caller's stack, so that a lack of memory never passes for a name that does not match. */
char *nkb_fold_name_in(nkb_fold_room *room, const char *name);
/* For nkb_key_is only: a key that can be none of ours comes back as it is. */
const char *nkb_fold_key_in(nkb_fold_room *room, const char *key);

bool nkb_is_same_name(const char *a, const char *b);

/* Compares a folded key with one of ours, which are lower-case ASCII. */
bool nkb_key_is(const char *folded, const char *our_key);

/* 1 for on, true, yes, y, enable, enabled and 1; 0 for their opposites; else -1. */
int nkb_find_switch(const char *text);

/* `choices` ends in NULL, and is matched as keys are, with or without "minecraft:" in front. The choices "on" and
 * "off" match every spelling of a switch. -1 for none. */
int nkb_find_choice(const char *text, const char *const *choices);
void nkb_add_choices(nkb_buffer *out, const char *const *choices);

/* The bytes of the curly quote that the text starts with, or 0. Phones and word processors type these. */
size_t nkb_curly_quote_length(const char *text);

/* A copy without the pair of curly quotes around it, if it has one. NULL when out of memory. */
char *nkb_copy_unquoted(nkb_pool *pool, const char *text, size_t length);

/* `*` stands for any characters and `?` for one. */
bool nkb_is_pattern(const char *text);
bool nkb_pattern_matches(const char *pattern, const char *text);

/* Start from {typed}, offer candidates, then read `name`: NULL if none was close, or two were equally so. */
typedef struct nkb_nearest {
    const char *typed;
    const char *name;
    size_t distance;
    bool has_close_name;
} nkb_nearest;

void nkb_nearest_offer(nkb_nearest *nearest, const char *name);

/* A user's text for a one-line message: in quotes, cut short, and with control characters made visible. */
typedef struct nkb_quoted {
    char text[208];
} nkb_quoted;

nkb_quoted nkb_quote(const char *text);

static inline const char *nkb_plural(size_t count) {
    return count == 1 ? "" : "s";
}

bool nkb_has_control_character(const char *text);

/* The columns that the text takes on a terminal. */
size_t nkb_text_width(const char *text);

#endif
