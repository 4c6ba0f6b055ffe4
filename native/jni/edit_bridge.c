/* Edits.java's methods. */
#include "change_report.h"
#include "convert.h"
#include "edit_report.h"
#include "edit_words.h"
#include "org_nativekb_bridge_Edits.h"

typedef struct outcome {
    nkb_config *after;
    nkb_buffer edited, warnings;
    nkb_buffer answer; /* the reason, when `after` is NULL */
} outcome;

static void apply(nkb_pool *pool, const nkb_config *before, const char *bytes, size_t size, const char **words,
                  size_t count, outcome *out) {
    nkb_edit edit;
    if (!nkb_read_edit(words, count, &edit, pool, &out->answer)) {
        return;
    }
    edit.warnings = &out->warnings;
    if (nkb_config_edit(before, bytes, size, &edit, &out->edited, &out->after, &out->answer) == NKB_OK) {
        nkb_report_edit(before, out->after, &edit, &out->answer);
    }
}

static bool store_text(JNIEnv *env, jobjectArray texts, jsize index, nkb_buffer *text) {
    jbyteArray bytes = bridge_answer(env, text);
    if (bytes) {
        (*env)->SetObjectArrayElement(env, texts, index, bytes);
    }
    return !(*env)->ExceptionCheck(env);
}

/* Java owns the configuration unless this returns NULL. */
static jbyteArray hand_over(JNIEnv *env, outcome *out, jobjectArray texts, jlongArray handle) {
    bool has_texts = store_text(env, texts, org_nativekb_bridge_Edits_ANSWER, &out->answer) &&
                     store_text(env, texts, org_nativekb_bridge_Edits_WARNINGS, &out->warnings);
    jbyteArray edited = has_texts ? bridge_answer(env, &out->edited) : NULL;
    if (edited) {
        (*env)->SetLongArrayRegion(env, handle, 0, 1, &(jlong){bridge_handle(out->after)});
    }
    return (*env)->ExceptionCheck(env) ? NULL : edited;
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Edits_edit(JNIEnv *env, jclass type, jlong config,
                                                                 jbyteArray contents, jobjectArray arguments,
                                                                 jobjectArray texts, jlongArray handle) {
    nkb_pool pool = {0};
    size_t size = 0;
    size_t count = 0;
    bool has_outputs = bridge_is_present(env, texts) && bridge_is_present(env, handle);
    const char *bytes = has_outputs ? bridge_text(env, &pool, contents, &size) : NULL;
    const char **words = bytes ? bridge_texts(env, &pool, arguments, &count) : NULL;
    outcome out = {0};
    if (words) {
        apply(&pool, bridge_pointer(config), bytes, size, words, count, &out);
    }
    if (words && !out.after) {
        bridge_refuse(env, &out.answer);
    }
    jbyteArray edited = out.after ? hand_over(env, &out, texts, handle) : NULL;
    if (!edited) {
        nkb_config_free(out.after);
    }
    nkb_buffer_free(&out.edited);
    nkb_buffer_free(&out.warnings);
    nkb_pool_free(&pool);
    return edited;
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Edits_changes(JNIEnv *env, jclass type, jlong before,
                                                                    jlong after) {
    nkb_buffer changes = {0};
    nkb_report_changes(bridge_pointer(before), bridge_pointer(after), &changes);
    return bridge_answer(env, &changes);
}
