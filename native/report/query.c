#include "query.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "choices.h"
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
