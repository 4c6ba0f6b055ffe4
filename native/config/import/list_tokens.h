/* Pasted text as words and numbers, without the decoration that forums, chats and source code put around them. */
#ifndef NKB_IMPORT_LIST_TOKENS_H
#define NKB_IMPORT_LIST_TOKENS_H

#include "list_keys.h"
#include "nkb/buffer.h"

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

#endif
