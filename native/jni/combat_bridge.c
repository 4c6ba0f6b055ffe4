/* Library.java's methods for a fight. None allocates, and those on a hit's way never call back into the JVM. */
#include "convert.h"
#include "nkb/combat.h"
#include "nkb/takeover.h"
#include "nkb/world.h"
#include "org_nativekb_bridge_Library.h"
#include "org_nativekb_bridge_ServerHit.h"

typedef struct bridge_hit {
    nkb_server_hit server;
    double victim_y;
    nkb_vector replacement;
} bridge_hit;

#define JAVA_OFFSET(name, member)                                                                                      \
    _Static_assert(org_nativekb_bridge_ServerHit_##name == offsetof(bridge_hit, member), "see ServerHit.java")

JAVA_OFFSET(ATTACKER_X, server.hit.attacker_x);
JAVA_OFFSET(ATTACKER_Z, server.hit.attacker_z);
JAVA_OFFSET(VICTIM_X, server.hit.victim_x);
JAVA_OFFSET(VICTIM_Z, server.hit.victim_z);
JAVA_OFFSET(PREVIOUS, server.hit.victim_velocity);
JAVA_OFFSET(SEED, server.hit.seed);
JAVA_OFFSET(YAW, server.hit.attacker_yaw);
JAVA_OFFSET(LEVEL, server.hit.knockback_level);
JAVA_OFFSET(SPRINTING, server.hit.sprinting);
JAVA_OFFSET(OUTGOING, server.outgoing);
JAVA_OFFSET(DELIVERY, server.delivery);
JAVA_OFFSET(SPRINT_FLAG, server.sprint_flag);
JAVA_OFFSET(VICTIM_Y, victim_y);
JAVA_OFFSET(REPLACEMENT, replacement);
_Static_assert(org_nativekb_bridge_ServerHit_SIZE == sizeof(bridge_hit), "see ServerHit.java");

static const nkb_profile *profile_at(jlong world, double x, double y, double z) {
    return &nkb_world_choose(bridge_pointer(world), x, y, z).profile->compiled;
}

JNIEXPORT jlong JNICALL Java_org_nativekb_bridge_Library_hitAddress(JNIEnv *env, jclass type, jobject buffer) {
    void *address = buffer ? (*env)->GetDirectBufferAddress(env, buffer) : NULL;
    if (!address || (uintptr_t)address % _Alignof(bridge_hit) != 0 ||
        (*env)->GetDirectBufferCapacity(env, buffer) < (jlong)sizeof(bridge_hit)) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not an aligned direct buffer that holds a hit");
        return 0;
    }
    return bridge_handle(address);
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Library_takeOver(JNIEnv *env, jclass type, jlong world, jlong hit) {
    bridge_hit *shared = bridge_pointer(hit);
    nkb_hit *inputs = &shared->server.hit;
    inputs->seed++;
    return nkb_take_over(profile_at(world, inputs->victim_x, shared->victim_y, inputs->victim_z), &shared->server,
                         &shared->replacement);
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Library_isBuffered(JNIEnv *env, jclass type, jlong world, jdouble x,
                                                                       jdouble y, jdouble z, jint ticks, jint maximum) {
    return nkb_attack_is_buffered(profile_at(world, x, y, z), (nkb_damage_timer){ticks, maximum});
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Library_watchesAttacks(JNIEnv *env, jclass type, jlong handle) {
    const nkb_config *config = bridge_pointer(handle);
    bool watches = nkb_profile_watches_attacks(&nkb_config_default_profile(config)->compiled);
    for (size_t i = 0; !watches && i < nkb_config_arena_count(config); i++) {
        watches = nkb_profile_watches_attacks(&nkb_config_arena(config, i)->profile->compiled);
    }
    return watches;
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Library_windowRemaining(JNIEnv *env, jclass type, jint ticks,
                                                                        jint maximum) {
    return nkb_window_remaining((nkb_damage_timer){ticks, maximum});
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Library_sprintFlagAfter(JNIEnv *env, jclass type, jboolean flag,
                                                                            jboolean starts, jint ticks, jint maximum) {
    return nkb_sprint_flag_after(flag, starts, (nkb_damage_timer){ticks, maximum});
}
