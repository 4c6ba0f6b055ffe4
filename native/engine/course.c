#include "course.h"

#include "modern.h"

#define GOLEM_LIFT ((double)0.4F)

nkb_offset nkb_offset_by_rule(nkb_direction_rule rule, const nkb_hit *hit) {
    if (hit->attack < NKB_ARROW && hit->is_stab) {
        return nkb_modern_behind(hit);
    }
    if (hit->attack < NKB_ARROW || rule == NKB_FROM_SHOOTER) {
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

static nkb_pair first_strength(const nkb_profile *profile, const nkb_hit *hit) {
    nkb_pair strength = profile->first[hit->victim_airborne];
    if (hit->attack >= NKB_ARROW) {
        nkb_pair own = profile->projectiles[hit->attack - NKB_ARROW];
        strength.horizontal = isnan(own.horizontal) ? strength.horizontal : own.horizontal;
        strength.vertical = isnan(own.vertical) ? strength.vertical : own.vertical;
    }
    uint64_t random = hit->seed ^ 0x5555555555555555U; /* a third stream, after the resistance's and the direction's */
    strength.horizontal = spread_out(strength.horizontal, profile->spread.horizontal, &random);
    strength.vertical = spread_out(strength.vertical, profile->spread.vertical, &random);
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

static nkb_pair modern_second_strength(const nkb_profile *profile, nkb_stages stages) {
    nkb_extra extra = second_strength(profile, stages);
    return (nkb_pair){(float)extra.times * (float)extra.horizontal, (float)extra.vertical};
}

/* The modern game gives a spear both strengths in one push. */
static bool has_one_push(const nkb_profile *profile, const nkb_hit *hit) {
    return profile->algorithm == NKB_MODERN && hit->is_stab && hit->attack < NKB_ARROW;
}

static nkb_vector first_stage(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages, double share) {
    nkb_pair strength = first_strength(profile, hit);
    if (has_one_push(profile, hit)) {
        nkb_pair second = modern_second_strength(profile, stages);
        strength =
            (nkb_pair){(float)(strength.horizontal + second.horizontal), (float)(strength.vertical + second.vertical)};
    }
    nkb_offset offset = nkb_offset_by_rule(profile->projectile_direction, hit);
    if (profile->algorithm == NKB_MODERN) {
        return nkb_modern_first(profile, hit, offset, strength, share);
    }
    if (profile->algorithm == NKB_MMC && hit->attack < NKB_ARROW) {
        nkb_mmc_aim aim = nkb_mmc_aim_of(hit);
        return nkb_mmc_first(profile, hit, &aim, strength);
    }
    return nkb_vanilla_first(profile, hit, offset, strength);
}

static nkb_vector second_stage(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity, nkb_stages stages,
                               double share) {
    if (hit->attack == NKB_GOLEM_MELEE) {
        return (nkb_vector){velocity.x, velocity.y + GOLEM_LIFT * share, velocity.z};
    }
    if (!nkb_has_second_stage(stages) || hit->attack > NKB_ARROW || has_one_push(profile, hit)) {
        return velocity;
    }
    if (hit->attack == NKB_ARROW) {
        return add_punch(profile, hit, velocity, stages.level, share);
    }
    if (profile->algorithm == NKB_MODERN) {
        return nkb_modern_second(profile, hit, velocity, modern_second_strength(profile, stages), share);
    }
    nkb_extra extra = second_strength(profile, stages);
    if (profile->algorithm == NKB_MMC) {
        nkb_mmc_aim aim = nkb_mmc_aim_of(hit);
        return nkb_mmc_second(&aim, velocity, extra);
    }
    if (profile->facing_rule == NKB_BY_EXACT_SINE) {
        nkb_offset facing = nkb_exact_facing(hit);
        double strength = extra.times * extra.horizontal;
        return (nkb_vector){velocity.x + facing.x * strength, velocity.y + extra.vertical,
                            velocity.z + facing.z * strength};
    }
    return nkb_vanilla_second(hit, velocity, extra);
}

static nkb_vector resisted(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity) {
    nkb_resistance_rule rule = profile->resistance_rule;
    bool is_games = rule == NKB_RESIST_AS_GAME && hit->resistance_scales && profile->algorithm != NKB_MODERN;
    if (is_games && hit->resistance == 1) {
        /* No version of the game lifts a victim who resists fully. */
        return (nkb_vector){0, hit->victim_velocity.y, 0};
    }
    if (is_games || rule == NKB_RESIST_HORIZONTALLY || rule == NKB_RESIST_ALL_AXES) {
        velocity.x *= 1 - hit->resistance;
        velocity.z *= 1 - hit->resistance;
        velocity.y *= rule == NKB_RESIST_ALL_AXES ? 1 - hit->resistance : 1;
    }
    return velocity;
}

static nkb_vector bounded(const nkb_profile *profile, const nkb_hit *hit, nkb_vector velocity) {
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
    return (nkb_stages){!resists, hit->sprinting && hit->attack == NKB_PLAYER_MELEE && !hit->is_stab,
                        hit->level + (has_attribute ? (double)hit->attack_knockback : 0)};
}

nkb_stage_results nkb_run_stages(const nkb_profile *profile, const nkb_hit *hit, nkb_stages stages) {
    bool shrinks_pushes = profile->algorithm == NKB_MODERN && profile->resistance_rule == NKB_RESIST_AS_GAME;
    double share = shrinks_pushes ? 1 - hit->resistance : 1;
    nkb_stage_results results = {.after_first = hit->victim_velocity};
    if (stages.first) {
        results.after_first = first_stage(profile, hit, stages, share);
        results.after_first.y = nkb_at_least(results.after_first.y, profile->least.vertical);
    }
    results.after_second = second_stage(profile, hit, results.after_first, stages, share);
    bool was_pushed = stages.first || nkb_has_second_stage(stages);
    results.final_velocity =
        was_pushed ? bounded(profile, hit, resisted(profile, hit, results.after_second)) : results.after_second;
    return results;
}
