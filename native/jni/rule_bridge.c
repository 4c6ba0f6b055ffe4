/* Rules.java's methods. */
#include "config_report.h"
#include "convert.h"
#include "edit_words.h"
#include "org_nativekb_bridge_Rules.h"

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Rules_keyWords(JNIEnv *env, jclass type) {
    return bridge_add_strings(env, bridge_add_strings(env, bridge_new_list(env), nkb_condition_names),
                              nkb_other_rule_keys);
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Rules_clientWords(JNIEnv *env, jclass type) {
    return bridge_add_strings(env, bridge_new_list(env), nkb_client_terms);
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Rules_protocolVersions(JNIEnv *env, jclass type, jint protocol) {
    nkb_buffer text = {0};
    nkb_add_protocol_versions(&text, protocol);
    return bridge_take_string(env, &text);
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Rules_read(JNIEnv *env, jclass type, jlong handle, jobject file) {
    const nkb_config *config = bridge_pointer(handle);
    jobject permissions = bridge_new_list(env);
    jobject placeholders = bridge_new_list(env);
    jint kinds = 0;
    bool looks_ahead = false;
    bool needs_every_move = false;
    for (size_t i = 0; i < nkb_config_rule_count(config); i++) {
        const nkb_rule *rule = nkb_config_rule(config, i);
        for (nkb_condition_kind kind = 0; kind < NKB_CONDITION_COUNT; kind++) {
            kinds |= (rule->conditions[kind].count > 0) << kind;
        }
        for (size_t j = 0; j < rule->conditions[NKB_IF_PERMISSION].count; j++) {
            bridge_add(env, permissions, bridge_string(env, rule->conditions[NKB_IF_PERMISSION].names[j]));
        }
        bridge_add_strings(env, placeholders, (const char *[]){rule->placeholder, NULL});
        looks_ahead |= rule->profile->compiled.look_ahead > 0;
        needs_every_move |= rule->profile->compiled.look_ahead > 0 && rule->conditions[NKB_IF_ITEM].count > 0;
    }
    const jvalue fields[] = {{.l = file},         {.i = kinds},       {.l = permissions},
                             {.l = placeholders}, {.z = looks_ahead}, {.z = needs_every_move}};
    const char *signature = "(L" BRIDGE_CLASS("LoadedFile") ";I" BRIDGE_LIST BRIDGE_LIST "ZZ)V";
    return nkb_config_rule_count(config) > 0 ? bridge_new(env, BRIDGE_CLASS("Rules"), signature, fields) : NULL;
}

/* The words are a name and a value for each fact. */
static const nkb_fact *facts_of(JNIEnv *env, nkb_pool *pool, jobjectArray pairs, size_t *count) {
    const char **words = bridge_texts(env, pool, pairs, count);
    *count /= 2;
    nkb_fact *facts = words ? nkb_pool_take(pool, *count + 1, sizeof *facts) : NULL;
    for (size_t i = 0; facts && i < *count; i++) {
        facts[i] = (nkb_fact){words[2 * i], words[2 * i + 1]};
    }
    if (!facts) {
        bridge_throw_no_memory(env);
    }
    return facts;
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Rules_match(JNIEnv *env, jclass type, jlong handle,
                                                               jobjectArray pairs) {
    const nkb_config *config = bridge_pointer(handle);
    nkb_pool pool = {0};
    size_t count = 0;
    const nkb_fact *facts = facts_of(env, &pool, pairs, &count);
    const nkb_rule *rule = NULL;
    if (facts && nkb_match_rule(config, facts, count, &rule) != NKB_OK) {
        bridge_throw_no_memory(env);
    }
    nkb_pool_free(&pool);
    if (!rule) {
        return NULL;
    }
    nkb_buffer text = {0};
    nkb_report_matched_rule(config, rule, &text);
    const jvalue fields[] = {{.i = (jint)rule->profile->index}, {.l = bridge_take_string(env, &text)}};
    return bridge_new(env, BRIDGE_CLASS("Rules$Match"), "(I" BRIDGE_STRING ")V", fields);
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Rules_findUnmatched(JNIEnv *env, jclass type, jlong handle,
                                                                       jobjectArray pairs) {
    const nkb_config *config = bridge_pointer(handle);
    nkb_pool pool = {0};
    size_t count = 0;
    const nkb_fact *facts = facts_of(env, &pool, pairs, &count);
    nkb_problem_list warnings = {0};
    if (facts) {
        nkb_find_unmatched_rules(config, facts, count, &warnings);
    }
    nkb_pool_free(&pool);
    return bridge_take_problems(env, &warnings, nkb_config_file_name(config));
}
