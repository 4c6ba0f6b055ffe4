#include "convert.h"

#include <string.h>

static jclass find_class(JNIEnv *env, const char *name) {
    return (*env)->ExceptionCheck(env) ? NULL : (*env)->FindClass(env, name);
}

void bridge_throw(JNIEnv *env, const char *class_name, const char *message) {
    jclass type = find_class(env, class_name);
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
    if (!bridge_is_present(env, bytes)) {
        return false;
    }
    if ((size_t)(*env)->GetArrayLength(env, bytes) != size) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not the knockback engine's own data");
        return false;
    }
    (*env)->GetByteArrayRegion(env, bytes, 0, (jsize)size, data);
    return true;
}

void *bridge_memory(JNIEnv *env, jobject buffer, size_t size) {
    char *start = buffer ? (*env)->GetDirectBufferAddress(env, buffer) : NULL;
    if (!start || (*env)->GetDirectBufferCapacity(env, buffer) < (jlong)size || (uintptr_t)start % sizeof(double)) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not the knockback engine's own memory");
        return NULL;
    }
    return start;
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

jobject bridge_new(JNIEnv *env, const char *class_name, const char *signature, const jvalue *arguments) {
    jclass type = find_class(env, class_name);
    jmethodID constructor = type ? (*env)->GetMethodID(env, type, "<init>", signature) : NULL;
    jobject object = constructor ? (*env)->NewObjectA(env, type, constructor, arguments) : NULL;
    (*env)->DeleteLocalRef(env, type);
    for (const char *letter = signature + 1; *letter != ')'; letter++, arguments++) {
        if (*letter == 'L' || *letter == '[') {
            (*env)->DeleteLocalRef(env, arguments->l);
            letter = *letter == 'L' ? strchr(letter, ';') : letter + 1;
        }
    }
    return (*env)->ExceptionCheck(env) ? NULL : object;
}

jstring bridge_string(JNIEnv *env, const char *text) {
    if (!text || (*env)->ExceptionCheck(env)) {
        return NULL;
    }
    jvalue arguments[2] = {{.l = bridge_struct(env, text, strlen(text))}};
    arguments[1].l = arguments[0].l ? (*env)->NewStringUTF(env, "UTF-8") : NULL;
    return bridge_new(env, "java/lang/String", "([B" BRIDGE_STRING ")V", arguments);
}

jstring bridge_take_string(JNIEnv *env, nkb_buffer *text) {
    if (text->failed || text->length > INT32_MAX) {
        bridge_throw_no_memory(env);
    }
    jstring string = bridge_string(env, nkb_buffer_text(text));
    nkb_buffer_free(text);
    return string;
}

jobject bridge_new_list(JNIEnv *env) {
    return bridge_new(env, "java/util/ArrayList", "()V", NULL);
}

void bridge_add(JNIEnv *env, jobject list, jobject item) {
    jclass type = find_class(env, "java/util/ArrayList");
    jmethodID add = type ? (*env)->GetMethodID(env, type, "add", "(Ljava/lang/Object;)Z") : NULL;
    if (add) {
        (void)(*env)->CallBooleanMethod(env, list, add, item);
    }
    (*env)->DeleteLocalRef(env, type);
    (*env)->DeleteLocalRef(env, item);
}

jobject bridge_add_strings(JNIEnv *env, jobject list, const char *const *texts) {
    for (; texts && *texts; texts++) {
        bridge_add(env, list, bridge_string(env, *texts));
    }
    return list;
}

jobject bridge_take_problems(JNIEnv *env, nkb_problem_list *problems, const char *file_name) {
    if (problems->failed) {
        bridge_throw_no_memory(env);
    }
    jobject list = bridge_new_list(env);
    for (const nkb_problem *problem = problems->first; problem; problem = problem->next) {
        nkb_buffer text = {0};
        nkb_print_problem(problem, file_name, &text);
        const jvalue fields[] = {{.i = (jint)problem->severity},
                                 {.i = (jint)problem->code},
                                 {.i = (jint)problem->line},
                                 {.i = (jint)problem->column},
                                 {.l = bridge_take_string(env, &text)},
                                 {.l = bridge_string(env, nkb_problem_subject(problem))}};
        bridge_add(env, list,
                   bridge_new(env, BRIDGE_CLASS("Problem"), "(IIII" BRIDGE_STRING BRIDGE_STRING ")V", fields));
    }
    nkb_problem_list_free(problems);
    return list;
}

void bridge_refuse_with(JNIEnv *env, const char *signature, jobject reason) {
    jobject exception = bridge_new(env, BRIDGE_CLASS("InvalidInputException"), signature, &(jvalue){.l = reason});
    if (exception) {
        (*env)->Throw(env, exception);
    }
}

void bridge_refuse(JNIEnv *env, nkb_buffer *reason) {
    bridge_refuse_with(env, "(" BRIDGE_STRING ")V", bridge_take_string(env, reason));
}
