#include "convert.h"

void bridge_throw(JNIEnv *env, const char *class_name, const char *message) {
    jclass type = (*env)->FindClass(env, class_name);
    if (type) {
        (*env)->ThrowNew(env, type, message);
    }
}

void bridge_throw_no_memory(JNIEnv *env) {
    bridge_throw(env, "java/lang/IllegalStateException", "the knockback engine is out of memory");
}

bool bridge_is_present(JNIEnv *env, jobject object) {
    if (!object) {
        bridge_throw(env, "java/lang/NullPointerException", "null passed to the knockback engine");
    }
    return object != NULL;
}

char *bridge_text(JNIEnv *env, nkb_pool *pool, jbyteArray bytes, size_t *length) {
    if (!bridge_is_present(env, bytes)) {
        return NULL;
    }
    jsize size = (*env)->GetArrayLength(env, bytes);
    char *text = nkb_pool_take(pool, (size_t)size + 1, 1);
    if (!text) {
        bridge_throw_no_memory(env);
        return NULL;
    }
    (*env)->GetByteArrayRegion(env, bytes, 0, size, (jbyte *)text);
    if (length) {
        *length = (size_t)size;
    }
    return text;
}

const char **bridge_texts(JNIEnv *env, nkb_pool *pool, jobjectArray texts, size_t *count) {
    if (!bridge_is_present(env, texts)) {
        return NULL;
    }
    *count = (size_t)(*env)->GetArrayLength(env, texts);
    const char **copies = nkb_pool_take(pool, *count, sizeof(const char *));
    if (!copies) {
        bridge_throw_no_memory(env);
        return NULL;
    }
    for (size_t i = 0; i < *count; i++) {
        jbyteArray bytes = (*env)->GetObjectArrayElement(env, texts, (jsize)i);
        copies[i] = bridge_text(env, pool, bytes, NULL);
        if (!copies[i]) {
            return NULL;
        }
        (*env)->DeleteLocalRef(env, bytes);
    }
    return copies;
}

jbyteArray bridge_struct(JNIEnv *env, const void *data, size_t size) {
    jbyteArray bytes = (*env)->NewByteArray(env, (jsize)size);
    if (bytes) {
        (*env)->SetByteArrayRegion(env, bytes, 0, (jsize)size, data);
    }
    return bytes;
}

bool bridge_read_struct(JNIEnv *env, jbyteArray bytes, void *data, size_t size) {
    return bridge_read_struct_start(env, bytes, data, size, size);
}

bool bridge_read_struct_start(JNIEnv *env, jbyteArray bytes, void *data, size_t size, size_t count) {
    if (!bridge_is_present(env, bytes)) {
        return false;
    }
    if ((size_t)(*env)->GetArrayLength(env, bytes) != size) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not the knockback engine's own data");
        return false;
    }
    (*env)->GetByteArrayRegion(env, bytes, 0, (jsize)count, data);
    return true;
}

jbyteArray bridge_answer(JNIEnv *env, nkb_buffer *text) {
    jbyteArray bytes = NULL;
    if (text->failed || text->length > INT32_MAX) {
        bridge_throw_no_memory(env);
    } else {
        bytes = bridge_struct(env, nkb_buffer_text(text), text->length);
    }
    nkb_buffer_free(text);
    return bytes;
}

void bridge_refuse(JNIEnv *env, nkb_buffer *reason) {
    jbyteArray bytes = bridge_answer(env, reason);
    jclass type = bytes ? (*env)->FindClass(env, "org/nativekb/bridge/InvalidInputException") : NULL;
    jmethodID constructor = type ? (*env)->GetMethodID(env, type, "<init>", "([B)V") : NULL;
    jobject exception = constructor ? (*env)->NewObject(env, type, constructor, bytes) : NULL;
    if (exception && !(*env)->ExceptionCheck(env)) {
        (*env)->Throw(env, exception);
    }
}
