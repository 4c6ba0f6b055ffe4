#include <stdio.h>
#include <string.h>

#include "list.h"
#include "nearest.h"
#include "nkb/config.h"

/* What a word adds to a label's meaning. */
enum {
    FILLER = 0,
    HORIZONTAL = 1 << 0,
    VERTICAL = 1 << 1,
    FRICTION = 1 << 2,
    EXTRA = 1 << 3,
    LIMIT = 1 << 4,
    MAXIMUM = 1 << 5,
    MINIMUM = 1 << 6,
    SPRINT = 1 << 7,
    STOP = 1 << 8,
    OTHER_HIT = 1 << 9,
    UNKNOWN = 1 << 10,
};

enum {
    MAX_LABEL_BYTES = 200,
    MAX_TYPOS = 2,
};

/* Each word is followed by a space. */
static const struct {
    unsigned meaning;
    const char *words;
} vocabulary[] = {
    {HORIZONTAL, "horizontal horiz hor h "},
    {VERTICAL, "vertical vert v "},
    {FRICTION, "friction fric f "},
    {EXTRA, "extra bonus "},
    {EXTRA | HORIZONTAL, "eh "},
    {EXTRA | VERTICAL, "ev "},
    {LIMIT, "limit cap "},
    {LIMIT | VERTICAL, "vl "},
    {MAXIMUM, "maximum max "},
    {MINIMUM, "minimum min "},
    {SPRINT, "sprinting sprint wtap "},
    {STOP, "stop "},
    {OTHER_HIT,
     "air rod fishing bow arrow snowball egg pearl projectile projectiles explosion explosions fireball tnt "},
    {FILLER, "knockback kb base value values divisor setting settings config spigot set edit the and is to "},
    {FILLER, "public private protected static final const double float val var this getter setter "},
};

static const struct {
    unsigned meaning;
    nkb_key key;
} meanings[] = {
    {HORIZONTAL, NKB_HORIZONTAL},
    {VERTICAL, NKB_VERTICAL},
    {FRICTION, NKB_FRICTION},
    {FRICTION | HORIZONTAL, NKB_FRICTION_HORIZONTAL},
    {FRICTION | VERTICAL, NKB_FRICTION_VERTICAL},
    {EXTRA | HORIZONTAL, NKB_HORIZONTAL_EXTRA},
    {EXTRA | VERTICAL, NKB_VERTICAL_EXTRA},
    {LIMIT, NKB_VERTICAL_LIMIT},
    {LIMIT | VERTICAL, NKB_VERTICAL_LIMIT},
    {MAXIMUM | VERTICAL, NKB_VERTICAL_MAX},
    {MINIMUM | VERTICAL, NKB_VERTICAL_MIN},
    {SPRINT | EXTRA | HORIZONTAL, NKB_SPRINT_HORIZONTAL},
    {SPRINT | EXTRA | VERTICAL, NKB_SPRINT_VERTICAL},
    {STOP | SPRINT, NKB_SPRINT_RULE},
};

nkb_label nkb_label_of(const char *text) {
    size_t length = strlen(text);
    return (nkb_label){text, length < NKB_MOST_TEXT_BYTES ? length : NKB_MOST_TEXT_BYTES};
}

typedef struct letters {
    char text[MAX_LABEL_BYTES + 1];
} letters;

/* In lower case, without spaces and punctuation. A long label is cut, and is then too long to be a key. */
static letters letters_of(nkb_label label) {
    letters found = {""};
    size_t count = 0;
    for (size_t i = 0; i < label.length && count < MAX_LABEL_BYTES; i++) {
        char lower = (char)(label.text[i] >= 'A' && label.text[i] <= 'Z' ? label.text[i] - 'A' + 'a' : label.text[i]);
        if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9') || lower & 0x80) {
            found.text[count++] = lower;
        }
    }
    return found;
}

/* The length of the longest word that the text starts with, or 0. */
static size_t read_word(const char *text, unsigned *meaning) {
    size_t longest = 0;
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary; i++) {
        const char *words = vocabulary[i].words;
        for (const char *word = strchr(words, *text); word; word = strchr(word + 1, *text)) {
            size_t length = word == words || word[-1] == ' ' ? (size_t)(strchr(word, ' ') - word) : 0;
            if (length > longest && strncmp(text, word, length) == 0) {
                longest = length;
                *meaning = vocabulary[i].meaning;
            }
        }
    }
    return longest;
}

static unsigned meaning_of(nkb_label label) {
    const letters all = letters_of(label);
    unsigned total = all.text[MAX_LABEL_BYTES - 1] ? UNKNOWN : FILLER;
    for (const char *rest = all.text; *rest;) {
        unsigned meaning = FILLER;
        size_t length = read_word(rest, &meaning);
        if (length == 0 || total & meaning & ~(unsigned)OTHER_HIT) {
            return UNKNOWN;
        }
        total |= meaning;
        rest += length;
    }
    return total;
}

static nkb_key key_meaning(unsigned meaning) {
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++) {
        if (meanings[i].meaning == meaning) {
            return meanings[i].key;
        }
    }
    return NKB_KEY_COUNT;
}

nkb_key nkb_list_key(nkb_label label) {
    return key_meaning(meaning_of(label));
}

nkb_key nkb_list_key_in(const char *section, const char *key) {
    unsigned outer = meaning_of(nkb_label_of(section));
    unsigned inner = meaning_of(nkb_label_of(key));
    bool is_group = outer != FILLER || strcmp(letters_of(nkb_label_of(section)).text, "base") == 0;
    return is_group && !(outer & inner) ? key_meaning(outer | inner) : NKB_KEY_COUNT;
}

static bool is_misspelling(const char *typed, const char *start, const char *end) {
    size_t length = strlen(start) + strlen(end);
    if (strlen(typed) > length + MAX_TYPOS || strlen(typed) + MAX_TYPOS < length) {
        return false;
    }
    letters name;
    (void)snprintf(name.text, sizeof name.text, "%s%s", start, end);
    nkb_nearest nearest = {.typed = typed};
    nkb_nearest_offer(&nearest, name.text);
    return nearest.name && nearest.distance <= MAX_TYPOS;
}

nkb_key nkb_list_similar_key(nkb_label label, const bool *is_given) {
    static const struct {
        nkb_key key;
        const char *first, *second;
    } usual[] = {{NKB_VERTICAL_LIMIT, "vertical", "limit"}, {NKB_HORIZONTAL_EXTRA, "extra", "horizontal"},
                 {NKB_VERTICAL_EXTRA, "extra", "vertical"}, {NKB_FRICTION, "friction", ""},
                 {NKB_HORIZONTAL, "horizontal", ""},        {NKB_VERTICAL, "vertical", ""}};
    const letters all = letters_of(label);
    const char *typed = all.text + (strncmp(all.text, "knockback", strlen("knockback")) == 0 ? strlen("knockback") : 0);
    for (size_t i = 0; i < sizeof usual / sizeof *usual; i++) {
        const char *first = usual[i].first;
        const char *second = usual[i].second;
        if (!(is_given && is_given[usual[i].key]) &&
            ((strstr(typed, first) && strstr(typed, second)) || is_misspelling(typed, first, second) ||
             (*second && is_misspelling(typed, second, first)))) {
            return usual[i].key;
        }
    }
    bool lacks_extra = !(is_given && is_given[NKB_HORIZONTAL_EXTRA]);
    return lacks_extra && strcmp(typed, "extra") == 0 ? NKB_HORIZONTAL_EXTRA : NKB_KEY_COUNT;
}

bool nkb_is_filler(nkb_label label) {
    return meaning_of(label) == FILLER;
}

bool nkb_names_special_hit(nkb_label label) {
    unsigned meaning = meaning_of(label);
    for (size_t start = 0, end = 0; end <= label.length && end < MAX_LABEL_BYTES; end++) {
        if (end == label.length || strchr(" -_", label.text[end])) {
            meaning |= meaning_of((nkb_label){label.text + start, end - start});
            start = end + 1;
        }
    }
    return (meaning & (OTHER_HIT | SPRINT | EXTRA)) != 0;
}

bool nkb_is_about_knockback(nkb_label label) {
    const letters all = letters_of(label);
    return strstr(all.text, "knockback") || strstr(all.text, "profile") || strncmp(all.text, "kb", 2) == 0;
}
