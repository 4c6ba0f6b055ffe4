/* Programs.java: the nkb command and the benchmarks. */
#include "convert.h"
#include "org_nativekb_bridge_Programs.h"
#include "program.h"
#include "suite.h"
#include "system.h"

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Programs_runCommand(JNIEnv *env, jclass type, jobjectArray words) {
    nkb_pool pool = {0};
    size_t count = 0;
    const char **argv = bridge_texts(env, &pool, words, &count);
    jint status = argv ? cli_main((int)count, (char **)argv) : 1;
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
