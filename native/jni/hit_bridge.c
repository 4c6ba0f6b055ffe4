/* HitData.java's methods. */
#include "convert.h"
#include "hit_columns.h"
#include "hit_record.h"
#include "profile_memory.h"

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

/* The forecast's bytes are the engine's own, which only the bridge package holds. */
static bool read_hit(JNIEnv *env, const double *values, jbyteArray forecast, nkb_live_hit *live) {
    int32_t flags = whole(values[AT(FLAGS)]);
    const double *attacker = values + AT(ATTACKER);
    const double *victim = values + AT(VICTIM);
    live->hit = (nkb_hit){
        .attack = (nkb_attack)whole(values[AT(ATTACK)]),
        .level = whole(values[AT(LEVEL)]),
        .attack_knockback = single(values[AT(ATTACK_KNOCKBACK)]),
        .is_stab = flags & AT(IS_STAB),
        .attacker_x = attacker[0],
        .attacker_z = attacker[2],
        .attacker_yaw = single(values[AT(ATTACKER_YAW)]),
        .attacker_sprint_ticks_ago = whole(values[AT(ATTACKER_SPRINT_AGO)]),
        .victim_x = victim[0],
        .victim_z = victim[2],
        .victim_height = victim[1] - attacker[1],
        .victim_yaw = single(values[AT(VICTIM_YAW)]),
        .victim_velocity = vector_at(values + AT(PREVIOUS)),
        .victim_airborne = flags & AT(IS_AIRBORNE),
        .victim_is_mob = flags & AT(IS_MOB),
        .victim_sprinting = flags & AT(VICTIM_SPRINTS),
        .victim_sprint_ticks_ago = whole(values[AT(VICTIM_SPRINT_AGO)]),
        .is_self = flags & AT(IS_SELF),
        .resistance = values[AT(RESISTANCE)],
        .resistance_scales = flags & AT(RESISTANCE_SCALES),
        .seed = (uint32_t)whole(values[AT(SEED)]),
        .projectile_x = values[AT(PROJECTILE_X)],
        .projectile_z = values[AT(PROJECTILE_Z)],
        .projectile_vx = values[AT(PROJECTILE_VX)],
        .projectile_vz = values[AT(PROJECTILE_VZ)],
        .earlier = {vector_at(values + AT(EARLIER)), whole(values[AT(EARLIER_AIR_TICKS)]),
                    whole(values[AT(EARLIER_GROUND_TICKS)]), flags & AT(EARLIER_HAS_LANDED), flags & AT(HAS_EARLIER)},
        .blast = {vector_at(values + AT(GAME_PUSH)), values[AT(POWER)], values[AT(EXPOSURE)], values[AT(EYE_HEIGHT)],
                  flags & AT(IS_DIRECT), flags & AT(IS_IN_WINDOW), flags & AT(IS_PUSHED_BY_PLUGIN)},
    };
    live->sprint =
        (nkb_sprint){flags & AT(SPRINTS_ON_SERVER), flags & AT(HAS_SPRINT_FLAG), flags & AT(SPRINTS_ON_CLIENT)};
    live->lacks_centre = flags & AT(LACKS_CENTRE);
    live->is_unasked = flags & AT(IS_UNASKED);
    live->forecast = (nkb_forecast){NKB_NOT_COMPENSATED};
    if ((unsigned)live->hit.attack >= NKB_ATTACK_COUNT) {
        bridge_throw(env, "java/lang/IllegalArgumentException", "not a hit");
        return false;
    }
    return !forecast || bridge_read_struct(env, forecast, &live->forecast, sizeof live->forecast);
}

static bool read_record(JNIEnv *env, jlong address, jbyteArray forecast, nkb_hit_record *record) {
    const profile_memory *memory = bridge_pointer(address);
    record->profile = memory->profile;
    record->victim_y = memory->hit[AT(VICTIM) + 1];
    record->server_result = vector_at(memory->hit + AT(SERVER_RESULT));
    return read_hit(env, memory->hit, forecast, &record->live);
}

static void write_vector(double *values, nkb_vector vector) {
    values[0] = vector.x;
    values[1] = vector.y;
    values[2] = vector.z;
}

JNIEXPORT jint JNICALL Java_org_nativekb_bridge_HitData_compute(JNIEnv *env, jclass type, jlong address,
                                                                jbyteArray forecast) {
    profile_memory *memory = bridge_pointer(address);
    nkb_live_hit live;
    nkb_applied_hit applied;
    if (!read_hit(env, memory->hit, forecast, &live) ||
        nkb_apply_profile(&memory->profile, &live, &applied) != NKB_APPLIED) {
        return 0;
    }
    write_vector(memory->hit + AT(RESULT), applied.velocity);
    write_vector(memory->hit + AT(RESULT_AFTER_STEP), applied.after_step);
    write_vector(memory->hit + AT(FACTORS), applied.factors);
    write_vector(memory->hit + AT(EXTRA), applied.extra);
    return (jint)(AT(HAS_RESULT) | (applied.is_sent_after_step ? AT(IS_SENT_AFTER_STEP) : 0) |
                  (applied.may_be_resisted ? AT(MAY_BE_RESISTED) : 0) | (applied.has_push ? AT(HAS_PUSH) : 0));
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_HitData_explain(JNIEnv *env, jclass type, jlong address,
                                                                      jbyteArray forecast) {
    nkb_hit_record record;
    if (!read_record(env, address, forecast, &record)) {
        return NULL;
    }
    nkb_buffer out = {0};
    nkb_explain_hit(&record, &out);
    return bridge_answer(env, &out);
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_HitData_header(JNIEnv *env, jclass type) {
    nkb_buffer out = {0};
    nkb_add_hit_header(&out);
    return bridge_answer(env, &out);
}

JNIEXPORT jbyteArray JNICALL Java_org_nativekb_bridge_HitData_row(JNIEnv *env, jclass type, jlong address,
                                                                  jbyteArray forecast, jbyteArray profile_name) {
    nkb_hit_record record;
    nkb_pool pool = {0};
    nkb_buffer out = {0};
    const char *name =
        read_record(env, address, forecast, &record) ? bridge_text(env, &pool, profile_name, NULL) : NULL;
    if (name) {
        nkb_add_record_row(&record, name, &out);
    }
    nkb_pool_free(&pool);
    return name ? bridge_answer(env, &out) : NULL;
}
