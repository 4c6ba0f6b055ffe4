#include "syntax_error.h"

#include <string.h>

/* The first row whose words are in libyaml's problem or its context applies. */
static const struct {
    const char *words;
    const char *advice;
    bool points_at_context;
} explanations[] = {
    {"scanning an alias", "* starts an alias; put a pattern that starts with * in quotes", true},
    {"scanning an anchor", "& starts an anchor; put text that starts with a colour code in quotes", true},
    {"unknown escape", "a backslash in double quotes starts an escape; use single quotes", false},
    {"quoted scalar", "this quote is never closed; add the closing quote", true},
    {"expected ':'", "this line is not 'key: value'; write a colon and a space after the key", true},
    {"flow sequence", "this list is not closed; write it as [a, b, c]", true},
    {"flow mapping", "this mapping is not closed; write it as {key: value, key: value}", true},
    {"mapping values are not allowed",
     "this colon is out of place; line the key up with its neighbours, check that the line above has a colon and an "
     "ordinary space (not a no-break one) after its key, or put the text in quotes",
     false},
    {"expected key",
     "this does not line up with the keys above it; indent neighbouring keys equally, write a list as [a, b], and put "
     "text that starts with [ in quotes",
     false},
    {"<document start>",
     "YAML took what is above this line for a whole file; check that its first key has a colon and an ordinary space "
     "(not a no-break one) after it, and is not indented",
     false},
    {"cannot start any token", "a key or value cannot start with this character; put the text in quotes", false},
};

/* A reader error has only a byte offset. */
static nkb_place place_of_offset(const yaml_parser_t *parser, const unsigned char *bytes) {
    bool is_utf8 = parser->encoding == YAML_UTF8_ENCODING;
    nkb_place place = {1, 1};
    for (size_t at = parser->encoding == YAML_UTF16BE_ENCODING; at < parser->problem_offset; at += is_utf8 ? 1 : 2) {
        if (bytes[at] == '\n') {
            place = (nkb_place){place.line + 1, 1};
        } else if (!is_utf8 || (bytes[at] & 0xC0) != 0x80) {
            place.column++;
        }
    }
    return place;
}

static bool mentions(const char *text, const char *words) {
    return text && strstr(text, words);
}

/* libyaml calls most tabs just a bad character, but its scanner stops on the one that it means. */
static bool stopped_at(const yaml_parser_t *parser, yaml_char_t character) {
    return parser->error == YAML_SCANNER_ERROR && parser->unread > 0 && *parser->buffer.pointer == character;
}

void nkb_explain_syntax_error(const yaml_parser_t *parser, const unsigned char *bytes, nkb_problems *problems) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        problems->pool->failed = true;
        return;
    }
    if (parser->error == YAML_READER_ERROR) {
        nkb_error(problems, place_of_offset(parser, bytes), "cannot read this as text (%s); save the file as UTF-8",
                  parser->problem);
        return;
    }
    nkb_place place = nkb_place_of(parser->problem_mark);
    if (stopped_at(parser, '`')) {
        nkb_error(problems, place, "this ` is not YAML; remove the ` marks that came with the pasted text");
        return;
    }
    if (stopped_at(parser, '\t')) {
        nkb_error(problems, place, "a tab is used as indentation; replace the file's tabs with spaces");
        return;
    }
    for (size_t i = 0; i < sizeof explanations / sizeof *explanations; i++) {
        if (mentions(parser->problem, explanations[i].words) || mentions(parser->context, explanations[i].words)) {
            nkb_error(problems, explanations[i].points_at_context ? nkb_place_of(parser->context_mark) : place, "%s",
                      explanations[i].advice);
            return;
        }
    }
    nkb_error(problems, place, "this is not valid YAML (%s); check the indentation, colons and quotes",
              parser->problem);
}
