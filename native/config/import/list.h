/* Reads a pasted list of values: its labels, its words and numbers, and the lists that they form. */
#ifndef NKB_IMPORT_LIST_H
#define NKB_IMPORT_LIST_H

#include "nkb/settings.h"
#include "tree.h"

/* The names that people give the usual values, such as "Extra Horizontal", "knockbackExtraHorizontal" and "EH". */

/* A piece of a longer text. */
typedef struct nkb_label {
    const char *text;
    size_t length;
} nkb_label;

/* Cuts a very long text short. */
nkb_label nkb_label_of(const char *text);

/* NKB_KEY_COUNT unless every word is understood, so that "rod horizontal" is never taken for "horizontal". */
nkb_key nkb_list_key(nkb_label label);

/* The same for a key inside a section such as `extra`. */
nkb_key nkb_list_key_in(const char *section, const char *key);

/* A usual value that the label mentions or misspells, and that `is_given` (by key; may be NULL) does not have.
 * NKB_KEY_COUNT for none. */
nkb_key nkb_list_similar_key(nkb_label label, const bool *is_given);

/* Whether it has only filler words, such as "knockback settings". */
bool nkb_is_filler(nkb_label label);

/* Whether one of its words names a part of the knockback, such as "rod" or "sprint". */
bool nkb_names_special_hit(nkb_label label);

/* Whether it is a heading such as "knockback" or "profiles". */
bool nkb_is_about_knockback(nkb_label label);

/* Pasted text as words and numbers, without the decoration that forums, chats and source code put around them. */

typedef enum nkb_token_kind {
    NKB_TOKEN_END,
    NKB_TOKEN_WORDS,
    NKB_TOKEN_NUMBER,    /* starts like one, and may still be malformed */
    NKB_TOKEN_SEPARATOR, /* : or = */
} nkb_token_kind;

typedef struct nkb_token {
    nkb_token_kind kind;
    nkb_label label;
    const char *end;
} nkb_token;

/* Appends the text with \n for every line end, ASCII for look-alike characters, and no colour codes, tags or block
 * comments. False if the bytes are not text. */
bool nkb_clean_text(const void *bytes, size_t size, nkb_buffer *text);

/* Ends the line where its comment starts, and returns the comment, or NULL. */
char *nkb_cut_comment(char *line);

/* Passes a list's numbering, such as "1.", and a log's time. */
const char *nkb_skip_line_prefix(const char *line);

/* Both read from one line. The first gives a single word, the second all the words in a row. */
nkb_token nkb_next_token(const char *text);
nkb_token nkb_next_phrase(const char *text);

/* Finds the lists of values in pasted text: Java fields, "Key: value" lines, or words and numbers in a row. */

typedef struct nkb_text_lists {
    /* A section for each list, under its name or "". Its entries are as they were written, and are not checked yet: a
     * number with no label has the key "", and a label with no value has the text "". NULL if there is no list. */
    source_node *first;
    bool is_text;
    bool is_nested;        /* it has headings within headings, as a tool's YAML does */
    nkb_problems problems; /* these count only if the file is imported as a list */
} nkb_text_lists;

/* The result is in the pool of the file's problems. */
nkb_text_lists nkb_read_text_lists(source_file *file, const void *bytes, size_t size);

#endif
