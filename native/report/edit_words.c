#include <math.h>
#include <string.h>

#include "edit_report.h"
#include "names.h"
#include "number.h"

enum {
    BIND_WORDS = 4,
    CORNER_WORDS = 6
};

static bool read_region(const char *const *words, nkb_region *region, nkb_buffer *refusal) {
    for (size_t i = 0; i < CORNER_WORDS; i++) {
        double coordinate = 0;
        if (!nkb_number_parse(words[i], &coordinate) || fabs(coordinate) >= INT32_MAX || strchr(words[i], ',')) {
            nkb_buffer_print(refusal, "%s is not a coordinate; write six numbers, with no commas",
                             nkb_quote(words[i]).text);
            return false;
        }
        /* A position read off the debug screen means the block around it. */
        (i < 3 ? region->low : region->high)[i % 3] = (int32_t)floor(coordinate);
    }
    return true;
}

bool nkb_read_edit(const char *const *words, size_t count, nkb_edit *edit, nkb_region *region, nkb_buffer *refusal) {
    static const char *const verbs[] = {"create",  "copy", "delete", "set",   "unset",
                                        "default", "bind", "unbind", "merge", NULL};
    const char *word[BIND_WORDS] = {"", "", "", ""};
    for (size_t i = 0; i < count && i < BIND_WORDS; i++) {
        word[i] = words[i];
    }
    *edit = (nkb_edit){
        .kind = (nkb_edit_kind)nkb_find_choice(word[0], verbs), .name = word[1], .key = word[2], .value = word[3]};
    switch (edit->kind) {
    case NKB_CREATE_PROFILE:
        edit->profile = count > 2 ? word[2] : "vanilla";
        return true;
    case NKB_COPY_PROFILE:
        edit->profile = word[1];
        edit->name = word[2];
        return true;
    case NKB_SET_DEFAULT:
        edit->profile = word[1];
        return true;
    case NKB_MERGE_FILE:
        *edit = (nkb_edit){.kind = NKB_MERGE_FILE, .value = word[1]};
        return true;
    case NKB_BIND_ARENA:
        edit->profile = word[2];
        edit->world = word[3];
        edit->region = count > BIND_WORDS ? region : NULL;
        if (edit->region && count != BIND_WORDS + CORNER_WORDS) {
            nkb_buffer_add(refusal, "a region needs six numbers: X Y Z of one corner, then of the opposite one");
            return false;
        }
        return !edit->region || read_region(words + BIND_WORDS, region, refusal);
    default:
        return true;
    }
}
