#include "query.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "names.h"
#include "nearest.h"
#include "nkb/write.h"
#include "number.h"
#include "quote.h"

size_t nkb_option_count(const nkb_query *query) {
    size_t count = 0;
    while (count < NKB_MAX_OPTIONS && query->options[count].name) {
        count++;
    }
    return count;
}

const char *nkb_dashes(const nkb_request *request) {
    return request->is_from_chat ? "" : "--";
}

nkb_outcome nkb_usage_error(nkb_request *request, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nkb_buffer_vprint(&request->refusal, format, arguments);
    va_end(arguments);
    return NKB_USAGE_ERROR;
}

nkb_outcome nkb_request_answer(nkb_request *request) {
    const nkb_query *query = request->query;
    for (size_t i = 0; i < nkb_option_count(query); i++) {
        if (query->options[i].is_required && !request->values[i]) {
            return nkb_usage_error(request, "%s%s is missing.", nkb_dashes(request), query->options[i].name);
        }
    }
    if (request->operand_count < query->min_operands) {
        return nkb_usage_error(request, "%s is missing.", query->operands);
    }
    if (request->operand_count > query->max_operands) {
        return nkb_usage_error(request, "%s is one argument too many. The limit is %zu.",
                               nkb_quote(request->operands[query->max_operands]).text, query->max_operands);
    }
    nkb_outcome outcome = query->answer(request);
    request->out.failed |= request->pool.failed;
    return outcome;
}

void nkb_request_free(nkb_request *request) {
    nkb_buffer_free(&request->out);
    nkb_buffer_free(&request->page);
    nkb_buffer_free(&request->refusal);
    nkb_buffer_free(&request->messages);
    nkb_pool_free(&request->pool);
}

const char *nkb_value(const nkb_request *request, const char *option) {
    for (size_t i = 0; i < nkb_option_count(request->query); i++) {
        if (strcmp(request->query->options[i].name, option) == 0) {
            return request->values[i];
        }
    }
    return NULL;
}

static bool refuse_value(nkb_request *request, const char *option, const char *wanted, double minimum, double maximum) {
    nkb_usage_error(request, "%s%s is %s. Write %s from %s to %s.", nkb_dashes(request), option,
                    nkb_quote(nkb_value(request, option)).text, wanted, nkb_number(minimum).text,
                    nkb_number(maximum).text);
    return false;
}

static bool parse_within(const char *text, double minimum, double maximum, double *number) {
    return nkb_number_parse(text, number) && *number >= minimum && *number <= maximum;
}

bool nkb_option_number(nkb_request *request, const char *option, double minimum, double maximum, double *number) {
    const char *text = nkb_value(request, option);
    if (text && !parse_within(text, minimum, maximum, number)) {
        return refuse_value(request, option, "a number", minimum, maximum);
    }
    return !text || !nkb_is_ambiguous_number(text, *number, maximum) ||
           refuse_value(request, option, "a number with no comma,", minimum, maximum);
}

bool nkb_option_whole(nkb_request *request, const char *option, int32_t minimum, int32_t maximum, int32_t *number) {
    const char *text = nkb_value(request, option);
    double value = *number;
    if (text &&
        (!parse_within(text, minimum, maximum, &value) || value != floor(value) || nkb_could_be_thousands(text))) {
        return refuse_value(request, option, "a whole number with no separators,", minimum, maximum);
    }
    *number = (int32_t)value;
    return true;
}

bool nkb_option_numbers(nkb_request *request, const char *option, double minimum, double maximum, double *numbers,
                        size_t *count) {
    const char *text = nkb_value(request, option);
    for (size_t read = 0; text && read < *count; read++) {
        char number[64];
        size_t length = strcspn(text, ",");
        (void)snprintf(number, sizeof number, "%.*s", (int)length, text);
        if (length >= sizeof number || !parse_within(number, minimum, maximum, &numbers[read])) {
            break;
        }
        if (!text[length]) {
            *count = read + 1;
            return true;
        }
        text += length + 1;
    }
    char wanted[80];
    (void)snprintf(wanted, sizeof wanted, "up to %zu numbers with commas between them, each", *count);
    return !text || refuse_value(request, option, wanted, minimum, maximum);
}

bool nkb_choose(nkb_request *request, const char *what, const char *text, const char *const *choices, int *index) {
    int found = nkb_find_choice(text, choices);
    if (found >= 0) {
        *index = found;
        return true;
    }
    nkb_usage_error(request, "%s is %s. Write ", what, nkb_quote(text).text);
    nkb_add_choices(&request->refusal, choices);
    nkb_buffer_add(&request->refusal, ".");
    return false;
}

bool nkb_option_choice(nkb_request *request, const char *option, const char *const *choices, int *index) {
    char what[64];
    (void)snprintf(what, sizeof what, "%s%s", nkb_dashes(request), option);
    return !nkb_value(request, option) || nkb_choose(request, what, nkb_value(request, option), choices, index);
}

const nkb_named_profile *nkb_request_profile(nkb_request *request, const char *name) {
    const nkb_named_profile *profile = nkb_config_find_profile(request->config, name, &request->refusal);
    if (!profile && !request->is_from_chat && !nkb_value(request, "config")) {
        nkb_buffer_add(&request->refusal, " (to use your own profiles, add --config FILE)");
    }
    return profile;
}

const nkb_named_profile *nkb_request_computed_profile(nkb_request *request, const char *name) {
    const nkb_named_profile *profile = nkb_request_profile(request, name);
    if (profile && profile->settings.algorithm == NKB_SERVER) {
        nkb_buffer_print(&request->refusal,
                         "Profile %s uses the server's own knockback, so there is nothing to calculate. For a normal "
                         "1.8 server, use 'vanilla'.",
                         nkb_quote(profile->name).text);
        return NULL;
    }
    return profile;
}

static const nkb_option help_option = {"help"};

static const nkb_option *find_chat_option(nkb_request *request, const char *word) {
    const nkb_query *query = request->query;
    const char *name = nkb_pool_copy(&request->pool, word, strcspn(word, "="));
    const char *folded = name ? nkb_fold_key(&request->pool, name) : NULL;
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
static nkb_outcome read_option(nkb_request *request, const char *const *words, size_t count, size_t *at) {
    const char *word = words[*at];
    const nkb_option *option =
        request->is_from_chat ? find_chat_option(request, word) : find_shell_option(request->query, word);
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

static bool is_operand(nkb_request *request, const char *word, bool is_after_option) {
    if (!request->is_from_chat) {
        return word[0] != '-' || !word[1];
    }
    /* A profile may have an option's name. Then --name means the option. */
    return !is_after_option && request->query->max_operands > 0 &&
           (!find_chat_option(request, word) || nkb_profile_named(request->config, word));
}

nkb_outcome nkb_read_arguments(nkb_request *request, const char *const *words, size_t count) {
    const char **operands = nkb_pool_take(&request->pool, count + 1, sizeof *operands);
    request->operands = operands;
    size_t at = 0;
    if (request->is_from_chat && count > 0 && request->query->options[0].is_required) {
        request->values[0] = words[at++];
    }
    nkb_outcome outcome = operands ? NKB_DONE : NKB_BAD_INPUT;
    bool is_after_option = false;
    bool is_after_dashes = false;
    for (; at < count && outcome == NKB_DONE && !request->wants_help; at++) {
        if (is_after_dashes || is_operand(request, words[at], is_after_option)) {
            operands[request->operand_count++] = words[at];
        } else if (!request->is_from_chat && strcmp(words[at], "--") == 0) {
            is_after_dashes = true;
        } else {
            is_after_option = true;
            outcome = read_option(request, words, count, &at);
        }
    }
    request->out.failed |= request->pool.failed;
    return outcome;
}

nkb_outcome nkb_answer_words(nkb_request *request, const char *const *words, size_t count) {
    request->is_from_chat = true;
    nkb_outcome outcome = nkb_read_arguments(request, words, count);
    return outcome == NKB_DONE ? nkb_request_answer(request) : outcome;
}

/* The YAML library refuses a few more characters, such as U+FFFF. */
static nkb_status load_status(const char *name, const nkb_settings *settings) {
    nkb_buffer yaml = {0};
    nkb_buffer unused = {0};
    nkb_config *config = NULL;
    nkb_write_head(&yaml, name);
    nkb_write_profile(&yaml, name, "-", settings, NULL);
    nkb_status status = yaml.failed ? NKB_NO_MEMORY : nkb_config_load("", yaml.data, yaml.length, &config, &unused);
    nkb_config_free(config);
    nkb_buffer_free(&unused);
    nkb_buffer_free(&yaml);
    return status;
}

nkb_outcome nkb_propose(nkb_request *request, const char *usual_name, const char *description,
                        const nkb_settings *settings, const nkb_named_profile *base) {
    const char *name = nkb_value(request, "name") ? nkb_value(request, "name") : usual_name;
    nkb_status status = nkb_is_valid_name(name) ? load_status(name, settings) : NKB_INVALID;
    if (status == NKB_INVALID) {
        nkb_buffer_clear(&request->messages);
        return nkb_usage_error(request, "%s cannot be a profile's name. " NKB_NAME_ADVICE, nkb_quote(name).text);
    }
    request->out.failed |= status == NKB_NO_MEMORY;
    nkb_write_head(&request->out, request->is_from_chat ? NULL : name);
    nkb_write_profile(&request->out, name, description, settings,
                      base && (request->is_from_chat || base->line == 0) ? base : NULL);
    return NKB_DONE;
}
