#include "syntax_error.h"

#include <string.h>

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

void nkb_explain_syntax_error(const yaml_parser_t *parser, const unsigned char *bytes, nkb_problems *problems) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        problems->pool->failed = true;
        return;
    }
    if (parser->error == YAML_READER_ERROR) {
        nkb_error(problems, location_of_offset(parser, bytes),
                  "This cannot be read as text (%s). Save the file as UTF-8.", parser->problem);
        return;
    }
    nkb_location location = nkb_location_of(parser->problem_mark);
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
            nkb_error(problems, explanations[i].points_at_context ? nkb_location_of(parser->context_mark) : location,
                      "%s", explanations[i].advice);
            return;
        }
    }
    nkb_error(problems, location, "This is not valid YAML (%s). Check the indentation, colons and quotes.",
              parser->problem);
}
