/* Library.java's method that edits a file. */
#include "convert.h"
#include "edit_report.h"
#include "org_nativekb_bridge_Library.h"

static bool apply(nkb_pool *pool, const nkb_config *before, const char *bytes, size_t size, const char **words,
                  size_t count, nkb_buffer *edited, nkb_buffer *answer) {
    nkb_edit edit;
    nkb_config *after = NULL;
    if (!nkb_read_edit(words, count, &edit, pool, answer) ||
        nkb_config_edit(before, bytes, size, &edit, edited, &after, answer) != NKB_OK) {
        return false;
    }
    nkb_report_edit(before, after, &edit, answer);
    nkb_config_free(after);
    return true;
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Library_edit(JNIEnv *env, jclass type, jlong config,
                                                                   jbyteArray contents, jobjectArray arguments,
                                                                   jobjectArray answer_holder) {
    nkb_pool pool = {0};
    size_t size = 0;
    size_t count = 0;
    const char *bytes = bridge_is_present(env, answer_holder) ? bridge_text(env, &pool, contents, &size) : NULL;
    const char **words = bytes ? bridge_texts(env, &pool, arguments, &count) : NULL;
    nkb_buffer edited = {0};
    nkb_buffer answer = {0};
    jbyteArray text = NULL;
    if (words && apply(&pool, bridge_pointer(config), bytes, size, words, count, &edited, &answer)) {
        text = bridge_answer(env, &answer);
    } else if (words) {
        bridge_refuse(env, &answer);
    }
    if (text) {
        (*env)->SetObjectArrayElement(env, answer_holder, 0, text);
    }
    jbyteArray result = (*env)->ExceptionCheck(env) ? NULL : bridge_answer(env, &edited);
    nkb_buffer_free(&edited);
    nkb_pool_free(&pool);
    return result;
}
