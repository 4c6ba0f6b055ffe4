#include "shaping.h"

#include "movement/physics.h"
#include "nkb/movement.h"

#define MMC_FACING_SHARE 0.5

static bool has_same_spot_yaw(const nkb_shaping *shaping) {
    return shaping->same_spot_x != 0 || shaping->same_spot_z != 0;
}

/* The unit vector away from where the offset points. */
static nkb_offset away_from(const nkb_shaping *shaping, nkb_offset offset, uint64_t seed) {
    if (nkb_is_same_spot(offset) && has_same_spot_yaw(shaping)) {
        return (nkb_offset){shaping->same_spot_x, shaping->same_spot_z};
    }
    return nkb_direction_away(nkb_randomize_if_same_spot(offset, NKB_SAME_SPOT_SQUARED, seed));
}

static nkb_push_modifier blend(nkb_offset away, nkb_offset facing, double share) {
    nkb_offset mean = {away.x * (1 - share) + facing.x * share, away.z * (1 - share) + facing.z * share};
    double length = sqrt(nkb_squared_length(mean));
    return (nkb_push_modifier){1, true, true, length > 0 ? (nkb_offset){mean.x / length, mean.z / length} : away,
                               length};
}

/* Redirects the first stage only where the algorithm would have picked a random direction. */
static nkb_push_modifier straight_from(const nkb_shaping *shaping, nkb_offset offset, uint64_t seed) {
    return (nkb_push_modifier){1, nkb_is_same_spot(offset) && has_same_spot_yaw(shaping), false,
                               away_from(shaping, offset, seed), 1};
}

static double victim_scale(const nkb_profile *profile, const nkb_hit *hit) {
    if (!hit->victim_sprinting && !nkb_sprint_is_remembered(profile, hit->victim_sprint_ticks_ago)) {
        return 1;
    }
    double yaw_difference = fabs(remainder((double)hit->victim_yaw - hit->attacker_yaw, 360));
    if (yaw_difference == 90) {
        return 1;
    }
    return yaw_difference > 90 ? profile->shaping.victim_toward : profile->shaping.victim_away;
}

/* `long-range-min` bounds the final length, so it counts what the blend and the victim's sprint removed. */
static double with_long_range(const nkb_shaping *shaping, double distance, nkb_push_modifier modifier) {
    double lost = shaping->long_range_loss * (distance - shaping->long_range_start);
    if (!(lost > 0) || modifier.length == 0) {
        return modifier.scale;
    }
    return nkb_clamp(modifier.scale * (1 - lost), shaping->long_range_min / modifier.length, modifier.scale);
}

static nkb_push_modifier melee_modifier(const nkb_profile *profile, const nkb_hit *hit, bool is_sprint_hit) {
    const nkb_shaping *shaping = &profile->shaping;
    nkb_offset offset = nkb_offset_to_attacker(hit);
    nkb_push_modifier modifier = straight_from(shaping, nkb_offset_to_source(NKB_FROM_SHOOTER, hit), hit->seed);
    if (!isnan(shaping->facing_share) || profile->algorithm == NKB_MMC) {
        nkb_offset facing = nkb_exact_facing(hit);
        bool follows_facing = nkb_is_same_spot(offset) && !has_same_spot_yaw(shaping);
        bool redirects = !isnan(shaping->facing_share) || modifier.redirects_first;
        modifier = blend(follows_facing ? facing : modifier.direction, facing,
                         isnan(shaping->facing_share) ? MMC_FACING_SHARE : shaping->facing_share);
        modifier.redirects_first = modifier.redirects_second = redirects;
    }
    if (is_sprint_hit) {
        modifier.scale = victim_scale(profile, hit);
    }
    if (is_sprint_hit || shaping->long_range_hits == NKB_ALL_HITS) {
        modifier.scale = with_long_range(shaping, sqrt(nkb_squared_length(offset)), modifier);
    }
    return modifier;
}

static nkb_push_modifier own_projectile_modifier(const nkb_shaping *shaping, const nkb_hit *hit,
                                                 nkb_self_direction direction) {
    static const struct {
        nkb_direction_rule from;
        double facing_share;
    } directions[] = {[NKB_SELF_FACING] = {NKB_FROM_SHOOTER, 1},
                      [NKB_SELF_HALF_FACING] = {NKB_FROM_SHOOTER, 0.5},
                      [NKB_SELF_FLIGHT] = {NKB_ALONG_FLIGHT, 0},
                      [NKB_SELF_IMPACT] = {NKB_FROM_IMPACT, 0}};
    return blend(away_from(shaping, nkb_offset_to_source(directions[direction].from, hit), hit->seed),
                 nkb_direction_of_yaw(hit->victim_yaw), directions[direction].facing_share);
}

nkb_push_modifier nkb_push_modifier_of(const nkb_profile *profile, const nkb_hit *hit, nkb_stage_plan plan) {
    const nkb_shaping *shaping = &profile->shaping;
    if (hit->attack < NKB_ARROW) {
        return melee_modifier(profile, hit, plan.sprint);
    }
    nkb_self_direction own = hit->attack == NKB_ARROW ? shaping->self_arrow_direction : shaping->self_direction;
    if (hit->is_self && nkb_is_projectile(hit->attack) && own != NKB_SELF_AS_OTHERS) {
        return own_projectile_modifier(shaping, hit, own);
    }
    nkb_push_modifier modifier =
        straight_from(shaping, nkb_offset_to_source(profile->projectile_direction, hit), hit->seed);
    modifier.redirects_second = shaping->punch_direction == NKB_PUNCH_ALONG_PUSH;
    modifier.redirects_first |= modifier.redirects_second;
    return modifier;
}

/* A standing player has a downward velocity too. If that reaches `falling-speed`, only the airborne count. */
static bool is_falling(const nkb_shaping *shaping, const nkb_hit *hit) {
    return hit->victim_velocity.y <= -shaping->falling_speed &&
           (hit->victim_airborne || -shaping->falling_speed < NKB_RESTING_VY);
}

double nkb_shaped_lift(const nkb_profile *profile, const nkb_hit *hit, double strength, double resistance_factor,
                       double fallback) {
    const nkb_shaping *shaping = &profile->shaping;
    double limit = profile->vertical_limit;
    if (nkb_is_projectile(hit->attack)) {
        limit = shaping->projectile_vertical_limit;
        limit = hit->is_self && shaping->self.vertical > limit ? shaping->self.vertical : limit;
    }
    bool falls = is_falling(shaping, hit);
    if (!falls && (limit == profile->vertical_limit || (hit->victim_airborne && !profile->lifts_in_air))) {
        return fallback;
    }
    return nkb_lift_of(falls ? shaping->falling_friction : profile->vertical_friction, hit->victim_velocity.y,
                       (strength + (falls ? shaping->falling_extra : 0)) * resistance_factor, limit);
}

nkb_vector nkb_starting_velocity(const nkb_profile *profile, const nkb_hit *hit) {
    const nkb_earlier_push *earlier = &hit->earlier;
    int64_t ticks = (int64_t)earlier->air_ticks + earlier->ground_ticks;
    if (!profile->shaping.compounds || !earlier->is_known || ticks > NKB_COMPOUND_TICKS) {
        return hit->victim_velocity;
    }
    nkb_vector remaining = earlier->velocity;
    for (int32_t tick = 0; tick < ticks; tick++) {
        double drag = (tick < earlier->ground_ticks ? NKB_ORDINARY_FLOOR : 1) * NKB_AIR_DRAG;
        remaining = (nkb_vector){remaining.x * drag, nkb_after_gravity(remaining.y), remaining.z * drag};
    }
    bool is_still_flying = !earlier->has_landed && (hit->victim_airborne || ticks == 0);
    return (nkb_vector){remaining.x, is_still_flying ? remaining.y : hit->victim_velocity.y, remaining.z};
}
