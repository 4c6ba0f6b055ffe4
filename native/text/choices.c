#include "choices.h"

#include <string.h>

#include "names.h"

static int index_of(const char *folded, const char *const *choices) {
    int found = -1;
    for (int i = 0; choices[i]; i++) {
        found = nkb_key_is(folded, choices[i]) ? i : found;
    }
    return found;
}

int nkb_find_switch(const char *text) {
    static const char *const words[] = {"off", "on",      "false",  "true",     "no",      "yes", "n",
                                        "y",   "disable", "enable", "disabled", "enabled", NULL};
    if ((text[0] == '0' || text[0] == '1') && !text[1]) {
        return text[0] - '0';
    }
    nkb_key_buffer scratch;
    int found = index_of(nkb_fold_key_in(&scratch, text), words);
    return found < 0 ? -1 : found % 2;
}

static int find_word(const char *text, const char *const *choices) {
    static const char prefix[] = NKB_GAME_NAMESPACE;
    nkb_key_buffer scratch;
    const char *folded = nkb_fold_key_in(&scratch, text);
    return index_of(strncmp(folded, prefix, strlen(prefix)) == 0 ? folded + strlen(prefix) : folded, choices);
}

int nkb_find_choice(const char *text, const char *const *choices) {
    int found = find_word(text, choices);
    int state = found < 0 && index_of("off", choices) >= 0 ? nkb_find_switch(text) : -1;
    return state < 0 ? found : index_of(state ? "on" : "off", choices);
}

void nkb_add_choices(nkb_buffer *out, const char *const *choices) {
    for (size_t i = 0; choices[i]; i++) {
        const char *separator = choices[i + 1] ? ", " : " or ";
        nkb_buffer_print(out, "%s%s", i == 0 ? "" : separator, choices[i]);
    }
}
