#include "utf8.h"

#include <utf8proc.h>

size_t nkb_read_character(const char *text, int32_t *character) {
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, character);
    return length > 0 ? (size_t)length : 1;
}

bool nkb_is_control(int32_t character) {
    if (character < 0) {
        return true;
    }
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool nkb_has_control_character(const char *text) {
    while (*text) {
        int32_t character = 0;
        text += nkb_read_character(text, &character);
        if (nkb_is_control(character)) {
            return true;
        }
    }
    return false;
}

size_t nkb_text_width(const char *text) {
    size_t width = 0;
    while (*text) {
        int32_t character = 0;
        text += nkb_read_character(text, &character);
        width += character < 0 ? 1 : (size_t)utf8proc_charwidth(character);
    }
    return width;
}
