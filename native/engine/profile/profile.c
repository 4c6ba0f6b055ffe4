#include "nkb/profile.h"

#include <math.h>

#include "math/offset.h"
#include "movement/physics.h"

#define MMC_VERTICAL_SHARE 0.4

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

static nkb_friction friction_or(const nkb_settings *settings, nkb_key key, double fallback) {
    double divisor = value_or(settings, key, fallback);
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
    profile->horizontal_friction = friction_or(settings, NKB_FRICTION_HORIZONTAL, values[NKB_FRICTION]);
    profile->vertical_friction = friction_or(settings, NKB_FRICTION_VERTICAL, values[NKB_FRICTION]);
    profile->range_factor = value_or(settings, NKB_RANGE_FACTOR, 0);
    profile->max_reduction = value_or(settings, NKB_MAX_REDUCTION, 0);
    profile->start_range = value_or(settings, NKB_START_RANGE, 0);
}

static void compile_limits(const nkb_settings *settings, nkb_profile *profile) {
    profile->spread = pair_or(settings, NKB_HORIZONTAL_SPREAD, (nkb_pair){0, 0});
    profile->least = pair_or(settings, NKB_HORIZONTAL_MIN, (nkb_pair){0, -INFINITY});
    profile->most = pair_or(settings, NKB_HORIZONTAL_MAX, (nkb_pair){INFINITY, INFINITY});
    profile->height_limit = value_or(settings, NKB_HEIGHT_LIMIT, INFINITY);
    profile->height_limit_vertical = value_or(settings, NKB_HEIGHT_LIMIT_VERTICAL, 0);
    profile->is_plain = !profile->is_shaped && profile->facing_rule == NKB_BY_SINE_TABLE &&
                        !sets_any(settings, NKB_AIR_HORIZONTAL, NKB_VERTICAL_SPREAD) &&
                        !sets_any(settings, NKB_SPRINT_HORIZONTAL, NKB_ENCHANTMENT_VERTICAL) &&
                        !sets_any(settings, NKB_HEIGHT_LIMIT, NKB_VERTICAL_MAX);
}

static void compile_shaping(const nkb_settings *settings, nkb_profile *profile) {
    const double *values = settings->values;
    double yaw = values[NKB_SAME_SPOT_YAW];
    nkb_offset same_spot = isnan(yaw) ? (nkb_offset){0, 0} : nkb_direction_of_yaw(yaw);
    bool has_falling_rule = sets_any(settings, NKB_FALLING_VERTICAL_EXTRA, NKB_FALLING_FRICTION);
    double self_direction = value_or(settings, NKB_SELF_DIRECTION, NKB_SELF_AS_OTHERS);
    profile->is_shaped = sets_any(settings, NKB_FACING_SHARE, NKB_SELF_ARROW_DIRECTION);
    profile->shaping = (nkb_shaping){
        .facing_share = values[NKB_FACING_SHARE],
        .same_spot_x = same_spot.x,
        .same_spot_z = same_spot.z,
        .victim_toward = value_or(settings, NKB_VICTIM_SPRINT_TOWARD, 1),
        .victim_away = value_or(settings, NKB_VICTIM_SPRINT_AWAY, 1),
        .long_range_start = value_or(settings, NKB_LONG_RANGE_START, 3),
        .long_range_loss = value_or(settings, NKB_LONG_RANGE_LOSS, 0),
        .long_range_min = value_or(settings, NKB_LONG_RANGE_MIN, 0),
        .long_range_hits = (nkb_hit_filter)value_or(settings, NKB_LONG_RANGE_HITS, NKB_ALL_HITS),
        .enchantment_hits = (nkb_hit_filter)value_or(settings, NKB_ENCHANTMENT_HITS, NKB_ALL_HITS),
        .falling_speed = has_falling_rule ? value_or(settings, NKB_FALLING_SPEED, 0) : INFINITY,
        .falling_extra = value_or(settings, NKB_FALLING_VERTICAL_EXTRA, 0),
        .falling_friction = friction_or(settings, NKB_FALLING_FRICTION, profile->vertical_friction.divisor),
        .vertical_snap = value_or(settings, NKB_VERTICAL_SNAP, 0),
        .compounds = values[NKB_COMPOUND] == 1,
        .projectile_vertical_limit = value_or(settings, NKB_PROJECTILE_VERTICAL_LIMIT, profile->vertical_limit),
        .punch_direction = (nkb_punch_direction)value_or(settings, NKB_PUNCH_DIRECTION, NKB_PUNCH_ALONG_FLIGHT),
        .self = pair_or(settings, NKB_SELF_HORIZONTAL, (nkb_pair){NAN, NAN}),
        .self_direction = (nkb_self_direction)self_direction,
        .self_arrow_direction = (nkb_self_direction)value_or(settings, NKB_SELF_ARROW_DIRECTION, self_direction),
    };
}

static bool has_own_value(const nkb_settings *settings, nkb_attack projectile) {
    nkb_key own = nkb_horizontal_key_of(projectile);
    return sets_any(settings, NKB_PROJECTILE_HORIZONTAL, NKB_PROJECTILE_VERTICAL) || sets_any(settings, own, own + 1);
}

static bool has_projectile_values(const nkb_settings *settings, nkb_attack projectile, bool is_self) {
    bool is_arrow = projectile == NKB_ARROW;
    /* In the modern game, only an arrow pushes. */
    bool is_arrow_set =
        settings->algorithm == NKB_MODERN || sets_any(settings, NKB_PUNCH_HORIZONTAL, NKB_PUNCH_VERTICAL);
    return has_own_value(settings, projectile) || (is_arrow && is_arrow_set) ||
           (is_self &&
            sets_any(settings, NKB_SELF_HORIZONTAL, is_arrow ? NKB_SELF_ARROW_DIRECTION : NKB_SELF_DIRECTION));
}

static bool has_explosion_values(const nkb_settings *settings, nkb_attack explosion, bool is_self) {
    nkb_key own = nkb_horizontal_key_of(explosion);
    return sets_any(settings, NKB_EXPLOSION_HORIZONTAL, NKB_EXPLOSION_SCALE) || sets_any(settings, own, own + 2) ||
           settings->values[NKB_EXPLOSION_HIT] == 1 ||
           (is_self && sets_any(settings, NKB_SELF_EXPLOSION_HORIZONTAL, NKB_SELF_EXPLOSION_SCALE));
}

/* The attack's own key decides (`arrows`), then its family's (`projectiles`), then whether the profile has values for
 * it. */
static bool covers(const nkb_settings *settings, nkb_attack attack, bool is_self) {
    if (attack > NKB_OTHER_EXPLOSION) {
        return sets_any(settings, nkb_horizontal_key_of(attack), nkb_horizontal_key_of(attack) + 2);
    }
    bool is_projectile = nkb_is_projectile(attack);
    bool has_values = (is_projectile ? has_projectile_values : has_explosion_values)(settings, attack, is_self);
    double family = value_or(settings, is_projectile ? NKB_PROJECTILES : NKB_EXPLOSIONS,
                             has_values ? NKB_BY_PROFILE : NKB_BY_SERVER);
    return value_or(settings, nkb_decider_key_of(attack), family) == NKB_BY_PROFILE;
}

static void compile_coverage(const nkb_settings *settings, nkb_profile *profile) {
    unsigned covered = 1U << NKB_PLAYER_MELEE;
    if (settings->values[NKB_MOB_ATTACKERS] == NKB_BY_PROFILE) {
        covered |= 1U << NKB_MOB_MELEE | 1U << NKB_GOLEM_MELEE;
    }
    profile->covered_self = covered;
    for (nkb_attack attack = NKB_ARROW; attack < NKB_ATTACK_COUNT; attack++) {
        covered |= (unsigned)covers(settings, attack, false) << attack;
        profile->covered_self |= (unsigned)covers(settings, attack, true) << attack;
    }
    profile->covered[false] = covered;
    profile->covered[true] = settings->values[NKB_MOB_VICTIMS] == NKB_BY_PROFILE ? covered : 0;
}

static void compile_projectiles(const nkb_settings *settings, nkb_profile *profile) {
    nkb_pair common = pair_or(settings, NKB_PROJECTILE_HORIZONTAL, (nkb_pair){NAN, NAN});
    for (nkb_attack projectile = NKB_ARROW; projectile <= NKB_ROD; projectile++) {
        profile->projectiles[projectile - NKB_ARROW] = strength_or(settings, nkb_horizontal_key_of(projectile), common);
        profile->with_own_values |= (unsigned)has_own_value(settings, projectile) << projectile;
    }
    profile->projectile_direction = (nkb_direction_rule)settings->values[NKB_PROJECTILE_DIRECTION];
    profile->punch = pair_or(settings, NKB_PUNCH_HORIZONTAL, (nkb_pair){0.6, 0.1});
}

/* `part` is 0 for the horizontal, 1 for the vertical and 2 for the scale. NaN if no key gives it. */
static double area_value(const nkb_settings *settings, nkb_attack attack, bool is_self, unsigned part) {
    const double *values = settings->values;
    double value = values[nkb_horizontal_key_of(attack) + part];
    if (!nkb_is_explosion(attack)) {
        return value;
    }
    double own = is_self ? values[NKB_SELF_EXPLOSION_HORIZONTAL + part] : NAN;
    value = isnan(own) ? value : own;
    return isnan(value) ? values[NKB_EXPLOSION_HORIZONTAL + part] : value;
}

static nkb_area_push area_push_of(const nkb_settings *settings, nkb_attack attack, bool is_self) {
    double horizontal = area_value(settings, attack, is_self, 0);
    double vertical = area_value(settings, attack, is_self, 1);
    double scale = area_value(settings, attack, is_self, 2);
    bool is_fixed = !isnan(horizontal) || !isnan(vertical);
    return (nkb_area_push){{isnan(horizontal) ? 0 : horizontal, isnan(vertical) ? 0 : vertical},
                           isnan(scale) ? !is_fixed : scale,
                           is_fixed};
}

static void compile_area_pushes(const nkb_settings *settings, nkb_area_pushes *area) {
    for (nkb_attack attack = NKB_FIREBALL; attack < NKB_ATTACK_COUNT; attack++) {
        area->kinds[attack - NKB_FIREBALL][false] = area_push_of(settings, attack, false);
        area->kinds[attack - NKB_FIREBALL][true] = area_push_of(settings, attack, true);
    }
    area->direction[false] = (nkb_blast_direction)value_or(settings, NKB_EXPLOSION_DIRECTION, NKB_BLAST_LEVEL);
    area->direction[true] =
        (nkb_blast_direction)value_or(settings, NKB_SELF_EXPLOSION_DIRECTION, area->direction[false]);
    area->aim_height = value_or(settings, NKB_EXPLOSION_AIM_HEIGHT, 0);
    area->downward = settings->values[NKB_EXPLOSION_DOWNWARD];
    area->direct_min = value_or(settings, NKB_FIREBALL_DIRECT_MIN, 0);
    area->adds_hit = settings->values[NKB_EXPLOSION_HIT] == 1;
}

static nkb_switch switch_of(double value) {
    if (isnan(value)) {
        return NKB_AS_SERVER;
    }
    return value == 1 ? NKB_ON : NKB_OFF;
}

static void compile_switches(const nkb_settings *settings, nkb_profile *profile) {
    profile->bow_boost = switch_of(settings->values[NKB_BOW_BOOST]);
    profile->rod_pull = switch_of(settings->values[NKB_ROD_PULL]);
    profile->attack_cooldown = switch_of(settings->values[NKB_ATTACK_COOLDOWN]);
    profile->sweep = switch_of(settings->values[NKB_SWEEP_ATTACKS]);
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
    *profile = (nkb_profile){.algorithm = settings->algorithm,
                             .hit_delay = (int)value_or(settings, NKB_HIT_DELAY, -1),
                             .sprint_memory = (int)value_or(settings, NKB_SPRINT_MEMORY, -1)};
    if (settings->algorithm == NKB_SERVER) {
        return NKB_OK;
    }
    profile->sprint_rule = (nkb_sprint_rule)values[NKB_SPRINT_RULE];
    profile->resistance_rule = (nkb_resistance_rule)values[NKB_RESISTANCE];
    profile->attack_buffer = (int)values[NKB_ATTACK_BUFFER];
    profile->attacker_slowdown = values[NKB_ATTACKER_SLOWDOWN];
    profile->look_ahead = values[NKB_PING_COMPENSATION] != 0 ? (int)(values[NKB_PING_LIMIT] / NKB_TICK_MS) : 0;
    compile_melee(settings, profile);
    compile_shaping(settings, profile);
    compile_limits(settings, profile);
    compile_coverage(settings, profile);
    compile_projectiles(settings, profile);
    compile_area_pushes(settings, &profile->area);
    compile_switches(settings, profile);
    return NKB_OK;
}
