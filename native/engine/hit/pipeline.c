#include "pipeline.h"

#include "modern.h"

#define GOLEM_LIFT ((double)0.4F)

nkb_offset nkb_offset_by_rule(nkb_direction_rule rule, const nkb_hit *hit) {
    if (hit->attack < NKB_ARROW && hit->is_stab) {
        return nkb_modern_behind(hit);
    }
    if (!nkb_is_projectile(hit->attack) || rule == NKB_FROM_SHOOTER) {
        return nkb_offset_to_attacker(hit);
    }
    return rule == NKB_ALONG_FLIGHT
               ? (nkb_offset){-hit->projectile_vx, -hit->projectile_vz}
               : (nkb_offset){hit->projectile_x - hit->victim_x, hit->projectile_z - hit->victim_z};
}

static double spread_out(double strength, double spread, uint64_t *random) {
    double drawn = 2 * nkb_random_unit(random) - 1;
    return spread > 0 ? nkb_at_least(strength + spread * drawn, 0) : strength;
}

static nkb_pair overridden(nkb_pair usual, nkb_pair own) {
    return (nkb_pair){isnan(own.horizontal) ? usual.horizontal : own.horizontal,
                      isnan(own.vertical) ? usual.vertical : own.vertical};
}

nkb_pair nkb_unspread_strength(const nkb_profile *profile, const nkb_hit *hit) {
    nkb_pair strength = profile->first[hit->victim_airborne];
    if (nkb_is_projectile(hit->attack)) {
        strength = overridden(strength, profile->projectiles[hit->attack - NKB_ARROW]);
        strength = hit->is_self && profile->is_shaped ? overridden(strength, profile->shaping.self) : strength;
    }
    return strength;
}

static nkb_extra second_strength(const nkb_profile *profile, nkb_stages stages) {
    nkb_pair extra = profile->extra[stages.sprint];
    nkb_pair enchantment = profile->enchantment;
    double times = stages.level + stages.sprint;
    double vertical =
        extra.vertical * (profile->algorithm == NKB_MODERN ? times : 1) + stages.level * enchantment.vertical;
    if (isnan(enchantment.horizontal)) {
        return (nkb_extra){times, extra.horizontal, vertical};
    }
    return (nkb_extra){1, stages.sprint * extra.horizontal + stages.level * enchantment.horizontal, vertical};
}

static nkb_vector add_punch(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity, double level,
                            double share) {
    double speed = sqrt(hit->projectile_vx * hit->projectile_vx + hit->projectile_vz * hit->projectile_vz);
    if (!((float)speed > 0 && share > 0)) {
        return velocity;
    }
    if (profile->algorithm == NKB_MODERN) {
        velocity.x += hit->projectile_vx / speed * (level * profile->punch.horizontal * share);
        velocity.z += hit->projectile_vz / speed * (level * profile->punch.horizontal * share);
    } else {
        velocity.x += hit->projectile_vx * level * (float)profile->punch.horizontal / (float)speed;
        velocity.z += hit->projectile_vz * level * (float)profile->punch.horizontal / (float)speed;
    }
    velocity.y += profile->punch.vertical;
    return velocity;
}

static nkb_pair modern_strength(nkb_extra extra) {
    return (nkb_pair){(float)extra.times * (float)extra.horizontal, (float)extra.vertical};
}

/* The modern game gives a spear both strengths in one push. */
static bool has_one_push(const nkb_profile *profile, const nkb_hit *hit) {
    return profile->algorithm == NKB_MODERN && hit->is_stab && hit->attack < NKB_ARROW;
}

NKB_INLINE nkb_pair first_strength(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    nkb_pair strength = nkb_unspread_strength(profile, hit);
    uint64_t random = hit->seed ^ 0x5555555555555555U; /* a third stream, after the resistance's and the direction's */
    strength.horizontal = spread_out(strength.horizontal, profile->spread.horizontal, &random);
    strength.vertical = spread_out(strength.vertical, profile->spread.vertical, &random);
    if (has_one_push(profile, hit)) {
        nkb_pair second = modern_strength(second_strength(profile, stages));
        return (nkb_pair){(float)(strength.horizontal + second.horizontal),
                          (float)(strength.vertical + second.vertical)};
    }
    return strength;
}

static nkb_offset steered(const nkb_shape *shape, double strength) {
    return (nkb_offset){shape->direction.x * shape->length * strength, shape->direction.z * shape->length * strength};
}

static nkb_offset behind(const nkb_shape *shape) {
    return (nkb_offset){-shape->direction.x, -shape->direction.z};
}

static nkb_vector pushed(nkb_vector velocity, nkb_offset push, double lift) {
    return (nkb_vector){velocity.x + push.x, velocity.y + lift, velocity.z + push.z};
}

NKB_INLINE nkb_mmc_aim mmc_aim(const nkb_hit *hit, const nkb_shape *shape) {
    nkb_mmc_aim aim = nkb_mmc_aim_of(hit);
    if (shape->steers_first) {
        aim.away = aim.facing = steered(shape, 1);
    }
    return aim;
}

NKB_INLINE nkb_vector first_stage(const nkb_profile *profile, const nkb_hit *hit, const nkb_shape *shape,
                                  nkb_pair strength, double share) {
    strength.horizontal *= shape->scale;
    if (profile->algorithm == NKB_MMC && hit->attack < NKB_ARROW) {
        nkb_mmc_aim aim = mmc_aim(hit, shape);
        return nkb_mmc_first(profile, hit, &aim, strength);
    }
    nkb_offset offset = nkb_offset_by_rule(profile->projectile_direction, hit);
    if (shape->steers_first) {
        offset = behind(shape);
        strength.horizontal *= shape->length;
    }
    return profile->algorithm == NKB_MODERN ? nkb_modern_first(profile, hit, offset, strength, share)
                                            : nkb_vanilla_first(profile, hit, offset, strength);
}

NKB_INLINE nkb_vector second_stage(const nkb_profile *profile, const nkb_hit *hit, const nkb_shape *shape,
                                   nkb_vector velocity, nkb_stages stages, double share) {
    if (hit->attack == NKB_GOLEM_MELEE) {
        return (nkb_vector){velocity.x, velocity.y + GOLEM_LIFT * share, velocity.z};
    }
    if (!nkb_has_second_stage(stages) || hit->attack > NKB_ARROW || has_one_push(profile, hit)) {
        return velocity;
    }
    if (hit->attack == NKB_ARROW) {
        return shape->steers_second ? pushed(velocity, steered(shape, stages.level * profile->punch.horizontal * share),
                                             share > 0 ? profile->punch.vertical : 0)
                                    : add_punch(profile, hit, velocity, stages.level, share);
    }
    nkb_extra extra = second_strength(profile, stages);
    extra.horizontal *= shape->scale;
    if (profile->algorithm == NKB_MODERN) {
        nkb_pair strength = modern_strength(extra);
        if (shape->steers_second) {
            strength.horizontal *= shape->length;
            return nkb_modern_push(profile, hit, velocity, behind(shape), strength, share);
        }
        return nkb_modern_second(profile, hit, velocity, strength, share);
    }
    if (profile->algorithm == NKB_MMC) {
        nkb_mmc_aim aim = mmc_aim(hit, shape);
        return nkb_mmc_second(&aim, velocity, extra);
    }
    double strength = extra.times * extra.horizontal;
    if (shape->steers_second) {
        return pushed(velocity, steered(shape, strength), extra.vertical);
    }
    if (profile->facing_rule == NKB_BY_EXACT_SINE) {
        nkb_offset facing = nkb_exact_facing(hit);
        return pushed(velocity, (nkb_offset){facing.x * strength, facing.z * strength}, extra.vertical);
    }
    return nkb_vanilla_second(hit, velocity, extra);
}

static nkb_vector scaled_by_resistance(nkb_vector velocity, double resistance, bool scales_lift) {
    return (nkb_vector){velocity.x * (1 - resistance), velocity.y * (scales_lift ? 1 - resistance : 1),
                        velocity.z * (1 - resistance)};
}

static nkb_vector resisted(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity) {
    nkb_resistance_rule rule = profile->resistance_rule;
    bool is_games = rule == NKB_RESIST_AS_GAME && hit->resistance_scales && profile->algorithm != NKB_MODERN;
    if (is_games && hit->resistance == 1) {
        /* No version of the game lifts a victim who resists fully. */
        return (nkb_vector){0, hit->victim_velocity.y, 0};
    }
    if (is_games || rule == NKB_RESIST_HORIZONTALLY || rule == NKB_RESIST_ALL_AXES) {
        return scaled_by_resistance(velocity, hit->resistance, rule == NKB_RESIST_ALL_AXES);
    }
    return velocity;
}

NKB_INLINE nkb_vector bounded(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity) {
    if (hit->attack < NKB_ARROW && hit->victim_height > profile->height_limit) {
        velocity.y = nkb_at_most(velocity.y, profile->height_limit_vertical);
    }
    velocity.y = nkb_at_most(nkb_at_least(velocity.y, profile->least.vertical), profile->most.vertical);

    nkb_offset along = {velocity.x, velocity.z};
    double speed = sqrt(nkb_squared_length(along));
    double wanted = nkb_at_most(nkb_at_least(speed, profile->least.horizontal), profile->most.horizontal);
    if (wanted == speed) {
        return velocity;
    }
    if (speed < 1e-9) {
        nkb_offset offset =
            nkb_unless_same_spot(nkb_offset_by_rule(profile->projectile_direction, hit), NKB_SAME_SPOT, hit->seed);
        along = (nkb_offset){-offset.x, -offset.z};
        speed = sqrt(nkb_squared_length(along));
    }
    return (nkb_vector){along.x / speed * wanted, velocity.y, along.z / speed * wanted};
}

nkb_stages nkb_stages_of(const nkb_profile *profile, const nkb_hit *hit) {
    uint64_t random = hit->seed;
    bool resists = nkb_resists_by_chance(profile, hit) && nkb_random_unit(&random) < hit->resistance;
    /* A ravager's attribute is its own way of hitting, which only the modern game has. A player's is from an item. */
    bool has_attribute =
        hit->attack == NKB_PLAYER_MELEE || (hit->attack == NKB_MOB_MELEE && profile->algorithm == NKB_MODERN);
    bool can_sprint = hit->attack == NKB_PLAYER_MELEE && !hit->is_stab;
    bool sprint = can_sprint && (hit->sprinting || nkb_sprint_is_remembered(profile, hit->attacker_sprint_ticks_ago));
    bool lacks_sprint =
        profile->is_shaped && profile->shaping.enchantment_hits == NKB_SPRINT_HITS && can_sprint && !sprint;
    int32_t level = lacks_sprint || nkb_is_area_push(hit->attack) ? 0 : hit->level;
    return (nkb_stages){!resists, sprint, level + (has_attribute ? (double)hit->attack_knockback : 0)};
}

/* The stages are inlined, so that a profile that is not shaped runs a copy with no trace of the shape. */
NKB_INLINE nkb_stage_results run_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages,
                                        bool is_shaped) {
    bool shrinks_pushes = profile->algorithm == NKB_MODERN && profile->resistance_rule == NKB_RESIST_AS_GAME;
    double share = shrinks_pushes ? 1 - hit->resistance : 1;
    const nkb_shape shape = is_shaped ? nkb_shape_of(profile, hit, stages) : NKB_UNSHAPED;
    nkb_stage_results results = {.after_first = hit->victim_velocity};
    if (stages.first) {
        nkb_pair strength = first_strength(profile, hit, stages);
        results.after_first = first_stage(profile, hit, &shape, strength, share);
        if (is_shaped) {
            results.after_first.y = nkb_shaped_lift(profile, hit, strength.vertical, share, results.after_first.y);
        }
        results.after_first.y = nkb_at_least(results.after_first.y, profile->least.vertical);
    }
    results.after_second = second_stage(profile, hit, &shape, results.after_first, stages, share);
    results.final_velocity = results.after_second;
    if (stages.first || nkb_has_second_stage(stages)) {
        results.final_velocity = resisted(profile, hit, results.final_velocity);
        if (is_shaped && !nkb_is_area_push(hit->attack)) {
            results.final_velocity.y = nkb_snapped(profile, results.final_velocity.y);
        }
        results.final_velocity = bounded(profile, hit, results.final_velocity);
    }
    return results;
}

static nkb_stage_results run_shaped_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    return run_stages(profile, hit, stages, true);
}

/* The first stage is the plain hit, or what is kept of the velocity, and the second is the push. The bounds are for
 * hits: they would cut a fireball jump short. */
static nkb_stage_results run_area_push(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    nkb_area_effect effect = nkb_area_effect_of(profile, hit);
    nkb_vector start = effect.is_fixed ? (nkb_vector){0, 0, 0} : hit->victim_velocity;
    if (effect.has_plain_hit && stages.first) {
        start = run_shaped_stages(profile, hit, stages).final_velocity;
    }
    nkb_vector push = effect.push;
    nkb_resistance_rule rule = profile->resistance_rule;
    nkb_stage_results results = {start, pushed(start, (nkb_offset){push.x, push.z}, push.y), start};
    if (rule == NKB_RESIST_HORIZONTALLY || rule == NKB_RESIST_ALL_AXES) {
        push = scaled_by_resistance(push, hit->resistance, rule == NKB_RESIST_ALL_AXES);
    }
    if (effect.has_push || effect.has_plain_hit) {
        results.final_velocity = pushed(start, (nkb_offset){push.x, push.z}, push.y);
        results.final_velocity.y = nkb_snapped(profile, results.final_velocity.y);
    }
    return results;
}

/* Apart, so that other hits pay nothing for its copy of the hit. */
__attribute__((noinline)) static nkb_stage_results run_uncommon_stages(const nkb_profile *profile, const nkb_hit *hit,
                                                                       nkb_stages stages) {
    nkb_hit started = *hit;
    started.victim_velocity = nkb_starting_velocity(profile, hit);
    return (nkb_is_area_push(hit->attack) ? run_area_push : run_shaped_stages)(profile, &started, stages);
}

nkb_stage_results nkb_run_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    if (profile->is_shaped || nkb_is_area_push(hit->attack)) {
        return run_uncommon_stages(profile, hit, stages);
    }
    return run_stages(profile, hit, stages, false);
}
