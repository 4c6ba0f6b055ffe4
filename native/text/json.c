#include "json.h"

#include <math.h>
#include <string.h>

#include "number.h"

static void add_string(nkb_buffer *json, const char *text) {
    nkb_buffer_add(json, "\"");
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') {
            nkb_buffer_print(json, "\\%c", *text);
        } else if ((unsigned char)*text < ' ') {
            nkb_buffer_print(json, "\\u%04x", (unsigned)*text);
        } else {
            nkb_buffer_append(json, text, 1);
        }
    }
    nkb_buffer_add(json, "\"");
}

static void begin_value(nkb_buffer *json, const char *key) {
    if (json->length > 0 && !strchr("{[", json->data[json->length - 1])) {
        nkb_buffer_add(json, ", ");
    }
    if (key) {
        add_string(json, key);
        nkb_buffer_add(json, ": ");
    }
}

static void add_literal(nkb_buffer *json, const char *key, const char *literal) {
    begin_value(json, key);
    nkb_buffer_add(json, literal);
}

void nkb_json_begin_object(nkb_buffer *json, const char *key) {
    add_literal(json, key, "{");
}

void nkb_json_end_object(nkb_buffer *json) {
    nkb_buffer_add(json, "}");
}

void nkb_json_begin_array(nkb_buffer *json, const char *key) {
    add_literal(json, key, "[");
}

void nkb_json_end_array(nkb_buffer *json) {
    nkb_buffer_add(json, "]");
}

void nkb_json_text(nkb_buffer *json, const char *key, const char *text) {
    if (text) {
        begin_value(json, key);
        add_string(json, text);
    } else {
        add_literal(json, key, "null");
    }
}

void nkb_json_number(nkb_buffer *json, const char *key, double number) {
    nkb_number_text digits = nkb_number(number);
    add_literal(json, key, isfinite(number) ? digits.text : "null");
}

void nkb_json_numbers(nkb_buffer *json, const char *key, const double *numbers, size_t count) {
    nkb_json_begin_array(json, key);
    for (size_t i = 0; i < count; i++) {
        nkb_json_number(json, NULL, numbers[i]);
    }
    nkb_json_end_array(json);
}
