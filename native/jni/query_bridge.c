/* Queries.java's methods: the queries that /kb shares with nkb, and what else a command works out. */
#include <string.h>

#include "convert.h"
#include "drawn_arcs.h"
#include "nearest.h"
#include "org_nativekb_bridge_Queries.h"
#include "program.h"
#include "query.h"
#include "tuning_report.h"

static const nkb_query *query_named(JNIEnv *env, jbyteArray typed) {
    static const nkb_query *const queries[] = {
        &nkb_show_query, &nkb_hit_query, &nkb_compare_query, &nkb_tune_query, &cli_import_query, &cli_fit_query, NULL};
    nkb_pool pool = {0};
    const char *name = bridge_text(env, &pool, typed, NULL);
    const nkb_query *const *query = queries;
    while (*query && !(name && strcmp((*query)->name, name) == 0)) {
        query++;
    }
    if (!*query) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "the library has no such query");
    }
    nkb_pool_free(&pool);
    return *query;
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Queries_options(JNIEnv *env, jclass type, jbyteArray name) {
    const nkb_query *query = query_named(env, name);
    jobject options = bridge_new_list(env);
    for (size_t i = 0; query && i < nkb_option_count(query); i++) {
        const nkb_option *option = &query->options[i];
        if (nkb_is_chat_option(option)) {
            const jvalue fields[] = {{.l = bridge_string(env, option->name)},
                                     {.l = bridge_string(env, option->value)},
                                     {.l = bridge_string(env, option->help)},
                                     {.l = bridge_add_strings(env, bridge_new_list(env), option->choices)}};
            const char *signature = "(" BRIDGE_STRING BRIDGE_STRING BRIDGE_STRING BRIDGE_LIST ")V";
            bridge_add(env, options, bridge_new(env, BRIDGE_CLASS("Option"), signature, fields));
        }
    }
    return options;
}

static jobject list_of_steps(JNIEnv *env, const nkb_arc_steps *steps) {
    jobject list = bridge_new_list(env);
    for (size_t i = 0; i < steps->count; i++) {
        const jvalue fields[] = {{.i = steps->at[i].tick}, {.d = steps->at[i].out}, {.d = steps->at[i].up}};
        bridge_add(env, list, bridge_new(env, BRIDGE_CLASS("Arc$Step"), "(IDD)V", fields));
    }
    return list;
}

static jobject list_of_arcs(JNIEnv *env, const nkb_arc *first) {
    jobject list = bridge_new_list(env);
    for (const nkb_arc *arc = first; arc; arc = arc->next) {
        const jvalue fields[] = {{.l = bridge_string(env, arc->profile)},
                                 {.d = arc->slide},
                                 {.d = arc->height},
                                 {.i = arc->ticks},
                                 {.f = (jfloat)arc->turn},
                                 {.l = list_of_steps(env, &arc->pushes)},
                                 {.l = list_of_steps(env, &arc->points)}};
        const char *signature = "(" BRIDGE_STRING "DDIF" BRIDGE_LIST BRIDGE_LIST ")V";
        bridge_add(env, list, bridge_new(env, BRIDGE_CLASS("Arc"), signature, fields));
    }
    return list;
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Queries_answer(JNIEnv *env, jclass type, jlong config,
                                                                  jbyteArray name, jobjectArray arguments) {
    size_t count = 0;
    nkb_request request = {.query = query_named(env, name), .config = bridge_pointer(config)};
    const char **words = request.query ? bridge_texts(env, &request.pool, arguments, &count) : NULL;
    jobject result = NULL;
    if (words && nkb_answer_words(&request, words, count) == NKB_DONE) {
        const jvalue fields[] = {{.l = bridge_take_string(env, &request.messages)},
                                 {.l = bridge_take_string(env, &request.out)},
                                 {.l = list_of_arcs(env, request.arcs)}};
        result = bridge_new(env, BRIDGE_CLASS("QueryResult"), "(" BRIDGE_STRING BRIDGE_STRING BRIDGE_LIST ")V", fields);
    } else {
        nkb_buffer_add(&request.messages, nkb_buffer_text(&request.refusal));
        request.messages.failed |= request.out.failed || request.refusal.failed;
        bridge_refuse(env, &request.messages);
    }
    nkb_request_free(&request);
    return result;
}

JNIEXPORT jobject JNICALL Java_org_nativekb_bridge_Queries_figures(JNIEnv *env, jclass type, jdouble x, jdouble y,
                                                                   jdouble z) {
    nkb_push_figures figures = nkb_figures_of_push((nkb_vector){x, y, z});
    const jvalue fields[] = {{.d = figures.push}, {.d = figures.lift}, {.d = figures.slide}, {.d = figures.height}};
    return bridge_new(env, BRIDGE_CLASS("PushFigures"), "(DDDD)V", fields);
}

JNIEXPORT jstring JNICALL Java_org_nativekb_bridge_Queries_nearest(JNIEnv *env, jclass type, jbyteArray typed,
                                                                   jobjectArray candidates) {
    nkb_pool pool = {0};
    size_t count = 0;
    nkb_nearest nearest = {.typed = bridge_text(env, &pool, typed, NULL)};
    const char **names = nearest.typed ? bridge_texts(env, &pool, candidates, &count) : NULL;
    for (size_t i = 0; names && i < count; i++) {
        nkb_nearest_offer(&nearest, names[i]);
    }
    jstring name = bridge_string(env, nearest.name);
    nkb_pool_free(&pool);
    return name;
}
