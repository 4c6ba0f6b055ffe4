#include "arguments.h"

#include <string.h>

#include "choices.h"
#include "names.h"
#include "nearest.h"
#include "quote.h"

static const nkb_option help_option = {"help"};

static const nkb_option *find_chat_option(const nkb_query *query, nkb_pool *pool, const char *word) {
    const char *name = nkb_pool_copy(pool, word, strcspn(word, "="));
    const char *folded = name ? nkb_fold_key(pool, name) : NULL;
    for (size_t i = 0; folded && i < nkb_option_count(query); i++) {
        if (nkb_is_chat_option(&query->options[i]) && nkb_key_is(folded, query->options[i].name)) {
            return &query->options[i];
        }
    }
    return NULL;
}

static const nkb_option *find_shell_option(const nkb_query *query, const char *word) {
    if (strncmp(word, "--", 2) != 0) {
        return word[1] == 'h' ? &help_option : NULL;
    }
    const char *name = word + 2;
    size_t length = strcspn(name, "=");
    const nkb_option *found = NULL;
    size_t matches = 0;
    for (size_t i = 0; i <= nkb_option_count(query); i++) {
        const nkb_option *option = i < nkb_option_count(query) ? &query->options[i] : &help_option;
        if (strncmp(option->name, name, length) != 0 || (option == &help_option && name[length])) {
            continue;
        }
        if (!option->name[length]) {
            return option;
        }
        found = option;
        matches++;
    }
    return matches == 1 ? found : NULL;
}

static nkb_outcome refuse_unknown_option(nkb_request *request, const char *word) {
    nkb_nearest nearest = {.typed = word};
    for (size_t i = 0; i < nkb_option_count(request->query); i++) {
        const nkb_option *option = &request->query->options[i];
        if (!request->is_from_chat || nkb_is_chat_option(option)) {
            nkb_nearest_offer(&nearest, option->name);
        }
    }
    nkb_usage_error(request, "Unknown option %s.", nkb_quote(word).text);
    if (nearest.name) {
        return nkb_usage_error(request, " Did you mean '%s%s'?", nkb_dashes(request), nearest.name);
    }
    return request->is_from_chat ? NKB_USAGE_ERROR : nkb_usage_error(request, " Add --help to see the options.");
}

/* `text` is NULL where no value came with the option. A switch may come with any spelling of on or off. */
static nkb_outcome set_option(nkb_request *request, const nkb_option *option, const char *text) {
    size_t index = (size_t)(option - request->query->options);
    if (request->is_given[index] || request->values[index]) {
        return nkb_usage_error(request, "%s%s is given twice.", nkb_dashes(request), option->name);
    }
    request->is_given[index] = true;
    if (option->value) {
        request->values[index] = text;
        return text ? NKB_DONE : nkb_usage_error(request, "%s%s needs a value.", nkb_dashes(request), option->name);
    }
    int state = text ? nkb_find_switch(text) : 1;
    request->values[index] = state == 1 ? "" : NULL;
    return state >= 0 ? NKB_DONE
                      : nkb_usage_error(request, "%s%s can only be on or off.", nkb_dashes(request), option->name);
}

/* Reads the option at words[*at]. If the next word is its value, moves *at to that word. */
static nkb_outcome read_option(nkb_request *request, nkb_pool *pool, const char *const *words, size_t count,
                               size_t *at) {
    const char *word = words[*at];
    const nkb_option *option =
        request->is_from_chat ? find_chat_option(request->query, pool, word) : find_shell_option(request->query, word);
    if (!option) {
        return refuse_unknown_option(request, word);
    }
    if (option == &help_option) {
        request->wants_help = true;
        return NKB_DONE;
    }
    const char *equals = strchr(word, '=');
    const char *next = !equals && *at + 1 < count ? words[*at + 1] : NULL;
    if (next && (option->value || (request->is_from_chat && nkb_find_switch(next) >= 0))) {
        ++*at;
        return set_option(request, option, next);
    }
    return set_option(request, option, equals ? equals + 1 : NULL);
}

static bool is_operand(const nkb_request *request, nkb_pool *pool, const char *word, bool is_after_option) {
    if (!request->is_from_chat) {
        return word[0] != '-' || !word[1];
    }
    /* A profile may have an option's name. Then --name means the option. */
    return !is_after_option && request->query->max_operands > 0 &&
           (!find_chat_option(request->query, pool, word) || nkb_profile_named(request->config, word));
}

nkb_outcome nkb_read_arguments(nkb_request *request, nkb_pool *pool, const char *const *words, size_t count) {
    const char **operands = nkb_pool_take(pool, count + 1, sizeof *operands);
    request->operands = operands;
    size_t at = 0;
    if (request->is_from_chat && count > 0 && request->query->options[0].is_required) {
        request->values[0] = words[at++];
    }
    nkb_outcome outcome = operands ? NKB_DONE : NKB_BAD_INPUT;
    bool is_after_option = false;
    bool is_after_dashes = false;
    for (; at < count && outcome == NKB_DONE && !request->wants_help; at++) {
        if (is_after_dashes || is_operand(request, pool, words[at], is_after_option)) {
            operands[request->operand_count++] = words[at];
        } else if (!request->is_from_chat && strcmp(words[at], "--") == 0) {
            is_after_dashes = true;
        } else {
            is_after_option = true;
            outcome = read_option(request, pool, words, count, &at);
        }
    }
    request->out.failed |= pool->failed;
    return outcome;
}

nkb_outcome nkb_answer_words(nkb_request *request, nkb_pool *pool, const char *const *words, size_t count) {
    request->is_from_chat = true;
    nkb_outcome outcome = nkb_read_arguments(request, pool, words, count);
    return outcome == NKB_DONE ? nkb_request_answer(request) : outcome;
}
