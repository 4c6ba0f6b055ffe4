#include "pattern.h"

#include <string.h>

#include "utf8.h"

static const char *after_character(const char *text) {
    int32_t character = 0;
    return text + nkb_read_character(text, &character);
}

bool nkb_is_pattern(const char *text) {
    return strpbrk(text, "*?") != NULL;
}

bool nkb_pattern_matches(const char *pattern, const char *text) {
    const char *after_star = NULL;
    const char *star_end = NULL;
    while (*text) {
        if (*pattern == '*') {
            after_star = ++pattern;
            star_end = text;
        } else if (*pattern == '?') {
            pattern++;
            text = after_character(text);
        } else if (*pattern == *text) {
            pattern++;
            text++;
        } else if (after_star) {
            pattern = after_star;
            text = star_end = after_character(star_end);
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, "*")] == '\0';
}
