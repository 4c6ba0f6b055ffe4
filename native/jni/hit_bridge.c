/* HitData.java's methods. They work on copies, so nothing that Java does meanwhile can reach the engine. */
#include "convert.h"
#include "hit_columns.h"
#include "hit_record.h"
#include "org_nativekb_bridge_HitData.h"

#define AT(name) org_nativekb_bridge_HitData_##name

/* -1, which the engine refuses, for what is no whole number of its range. */
static int32_t whole(double value) {
    return value >= 0 && value <= INT32_MAX ? (int32_t)value : -1;
}

static float single(double value) {
    return fabs(value) <= 0x1p127 ? (float)value : NAN;
}

static nkb_vector vector_at(const double *values) {
    return (nkb_vector){values[0], values[1], values[2]};
}

/* Member by member, since clearing the whole struct first would be slower. */
static void read_hit(const double *values, nkb_hit *hit) {
    hit->attacker_x = values[AT(ATTACKER_X)];
    hit->attacker_z = values[AT(ATTACKER_Z)];
    hit->victim_x = values[AT(VICTIM_X)];
    hit->victim_z = values[AT(VICTIM_Z)];
    hit->victim_height = values[AT(VICTIM_Y)] - values[AT(ATTACKER_Y)];
    hit->victim_velocity = vector_at(values + AT(PREVIOUS));
    hit->resistance = values[AT(RESISTANCE)];
    hit->seed = (uint32_t)whole(values[AT(SEED)]);
    hit->attacker_yaw = single(values[AT(ATTACKER_YAW)]);
    hit->level = whole(values[AT(LEVEL)]);
    hit->attack = (nkb_attack)whole(values[AT(ATTACK)]);
    hit->victim_airborne = values[AT(IS_AIRBORNE)] != 0;
    hit->victim_is_mob = values[AT(IS_MOB)] != 0;
    hit->resistance_scales = values[AT(RESISTANCE_SCALES)] != 0;
    hit->projectile_x = values[AT(PROJECTILE_X)];
    hit->projectile_z = values[AT(PROJECTILE_Z)];
    hit->projectile_vx = values[AT(PROJECTILE_VX)];
    hit->projectile_vz = values[AT(PROJECTILE_VZ)];
    hit->attack_knockback = single(values[AT(ATTACK_KNOCKBACK)]);
    hit->is_stab = values[AT(IS_STAB)] != 0;
    hit->sprinting = false;
    hit->attacker_vx = 0;
    hit->attacker_vz = 0;
}

static inline void read_extras(const double *values, nkb_live_hit *live) {
    nkb_hit *hit = &live->hit;
    hit->victim_yaw = single(values[AT(VICTIM_YAW)]);
    hit->victim_sprinting = values[AT(IS_VICTIM_SPRINTING)] != 0;
    hit->is_self = values[AT(IS_SELF)] != 0;
    hit->attacker_sprint_ticks_ago = whole(values[AT(ATTACKER_SPRINT_AGO)]);
    hit->victim_sprint_ticks_ago = whole(values[AT(VICTIM_SPRINT_AGO)]);
    hit->earlier = (nkb_earlier_push){vector_at(values + AT(EARLIER)), whole(values[AT(EARLIER_AIR_TICKS)]),
                                      whole(values[AT(EARLIER_GROUND_TICKS)]), values[AT(EARLIER_HAS_LANDED)] != 0,
                                      values[AT(HAS_EARLIER)] != 0};
    hit->blast = (nkb_blast){vector_at(values + AT(GAME_PUSH)),
                             values[AT(POWER)],
                             values[AT(EXPOSURE)],
                             values[AT(EYE_HEIGHT)],
                             values[AT(IS_DIRECT)] != 0,
                             values[AT(IS_IN_WINDOW)] != 0};
    live->lacks_centre = values[AT(LACKS_CENTRE)] != 0;
}

/* Most hits read only the start of a profile, which is a third of it. */
static bool read_profile(JNIEnv *env, jbyteArray bytes, nkb_attack attack, nkb_profile *profile) {
    if (!bridge_read_struct_start(env, bytes, profile, sizeof *profile, offsetof(nkb_profile, shaping))) {
        return false;
    }
    return !(profile->is_shaped || nkb_is_area_push(attack)) ||
           bridge_read_struct(env, bytes, profile, sizeof *profile);
}

/* The profile's and the forecast's bytes are the engine's own, which only the bridge package holds. */
static bool read_record(JNIEnv *env, jbyteArray profile, jdoubleArray data, jbyteArray forecast,
                        nkb_hit_record *record) {
    double values[AT(SIZE)];
    record->live.forecast = (nkb_forecast){NKB_NOT_COMPENSATED};
    if (!bridge_is_present(env, data) ||
        (forecast && !bridge_read_struct(env, forecast, &record->live.forecast, sizeof record->live.forecast))) {
        return false;
    }
    (*env)->GetDoubleArrayRegion(env, data, 0, AT(INPUT_COUNT), values);
    if ((*env)->ExceptionCheck(env)) {
        return false;
    }
    read_hit(values, &record->live.hit);
    if (values[AT(HAS_EXTRAS)] == 0) {
        static const double none[AT(SIZE)];
        read_extras(none, &record->live);
    } else {
        (*env)->GetDoubleArrayRegion(env, data, AT(EXTRAS), AT(SIZE) - AT(EXTRAS), values + AT(EXTRAS));
        if ((*env)->ExceptionCheck(env)) {
            return false;
        }
        read_extras(values, &record->live);
    }
    record->live.sprint = (nkb_sprint){values[AT(SPRINT_ON_SERVER)] != 0, values[AT(SPRINT_FLAG)] != 0,
                                       values[AT(SPRINT_ON_CLIENT)] != 0};
    record->victim_y = values[AT(VICTIM_Y)];
    record->server_result = vector_at(values + AT(SERVER_RESULT));
    if ((unsigned)record->live.hit.attack >= NKB_ATTACK_COUNT) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not a kind of hit");
        return false;
    }
    return read_profile(env, profile, record->live.hit.attack, &record->profile);
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_HitData_compute(JNIEnv *env, jclass type, jbyteArray profile,
                                                                jdoubleArray data, jbyteArray forecast) {
    nkb_hit_record record;
    nkb_applied_hit applied;
    if (!read_record(env, profile, data, forecast, &record) ||
        nkb_apply_profile(&record.profile, &record.live, &applied) != NKB_APPLIED) {
        return 0;
    }
    const double results[] = {applied.velocity.x,   applied.velocity.y,   applied.velocity.z,
                              applied.after_step.x, applied.after_step.y, applied.after_step.z};
    (*env)->SetDoubleArrayRegion(env, data, AT(RESULT), sizeof results / sizeof *results, results);
    return (jint)(AT(HAS_RESULT) | (applied.is_sent_after_step ? AT(IS_SENT_AFTER_STEP) : 0) |
                  (applied.may_be_resisted ? AT(MAY_BE_RESISTED) : 0) | (applied.only_adds ? AT(ONLY_ADDS) : 0));
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_HitData_explain(JNIEnv *env, jclass type, jbyteArray profile,
                                                                      jdoubleArray data, jbyteArray forecast) {
    nkb_hit_record record;
    if (!read_record(env, profile, data, forecast, &record)) {
        return NULL;
    }
    nkb_buffer out = {0};
    nkb_explain_hit(&record, &out);
    return bridge_answer(env, &out);
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_HitData_sentLine(JNIEnv *env, jclass type, jdouble x, jdouble y,
                                                                       jdouble z) {
    nkb_buffer out = {0};
    nkb_explain_sent((nkb_vector){x, y, z}, &out);
    return bridge_answer(env, &out);
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_HitData_header(JNIEnv *env, jclass type) {
    nkb_buffer out = {0};
    nkb_add_hit_header(&out);
    return bridge_answer(env, &out);
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_HitData_row(JNIEnv *env, jclass type, jbyteArray profile,
                                                                  jdoubleArray data, jbyteArray forecast,
                                                                  jbyteArray profile_name) {
    nkb_hit_record record;
    nkb_pool pool = {0};
    nkb_buffer out = {0};
    const char *name =
        read_record(env, profile, data, forecast, &record) ? bridge_text(env, &pool, profile_name, NULL) : NULL;
    if (name) {
        nkb_add_record_row(&record, name, &out);
    }
    nkb_pool_free(&pool);
    return name ? bridge_answer(env, &out) : NULL;
}
