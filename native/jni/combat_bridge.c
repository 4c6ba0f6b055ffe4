/* Library.java's methods for a fight. None allocates, and those on a hit's way never call back into the JVM. */
#include "convert.h"
#include "hit_record.h"
#include "nkb/world.h"
#include "org_nativekb_bridge_Library.h"
#include "org_nativekb_bridge_ServerHit.h"

#define JAVA_OFFSET(name, member)                                                                                      \
    _Static_assert(org_nativekb_bridge_ServerHit_##name == offsetof(nkb_hit_record, member), "see ServerHit.java")

JAVA_OFFSET(ATTACKER_X, server.hit.attacker_x);
JAVA_OFFSET(ATTACKER_Z, server.hit.attacker_z);
JAVA_OFFSET(VICTIM_X, server.hit.victim_x);
JAVA_OFFSET(VICTIM_Z, server.hit.victim_z);
JAVA_OFFSET(VICTIM_HEIGHT, server.hit.victim_height);
JAVA_OFFSET(PREVIOUS, server.hit.victim_velocity);
JAVA_OFFSET(RESISTANCE, server.hit.resistance);
JAVA_OFFSET(SEED, server.hit.seed);
JAVA_OFFSET(YAW, server.hit.attacker_yaw);
JAVA_OFFSET(LEVEL, server.hit.level);
JAVA_OFFSET(ATTACK, server.hit.attack);
JAVA_OFFSET(AIRBORNE, server.hit.victim_airborne);
JAVA_OFFSET(IS_MOB, server.hit.victim_is_mob);
JAVA_OFFSET(RESISTANCE_SCALES, server.hit.resistance_scales);
JAVA_OFFSET(PROJECTILE_X, server.hit.projectile_x);
JAVA_OFFSET(PROJECTILE_Z, server.hit.projectile_z);
JAVA_OFFSET(PROJECTILE_VX, server.hit.projectile_vx);
JAVA_OFFSET(PROJECTILE_VZ, server.hit.projectile_vz);
JAVA_OFFSET(OUTGOING, server.outgoing);
JAVA_OFFSET(DELIVERY, server.delivery);
JAVA_OFFSET(SPRINT_ON_SERVER, server.sprint.on_server);
JAVA_OFFSET(SPRINT_FLAG, server.sprint.flag);
JAVA_OFFSET(SPRINT_ON_CLIENT, server.sprint.on_client);
JAVA_OFFSET(IS_MODERN, server.is_modern);
JAVA_OFFSET(FORECAST, server.forecast.outlook);
JAVA_OFFSET(VICTIM_Y, victim_y);
JAVA_OFFSET(ASSIGNED, assigned);
JAVA_OFFSET(PROFILE, profile);
JAVA_OFFSET(ARENA, arena);
JAVA_OFFSET(REPLACEMENT, takeover.sent);
_Static_assert(org_nativekb_bridge_ServerHit_SIZE == sizeof(nkb_hit_record), "see ServerHit.java");

static inline nkb_choice choose(jlong config, jlong world, jint assigned, double x, double y, double z) {
    const nkb_named_profile *own = assigned < 0 ? NULL : nkb_config_profile(bridge_pointer(config), (size_t)assigned);
    return own ? (nkb_choice){own, NULL} : nkb_world_choose(bridge_pointer(world), x, y, z);
}

static inline int32_t index_of_arena(nkb_choice choice) {
    return choice.arena ? (int32_t)choice.arena->index : -1;
}

JNIEXPORT jlong JNICALL Java_org_nativekb_bridge_Library_hitAddress(JNIEnv *env, jclass type, jobject buffer) {
    void *address = buffer ? (*env)->GetDirectBufferAddress(env, buffer) : NULL;
    if (!address || (uintptr_t)address % _Alignof(nkb_hit_record) != 0 ||
        (*env)->GetDirectBufferCapacity(env, buffer) < (jlong)sizeof(nkb_hit_record)) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not an aligned direct buffer that holds a hit");
        return 0;
    }
    return bridge_handle(address);
}

__attribute__((flatten)) JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Library_takeOver(JNIEnv *env, jclass type,
                                                                                              jlong config, jlong world,
                                                                                              jlong address) {
    nkb_hit_record *record = bridge_pointer(address);
    nkb_hit *hit = &record->server.hit;
    hit->seed = (uint32_t)(hit->seed + 1); /* as many bits as a recording keeps */
    nkb_choice choice = choose(config, world, record->assigned, hit->victim_x, record->victim_y, hit->victim_z);
    record->profile = (int32_t)choice.profile->index;
    record->arena = index_of_arena(choice);
    record->verdict = nkb_take_over(&choice.profile->compiled, &record->server, &record->takeover);
    return record->verdict == NKB_TAKEN;
}

JNIEXPORT jlong JNICALL Java_org_nativekb_bridge_Library_choose(JNIEnv *env, jclass type, jlong config, jlong world,
                                                                jint assigned, jdouble x, jdouble y, jdouble z) {
    nkb_choice choice = choose(config, world, assigned, x, y, z);
    return (jlong)((uint64_t)choice.profile->index << 32 | (uint32_t)index_of_arena(choice));
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Library_isBuffered(JNIEnv *env, jclass type, jlong config,
                                                                       jint index, jint ticks, jint maximum) {
    const nkb_named_profile *profile = nkb_config_profile(bridge_pointer(config), (size_t)index);
    return profile && nkb_attack_is_buffered(&profile->compiled, (nkb_damage_timer){ticks, maximum});
}

static jint fact_of(const nkb_profile *profile, jint fact) {
    switch (fact) {
    case org_nativekb_bridge_Library_HIT_DELAY:
        return profile->hit_delay;
    case org_nativekb_bridge_Library_WATCHES_ATTACKS:
        return nkb_profile_watches_attacks(profile);
    case org_nativekb_bridge_Library_LOOK_AHEAD:
        return profile->look_ahead;
    default:
        return (jint)profile->covered[fact == org_nativekb_bridge_Library_COVERED_ON_MOBS];
    }
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Library_fact(JNIEnv *env, jclass type, jlong config, jint index,
                                                             jint fact) {
    const nkb_named_profile *profile = nkb_config_profile(bridge_pointer(config), (size_t)index);
    return profile ? fact_of(&profile->compiled, fact) : -1;
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Library_greatestFactInUse(JNIEnv *env, jclass type, jlong handle,
                                                                          jint fact) {
    const nkb_config *config = bridge_pointer(handle);
    jint greatest = fact_of(&nkb_config_default_profile(config)->compiled, fact);
    for (size_t i = 0; i < nkb_config_arena_count(config); i++) {
        jint value = fact_of(&nkb_config_arena(config, i)->profile->compiled, fact);
        greatest = value > greatest ? value : greatest;
    }
    return greatest;
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Library_windowRemaining(JNIEnv *env, jclass type, jint ticks,
                                                                        jint maximum) {
    return nkb_window_remaining((nkb_damage_timer){ticks, maximum});
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Library_sprintFlagAfter(JNIEnv *env, jclass type, jboolean flag,
                                                                            jboolean starts, jint ticks, jint maximum) {
    return nkb_sprint_flag_after(flag, starts, (nkb_damage_timer){ticks, maximum});
}
