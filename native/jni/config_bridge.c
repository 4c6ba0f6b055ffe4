/* Native.java's methods that make and free handles. */
#include "convert.h"
#include "nkb/world.h"
#include "org_nativekb_bridge_Native.h"

_Static_assert(org_nativekb_bridge_Native_MAX_FILE_BYTES == NKB_MOST_FILE_BYTES, "Native.java has another limit");

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Native_version(JNIEnv *env, jclass type) {
    return (*env)->NewStringUTF(env, NKB_VERSION);
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Native_load(JNIEnv *env, jclass type, jbyteArray file_name,
                                                                  jbyteArray contents, jboolean is_copy,
                                                                  jlongArray handle) {
    nkb_pool pool = {0};
    size_t size = 0;
    const char *name = bridge_is_present(env, handle) ? bridge_text(env, &pool, file_name, NULL) : NULL;
    const char *bytes = name ? bridge_text(env, &pool, contents, &size) : NULL;
    nkb_buffer messages = {0};
    nkb_config *config = NULL;
    if (bytes && (is_copy ? nkb_config_load_copy : nkb_config_load)(name, bytes, size, &config, &messages) != NKB_OK) {
        bridge_refuse(env, &messages);
    }
    nkb_pool_free(&pool);
    jbyteArray warnings = config ? bridge_answer(env, &messages) : NULL;
    if (warnings) {
        (*env)->SetLongArrayRegion(env, handle, 0, 1, &(jlong){bridge_handle(config)});
    }
    if ((*env)->ExceptionCheck(env)) {
        nkb_config_free(config);
        return NULL;
    }
    return warnings;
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
