#include "quote.h"

#include <stdio.h>
#include <string.h>

#include "utf8.h"

nkb_quoted nkb_quote(const char *text) {
    nkb_quoted quoted = {"'"};
    const size_t room = sizeof quoted.text - sizeof "\\xFF...'";
    size_t used = 1;
    while (*text && used < room) {
        int32_t character = 0;
        size_t length = nkb_read_character(text, &character);
        if (nkb_is_control(character)) {
            used += (size_t)snprintf(quoted.text + used, sizeof "\\xFF", "\\x%02X", (unsigned char)*text++);
        } else {
            memcpy(quoted.text + used, text, length);
            used += length;
            text += length;
        }
    }
    (void)snprintf(quoted.text + used, sizeof quoted.text - used, "%s'", *text ? "..." : "");
    return quoted;
}

size_t nkb_curly_quote_length(const char *text) {
    static const char *const quotes[] = {"“", "”", "„", "‘", "’", "‚", "«", "»", "「", "」"};
    for (size_t i = 0; (*text & 0x80) && i < sizeof quotes / sizeof *quotes; i++) {
        if (strncmp(text, quotes[i], strlen(quotes[i])) == 0) {
            return strlen(quotes[i]);
        }
    }
    return 0;
}

char *nkb_copy_unquoted(nkb_pool *pool, const char *text, size_t length) {
    size_t start = nkb_curly_quote_length(text);
    size_t end = start;
    while (start > 0 && end < length && nkb_curly_quote_length(text + end) == 0) {
        end++;
    }
    bool is_quoted = start > 0 && end < length && end + nkb_curly_quote_length(text + end) == length;
    return is_quoted ? nkb_pool_copy(pool, text + start, end - start) : nkb_pool_copy(pool, text, length);
}
