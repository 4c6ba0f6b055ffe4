#include "chat_request.h"

#include <string.h>

#include "names.h"

static bool is_for_chat(const nkb_option *option) {
    return !option->is_shell_only && !option->is_required;
}

void nkb_list_chat_options(const nkb_query *query, nkb_buffer *out) {
    for (size_t i = 0; i < nkb_option_count(query); i++) {
        const nkb_option *option = &query->options[i];
        if (is_for_chat(option)) {
            nkb_buffer_print(out, "%s%s%s - %s\n", option->name, option->value ? " " : "",
                             option->value ? option->value : "", option->help);
        }
    }
}

/* NULL for none. */
static const nkb_option *option_in(const nkb_query *query, nkb_pool *pool, const char *word) {
    const char *name = nkb_pool_copy(pool, word, strcspn(word, "="));
    const char *folded = name ? nkb_fold_key(pool, name) : NULL;
    for (size_t i = 0; folded && i < nkb_option_count(query); i++) {
        if (is_for_chat(&query->options[i]) && nkb_key_is(folded, query->options[i].name)) {
            return &query->options[i];
        }
    }
    return NULL;
}

static nkb_outcome refuse_word(nkb_request *request, const char *word) {
    nkb_nearest nearest = {.typed = word};
    for (size_t i = 0; i < nkb_option_count(request->query); i++) {
        if (is_for_chat(&request->query->options[i])) {
            nkb_nearest_offer(&nearest, request->query->options[i].name);
        }
    }
    nkb_wrong_call(request, "unknown option %s", nkb_quote(word).text);
    return nearest.name ? nkb_wrong_call(request, "; did you mean '%s'?", nearest.name) : NKB_WRONG_CALL;
}

static nkb_outcome read_options(nkb_request *request, nkb_pool *pool, const char *const *words, size_t count) {
    for (size_t at = 0; at < count; at++) {
        const nkb_option *option = option_in(request->query, pool, words[at]);
        if (!option) {
            return refuse_word(request, words[at]);
        }
        const char *equals = strchr(words[at], '=');
        const char *text = equals ? equals + 1 : NULL;
        if (!equals && at + 1 < count && (option->value || nkb_find_switch(words[at + 1]) >= 0)) {
            text = words[++at];
        }
        if (nkb_request_set(request, option, text) != NKB_DONE) {
            return NKB_WRONG_CALL;
        }
    }
    return NKB_DONE;
}

nkb_outcome nkb_answer_words(nkb_request *request, nkb_pool *pool, const char *const *words, size_t count) {
    const nkb_query *query = request->query;
    request->is_from_chat = true;
    size_t names = 0;
    if (count > 0 && query->options[0].is_required) {
        request->values[0] = words[names++];
    }
    request->operands = words + names;
    /* A profile may have an option's name; --name then means the option. */
    while (names < count && query->most_operands > 0 &&
           (!option_in(query, pool, words[names]) || nkb_profile_named(request->config, words[names]))) {
        request->operand_count++;
        names++;
    }
    nkb_outcome outcome = read_options(request, pool, words + names, count - names);
    request->out.failed |= pool->failed;
    return outcome == NKB_DONE ? nkb_request_answer(request) : outcome;
}
