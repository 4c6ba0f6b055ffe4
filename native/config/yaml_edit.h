/* Changes one entry in the UTF-8 text of a valid file, in the style of its neighbours. It knows YAML's layout but not
 * its meaning, so the caller checks the result. Out of memory, the text is marked as failed. */
#ifndef NKB_YAML_EDIT_H
#define NKB_YAML_EDIT_H

#include "nkb/buffer.h"

/* A key or name, and its value as YAML. Without a value it holds the `count` items. With both, the items say the
 * same as the value, and go in its place where the file already has just their keys. */
typedef struct nkb_item {
    const char *key, *value;
    const struct nkb_item *items;
    size_t count;
} nkb_item;

/* `path` leads to the mapping that holds the item: nothing, a section, or a section and a name. Missing parents are
 * added. */
void nkb_put_item(nkb_buffer *text, const char *const *path, size_t depth, const nkb_item *item);

/* Adds entries to a section that has none of their names, reading the text only once. */
void nkb_add_items(nkb_buffer *text, const char *section, const nkb_item *items, size_t count);

/* Does nothing unless the mapping has the key as its own. */
void nkb_remove_item(nkb_buffer *text, const char *const *path, size_t depth, const char *key);

/* The same for the items of a list that is the value of one of the file's top keys. Both count from 0. */

/* `item` is one line of YAML that may also stand between brackets. A missing list is added. */
void nkb_insert_list_item(nkb_buffer *text, const char *key, size_t index, const char *item);

void nkb_remove_list_item(nkb_buffer *text, const char *key, size_t index);

/* Appends any one line of text as a scalar that reads back the same, in a block or between braces. */
void nkb_add_scalar(nkb_buffer *yaml, const char *text);

#endif
