/* Between Java's values and C's. Text is converted as UTF-8 bytes, because JNI's own strings are not UTF-8.
 * A function that fails leaves an exception pending. */
#ifndef BRIDGE_CONVERT_H
#define BRIDGE_CONVERT_H

#include <jni.h>
#include <stdint.h>

#include "nkb/problem.h"
#include "pool.h"

/* The Java side owns each handle, and never passes one that it has freed. */
static inline void *bridge_pointer(jlong handle) {
    return (void *)(intptr_t)handle; // NOLINT(performance-no-int-to-ptr)
}

static inline jlong bridge_handle(const void *pointer) {
    return (jlong)(intptr_t)pointer;
}

/* False for null. */
bool bridge_is_present(JNIEnv *env, jobject object);

/* A terminated copy in the pool. `length` may be NULL. */
char *bridge_text(JNIEnv *env, nkb_pool *pool, jbyteArray bytes, size_t *length);
const char **bridge_texts(JNIEnv *env, nkb_pool *pool, jobjectArray texts, size_t *count);

/* Plain data that Java keeps for the engine, and never reads. Reading fails for an array of another size. */
jbyteArray bridge_struct(JNIEnv *env, const void *data, size_t size);
bool bridge_read_struct(JNIEnv *env, jbyteArray bytes, void *data, size_t size);

/* The same in a direct buffer. NULL for one that is too small, or not aligned as malloc does it. */
void *bridge_memory(JNIEnv *env, jobject buffer, size_t size);

/* Frees the buffer. */
jbyteArray bridge_answer(JNIEnv *env, nkb_buffer *text);

/* The functions from here to bridge_refuse do nothing, and return NULL, while an exception is pending. So they nest,
 * and need no checks between them. Each deletes the local references that it is given, except to the list it adds to.
 */

#define BRIDGE_CLASS(name) "org/nativekb/bridge/" name
#define BRIDGE_STRING "Ljava/lang/String;"
#define BRIDGE_LIST "Ljava/util/List;"

jobject bridge_new(JNIEnv *env, const char *class_name, const char *signature, const jvalue *arguments);

/* Null for NULL. */
jstring bridge_string(JNIEnv *env, const char *text);

/* Frees the buffer. */
jstring bridge_take_string(JNIEnv *env, nkb_buffer *text);

jobject bridge_new_list(JNIEnv *env);
void bridge_add(JNIEnv *env, jobject list, jobject item);

/* `texts` ends in NULL, or is NULL for none. Returns the list. */
jobject bridge_add_strings(JNIEnv *env, jobject list, const char *const *texts);

/* A list of Problem. Frees `problems`. */
jobject bridge_take_problems(JNIEnv *env, nkb_problem_list *problems, const char *file_name);

/* Both throw an InvalidInputException. The second frees the buffer. */
void bridge_refuse_with(JNIEnv *env, const char *signature, jobject reason);
void bridge_refuse(JNIEnv *env, nkb_buffer *reason);

void bridge_throw(JNIEnv *env, const char *class_name, const char *message);
void bridge_throw_no_memory(JNIEnv *env);

#endif
