/* Wildcard patterns: `*` stands for any characters and `?` for one. */
#ifndef NKB_PATTERN_H
#define NKB_PATTERN_H

#include <stdbool.h>

bool nkb_is_pattern(const char *text);
bool nkb_pattern_matches(const char *pattern, const char *text);

#endif
