#include "name_list.h"

#include <stdio.h>
#include <string.h>

#include "names.h"
#include "nkb/config.h"
#include "quote.h"
#include "utf8.h"

#define BLANKS " \t"

typedef struct list_reader {
    nkb_problems *problems;
    const nkb_entry *entry;
    const char *noun;
    nkb_buffer names; /* each ends in a zero byte */
    size_t count;
} list_reader;

static size_t separator_length(const char *text, bool splits_at_spaces) {
    static const char *const wide[] = {"，", "、", "；"};
    for (size_t i = 0; (*text & 0x80) && i < sizeof wide / sizeof *wide; i++) {
        if (strncmp(text, wide[i], strlen(wide[i])) == 0) {
            return strlen(wide[i]);
        }
    }
    return *text && (strchr(",;\n", *text) || (splits_at_spaces && *text == ' '));
}

/* Moves *text to the start of the next name, and gives its length. 0 at the end. */
static size_t next_name(const char **text, bool splits_at_spaces) {
    for (size_t gap = 1; gap > 0; *text += gap) {
        gap = strspn(*text, BLANKS);
        gap += separator_length(*text + gap, false);
    }
    size_t length = 0;
    while ((*text)[length] && separator_length(*text + length, splits_at_spaces) == 0) {
        length++;
    }
    while (length > 0 && strchr(BLANKS, (*text)[length - 1])) {
        length--;
    }
    return length;
}

static size_t count_names(const char *text, bool splits_at_spaces) {
    size_t count = 0;
    for (size_t length = 0; (length = next_name(&text, splits_at_spaces)) > 0; text += length) {
        count++;
    }
    return count;
}

static bool refuse_form(const list_reader *in) {
    nkb_error(in->problems, in->entry->location,
              "%s needs a name after the colon. Write one %s, or a list such as [a, b].",
              nkb_quote(in->entry->key).text, in->noun);
    return false;
}

static bool is_within_limit(const list_reader *in, size_t names, size_t bytes) {
    nkb_problems *problems = in->problems;
    bool was_within = problems->listed_names <= NKB_MAX_LISTED_NAMES && problems->listed_bytes <= NKB_MOST_FILE_BYTES;
    problems->listed_names += names;
    problems->listed_bytes += bytes;
    bool is_within = problems->listed_names <= NKB_MAX_LISTED_NAMES && problems->listed_bytes <= NKB_MOST_FILE_BYTES;
    if (was_within && !is_within) {
        nkb_error(problems, in->entry->location,
                  "There are too many %s names. The limit is %d names, or 8 MiB together. Use patterns instead.",
                  in->noun, NKB_MAX_LISTED_NAMES);
    }
    return is_within;
}

static bool add_name(list_reader *in, const nkb_node *node, const char *text, size_t length) {
    const char *name = is_within_limit(in, 1, length) ? nkb_copy_unquoted(in->problems->pool, text, length) : NULL;
    if (!name) {
        return false;
    }
    if (nkb_has_control_character(name)) {
        return refuse_form(in);
    }
    if (text[0] == '-' && !node->is_quoted) {
        nkb_error(in->problems, in->entry->location,
                  "%s starts with a dash. In a list, put a space after the dash. If the dash is part of the name, put "
                  "the name in quotes.",
                  nkb_quote(name).text);
        return false;
    }
    /* Within "a, 'b c'", YAML leaves the quotes in. */
    length = strlen(name);
    bool has_quotes = length > 2 && strchr("'\"", name[0]) && name[length - 1] == name[0];
    nkb_buffer_append(&in->names, name + has_quotes, has_quotes ? length - 2 : length);
    nkb_buffer_append(&in->names, "", 1);
    in->count++;
    return true;
}

static bool add_names(list_reader *in, const nkb_node *node) {
    const char *text = node->text;
    if (node->kind != NKB_SCALAR || count_names(text, false) == 0) {
        return refuse_form(in);
    }
    /* YAML joins lines with spaces, and a name may have spaces of its own. */
    bool splits_at_spaces = node->joined_lines > 0;
    size_t words = splits_at_spaces ? count_names(text, true) : 0;
    if (splits_at_spaces && words != node->joined_lines && words != count_names(text, false)) {
        nkb_error(in->problems, in->entry->location,
                  "%s is on several lines, and it is not clear where each name ends. Start each line with '- '.",
                  nkb_quote(text).text);
        return false;
    }
    for (size_t length = 0; (length = next_name(&text, splits_at_spaces)) > 0; text += length) {
        if (!add_name(in, node, text, length)) {
            return false;
        }
    }
    return true;
}

static bool add_all_names(list_reader *in) {
    const nkb_node *node = in->entry->value;
    if (node->kind != NKB_LIST || !node->first) {
        return add_names(in, node);
    }
    const nkb_entry *item = node->first;
    while (item && add_names(in, item->value)) {
        item = item->next;
    }
    return !item;
}

static nkb_name_list *make_list(const list_reader *in, nkb_pool *pool) {
    nkb_name_list *list = nkb_pool_take(pool, 1, sizeof *list);
    const char **names = nkb_pool_take(pool, 2 * in->count, sizeof(const char *));
    const char *name = nkb_pool_copy(pool, in->names.data, in->names.length);
    char *text = nkb_pool_take(pool, in->names.length + in->count, 1);
    if (!list || !names || !name || !text) {
        return NULL;
    }
    *list = (nkb_name_list){text, names, names + in->count, in->count};
    for (size_t i = 0; i < in->count; i++, name += strlen(name) + 1) {
        list->names[i] = name;
        list->folded[i] = nkb_fold_name(pool, name);
        text += snprintf(text, strlen(name) + sizeof ", ", "%s%s", i > 0 ? ", " : "", name);
    }
    return pool->failed ? NULL : list;
}

const nkb_name_list *nkb_read_name_list(nkb_problems *problems, const nkb_entry *entry, const char *noun,
                                        nkb_pool *pool) {
    list_reader in = {problems, entry, noun};
    char address[32];
    (void)snprintf(address, sizeof address, "%p", (const void *)entry->value);
    nkb_name_list *list = nkb_name_table_get(&problems->name_lists, address);
    if (list || !is_within_limit(&in, 0, 0)) {
        return list && is_within_limit(&in, list->count, 0) ? list : NULL;
    }
    list = add_all_names(&in) && !in.names.failed ? make_list(&in, pool) : NULL;
    problems->pool->failed |= in.names.failed;
    nkb_buffer_free(&in.names);
    const char *key = list ? nkb_pool_copy(problems->pool, address, strlen(address)) : NULL;
    return key && nkb_name_table_put(&problems->name_lists, problems->pool, key, list) ? list : NULL;
}
