/* Native.java's methods for a fight. None allocates, and those on a hit's way never call back into the JVM. */
#include "convert.h"
#include "nkb/combat.h"
#include "nkb/takeover.h"
#include "nkb/world.h"
#include "org_nativekb_bridge_Native.h"

#define NATIVE(constant) org_nativekb_bridge_Native_##constant

_Static_assert(NATIVE(MELEE_WATCHED) == NKB_MELEE_WATCHED && NATIVE(MELEE_UNWATCHED) == NKB_MELEE_UNWATCHED &&
                   NATIVE(DEFERRED) == NKB_DEFERRED,
               "Native.java numbers the deliveries differently");

static const nkb_profile *profile_at(jlong world, nkb_vector position) {
    return &nkb_world_choose(bridge_pointer(world), position).profile->compiled;
}

JNIEXPORT jlong JNICALL Java_org_nativekb_bridge_Native_vectorAddress(JNIEnv *env, jclass type, jobject buffer) {
    void *address = buffer ? (*env)->GetDirectBufferAddress(env, buffer) : NULL;
    if (!address || (uintptr_t)address % _Alignof(nkb_vector) != 0 ||
        (*env)->GetDirectBufferCapacity(env, buffer) < (jlong)sizeof(nkb_vector)) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not an aligned direct buffer of three doubles");
        return 0;
    }
    return bridge_handle(address);
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Native_takeOver(
    JNIEnv *env, jclass type, jlong world, jlong replacement, jint delivery, jint level, jboolean sprinting,
    jboolean sprint_flag, jlong seed, jdouble victim_x, jdouble victim_y, jdouble victim_z, jdouble attacker_x,
    jdouble attacker_z, jfloat yaw, jdouble vx, jdouble vy, jdouble vz, jdouble outgoing_x, jdouble outgoing_y,
    jdouble outgoing_z) {
    nkb_server_hit server = {
        .hit = {.attacker_x = attacker_x,
                .attacker_z = attacker_z,
                .victim_x = victim_x,
                .victim_z = victim_z,
                .victim_velocity = {vx, vy, vz},
                .seed = (uint64_t)seed,
                .attacker_yaw = yaw,
                .knockback_level = level,
                .sprinting = sprinting},
        .outgoing = {outgoing_x, outgoing_y, outgoing_z},
        .delivery = (nkb_delivery)delivery,
        .sprint_flag = sprint_flag,
    };
    return nkb_take_over(profile_at(world, (nkb_vector){victim_x, victim_y, victim_z}), &server,
                         bridge_pointer(replacement));
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Native_isBuffered(JNIEnv *env, jclass type, jlong world, jdouble x,
                                                                      jdouble y, jdouble z, jint ticks, jint maximum) {
    return nkb_attack_is_buffered(profile_at(world, (nkb_vector){x, y, z}), (nkb_damage_timer){ticks, maximum});
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Native_watchesAttacks(JNIEnv *env, jclass type, jlong handle) {
    const nkb_config *config = bridge_pointer(handle);
    bool watches = nkb_profile_watches_attacks(&nkb_config_default_profile(config)->compiled);
    for (size_t i = 0; !watches && i < nkb_config_arena_count(config); i++) {
        watches = nkb_profile_watches_attacks(&nkb_config_arena(config, i)->profile->compiled);
    }
    return watches;
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Native_windowRemaining(JNIEnv *env, jclass type, jint ticks,
                                                                       jint maximum) {
    return nkb_window_remaining((nkb_damage_timer){ticks, maximum});
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Native_sprintFlagAfter(JNIEnv *env, jclass type, jboolean flag,
                                                                           jboolean starts, jint ticks, jint maximum) {
    return nkb_sprint_flag_after(flag, starts, (nkb_damage_timer){ticks, maximum});
}
