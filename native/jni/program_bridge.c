/* Programs.java: the nkb command and the benchmarks. */
#include <stdlib.h>
#include <string.h>

#include "convert.h"
#include "org_nativekb_bridge_Programs.h"
#include "program.h"
#include "suite.h"
#include "system.h"

/* `words` holds `length` bytes of terminated words, and one more terminator. */
static jint run_words(JNIEnv *env, char *words, size_t length) {
    int argc = 0;
    char **argv = calloc(length + 1, sizeof *argv);
    if (!argv) {
        bridge_throw_no_memory(env);
        return 1;
    }
    for (char *word = words; word < words + length; word += strlen(word) + 1) {
        argv[argc++] = word;
    }
    int status = cli_main(argc, argv);
    free(argv);
    return status;
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Programs_runCommand(JNIEnv *env, jclass type, jbyteArray words) {
    nkb_pool pool = {0};
    size_t length = 0;
    char *copy = bridge_text(env, &pool, words, &length);
    jint status = copy ? run_words(env, copy, length) : 1;
    nkb_pool_free(&pool);
    return status;
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Programs_processWords(JNIEnv *env, jclass type) {
    nkb_buffer words = {0};
    cli_add_process_words(&words);
    return bridge_answer(env, &words);
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Programs_runBench(JNIEnv *env, jclass type) {
    nkb_buffer out = {0};
    bench_run_suite(BENCH_TABLE, &out);
    return bridge_answer(env, &out);
}
