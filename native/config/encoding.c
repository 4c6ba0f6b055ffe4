#include "encoding.h"

#include <string.h>
#include <utf8proc.h>

enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    BEYOND_16_BITS = 0x10000
};

static const char *const marks[] = {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};

static int32_t unit_at(const unsigned char *bytes, bool is_big) {
    return bytes[!is_big] << 8 | bytes[is_big];
}

nkb_encoding nkb_decode(const unsigned char *bytes, size_t size, nkb_buffer *text) {
    nkb_encoding encoding = NKB_UTF16_BIG;
    while (encoding > NKB_UTF8 &&
           (size < strlen(marks[encoding]) || memcmp(bytes, marks[encoding], strlen(marks[encoding])) != 0)) {
        encoding--;
    }
    size_t at = strlen(marks[encoding]);
    nkb_buffer_add(text, "");
    if (encoding <= NKB_UTF8_WITH_MARK && at < size) {
        nkb_buffer_append(text, (const char *)bytes + at, size - at);
    }
    for (; encoding >= NKB_UTF16_LITTLE && at + 2 <= size; at += 2) {
        int32_t character = unit_at(bytes + at, encoding == NKB_UTF16_BIG);
        if (character >= HIGH_SURROGATE && character < LOW_SURROGATE && at + 4 <= size) {
            at += 2;
            character = BEYOND_16_BITS + ((character - HIGH_SURROGATE) << SURROGATE_BITS) +
                        unit_at(bytes + at, encoding == NKB_UTF16_BIG) - LOW_SURROGATE;
        }
        utf8proc_uint8_t encoded[4];
        nkb_buffer_append(text, (const char *)encoded, (size_t)utf8proc_encode_char(character, encoded));
    }
    return encoding;
}

static void add_unit(nkb_buffer *bytes, int32_t unit, bool is_big) {
    char pair[2];
    pair[is_big] = (char)(unit & 0xFF);
    pair[!is_big] = (char)(unit >> 8);
    nkb_buffer_append(bytes, pair, 2);
}

void nkb_encode(const nkb_buffer *text, nkb_encoding encoding, nkb_buffer *bytes) {
    nkb_buffer_add(bytes, marks[encoding]);
    bytes->failed |= text->failed;
    const char *at = nkb_buffer_text(text);
    if (encoding <= NKB_UTF8_WITH_MARK) {
        nkb_buffer_add(bytes, at);
        return;
    }
    utf8proc_int32_t character = 0;
    for (utf8proc_ssize_t length = 0;
         *at && (length = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &character)) > 0; at += length) {
        if (character >= BEYOND_16_BITS) {
            add_unit(bytes, HIGH_SURROGATE + ((character - BEYOND_16_BITS) >> SURROGATE_BITS),
                     encoding == NKB_UTF16_BIG);
            character = LOW_SURROGATE + (character & ((1 << SURROGATE_BITS) - 1));
        }
        add_unit(bytes, character, encoding == NKB_UTF16_BIG);
    }
}
