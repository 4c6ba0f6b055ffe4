/* As yaml_edit.h, for the items of a list that is the value of one of the file's top keys. Both count from 0. */
#ifndef NKB_LIST_EDIT_H
#define NKB_LIST_EDIT_H

#include "nkb/buffer.h"

/* `item` is one line of YAML that may also stand between brackets. A missing list is added. */
void nkb_insert_list_item(nkb_buffer *text, const char *key, size_t index, const char *item);

void nkb_remove_list_item(nkb_buffer *text, const char *key, size_t index);

#endif
