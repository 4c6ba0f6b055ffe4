/* library_host LIBRARY ARGUMENT...: runs the nkb command in a library from the jar, on systems for which no JVM is at
 * hand. It stands in for the little of JNI that the call uses. */
#include <dlfcn.h>
#include <jni.h>
#include <stdio.h>
#include <string.h>

enum {
    CANNOT_RUN = 70
};

/* Either the words, or the bytes of one. */
typedef struct array {
    size_t length;
    char **words;
    const char *bytes;
} array;

static jsize JNICALL get_length(JNIEnv *env, jarray given) {
    (void)env;
    return (jsize)((array *)given)->length;
}

/* The library reads one word at a time. */
static jobject JNICALL get_element(JNIEnv *env, jobjectArray given, jsize index) {
    (void)env;
    static array word;
    const char *text = ((array *)given)->words[index];
    word = (array){.length = strlen(text), .bytes = text};
    return (jobject)&word;
}

static void JNICALL get_region(JNIEnv *env, jbyteArray given, jsize start, jsize length, jbyte *bytes) {
    (void)env;
    memcpy(bytes, ((array *)given)->bytes + start, (size_t)length);
}

static void JNICALL delete_reference(JNIEnv *env, jobject object) {
    (void)env;
    (void)object;
}

int main(int argc, char **argv) {
    array words = {.length = (size_t)argc - 1, .words = argv + 1};
    /* Binding at once shows any symbol that this C library lacks. */
    void *library = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
    void *entry = library ? dlsym(library, "Java_org_nativekb_bridge_Programs_runCommand") : NULL;
    if (!entry) {
        (void)fprintf(stderr, "library_host: %s\n", argc > 1 ? dlerror() : "name a library");
        return CANNOT_RUN;
    }
    jint (*run_command)(JNIEnv *, jclass, jobjectArray) = NULL;
    memcpy(&run_command, &entry, sizeof entry);
    const struct JNINativeInterface_ functions = {.GetArrayLength = get_length,
                                                  .GetObjectArrayElement = get_element,
                                                  .GetByteArrayRegion = get_region,
                                                  .DeleteLocalRef = delete_reference};
    JNIEnv env = &functions;
    return run_command(&env, NULL, (jobjectArray)&words);
}
