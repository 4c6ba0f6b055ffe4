#include "area_push.h"

#include "stages.h"

#define WIND_CHARGE_SCALE ((double)1.22F)
#define SWEEP_STRENGTH ((double)0.4F)
#define WAVE_REACH 3.5
#define WAVE_STRENGTH ((double)0.7F)

double nkb_usual_power(nkb_attack attack) {
    static const double powers[NKB_ATTACK_COUNT] = {
        [NKB_FIREBALL] = 2,        [NKB_TNT] = 4,      [NKB_CRYSTAL] = 6, [NKB_WIND_CHARGE] = 1.2F,
        [NKB_OTHER_EXPLOSION] = 3, [NKB_MACE_WAVE] = 1};
    return (unsigned)attack < NKB_ATTACK_COUNT ? powers[attack] : 0;
}

bool nkb_blast_is_valid(const nkb_blast *blast) {
    nkb_vector push = blast->game_push;
    return isfinite(push.x + push.y + push.z + blast->power + blast->eye_height) && blast->power >= 0 &&
           blast->exposure >= 0 && blast->exposure <= 1;
}

static double length_of(nkb_vector vector) {
    return sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
}

static nkb_vector scaled(nkb_vector vector, double scale) {
    return (nkb_vector){vector.x * scale, vector.y * scale, vector.z * scale};
}

/* From the centre to a point this high above the victim's feet. */
static nkb_vector line_to(const nkb_hit *hit, double height) {
    return (nkb_vector){hit->victim_x - hit->attacker_x, hit->victim_height + height, hit->victim_z - hit->attacker_z};
}

/* Straight up for a point at the very centre. */
static nkb_vector unit_line_to(const nkb_hit *hit, double height) {
    nkb_vector line = line_to(hit, height);
    double length = length_of(line);
    return length > 1e-9 ? (nkb_vector){line.x / length, line.y / length, line.z / length} : (nkb_vector){0, 1, 0};
}

/* 1 at the centre, and 0 at the edge of the reach; below 0 beyond it. */
static double falloff(const nkb_hit *hit, double reach) {
    return 1 - length_of(line_to(hit, 0)) / reach;
}

void nkb_guess_power(nkb_hit *hit) {
    if (hit->blast.power == 0 && length_of(hit->blast.game_push) == 0 && hit->blast.exposure > 0) {
        hit->blast.power = nkb_usual_power(hit->attack);
    }
}

void nkb_guess_centre(nkb_hit *hit) {
    const double usual_distance = 2;
    nkb_vector push = hit->blast.game_push;
    double length = length_of(push);
    nkb_vector line = scaled(push, length > 0 ? usual_distance / length : 0);
    hit->attacker_x = hit->victim_x - line.x;
    hit->attacker_z = hit->victim_z - line.z;
    hit->victim_height = line.y - NKB_EYE_HEIGHT;
}

static nkb_vector explosion_push(const nkb_hit *hit) {
    const nkb_blast *blast = &hit->blast;
    if (blast->power == 0) {
        return blast->game_push;
    }
    double strength = nkb_at_least(falloff(hit, 2 * blast->power), 0) * blast->exposure;
    return scaled(unit_line_to(hit, blast->eye_height),
                  strength * (hit->attack == NKB_WIND_CHARGE ? WIND_CHARGE_SCALE : 1));
}

/* The game gives a bystander two pushes: away from the attacker, then along their facing. */
static nkb_vector sweep_push(const nkb_hit *hit, double resistance_factor) {
    static const nkb_profile game = {
        .horizontal_friction = {2, 0.5}, .vertical_friction = {2, 0.5}, .vertical_limit = 0.4};
    const nkb_pair strength = {SWEEP_STRENGTH, SWEEP_STRENGTH};
    nkb_vector before = hit->victim_velocity;
    nkb_vector after = nkb_modern_first_stage(&game, hit, nkb_offset_to_attacker(hit), strength, resistance_factor);
    after = nkb_modern_second_stage(&game, hit, after, strength, resistance_factor);
    return (nkb_vector){after.x - before.x, after.y - before.y, after.z - before.z};
}

static nkb_vector wave_push(const nkb_hit *hit, double resistance_factor) {
    if (hit->blast.power == 0) {
        /* The game has already scaled this push by the resistance. */
        nkb_vector given = hit->blast.game_push;
        double scale = hit->resistance < 1 ? resistance_factor / (1 - hit->resistance) : 0;
        return (nkb_vector){given.x * scale, given.y, given.z * scale};
    }
    double strength = falloff(hit, WAVE_REACH) * WAVE_REACH * WAVE_STRENGTH * hit->blast.power;
    if (!(strength > 0)) {
        return (nkb_vector){0, 0, 0};
    }
    nkb_vector outwards = scaled(unit_line_to(hit, 0), strength * resistance_factor);
    return (nkb_vector){outwards.x, WAVE_STRENGTH, outwards.z};
}

/* Directly above the centre there is no outward direction, unless `same-spot-yaw` gives one. */
static nkb_offset outwards(const nkb_profile *profile, const nkb_hit *hit) {
    nkb_offset offset = nkb_offset_to_attacker(hit);
    if (nkb_is_same_spot(offset)) {
        return (nkb_offset){profile->shaping.same_spot_x, profile->shaping.same_spot_z};
    }
    return nkb_direction_away(offset);
}

static nkb_vector fixed_push(const nkb_profile *profile, const nkb_hit *hit, nkb_pair fixed) {
    const nkb_area_pushes *area = &profile->area;
    nkb_blast_direction direction = nkb_is_explosion(hit->attack) ? area->direction[hit->is_self] : NKB_BLAST_LEVEL;
    if (direction == NKB_BLAST_LEVEL || direction == NKB_BLAST_FACING) {
        nkb_offset along =
            direction == NKB_BLAST_LEVEL ? outwards(profile, hit) : nkb_direction_of_yaw(hit->victim_yaw);
        return (nkb_vector){along.x * fixed.horizontal, fixed.vertical, along.z * fixed.horizontal};
    }
    nkb_vector line = unit_line_to(hit, area->aim_height);
    double vertical = fixed.vertical;
    if (direction == NKB_BLAST_RADIAL) {
        vertical = line.y * (line.y < 0 && !isnan(area->downward) ? area->downward : fixed.vertical);
    }
    return (nkb_vector){line.x * fixed.horizontal, vertical, line.z * fixed.horizontal};
}

static nkb_vector game_push(const nkb_hit *hit, double resistance_factor) {
    if (nkb_is_explosion(hit->attack)) {
        return explosion_push(hit);
    }
    return hit->attack == NKB_SWEEP ? sweep_push(hit, resistance_factor) : wave_push(hit, resistance_factor);
}

nkb_area_effect nkb_area_effect_of(const nkb_profile *profile, const nkb_hit *hit) {
    /* In the game, knockback resistance does nothing against an explosion. */
    bool is_resisted = profile->resistance_rule == NKB_RESIST_AS_GAME && !nkb_is_explosion(hit->attack);
    double resistance_factor = is_resisted ? 1 - hit->resistance : 1;
    nkb_vector game = game_push(hit, resistance_factor);
    const nkb_area_push *kind = nkb_area_push_for(profile, hit);
    nkb_area_effect effect = {.game_push = game};
    double strength = length_of(game);
    if (strength == 0 && hit->attack != NKB_SWEEP && !(hit->blast.is_pushed_by_plugin && kind->is_fixed)) {
        return effect;
    }
    bool is_too_weak = hit->attack == NKB_FIREBALL && hit->blast.is_direct && strength < profile->area.direct_min;
    /* A wind charge's burst does no damage, so it is no hit. A direct impact is a hit in the game too, unless a fixed
     * push replaces it. */
    bool is_hit =
        (profile->area.adds_hit && hit->attack != NKB_WIND_CHARGE) || (hit->blast.is_direct && !kind->is_fixed);
    effect.has_base_hit = nkb_is_explosion(hit->attack) && !hit->blast.is_in_window && (is_hit || is_too_weak);
    if (is_too_weak) {
        return effect;
    }
    nkb_vector fixed = kind->is_fixed ? fixed_push(profile, hit, kind->fixed) : (nkb_vector){0, 0, 0};
    effect.has_push = true;
    effect.is_fixed = kind->is_fixed;
    effect.push = (nkb_vector){fixed.x * resistance_factor + game.x * kind->scale, fixed.y + game.y * kind->scale,
                               fixed.z * resistance_factor + game.z * kind->scale};
    return effect;
}

nkb_vector nkb_blast_factors(const nkb_profile *profile, const nkb_hit *hit, nkb_area_effect effect, bool is_unasked) {
    const nkb_area_push *kind = nkb_area_push_for(profile, hit);
    double strength = length_of(effect.game_push);
    double scale = kind->only_scales || strength == 0 ? kind->scale : length_of(effect.push) / strength;
    scale = is_unasked ? nkb_at_most(scale, 1) : scale;
    return nkb_resisted_push(profile, hit, (nkb_vector){scale, scale, scale});
}

nkb_vector nkb_resisted_push(const nkb_profile *profile, const nkb_hit *hit, nkb_vector push) {
    nkb_resistance_rule rule = profile->resistance_rule;
    return nkb_rule_scales(rule) ? nkb_scaled_by_resistance(push, hit->resistance, rule == NKB_RESIST_ALL_AXES) : push;
}
