/* Native.java's methods that make and free handles. */
#include "config_report.h"
#include "convert.h"
#include "edit_words.h"
#include "nkb/world.h"
#include "org_nativekb_bridge_Native.h"

_Static_assert(org_nativekb_bridge_Native_MAX_FILE_BYTES == NKB_MOST_FILE_BYTES, "Native.java has another limit");

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Native_version(JNIEnv *env, jclass type) {
    return (*env)->NewStringUTF(env, NKB_VERSION);
}

/* A LoadedFile, which owns the configuration. If it cannot be made, this frees the configuration. */
static jobject hand_over(JNIEnv *env, nkb_config *config, jbyteArray contents, nkb_problem_list *warnings,
                         nkb_buffer *answer) {
    const jvalue fields[] = {{.j = bridge_handle(config)},
                             {.l = contents},
                             {.l = bridge_take_problems(env, warnings, nkb_config_file_name(config))},
                             {.l = bridge_take_string(env, answer)}};
    jobject file = bridge_new(env, BRIDGE_CLASS("LoadedFile"), "(J[B" BRIDGE_LIST BRIDGE_STRING ")V", fields);
    if (!file) {
        nkb_config_free(config);
    }
    return file;
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Native_load(JNIEnv *env, jclass type, jbyteArray file_name,
                                                               jbyteArray contents, jboolean is_copy) {
    nkb_pool pool = {0};
    size_t size = 0;
    const char *name = bridge_text(env, &pool, file_name, NULL);
    const char *bytes = name ? bridge_text(env, &pool, contents, &size) : NULL;
    nkb_problem_list problems = {0};
    nkb_config *config = NULL;
    nkb_status status = bytes ? nkb_config_read(name, bytes, size, is_copy, &config, &problems) : NKB_NO_MEMORY;
    jobject file = NULL;
    if (status == NKB_OK) {
        file = hand_over(env, config, bridge_struct(env, bytes, size), &problems, &(nkb_buffer){0});
    } else if (status == NKB_INVALID) {
        bridge_refuse_with(env, "(" BRIDGE_LIST ")V", bridge_take_problems(env, &problems, name));
    } else if (bytes) {
        nkb_buffer reason = {0};
        nkb_buffer_print(&reason, "%s: There is not enough memory.", name);
        bridge_refuse(env, &reason);
    }
    nkb_problem_list_free(&problems);
    nkb_pool_free(&pool);
    return file;
}

static jobject apply(JNIEnv *env, const nkb_config *before, const char *bytes, size_t size, nkb_edit edit) {
    nkb_buffer edited = {0};
    nkb_buffer answer = {0};
    nkb_problem_list warnings = {0};
    nkb_config *after = NULL;
    jobject file = NULL;
    edit.problems = &warnings;
    if (nkb_config_edit(before, bytes, size, &edit, &edited, &after, &answer) == NKB_OK) {
        nkb_report_edit(before, after, &edit, &answer);
        file = hand_over(env, after, bridge_answer(env, &edited), &warnings, &answer);
    } else {
        bridge_refuse(env, &answer);
    }
    nkb_problem_list_free(&warnings);
    nkb_buffer_free(&edited);
    return file;
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Native_edit(JNIEnv *env, jclass type, jlong config,
                                                               jbyteArray contents, jobjectArray arguments) {
    nkb_pool pool = {0};
    size_t size = 0;
    size_t count = 0;
    const char *bytes = bridge_text(env, &pool, contents, &size);
    const char **words = bytes ? bridge_texts(env, &pool, arguments, &count) : NULL;
    nkb_buffer reason = {0};
    nkb_edit edit;
    jobject file = NULL;
    if (words && nkb_read_edit(words, count, &edit, &pool, &reason)) {
        file = apply(env, bridge_pointer(config), bytes, size, edit);
    } else if (words) {
        bridge_refuse(env, &reason);
    }
    nkb_buffer_free(&reason);
    nkb_pool_free(&pool);
    return file;
}

JNIEXPORT void JNICALL Java_org_nativekb_bridge_Native_free(JNIEnv *env, jclass type, jlong config) {
    nkb_config_free(bridge_pointer(config));
}

JNIEXPORT jlong JNICALL Java_org_nativekb_bridge_Native_openWorld(JNIEnv *env, jclass type, jlong config,
                                                                  jbyteArray world_name) {
    nkb_pool pool = {0};
    const char *name = bridge_text(env, &pool, world_name, NULL);
    nkb_world *world = name ? nkb_world_open(bridge_pointer(config), name) : NULL;
    if (name && !world) {
        bridge_throw_no_memory(env);
    }
    nkb_pool_free(&pool);
    return bridge_handle(world);
}

JNIEXPORT void JNICALL Java_org_nativekb_bridge_Native_closeWorld(JNIEnv *env, jclass type, jlong world) {
    nkb_world_close(bridge_pointer(world));
}
