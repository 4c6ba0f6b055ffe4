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

static nkb_hit hit_of(const double *values) {
    return (nkb_hit){
        .attacker_x = values[AT(ATTACKER_X)],
        .attacker_z = values[AT(ATTACKER_Z)],
        .victim_x = values[AT(VICTIM_X)],
        .victim_z = values[AT(VICTIM_Z)],
        .victim_height = values[AT(VICTIM_Y)] - values[AT(ATTACKER_Y)],
        .victim_velocity = vector_at(values + AT(PREVIOUS)),
        .resistance = values[AT(RESISTANCE)],
        .seed = (uint32_t)whole(values[AT(SEED)]),
        .attacker_yaw = single(values[AT(ATTACKER_YAW)]),
        .level = whole(values[AT(LEVEL)]),
        .attack = (nkb_attack)whole(values[AT(ATTACK)]),
        .victim_airborne = values[AT(IS_AIRBORNE)] != 0,
        .victim_is_mob = values[AT(IS_MOB)] != 0,
        .resistance_scales = values[AT(RESISTANCE_SCALES)] != 0,
        .projectile_x = values[AT(PROJECTILE_X)],
        .projectile_z = values[AT(PROJECTILE_Z)],
        .projectile_vx = values[AT(PROJECTILE_VX)],
        .projectile_vz = values[AT(PROJECTILE_VZ)],
        .attack_knockback = single(values[AT(ATTACK_KNOCKBACK)]),
        .is_stab = values[AT(IS_STAB)] != 0,
    };
}

/* The profile's and the forecast's bytes are the engine's own, which only the bridge package holds. */
static bool read_record(JNIEnv *env, jbyteArray profile, jdoubleArray data, jbyteArray forecast,
                        nkb_hit_record *record) {
    double values[AT(INPUT_COUNT)];
    record->live.forecast = (nkb_forecast){NKB_NOT_COMPENSATED};
    if (!bridge_read_struct(env, profile, &record->profile, sizeof record->profile) || !bridge_is_present(env, data) ||
        (forecast && !bridge_read_struct(env, forecast, &record->live.forecast, sizeof record->live.forecast))) {
        return false;
    }
    (*env)->GetDoubleArrayRegion(env, data, 0, AT(INPUT_COUNT), values);
    if ((*env)->ExceptionCheck(env)) {
        return false;
    }
    record->live.hit = hit_of(values);
    record->live.sprint = (nkb_sprint){values[AT(SPRINT_ON_SERVER)] != 0, values[AT(SPRINT_FLAG)] != 0,
                                       values[AT(SPRINT_ON_CLIENT)] != 0};
    record->victim_y = values[AT(VICTIM_Y)];
    record->tick_ms = values[AT(TICK_MS)];
    record->server_result = vector_at(values + AT(SERVER_RESULT));
    if ((unsigned)record->live.hit.attack >= NKB_ATTACK_COUNT) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not a kind of hit");
        return false;
    }
    return true;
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
                  (applied.may_be_resisted ? AT(MAY_BE_RESISTED) : 0));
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
