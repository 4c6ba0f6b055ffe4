/* Library.java's method that answers in text. */
#include "config_report.h"
#include "convert.h"
#include "org_nativekb_bridge_Library.h"

static bool add_profile(const nkb_config *config, const char *name, nkb_buffer *out) {
    const nkb_named_profile *profile = nkb_config_find_profile(config, name, out);
    if (profile) {
        nkb_report_profile(config, profile, out);
    }
    return profile != NULL;
}

static void add_profile_names(const nkb_config *config, nkb_buffer *out) {
    for (size_t i = 0; i < nkb_config_profile_count(config); i++) {
        nkb_buffer_print(out, "%s\n", nkb_config_profile(config, i)->name);
    }
}

/* On false, `out` holds the reason. */
static bool add_report(const nkb_config *config, jint report, const char **words, size_t count, nkb_buffer *out) {
    switch (report) {
    case org_nativekb_bridge_Library_SUMMARY:
        nkb_report_summary(config, out);
        return true;
    case org_nativekb_bridge_Library_LIST:
        nkb_report_list(config, out);
        return true;
    case org_nativekb_bridge_Library_PROFILE_NAMES:
        add_profile_names(config, out);
        return true;
    case org_nativekb_bridge_Library_UNMATCHED_ARENAS:
        nkb_warn_of_unmatched_arenas(config, words, count, out);
        return true;
    case org_nativekb_bridge_Library_SHOW:
        return add_profile(config, count > 0 ? words[0] : "", out);
    default:
        nkb_buffer_add(out, "the library has no such report");
        return false;
    }
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Library_report(JNIEnv *env, jclass type, jlong config,
                                                                     jint report, jobjectArray arguments) {
    nkb_pool pool = {0};
    size_t count = 0;
    const char **words = bridge_texts(env, &pool, arguments, &count);
    nkb_buffer out = {0};
    jbyteArray answer = NULL;
    if (words && add_report(bridge_pointer(config), report, words, count, &out)) {
        answer = bridge_answer(env, &out);
    } else if (words) {
        bridge_refuse(env, &out);
    }
    nkb_pool_free(&pool);
    return answer;
}
