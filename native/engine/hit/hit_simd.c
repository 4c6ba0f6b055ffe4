/* The SIMD form of stages.h, operation for operation. Each chunk of hits goes through three short loops: one long loop
 * would stall the processor on a single dependency chain. */
#include "hit_simd.h"

#include "math/sine_simd.h"
#include "stages.h"

enum {
    CHUNK_VECTORS = 16
};

/* What the first loop hands to the second. */
typedef struct aim {
    doubles level;
    doubles x, z; /* vanilla's whole second stage, or MMC's facing */
} aim;

typedef struct velocities {
    doubles x, y, z;
} velocities;

static inline doubles offsets(const double *attacker, const double *victim, size_t at) {
    return simd_load(attacker + at) - simd_load(victim + at);
}

static inline bool fits_simd(const nkb_hit_batch *batch, size_t at) {
    doubles dx = offsets(batch->attacker_x, batch->victim_x, at);
    doubles dz = offsets(batch->attacker_z, batch->victim_z, at);
    doubles distance_squared = dx * dx + dz * dz;
    doubles speed = simd_abs(simd_load(batch->victim_vx + at)) + simd_abs(simd_load(batch->victim_vy + at)) +
                    simd_abs(simd_load(batch->victim_vz + at));
    /* Inputs this small cannot overflow, and NaN fails the comparison. */
    const double max_size = 1e30;
    masks fits = (distance_squared + speed < max_size) & (distance_squared >= NKB_SAME_SPOT_SQUARED) &
                 (simd_from_ints(simd_load_ints(batch->knockback_level + at)) >= 0) &
                 (simd_abs(simd_to_doubles(simd_load_floats(batch->attacker_yaw + at))) < NKB_MAX_SIMD_DEGREES);
    if (batch->resistance) {
        fits &= simd_load(batch->resistance + at) == 0;
    }
    if (batch->victim_height) {
        fits &= simd_abs(simd_load(batch->victim_height + at)) < max_size;
    }
    return simd_all(fits);
}

static inline aim compute_aim(const nkb_profile *profile, const nkb_hit_batch *batch, size_t at) {
    doubles level = simd_from_ints(simd_load_ints(batch->knockback_level + at)) -
                    simd_from_ints(simd_load_ints(batch->sprinting + at) != 0);
    floats yaw = simd_load_floats(batch->attacker_yaw + at);
    if (profile->algorithm == NKB_MMC) {
        rotations facing = rotations_of(simd_to_doubles(yaw) / 180 * NKB_PI);
        return (aim){level, -facing.sine, facing.cosine};
    }
    floats strength = simd_to_floats(level);
    float_pairs second =
        game_rotations(game_radians(yaw)) * simd_concat(-strength, strength) * (float)profile->extra[0].horizontal;
    return (aim){level, simd_to_doubles(simd_low_half(second)), simd_to_doubles(simd_high_half(second))};
}

static inline doubles after_friction(nkb_friction friction, doubles velocity) {
    if (friction.inverse != 0) {
        return velocity * friction.inverse;
    }
    return friction.divisor != 0 ? velocity / friction.divisor : simd_splat(0);
}

/* A select and not an addition, because adding 0 would turn -0 into 0. */
static inline velocities select_by_level(doubles level, velocities first_only, velocities both) {
    masks runs = level > 0;
    return (velocities){simd_select(runs, both.x, first_only.x), simd_select(runs, both.y, first_only.y),
                        simd_select(runs, both.z, first_only.z)};
}

static inline velocities vanilla_stages(const nkb_profile *profile, doubles dx, doubles dz, velocities v, aim second) {
    doubles distance = simd_to_doubles(simd_to_floats(simd_sqrt(dx * dx + dz * dz)));
    v.x -= dx / distance * profile->first[0].horizontal;
    v.z -= dz / distance * profile->first[0].horizontal;
    v.y = simd_at_most(v.y + profile->first[0].vertical, profile->vertical_limit);
    return select_by_level(second.level, v,
                           (velocities){v.x + second.x, v.y + profile->extra[0].vertical, v.z + second.z});
}

static inline doubles range_reduction(const nkb_profile *profile, doubles distance) {
    doubles reduction = profile->range_factor * (distance - profile->max_reduction);
    return simd_select(distance > profile->start_range,
                       simd_at_least(simd_at_most(reduction, profile->max_reduction), 0), simd_splat(0));
}

static inline velocities mmc_stages(const nkb_profile *profile, doubles dx, doubles dz, velocities v, aim facing) {
    doubles distance = simd_sqrt(dx * dx + dz * dz);
    doubles away_x = -dx / distance;
    doubles away_z = -dz / distance;
    doubles half = simd_at_least(profile->first[0].horizontal - range_reduction(profile, distance), 0) * 0.5;
    v.x = v.x + away_x * half + facing.x * half;
    v.z = v.z + away_z * half + facing.z * half;
    v.y = simd_splat(nkb_at_most(profile->first[0].vertical, profile->vertical_limit));

    half = profile->extra[0].horizontal * facing.level * 0.5;
    velocities both = {v.x + away_x * half + facing.x * half, v.y + profile->extra[0].vertical,
                       v.z + away_z * half + facing.z * half};
    return select_by_level(facing.level, v, both);
}

static inline void push(const nkb_profile *profile, const nkb_hit_batch *batch, size_t at, aim aimed) {
    doubles dx = offsets(batch->attacker_x, batch->victim_x, at);
    doubles dz = offsets(batch->attacker_z, batch->victim_z, at);
    velocities v = {after_friction(profile->horizontal_friction, simd_load(batch->victim_vx + at)),
                    after_friction(profile->vertical_friction, simd_load(batch->victim_vy + at)),
                    after_friction(profile->horizontal_friction, simd_load(batch->victim_vz + at))};
    v = profile->algorithm == NKB_MMC ? mmc_stages(profile, dx, dz, v, aimed)
                                      : vanilla_stages(profile, dx, dz, v, aimed);
    simd_store(batch->result_vx + at, v.x);
    simd_store(batch->result_vy + at, v.y);
    simd_store(batch->result_vz + at, v.z);
}

static inline void pack(int16_t *packet, const double *result) {
    doubles sent = simd_at_most(simd_at_least(simd_load(result), -NKB_PACKET_LIMIT), NKB_PACKET_LIMIT);
    simd_store_shorts(packet, sent * NKB_PACKET_SCALE);
}

size_t nkb_hit_batch_simd(const nkb_profile *shared_profile, const nkb_hit_batch *shared_batch, size_t start) {
    /* Local copies, so that the compiler knows that no store aliases them. */
    const nkb_profile profile = *shared_profile;
    const nkb_hit_batch batch = *shared_batch;
    for (size_t vectors = CHUNK_VECTORS; vectors == CHUNK_VECTORS; start += vectors * SIMD_WIDTH) {
        aim aims[CHUNK_VECTORS];
        vectors = 0;
        for (size_t at = start; vectors < CHUNK_VECTORS && batch.count - at >= SIMD_WIDTH && fits_simd(&batch, at);
             at += SIMD_WIDTH) {
            aims[vectors++] = compute_aim(&profile, &batch, at);
        }
        for (size_t i = 0; i < vectors; i++) {
            push(&profile, &batch, start + i * SIMD_WIDTH, aims[i]);
        }
        for (size_t at = start; at < start + vectors * SIMD_WIDTH; at += SIMD_WIDTH) {
            pack(batch.packet_x + at, batch.result_vx + at);
            pack(batch.packet_y + at, batch.result_vy + at);
            pack(batch.packet_z + at, batch.result_vz + at);
        }
    }
    return start;
}
