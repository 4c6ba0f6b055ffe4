/* An edit of several keys is a run of single edits, each checked as usual. One that is refused is tried again after the
 * others, since it may need them: a minimum can rise only once its maximum has. */
#include "editor.h"
#include "names.h"
#include "quote.h"

enum {
    MAX_KEYS = NKB_KEY_COUNT + 3
};

typedef struct progress {
    const nkb_config *config;
    const void *bytes;
    size_t size;
    nkb_config *owned; /* these two are empty until an edit is made */
    nkb_buffer text;
    nkb_buffer first_refusal; /* of this round */
} progress;

static bool is_same_key(const char *a, const char *b) {
    return nkb_key_named(a) != NKB_KEY_COUNT ? nkb_key_named(a) == nkb_key_named(b) : nkb_is_same_name(a, b);
}

static bool refuse_repeats(const nkb_edit *edit, nkb_buffer *refusal) {
    if (edit->more_count >= MAX_KEYS) {
        nkb_buffer_add(refusal, "That is more keys than a profile has.");
        return true;
    }
    for (size_t i = 1; i <= edit->more_count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (is_same_key(nkb_edit_key_at(edit, i).key, nkb_edit_key_at(edit, j).key)) {
                nkb_buffer_print(refusal, "%s is given twice.", nkb_quote(nkb_edit_key_at(edit, i).key).text);
                return true;
            }
        }
    }
    return false;
}

static nkb_status edit_one(progress *state, const nkb_edit *all, size_t index, bool is_last) {
    nkb_edit one = *all;
    one.key = nkb_edit_key_at(all, index).key;
    one.value = nkb_edit_key_at(all, index).value;
    one.more_count = 0;
    one.warnings = is_last ? all->warnings : NULL;
    nkb_buffer text = {0};
    nkb_buffer unused = {.failed = true};
    nkb_config *after = NULL;
    nkb_status status = nkb_config_edit(state->config, state->bytes, state->size, &one, &text, &after,
                                        state->first_refusal.length == 0 ? &state->first_refusal : &unused);
    if (status != NKB_OK) {
        nkb_buffer_free(&text);
        return state->first_refusal.failed ? NKB_NO_MEMORY : status;
    }
    nkb_config_free(state->owned);
    nkb_buffer_free(&state->text);
    *state = (progress){after, text.data, text.length, after, text, state->first_refusal};
    return NKB_OK;
}

static nkb_status edit_all(progress *state, const nkb_edit *edit) {
    bool is_done[MAX_KEYS] = {false};
    for (size_t left = edit->more_count + 1; left > 0;) {
        size_t left_before = left;
        nkb_buffer_clear(&state->first_refusal);
        for (size_t i = 0; i <= edit->more_count; i++) {
            nkb_status status = is_done[i] ? NKB_INVALID : edit_one(state, edit, i, left == 1);
            if (status == NKB_NO_MEMORY) {
                return status;
            }
            is_done[i] |= status == NKB_OK;
            left -= status == NKB_OK;
        }
        if (left == left_before) {
            return NKB_INVALID;
        }
    }
    return NKB_OK;
}

nkb_status nkb_edit_several_keys(const nkb_config *before, const void *bytes, size_t size, const nkb_edit *edit,
                                 nkb_buffer *edited, nkb_config **after, nkb_buffer *refusal) {
    *after = NULL;
    if (refuse_repeats(edit, refusal)) {
        return NKB_INVALID;
    }
    progress state = {before, bytes, size};
    nkb_status status = edit_all(&state, edit);
    if (status == NKB_OK) {
        nkb_buffer_append(edited, state.text.data, state.text.length);
        status = edited->failed ? NKB_NO_MEMORY : NKB_OK;
    }
    if (status == NKB_OK) {
        *after = state.owned;
    } else {
        nkb_buffer_add(refusal,
                       status == NKB_NO_MEMORY ? "There is not enough memory." : nkb_buffer_text(&state.first_refusal));
        nkb_config_free(state.owned);
    }
    nkb_buffer_free(&state.text);
    nkb_buffer_free(&state.first_refusal);
    return status;
}
