#include "layout.h"
#include "names.h"
#include "yaml_edit.h"

/* Any of the entries may be NULL. */
typedef struct list_edit_point {
    bool is_root_flow;
    const nkb_entry *list, *previous, *item;
} list_edit_point;

static list_edit_point locate(nkb_buffer *text, nkb_pool *pool, const char *key, size_t index) {
    nkb_problems problems = {.pool = pool};
    const nkb_entry *root = text->failed ? NULL : nkb_document_read(text->data, text->length, &problems);
    text->failed |= pool->failed;
    if (!root || text->failed) {
        return (list_edit_point){0};
    }
    list_edit_point at = {root->value->is_flow, root->value->first};
    while (at.list && nkb_find_choice(at.list->key, (const char *[]){key, NULL}) != 0) {
        at.list = at.list->next;
    }
    at.item = at.list && !at.list->is_alias ? at.list->value->first : NULL;
    for (size_t i = 0; at.item && i < index; i++) {
        at.previous = at.item;
        at.item = at.item->next;
    }
    return at;
}

/* The end of the item before, or the start of the list's key. */
static size_t offset_before(const nkb_buffer *text, list_edit_point at) {
    return at.previous ? nkb_value_span(text, at.previous).end : nkb_offset_of(text, at.list->location);
}

static void insert_in_block(nkb_buffer *text, list_edit_point at, const char *item) {
    size_t key_indent = at.list->location.column - 1;
    size_t indent = key_indent + 2;
    if (at.list->value->first) {
        nkb_span before_dash = nkb_indent_of_next_dash(text, nkb_offset_of(text, at.list->location));
        indent = before_dash.end - before_dash.start;
    }
    /* Examples in comments stay above a new list, and a comment above the first item stays with it. */
    size_t end = nkb_end_of_block(text, offset_before(text, at), at.list->value->first ? indent : key_indent);
    nkb_buffer yaml = {0};
    nkb_buffer_print(&yaml, "%s%*s- %s", nkb_line_break_of(text), (int)indent, "", item);
    nkb_splice(text, (nkb_span){end, end}, &yaml);
}

static void insert_in_flow(nkb_buffer *text, list_edit_point at, const char *item) {
    size_t offset = at.item ? nkb_offset_of(text, at.item->location) : offset_before(text, at);
    nkb_buffer yaml = {0};
    nkb_buffer_print(&yaml, "%s%s%s", at.item ? "" : ", ", item, at.item ? ", " : "");
    nkb_splice(text, (nkb_span){offset, offset}, &yaml);
}

static void start_list(nkb_buffer *text, nkb_pool *pool, list_edit_point at, const char *key, const char *item) {
    if (at.is_root_flow) {
        nkb_put_item(text, NULL, 0, &(nkb_item){key, nkb_pool_print(pool, "[%s]", item)});
        text->failed |= pool->failed;
        return;
    }
    nkb_span empty = at.list ? nkb_value_span(text, at.list) : (nkb_span){0};
    if (!at.list) {
        nkb_put_item(text, NULL, 0, &(nkb_item){key});
    } else if (empty.start < empty.end) {
        empty.start -= text->data[empty.start - 1] == ' ';
        nkb_splice(text, empty, &(nkb_buffer){0}); /* ~, null or [] */
    }
    at = locate(text, pool, key, 0);
    if (at.list) {
        insert_in_block(text, at, item);
    }
}

void nkb_insert_list_item(nkb_buffer *text, const char *key, size_t index, const char *item) {
    nkb_pool pool = {0};
    list_edit_point at = locate(text, &pool, key, index);
    if (!at.item && !at.previous) {
        start_list(text, &pool, at, key, item);
    } else {
        (at.list->value->is_flow ? insert_in_flow : insert_in_block)(text, at, item);
    }
    nkb_pool_free(&pool);
}

void nkb_remove_list_item(nkb_buffer *text, const char *key, size_t index) {
    nkb_pool pool = {0};
    list_edit_point at = locate(text, &pool, key, index);
    if (at.item) {
        bool is_flow = at.list->value->is_flow;
        nkb_span item = {is_flow ? nkb_offset_of(text, at.item->location)
                                 : nkb_indent_of_next_dash(text, offset_before(text, at)).end,
                         nkb_value_span(text, at.item).end};
        if (item.start < item.end) {
            nkb_splice(text, is_flow ? nkb_with_comma(text, item) : nkb_with_lines(text, item, false),
                       &(nkb_buffer){0});
        }
    }
    nkb_pool_free(&pool);
}
