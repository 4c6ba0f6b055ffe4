/* Text that grows. After a failed allocation it ignores all appends, so one check at the end is enough. */
#ifndef NKB_BUFFER_H
#define NKB_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* Start from {0}. */
typedef struct nkb_buffer {
    char *data;
    size_t length, capacity;
    bool failed;
} nkb_buffer;

#define NKB_PRINTF(format_position, first_argument) __attribute__((format(printf, format_position, first_argument)))

void nkb_buffer_append(nkb_buffer *buffer, const char *bytes, size_t length);
void nkb_buffer_add(nkb_buffer *buffer, const char *text);

/* Not for floating-point numbers, which would follow the locale. */
NKB_PRINTF(2, 3) void nkb_buffer_print(nkb_buffer *buffer, const char *format, ...);
NKB_PRINTF(2, 0) void nkb_buffer_vprint(nkb_buffer *buffer, const char *format, va_list arguments);

/* Never NULL, and valid until the next change. */
const char *nkb_buffer_text(const nkb_buffer *buffer);

void nkb_buffer_clear(nkb_buffer *buffer);
void nkb_buffer_free(nkb_buffer *buffer);

#endif
