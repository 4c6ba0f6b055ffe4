/* Reports.java's methods, which ask about a configuration. */
#include "config_report.h"
#include "convert.h"
#include "edit_words.h"
#include "names.h"
#include "org_nativekb_bridge_Reports.h"
#include "tuning_report.h"

static jstring report(JNIEnv *env, jlong config, void (*write)(const nkb_config *, nkb_buffer *)) {
    nkb_buffer out = {0};
    write(bridge_pointer(config), &out);
    return bridge_take_string(env, &out);
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Reports_summaryOf(JNIEnv *env, jclass type, jlong config) {
    return report(env, config, nkb_report_summary);
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Reports_listOf(JNIEnv *env, jclass type, jlong config) {
    return report(env, config, nkb_report_list);
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Reports_rulesOf(JNIEnv *env, jclass type, jlong config) {
    return report(env, config, nkb_report_rules);
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Reports_profileName(JNIEnv *env, jclass type, jlong config,
                                                                       jint index) {
    const nkb_named_profile *profile = nkb_config_profile(bridge_pointer(config), (size_t)index);
    return bridge_string(env, profile ? profile->name : NULL);
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Reports_arenaName(JNIEnv *env, jclass type, jlong config,
                                                                     jint index) {
    const nkb_arena *arena = nkb_config_arena(bridge_pointer(config), (size_t)index);
    return bridge_string(env, arena ? arena->name : NULL);
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Reports_describeArena(JNIEnv *env, jclass type, jlong handle,
                                                                         jint index) {
    const nkb_config *config = bridge_pointer(handle);
    nkb_buffer out = {0};
    nkb_report_arena(config, nkb_config_arena(config, (size_t)index), &out);
    return bridge_take_string(env, &out);
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Reports_findProfile(JNIEnv *env, jclass type, jlong config,
                                                                    jbyteArray typed) {
    nkb_pool pool = {0};
    nkb_buffer reason = {0};
    const char *name = bridge_text(env, &pool, typed, NULL);
    const nkb_named_profile *profile = name ? nkb_config_find_profile(bridge_pointer(config), name, &reason) : NULL;
    if (!profile) {
        bridge_refuse(env, &reason);
    }
    nkb_pool_free(&pool);
    return profile ? (jint)profile->index : -1;
}

/* NULL for an unknown name, and after a failure. */
static const nkb_named_profile *profile_named(JNIEnv *env, jlong config, jbyteArray typed) {
    nkb_pool pool = {0};
    const char *name = bridge_text(env, &pool, typed, NULL);
    const nkb_named_profile *profile = name ? nkb_profile_named(bridge_pointer(config), name) : NULL;
    nkb_pool_free(&pool);
    return profile;
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Reports_keysOf(JNIEnv *env, jclass type, jlong config,
                                                                  jbyteArray profile_name) {
    const nkb_named_profile *profile = profile_named(env, config, profile_name);
    jobject names = bridge_new_list(env);
    for (nkb_key key = 0; profile && key < NKB_KEY_COUNT; key++) {
        if (nkb_algorithm_has_key(profile->settings.algorithm, key)) {
            bridge_add(env, names, bridge_string(env, nkb_key_describe(key)->name));
        }
    }
    return names;
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Reports_choicesOf(JNIEnv *env, jclass type, jlong config,
                                                                     jbyteArray profile_name, jbyteArray key_name) {
    nkb_pool pool = {0};
    const char *name = bridge_text(env, &pool, key_name, NULL);
    const nkb_key_info *info =
        name && profile_named(env, config, profile_name) ? nkb_key_describe(nkb_key_named(name)) : NULL;
    nkb_pool_free(&pool);
    return bridge_add_strings(env, bridge_new_list(env), info ? info->choices : NULL);
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Reports_valueOfKey(JNIEnv *env, jclass type, jlong config,
                                                                      jbyteArray profile_name, jbyteArray key_name) {
    nkb_pool pool = {0};
    const char *name = bridge_text(env, &pool, key_name, NULL);
    const nkb_named_profile *profile = name ? profile_named(env, config, profile_name) : NULL;
    nkb_key key = profile ? nkb_key_named(name) : NKB_KEY_COUNT;
    jstring value = NULL;
    if (key != NKB_KEY_COUNT) {
        value = bridge_string(env, nkb_value_text(key, profile->settings.values[key]).text);
    } else if (profile && nkb_is_same_name(name, "algorithm")) {
        value = bridge_string(env, nkb_algorithm_name(profile->settings.algorithm));
    }
    nkb_pool_free(&pool);
    return value;
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Reports_editorRowsOf(JNIEnv *env, jclass type, jlong config,
                                                                        jint index) {
    const nkb_named_profile *profile = nkb_config_profile(bridge_pointer(config), (size_t)index);
    jobject rows = bridge_new_list(env);
    nkb_editor_row row;
    for (size_t position = 0; profile && nkb_next_editor_row(profile, &position, &row);) {
        const jvalue fields[] = {{.l = bridge_string(env, nkb_key_describe(row.key)->name)},
                                 {.l = bridge_string(env, nkb_number(profile->settings.values[row.key]).text)},
                                 {.l = bridge_string(env, nkb_key_describe(row.key)->description)},
                                 {.d = row.steps[0]},
                                 {.d = row.steps[1]},
                                 {.d = row.steps[2]},
                                 {.d = row.steps[3]}};
        const char *signature = "(" BRIDGE_STRING BRIDGE_STRING BRIDGE_STRING "DDDD)V";
        bridge_add(env, rows, bridge_new(env, BRIDGE_CLASS("EditorRow"), signature, fields));
    }
    return rows;
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Reports_usualHitsOf(JNIEnv *env, jclass type, jlong config,
                                                                       jint index) {
    const nkb_named_profile *profile = nkb_config_profile(bridge_pointer(config), (size_t)index);
    nkb_buffer out = {0};
    if (profile) {
        nkb_report_usual_hits(profile, &out);
    }
    return bridge_take_string(env, &out);
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Reports_findUnmatchedArenas(JNIEnv *env, jclass type, jlong handle,
                                                                               jobjectArray worlds) {
    const nkb_config *config = bridge_pointer(handle);
    nkb_pool pool = {0};
    size_t count = 0;
    const char **names = bridge_texts(env, &pool, worlds, &count);
    nkb_problem_list warnings = {0};
    if (names) {
        nkb_find_unmatched_arenas(config, names, count, &warnings);
    }
    nkb_pool_free(&pool);
    return bridge_take_problems(env, &warnings, nkb_config_file_name(config));
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Reports_changes(JNIEnv *env, jclass type, jlong before,
                                                                   jlong after) {
    nkb_buffer text = {0};
    bool has_removals = nkb_report_changes(bridge_pointer(before), bridge_pointer(after), &text);
    const jvalue fields[] = {{.l = bridge_take_string(env, &text)}, {.z = has_removals}};
    return bridge_new(env, BRIDGE_CLASS("Changes"), "(" BRIDGE_STRING "Z)V", fields);
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Reports_fillIn(JNIEnv *env, jclass type, jlong config,
                                                                  jbyteArray arena_name, jobjectArray typed,
                                                                  jbyteArray world, jdouble x, jdouble y, jdouble z) {
    nkb_pool pool = {0};
    size_t count = 0;
    const char *arena = bridge_text(env, &pool, arena_name, NULL);
    const char **words = arena ? bridge_texts(env, &pool, typed, &count) : NULL;
    const char *world_name = words ? bridge_text(env, &pool, world, NULL) : NULL;
    const char **place = NULL;
    nkb_buffer reason = {0};
    if (world_name) {
        const nkb_place sender = {*world_name ? world_name : NULL, {x, y, z}};
        bool is_new = !nkb_config_find_arena(bridge_pointer(config), arena);
        place = nkb_fill_in_place(words, count, &sender, is_new, &pool, &reason);
    }
    if (!place) {
        bridge_refuse(env, &reason);
    }
    jobject list = bridge_add_strings(env, bridge_new_list(env), place);
    nkb_pool_free(&pool);
    return list;
}
