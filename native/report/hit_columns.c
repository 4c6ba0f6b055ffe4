#include "hit_columns.h"

#include <float.h>

#define TEXT NKB_TEXT_CELL, NKB_OPTIONAL
#define FLAG NKB_FLAG_CELL, NKB_OPTIONAL
#define COUNT NKB_WHOLE_CELL, NKB_OPTIONAL, 0, INT32_MAX
#define NUMBER NKB_NUMBER_CELL, NKB_OPTIONAL
#define ANGLE NUMBER, -FLT_MAX, FLT_MAX
#define UP_TO(maximum) NUMBER, 0, (maximum)
#define REQUIRED NKB_NUMBER_CELL, NKB_REQUIRED
#define RESULT NKB_NUMBER_CELL, NKB_COMPUTED
#define PACKET NKB_WHOLE_CELL, NKB_COMPUTED, INT16_MIN, INT16_MAX

// clang-format off
#define MEMBER(name) .offset = offsetof(nkb_hit, name), .type = _Generic(((nkb_hit *)NULL)->name, \
    double: NKB_DOUBLE_MEMBER, float: NKB_FLOAT_MEMBER, int32_t: NKB_INT32_MEMBER, bool: NKB_BOOL_MEMBER)
// clang-format on

/* A column with a MEMBER needs no other code. The reader and the writer convert the others. */
const nkb_column nkb_hit_columns[HIT_COLUMN_COUNT] = {
    [HIT_SCENARIO] = {"scenario", TEXT},
    [HIT_ATTACKER_TYPE] = {"attacker_type", TEXT},
    [HIT_VICTIM_TYPE] = {"victim_type", TEXT, .group = FOR_NO_HIT},
    [HIT_ATTACKER_X] = {"attacker_x", REQUIRED, MEMBER(attacker_x)},
    [HIT_ATTACKER_Y] = {"attacker_y", NUMBER},
    [HIT_ATTACKER_Z] = {"attacker_z", REQUIRED, MEMBER(attacker_z)},
    [HIT_YAW] = {"attacker_yaw", ANGLE, MEMBER(attacker_yaw), .group = FOR_AIMED_HIT},
    [HIT_SPRINTING] = {"attacker_sprinting", FLAG, MEMBER(sprinting), .group = FOR_MELEE},
    [HIT_LEVEL] = {"knockback_level", COUNT, MEMBER(level), .group = FOR_MELEE},
    [HIT_PROJECTILE] = {"projectile", TEXT},
    [HIT_PUNCH] = {"punch_level", COUNT, MEMBER(level), .group = FOR_PROJECTILE},
    [HIT_PROJECTILE_X] = {"projectile_x", NUMBER, MEMBER(projectile_x), .group = FOR_PROJECTILE},
    [HIT_PROJECTILE_Y] = {"projectile_y", NUMBER, .group = FOR_NO_HIT},
    [HIT_PROJECTILE_Z] = {"projectile_z", NUMBER, MEMBER(projectile_z), .group = FOR_PROJECTILE},
    [HIT_PROJECTILE_VX] = {"projectile_vx", NUMBER, MEMBER(projectile_vx), .group = FOR_PROJECTILE},
    [HIT_PROJECTILE_VY] = {"projectile_vy", NUMBER, .group = FOR_NO_HIT},
    [HIT_PROJECTILE_VZ] = {"projectile_vz", NUMBER, MEMBER(projectile_vz), .group = FOR_PROJECTILE},
    [HIT_VICTIM_X] = {"victim_x", REQUIRED, MEMBER(victim_x)},
    [HIT_VICTIM_Y] = {"victim_y", NUMBER},
    [HIT_VICTIM_Z] = {"victim_z", REQUIRED, MEMBER(victim_z)},
    [HIT_ON_GROUND] = {"victim_on_ground", FLAG},
    [HIT_VICTIM_VX] = {"victim_vx", REQUIRED, MEMBER(victim_velocity.x)},
    [HIT_VICTIM_VY] = {"victim_vy", REQUIRED, MEMBER(victim_velocity.y)},
    [HIT_VICTIM_VZ] = {"victim_vz", REQUIRED, MEMBER(victim_velocity.z)},
    [HIT_RESISTANCE] = {"victim_resistance", UP_TO(1), MEMBER(resistance)},
    [HIT_RESISTANCE_SCALES] = {"resistance_scales", FLAG, MEMBER(resistance_scales)},
    [HIT_SEED] = {"seed", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, UINT32_MAX},
    [HIT_ATTACK_KNOCKBACK] = {"attack_knockback", UP_TO(FLT_MAX), MEMBER(attack_knockback)},
    [HIT_SPEAR] = {"spear", FLAG, MEMBER(is_stab)},
    [HIT_VICTIM_YAW] = {"victim_yaw", ANGLE, MEMBER(victim_yaw)},
    [HIT_VICTIM_SPRINTING] = {"victim_sprinting", FLAG, MEMBER(victim_sprinting)},
    [HIT_ATTACKER_SPRINT_AGO] = {"attacker_sprint_ticks_ago", COUNT, MEMBER(attacker_sprint_ticks_ago)},
    [HIT_VICTIM_SPRINT_AGO] = {"victim_sprint_ticks_ago", COUNT, MEMBER(victim_sprint_ticks_ago)},
    [HIT_SELF] = {"self_hit", FLAG, MEMBER(is_self)},
    [HIT_EARLIER_VX] = {"earlier_vx", NUMBER, MEMBER(earlier.velocity.x), .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_VY] = {"earlier_vy", NUMBER, MEMBER(earlier.velocity.y), .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_VZ] = {"earlier_vz", NUMBER, MEMBER(earlier.velocity.z), .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_AIR_TICKS] = {"earlier_air_ticks", COUNT, MEMBER(earlier.air_ticks), .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_GROUND_TICKS] = {"earlier_ground_ticks", COUNT, MEMBER(earlier.ground_ticks),
                                  .group = FOR_EARLIER_PUSH},
    [HIT_EARLIER_LANDED] = {"earlier_landed", FLAG, MEMBER(earlier.has_landed), .group = FOR_EARLIER_PUSH},
    [HIT_EXPLOSION] = {"explosion", TEXT},
    [HIT_POWER] = {"power", UP_TO(FLT_MAX), MEMBER(blast.power), .group = FOR_BLAST_POWER},
    [HIT_EXPOSURE] = {"exposure", UP_TO(1), MEMBER(blast.exposure), .group = FOR_BLAST_POWER, .fallback = 1},
    [HIT_EYE_HEIGHT] = {"victim_eye_height", NUMBER, MEMBER(blast.eye_height), .group = FOR_BLAST_POWER,
                        .fallback = NKB_EYE_HEIGHT},
    [HIT_GAME_PUSH_X] = {"game_push_x", NUMBER, MEMBER(blast.game_push.x), .group = FOR_BLAST_GAME_PUSH},
    [HIT_GAME_PUSH_Y] = {"game_push_y", NUMBER, MEMBER(blast.game_push.y), .group = FOR_BLAST_GAME_PUSH},
    [HIT_GAME_PUSH_Z] = {"game_push_z", NUMBER, MEMBER(blast.game_push.z), .group = FOR_BLAST_GAME_PUSH},
    [HIT_DIRECT] = {"direct_hit", FLAG, MEMBER(blast.is_direct), .group = FOR_BLAST},
    [HIT_IN_WINDOW] = {"in_window", FLAG, MEMBER(blast.is_in_window), .group = FOR_BLAST},
    [HIT_RESULT_VX] = {"result_vx", RESULT},
    [HIT_RESULT_VY] = {"result_vy", RESULT},
    [HIT_RESULT_VZ] = {"result_vz", RESULT},
    [HIT_PACKET_X] = {"packet_x", PACKET},
    [HIT_PACKET_Y] = {"packet_y", PACKET},
    [HIT_PACKET_Z] = {"packet_z", PACKET},
};

bool nkb_hit_has_column(const nkb_hit *hit, const nkb_column *column) {
    bool is_melee = !nkb_is_projectile(hit->attack) && !nkb_is_area_push(hit->attack);
    bool is_blast = nkb_is_explosion(hit->attack) || hit->attack == NKB_MACE_WAVE;
    const bool has_group[] = {
        [FOR_EVERY_HIT] = true,
        [FOR_AIMED_HIT] = is_melee || hit->attack == NKB_SWEEP,
        [FOR_MELEE] = is_melee,
        [FOR_PROJECTILE] = nkb_is_projectile(hit->attack),
        [FOR_EARLIER_PUSH] = hit->earlier.is_known,
        [FOR_BLAST] = is_blast,
        [FOR_BLAST_POWER] = is_blast && hit->blast.power != 0,
        [FOR_BLAST_GAME_PUSH] = is_blast && hit->blast.power == 0,
        [FOR_NO_HIT] = false,
    };
    return has_group[column->group];
}

double nkb_hit_input(const nkb_hit *hit, const nkb_column *column) {
    const void *member = (const char *)hit + column->offset;
    switch (column->type) {
    case NKB_DOUBLE_MEMBER:
        return *(const double *)member;
    case NKB_FLOAT_MEMBER:
        return *(const float *)member;
    case NKB_INT32_MEMBER:
        return *(const int32_t *)member;
    default:
        return column->type == NKB_BOOL_MEMBER && *(const bool *)member;
    }
}

void nkb_set_hit_input(nkb_hit *hit, const nkb_column *column, double value) {
    void *member = (char *)hit + column->offset;
    if (column->type == NKB_DOUBLE_MEMBER) {
        *(double *)member = value;
    } else if (column->type == NKB_FLOAT_MEMBER) {
        *(float *)member = (float)value;
    } else if (column->type == NKB_INT32_MEMBER) {
        *(int32_t *)member = (int32_t)value;
    } else if (column->type == NKB_BOOL_MEMBER) {
        *(bool *)member = value != 0;
    }
}
