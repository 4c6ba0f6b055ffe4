/* UTF-8 text, character by character. */
#ifndef NKB_UTF8_H
#define NKB_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Returns the character's length in bytes. A byte that is not UTF-8 has length 1, and gives the character -1. */
size_t nkb_read_character(const char *text, int32_t *character);

/* Also true for line separators, and for -1. */
bool nkb_is_control(int32_t character);
bool nkb_has_control_character(const char *text);

/* The columns that the text takes on a terminal. */
size_t nkb_text_width(const char *text);

#endif
