#include "values.h"

#include <math.h>

#include "fields.h"
#include "names.h"
#include "number.h"

static bool read_word(nkb_problems *problems, const nkb_key_info *info, const nkb_entry *entry, double *value) {
    const char *text = entry->value->text ? entry->value->text : "";
    *value = nkb_find_choice(text, info->choices);
    if (*value < 0) {
        nkb_buffer choices = {0};
        nkb_add_choices(&choices, info->choices);
        nkb_error(problems, entry->place, "'%s' is %s; write %s", info->name, nkb_quote(text).text,
                  nkb_buffer_text(&choices));
        problems->pool->failed |= choices.failed;
        nkb_buffer_free(&choices);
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
    if (!nkb_read_number(problems, info->name, entry, info->maximum, value)) {
        return false;
    }
    if (!nkb_key_accepts(key, *value)) {
        nkb_error(problems, entry->place, "'%s' is %s, which is out of range; write %s%s from %s to %s", info->name,
                  nkb_number(*value).text, info->allows_zero ? "0, or " : "",
                  info->is_whole ? "a whole number" : "a number", nkb_number(info->minimum).text,
                  nkb_number(info->maximum).text);
        return false;
    }
    if (key == NKB_ATTACKER_SLOWDOWN && *value != info->defaults[NKB_VANILLA]) {
        nkb_warning(problems, entry->place,
                    "players will not feel this 'attacker-slowdown': game clients apply their own fixed 0.6");
    }
    *value += 0.0; /* turns -0 into 0 */
    return true;
}
