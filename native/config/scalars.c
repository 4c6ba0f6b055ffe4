#include "scalars.h"

#include <string.h>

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
    if (entry->value->kind != NKB_SCALAR) {
        nkb_error(problems, entry->location, "'%s' needs a number. Write one, or remove the key.", key);
        return false;
    }
    const char *text = entry->value->text;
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
