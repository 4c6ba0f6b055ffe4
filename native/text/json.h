/* Writes one JSON value into a buffer. `key` is the member's name inside an object, and NULL elsewhere. */
#ifndef NKB_JSON_H
#define NKB_JSON_H

#include "nkb/buffer.h"

void nkb_json_begin_object(nkb_buffer *json, const char *key);
void nkb_json_end_object(nkb_buffer *json);
void nkb_json_begin_array(nkb_buffer *json, const char *key);
void nkb_json_end_array(nkb_buffer *json);

/* A NULL text, or a number that is not finite, is written as null. */
void nkb_json_text(nkb_buffer *json, const char *key, const char *text);
void nkb_json_number(nkb_buffer *json, const char *key, double number);
void nkb_json_numbers(nkb_buffer *json, const char *key, const double *numbers, size_t count);

#endif
