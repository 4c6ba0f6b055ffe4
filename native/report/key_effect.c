#include "key_effect.h"

#include <math.h>

#include "scene_options.h"

/* The server's copy of a victim's velocity at the second hit of a combo. */
#define FALLING_VY (-0.3)

static nkb_sample_hit shot(nkb_attack attack, int32_t punch) {
    static const char *const titles[] = {"Arrow", "Snowball", "Egg", "Pearl", "Rod"};
    nkb_sample_hit sample = {punch > 0 ? "Punch I arrow" : titles[attack - NKB_ARROW], nkb_hit_ahead(10, false, punch)};
    sample.hit.attack = attack;
    sample.hit.projectile_z = 9;
    sample.hit.projectile_vz = 2;
    return sample;
}

static nkb_sample_hit special(const char *title, nkb_vector velocity, bool is_airborne, double height) {
    nkb_sample_hit sample = {title, nkb_hit_ahead(NKB_USUAL_DISTANCE, false, 0)};
    sample.hit.victim_velocity = velocity;
    sample.hit.victim_airborne = is_airborne;
    sample.hit.victim_height = height;
    return sample;
}

nkb_sample_hit nkb_sample_for(nkb_key key) {
    if (key >= NKB_PROJECTILES && key <= NKB_PUNCH_VERTICAL) {
        bool is_own = key >= NKB_ARROW_HORIZONTAL && key <= NKB_ROD_VERTICAL;
        return shot(is_own ? NKB_ARROW + (key - NKB_ARROW_HORIZONTAL) / 2 : NKB_ARROW, key >= NKB_PUNCH_HORIZONTAL);
    }
    switch (key) {
    case NKB_HORIZONTAL_EXTRA:
    case NKB_VERTICAL_EXTRA:
    case NKB_SPRINT_HORIZONTAL:
    case NKB_SPRINT_VERTICAL:
        return (nkb_sample_hit){"Sprint hit", nkb_hit_ahead(NKB_USUAL_DISTANCE, true, 0)};
    case NKB_ENCHANTMENT_HORIZONTAL:
    case NKB_ENCHANTMENT_VERTICAL:
        return (nkb_sample_hit){"Knockback I hit", nkb_hit_ahead(NKB_USUAL_DISTANCE, false, 1)};
    case NKB_RANGE_FACTOR:
    case NKB_MAX_REDUCTION:
    case NKB_START_RANGE:
        return (nkb_sample_hit){"Hit from 4 blocks", nkb_hit_ahead(4, false, 0)};
    case NKB_FRICTION:
    case NKB_FRICTION_HORIZONTAL:
    case NKB_FRICTION_VERTICAL:
        return special("Hit on a victim already pushed", (nkb_vector){0, NKB_RESTING_VY, 0.3}, false, 0);
    case NKB_AIR_HORIZONTAL:
    case NKB_AIR_VERTICAL:
        return special("Hit in the air", (nkb_vector){0, FALLING_VY, 0}, true, 0);
    case NKB_HEIGHT_LIMIT:
    case NKB_HEIGHT_LIMIT_VERTICAL:
        return special("Hit above the height limit", (nkb_vector){0, FALLING_VY, 0}, true, 65);
    default:
        return (nkb_sample_hit){"Plain hit", nkb_hit_ahead(NKB_USUAL_DISTANCE, false, 0)};
    }
}

static nkb_vector velocity_under(const nkb_settings *settings, const nkb_hit *hit) {
    nkb_profile profile;
    nkb_hit_result result;
    bool is_computed =
        nkb_profile_compile(settings, &profile) == NKB_OK && nkb_hit_compute(&profile, hit, &result) == NKB_OK;
    return is_computed ? result.velocity : (nkb_vector){0, 0, 0};
}

/* Whether a nudge of the key moves the hit. */
static bool has_say(const nkb_settings *settings, nkb_key key, const nkb_hit *hit) {
    const double nudge = 1e-3;
    nkb_settings nudged = *settings;
    nudged.values[key] += nkb_key_accepts(key, settings->values[key] + nudge) ? nudge : -nudge;
    nkb_vector a = velocity_under(settings, hit);
    nkb_vector b = velocity_under(&nudged, hit);
    return fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.z - b.z) > 1e-9;
}

/* Takes a key out of the way, if it is one that can stand in it. */
static bool lift(nkb_settings *settings, nkb_key key) {
    if (key == NKB_HEIGHT_LIMIT && isnan(settings->values[key])) {
        settings->values[key] = 1; /* here it is the lack of a value that masks */
    } else if (key == NKB_VERTICAL_LIMIT) {
        settings->values[key] = nkb_key_describe(key)->maximum;
    } else if (nkb_key_describe(key)->unset && !isnan(settings->values[key])) {
        settings->values[key] = key == NKB_PROJECTILES ? NKB_BY_PROFILE : NAN;
    } else {
        return false;
    }
    return true;
}

nkb_key nkb_masking_key(const nkb_settings *settings, nkb_key key) {
    if (key == NKB_PING_LIMIT && settings->values[NKB_PING_COMPENSATION] == 0) {
        return NKB_PING_COMPENSATION;
    }
    const nkb_key_info *info = nkb_key_describe(key);
    nkb_hit hit = nkb_sample_for(key).hit;
    /* A bound that no hit reaches is idle, not masked. */
    bool is_bound =
        key == NKB_VERTICAL_LIMIT || key == NKB_HEIGHT_LIMIT || (key >= NKB_HORIZONTAL_MIN && key <= NKB_VERTICAL_MAX);
    if (!info || info->is_whole || is_bound || isnan(settings->values[key]) || has_say(settings, key, &hit)) {
        return NKB_KEY_COUNT;
    }
    /* One key at a time first, then all those up to it together. */
    for (int is_together = 0; is_together < 2; is_together++) {
        nkb_settings lifted = *settings;
        for (nkb_key other = 0; other < NKB_KEY_COUNT; other++) {
            lifted = is_together ? lifted : *settings;
            if (other != key && lift(&lifted, other) && has_say(&lifted, key, &hit)) {
                return other;
            }
        }
    }
    return NKB_KEY_COUNT;
}
