#include <string.h>

#include "list.h"
#include "names.h"
#include "nkb/config.h"

enum {
    MAX_NAME_WORDS = 4,
    MAX_NAME_BYTES = 64,
    MAX_ENTRIES = NKB_MOST_VALUES / 4,
};

/* In rising order of certainty that a new list starts there. */
typedef enum title_kind {
    NO_TITLE,
    BLANK_LINE,
    COMMENT,
    TEXT_LINE,
    HEADING, /* "kohi:" or "[kohi]", which always starts one */
} title_kind;

typedef struct title {
    title_kind kind;
    char name[MAX_NAME_BYTES + 1];
} title;

typedef struct reader {
    source_file *file;
    nkb_text_lists found;
    size_t entries, values;
    bool has_usual_name; /* a value was named by a whole word, and not by a letter */

    source_node *list, **end;
    source_node *waiting; /* a key at the end of the line before; a copied table has its number on the next */
    title_kind list_title;
    nkb_key first_key;
    bool is_given[NKB_KEY_COUNT];
    size_t given;

    title pending;            /* seen since the last value */
    title inner;              /* the last one inside this list */
    source_node **inner_link; /* to the entry after it, or NULL */
    size_t heading_column;    /* of a heading that no value has followed yet, or 0 */

    const char *line;
    uint32_t line_number;
    bool line_has_value, line_is_command;
} reader;

static nkb_location location_of(const reader *in, const char *text) {
    return (nkb_location){in->line_number, (uint32_t)(text - in->line) + 1};
}

static const char *copy_of(const reader *in, nkb_label label) {
    const char *copy = nkb_pool_copy(in->file->problems.pool, label.text, label.length);
    return copy ? copy : "";
}

/* Its meaningful words, with dashes between them so that a command can name it. Empty for a sentence. */
static title title_of(title_kind kind, const char *start, const char *end) {
    title found = {kind};
    size_t length = 0;
    size_t words = 0;
    for (nkb_token word = nkb_next_token(start); word.kind != NKB_TOKEN_END && word.label.text < end;
         word = nkb_next_token(word.end)) {
        if (word.kind == NKB_TOKEN_SEPARATOR || nkb_is_filler(word.label)) {
            continue;
        }
        if (++words > MAX_NAME_WORDS || length + 1 + word.label.length > MAX_NAME_BYTES) {
            return (title){kind};
        }
        if (length > 0) {
            found.name[length++] = '-';
        }
        memcpy(found.name + length, word.label.text, word.label.length);
        length += word.label.length;
    }
    return found;
}

static void note_title(reader *in, title_kind kind, const char *start, const char *end) {
    title found = title_of(kind, start, end);
    bool is_better = *found.name ? kind >= in->pending.kind || !*in->pending.name : !*in->pending.name;
    title_kind strongest = kind > in->pending.kind ? kind : in->pending.kind;
    in->pending = is_better ? found : in->pending;
    in->pending.kind = strongest;
}

static void count_value(reader *in, nkb_key key) {
    if (key != NKB_KEY_COUNT && !in->is_given[key]) {
        in->first_key = in->given++ == 0 ? key : in->first_key;
        in->is_given[key] = true;
    }
}

static void name_list(reader *in, const title *name) {
    in->list->key = copy_of(in, nkb_label_of(name->name));
    in->list_title = name->kind;
}

/* The new list takes the old one's entries from `link` on. */
static void start_list(reader *in, const title *name, source_node **link, nkb_location location) {
    source_node *list = nkb_pool_take(in->file->problems.pool, 1, sizeof *list);
    if (!list) {
        return;
    }
    *list = (source_node){.kind = NKB_MAPPING, .location = location, .first = link ? *link : NULL, .file = in->file};
    if (link) {
        *link = NULL;
    }
    *(in->list ? &in->list->next : &in->found.first) = list;
    in->list = list;
    name_list(in, name);
    in->inner_link = NULL;
    in->given = 0;
    memset(in->is_given, 0, sizeof in->is_given);
    for (in->end = &list->first; *in->end; in->end = &(*in->end)->next) {
        count_value(in, nkb_list_key(nkb_label_of((*in->end)->key)));
    }
}

/* Without a heading, only a value that comes again shows that another list has begun. */
static void choose_list(reader *in, nkb_key key, nkb_location location) {
    const title *pending = &in->pending;
    bool is_new_name = pending->kind == HEADING && (!*pending->name || strcmp(pending->name, in->list->key) != 0);
    /* "Sprint:" above the extra values heads a part of the same list. */
    bool is_extra = key == NKB_HORIZONTAL_EXTRA || key == NKB_VERTICAL_EXTRA;
    is_new_name =
        is_new_name && !(is_extra && !in->is_given[key] && nkb_names_special_hit(nkb_label_of(pending->name)));
    bool starts_again = in->is_given[key] && key == in->first_key && in->given > 1;
    if (in->given == 0) {
        name_list(in, pending);
        in->list->location = location;
    } else if (is_new_name || (in->is_given[key] && pending->kind != NO_TITLE && pending->kind != HEADING)) {
        start_list(in, pending, NULL, location);
    } else if (starts_again) {
        start_list(in, in->inner_link ? &in->inner : &(title){0}, in->inner_link, location);
    } else if (pending->kind != NO_TITLE && pending->kind != HEADING) {
        in->inner = *pending;
        in->inner_link = in->end;
    }
    count_value(in, key);
    in->pending = (title){0};
    in->heading_column = 0;
    in->line_has_value = true;
    in->values++;
}

static void add_entry(reader *in, nkb_label label, nkb_label value) {
    nkb_location location = location_of(in, label.text);
    if (in->entries++ == MAX_ENTRIES) {
        nkb_error(&in->found.problems, location, "This list has too many values. The limit is %d.", MAX_ENTRIES);
    }
    if (!in->list) {
        start_list(in, &(title){0}, NULL, location);
    }
    source_node *entry = nkb_pool_take(in->file->problems.pool, 1, sizeof *entry);
    if (!entry || !in->list) {
        return;
    }
    nkb_key key = nkb_list_key(label);
    if (key != NKB_KEY_COUNT) {
        choose_list(in, key, location);
        in->has_usual_name = in->has_usual_name || nkb_list_similar_key(label, NULL) != NKB_KEY_COUNT;
    }
    *entry = (source_node){copy_of(in, label), copy_of(in, value), NKB_SCALAR, location, .file = in->file};
    *in->end = entry;
    in->end = &entry->next;
    in->waiting = key != NKB_KEY_COUNT && value.length == 0 ? entry : NULL;
}

static nkb_token value_after(const char *text) {
    nkb_token value = nkb_next_token(text);
    return value.kind == NKB_TOKEN_SEPARATOR ? nkb_next_token(value.end) : value;
}

static bool is_key(nkb_token phrase) {
    return phrase.kind == NKB_TOKEN_WORDS && nkb_list_key(phrase.label) != NKB_KEY_COUNT;
}

/* Returns what follows the value, and a remark such as "(default 0.4)". */
static const char *read_entry(reader *in, nkb_token phrase) {
    nkb_token value = value_after(phrase.end);
    /* In "vertical: - 0.1", the dash may be a sign, so it stays in the value and is refused. */
    const size_t dash = strlen("- ");
    if (value.kind == NKB_TOKEN_NUMBER && value.label.text - phrase.end >= 4 &&
        strncmp(value.label.text - 4, ": - ", 4) == 0) {
        value.label = (nkb_label){value.label.text - dash, value.label.length + dash};
    }
    add_entry(in, phrase.label, value.label);
    const char *open = value.end + strspn(value.end, " ;,");
    size_t length = *open == '(' ? strcspn(open + 1, "()") + 1 : 0;
    if (length == 0 || open[length] != ')') {
        return value.end;
    }
    nkb_token first = nkb_next_phrase(open);
    bool contains_value =
        value_after(first.end).label.text < open + length && (is_key(first) || nkb_names_special_hit(first.label) ||
                                                              nkb_list_similar_key(first.label, NULL) != NKB_KEY_COUNT);
    return contains_value ? value.end : open + length;
}

/* Where the key starts in "kohi friction 2 horizontal 0.35" or "/kb edit kohi friction 2", or NULL. */
static const char *key_after_name(const reader *in, nkb_token phrase) {
    if (in->line_has_value || (!in->line_is_command && !is_key(nkb_next_phrase(value_after(phrase.end).end)))) {
        return NULL;
    }
    nkb_token word = nkb_next_token(phrase.label.text);
    for (int words = 0; words < 2 * MAX_NAME_WORDS && word.end < phrase.end; words++) {
        if (nkb_names_special_hit(word.label) || nkb_list_similar_key(word.label, NULL) != NKB_KEY_COUNT) {
            return NULL;
        }
        if (is_key(nkb_next_phrase(word.end))) {
            return word.end;
        }
        word = nkb_next_token(word.end);
    }
    return NULL;
}

/* For words that are no key, before a : or =. `start` is where a title would start. */
static const char *read_heading_or_entry(reader *in, const char *start, nkb_token phrase, nkb_token separator) {
    static const char *const name_keys[] = {"name", "profile", "profile-name", NULL};
    nkb_token next = nkb_next_phrase(separator.end);
    if (next.kind == NKB_TOKEN_WORDS && nkb_find_choice(copy_of(in, phrase.label), name_keys) >= 0) {
        nkb_token word = nkb_next_token(separator.end);
        const char *end = nkb_next_token(next.end).kind == NKB_TOKEN_END ? next.end : word.end;
        note_title(in, HEADING, separator.end, end);
        return end;
    }
    bool opens_block = (next.kind == NKB_TOKEN_END && *separator.label.text == ':') ||
                       separator.end[strspn(separator.end, " ")] == '{';
    bool has_value =
        next.kind == NKB_TOKEN_NUMBER || nkb_find_switch(copy_of(in, nkb_next_token(separator.end).label)) >= 0;
    if (!opens_block && (has_value || !(is_key(next) || nkb_next_token(next.end).kind == NKB_TOKEN_SEPARATOR))) {
        return read_entry(in, phrase);
    }
    if (opens_block) {
        size_t column = location_of(in, phrase.label.text).column;
        in->found.is_nested |= in->heading_column > 0 && column > in->heading_column;
        in->heading_column = column;
    }
    note_title(in, HEADING, start, separator.label.text);
    return separator.end;
}

/* Whether words that are no key, or a number alone, could be a value. If not, they are part of a title or a remark. */
static bool could_be_value(const reader *in, nkb_token phrase, nkb_token next) {
    if (phrase.kind == NKB_TOKEN_NUMBER) {
        bool is_decimal = memchr(phrase.label.text, '.', phrase.label.length) != NULL;
        return in->line_has_value || (is_decimal && next.kind != NKB_TOKEN_WORDS && next.kind != NKB_TOKEN_SEPARATOR);
    }
    bool ends_in_fraction = next.kind == NKB_TOKEN_NUMBER && strncmp(next.label.text, "0.", 2) == 0;
    return nkb_list_similar_key(phrase.label, NULL) != NKB_KEY_COUNT || ends_in_fraction ||
           (in->line_has_value && next.kind == NKB_TOKEN_NUMBER);
}

/* Returns where the words start that were not used. */
static const char *read_values(reader *in, const char *at) {
    const char *start = at;
    for (nkb_token phrase = nkb_next_phrase(at); phrase.kind != NKB_TOKEN_END && in->entries <= MAX_ENTRIES;
         phrase = nkb_next_phrase(at)) {
        nkb_token next = nkb_next_token(phrase.end);
        bool is_words = phrase.kind == NKB_TOKEN_WORDS;
        bool is_value = is_key(phrase);
        const char *key = is_words && !is_value ? key_after_name(in, phrase) : NULL;
        if (key) {
            note_title(in, HEADING, start, key);
            start = at = key;
        } else if (!is_value && next.kind == NKB_TOKEN_SEPARATOR && (is_words || !in->line_has_value)) {
            start = at = read_heading_or_entry(in, start, phrase, next);
        } else if (is_value || (is_words && could_be_value(in, phrase, next))) {
            if (!in->line_has_value && start != at) {
                note_title(in, TEXT_LINE, start, at);
            }
            start = at = read_entry(in, phrase);
        } else if (phrase.kind == NKB_TOKEN_NUMBER && start == at && could_be_value(in, phrase, next)) {
            add_entry(in, (nkb_label){phrase.label.text, 0}, phrase.label);
            start = at = phrase.end;
        } else {
            start = start == at && phrase.kind == NKB_TOKEN_SEPARATOR ? phrase.end : start;
            at = phrase.end;
        }
    }
    return start;
}

static void read_line(reader *in, char *line, bool is_only_line) {
    in->line = line;
    in->line_number++;
    in->line_has_value = false;
    const char *comment = nkb_cut_comment(line);
    const char *start = nkb_skip_line_prefix(line);
    const char *end = start + strlen(start);
    in->line_is_command = *start == '/';
    if (comment && is_only_line && nkb_list_similar_key(nkb_label_of(comment), NULL) != NKB_KEY_COUNT &&
        strpbrk(comment, "0123456789")) {
        nkb_error(&in->found.problems, location_of(in, end),
                  "This comment hides the values after it. Remove the comment.");
    }
    nkb_token first = nkb_next_token(start);
    source_node *waiting = in->waiting;
    in->waiting = first.kind == NKB_TOKEN_END ? waiting : NULL;
    if (waiting && first.kind == NKB_TOKEN_NUMBER && nkb_next_token(first.end).kind == NKB_TOKEN_END) {
        waiting->text = copy_of(in, first.label);
    } else if (first.kind == NKB_TOKEN_END) {
        bool is_title =
            comment && !strpbrk(comment, "=") && value_after(nkb_next_phrase(comment).end).label.text[0] != '0';
        note_title(in, is_title ? COMMENT : BLANK_LINE, is_title ? comment : end,
                   is_title ? strchr(comment, '\0') : end);
    } else if (read_values(in, start) == start && !strpbrk(start, ";{}@") && strncmp(start, "```", 3) != 0) {
        note_title(in, *start == '[' && strchr(start, ']') ? HEADING : TEXT_LINE, start, end);
    }
}

nkb_text_lists nkb_read_text_lists(source_file *file, const void *bytes, size_t size) {
    reader in = {file, .found.problems.pool = file->problems.pool};
    nkb_buffer text = {0};
    in.found.is_text = size <= NKB_MOST_FILE_BYTES && nkb_clean_text(bytes, size, &text);
    for (char *line = text.data; in.found.is_text && *line && in.entries <= MAX_ENTRIES;) {
        char *end = line + strcspn(line, "\n");
        char *next = end + (*end != '\0');
        *end = '\0';
        read_line(&in, line, line == text.data && !*next);
        line = next;
    }
    file->problems.pool->failed |= text.failed;
    nkb_buffer_free(&text);
    if (!in.has_usual_name && in.values < 2) {
        in.found.first = NULL;
    }
    /* Above a file's only list, a comment is seldom its name. */
    if (in.found.first && !in.found.first->next && in.list_title == COMMENT) {
        in.found.first->key = "";
    }
    return in.found;
}
