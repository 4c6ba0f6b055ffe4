/* A YAML file as a tree with line and column numbers.
 * libyaml's own tree has no limits, and finds anchors in quadratic time. */
#ifndef NKB_DOCUMENT_H
#define NKB_DOCUMENT_H

#include "problems.h"

/* For a function with a large frame that a walk of the tree calls. Inlined, it would take that stack at every level. */
#define NKB_OWN_FRAME __attribute__((noinline))

typedef enum nkb_node_kind {
    NKB_EMPTY, /* nothing, ~ or null */
    NKB_SCALAR,
    NKB_LIST,
    NKB_MAPPING,
} nkb_node_kind;

/* A key with its value, or an item of a list. Aliases make entries share a node. */
typedef struct nkb_entry {
    const char *key;       /* NULL in a list */
    nkb_location location; /* of the key, or the item */
    nkb_location value_start, value_end;
    bool is_alias;
    const struct nkb_node *value;
    struct nkb_entry *next;
} nkb_entry;

typedef struct nkb_node {
    nkb_node_kind kind;
    bool is_flow; /* between brackets or braces */
    bool is_quoted;
    bool is_long; /* over NKB_MOST_TEXT_BYTES, as only a description may be */
    bool is_aliased;
    bool anchor_is_text;    /* a description's colour code, which YAML took for an anchor */
    uint32_t joined_lines;  /* how many lines YAML joined into this text with spaces; 0 for one line */
    uint32_t values, depth; /* with aliases expanded */
    const char *text;       /* NULL for a list or mapping */
    nkb_entry *first;
} nkb_node;

/* The root, which has no key, in the problems' pool. NULL after an error, or when out of memory. */
const nkb_entry *nkb_document_read(const void *bytes, size_t size, nkb_problems *problems);

/* The same for another program's file, whose long texts and tags are accepted. */
const nkb_entry *nkb_document_read_foreign(const void *bytes, size_t size, nkb_problems *problems);

/* The items of a list, or the keys of a mapping. */
size_t nkb_entry_count(const nkb_node *node);

/* Whether the key is YAML's `<<`. */
bool nkb_is_merge_key(const nkb_entry *entry);

#endif
