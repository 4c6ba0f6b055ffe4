/* library_host LIBRARY ARGUMENT...: runs the nkb command in a library from the jar, on systems for which no JVM is at
 * hand. It stands in for the little of JNI that the call uses. */
#include <dlfcn.h>
#include <jni.h>
#include <stdio.h>
#include <string.h>

enum {
    CANNOT_RUN = 70
};

typedef struct byte_array {
    char bytes[4096];
    size_t length;
} byte_array;

static jsize JNICALL get_length(JNIEnv *env, jarray array) {
    (void)env;
    return (jsize)((byte_array *)array)->length;
}

static void JNICALL get_region(JNIEnv *env, jbyteArray array, jsize start, jsize length, jbyte *bytes) {
    (void)env;
    memcpy(bytes, ((byte_array *)array)->bytes + start, (size_t)length);
}

int main(int argc, char **argv) {
    byte_array words = {0};
    for (int i = 1; i < argc; i++) {
        size_t size = strlen(argv[i]) + 1;
        if (size > sizeof words.bytes - words.length) {
            return CANNOT_RUN;
        }
        memcpy(words.bytes + words.length, argv[i], size);
        words.length += size;
    }
    /* Binding at once shows any symbol that this C library lacks. */
    void *library = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
    void *entry = library ? dlsym(library, "Java_org_nativekb_bridge_Programs_runCommand") : NULL;
    if (!entry) {
        (void)fprintf(stderr, "library_host: %s\n", argc > 1 ? dlerror() : "name a library");
        return CANNOT_RUN;
    }
    jint (*run_command)(JNIEnv *, jclass, jbyteArray) = NULL;
    memcpy(&run_command, &entry, sizeof entry);
    const struct JNINativeInterface_ functions = {.GetArrayLength = get_length, .GetByteArrayRegion = get_region};
    JNIEnv env = &functions;
    return run_command(&env, NULL, (jbyteArray)&words);
}
