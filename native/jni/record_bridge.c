/* Library.java's methods that put a past hit into words. */
#include "convert.h"
#include "hit_columns.h"
#include "hit_record.h"
#include "org_nativekb_bridge_Library.h"

/* These index tables of words. */
static bool has_known_ordinals(const nkb_hit_record *record) {
    return (unsigned)record->server.hit.attack < NKB_ATTACK_COUNT && (unsigned)record->verdict <= NKB_NOT_FINITE &&
           (unsigned)record->server.forecast.outlook <= NKB_ODD_MOTION;
}

/* The bytes are a copy of a ServerHit, which only its setters and takeOver fill. */
static const nkb_hit_record *record_in(JNIEnv *env, nkb_pool *pool, jbyteArray copy) {
    size_t size = 0;
    const void *record = bridge_text(env, pool, copy, &size);
    if (record && (size != sizeof(nkb_hit_record) || !has_known_ordinals(record))) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not the copy of a hit");
        return NULL;
    }
    return record;
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Library_explainHit(JNIEnv *env, jclass type, jbyteArray copy) {
    nkb_pool pool = {0};
    nkb_buffer out = {0};
    const nkb_hit_record *record = record_in(env, &pool, copy);
    if (record) {
        nkb_explain_hit(record, &out);
    }
    nkb_pool_free(&pool);
    return record ? bridge_answer(env, &out) : NULL;
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Library_explainSent(JNIEnv *env, jclass type, jdouble x,
                                                                          jdouble y, jdouble z) {
    nkb_buffer out = {0};
    nkb_explain_sent((nkb_vector){x, y, z}, &out);
    return bridge_answer(env, &out);
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Library_recordingHeader(JNIEnv *env, jclass type) {
    nkb_buffer out = {0};
    nkb_add_hit_header(&out);
    return bridge_answer(env, &out);
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Library_recordingRow(JNIEnv *env, jclass type, jbyteArray copy,
                                                                           jbyteArray profile_name) {
    nkb_pool pool = {0};
    nkb_buffer out = {0};
    const nkb_hit_record *record = record_in(env, &pool, copy);
    const char *name = record ? bridge_text(env, &pool, profile_name, NULL) : NULL;
    if (name) {
        nkb_add_record_row(record, name, &out);
    }
    nkb_pool_free(&pool);
    return name ? bridge_answer(env, &out) : NULL;
}
