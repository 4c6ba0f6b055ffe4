#include "nkb/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(nkb_buffer *buffer, size_t extra) {
    if (!buffer->failed && buffer->capacity - buffer->length <= extra) {
        size_t capacity = 2 * (buffer->length + extra) + 64;
        char *data = realloc(buffer->data, capacity);
        if (data) {
            buffer->data = data;
            buffer->capacity = capacity;
        } else {
            buffer->failed = true;
        }
    }
    return !buffer->failed;
}

void nkb_buffer_append(nkb_buffer *buffer, const char *bytes, size_t length) {
    if (reserve(buffer, length)) {
        memcpy(buffer->data + buffer->length, bytes, length);
        buffer->length += length;
        buffer->data[buffer->length] = '\0';
    }
}

void nkb_buffer_add(nkb_buffer *buffer, const char *text) {
    nkb_buffer_append(buffer, text, strlen(text));
}

void nkb_buffer_vprint(nkb_buffer *buffer, const char *format, va_list arguments) {
    char short_text[256]; /* most texts fit, and are then formatted only once */
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(short_text, sizeof short_text, format, measured);
    va_end(measured);
    if (length > 0 && (size_t)length < sizeof short_text) {
        nkb_buffer_append(buffer, short_text, (size_t)length);
    } else if (length > 0 && reserve(buffer, (size_t)length)) {
        (void)vsnprintf(buffer->data + buffer->length, (size_t)length + 1, format, arguments);
        buffer->length += (size_t)length;
    }
}

void nkb_buffer_print(nkb_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nkb_buffer_vprint(buffer, format, arguments);
    va_end(arguments);
}

const char *nkb_buffer_text(const nkb_buffer *buffer) {
    return buffer->length > 0 ? buffer->data : "";
}

void nkb_buffer_clear(nkb_buffer *buffer) {
    buffer->length = 0;
}

void nkb_buffer_free(nkb_buffer *buffer) {
    free(buffer->data);
    *buffer = (nkb_buffer){0};
}
