/* Finds the lists of values in pasted text: Java fields, "Key: value" lines, or words and numbers in a row. */
#ifndef NKB_IMPORT_LIST_TEXT_H
#define NKB_IMPORT_LIST_TEXT_H

#include "tree.h"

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
