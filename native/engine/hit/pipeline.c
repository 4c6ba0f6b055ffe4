#include "pipeline.h"

#include "shaping.h"
#include "stages.h"

#define GOLEM_LIFT ((double)0.4F)

static double with_spread(double strength, double spread, uint64_t *random) {
    double drawn = 2 * nkb_random_unit(random) - 1;
    return spread > 0 ? nkb_at_least(strength + spread * drawn, 0) : strength;
}

static nkb_pair overridden(nkb_pair fallback, nkb_pair own) {
    return (nkb_pair){isnan(own.horizontal) ? fallback.horizontal : own.horizontal,
                      isnan(own.vertical) ? fallback.vertical : own.vertical};
}

nkb_pair nkb_base_strength(const nkb_profile *profile, const nkb_hit *hit) {
    nkb_pair strength = profile->first[hit->victim_airborne];
    if (nkb_is_projectile(hit->attack)) {
        strength = overridden(strength, profile->projectiles[hit->attack - NKB_ARROW]);
        strength = hit->is_self && profile->is_shaped ? overridden(strength, profile->shaping.self) : strength;
    }
    return strength;
}

static nkb_extra_push second_strength(const nkb_profile *profile, nkb_stage_plan plan) {
    nkb_pair extra = profile->extra[plan.sprint];
    nkb_pair enchantment = profile->enchantment;
    double multiplier = plan.level + plan.sprint;
    double vertical =
        extra.vertical * (profile->algorithm == NKB_MODERN ? multiplier : 1) + plan.level * enchantment.vertical;
    if (isnan(enchantment.horizontal)) {
        return (nkb_extra_push){multiplier, extra.horizontal, vertical};
    }
    return (nkb_extra_push){1, plan.sprint * extra.horizontal + plan.level * enchantment.horizontal, vertical};
}

static nkb_vector add_punch(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity, double level,
                            double resistance_factor) {
    double speed = sqrt(hit->projectile_vx * hit->projectile_vx + hit->projectile_vz * hit->projectile_vz);
    if (!((float)speed > 0 && resistance_factor > 0)) {
        return velocity;
    }
    if (profile->algorithm == NKB_MODERN) {
        velocity.x += hit->projectile_vx / speed * (level * profile->punch.horizontal * resistance_factor);
        velocity.z += hit->projectile_vz / speed * (level * profile->punch.horizontal * resistance_factor);
    } else {
        velocity.x += hit->projectile_vx * level * (float)profile->punch.horizontal / (float)speed;
        velocity.z += hit->projectile_vz * level * (float)profile->punch.horizontal / (float)speed;
    }
    velocity.y += profile->punch.vertical;
    return velocity;
}

static nkb_pair modern_strength(nkb_extra_push extra) {
    return (nkb_pair){(float)extra.multiplier * (float)extra.horizontal, (float)extra.vertical};
}

/* The modern game gives a spear both strengths in one push. */
static bool merges_stages(const nkb_profile *profile, const nkb_hit *hit) {
    return profile->algorithm == NKB_MODERN && hit->is_stab && hit->attack < NKB_ARROW;
}

static nkb_pair first_strength(const nkb_profile *profile, const nkb_hit *hit, nkb_stage_plan plan) {
    nkb_pair strength = nkb_base_strength(profile, hit);
    /* A stream of its own: the seed itself decides resistance, and ~seed the direction. */
    uint64_t random = hit->seed ^ 0x5555555555555555U;
    strength.horizontal = with_spread(strength.horizontal, profile->spread.horizontal, &random);
    strength.vertical = with_spread(strength.vertical, profile->spread.vertical, &random);
    if (merges_stages(profile, hit)) {
        nkb_pair second = modern_strength(second_strength(profile, plan));
        return (nkb_pair){(float)(strength.horizontal + second.horizontal),
                          (float)(strength.vertical + second.vertical)};
    }
    return strength;
}

static nkb_offset redirected_push(const nkb_push_modifier *modifier, double strength) {
    return (nkb_offset){modifier->direction.x * modifier->length * strength,
                        modifier->direction.z * modifier->length * strength};
}

static nkb_offset redirected_source(const nkb_push_modifier *modifier) {
    return (nkb_offset){-modifier->direction.x, -modifier->direction.z};
}

static nkb_vector add_push(nkb_vector velocity, nkb_offset push, double lift) {
    return (nkb_vector){velocity.x + push.x, velocity.y + lift, velocity.z + push.z};
}

static nkb_mmc_aim mmc_aim(const nkb_hit *hit, const nkb_push_modifier *modifier) {
    nkb_mmc_aim aim = nkb_mmc_aim_of(hit);
    if (modifier->redirects_first) {
        aim.away = aim.facing = redirected_push(modifier, 1);
    }
    return aim;
}

static nkb_vector first_stage(const nkb_profile *profile, const nkb_hit *hit, const nkb_push_modifier *modifier,
                              nkb_pair strength, double resistance_factor) {
    strength.horizontal *= modifier->scale;
    if (profile->algorithm == NKB_MMC && hit->attack < NKB_ARROW) {
        nkb_mmc_aim aim = mmc_aim(hit, modifier);
        return nkb_mmc_first_stage(profile, hit, &aim, strength);
    }
    nkb_offset offset = nkb_offset_to_source(profile->projectile_direction, hit);
    if (modifier->redirects_first) {
        offset = redirected_source(modifier);
        strength.horizontal *= modifier->length;
    }
    return profile->algorithm == NKB_MODERN ? nkb_modern_first_stage(profile, hit, offset, strength, resistance_factor)
                                            : nkb_vanilla_first_stage(profile, hit, offset, strength);
}

static nkb_vector second_stage(const nkb_profile *profile, const nkb_hit *hit, const nkb_push_modifier *modifier,
                               nkb_vector velocity, nkb_stage_plan plan, double resistance_factor) {
    if (hit->attack == NKB_GOLEM_MELEE) {
        return (nkb_vector){velocity.x, velocity.y + GOLEM_LIFT * resistance_factor, velocity.z};
    }
    if (!nkb_has_second_stage(plan) || hit->attack > NKB_ARROW || merges_stages(profile, hit)) {
        return velocity;
    }
    if (hit->attack == NKB_ARROW) {
        return modifier->redirects_second
                   ? add_push(velocity,
                              redirected_push(modifier, plan.level * profile->punch.horizontal * resistance_factor),
                              resistance_factor > 0 ? profile->punch.vertical : 0)
                   : add_punch(profile, hit, velocity, plan.level, resistance_factor);
    }
    nkb_extra_push extra = second_strength(profile, plan);
    extra.horizontal *= modifier->scale;
    if (profile->algorithm == NKB_MODERN) {
        nkb_pair strength = modern_strength(extra);
        if (modifier->redirects_second) {
            strength.horizontal *= modifier->length;
            return nkb_modern_push(profile, hit, velocity, redirected_source(modifier), strength, resistance_factor);
        }
        return nkb_modern_second_stage(profile, hit, velocity, strength, resistance_factor);
    }
    if (profile->algorithm == NKB_MMC) {
        nkb_mmc_aim aim = mmc_aim(hit, modifier);
        return nkb_mmc_second_stage(&aim, velocity, extra);
    }
    double strength = extra.multiplier * extra.horizontal;
    if (modifier->redirects_second) {
        return add_push(velocity, redirected_push(modifier, strength), extra.vertical);
    }
    if (profile->facing_rule == NKB_BY_EXACT_SINE) {
        nkb_offset facing = nkb_exact_facing(hit);
        return add_push(velocity, (nkb_offset){facing.x * strength, facing.z * strength}, extra.vertical);
    }
    return nkb_vanilla_second_stage(hit, velocity, extra);
}

static nkb_vector apply_resistance(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity) {
    nkb_resistance_rule rule = profile->resistance_rule;
    bool uses_game_scaling = rule == NKB_RESIST_AS_GAME && hit->resistance_scales && profile->algorithm != NKB_MODERN;
    if (uses_game_scaling && hit->resistance == 1) {
        /* No version of the game lifts a victim who resists fully. */
        return (nkb_vector){0, hit->victim_velocity.y, 0};
    }
    if (uses_game_scaling || nkb_rule_scales(rule)) {
        return nkb_scaled_by_resistance(velocity, hit->resistance, rule == NKB_RESIST_ALL_AXES);
    }
    return velocity;
}

static nkb_vector apply_bounds(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity) {
    if (hit->attack < NKB_ARROW && hit->victim_height > profile->height_limit) {
        velocity.y = nkb_at_most(velocity.y, profile->height_limit_vertical);
    }
    velocity.y = nkb_clamp(velocity.y, profile->least.vertical, profile->most.vertical);

    nkb_offset along = {velocity.x, velocity.z};
    double speed = sqrt(nkb_squared_length(along));
    double clamped = nkb_clamp(speed, profile->least.horizontal, profile->most.horizontal);
    if (clamped == speed) {
        return velocity;
    }
    if (speed < 1e-9) {
        nkb_offset offset = nkb_randomize_if_same_spot(nkb_offset_to_source(profile->projectile_direction, hit),
                                                       NKB_SAME_SPOT_SQUARED, hit->seed);
        along = (nkb_offset){-offset.x, -offset.z};
        speed = sqrt(nkb_squared_length(along));
    }
    return (nkb_vector){along.x / speed * clamped, velocity.y, along.z / speed * clamped};
}

nkb_stage_plan nkb_plan_stages(const nkb_profile *profile, const nkb_hit *hit) {
    uint64_t random = hit->seed;
    bool resists = nkb_resists_by_chance(profile, hit) && nkb_random_unit(&random) < hit->resistance;
    /* A mob's attack_knockback, such as a ravager's, exists only in the modern game. A player's comes from an item, so
     * it always counts. */
    bool has_attribute =
        hit->attack == NKB_PLAYER_MELEE || (hit->attack == NKB_MOB_MELEE && profile->algorithm == NKB_MODERN);
    bool can_sprint = hit->attack == NKB_PLAYER_MELEE && !hit->is_stab;
    bool sprint = can_sprint && (hit->sprinting || nkb_sprint_is_remembered(profile, hit->attacker_sprint_ticks_ago));
    bool lacks_sprint =
        profile->is_shaped && profile->shaping.enchantment_hits == NKB_SPRINT_HITS && can_sprint && !sprint;
    int32_t level = lacks_sprint || nkb_is_area_push(hit->attack) ? 0 : hit->level;
    return (nkb_stage_plan){!resists, sprint, level + (has_attribute ? (double)hit->attack_knockback : 0)};
}

static nkb_stage_results run_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stage_plan plan) {
    bool is_shaped = profile->is_shaped || nkb_is_area_push(hit->attack);
    bool shrinks_pushes = profile->algorithm == NKB_MODERN && profile->resistance_rule == NKB_RESIST_AS_GAME;
    double resistance_factor = shrinks_pushes ? 1 - hit->resistance : 1;
    const nkb_push_modifier modifier = is_shaped ? nkb_push_modifier_of(profile, hit, plan) : NKB_NO_MODIFIER;
    nkb_stage_results results = {.after_first = hit->victim_velocity};
    if (plan.first) {
        nkb_pair strength = first_strength(profile, hit, plan);
        results.after_first = first_stage(profile, hit, &modifier, strength, resistance_factor);
        if (is_shaped) {
            results.after_first.y =
                nkb_shaped_lift(profile, hit, strength.vertical, resistance_factor, results.after_first.y);
        }
        results.after_first.y = nkb_at_least(results.after_first.y, profile->least.vertical);
    }
    results.after_second = second_stage(profile, hit, &modifier, results.after_first, plan, resistance_factor);
    results.final_velocity = results.after_second;
    if (plan.first || nkb_has_second_stage(plan)) {
        results.final_velocity = apply_resistance(profile, hit, results.final_velocity);
        if (is_shaped && !nkb_is_area_push(hit->attack)) {
            results.final_velocity.y = nkb_snap_vertical(profile, results.final_velocity.y);
        }
        results.final_velocity = apply_bounds(profile, hit, results.final_velocity);
    }
    return results;
}

/* The first stage is the base hit, or the velocity that the victim keeps. The second is the push. The bounds do not
 * apply: they would cut a fireball jump short. */
static nkb_stage_results run_area_push(const nkb_profile *profile, const nkb_hit *hit, nkb_stage_plan plan) {
    nkb_area_effect effect = nkb_area_effect_of(profile, hit);
    nkb_vector start = effect.is_fixed ? (nkb_vector){0, 0, 0} : hit->victim_velocity;
    if (effect.has_base_hit && plan.first) {
        start = run_stages(profile, hit, plan).final_velocity;
    }
    nkb_vector push = effect.push;
    nkb_stage_results results = {start, add_push(start, (nkb_offset){push.x, push.z}, push.y), start};
    push = nkb_resisted_push(profile, hit, push);
    results.final_velocity = add_push(start, (nkb_offset){push.x, push.z}, push.y);
    if ((effect.has_push || effect.has_base_hit) && !nkb_area_push_for(profile, hit)->only_scales) {
        results.final_velocity.y = nkb_snap_vertical(profile, results.final_velocity.y);
    }
    return results;
}

nkb_stage_results nkb_run_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stage_plan plan) {
    if (!profile->is_shaped && !nkb_is_area_push(hit->attack)) {
        return run_stages(profile, hit, plan);
    }
    nkb_hit adjusted = *hit;
    adjusted.victim_velocity = nkb_starting_velocity(profile, hit);
    return (nkb_is_area_push(hit->attack) ? run_area_push : run_stages)(profile, &adjusted, plan);
}
