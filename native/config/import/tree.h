/* Another tool's file, read as that tool reads it: keys match exactly, and of two equal ones the last counts. The tree
 * remembers what was read, so that the rest can be named. Every function takes NULL for a node, as one that is left
 * out. */
#ifndef NKB_IMPORT_TREE_H
#define NKB_IMPORT_TREE_H

#include "document.h"

typedef struct source_node {
    const char *key;  /* "" in a list, and for the root */
    const char *text; /* NULL unless it is a scalar */
    nkb_node_kind kind;
    nkb_location location;
    bool is_quoted, is_read;
    struct source_node *parent, *first, *next;
    struct source_file *file;
} source_node;

typedef struct source_file {
    const char *path;
    const char *name;                        /* the path's last part */
    const char *header;                      /* the comment lines at the top */
    source_node *root;                       /* NULL unless it is YAML */
    const struct nkb_text_lists *text_lists; /* NULL for YAML with sections, and for a folder's broken file */
    nkb_problems problems;
} source_file;

/* Fills in the file's header and root, in the pool of its problems. */
void nkb_source_open(source_file *file, const nkb_entry *document, const void *bytes, size_t size);

/* Its name without the ending. */
const char *nkb_source_file_stem(const source_file *file);

/* Follows a path of keys with points between them, and marks what it passes as read. */
source_node *nkb_source_find(source_node *node, const char *path);

/* The same for one key, which may hold points. */
source_node *nkb_source_child(source_node *node, const char *key);

/* A mapping's or a list's first entry. */
static inline source_node *nkb_source_first(const source_node *node) {
    return node ? node->first : NULL;
}

static inline bool nkb_source_is_section(const source_node *node) {
    return node && node->kind == NKB_MAPPING;
}

/* Marks all that the node holds as read. */
void nkb_source_skip(source_node *node);

/* Both start with the node's path, and say nothing for NULL. */
NKB_PRINTF(2, 3) void nkb_source_warn(const source_node *node, const char *format, ...);
NKB_PRINTF(2, 3) void nkb_source_error(const source_node *node, const char *format, ...);

/* Warns of each entry in the section that has not been read. */
void nkb_source_warn_of_unread(source_node *section, const char *reason);

/* False after an error. */
bool nkb_source_read_number(const source_node *node, double *value);

/* The fallback is for a value that is left out. One that cannot be read is an error. */
double nkb_source_number(source_node *node, double fallback);
bool nkb_source_switch(source_node *node, bool fallback);

#endif
