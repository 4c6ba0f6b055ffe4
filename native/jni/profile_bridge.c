/* Native.java's methods that choose a profile, and say what it needs. */
#include "convert.h"
#include "nkb/combat.h"
#include "nkb/rules.h"
#include "nkb/world.h"
#include "org_nativekb_bridge_Feature.h"
#include "org_nativekb_bridge_Native.h"
#include "profile_memory.h"

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Native_chooseArena(JNIEnv *env, jclass type, jlong world, jdouble x,
                                                                   jdouble y, jdouble z) {
    const nkb_arena *arena = nkb_world_choose(bridge_pointer(world), x, y, z).arena;
    return arena ? (jint)arena->index : -1;
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Native_hasRegions(JNIEnv *env, jclass type, jlong world) {
    return nkb_world_has_regions(bridge_pointer(world));
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Native_profileOfArena(JNIEnv *env, jclass type, jlong handle,
                                                                      jint index) {
    const nkb_config *config = bridge_pointer(handle);
    const nkb_arena *arena = nkb_config_arena(config, (size_t)index);
    return (jint)(arena ? arena->profile : nkb_config_default_profile(config))->index;
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Native_profileSize(JNIEnv *env, jclass type) {
    return sizeof(profile_memory);
}

JNIEXPORT jlong JNICALL Java_org_nativekb_bridge_Native_copyProfile(JNIEnv *env, jclass type, jlong config, jint index,
                                                                    jobject buffer) {
    const nkb_named_profile *profile = nkb_config_profile(bridge_pointer(config), (size_t)index);
    profile_memory *memory = bridge_memory(env, buffer, sizeof *memory);
    if (!profile) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "no such profile");
    } else if (memory) {
        memory->profile = profile->compiled;
    }
    return bridge_handle(memory);
}

#define FEATURE(name, is_set) ((is_set) ? (jint)org_nativekb_bridge_Feature_##name : 0)

static jint features_of(const nkb_profile *profile) {
    bool covers_blasts = (profile->covered_self & ~(1U << NKB_SWEEP)) >> NKB_FIREBALL != 0;
    bool covers_rods = nkb_profile_covers(profile, NKB_ROD, false);
    return FEATURE(COVERS_MOBS, profile->covered[true] != 0) | FEATURE(COMPOUNDS, profile->shaping.compounds) |
           FEATURE(LOOKS_AHEAD, profile->look_ahead > 0) | FEATURE(BUFFERS_CLICKS, profile->attack_buffer > 0) |
           FEATURE(COVERS_BLASTS, covers_blasts) | FEATURE(BOW_BOOST_ON, profile->bow_boost == NKB_ON) |
           FEATURE(BOW_BOOST_OFF, profile->bow_boost == NKB_OFF) | FEATURE(ROD_PULL_OFF, profile->rod_pull == NKB_OFF) |
           FEATURE(ROD_PULL_OFF_UNLESS_SET, covers_rods && profile->rod_pull == NKB_AS_SERVER) |
           FEATURE(COOLDOWN_OFF, profile->attack_cooldown == NKB_OFF) | FEATURE(SWEEP_OFF, profile->sweep == NKB_OFF) |
           FEATURE(COVERS_WAVE, nkb_profile_covers(profile, NKB_MACE_WAVE, false));
}

static jint only_scaled(const nkb_profile *profile, bool is_self) {
    unsigned bits = 0;
    for (nkb_attack attack = NKB_FIREBALL; attack <= NKB_OTHER_EXPLOSION; attack++) {
        bits |= (unsigned)profile->area.kinds[attack - NKB_FIREBALL][is_self].only_scales << attack;
    }
    return (jint)bits;
}

static jint fact_of(const nkb_named_profile *named, jint fact) {
    const nkb_profile *profile = &named->compiled;
    switch (fact) {
    case org_nativekb_bridge_Native_HIT_DELAY:
        return profile->hit_delay;
    case org_nativekb_bridge_Native_IS_HIT_DELAY_WRITTEN:
        return named->origins[NKB_HIT_DELAY].line > 0;
    case org_nativekb_bridge_Native_IS_DELAY_FROM_HITS_ONLY:
        return profile->hit_delay_from == NKB_DELAY_FROM_HITS;
    case org_nativekb_bridge_Native_ATTACK_BUFFER:
        return profile->attack_buffer;
    case org_nativekb_bridge_Native_LOOK_AHEAD:
        return profile->look_ahead;
    case org_nativekb_bridge_Native_WITH_OWN_VALUES:
        return (jint)profile->with_own_values;
    case org_nativekb_bridge_Native_COVERED_ON_SELF:
        return (jint)profile->covered_self;
    case org_nativekb_bridge_Native_FEATURES:
        return features_of(profile);
    case org_nativekb_bridge_Native_ONLY_SCALED:
    case org_nativekb_bridge_Native_ONLY_SCALED_ON_SELF:
        return only_scaled(profile, fact == org_nativekb_bridge_Native_ONLY_SCALED_ON_SELF);
    default:
        return (jint)profile->covered[fact == org_nativekb_bridge_Native_COVERED_ON_MOBS];
    }
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Native_fact(JNIEnv *env, jclass type, jlong config, jint index,
                                                            jint fact) {
    const nkb_named_profile *profile = nkb_config_profile(bridge_pointer(config), (size_t)index);
    return profile ? fact_of(profile, fact) : -1;
}

static jint greater_fact(jint greatest, const nkb_named_profile *profile, jint fact) {
    jint value = fact_of(profile, fact);
    if (fact == org_nativekb_bridge_Native_FEATURES) {
        return greatest | value;
    }
    return value > greatest ? value : greatest;
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_Native_greatestFactInUse(JNIEnv *env, jclass type, jlong handle,
                                                                         jint fact) {
    const nkb_config *config = bridge_pointer(handle);
    jint greatest = fact_of(nkb_config_default_profile(config), fact);
    size_t arenas = nkb_config_arena_count(config);
    for (size_t i = 0; i < arenas + nkb_config_rule_count(config); i++) {
        const nkb_named_profile *profile =
            i < arenas ? nkb_config_arena(config, i)->profile : nkb_config_rule(config, i - arenas)->profile;
        greatest = greater_fact(greatest, profile, fact);
    }
    return greatest;
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Native_isBuffered(JNIEnv *env, jclass type, jlong address,
                                                                      jint ticks, jint maximum) {
    const profile_memory *memory = bridge_pointer(address);
    return nkb_attack_is_buffered(&memory->profile, (nkb_damage_timer){ticks, maximum});
}

JNIEXPORT jboolean JNICALL Java_org_nativekb_bridge_Native_sprintFlagAfter(JNIEnv *env, jclass type, jboolean flag,
                                                                           jboolean starts, jint ticks, jint maximum) {
    return nkb_sprint_flag_after(flag, starts, (nkb_damage_timer){ticks, maximum});
}
