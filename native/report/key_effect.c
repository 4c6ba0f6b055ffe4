#include "key_effect.h"

#include <math.h>

#include "attack_names.h"
#include "scene_options.h"

/* The server's copy of a victim's velocity at the second hit of a combo. */
#define FALLING_VY (-0.3)

static nkb_sample_hit pushed_by(nkb_attack attack) {
    double distance = nkb_is_projectile(attack) ? 10 : nkb_usual_distance(attack);
    return (nkb_sample_hit){nkb_attack_title(attack), nkb_push_ahead(attack, distance, false)};
}

static nkb_sample_hit own(const char *title, nkb_attack attack) {
    return (nkb_sample_hit){title, nkb_push_ahead(attack, NKB_USUAL_DISTANCE, true)};
}

static nkb_sample_hit special(const char *title, nkb_vector velocity, bool is_airborne, double height) {
    nkb_sample_hit sample = {title, nkb_hit_ahead(NKB_USUAL_DISTANCE, false, 0)};
    sample.hit.victim_velocity = velocity;
    sample.hit.victim_airborne = is_airborne;
    sample.hit.victim_height = height;
    return sample;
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

static nkb_sample_hit on_sprinter(const char *title, float victim_yaw) {
    nkb_sample_hit sample = {title, nkb_hit_ahead(NKB_USUAL_DISTANCE, true, 0)};
    sample.hit.victim_sprinting = true;
    sample.hit.victim_yaw = victim_yaw;
    return sample;
}

nkb_sample_hit nkb_sample_for(nkb_key key) {
    if (attack_of(key) != NKB_PLAYER_MELEE) {
        return pushed_by(attack_of(key));
    }
    nkb_sample_hit sample;
    switch (key) {
    case NKB_PROJECTILES:
    case NKB_PROJECTILE_DIRECTION:
    case NKB_PROJECTILE_HORIZONTAL:
    case NKB_PROJECTILE_VERTICAL:
    case NKB_PROJECTILE_VERTICAL_LIMIT:
        return pushed_by(NKB_ARROW);
    case NKB_PUNCH_HORIZONTAL:
    case NKB_PUNCH_VERTICAL:
    case NKB_PUNCH_DIRECTION:
        sample = (nkb_sample_hit){"Punch I arrow", pushed_by(NKB_ARROW).hit};
        sample.hit.level = 1;
        return sample;
    case NKB_SELF_HORIZONTAL:
    case NKB_SELF_VERTICAL:
    case NKB_SELF_DIRECTION:
    case NKB_SELF_ARROW_DIRECTION:
        return own("Own arrow", NKB_ARROW);
    case NKB_SELF_EXPLOSION_HORIZONTAL:
    case NKB_SELF_EXPLOSION_VERTICAL:
    case NKB_SELF_EXPLOSION_SCALE:
    case NKB_SELF_EXPLOSION_DIRECTION:
        return own("Own fireball", NKB_FIREBALL);
    case NKB_EXPLOSION_DOWNWARD:
        sample = (nkb_sample_hit){"Fireball from above", pushed_by(NKB_FIREBALL).hit};
        sample.hit.victim_height = -2;
        return sample;
    case NKB_EXPLOSION_DIRECTION:
    case NKB_EXPLOSION_AIM_HEIGHT:
    case NKB_EXPLOSION_HIT:
    case NKB_FIREBALL_DIRECT_MIN:
        sample = pushed_by(NKB_FIREBALL);
        sample.hit.blast.is_direct = key == NKB_FIREBALL_DIRECT_MIN;
        return sample;
    case NKB_VICTIM_SPRINT_TOWARD:
        return on_sprinter("Sprint hit, victim sprints toward", 180);
    case NKB_VICTIM_SPRINT_AWAY:
        return on_sprinter("Sprint hit, victim sprints away", 0);
    case NKB_FACING_SHARE:
        sample =
            (nkb_sample_hit){"Sprint hit aimed 45 degrees to the side", nkb_hit_ahead(NKB_USUAL_DISTANCE, true, 0)};
        sample.hit.attacker_yaw = 45;
        return sample;
    case NKB_SPRINT_MEMORY:
        sample = (nkb_sample_hit){"Hit just after a sprint", nkb_hit_ahead(NKB_USUAL_DISTANCE, false, 0)};
        sample.hit.attacker_sprint_ticks_ago = 1;
        return sample;
    case NKB_LONG_RANGE_START:
    case NKB_LONG_RANGE_LOSS:
    case NKB_LONG_RANGE_MIN:
        return (nkb_sample_hit){"Sprint hit from 3.5 blocks", nkb_hit_ahead(3.5, true, 0)};
    case NKB_FALLING_SPEED:
    case NKB_FALLING_VERTICAL_EXTRA:
    case NKB_FALLING_FRICTION:
        return special("Hit on a victim who falls fast", (nkb_vector){0, 2 * FALLING_VY, 0}, true, 0);
    case NKB_COMPOUND:
        sample = special("Second hit of a combo", (nkb_vector){0, FALLING_VY, 0}, true, 0);
        sample.hit.earlier = (nkb_earlier_push){{0, 0.46, 0.9}, .air_ticks = 9, .ground_ticks = 1, .is_known = true};
        return sample;
    case NKB_HORIZONTAL_EXTRA:
    case NKB_VERTICAL_EXTRA:
    case NKB_SPRINT_HORIZONTAL:
    case NKB_SPRINT_VERTICAL:
        return (nkb_sample_hit){"Sprint hit", nkb_hit_ahead(NKB_USUAL_DISTANCE, true, 0)};
    case NKB_ENCHANTMENT_HORIZONTAL:
    case NKB_ENCHANTMENT_VERTICAL:
    case NKB_ENCHANTMENT_HITS:
        return (nkb_sample_hit){"Knockback I hit", nkb_hit_ahead(NKB_USUAL_DISTANCE, false, 1)};
    case NKB_RANGE_FACTOR:
    case NKB_MAX_REDUCTION:
    case NKB_START_RANGE:
    case NKB_LONG_RANGE_HITS:
        return (nkb_sample_hit){"Hit from 4 blocks", nkb_hit_ahead(4, false, 0)};
    case NKB_FRICTION:
    case NKB_FRICTION_HORIZONTAL:
    case NKB_FRICTION_VERTICAL:
        return special("Hit on a victim who was just pushed", (nkb_vector){0, NKB_RESTING_VY, 0.3}, false, 0);
    case NKB_AIR_HORIZONTAL:
    case NKB_AIR_VERTICAL:
        return special("Hit in the air", (nkb_vector){0, FALLING_VY, 0}, true, 0);
    case NKB_HEIGHT_LIMIT:
    case NKB_HEIGHT_LIMIT_VERTICAL:
        return special("Hit above the height limit", (nkb_vector){0, FALLING_VY, 0}, true, 65);
    default:
        return (nkb_sample_hit){"Normal hit", nkb_hit_ahead(NKB_USUAL_DISTANCE, false, 0)};
    }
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
