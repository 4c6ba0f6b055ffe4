#include "nkb/profile.h"

#include <math.h>
#include <stddef.h>

#include "click_timing.h"

#define MMC_VERTICAL_SHARE 0.4

const char *nkb_attack_name(nkb_attack attack) {
    static const char *const names[] = {"player", "mob", "iron_golem", "arrow", "snowball", "egg", "pearl", "rod"};
    return (unsigned)attack < NKB_ATTACK_COUNT ? names[attack] : NULL;
}

static double value_or(const nkb_settings *settings, nkb_key key, double fallback) {
    return nkb_algorithm_has_key(settings->algorithm, key) && !isnan(settings->values[key]) ? settings->values[key]
                                                                                            : fallback;
}

static nkb_pair pair_or(const nkb_settings *settings, nkb_key horizontal, nkb_pair fallback) {
    return (nkb_pair){value_or(settings, horizontal, fallback.horizontal),
                      value_or(settings, horizontal + 1, fallback.vertical)};
}

/* The game's own strengths are floats. */
static nkb_pair strength_or(const nkb_settings *settings, nkb_key horizontal, nkb_pair fallback) {
    nkb_pair pair = pair_or(settings, horizontal, fallback);
    return settings->algorithm == NKB_MMC ? pair : (nkb_pair){(float)pair.horizontal, (float)pair.vertical};
}

static bool sets_any(const nkb_settings *settings, nkb_key first, nkb_key last) {
    for (nkb_key key = first; key <= last; key++) {
        if (!isnan(settings->values[key])) {
            return true;
        }
    }
    return false;
}

static nkb_friction friction_of(const nkb_settings *settings, nkb_key key) {
    double divisor = value_or(settings, key, settings->values[NKB_FRICTION]);
    int exponent = 0;
    return (nkb_friction){divisor, frexp(divisor, &exponent) == 0.5 ? 1 / divisor : 0};
}

static void compile_melee(const nkb_settings *settings, nkb_profile *profile) {
    const double *values = settings->values;
    nkb_pair first = {values[NKB_TOTAL_HORIZONTAL] * values[NKB_IDLE_REDUCTION],
                      values[NKB_TOTAL_VERTICAL] * MMC_VERTICAL_SHARE};
    nkb_pair extra = {.horizontal = values[NKB_TOTAL_HORIZONTAL] * (1 - values[NKB_IDLE_REDUCTION])};
    profile->first[0] = strength_or(settings, NKB_HORIZONTAL, first);
    profile->first[1] = strength_or(settings, NKB_AIR_HORIZONTAL, profile->first[0]);
    profile->lifts_in_air = settings->algorithm != NKB_MODERN || !isnan(values[NKB_AIR_VERTICAL]);
    profile->extra[0] = pair_or(settings, NKB_HORIZONTAL_EXTRA, extra);
    profile->extra[1] = pair_or(settings, NKB_SPRINT_HORIZONTAL, profile->extra[0]);
    profile->enchantment = pair_or(settings, NKB_ENCHANTMENT_HORIZONTAL, (nkb_pair){NAN, 0});
    profile->facing_rule = (nkb_facing_rule)value_or(settings, NKB_FACING, NKB_BY_SINE_TABLE);
    profile->vertical_limit =
        settings->algorithm == NKB_VANILLA ? (float)values[NKB_VERTICAL_LIMIT] : values[NKB_VERTICAL_LIMIT];
    profile->horizontal_friction = friction_of(settings, NKB_FRICTION_HORIZONTAL);
    profile->vertical_friction = friction_of(settings, NKB_FRICTION_VERTICAL);
    profile->range_factor = value_or(settings, NKB_RANGE_FACTOR, 0);
    profile->max_reduction = value_or(settings, NKB_MAX_REDUCTION, 0);
    profile->start_range = value_or(settings, NKB_START_RANGE, 0);
}

static void compile_trims(const nkb_settings *settings, nkb_profile *profile) {
    profile->spread = pair_or(settings, NKB_HORIZONTAL_SPREAD, (nkb_pair){0, 0});
    profile->least = pair_or(settings, NKB_HORIZONTAL_MIN, (nkb_pair){0, -INFINITY});
    profile->most = pair_or(settings, NKB_HORIZONTAL_MAX, (nkb_pair){INFINITY, INFINITY});
    profile->height_limit = value_or(settings, NKB_HEIGHT_LIMIT, INFINITY);
    profile->height_limit_vertical = value_or(settings, NKB_HEIGHT_LIMIT_VERTICAL, 0);
    profile->is_plain = profile->facing_rule == NKB_BY_SINE_TABLE &&
                        !sets_any(settings, NKB_AIR_HORIZONTAL, NKB_VERTICAL_SPREAD) &&
                        !sets_any(settings, NKB_SPRINT_HORIZONTAL, NKB_ENCHANTMENT_VERTICAL) &&
                        !sets_any(settings, NKB_HEIGHT_LIMIT, NKB_VERTICAL_MAX);
}

static nkb_key horizontal_key_of(nkb_attack projectile) {
    return NKB_ARROW_HORIZONTAL + 2 * (projectile - NKB_ARROW);
}

static bool has_own_value(const nkb_settings *settings, nkb_attack projectile) {
    return sets_any(settings, NKB_PROJECTILE_HORIZONTAL, NKB_PROJECTILE_VERTICAL) ||
           sets_any(settings, horizontal_key_of(projectile), horizontal_key_of(projectile) + 1);
}

static bool covers_projectile(const nkb_settings *settings, nkb_attack projectile) {
    if (!isnan(settings->values[NKB_PROJECTILES])) {
        return settings->values[NKB_PROJECTILES] == NKB_BY_PROFILE;
    }
    /* In the modern game, only an arrow pushes. */
    bool is_arrow_set =
        settings->algorithm == NKB_MODERN || sets_any(settings, NKB_PUNCH_HORIZONTAL, NKB_PUNCH_VERTICAL);
    return has_own_value(settings, projectile) || (projectile == NKB_ARROW && is_arrow_set);
}

static void compile_other_attacks(const nkb_settings *settings, nkb_profile *profile) {
    const double *values = settings->values;
    unsigned covered = 1U << NKB_PLAYER_MELEE;
    if (values[NKB_MOB_ATTACKERS] == NKB_BY_PROFILE) {
        covered |= 1U << NKB_MOB_MELEE | 1U << NKB_GOLEM_MELEE;
    }
    nkb_pair common = pair_or(settings, NKB_PROJECTILE_HORIZONTAL, (nkb_pair){NAN, NAN});
    for (nkb_attack projectile = NKB_ARROW; projectile < NKB_ATTACK_COUNT; projectile++) {
        profile->projectiles[projectile - NKB_ARROW] = strength_or(settings, horizontal_key_of(projectile), common);
        covered |= (unsigned)covers_projectile(settings, projectile) << projectile;
        profile->with_own_values |= (unsigned)has_own_value(settings, projectile) << projectile;
    }
    profile->covered[false] = covered;
    profile->covered[true] = values[NKB_MOB_VICTIMS] == NKB_BY_PROFILE ? covered : 0;
    profile->projectile_direction = (nkb_direction_rule)values[NKB_PROJECTILE_DIRECTION];
    profile->punch = pair_or(settings, NKB_PUNCH_HORIZONTAL, (nkb_pair){0.6, 0.1});
}

nkb_status nkb_profile_compile(const nkb_settings *settings, nkb_profile *profile) {
    const double *values = settings->values;
    if (!nkb_algorithm_name(settings->algorithm) || nkb_crossed_bound(settings) != NKB_KEY_COUNT) {
        return NKB_INVALID;
    }
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (nkb_algorithm_has_key(settings->algorithm, key) && !nkb_key_accepts(key, values[key])) {
            return NKB_INVALID;
        }
    }
    *profile = (nkb_profile){.algorithm = settings->algorithm, .hit_delay = (int)value_or(settings, NKB_HIT_DELAY, -1)};
    if (settings->algorithm == NKB_SERVER) {
        return NKB_OK;
    }
    profile->sprint_rule = (nkb_sprint_rule)values[NKB_SPRINT_RULE];
    profile->resistance_rule = (nkb_resistance_rule)values[NKB_RESISTANCE];
    profile->attack_buffer = (int)values[NKB_ATTACK_BUFFER];
    profile->attacker_slowdown = values[NKB_ATTACKER_SLOWDOWN];
    profile->look_ahead = values[NKB_PING_COMPENSATION] != 0 ? (int)(values[NKB_PING_LIMIT] / NKB_TICK_MS) : 0;
    compile_melee(settings, profile);
    compile_trims(settings, profile);
    compile_other_attacks(settings, profile);
    return NKB_OK;
}
