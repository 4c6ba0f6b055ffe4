/* Library.java's methods that answer in text. */
#include <string.h>

#include "chat_request.h"
#include "config_report.h"
#include "convert.h"
#include "org_nativekb_bridge_Library.h"

static void add_profile_names(const nkb_config *config, nkb_buffer *out) {
    for (size_t i = 0; i < nkb_config_profile_count(config); i++) {
        nkb_buffer_print(out, "%s\n", nkb_config_profile(config, i)->name);
    }
}

/* The first word names the query. */
static const nkb_query *query_in(const char **words, size_t count) {
    static const nkb_query *const queries[] = {&nkb_show_query, &nkb_hit_query, &nkb_compare_query, NULL};
    const nkb_query *const *query = queries;
    while (*query && (count == 0 || strcmp((*query)->name, words[0]) != 0)) {
        query++;
    }
    return *query;
}

static bool add_answer(nkb_request request, nkb_pool *pool, const char **words, size_t count, nkb_buffer *out) {
    bool is_done = nkb_answer_words(&request, pool, words, count) == NKB_DONE;
    nkb_buffer_add(out, nkb_buffer_text(is_done ? &request.out : &request.refusal));
    out->failed |= request.out.failed || request.refusal.failed;
    nkb_request_free(&request);
    return is_done;
}

/* On false, `out` holds the reason. */
static bool add_report(const nkb_config *config, jint report, nkb_pool *pool, const char **words, size_t count,
                       nkb_buffer *out) {
    const nkb_query *query = query_in(words, count);
    if (report == org_nativekb_bridge_Library_SUMMARY) {
        nkb_report_summary(config, out);
    } else if (report == org_nativekb_bridge_Library_LIST) {
        nkb_report_list(config, out);
    } else if (report == org_nativekb_bridge_Library_PROFILE_NAMES) {
        add_profile_names(config, out);
    } else if (report == org_nativekb_bridge_Library_UNMATCHED_ARENAS) {
        nkb_warn_of_unmatched_arenas(config, words, count, out);
    } else if (report == org_nativekb_bridge_Library_QUERY_OPTIONS && query) {
        nkb_list_chat_options(query, out);
    } else if (report == org_nativekb_bridge_Library_QUERY && query) {
        return add_answer((nkb_request){.query = query, .config = config}, pool, words + 1, count - 1, out);
    } else {
        nkb_buffer_add(out, "the library has no such report");
        return false;
    }
    return true;
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_Library_report(JNIEnv *env, jclass type, jlong config,
                                                                     jint report, jobjectArray arguments) {
    nkb_pool pool = {0};
    size_t count = 0;
    const char **words = bridge_texts(env, &pool, arguments, &count);
    nkb_buffer out = {0};
    jbyteArray answer = NULL;
    if (words && add_report(bridge_pointer(config), report, &pool, words, count, &out)) {
        answer = bridge_answer(env, &out);
    } else if (words) {
        bridge_refuse(env, &out);
    }
    nkb_pool_free(&pool);
    return answer;
}
