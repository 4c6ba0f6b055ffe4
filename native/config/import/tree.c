#include "tree.h"

#include <stdio.h>
#include <string.h>

#include "encoding.h"
#include "name_table.h"
#include "names.h"
#include "number.h"
#include "quote.h"

/* Of those shown in a message. */
enum {
    MAX_KEY = 80
};

static source_node **add_entries(source_node *owner, const nkb_node *source, source_node **link);

static source_node *copy_of(source_file *file, source_node *parent, const nkb_entry *entry) {
    source_node *node = nkb_pool_take(file->problems.pool, 1, sizeof *node);
    if (node) {
        *node = (source_node){.key = entry->key ? entry->key : "",
                              .text = entry->value->kind == NKB_SCALAR ? entry->value->text : NULL,
                              .kind = entry->value->kind,
                              .location = entry->location,
                              .is_quoted = entry->value->is_quoted,
                              .parent = parent,
                              .file = file};
        (void)add_entries(node, entry->value, &node->first);
    }
    return node;
}

/* Each source goes before the one that overrides it, which is the one before it in the list. */
static source_node **add_merged(source_node *owner, const nkb_node *merged, source_node **link) {
    if (merged->kind == NKB_MAPPING) {
        return add_entries(owner, merged, link);
    }
    source_node **end = link;
    for (const nkb_entry *item = merged->first; item; item = item->next) {
        source_node *stronger = *link;
        source_node **own_end = item->value->kind == NKB_MAPPING ? add_entries(owner, item->value, link) : link;
        *own_end = stronger;
        end = stronger ? end : own_end;
    }
    return end;
}

/* Returns the link after the last entry. */
static source_node **add_entries(source_node *owner, const nkb_node *source, source_node **link) {
    *link = NULL;
    for (const nkb_entry *entry = source->first; entry; entry = entry->next) {
        link = nkb_is_merge_key(entry) ? add_merged(owner, entry->value, link) : link;
    }
    for (const nkb_entry *entry = source->first; entry; entry = entry->next) {
        *link = nkb_is_merge_key(entry) ? NULL : copy_of(owner->file, owner, entry);
        link = *link ? &(*link)->next : link;
    }
    return link;
}

static const char *header_of(nkb_pool *pool, const void *bytes, size_t size) {
    nkb_buffer text = {0};
    (void)nkb_decode(bytes, size, &text);
    const char *start = nkb_buffer_text(&text);
    const char *end = start + strspn(start, " \t\r\n");
    while (*end == '#' || *end == '%' || strncmp(end, "---", 3) == 0) {
        end += strcspn(end, "\r\n");
        end += strspn(end, " \t\r\n");
    }
    const char *header = nkb_pool_copy(pool, start, (size_t)(end - start));
    pool->failed |= text.failed;
    nkb_buffer_free(&text);
    return header ? header : "";
}

void nkb_source_open(source_file *file, const nkb_entry *document, const void *bytes, size_t size) {
    file->header = header_of(file->problems.pool, bytes, size);
    file->root = copy_of(file, NULL, document);
}

const char *nkb_source_file_stem(const source_file *file) {
    const char *ending = strrchr(file->name, '.');
    const char *stem = ending ? nkb_pool_copy(file->problems.pool, file->name, (size_t)(ending - file->name)) : NULL;
    return stem ? stem : "";
}

static source_node *child_of(source_node *node, const char *key, size_t length) {
    source_node *last = NULL;
    for (source_node *child = nkb_source_is_section(node) ? node->first : NULL; child; child = child->next) {
        if (strncmp(child->key, key, length) == 0 && child->key[length] == '\0') {
            last = child;
        }
    }
    if (last) {
        last->is_read = true;
    }
    return last;
}

source_node *nkb_source_child(source_node *node, const char *key) {
    return child_of(node, key, strlen(key));
}

source_node *nkb_source_find(source_node *node, const char *path) {
    size_t length = strcspn(path, ".");
    source_node *child = child_of(node, path, length);
    return path[length] ? nkb_source_find(child, path + length + 1) : child;
}

void nkb_source_skip(source_node *node) {
    for (source_node *child = nkb_source_first(node); child; child = child->next) {
        child->is_read = true;
        nkb_source_skip(child);
    }
}

NKB_PRINTF(3, 0) static void report(const source_node *node, bool is_error, const char *format, va_list arguments) {
    if (!node) {
        return;
    }
    char path[MAX_KEY + sizeof "." + MAX_KEY];
    nkb_buffer text = {0};
    /* The line says which profile it is in. */
    const char *above = node->parent && node->parent->parent ? node->parent->key : "";
    (void)snprintf(path, sizeof path, "%.*s%s%.*s", MAX_KEY, above, *above ? "." : "", MAX_KEY, node->key);
    nkb_buffer_vprint(&text, format, arguments);
    nkb_problems *problems = &node->file->problems;
    (is_error ? nkb_error : nkb_warning)(problems, node->location, "%s %s", nkb_quote(path).text,
                                         nkb_buffer_text(&text));
    problems->pool->failed |= text.failed;
    nkb_buffer_free(&text);
}

void nkb_source_warn(const source_node *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(node, false, format, arguments);
    va_end(arguments);
}

void nkb_source_error(const source_node *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(node, true, format, arguments);
    va_end(arguments);
}

/* An entry that a later one of the same name overrides counts as read. */
static void mark_overridden(source_node *section) {
    nkb_name_table last = {0};
    for (source_node *child = section->first; child; child = child->next) {
        if (child->is_read) {
            (void)nkb_name_table_put(&last, section->file->problems.pool, child->key, child);
        }
    }
    for (source_node *child = section->first; child; child = child->next) {
        if (!child->is_read && nkb_name_table_get(&last, child->key)) {
            child->is_read = true;
            nkb_source_skip(child);
        }
    }
}

void nkb_source_warn_of_unread(source_node *section, const char *reason) {
    if (!nkb_source_is_section(section)) {
        return;
    }
    mark_overridden(section);
    for (source_node *child = section->first; child; child = child->next) {
        if (child->is_read) {
            nkb_source_warn_of_unread(child, reason);
        } else {
            nkb_source_warn(child, "was not imported. %s.", reason);
            child->is_read = true;
            nkb_source_skip(child);
        }
    }
}

bool nkb_source_read_number(const source_node *node, double *value) {
    const char *text = node->text ? node->text : "";
    size_t length = strlen(text);
    /* What ends a line of Java or JSON is often pasted with the number. */
    if (length > 0 && strchr(";,", text[length - 1])) {
        text = nkb_pool_copy(node->file->problems.pool, text, length - 1);
    }
    if (text && nkb_number_parse(text, value)) {
        return true;
    }
    if (length > 0) {
        nkb_source_error(node, "is %s. Write a number such as 0.4.", nkb_quote(node->text).text);
    } else {
        nkb_source_error(node, "has no number after it. Write one, such as 0.4.");
    }
    return false;
}

double nkb_source_number(source_node *node, double fallback) {
    double value = fallback;
    nkb_source_skip(node);
    if (!node || !nkb_source_read_number(node, &value)) {
        return fallback;
    }
    if (node->is_quoted || node->text[strspn(node->text, "0123456789+-.eE")]) {
        nkb_source_warn(node, "is text in YAML, so the other tool may have ignored it. It was imported as %s.",
                        nkb_number(value).text);
    }
    return value;
}

bool nkb_source_switch(source_node *node, bool fallback) {
    if (!node) {
        return fallback;
    }
    nkb_source_skip(node);
    int value = node->text ? nkb_find_switch(node->text) : -1;
    if (value < 0) {
        nkb_source_error(node, "must be true or false.");
    } else if (node->is_quoted) {
        nkb_source_warn(node, "is text in YAML, so the other tool may have ignored it. It was imported as %s.",
                        value ? "true" : "false");
    }
    return value < 0 ? fallback : value;
}
