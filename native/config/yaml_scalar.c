#include "yaml_scalar.h"

#include <string.h>

#include "choices.h"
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
