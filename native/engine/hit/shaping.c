#include "shaping.h"

#include "movement/physics.h"
#include "nkb/movement.h"
#include "pipeline.h"

#define MMC_FACING_SHARE 0.5

static bool has_same_spot_yaw(const nkb_shaping *rules) {
    return rules->same_spot_x != 0 || rules->same_spot_z != 0;
}

static bool is_same_spot(nkb_offset offset) {
    return nkb_squared_length(offset) < NKB_SAME_SPOT;
}

/* The unit vector away from where the offset points. */
static nkb_offset away_from(const nkb_shaping *rules, nkb_offset offset, uint64_t seed) {
    if (is_same_spot(offset) && has_same_spot_yaw(rules)) {
        return (nkb_offset){rules->same_spot_x, rules->same_spot_z};
    }
    offset = nkb_unless_same_spot(offset, NKB_SAME_SPOT, seed);
    double distance = sqrt(nkb_squared_length(offset));
    return (nkb_offset){-offset.x / distance, -offset.z / distance};
}

static nkb_shape blend(nkb_offset away, nkb_offset facing, double share) {
    nkb_offset mean = {away.x * (1 - share) + facing.x * share, away.z * (1 - share) + facing.z * share};
    double length = sqrt(nkb_squared_length(mean));
    return (nkb_shape){1, true, true, length > 0 ? (nkb_offset){mean.x / length, mean.z / length} : away, length};
}

/* Steers the first stage only if the algorithm would have drawn its direction. */
static nkb_shape straight_from(const nkb_shaping *rules, nkb_offset offset, uint64_t seed) {
    return (nkb_shape){1, is_same_spot(offset) && has_same_spot_yaw(rules), false, away_from(rules, offset, seed), 1};
}

static double victim_scale(const nkb_profile *profile, const nkb_hit *hit) {
    if (!hit->victim_sprinting && !nkb_sprint_is_remembered(profile, hit->victim_sprint_ticks_ago)) {
        return 1;
    }
    double between = fabs(remainder((double)hit->victim_yaw - hit->attacker_yaw, 360));
    if (between == 90) {
        return 1;
    }
    return between > 90 ? profile->shaping.victim_toward : profile->shaping.victim_away;
}

/* The minimum is of the push's final length, so it counts what the aim and the victim's sprint have already taken. */
static double with_long_range(const nkb_shaping *rules, double distance, nkb_shape shape) {
    double lost = rules->long_range_loss * (distance - rules->long_range_start);
    if (!(lost > 0) || shape.length == 0) {
        return shape.scale;
    }
    return nkb_at_most(nkb_at_least(shape.scale * (1 - lost), rules->long_range_min / shape.length), shape.scale);
}

static nkb_shape melee_shape(const nkb_profile *profile, const nkb_hit *hit, bool is_sprint_hit) {
    const nkb_shaping *rules = &profile->shaping;
    nkb_offset offset = nkb_offset_to_attacker(hit);
    nkb_shape shape = straight_from(rules, nkb_offset_by_rule(NKB_FROM_SHOOTER, hit), hit->seed);
    if (!isnan(rules->facing_share) || profile->algorithm == NKB_MMC) {
        nkb_offset facing = nkb_exact_facing(hit);
        bool follows_facing = is_same_spot(offset) && !has_same_spot_yaw(rules);
        bool is_own = !isnan(rules->facing_share) || shape.steers_first;
        shape = blend(follows_facing ? facing : shape.direction, facing,
                      isnan(rules->facing_share) ? MMC_FACING_SHARE : rules->facing_share);
        shape.steers_first = shape.steers_second = is_own;
    }
    if (is_sprint_hit) {
        shape.scale = victim_scale(profile, hit);
    }
    if (is_sprint_hit || rules->long_range_hits == NKB_ALL_HITS) {
        shape.scale = with_long_range(rules, sqrt(nkb_squared_length(offset)), shape);
    }
    return shape;
}

static nkb_shape own_projectile_shape(const nkb_shaping *rules, const nkb_hit *hit, nkb_self_direction direction) {
    static const struct {
        nkb_direction_rule from;
        double facing_share;
    } ways[] = {[NKB_SELF_FACING] = {NKB_FROM_SHOOTER, 1},
                [NKB_SELF_HALF_FACING] = {NKB_FROM_SHOOTER, 0.5},
                [NKB_SELF_FLIGHT] = {NKB_ALONG_FLIGHT, 0},
                [NKB_SELF_IMPACT] = {NKB_FROM_IMPACT, 0}};
    return blend(away_from(rules, nkb_offset_by_rule(ways[direction].from, hit), hit->seed),
                 nkb_direction_of_yaw(hit->victim_yaw), ways[direction].facing_share);
}

nkb_shape nkb_shape_of(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    const nkb_shaping *rules = &profile->shaping;
    if (hit->attack < NKB_ARROW) {
        return melee_shape(profile, hit, stages.sprint);
    }
    nkb_self_direction own = hit->attack == NKB_ARROW ? rules->self_arrow_direction : rules->self_direction;
    if (hit->is_self && nkb_is_projectile(hit->attack) && own != NKB_SELF_AS_OTHERS) {
        return own_projectile_shape(rules, hit, own);
    }
    nkb_shape shape = straight_from(rules, nkb_offset_by_rule(profile->projectile_direction, hit), hit->seed);
    shape.steers_second = rules->punch_direction == NKB_PUNCH_ALONG_PUSH;
    shape.steers_first |= shape.steers_second;
    return shape;
}

/* A player who stands still has a downward velocity too, so a speed that they would pass counts only in the air. */
static bool is_falling(const nkb_shaping *rules, const nkb_hit *hit) {
    return hit->victim_velocity.y <= -rules->falling_speed &&
           (hit->victim_airborne || -rules->falling_speed < NKB_RESTING_VY);
}

double nkb_shaped_lift(const nkb_profile *profile, const nkb_hit *hit, double strength, double share, double usual) {
    const nkb_shaping *rules = &profile->shaping;
    double limit = profile->vertical_limit;
    if (nkb_is_projectile(hit->attack)) {
        limit = rules->projectile_vertical_limit;
        limit = hit->is_self && rules->self.vertical > limit ? rules->self.vertical : limit;
    }
    bool falls = is_falling(rules, hit);
    if (!falls && (limit == profile->vertical_limit || (hit->victim_airborne && !profile->lifts_in_air))) {
        return usual;
    }
    return nkb_lift_of(falls ? rules->falling_friction : profile->vertical_friction, hit->victim_velocity.y,
                       (strength + (falls ? rules->falling_extra : 0)) * share, limit);
}

nkb_vector nkb_starting_velocity(const nkb_profile *profile, const nkb_hit *hit) {
    const nkb_earlier_push *earlier = &hit->earlier;
    int64_t ticks = (int64_t)earlier->air_ticks + earlier->ground_ticks;
    if (!profile->shaping.compounds || !earlier->is_known || ticks > NKB_COMPOUND_TICKS) {
        return hit->victim_velocity;
    }
    nkb_vector left = earlier->velocity;
    for (int32_t tick = 0; tick < ticks; tick++) {
        double drag = (tick < earlier->ground_ticks ? NKB_ORDINARY_FLOOR : 1) * NKB_AIR_DRAG;
        left = (nkb_vector){left.x * drag, nkb_after_gravity(left.y), left.z * drag};
    }
    bool is_still_flying = !earlier->has_landed && (hit->victim_airborne || ticks == 0);
    return (nkb_vector){left.x, is_still_flying ? left.y : hit->victim_velocity.y, left.z};
}
