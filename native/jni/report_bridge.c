/* Native.java's method that answers in text. */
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

typedef struct question {
    const nkb_config *config;
    nkb_pool *pool;
    const char **words;
    size_t count;
    nkb_buffer out; /* the reason, when the answer is false */
} question;

static const char *word(const question *asked, size_t index) {
    return index < asked->count ? asked->words[index] : "";
}

static bool summary(question *asked) {
    nkb_report_summary(asked->config, &asked->out);
    return true;
}

static bool list(question *asked) {
    nkb_report_list(asked->config, &asked->out);
    return true;
}

static bool unmatched_arenas(question *asked) {
    nkb_warn_of_unmatched_arenas(asked->config, asked->words, asked->count, &asked->out);
    return true;
}

static bool profile_names(question *asked) {
    for (size_t i = 0; i < nkb_config_profile_count(asked->config); i++) {
        nkb_buffer_print(&asked->out, "%s\n", nkb_config_profile(asked->config, i)->name);
    }
    return true;
}

static bool arena_names(question *asked) {
    for (size_t i = 0; i < nkb_config_arena_count(asked->config); i++) {
        nkb_buffer_print(&asked->out, "%s\n", nkb_config_arena(asked->config, i)->name);
    }
    return true;
}

/* With a profile, its keys. With a key too, the words that it takes. Nothing for an unknown profile. */
static bool key_names(question *asked) {
    const nkb_named_profile *profile = nkb_profile_named(asked->config, word(asked, 0));
    const nkb_key_info *info = nkb_key_describe(nkb_key_named(word(asked, 1)));
    for (nkb_key key = 0; profile && asked->count == 1 && key < NKB_KEY_COUNT; key++) {
        if (nkb_algorithm_has_key(profile->settings.algorithm, key)) {
            nkb_buffer_print(&asked->out, "%s\n", nkb_key_describe(key)->name);
        }
    }
    for (size_t i = 0; profile && info && info->choices && info->choices[i]; i++) {
        nkb_buffer_print(&asked->out, "%s\n", info->choices[i]);
    }
    return true;
}

static bool profile_index(question *asked) {
    const nkb_named_profile *profile = nkb_config_find_profile(asked->config, word(asked, 0), &asked->out);
    if (profile) {
        nkb_buffer_print(&asked->out, "%u", profile->index);
    }
    return profile != NULL;
}

static bool profile_name(question *asked) {
    const nkb_named_profile *profile = nkb_config_profile(asked->config, strtoul(word(asked, 0), NULL, 10));
    nkb_buffer_add(&asked->out, profile ? profile->name : "There is no such profile.");
    return profile != NULL;
}

static bool rule(question *asked) {
    nkb_report_rule(asked->config, nkb_config_arena(asked->config, strtoul(word(asked, 0), NULL, 10)), &asked->out);
    return true;
}

static bool rule_list(question *asked) {
    nkb_report_rules(asked->config, &asked->out);
    return true;
}

static bool wanted_facts(question *asked) {
    nkb_report_wanted_facts(asked->config, &asked->out);
    return true;
}

/* The words are a name and a value for each. NULL when out of memory. */
static const nkb_fact *facts_of(question *asked) {
    nkb_fact *facts = nkb_pool_take(asked->pool, asked->count / 2 + 1, sizeof *facts);
    for (size_t i = 0; facts && i < asked->count / 2; i++) {
        facts[i] = (nkb_fact){asked->words[2 * i], asked->words[2 * i + 1]};
    }
    asked->out.failed |= !facts;
    return facts;
}

/* The index of the rule's profile, and the rule in words. Nothing if no rule matches. */
static bool matching_rule(question *asked) {
    const nkb_fact *facts = facts_of(asked);
    const nkb_rule *matched = NULL;
    asked->out.failed |= facts && nkb_match_rule(asked->config, facts, asked->count / 2, &matched) != NKB_OK;
    if (matched) {
        nkb_buffer_print(&asked->out, "%u\n", matched->profile->index);
        nkb_report_matched_rule(asked->config, matched, &asked->out);
    }
    return true;
}

static bool unmatched_rules(question *asked) {
    const nkb_fact *facts = facts_of(asked);
    if (facts) {
        nkb_warn_of_unmatched_rules(asked->config, facts, asked->count / 2, &asked->out);
    }
    return true;
}

/* Nothing for an unknown profile or key. */
static bool key_value(question *asked) {
    const nkb_named_profile *profile = nkb_profile_named(asked->config, word(asked, 0));
    nkb_key key = nkb_key_named(word(asked, 1));
    if (profile && key != NKB_KEY_COUNT) {
        nkb_buffer_add(&asked->out, nkb_value_text(key, profile->settings.values[key]).text);
    } else if (profile && nkb_is_same_name(word(asked, 1), "algorithm")) {
        nkb_buffer_add(&asked->out, nkb_algorithm_name(profile->settings.algorithm));
    }
    return true;
}

/* The first word names the query. */
static const nkb_query *query_of(question *asked) {
    static const nkb_query *const queries[] = {
        &nkb_show_query, &nkb_hit_query, &nkb_compare_query, &nkb_tune_query, &cli_import_query, &cli_fit_query, NULL};
    const nkb_query *const *query = queries;
    while (*query && strcmp((*query)->name, word(asked, 0)) != 0) {
        query++;
    }
    nkb_buffer_add(&asked->out, *query ? "" : "the library has no such query");
    return *query;
}

static bool query_options(question *asked) {
    const nkb_query *query = query_of(asked);
    if (query) {
        nkb_list_chat_options(query, &asked->out);
    }
    return query != NULL;
}

/* An answer's messages come before it and its arcs after it, with a zero byte between. */
static bool query(question *asked) {
    nkb_request request = {.query = query_of(asked), .config = asked->config};
    bool is_done =
        request.query && nkb_answer_words(&request, asked->pool, asked->words + 1, asked->count - 1) == NKB_DONE;
    nkb_buffer_add(&asked->out, nkb_buffer_text(&request.messages));
    nkb_buffer_append(&asked->out, "", is_done);
    nkb_buffer_add(&asked->out, nkb_buffer_text(is_done ? &request.out : &request.refusal));
    nkb_buffer_append(&asked->out, "", is_done);
    nkb_buffer_add(&asked->out, nkb_buffer_text(&request.arcs));
    asked->out.failed |= request.out.failed || request.refusal.failed || request.messages.failed || request.arcs.failed;
    nkb_request_free(&request);
    return is_done;
}

static bool option_choices(question *asked) {
    nkb_report_option_choices(asked->config, word(asked, 0), &asked->out);
    return true;
}

static bool editor(question *asked) {
    const nkb_named_profile *profile = nkb_config_find_profile(asked->config, word(asked, 0), &asked->out);
    if (profile) {
        nkb_report_editor(profile, &asked->out);
    }
    return profile != NULL;
}

/* An axis that is no number counts as 0, as in a packet. */
static bool push(question *asked) {
    double axes[3];
    for (size_t i = 0; i < 3; i++) {
        if (!nkb_number_parse(word(asked, i), &axes[i])) {
            axes[i] = 0;
        }
    }
    nkb_report_push((nkb_vector){axes[0], axes[1], axes[2]}, &asked->out);
    return true;
}

/* The name that the first word is a likely misspelling of, among the others. */
static bool nearest_name(question *asked) {
    nkb_nearest nearest = {.typed = word(asked, 0)};
    for (size_t i = 1; i < asked->count; i++) {
        nkb_nearest_offer(&nearest, asked->words[i]);
    }
    nkb_buffer_add(&asked->out, nearest.name ? nearest.name : "");
    return true;
}

#define REPORT(name) [org_nativekb_bridge_Native_##name]

static bool (*const reports[])(question *) = {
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
    question asked = {.config = bridge_pointer(config), .pool = &pool};
    asked.words = bridge_texts(env, &pool, arguments, &asked.count);
    jbyteArray answer = NULL;
    if (asked.words && (size_t)report < sizeof reports / sizeof *reports && reports[report](&asked)) {
        answer = bridge_answer(env, &asked.out);
    } else if (asked.words) {
        bridge_refuse(env, &asked.out);
    }
    nkb_pool_free(&pool);
    return answer;
}
