#include "document.h"

#include <string.h>
#include <yaml.h>

#include "name_table.h"
#include "names.h"
#include "nkb/config.h"
#include "quote.h"

static nkb_location location_of(yaml_mark_t mark) {
    return (nkb_location){(uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/* The first row whose words are in libyaml's problem or its context applies. */
static const struct {
    const char *words;
    const char *advice;
    bool points_at_context;
} explanations[] = {
    {"scanning an alias", "YAML reads * as an alias. Put a pattern that starts with * in quotes.", true},
    {"scanning an anchor", "YAML reads & as an anchor. Put text that starts with a colour code in quotes.", true},
    {"unknown escape", "Inside double quotes, a backslash has a special meaning. Use single quotes.", false},
    {"quoted scalar", "This quote is never closed. Add the closing quote.", true},
    {"expected ':'", "This line is not 'key: value'. Write a colon and a space after the key.", true},
    {"flow sequence", "This list is not closed. Write it as [a, b, c].", true},
    {"flow mapping", "This { is not closed. Write it as {key: value, key: value}.", true},
    {"mapping values are not allowed",
     "YAML does not expect a colon here. Line the key up with the keys next to it. Check that the key on the line "
     "above ends with a colon and a normal space. If the colon is part of a text, put the text in quotes.",
     false},
    {"expected key",
     "This does not line up with the keys above it. Indent them all equally. Write a list as [a, b], and put text that "
     "starts with [ in quotes.",
     false},
    {"<document start>",
     "YAML thinks that the file ends above this line. Check that the first key is not indented, and that a colon and a "
     "normal space follow it.",
     false},
    {"cannot start any token", "A key or value cannot start with this character. Put the text in quotes.", false},
};

/* A reader error has only a byte offset. */
static nkb_location location_of_offset(const yaml_parser_t *parser, const unsigned char *bytes) {
    bool is_utf8 = parser->encoding == YAML_UTF8_ENCODING;
    nkb_location location = {1, 1};
    for (size_t at = parser->encoding == YAML_UTF16BE_ENCODING; at < parser->problem_offset; at += is_utf8 ? 1 : 2) {
        if (bytes[at] == '\n') {
            location = (nkb_location){location.line + 1, 1};
        } else if (!is_utf8 || (bytes[at] & 0xC0) != 0x80) {
            location.column++;
        }
    }
    return location;
}

static bool mentions(const char *text, const char *words) {
    return text && strstr(text, words);
}

/* libyaml calls most tabs just a bad character, but its scanner stops on the one that it means. */
static bool stopped_at(const yaml_parser_t *parser, yaml_char_t character) {
    return parser->error == YAML_SCANNER_ERROR && parser->unread > 0 && *parser->buffer.pointer == character;
}

/* Puts libyaml's error into words that say what to write. */
static void explain_syntax_error(const yaml_parser_t *parser, const unsigned char *bytes, nkb_problems *problems) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        problems->pool->failed = true;
        return;
    }
    if (parser->error == YAML_READER_ERROR) {
        nkb_error(problems, location_of_offset(parser, bytes),
                  "This cannot be read as text (%s). Save the file as UTF-8.", parser->problem);
        return;
    }
    nkb_location location = location_of(parser->problem_mark);
    if (stopped_at(parser, '`')) {
        nkb_error(problems, location, "This ` is not YAML. Remove the ` marks that came with the pasted text.");
        return;
    }
    if (stopped_at(parser, '\t')) {
        nkb_error(problems, location, "This line is indented with a tab. Replace all tabs in the file with spaces.");
        return;
    }
    for (size_t i = 0; i < sizeof explanations / sizeof *explanations; i++) {
        if (mentions(parser->problem, explanations[i].words) || mentions(parser->context, explanations[i].words)) {
            nkb_error(problems, explanations[i].points_at_context ? location_of(parser->context_mark) : location, "%s",
                      explanations[i].advice);
            return;
        }
    }
    nkb_error(problems, location, "This is not valid YAML (%s). Check the indentation, colons and quotes.",
              parser->problem);
}

enum {
    MAX_TAG_DIRECTIVES = 100
};

/* A description that starts like "&cRed". */
typedef struct colour_anchor {
    nkb_node *node;
    const char *anchor;
    struct colour_anchor *next;
} colour_anchor;

typedef struct reader {
    yaml_parser_t parser;
    yaml_event_t event;
    const unsigned char *bytes;
    size_t size, offset;
    bool is_stopped;
    nkb_problems *problems;
    nkb_name_table anchors;
    size_t values;
    bool is_foreign;
    const char *key; /* whose value is being read; NULL for a key itself, or a list's item */
    colour_anchor *colour_anchors;
    nkb_location last_end; /* of the last thing written; a block ends only where the next thing starts */
} reader;

static nkb_location event_location(const reader *in) {
    return location_of(in->event.start_mark);
}

/* libyaml compares each %TAG with all before it, and copies its prefix at every use. */
static bool accepts_directives(reader *in) {
    const yaml_tag_directive_t *first = in->parser.tag_directives.start;
    const size_t built_in = 2;
    for (const yaml_tag_directive_t *at = first; at != in->parser.tag_directives.top; at++) {
        if ((size_t)(at - first) >= MAX_TAG_DIRECTIVES + built_in ||
            strnlen((const char *)at->prefix, NKB_MOST_TEXT_BYTES + 1) > NKB_MOST_TEXT_BYTES) {
            nkb_error(in->problems, location_of(in->parser.mark),
                      "The file has too many %%TAG lines, or one is too long. The limit is %d lines of %d bytes. "
                      "Remove them.",
                      MAX_TAG_DIRECTIVES, NKB_MOST_TEXT_BYTES);
            return false;
        }
    }
    return true;
}

/* Text pasted from a chat comes between lines of ```, which become comments. `chunk` is a copy of the next bytes. */
static void comment_out_fences(const reader *in, unsigned char *chunk, size_t length) {
    for (unsigned char *at = memchr(chunk, '`', length); at;
         at = memchr(at + 1, '`', length - (size_t)(at + 1 - chunk))) {
        size_t offset = in->offset + (size_t)(at - chunk);
        bool starts_line = offset == 0 || in->bytes[offset - 1] == '\n';
        if (starts_line && in->size - offset >= 3 && memcmp(in->bytes + offset, "```", 3) == 0) {
            *at = '#';
        }
    }
}

/* While libyaml reads directives, this callback is the only way to stop it. */
static int supply_bytes(void *context, unsigned char *bytes, size_t capacity, size_t *length) {
    reader *in = context;
    *length = in->size - in->offset < capacity ? in->size - in->offset : capacity;
    memcpy(bytes, in->bytes + in->offset, *length);
    comment_out_fences(in, bytes, *length);
    in->offset += *length;
    in->is_stopped = !accepts_directives(in);
    return !in->is_stopped;
}

static bool advance(reader *in) {
    yaml_event_delete(&in->event);
    if (yaml_parser_parse(&in->parser, &in->event)) {
        return true;
    }
    if (!in->is_stopped) {
        explain_syntax_error(&in->parser, in->bytes, in->problems);
    }
    return false;
}

static bool is_within_limits(reader *in, size_t values, size_t depth) {
    in->values += values;
    if (in->values > NKB_MOST_VALUES) {
        in->problems->has_too_many_values = true;
        nkb_error(in->problems, event_location(in),
                  "The file has too many values. The limit is %d, and an alias counts as all the values that it "
                  "repeats. Use 'extends' and world patterns to make the file smaller.",
                  NKB_MOST_VALUES);
        return false;
    }
    if (depth > NKB_MOST_NESTING) {
        nkb_error(in->problems, event_location(in),
                  "This is nested too deeply. The limit is %d levels. Check the brackets.", NKB_MOST_NESTING);
        return false;
    }
    return true;
}

static bool is_in_description(const reader *in) {
    return in->key && nkb_find_choice(in->key, (const char *[]){"description", NULL}) == 0;
}

static bool accepts_long_text(reader *in, const char *text) {
    int limit = is_in_description(in) ? NKB_MAX_DESCRIPTION_BYTES : NKB_MOST_TEXT_BYTES;
    if (strlen(text) > (size_t)limit) {
        nkb_error(in->problems, event_location(in), "%s is too long. The limit is %d bytes. %s.", nkb_quote(text).text,
                  limit, is_in_description(in) ? "Move the rest into a # comment" : "Check the quotes and colons");
        return false;
    }
    return true;
}

NKB_OWN_FRAME static const nkb_node *read_alias(reader *in, size_t depth, bool is_key) {
    const char *anchor = (const char *)in->event.data.alias.anchor;
    nkb_node *node = nkb_name_table_get(&in->anchors, anchor);
    if (!node) {
        nkb_error(
            in->problems, event_location(in),
            "YAML reads * as an alias, but there is no anchor %s above it. If this is a pattern, put it in quotes.",
            nkb_quote(anchor).text);
        return NULL;
    }
    node->is_aliased = true;
    if (node->is_long && !accepts_long_text(in, node->text)) {
        return NULL;
    }
    return is_within_limits(in, is_key ? 0 : node->values, depth + node->depth) ? node : NULL;
}

static bool is_null(const yaml_event_t *scalar) {
    static const char *const spellings[] = {"", "~", "null", "Null", "NULL"};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        if (strcmp((const char *)scalar->data.scalar.value, spellings[i]) == 0) {
            return scalar->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        }
    }
    return false;
}

NKB_OWN_FRAME static bool read_scalar(reader *in, nkb_node *node) {
    const char *text = (const char *)in->event.data.scalar.value;
    size_t length = in->event.data.scalar.length;
    node->is_long = length > NKB_MOST_TEXT_BYTES && !in->is_foreign;
    if (node->is_long && !accepts_long_text(in, text)) {
        return false;
    }
    if (strlen(text) < length) {
        nkb_error(in->problems, event_location(in), "This text contains an invisible zero character. Remove it.");
        return false;
    }
    node->kind = is_null(&in->event) ? NKB_EMPTY : NKB_SCALAR;
    node->is_quoted = in->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    size_t line_breaks = in->event.end_mark.line - in->event.start_mark.line;
    if (line_breaks > 0 && in->event.data.scalar.style != YAML_LITERAL_SCALAR_STYLE) {
        /* A folded block starts on the line above its text, and ends on the line below. */
        size_t lines = in->event.data.scalar.style == YAML_FOLDED_SCALAR_STYLE
                           ? line_breaks - (in->event.end_mark.column == 0)
                           : line_breaks + 1;
        node->joined_lines = lines > 1 ? (uint32_t)lines : 0;
    }
    node->text = (node->is_quoted ? nkb_pool_copy : nkb_copy_unquoted)(in->problems->pool, text, length);
    return node->text != NULL;
}

static const nkb_node *read_node(reader *in, size_t depth, bool is_key);

static bool read_key(reader *in, size_t depth, nkb_entry *entry) {
    in->key = NULL;
    const nkb_node *key = read_node(in, depth, true);
    if (key && !key->text) {
        nkb_error(in->problems, entry->location, "A key cannot start with [ or {. Put the name in quotes.");
    }
    entry->key = key ? key->text : NULL;
    return entry->key && advance(in);
}

static bool read_value(reader *in, size_t depth, nkb_entry *entry) {
    entry->value_start = event_location(in);
    entry->is_alias = in->event.type == YAML_ALIAS_EVENT;
    in->key = entry->key;
    entry->value = read_node(in, depth, false);
    if (entry->value && (entry->is_alias || entry->value->text || entry->value->is_flow)) {
        in->last_end = location_of(in->event.end_mark);
    }
    entry->value_end = in->last_end;
    return entry->value != NULL;
}

static bool read_entries(reader *in, size_t depth, nkb_node *node) {
    node->depth = 1;
    for (nkb_entry **link = &node->first; advance(in); link = &(*link)->next) {
        if (in->event.type == YAML_MAPPING_END_EVENT || in->event.type == YAML_SEQUENCE_END_EVENT) {
            return true;
        }
        nkb_entry *entry = *link = nkb_pool_take(in->problems->pool, 1, sizeof *entry);
        if (!entry) {
            return false;
        }
        entry->location = event_location(in);
        if (node->kind == NKB_MAPPING && !read_key(in, depth, entry)) {
            return false;
        }
        if (!read_value(in, depth, entry)) {
            return false;
        }
        node->values += entry->value->values;
        node->depth = entry->value->depth >= node->depth ? entry->value->depth + 1 : node->depth;
    }
    return false;
}

typedef struct properties {
    nkb_node_kind kind;
    const yaml_char_t *anchor, *tag;
    bool is_flow;
} properties;

static properties properties_of(const yaml_event_t *event) {
    switch (event->type) {
    case YAML_MAPPING_START_EVENT:
        return (properties){NKB_MAPPING, event->data.mapping_start.anchor, event->data.mapping_start.tag,
                            event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE};
    case YAML_SEQUENCE_START_EVENT:
        return (properties){NKB_LIST, event->data.sequence_start.anchor, event->data.sequence_start.tag,
                            event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE};
    default:
        return (properties){NKB_SCALAR, event->data.scalar.anchor, event->data.scalar.tag};
    }
}

NKB_OWN_FRAME static bool accepts_tag(reader *in, const char *tag) {
    static const char standard[] = "tag:yaml.org,2002:";
    if (tag && !in->is_foreign && strncmp(tag, standard, sizeof standard - 1) != 0) {
        nkb_error(in->problems, event_location(in), "YAML reads %s as a tag. Remove it, or put the text in quotes.",
                  nkb_quote(tag).text);
        return false;
    }
    return true;
}

/* "&d" and "&desc" are likelier to be meant as anchors. */
static bool is_colour_code(const char *anchor) {
    return strchr("0123456789abcdefklmnorABCDEFKLMNOR", anchor[0]) &&
           strncmp(anchor, "desc", strnlen(anchor, strlen("desc"))) != 0;
}

NKB_OWN_FRAME static void note_colour_code(reader *in, nkb_node *node, const char *anchor, bool is_key) {
    if (is_key && anchor[1]) {
        nkb_warning(in->problems, event_location(in),
                    "YAML removes & and %s from this name. Put a name with a colour code in quotes.",
                    nkb_quote(anchor).text);
    }
    colour_anchor *found = is_in_description(in) ? nkb_pool_take(in->problems->pool, 1, sizeof *found) : NULL;
    if (found) {
        *found = (colour_anchor){node, anchor, in->colour_anchors};
        in->colour_anchors = found;
    }
}

/* Only the whole file shows that no alias uses an anchor. */
static void restore_colour_codes(const reader *in) {
    for (const colour_anchor *at = in->colour_anchors; at; at = at->next) {
        nkb_node *node = at->node;
        size_t size = strlen(at->anchor) + strlen(node->text) + sizeof "& ";
        if (!node->is_aliased && size <= NKB_MAX_DESCRIPTION_BYTES) {
            node->text = nkb_pool_print(in->problems->pool, "&%s%s%s", at->anchor, *node->text ? " " : "", node->text);
            node->kind = NKB_SCALAR;
            node->anchor_is_text = true;
        }
    }
}

/* `depth` counts the lists and mappings around the node. */
static const nkb_node *read_node(reader *in, size_t depth, bool is_key) {
    if (in->event.type == YAML_ALIAS_EVENT) {
        return read_alias(in, depth, is_key);
    }
    nkb_pool *pool = in->problems->pool;
    properties head = properties_of(&in->event);
    bool is_scalar = head.kind == NKB_SCALAR;
    const char *anchor = (const char *)head.anchor;
    anchor = anchor ? nkb_pool_copy(pool, anchor, strlen(anchor)) : NULL;
    nkb_node *node = nkb_pool_take(pool, 1, sizeof *node);
    if (!node || pool->failed || !accepts_tag(in, (const char *)head.tag) ||
        !is_within_limits(in, !is_key, depth + !is_scalar)) {
        return NULL;
    }
    *node = (nkb_node){.kind = head.kind, .is_flow = head.is_flow, .values = 1};
    if (!(is_scalar ? read_scalar(in, node) : read_entries(in, depth + 1, node))) {
        return NULL;
    }
    if (anchor && is_scalar && !node->is_quoted && !in->is_foreign && is_colour_code(anchor)) {
        note_colour_code(in, node, anchor, is_key);
    }
    /* The anchor is registered only now, so that no node can contain itself. */
    return !anchor || nkb_name_table_put(&in->anchors, pool, anchor, node) ? node : NULL;
}

static bool read_stream(reader *in, nkb_entry *root) {
    static const nkb_node nothing = {.kind = NKB_EMPTY, .text = ""};
    *root = (nkb_entry){.location = {1, 1}, .value_start = {1, 1}, .value_end = {1, 1}, .value = &nothing};
    while (advance(in)) {
        if (in->event.type == YAML_STREAM_END_EVENT) {
            return true;
        }
        if (in->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        nkb_entry document = {.location = event_location(in)};
        if (!accepts_directives(in) || !advance(in) || !read_value(in, 0, &document)) {
            return false;
        }
        if (root->value->kind == NKB_EMPTY) {
            *root = document;
        } else if (document.value->kind != NKB_EMPTY) {
            nkb_error(in->problems, document.location, "A second YAML document starts here. Remove the '---' line.");
            return false;
        }
    }
    return false;
}

static const nkb_entry *read_document(const void *bytes, size_t size, bool is_foreign, nkb_problems *problems) {
    if (size > NKB_MOST_FILE_BYTES) {
        nkb_error(problems, (nkb_location){1, 1}, "The file is too large. The limit is 8 MiB (%d bytes).",
                  NKB_MOST_FILE_BYTES);
        return NULL;
    }
    reader in = {
        .bytes = size > 0 ? bytes : (const void *)"", .size = size, .problems = problems, .is_foreign = is_foreign};
    nkb_entry *root = nkb_pool_take(problems->pool, 1, sizeof *root);
    if (!root || !yaml_parser_initialize(&in.parser)) {
        problems->pool->failed = true;
        return NULL;
    }
    yaml_parser_set_input(&in.parser, supply_bytes, &in);
    bool is_whole = read_stream(&in, root);
    restore_colour_codes(&in);
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    return is_whole ? root : NULL;
}

const nkb_entry *nkb_document_read(const void *bytes, size_t size, nkb_problems *problems) {
    return read_document(bytes, size, false, problems);
}

const nkb_entry *nkb_document_read_foreign(const void *bytes, size_t size, nkb_problems *problems) {
    return read_document(bytes, size, true, problems);
}

size_t nkb_entry_count(const nkb_node *node) {
    size_t count = 0;
    for (const nkb_entry *entry = node->first; entry; entry = entry->next) {
        count++;
    }
    return count;
}

bool nkb_is_merge_key(const nkb_entry *entry) {
    return entry->key && strcmp(entry->key, "<<") == 0;
}
