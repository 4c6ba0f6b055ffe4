#include "hit_columns.h"

#include <float.h>

#define NUMBER(name, role)                                                                                             \
    { name, NKB_NUMBER_CELL, role }
#define FLAG(name)                                                                                                     \
    { name, NKB_FLAG_CELL, NKB_OPTIONAL }
#define TICKS(name)                                                                                                    \
    { name, NKB_WHOLE_CELL, NKB_OPTIONAL, 0, INT32_MAX }
#define PACKET(name)                                                                                                   \
    { name, NKB_WHOLE_CELL, NKB_COMPUTED, INT16_MIN, INT16_MAX }

const nkb_column nkb_hit_columns[HIT_COLUMN_COUNT] = {
    [HIT_SCENARIO] = {"scenario", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_ATTACKER_TYPE] = {"attacker_type", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_VICTIM_TYPE] = {"victim_type", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_ATTACKER_X] = NUMBER("attacker_x", NKB_REQUIRED),
    [HIT_ATTACKER_Y] = NUMBER("attacker_y", NKB_OPTIONAL),
    [HIT_ATTACKER_Z] = NUMBER("attacker_z", NKB_REQUIRED),
    [HIT_YAW] = {"attacker_yaw", NKB_NUMBER_CELL, NKB_OPTIONAL, -FLT_MAX, FLT_MAX},
    [HIT_SPRINTING] = {"attacker_sprinting", NKB_FLAG_CELL, NKB_OPTIONAL},
    [HIT_LEVEL] = {"knockback_level", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, INT32_MAX},
    [HIT_PROJECTILE] = {"projectile", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_PUNCH] = {"punch_level", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, INT32_MAX},
    [HIT_PROJECTILE_X] = NUMBER("projectile_x", NKB_OPTIONAL),
    [HIT_PROJECTILE_Y] = NUMBER("projectile_y", NKB_OPTIONAL),
    [HIT_PROJECTILE_Z] = NUMBER("projectile_z", NKB_OPTIONAL),
    [HIT_PROJECTILE_VX] = NUMBER("projectile_vx", NKB_OPTIONAL),
    [HIT_PROJECTILE_VY] = NUMBER("projectile_vy", NKB_OPTIONAL),
    [HIT_PROJECTILE_VZ] = NUMBER("projectile_vz", NKB_OPTIONAL),
    [HIT_VICTIM_X] = NUMBER("victim_x", NKB_REQUIRED),
    [HIT_VICTIM_Y] = NUMBER("victim_y", NKB_OPTIONAL),
    [HIT_VICTIM_Z] = NUMBER("victim_z", NKB_REQUIRED),
    [HIT_ON_GROUND] = {"victim_on_ground", NKB_FLAG_CELL, NKB_OPTIONAL},
    [HIT_VICTIM_VX] = NUMBER("victim_vx", NKB_REQUIRED),
    [HIT_VICTIM_VY] = NUMBER("victim_vy", NKB_REQUIRED),
    [HIT_VICTIM_VZ] = NUMBER("victim_vz", NKB_REQUIRED),
    [HIT_RESISTANCE] = {"victim_resistance", NKB_NUMBER_CELL, NKB_OPTIONAL, 0, 1},
    [HIT_RESISTANCE_SCALES] = {"resistance_scales", NKB_FLAG_CELL, NKB_OPTIONAL},
    [HIT_SEED] = {"seed", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, UINT32_MAX},
    [HIT_ATTACK_KNOCKBACK] = {"attack_knockback", NKB_NUMBER_CELL, NKB_OPTIONAL, 0, FLT_MAX},
    [HIT_SPEAR] = {"spear", NKB_FLAG_CELL, NKB_OPTIONAL},
    [HIT_VICTIM_YAW] = {"victim_yaw", NKB_NUMBER_CELL, NKB_OPTIONAL, -FLT_MAX, FLT_MAX},
    [HIT_VICTIM_SPRINTING] = FLAG("victim_sprinting"),
    [HIT_ATTACKER_SPRINT_AGO] = TICKS("attacker_sprint_ticks_ago"),
    [HIT_VICTIM_SPRINT_AGO] = TICKS("victim_sprint_ticks_ago"),
    [HIT_SELF] = FLAG("self_hit"),
    [HIT_EARLIER_VX] = NUMBER("earlier_vx", NKB_OPTIONAL),
    [HIT_EARLIER_VY] = NUMBER("earlier_vy", NKB_OPTIONAL),
    [HIT_EARLIER_VZ] = NUMBER("earlier_vz", NKB_OPTIONAL),
    [HIT_EARLIER_AIR_TICKS] = TICKS("earlier_air_ticks"),
    [HIT_EARLIER_GROUND_TICKS] = TICKS("earlier_ground_ticks"),
    [HIT_EARLIER_LANDED] = FLAG("earlier_landed"),
    [HIT_EXPLOSION] = {"explosion", NKB_TEXT_CELL, NKB_OPTIONAL},
    [HIT_POWER] = {"power", NKB_NUMBER_CELL, NKB_OPTIONAL, 0, FLT_MAX},
    [HIT_EXPOSURE] = {"exposure", NKB_NUMBER_CELL, NKB_OPTIONAL, 0, 1},
    [HIT_EYE_HEIGHT] = NUMBER("victim_eye_height", NKB_OPTIONAL),
    [HIT_GAME_PUSH_X] = NUMBER("game_push_x", NKB_OPTIONAL),
    [HIT_GAME_PUSH_Y] = NUMBER("game_push_y", NKB_OPTIONAL),
    [HIT_GAME_PUSH_Z] = NUMBER("game_push_z", NKB_OPTIONAL),
    [HIT_DIRECT] = FLAG("direct_hit"),
    [HIT_IN_WINDOW] = FLAG("in_window"),
    [HIT_RESULT_VX] = NUMBER("result_vx", NKB_COMPUTED),
    [HIT_RESULT_VY] = NUMBER("result_vy", NKB_COMPUTED),
    [HIT_RESULT_VZ] = NUMBER("result_vz", NKB_COMPUTED),
    [HIT_PACKET_X] = PACKET("packet_x"),
    [HIT_PACKET_Y] = PACKET("packet_y"),
    [HIT_PACKET_Z] = PACKET("packet_z"),
};
