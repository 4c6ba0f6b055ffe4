#include "edit_words.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "names.h"
#include "nkb/rules.h"
#include "number.h"
#include "quote.h"

enum {
    CORNER_NUMBERS = 6
};

const char *const nkb_other_rule_keys[] = {"equals", "position", NULL};

typedef struct word_reader {
    const char *const *words;
    size_t count; /* that are left */
    nkb_pool *pool;
    nkb_buffer *refusal;
} word_reader;

static const char *copy_of(word_reader *in, const char *text, size_t length) {
    const char *copy = nkb_copy_unquoted(in->pool, text, length);
    return copy ? copy : "";
}

/* The next `count` words as one text. They stay unread. */
static const char *peek(word_reader *in, size_t count) {
    nkb_buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        nkb_buffer_print(&text, "%s%s", i > 0 ? " " : "", in->words[i]);
    }
    const char *copy = copy_of(in, nkb_buffer_text(&text), text.length);
    in->pool->failed |= text.failed;
    nkb_buffer_free(&text);
    return copy;
}

static const char *take(word_reader *in, size_t count) {
    count = count < in->count ? count : in->count;
    const char *text = peek(in, count);
    in->words += count;
    in->count -= count;
    return text;
}

static bool ends_with(const char *text, char character) {
    return *text && text[strlen(text) - 1] == character;
}

/* Takes `key value`, `key: value`, `key = value` and `key=value`. The sign of `key-=value` goes with the value. */
static nkb_key_edit take_key_and_value(word_reader *in) {
    const char *word = take(in, 1);
    size_t length = strcspn(word, ":=");
    bool has_sign = word[length] == '=' && length > 0 && strchr("+-", word[length - 1]);
    nkb_key_edit pair = {copy_of(in, word, length - has_sign), word + length - has_sign};
    pair.value += *pair.value && !has_sign;
    if (!*pair.value && in->count > 1 && strcmp(in->words[0], "=") == 0) {
        (void)take(in, 1);
    }
    if (*pair.value) {
        return pair;
    }
    if (in->count == 0) {
        return (nkb_key_edit){pair.key, NULL};
    }
    /* A first word with a space was in quotes. */
    bool is_text = nkb_find_choice(pair.key, (const char *[]){"description", NULL}) == 0 && !strchr(in->words[0], ' ');
    bool is_lone_sign = *in->words[0] && !in->words[0][strspn(in->words[0], "+-=")] && ends_with(in->words[0], '=');
    pair.value = take(in, is_text ? in->count : 1 + (size_t)is_lone_sign);
    return pair;
}

static bool read_keys(word_reader *in, nkb_edit *edit) {
    nkb_key_edit *pairs = nkb_pool_take(in->pool, in->count + 1, sizeof *pairs);
    if (!pairs) {
        return false;
    }
    size_t count = 0;
    do {
        pairs[count] = edit->kind == NKB_SET_KEY ? take_key_and_value(in) : (nkb_key_edit){take(in, 1), NULL};
        if (edit->kind == NKB_SET_KEY && !pairs[count].value) {
            nkb_buffer_print(in->refusal, "%s has no value. Type each key, then its value.",
                             nkb_quote(pairs[count].key).text);
            return false;
        }
        count++;
    } while (in->count > 0);
    edit->key = pairs[0].key;
    edit->value = pairs[0].value;
    edit->more = pairs + 1;
    edit->more_count = count - 1;
    return true;
}

static bool means_whole_world(const char *text) {
    return !strchr(text, ':') && nkb_find_choice(text, (const char *[]){"whole-world", NULL}) == 0;
}

static bool means_senders_world(const char *text) {
    return !strchr(text, ':') && nkb_find_choice(text, (const char *[]){"here", "this", "current", "~", NULL}) >= 0;
}

/* False unless all the words that are left say what becomes of the region. */
static bool read_region(word_reader *in, nkb_edit *edit) {
    const char *text = peek(in, in->count);
    edit->drops_region = means_whole_world(text);
    if (in->count == 0 || edit->drops_region) {
        return true;
    }
    double numbers[CORNER_NUMBERS];
    nkb_region *region = nkb_pool_take(in->pool, 1, sizeof *region);
    if (!region || !nkb_read_positions(text, numbers, CORNER_NUMBERS)) {
        return false;
    }
    for (size_t i = 0; i < CORNER_NUMBERS; i++) {
        if (fabs(numbers[i]) >= INT32_MAX) {
            return false;
        }
        (i < 3 ? region->low : region->high)[i % 3] = (int32_t)floor(numbers[i]);
    }
    edit->region = region;
    return true;
}

static bool read_area(word_reader *in, nkb_edit *edit) {
    /* 'x' or 'block' would pass for a label of the numbers after it. */
    bool starts_with_name =
        in->count > 1 && !strpbrk(in->words[0], "0123456789:=") && strcmp(in->words[0], "from") != 0;
    if (!starts_with_name && read_region(in, edit)) {
        return true;
    }
    size_t count = 1;
    while (count < in->count && (ends_with(in->words[count - 1], ',') || in->words[count][0] == ',')) {
        count++;
    }
    edit->world = take(in, count);
    if (edit->world[0] == '[' && strchr(edit->world, ',') && ends_with(edit->world, ']')) {
        edit->world = copy_of(in, edit->world + 1, strlen(edit->world) - 2);
    }
    if (means_senders_world(edit->world)) {
        nkb_buffer_print(
            in->refusal,
            "Type the world's name instead of %s. If the world is really called 'here', type minecraft:here.",
            nkb_quote(edit->world).text);
        return false;
    }
    if (!read_region(in, edit)) {
        nkb_buffer_print(in->refusal,
                         "%s is not a region. Type six numbers: X Y Z of one corner, then X Y Z of the opposite "
                         "corner. Put commas between several worlds, and put quotes around a name with spaces.",
                         nkb_quote(peek(in, in->count)).text);
        return false;
    }
    return true;
}

static bool read_rule_number(word_reader *in, const char *text, nkb_edit *edit) {
    double number = 0;
    if (!nkb_number_parse(text, &number) || number < 1 || number > INT32_MAX || number != floor(number) ||
        nkb_could_be_thousands(text)) {
        nkb_buffer_print(in->refusal, "%s is not a rule's number. Type /kb rule list to see the numbers.",
                         nkb_quote(text).text);
        return false;
    }
    edit->rule_number = (size_t)number;
    return true;
}

/* Also for `key:` and `key=value`. */
static int key_index(const char *word, const char *const *keys) {
    char key[32];
    (void)snprintf(key, sizeof key, "%.*s", (int)strcspn(word, ":="), word);
    return nkb_find_choice(key, keys);
}

static bool is_rule_key(const char *word) {
    static const char *const more[] = {"profile",     "kits",    "worlds",       "items", "effects",
                                       "permissions", "clients", "combat-modes", NULL};
    return key_index(word, nkb_condition_names) >= 0 || key_index(word, nkb_other_rule_keys) >= 0 ||
           key_index(word, more) >= 0;
}

/* A list may go on after a comma and a space. */
static nkb_key_edit take_condition(word_reader *in) {
    nkb_key_edit pair = take_key_and_value(in);
    size_t count = 0;
    while (pair.value && count < in->count && ends_with(count > 0 ? in->words[count - 1] : pair.value, ',') &&
           !is_rule_key(in->words[count])) {
        count++;
    }
    if (count > 0) {
        const char *both[] = {pair.value, take(in, count)};
        pair.value = peek(&(word_reader){both, 2, in->pool}, 2);
    }
    /* The comma between two conditions. */
    pair.value =
        pair.value && ends_with(pair.value, ',') ? copy_of(in, pair.value, strlen(pair.value) - 1) : pair.value;
    return pair;
}

/* The profile is the word after `profile`, or a first or last word that is no key. */
static bool read_new_rule(word_reader *in, nkb_edit *edit) {
    nkb_key_edit *pairs = nkb_pool_take(in->pool, in->count + 1, sizeof *pairs);
    edit->conditions = pairs;
    bool has_profile_key = false;
    for (size_t i = 0; i < in->count; i++) {
        has_profile_key |= key_index(in->words[i], (const char *[]){"profile", NULL}) == 0;
    }
    if (in->count > 1 && !has_profile_key && !is_rule_key(in->words[0])) {
        edit->profile = take(in, 1);
    }
    while (pairs && in->count > 0) {
        nkb_key_edit pair = take_condition(in);
        int own_key = nkb_find_choice(pair.key, (const char *[]){"profile", "position", NULL});
        if (!pair.value && !edit->profile && !is_rule_key(pair.key)) {
            edit->profile = pair.key;
        } else if (!pair.value) {
            nkb_buffer_print(in->refusal, "%s has no value. Type each condition, then its value.",
                             nkb_quote(pair.key).text);
            return false;
        } else if (own_key == 0 && !edit->profile) {
            edit->profile = pair.value;
        } else if (own_key != 1) {
            pairs[edit->condition_count++] = pair;
        } else if (!read_rule_number(in, pair.value, edit)) {
            return false;
        }
    }
    bool is_whole = edit->profile && edit->condition_count > 0;
    nkb_buffer_add(in->refusal,
                   is_whole ? "" : "Type a profile and a condition, such as /kb rule add mmc kit nodebuff.");
    return is_whole;
}

static bool read_rule_edit(word_reader *in, nkb_edit *edit) {
    int verb = nkb_find_choice(take(in, 1), (const char *[]){"add", "remove", NULL});
    *edit = (nkb_edit){.kind = verb == 0 ? NKB_ADD_RULE : NKB_REMOVE_RULE};
    if (verb < 0 || (verb == 1 && in->count != 1)) {
        nkb_buffer_add(in->refusal,
                       "Type /kb rule list, /kb rule add PROFILE CONDITION VALUE, or /kb rule remove NUMBER.");
        return false;
    }
    return verb == 0 ? read_new_rule(in, edit) : read_rule_number(in, take(in, 1), edit);
}

static bool read_words(word_reader *in, nkb_edit *edit) {
    static const char *const verbs[] = {"create", "copy",   "delete", "set",  "unset", "default",
                                        "bind",   "unbind", "merge",  "rule", NULL};
    *edit = (nkb_edit){.kind = (nkb_edit_kind)nkb_find_choice(take(in, 1), verbs)};
    if (edit->kind == NKB_ADD_RULE) {
        return read_rule_edit(in, edit);
    }
    if (edit->kind == NKB_MERGE_FILE) {
        edit->value = in->count > 0 ? in->words[0] : "";
        return true;
    }
    edit->name = take(in, 1);
    switch (edit->kind) {
    case NKB_CREATE_PROFILE:
        edit->profile = in->count > 0 ? take(in, 1) : "vanilla";
        return true;
    case NKB_COPY_PROFILE:
        edit->profile = edit->name;
        edit->name = take(in, 1);
        return true;
    case NKB_SET_KEY:
    case NKB_UNSET_KEY:
        return read_keys(in, edit);
    case NKB_SET_DEFAULT:
        edit->profile = edit->name;
        return true;
    case NKB_BIND_ARENA:
        edit->profile = take(in, 1);
        return read_area(in, edit);
    default:
        return true;
    }
}

bool nkb_read_edit(const char *const *words, size_t count, nkb_edit *edit, nkb_pool *pool, nkb_buffer *refusal) {
    bool is_read = read_words(&(word_reader){words, count, pool, refusal}, edit);
    refusal->failed |= pool->failed;
    return is_read && !pool->failed;
}

/* The block's number for a word such as `~-5`. A comma after it stays. NULL after refusing. */
static const char *absolute_coordinate(const char *word, double origin, nkb_pool *pool, nkb_buffer *refusal) {
    bool has_comma = ends_with(word, ',');
    const char *typed = nkb_pool_copy(pool, word + 1, strlen(word + 1) - has_comma);
    double offset = 0;
    if (!typed || (*typed && !nkb_number_parse(typed, &offset)) || !(fabs(origin + offset) < INT32_MAX)) {
        nkb_buffer_print(refusal,
                         "%s is not a coordinate. Type a number, or ~ for your position. ~-5 is your position minus 5.",
                         nkb_quote(word).text);
        return NULL;
    }
    return nkb_pool_print(pool, "%d%s", (int)floor(origin + offset), has_comma ? "," : "");
}

static bool ends_in_region(const char *const *words, size_t count) {
    size_t numbers = 0;
    for (size_t i = 0; i < count; i++) {
        bool is_coordinate = words[i][0] == '~' || !words[i][strspn(words[i], "+-0123456789.,")];
        numbers = is_coordinate ? numbers + 1 : 0;
    }
    return numbers >= CORNER_NUMBERS;
}

/* `place` has room for one more word before its first. */
static const char **fill_in(const char **place, size_t count, const nkb_place *sender, bool is_new_arena,
                            nkb_pool *pool, nkb_buffer *refusal) {
    bool has_region = ends_in_region(place, count);
    bool is_relative = false;
    for (size_t i = 0; has_region && i < CORNER_NUMBERS; i++) {
        const char **word = &place[count - CORNER_NUMBERS + i];
        if (**word == '~') {
            is_relative = true;
            *word = absolute_coordinate(*word, sender->at[i % 3], pool, refusal);
        }
        if (!*word) {
            return NULL;
        }
    }
    bool lacks_world = count == 0 || (has_region && count == CORNER_NUMBERS) || means_whole_world(place[0]);
    if (lacks_world ? is_new_arena || is_relative : means_senders_world(place[0])) {
        place -= lacks_world;
        /* A world that is really named "here" needs its namespace. */
        place[0] =
            nkb_pool_print(pool, "%s%s", means_senders_world(sender->world) ? NKB_GAME_NAMESPACE : "", sender->world);
    }
    return place;
}

const char **nkb_fill_in_place(const char *const *words, size_t count, const nkb_place *sender, bool is_new_arena,
                               nkb_pool *pool, nkb_buffer *refusal) {
    const char **room = nkb_pool_take(pool, count + 2, sizeof *room);
    const char **place = room ? room + 1 : NULL;
    for (size_t i = 0; place && i < count; i++) {
        if (!sender->world && words[i][0] == '~') {
            nkb_buffer_add(refusal,
                           "This command needs a player. In the console, type a world, and numbers instead of ~.");
            return NULL;
        }
        place[i] = words[i];
    }
    if (place && sender->world) {
        place = fill_in(place, count, sender, is_new_arena, pool, refusal);
    }
    refusal->failed |= pool->failed;
    return pool->failed ? NULL : place;
}
