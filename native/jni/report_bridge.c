/* Native.java's method that returns text reports. */
#include <stdlib.h>
#include <string.h>

#include "arguments.h"
#include "commands.h"
#include "config_report.h"
#include "convert.h"
#include "help.h"
#include "names.h"
#include "nearest.h"
#include "nkb/edit.h"
#include "number.h"
#include "org_nativekb_bridge_Native.h"
#include "rule_report.h"
#include "tuning_report.h"

typedef struct report_call {
    const nkb_config *config;
    nkb_pool *pool;
    const char **words;
    size_t count;
    nkb_buffer out; /* the reason, when the answer is false */
} report_call;

static const char *word(const report_call *call, size_t index) {
    return index < call->count ? call->words[index] : "";
}

static bool summary(report_call *call) {
    nkb_report_summary(call->config, &call->out);
    return true;
}

static bool list(report_call *call) {
    nkb_report_list(call->config, &call->out);
    return true;
}

static bool unmatched_arenas(report_call *call) {
    nkb_warn_of_unmatched_arenas(call->config, call->words, call->count, &call->out);
    return true;
}

static bool profile_names(report_call *call) {
    for (size_t i = 0; i < nkb_config_profile_count(call->config); i++) {
        nkb_buffer_print(&call->out, "%s\n", nkb_config_profile(call->config, i)->name);
    }
    return true;
}

static bool arena_names(report_call *call) {
    for (size_t i = 0; i < nkb_config_arena_count(call->config); i++) {
        nkb_buffer_print(&call->out, "%s\n", nkb_config_arena(call->config, i)->name);
    }
    return true;
}

/* With a profile, its keys. With a key too, the words that it takes. Nothing for an unknown profile. */
static bool key_names(report_call *call) {
    const nkb_named_profile *profile = nkb_profile_named(call->config, word(call, 0));
    const nkb_key_info *info = nkb_key_describe(nkb_key_named(word(call, 1)));
    for (nkb_key key = 0; profile && call->count == 1 && key < NKB_KEY_COUNT; key++) {
        if (nkb_algorithm_has_key(profile->settings.algorithm, key)) {
            nkb_buffer_print(&call->out, "%s\n", nkb_key_describe(key)->name);
        }
    }
    for (size_t i = 0; profile && info && info->choices && info->choices[i]; i++) {
        nkb_buffer_print(&call->out, "%s\n", info->choices[i]);
    }
    return true;
}

static bool profile_index(report_call *call) {
    const nkb_named_profile *profile = nkb_config_find_profile(call->config, word(call, 0), &call->out);
    if (profile) {
        nkb_buffer_print(&call->out, "%u", profile->index);
    }
    return profile != NULL;
}

static bool profile_name(report_call *call) {
    const nkb_named_profile *profile = nkb_config_profile(call->config, strtoul(word(call, 0), NULL, 10));
    nkb_buffer_add(&call->out, profile ? profile->name : "There is no such profile.");
    return profile != NULL;
}

static bool rule(report_call *call) {
    nkb_report_arena(call->config, nkb_config_arena(call->config, strtoul(word(call, 0), NULL, 10)), &call->out);
    return true;
}

static bool rule_list(report_call *call) {
    nkb_report_rules(call->config, &call->out);
    return true;
}

static bool wanted_facts(report_call *call) {
    nkb_report_wanted_facts(call->config, &call->out);
    return true;
}

/* The words are a name and a value for each. NULL when out of memory. */
static const nkb_fact *facts_of(report_call *call) {
    nkb_fact *facts = nkb_pool_take(call->pool, call->count / 2 + 1, sizeof *facts);
    for (size_t i = 0; facts && i < call->count / 2; i++) {
        facts[i] = (nkb_fact){call->words[2 * i], call->words[2 * i + 1]};
    }
    call->out.failed |= !facts;
    return facts;
}

/* The index of the rule's profile, and the rule in words. Nothing if no rule matches. */
static bool matching_rule(report_call *call) {
    const nkb_fact *facts = facts_of(call);
    const nkb_rule *matched = NULL;
    call->out.failed |= facts && nkb_match_rule(call->config, facts, call->count / 2, &matched) != NKB_OK;
    if (matched) {
        nkb_buffer_print(&call->out, "%u\n", matched->profile->index);
        nkb_report_matched_rule(call->config, matched, &call->out);
    }
    return true;
}

static bool unmatched_rules(report_call *call) {
    const nkb_fact *facts = facts_of(call);
    if (facts) {
        nkb_warn_of_unmatched_rules(call->config, facts, call->count / 2, &call->out);
    }
    return true;
}

/* Nothing for an unknown profile or key. */
static bool key_value(report_call *call) {
    const nkb_named_profile *profile = nkb_profile_named(call->config, word(call, 0));
    nkb_key key = nkb_key_named(word(call, 1));
    if (profile && key != NKB_KEY_COUNT) {
        nkb_buffer_add(&call->out, nkb_value_text(key, profile->settings.values[key]).text);
    } else if (profile && nkb_is_same_name(word(call, 1), "algorithm")) {
        nkb_buffer_add(&call->out, nkb_algorithm_name(profile->settings.algorithm));
    }
    return true;
}

/* The first word names the query. */
static const nkb_query *query_of(report_call *call) {
    static const nkb_query *const queries[] = {
        &nkb_show_query, &nkb_hit_query, &nkb_compare_query, &nkb_tune_query, &cli_import_query, &cli_fit_query, NULL};
    const nkb_query *const *query = queries;
    while (*query && strcmp((*query)->name, word(call, 0)) != 0) {
        query++;
    }
    nkb_buffer_add(&call->out, *query ? "" : "the library has no such query");
    return *query;
}

static bool query_options(report_call *call) {
    const nkb_query *query = query_of(call);
    if (query) {
        nkb_list_chat_options(query, &call->out);
    }
    return query != NULL;
}

/* An answer's messages come before it and its arcs after it, with a zero byte between. */
static bool query(report_call *call) {
    nkb_request request = {.query = query_of(call), .config = call->config};
    bool is_done =
        request.query && nkb_answer_words(&request, call->pool, call->words + 1, call->count - 1) == NKB_DONE;
    nkb_buffer_add(&call->out, nkb_buffer_text(&request.messages));
    nkb_buffer_append(&call->out, "", is_done);
    nkb_buffer_add(&call->out, nkb_buffer_text(is_done ? &request.out : &request.refusal));
    nkb_buffer_append(&call->out, "", is_done);
    nkb_buffer_add(&call->out, nkb_buffer_text(&request.arcs));
    call->out.failed |= request.out.failed || request.refusal.failed || request.messages.failed || request.arcs.failed;
    nkb_request_free(&request);
    return is_done;
}

static bool option_choices(report_call *call) {
    nkb_report_option_choices(call->config, word(call, 0), &call->out);
    return true;
}

static bool editor(report_call *call) {
    const nkb_named_profile *profile = nkb_config_find_profile(call->config, word(call, 0), &call->out);
    if (profile) {
        nkb_report_editor(profile, &call->out);
    }
    return profile != NULL;
}

/* An axis that is no number counts as 0, as in a packet. */
static bool push(report_call *call) {
    double axes[3];
    for (size_t i = 0; i < 3; i++) {
        if (!nkb_number_parse(word(call, i), &axes[i])) {
            axes[i] = 0;
        }
    }
    nkb_report_push((nkb_vector){axes[0], axes[1], axes[2]}, &call->out);
    return true;
}

/* The name that the first word is a likely misspelling of, among the others. */
static bool nearest_name(report_call *call) {
    nkb_nearest nearest = {.typed = word(call, 0)};
    for (size_t i = 1; i < call->count; i++) {
        nkb_nearest_offer(&nearest, call->words[i]);
    }
    nkb_buffer_add(&call->out, nearest.name ? nearest.name : "");
    return true;
}

#define REPORT(name) [org_nativekb_bridge_Native_##name]

static bool (*const reports[])(report_call *) = {
    REPORT(SUMMARY) = summary,
    REPORT(LIST) = list,
    REPORT(UNMATCHED_ARENAS) = unmatched_arenas,
    REPORT(PROFILE_NAMES) = profile_names,
    REPORT(ARENA_NAMES) = arena_names,
    REPORT(KEY_NAMES) = key_names,
    REPORT(PROFILE_INDEX) = profile_index,
    REPORT(PROFILE_NAME) = profile_name,
    REPORT(RULE) = rule,
    REPORT(QUERY_OPTIONS) = query_options,
    REPORT(QUERY) = query,
    REPORT(RULE_LIST) = rule_list,
    REPORT(WANTED_FACTS) = wanted_facts,
    REPORT(MATCHING_RULE) = matching_rule,
    REPORT(UNMATCHED_RULES) = unmatched_rules,
    REPORT(KEY_VALUE) = key_value,
    REPORT(OPTION_CHOICES) = option_choices,
    REPORT(EDITOR) = editor,
    REPORT(PUSH) = push,
    REPORT(NEAREST_NAME) = nearest_name,
};

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Native_report(JNIEnv *env, jclass type, jlong config, jint report,
                                                                    jobjectArray arguments) {
    nkb_pool pool = {0};
    report_call call = {.config = bridge_pointer(config), .pool = &pool};
    call.words = bridge_texts(env, &pool, arguments, &call.count);
    jbyteArray answer = NULL;
    if (call.words && (size_t)report < sizeof reports / sizeof *reports && reports[report](&call)) {
        answer = bridge_answer(env, &call.out);
    } else if (call.words) {
        bridge_refuse(env, &call.out);
    }
    nkb_pool_free(&pool);
    return answer;
}
