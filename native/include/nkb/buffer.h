/* Text that grows. Other calls append their messages and files to one of these.
 *
 * After a failed allocation a buffer ignores all appends, so one check of `failed` at the end is enough. Only one
 * thread may use a buffer at a time.
 *
 *     nkb_buffer line = {0};
 *     nkb_buffer_print(&line, "%d hits", 3);
 *     puts(line.failed ? "out of memory" : nkb_buffer_text(&line));
 *     nkb_buffer_free(&line);
 */
#ifndef NKB_BUFFER_H
#define NKB_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* Start from {0}, and end with nkb_buffer_free. */
typedef struct nkb_buffer {
    char *data;              /* owned by the buffer; NULL at first, and an append may move it */
    size_t length, capacity; /* bytes used, without the final zero, and bytes allocated */
    bool failed;             /* an allocation failed, so the text is incomplete */
} nkb_buffer;

/* Lets the compiler check a printf format. */
#define NKB_PRINTF(format_position, first_argument) __attribute__((format(printf, format_position, first_argument)))

/* Appends `length` bytes, which may include zeros. They must not lie in the buffer itself. */
void nkb_buffer_append(nkb_buffer *buffer, const char *bytes, size_t length);

/* The same for text that ends in a zero byte. */
void nkb_buffer_add(nkb_buffer *buffer, const char *text);

/* Appends as printf would print. Avoid floating-point numbers: their decimal point follows the locale. */
NKB_PRINTF(2, 3) void nkb_buffer_print(nkb_buffer *buffer, const char *format, ...);
NKB_PRINTF(2, 0) void nkb_buffer_vprint(nkb_buffer *buffer, const char *format, va_list arguments);

/* The text, ending in a zero byte. Never NULL, and valid until the buffer next changes. */
const char *nkb_buffer_text(const nkb_buffer *buffer);

/* Empties the buffer and keeps its memory. `failed` stays as it is. */
void nkb_buffer_clear(nkb_buffer *buffer);

/* Frees the memory and resets the buffer to {0}, ready to use again. */
void nkb_buffer_free(nkb_buffer *buffer);

#endif
