#include "yaml_edit.h"

#include <string.h>

#include "fields.h"
#include "layout.h"
#include "names.h"
#include "quote.h"

/* Other tools open the file too, and to them these are switches, nothing, numbers or dates. */
static bool is_read_as_other_type(const char *text) {
    static const char *const words[] = {"null", ".nan", ".inf", "+.inf", "=", NULL};
    bool starts_as_number = strchr("0123456789+.", text[0]) != NULL;
    return nkb_find_switch(text) >= 0 || nkb_find_choice(text, words) >= 0 ||
           (starts_as_number && !text[strspn(text, "0123456789+-._abcdefoxABCDEF")]);
}

void nkb_add_scalar(nkb_buffer *yaml, const char *text) {
    size_t length = strlen(text);
    bool is_plain = length > 0 && !strpbrk(text, ":#,[]{}?'\"") && !strchr(" -*&!|>%@`~<", text[0]) &&
                    text[length - 1] != ' ' && nkb_curly_quote_length(text) == 0 && !is_read_as_other_type(text);
    nkb_buffer_add(yaml, is_plain ? "" : "'");
    for (; *text; text++) {
        nkb_buffer_append(yaml, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
    }
    nkb_buffer_add(yaml, is_plain ? "" : "'");
}

enum {
    NAME_DEPTH = 1,
    DEEPEST = 2
};

/* The deepest entry on a path that the file has. */
typedef struct edit_point {
    const nkb_entry *entry;
    size_t depth;
    bool is_in_flow; /* of the mapping around the entry */
    size_t step;     /* of the indentation so far */
} edit_point;

static bool is_same_key(nkb_pool *pool, const char *a, const char *b, bool is_name) {
    char *(*fold)(nkb_pool *, const char *) = is_name ? nkb_fold_name : nkb_fold_key;
    const char *first = fold(pool, a);
    const char *second = fold(pool, b);
    return first && second &&
           (strcmp(first, second) == 0 || (!is_name && strcmp(first, "worlds") == 0 && strcmp(second, "world") == 0) ||
            (!is_name && nkb_find_key(first) != NKB_KEY_COUNT && nkb_find_key(first) == nkb_find_key(second)));
}

/* How far the entry's own keys are indented below it. `fallback` where the file does not show that. */
static size_t indent_step_of(const nkb_entry *owner, size_t fallback) {
    const nkb_entry *first = owner->value->first;
    bool is_shown = owner->key && first && !owner->value->is_flow && first->location.column > owner->location.column;
    return is_shown ? first->location.column - owner->location.column : fallback;
}

static edit_point find_edit_point(nkb_pool *pool, const nkb_entry *root, const char *const *keys, size_t count) {
    edit_point found = {.entry = root, .step = 2};
    while (found.depth < count && found.entry->value->kind == NKB_MAPPING && !found.entry->is_alias) {
        const nkb_node *mapping = found.entry->value;
        const nkb_entry *entry = mapping->first;
        found.step = indent_step_of(found.entry, found.step);
        while (entry && !is_same_key(pool, entry->key, keys[found.depth], found.depth == NAME_DEPTH)) {
            entry = entry->next;
        }
        if (!entry) {
            break;
        }
        found = (edit_point){entry, found.depth + 1, mapping->is_flow, found.step};
    }
    return found;
}

/* In both styles, an item with no key stands for just the items that it holds. */
static void add_flow(nkb_buffer *yaml, const nkb_item *item) {
    if (item->key) {
        nkb_add_scalar(yaml, item->key);
        nkb_buffer_print(yaml, ": %s", item->value ? item->value : "{");
    }
    for (size_t i = 0; !item->value && i < item->count; i++) {
        nkb_buffer_add(yaml, i > 0 ? ", " : "");
        add_flow(yaml, &item->items[i]);
    }
    nkb_buffer_add(yaml, item->value || !item->key ? "" : "}");
}

/* Each line starts with a line break. */
static void add_block(nkb_buffer *yaml, const nkb_item *item, const char *line_break, size_t indent, size_t step) {
    if (item->key) {
        nkb_buffer_print(yaml, "%s%*s", line_break, (int)indent, "");
        nkb_add_scalar(yaml, item->key);
        nkb_buffer_print(yaml, ":%s%s", item->value ? " " : "", item->value ? item->value : "");
    }
    for (size_t i = 0; !item->value && i < item->count; i++) {
        add_block(yaml, &item->items[i], line_break, item->key ? indent + step : indent, step);
    }
}

static const nkb_entry *last_of(const nkb_node *mapping) {
    const nkb_entry *last = mapping->first;
    while (last && last->next) {
        last = last->next;
    }
    return last;
}

static void append_in_flow(nkb_buffer *text, const nkb_entry *owner, const nkb_item *item) {
    nkb_buffer yaml = {0};
    nkb_span value = nkb_value_span(text, owner);
    const nkb_entry *last = owner->is_alias ? NULL : last_of(owner->value);
    if (last) {
        value.start = value.end = nkb_value_span(text, last).end;
        /* A comma right after a key's colon would be part of the key. */
        nkb_buffer_add(&yaml, text->data[value.end - 1] == ':' ? " , " : ", ");
    } else if (owner->is_alias) {
        nkb_buffer_print(&yaml, "{<<: %.*s , ", (int)(value.end - value.start), text->data + value.start);
    } else {
        nkb_buffer_add(&yaml, value.start == value.end ? " {" : "{");
    }
    add_flow(&yaml, item);
    nkb_buffer_add(&yaml, last ? "" : "}");
    nkb_splice(text, value, &yaml);
}

static void append_in_block(nkb_buffer *text, edit_point at, const nkb_item *item) {
    nkb_buffer yaml = {0};
    const nkb_entry *first = at.entry->value->first;
    size_t indent = at.depth > 0 ? at.entry->location.column - 1 + at.step : 0;
    indent = first ? first->location.column - 1 : indent;
    nkb_span value = nkb_value_span(text, at.entry);
    size_t end = nkb_end_of_block(text, first || at.depth > 0 ? value.end : nkb_trim_back(text, text->length), indent);
    add_block(&yaml, item, nkb_line_break_of(text), indent, at.step);
    nkb_buffer_add(&yaml, text->length == 0 ? "\n" : "");
    nkb_splice(text, (nkb_span){end, end}, &yaml);
    if (!first && value.start < value.end) {
        nkb_splice(text, value, &(nkb_buffer){0}); /* ~, null or {} */
    }
}

static void append(nkb_buffer *text, edit_point at, const nkb_item *item) {
    const nkb_node *value = at.entry->value;
    if (at.is_in_flow || at.entry->is_alias || (value->is_flow && value->first)) {
        append_in_flow(text, at.entry, item);
    } else {
        append_in_block(text, at, item);
    }
}

/* The comments within a list or mapping stay, on lines below the new value. */
static void replace_value(nkb_buffer *text, const nkb_entry *entry, const char *value) {
    nkb_span span = nkb_value_span(text, entry);
    const char *line_break = nkb_line_break_of(text);
    int indent = (int)entry->location.column + 1;
    nkb_buffer yaml = {0};
    size_t after_key = nkb_trim_back(text, span.start);
    size_t key = nkb_offset_of(text, entry->location);
    if (span.start == span.end) {
        nkb_buffer_add(&yaml, " ");
    } else if (entry->value_start.line > entry->location.line && !memchr(text->data + key, '#', after_key - key)) {
        span.start = after_key;
        nkb_buffer_add(&yaml, " ");
    } else if (entry->value_start.column <= entry->location.column) {
        nkb_buffer_add(&yaml, "  "); /* only a list may line up with its key */
    }
    nkb_buffer_add(&yaml, value);
    bool has_comments = false;
    for (nkb_span comment = nkb_first_comment(text, span); !entry->value->text && comment.start < comment.end;
         comment = nkb_first_comment(text, (nkb_span){comment.end, span.end})) {
        nkb_buffer_print(&yaml, "%s%*s", line_break, indent, "");
        nkb_buffer_append(&yaml, text->data + comment.start, comment.end - comment.start);
        has_comments = true;
    }
    if (has_comments && !strchr("\r\n", nkb_buffer_text(text)[span.end])) {
        nkb_buffer_print(&yaml, "%s%*s", line_break, indent - 1, "");
    }
    nkb_splice(text, span, &yaml);
}

static const nkb_item *item_for(nkb_pool *pool, const nkb_item *owner, const nkb_entry *entry) {
    for (size_t i = 0; i < owner->count; i++) {
        if (is_same_key(pool, entry->key, owner->items[i].key, false)) {
            return &owner->items[i];
        }
    }
    return NULL;
}

static bool has_same_keys(nkb_pool *pool, const nkb_entry *entry, const nkb_item *item) {
    size_t count = 0;
    const nkb_entry *inner = entry->value->kind == NKB_MAPPING && !entry->is_alias ? entry->value->first : NULL;
    for (; inner && item_for(pool, item, inner); inner = inner->next) {
        count++;
    }
    return !inner && count > 0 && count == item->count;
}

/* The last goes first, so that the locations of the others stay valid. */
static void replace_values(nkb_buffer *text, nkb_pool *pool, const nkb_entry *entry, const nkb_item *owner) {
    if (entry->next) {
        replace_values(text, pool, entry->next, owner);
    }
    const nkb_item *item = item_for(pool, owner, entry);
    if (item) {
        replace_value(text, entry, item->value);
    }
}

static bool locate(nkb_buffer *text, nkb_pool *pool, const char *const *path, size_t depth, const char *key,
                   edit_point *found) {
    nkb_problems problems = {.pool = pool};
    const nkb_entry *root = text->failed ? NULL : nkb_document_read(text->data, text->length, &problems);
    const char *keys[DEEPEST + 1];
    for (size_t i = 0; i <= depth; i++) {
        keys[i] = i < depth ? path[i] : key;
    }
    if (root) {
        *found = find_edit_point(pool, root, keys, depth + 1);
    }
    text->failed |= pool->failed;
    return root && !text->failed;
}

void nkb_put_item(nkb_buffer *text, const char *const *path, size_t depth, const nkb_item *item) {
    nkb_pool pool = {0};
    edit_point at;
    if (locate(text, &pool, path, depth, item->key, &at)) {
        nkb_item outer[DEEPEST];
        for (size_t level = depth; level > at.depth; level--) {
            outer[level - 1] = (nkb_item){path[level - 1], NULL, item, 1};
            item = &outer[level - 1];
        }
        if (at.depth <= depth) {
            append(text, at, item);
        } else if (item->value && has_same_keys(&pool, at.entry, item)) {
            replace_values(text, &pool, at.entry->value->first, item);
        } else if (item->value) {
            replace_value(text, at.entry, item->value);
        }
        text->failed |= pool.failed;
    }
    nkb_pool_free(&pool);
}

void nkb_add_items(nkb_buffer *text, const char *section, const nkb_item *items, size_t count) {
    nkb_pool pool = {0};
    edit_point at;
    if (count > 0 && locate(text, &pool, NULL, 0, section, &at)) {
        at.step = indent_step_of(at.entry, at.step);
        append(text, at, &(nkb_item){at.depth > 0 ? NULL : section, NULL, items, count});
    }
    nkb_pool_free(&pool);
}

void nkb_remove_item(nkb_buffer *text, const char *const *path, size_t depth, const char *key) {
    nkb_pool pool = {0};
    edit_point at;
    if (locate(text, &pool, path, depth, key, &at) && at.depth > depth) {
        nkb_span entry = {nkb_offset_of(text, at.entry->location), nkb_value_span(text, at.entry).end};
        nkb_splice(text, at.is_in_flow ? nkb_with_comma(text, entry) : nkb_with_lines(text, entry, depth == DEEPEST),
                   &(nkb_buffer){0});
    }
    nkb_pool_free(&pool);
}
