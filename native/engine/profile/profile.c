#include "nkb/profile.h"

#include <math.h>
#include <stddef.h>

#include "math/offset.h"
#include "movement/physics.h"

#define MMC_VERTICAL_SHARE 0.4

static double value_or(const nkb_settings *settings, nkb_key key, double fallback) {
    return nkb_algorithm_has_key(settings->algorithm, key) && !isnan(settings->values[key]) ? settings->values[key]
                                                                                            : fallback;
}

static nkb_pair pair_or(const nkb_settings *settings, nkb_key horizontal, nkb_key vertical, nkb_pair fallback) {
    return (nkb_pair){value_or(settings, horizontal, fallback.horizontal),
                      value_or(settings, vertical, fallback.vertical)};
}

/* The game's own strengths are floats. */
static nkb_pair strength_or(const nkb_settings *settings, nkb_key horizontal, nkb_key vertical, nkb_pair fallback) {
    nkb_pair pair = pair_or(settings, horizontal, vertical, fallback);
    return settings->algorithm == NKB_MMC ? pair : (nkb_pair){(float)pair.horizontal, (float)pair.vertical};
}

static bool is_set(const nkb_settings *settings, nkb_key key) {
    return key != NKB_KEY_COUNT && !isnan(settings->values[key]);
}

static bool sets_push(const nkb_settings *settings, nkb_attack attack, bool is_self) {
    nkb_push_keys keys = nkb_push_keys_of(attack, is_self);
    return is_set(settings, keys.horizontal) || is_set(settings, keys.vertical) || is_set(settings, keys.scale);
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
    profile->first[0] = strength_or(settings, NKB_HORIZONTAL, NKB_VERTICAL, first);
    profile->first[1] = strength_or(settings, NKB_AIR_HORIZONTAL, NKB_AIR_VERTICAL, profile->first[0]);
    profile->lifts_in_air = settings->algorithm != NKB_MODERN || !isnan(values[NKB_AIR_VERTICAL]);
    profile->extra[0] = pair_or(settings, NKB_HORIZONTAL_EXTRA, NKB_VERTICAL_EXTRA, extra);
    profile->extra[1] = pair_or(settings, NKB_SPRINT_HORIZONTAL, NKB_SPRINT_VERTICAL, profile->extra[0]);
    profile->enchantment = pair_or(settings, NKB_ENCHANTMENT_HORIZONTAL, NKB_ENCHANTMENT_VERTICAL, (nkb_pair){NAN, 0});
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
    profile->spread = pair_or(settings, NKB_HORIZONTAL_SPREAD, NKB_VERTICAL_SPREAD, (nkb_pair){0, 0});
    profile->least = pair_or(settings, NKB_HORIZONTAL_MIN, NKB_VERTICAL_MIN, (nkb_pair){0, -INFINITY});
    profile->most = pair_or(settings, NKB_HORIZONTAL_MAX, NKB_VERTICAL_MAX, (nkb_pair){INFINITY, INFINITY});
    profile->height_limit = value_or(settings, NKB_HEIGHT_LIMIT, INFINITY);
    profile->height_limit_vertical = value_or(settings, NKB_HEIGHT_LIMIT_VERTICAL, 0);
}

static void compile_shaping(const nkb_settings *settings, nkb_profile *profile) {
    const double *values = settings->values;
    double yaw = values[NKB_SAME_SPOT_YAW];
    nkb_offset same_spot = isnan(yaw) ? (nkb_offset){0, 0} : nkb_direction_of_yaw(yaw);
    bool has_falling_rule = is_set(settings, NKB_FALLING_VERTICAL_EXTRA) || is_set(settings, NKB_FALLING_FRICTION);
    double self_direction = value_or(settings, NKB_SELF_DIRECTION, NKB_SELF_AS_OTHERS);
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
        .self = pair_or(settings, NKB_SELF_HORIZONTAL, NKB_SELF_VERTICAL, (nkb_pair){NAN, NAN}),
        .self_direction = (nkb_self_direction)self_direction,
        .self_arrow_direction = (nkb_self_direction)value_or(settings, NKB_SELF_ARROW_DIRECTION, self_direction),
    };
}

static bool has_own_value(const nkb_settings *settings, nkb_attack projectile) {
    return is_set(settings, NKB_PROJECTILE_HORIZONTAL) || is_set(settings, NKB_PROJECTILE_VERTICAL) ||
           sets_push(settings, projectile, false);
}

static bool has_projectile_values(const nkb_settings *settings, nkb_attack projectile, bool is_self) {
    /* In the modern game, only an arrow pushes. */
    bool is_arrow_set = settings->algorithm == NKB_MODERN || is_set(settings, NKB_PUNCH_HORIZONTAL) ||
                        is_set(settings, NKB_PUNCH_VERTICAL) || (is_self && is_set(settings, NKB_SELF_ARROW_DIRECTION));
    return has_own_value(settings, projectile) || (projectile == NKB_ARROW && is_arrow_set) ||
           (is_self && (sets_push(settings, projectile, true) || is_set(settings, NKB_SELF_DIRECTION)));
}

static bool has_explosion_values(const nkb_settings *settings, nkb_attack explosion, bool is_self) {
    return sets_push(settings, NKB_OTHER_EXPLOSION, false) || sets_push(settings, explosion, false) ||
           sets_push(settings, NKB_OTHER_EXPLOSION, is_self) || sets_push(settings, explosion, is_self) ||
           settings->values[NKB_EXPLOSION_HIT] == 1;
}

/* The attack's own key decides (`arrows`), then its family's (`projectiles`), then whether the profile has values for
 * it. */
static bool covers(const nkb_settings *settings, nkb_attack attack, bool is_self) {
    if (attack > NKB_OTHER_EXPLOSION) {
        return sets_push(settings, attack, false);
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
    nkb_pair common = pair_or(settings, NKB_PROJECTILE_HORIZONTAL, NKB_PROJECTILE_VERTICAL, (nkb_pair){NAN, NAN});
    for (nkb_attack projectile = NKB_ARROW; projectile <= NKB_ROD; projectile++) {
        nkb_push_keys own = nkb_push_keys_of(projectile, false);
        profile->projectiles[projectile - NKB_ARROW] = strength_or(settings, own.horizontal, own.vertical, common);
        profile->with_own_values |= (unsigned)has_own_value(settings, projectile) << projectile;
    }
    profile->projectile_direction = (nkb_direction_rule)settings->values[NKB_PROJECTILE_DIRECTION];
    profile->punch = pair_or(settings, NKB_PUNCH_HORIZONTAL, NKB_PUNCH_VERTICAL, (nkb_pair){0.6, 0.1});
}

/* The keys for the victim's own explosion win over the others. Within each, a kind wins over all explosions. */
static nkb_area_push area_push_of(const nkb_settings *settings, nkb_attack attack, bool is_self) {
    nkb_attack family = nkb_is_explosion(attack) ? NKB_OTHER_EXPLOSION : attack;
    const nkb_push_keys layers[] = {nkb_push_keys_of(family, false), nkb_push_keys_of(attack, false),
                                    nkb_push_keys_of(family, is_self), nkb_push_keys_of(attack, is_self)};
    nkb_area_push push = {.scale = NAN};
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        push.fixed = pair_or(settings, layers[i].horizontal, layers[i].vertical, push.fixed);
        push.scale = value_or(settings, layers[i].scale, push.scale);
        push.is_fixed |= is_set(settings, layers[i].horizontal) || is_set(settings, layers[i].vertical);
    }
    push.scale = isnan(push.scale) ? !push.is_fixed : push.scale;
    bool adds_hit = settings->values[NKB_EXPLOSION_HIT] == 1 && attack != NKB_WIND_CHARGE;
    bool has_minimum = attack == NKB_FIREBALL && settings->values[NKB_FIREBALL_DIRECT_MIN] > 0;
    push.only_scales = nkb_is_explosion(attack) && !push.is_fixed && !adds_hit && !has_minimum;
    return push;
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
    unsigned flags = 0; /* of the keys that are set */
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (nkb_algorithm_has_key(settings->algorithm, key) && !nkb_key_accepts(key, values[key])) {
            return NKB_INVALID;
        }
        flags |= is_set(settings, key) ? nkb_key_describe(key)->flags : 0;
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
    profile->hit_delay_from = (nkb_delay_source)values[NKB_HIT_DELAY_FROM];
    profile->attacker_slowdown = values[NKB_ATTACKER_SLOWDOWN];
    profile->look_ahead = values[NKB_PING_COMPENSATION] != 0 ? (int)(values[NKB_PING_LIMIT] / NKB_TICK_MS) : 0;
    compile_melee(settings, profile);
    profile->is_shaped = flags & NKB_SHAPING;
    profile->is_plain = !(flags & (NKB_SHAPING | NKB_NOT_PLAIN)) && profile->facing_rule == NKB_BY_SINE_TABLE;
    compile_shaping(settings, profile);
    compile_limits(settings, profile);
    compile_coverage(settings, profile);
    compile_projectiles(settings, profile);
    compile_area_pushes(settings, &profile->area);
    compile_switches(settings, profile);
    return NKB_OK;
}
