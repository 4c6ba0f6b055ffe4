#include "key_effect.h"

#include <math.h>

#include "attack_names.h"
#include "scene_options.h"

/* The server's copy of a victim's velocity at the second hit of a combo. */
#define FALLING_VY (-0.3)

#define KEYS(...)                                                                                                      \
    .keys = (const nkb_key[]) {                                                                                        \
        __VA_ARGS__, NKB_KEY_COUNT                                                                                     \
    }

/* A hit, by how it differs from the usual one of its attack, and the keys that it shows. */
typedef struct sample {
    const char *title; /* NULL for the attack's own */
    nkb_attack attack;
    float aim;
    const nkb_key *keys;
    double distance; /* 0 for the usual */
    bool sprints, is_self, is_direct, victim_sprints, victim_runs_away;
    int32_t level, sprint_ticks_ago;
    double height, falling_vy, pushed_vz;
    nkb_earlier_push earlier;
} sample;

static const sample samples[] = {
    {.attack = NKB_ARROW,
     KEYS(NKB_PROJECTILES, NKB_PROJECTILE_DIRECTION, NKB_PROJECTILE_HORIZONTAL, NKB_PROJECTILE_VERTICAL,
          NKB_PROJECTILE_VERTICAL_LIMIT)},
    {"Punch I arrow", NKB_ARROW, .level = 1, KEYS(NKB_PUNCH_HORIZONTAL, NKB_PUNCH_VERTICAL, NKB_PUNCH_DIRECTION)},
    {"Own arrow", NKB_ARROW, .is_self = true, .distance = NKB_USUAL_DISTANCE,
     KEYS(NKB_SELF_HORIZONTAL, NKB_SELF_VERTICAL, NKB_SELF_DIRECTION, NKB_SELF_ARROW_DIRECTION)},
    {"Own fireball", NKB_FIREBALL, .is_self = true,
     KEYS(NKB_SELF_EXPLOSION_HORIZONTAL, NKB_SELF_EXPLOSION_VERTICAL, NKB_SELF_EXPLOSION_SCALE,
          NKB_SELF_EXPLOSION_DIRECTION, NKB_SELF_FIREBALL_HORIZONTAL, NKB_SELF_FIREBALL_VERTICAL,
          NKB_SELF_FIREBALL_SCALE)},
    {"Own TNT", NKB_TNT, .is_self = true, KEYS(NKB_SELF_TNT_HORIZONTAL, NKB_SELF_TNT_VERTICAL, NKB_SELF_TNT_SCALE)},
    {"Own end crystal", NKB_CRYSTAL, .is_self = true,
     KEYS(NKB_SELF_CRYSTAL_HORIZONTAL, NKB_SELF_CRYSTAL_VERTICAL, NKB_SELF_CRYSTAL_SCALE)},
    {"Own wind charge", NKB_WIND_CHARGE, .is_self = true,
     KEYS(NKB_SELF_WIND_CHARGE_HORIZONTAL, NKB_SELF_WIND_CHARGE_VERTICAL, NKB_SELF_WIND_CHARGE_SCALE)},
    {"Fireball from above", NKB_FIREBALL, .height = -2, KEYS(NKB_EXPLOSION_DOWNWARD)},
    {.attack = NKB_FIREBALL, KEYS(NKB_EXPLOSION_DIRECTION, NKB_EXPLOSION_AIM_HEIGHT, NKB_EXPLOSION_HIT)},
    {.attack = NKB_FIREBALL, .is_direct = true, KEYS(NKB_FIREBALL_DIRECT_MIN)},
    {"Sprint hit, victim sprints toward", .sprints = true, .victim_sprints = true, KEYS(NKB_VICTIM_SPRINT_TOWARD)},
    {"Sprint hit, victim sprints away", .sprints = true, .victim_sprints = true, .victim_runs_away = true,
     KEYS(NKB_VICTIM_SPRINT_AWAY)},
    {"Sprint hit aimed 45 degrees to the side", .sprints = true, .aim = 45, KEYS(NKB_FACING_SHARE)},
    {"Hit just after a sprint", .sprint_ticks_ago = 1, KEYS(NKB_SPRINT_MEMORY)},
    {"Sprint hit from 3.5 blocks", .sprints = true, .distance = 3.5,
     KEYS(NKB_LONG_RANGE_START, NKB_LONG_RANGE_LOSS, NKB_LONG_RANGE_MIN)},
    {"Hit on a victim who falls fast", .falling_vy = 2 * FALLING_VY,
     KEYS(NKB_FALLING_SPEED, NKB_FALLING_VERTICAL_EXTRA, NKB_FALLING_FRICTION)},
    {"Second hit of a combo", .falling_vy = FALLING_VY,
     .earlier = {{0, 0.46, 0.9}, .air_ticks = 9, .ground_ticks = 1, .is_known = true}, KEYS(NKB_COMPOUND)},
    {"Sprint hit", .sprints = true,
     KEYS(NKB_HORIZONTAL_EXTRA, NKB_VERTICAL_EXTRA, NKB_SPRINT_HORIZONTAL, NKB_SPRINT_VERTICAL)},
    {"Knockback I hit", .level = 1, KEYS(NKB_ENCHANTMENT_HORIZONTAL, NKB_ENCHANTMENT_VERTICAL, NKB_ENCHANTMENT_HITS)},
    {"Hit from 4 blocks", .distance = 4,
     KEYS(NKB_RANGE_FACTOR, NKB_MAX_REDUCTION, NKB_START_RANGE, NKB_LONG_RANGE_HITS)},
    {"Hit on a victim who was just pushed", .pushed_vz = 0.3,
     KEYS(NKB_FRICTION, NKB_FRICTION_HORIZONTAL, NKB_FRICTION_VERTICAL)},
    {"Hit in the air", .falling_vy = FALLING_VY, KEYS(NKB_AIR_HORIZONTAL, NKB_AIR_VERTICAL)},
    {"Hit above the height limit", .falling_vy = FALLING_VY, .height = 65,
     KEYS(NKB_HEIGHT_LIMIT, NKB_HEIGHT_LIMIT_VERTICAL)},
};

static nkb_sample_hit hit_of(const sample *row) {
    double usual = nkb_is_projectile(row->attack) ? 10 : nkb_usual_distance(row->attack);
    nkb_hit hit = nkb_push_ahead(row->attack, row->distance > 0 ? row->distance : usual, row->is_self);
    hit.sprinting = row->sprints;
    hit.level = row->level;
    hit.attacker_yaw += row->aim;
    hit.attacker_sprint_ticks_ago = row->sprint_ticks_ago;
    hit.victim_sprinting = row->victim_sprints;
    hit.victim_yaw = row->victim_runs_away ? 0 : hit.victim_yaw;
    hit.victim_height += row->height;
    hit.victim_airborne = row->falling_vy < 0;
    hit.victim_velocity = (nkb_vector){0, hit.victim_airborne ? row->falling_vy : NKB_RESTING_VY, row->pushed_vz};
    hit.blast.is_direct = row->is_direct;
    hit.earlier = row->earlier;
    return (nkb_sample_hit){row->title ? row->title : nkb_attack_nouns[row->attack].title, hit};
}

/* The projectile or area push whose own key this is. NKB_PLAYER_MELEE for any other key. */
static nkb_attack attack_of(nkb_key key) {
    for (nkb_attack attack = NKB_ARROW; attack < NKB_ATTACK_COUNT; attack++) {
        nkb_push_keys keys = nkb_push_keys_of(attack, false);
        if (key != NKB_KEY_COUNT &&
            (key == keys.horizontal || key == keys.vertical || key == keys.scale || key == keys.decider)) {
            return attack;
        }
    }
    return NKB_PLAYER_MELEE;
}

nkb_sample_hit nkb_sample_for(nkb_key key) {
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        for (const nkb_key *shown = samples[i].keys; *shown != NKB_KEY_COUNT; shown++) {
            if (*shown == key) {
                return hit_of(&samples[i]);
            }
        }
    }
    nkb_attack attack = attack_of(key);
    return hit_of(&(sample){attack == NKB_PLAYER_MELEE ? "Normal hit" : NULL, attack});
}

static nkb_vector velocity_under(const nkb_settings *settings, const nkb_hit *hit) {
    nkb_profile profile;
    nkb_hit_result result;
    bool is_computed =
        nkb_profile_compile(settings, &profile) == NKB_OK && nkb_hit_compute(&profile, hit, &result) == NKB_OK;
    return is_computed ? result.velocity : (nkb_vector){0, 0, 0};
}

/* Whether a small change to the key changes the hit. */
static bool has_effect(const nkb_settings *settings, nkb_key key, const nkb_hit *hit) {
    const double nudge = 1e-3;
    nkb_settings nudged = *settings;
    nudged.values[key] += nkb_key_accepts(key, settings->values[key] + nudge) ? nudge : -nudge;
    nkb_vector a = velocity_under(settings, hit);
    nkb_vector b = velocity_under(&nudged, hit);
    return fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.z - b.z) > 1e-9;
}

/* Changes a key so that it masks no other. False for a key that never does. */
static bool unmask(nkb_settings *settings, nkb_key key) {
    if (key == NKB_HEIGHT_LIMIT && isnan(settings->values[key])) {
        settings->values[key] = 1; /* here it is the lack of a value that masks */
    } else if (key == NKB_VERTICAL_LIMIT) {
        settings->values[key] = nkb_key_describe(key)->maximum;
    } else if (nkb_key_describe(key)->unset && !isnan(settings->values[key])) {
        bool is_switch_key =
            key == NKB_PROJECTILES || (attack_of(key) != NKB_PLAYER_MELEE && key == nkb_decider_key_of(attack_of(key)));
        settings->values[key] = is_switch_key ? NKB_BY_PROFILE : NAN;
    } else {
        return false;
    }
    return true;
}

/* The key without which this one does nothing, if that is not set. */
static nkb_key missing_companion_key(const nkb_settings *settings, nkb_key key) {
    const double *values = settings->values;
    bool is_level = isnan(values[NKB_SELF_EXPLOSION_DIRECTION]) && !(values[NKB_EXPLOSION_DIRECTION] > NKB_BLAST_LEVEL);
    if (key == NKB_PING_LIMIT && values[NKB_PING_COMPENSATION] == 0) {
        return NKB_PING_COMPENSATION;
    }
    bool needs_loss = key == NKB_LONG_RANGE_START || key == NKB_LONG_RANGE_MIN || key == NKB_LONG_RANGE_HITS;
    if (needs_loss && isnan(values[NKB_LONG_RANGE_LOSS])) {
        return NKB_LONG_RANGE_LOSS;
    }
    if (key == NKB_FALLING_SPEED && isnan(values[NKB_FALLING_VERTICAL_EXTRA]) && isnan(values[NKB_FALLING_FRICTION])) {
        return NKB_FALLING_FRICTION;
    }
    return is_level && (key == NKB_EXPLOSION_AIM_HEIGHT || key == NKB_EXPLOSION_DOWNWARD) ? NKB_EXPLOSION_DIRECTION
                                                                                          : NKB_KEY_COUNT;
}

nkb_key nkb_masking_key(const nkb_settings *settings, nkb_key key) {
    const nkb_key_info *info = nkb_key_describe(key);
    if (!info || isnan(settings->values[key])) {
        return NKB_KEY_COUNT;
    }
    if (missing_companion_key(settings, key) != NKB_KEY_COUNT) {
        return missing_companion_key(settings, key);
    }
    nkb_hit hit = nkb_sample_for(key).hit;
    /* A bound that no hit reaches has no effect, but is not masked. */
    if (info->is_whole || info->flags & NKB_BOUND || has_effect(settings, key, &hit)) {
        return NKB_KEY_COUNT;
    }
    /* One key at a time first, then all those up to it together. */
    for (int is_together = 0; is_together < 2; is_together++) {
        nkb_settings unmasked = *settings;
        for (nkb_key other = 0; other < NKB_KEY_COUNT; other++) {
            unmasked = is_together ? unmasked : *settings;
            if (other != key && unmask(&unmasked, other) && has_effect(&unmasked, key, &hit)) {
                return other;
            }
        }
    }
    return NKB_KEY_COUNT;
}
