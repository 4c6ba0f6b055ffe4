#include "values.h"

#include <math.h>
#include <string.h>

#include "names.h"
#include "number.h"
#include "quote.h"
#include "utf8.h"

const char *nkb_read_name(nkb_problems *problems, const nkb_entry *entry, const char *noun) {
    const char *text = entry->value->text;
    if (!text || !*text || nkb_has_control_character(text)) {
        nkb_error(problems, entry->location, "%s needs one %s. Write it after the colon.", nkb_quote(entry->key).text,
                  noun);
        return NULL;
    }
    return text;
}

bool nkb_read_number(nkb_problems *problems, const char *key, const nkb_entry *entry, double largest, double *value) {
    const char *text = entry->value->text;
    if (!text || entry->value->kind != NKB_SCALAR) {
        nkb_error(problems, entry->location, "'%s' needs a number. Write one, or remove the key.", key);
        return false;
    }
    nkb_number_reading reading = nkb_number_read(text, value);
    if (reading != NKB_NUMBER_OK) {
        nkb_error(problems, entry->location, "'%s' is %s, which is not a %s. %s.", key, nkb_quote(text).text,
                  reading == NKB_NUMBER_NOT_FINITE ? "usable number" : "number",
                  strchr(text, '#') ? "Put a space before the # of a comment" : "Write digits, such as 1 or 0.4");
        return false;
    }
    if (nkb_is_ambiguous_number(text, *value, largest)) {
        nkb_error(problems, entry->location, "'%s' is %s, which could mean two things. Write %s or %s.", key,
                  nkb_quote(text).text, nkb_number(*value).text, nkb_fixed(*value * 1000, 0).text);
        return false;
    }
    return true;
}

static bool read_word(nkb_problems *problems, const nkb_key_info *info, const nkb_entry *entry, double *value) {
    const char *text = entry->value->text ? entry->value->text : "";
    *value = nkb_find_choice(text, info->choices);
    if (*value < 0) {
        nkb_buffer choices = {0};
        nkb_add_choices(&choices, info->choices);
        nkb_error(problems, entry->location, "'%s' is %s. Write %s.", info->name, nkb_quote(text).text,
                  nkb_pool_keep(problems->pool, &choices));
    }
    return *value >= 0;
}

bool nkb_read_value(nkb_problems *problems, nkb_key key, const nkb_entry *entry, double *value) {
    static const char *const none[] = {"none", NULL};
    const nkb_key_info *info = nkb_key_describe(key);
    if (info->unset && entry->value->text && nkb_find_choice(entry->value->text, none) == 0) {
        *value = NAN;
        return true;
    }
    if (info->choices) {
        return read_word(problems, info, entry, value);
    }
    const char *text = entry->value->text;
    double number = 0;
    if (info->unset && text && !nkb_number_parse(text, &number) && nkb_find_switch(text) >= 0) {
        nkb_error(
            problems, entry->location,
            "'%s' is %s, but this key cannot be turned on or off. Write a number, or write none to leave it unset.",
            info->name, nkb_quote(text).text);
        return false;
    }
    if (!nkb_read_number(problems, info->name, entry, info->maximum, value)) {
        return false;
    }
    if (!nkb_key_accepts(key, *value)) {
        nkb_error(problems, entry->location, "'%s' is %s, which is out of range. Write %s%s from %s to %s.", info->name,
                  nkb_number(*value).text, info->allows_zero ? "0, or " : "",
                  info->is_whole ? "a whole number" : "a number", nkb_number(info->minimum).text,
                  nkb_number(info->maximum).text);
        return false;
    }
    if (key == NKB_ATTACKER_SLOWDOWN && *value != info->defaults[NKB_VANILLA]) {
        nkb_warning(problems, entry->location,
                    "Players will not feel this 'attacker-slowdown', because their game always uses 0.6.");
    }
    *value += 0.0; /* turns -0 into 0 */
    return true;
}

/* Turns each run of line breaks and tabs, with the spaces around it, into one space. */
static void join_lines(char *text) {
    char *end = text;
    for (const char *at = text; *at;) {
        size_t gap = strspn(at, " \t\r\n");
        size_t length = gap > 0 ? gap : 1;
        if (strspn(at, " ") == gap) {
            memmove(end, at, length);
            end += length;
        } else if (end > text && at[gap]) {
            *end++ = ' ';
        }
        at += length;
    }
    *end = '\0';
}

const char *nkb_read_description(nkb_problems *problems, const nkb_entry *entry, nkb_pool *pool) {
    const nkb_node *node = entry->value;
    if (node->kind == NKB_EMPTY) {
        if (!*node->text) {
            nkb_warning(problems, entry->location,
                        "'description' is empty. If the text starts with #, put it in quotes.");
        }
        return NULL;
    }
    char *text = node->text ? nkb_pool_copy(pool, node->text, strlen(node->text)) : NULL;
    if (text) {
        join_lines(text);
    }
    if (!node->text || (text && nkb_has_control_character(text))) {
        nkb_error(problems, entry->location, "'description' needs plain text. %s.",
                  node->text ? "Remove its invisible control characters"
                             : "Put text that has brackets or colons in quotes");
    }
    return text && *text ? text : NULL;
}
