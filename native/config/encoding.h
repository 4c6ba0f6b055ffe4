/* A file's text as plain UTF-8, and back into the form that it was saved in. The file must be one that libyaml reads.
 */
#ifndef NKB_ENCODING_H
#define NKB_ENCODING_H

#include "nkb/buffer.h"

typedef enum nkb_encoding {
    NKB_UTF8,
    NKB_UTF8_WITH_MARK,
    NKB_UTF16_LITTLE,
    NKB_UTF16_BIG,
} nkb_encoding;

nkb_encoding nkb_decode(const unsigned char *bytes, size_t size, nkb_buffer *text);
void nkb_encode(const nkb_buffer *text, nkb_encoding encoding, nkb_buffer *bytes);

#endif
