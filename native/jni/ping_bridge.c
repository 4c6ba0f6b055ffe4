/* MovementHistory.java's methods. */
#include "convert.h"
#include "nkb/ping.h"
#include "org_nativekb_bridge_MovementHistory.h"

#define BOX_LENGTH org_nativekb_bridge_MovementHistory_BOX_LENGTH

_Static_assert(BOX_LENGTH * sizeof(jdouble) == sizeof(nkb_box), "see MovementHistory.java");

typedef struct player {
    nkb_trail history;
    nkb_sighting state;
} player;

static player *player_in(JNIEnv *env, jobject buffer) {
    return bridge_memory(env, buffer, sizeof(player));
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_MovementHistory_size(JNIEnv *env, jclass type) {
    return sizeof(player);
}

JNIEXPORT void JNICALL Java_org_nativekb_bridge_MovementHistory_notePush(JNIEnv *env, jclass type, jobject buffer,
                                                                         jdouble x, jdouble y, jdouble z, jint tick,
                                                                         jboolean is_kept) {
    player *own = player_in(env, buffer);
    if (own) {
        nkb_trail_note_push(&own->history, (nkb_sent_push){{x, y, z}, tick, is_kept});
    }
}

JNIEXPORT void JNICALL Java_org_nativekb_bridge_MovementHistory_noteMove(JNIEnv *env, jclass type, jobject buffer,
                                                                         jdouble from_x, jdouble from_y, jdouble from_z,
                                                                         jdouble x, jdouble y, jdouble z, jint tick) {
    player *own = player_in(env, buffer);
    if (own) {
        nkb_trail_note_move(&own->history, (nkb_vector){from_x, from_y, from_z}, (nkb_vector){x, y, z}, tick);
    }
}

JNIEXPORT void JNICALL Java_org_nativekb_bridge_MovementHistory_notePing(JNIEnv *env, jclass type, jobject buffer,
                                                                         jint milliseconds, jdouble tick_ms) {
    player *own = player_in(env, buffer);
    if (own) {
        nkb_trail_note_tick_length(&own->history, tick_ms);
        nkb_trail_note_ping(&own->history, milliseconds);
    }
}

JNIEXPORT void JNICALL Java_org_nativekb_bridge_MovementHistory_setPosition(JNIEnv *env, jclass type, jobject buffer,
                                                                            jdouble x, jdouble y, jdouble z, jfloat yaw,
                                                                            jint tick, jboolean is_modern) {
    player *own = player_in(env, buffer);
    if (own) {
        own->state.position = (nkb_vector){x, y, z};
        own->state.yaw = yaw;
        own->state.tick = tick;
        own->state.is_modern = is_modern;
    }
}

JNIEXPORT void JNICALL Java_org_nativekb_bridge_MovementHistory_setMotion(JNIEnv *env, jclass type, jobject buffer,
                                                                          jdouble x, jdouble y, jdouble z,
                                                                          jboolean is_airborne, jboolean is_sprinting) {
    player *own = player_in(env, buffer);
    if (own) {
        own->state.velocity = (nkb_vector){x, y, z};
        own->state.airborne = is_airborne;
        own->state.sprinting = is_sprinting;
    }
}

JNIEXPORT jdoubleArray JNICALL Java_org_nativekb_bridge_MovementHistory_reach(JNIEnv *env, jclass type, jobject buffer,
                                                                              jint look_ahead) {
    const player *victim = player_in(env, buffer);
    nkb_box reach;
    if (!victim || !nkb_forecast_reach(look_ahead, &victim->history, &victim->state, &reach)) {
        return NULL;
    }
    jdoubleArray box = (*env)->NewDoubleArray(env, BOX_LENGTH);
    if (box) {
        const jdouble corners[] = {reach.low.x, reach.low.y, reach.low.z, reach.high.x, reach.high.y, reach.high.z};
        (*env)->SetDoubleArrayRegion(env, box, 0, BOX_LENGTH, corners);
    }
    return box;
}

static void release(JNIEnv *env, jdoubleArray array, jdouble *elements) {
    if (elements) {
        (*env)->ReleaseDoubleArrayElements(env, array, elements, JNI_ABORT);
    }
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_MovementHistory_forecast(JNIEnv *env, jclass type, jobject buffer,
                                                                               jint look_ahead,
                                                                               jdoubleArray solid_array,
                                                                               jdoubleArray medium_array) {
    const player *victim = player_in(env, buffer);
    if (!victim || !bridge_is_present(env, solid_array) || !bridge_is_present(env, medium_array)) {
        return NULL;
    }
    jdouble *solids = (*env)->GetDoubleArrayElements(env, solid_array, NULL);
    jdouble *media = solids ? (*env)->GetDoubleArrayElements(env, medium_array, NULL) : NULL;
    jbyteArray answer = NULL;
    if (media) {
        nkb_terrain terrain = {(const nkb_box *)solids, (size_t)((*env)->GetArrayLength(env, solid_array) / BOX_LENGTH),
                               (const nkb_box *)media,
                               (size_t)((*env)->GetArrayLength(env, medium_array) / BOX_LENGTH)};
        nkb_forecast forecast = nkb_forecast_of(look_ahead, &victim->history, &victim->state, &terrain);
        answer = bridge_struct(env, &forecast, sizeof forecast);
    }
    release(env, solid_array, solids);
    release(env, medium_array, media);
    return answer;
}
