/* stages.h on vectors, step for step. A run of hits goes through three short loops: one long loop would leave the
 * processor waiting on a single chain of results. */
#include "hit_simd.h"

#include "math/sine_simd.h"
#include "stages.h"

enum {
    RUN_VECTORS = 16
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
    return lanes_load(attacker + at) - lanes_load(victim + at);
}

static inline bool is_ordinary(const nkb_hit_batch *batch, size_t at) {
    doubles dx = offsets(batch->attacker_x, batch->victim_x, at);
    doubles dz = offsets(batch->attacker_z, batch->victim_z, at);
    doubles distance_squared = dx * dx + dz * dz;
    doubles speed = lanes_abs(lanes_load(batch->victim_vx + at)) + lanes_abs(lanes_load(batch->victim_vy + at)) +
                    lanes_abs(lanes_load(batch->victim_vz + at));
    /* Inputs this small cannot overflow, and NaN fails the comparison. */
    const double ordinary_size = 1e30;
    masks ordinary = (distance_squared + speed < ordinary_size) & (distance_squared >= NKB_SAME_SPOT) &
                     (lanes_from_ints(lanes_load_ints(batch->knockback_level + at)) >= 0) &
                     (lanes_abs(lanes_widen(lanes_load_floats(batch->attacker_yaw + at))) < NKB_ORDINARY_DEGREES);
    if (batch->resistance) {
        ordinary &= lanes_load(batch->resistance + at) == 0;
    }
    if (batch->victim_height) {
        ordinary &= lanes_abs(lanes_load(batch->victim_height + at)) < ordinary_size;
    }
    return lanes_all(ordinary);
}

static inline aim take_aim(const nkb_profile *profile, const nkb_hit_batch *batch, size_t at) {
    doubles level = lanes_from_ints(lanes_load_ints(batch->knockback_level + at)) -
                    lanes_from_ints(lanes_load_ints(batch->sprinting + at) != 0);
    floats yaw = lanes_load_floats(batch->attacker_yaw + at);
    if (profile->algorithm == NKB_MMC) {
        rotations facing = rotations_of(lanes_widen(yaw) / 180 * NKB_PI);
        return (aim){level, -facing.sine, facing.cosine};
    }
    floats strength = lanes_narrow(level);
    float_pairs second =
        game_rotations(game_radians(yaw)) * lanes_pair(-strength, strength) * (float)profile->extra[0].horizontal;
    return (aim){level, lanes_widen(lanes_first(second)), lanes_widen(lanes_second(second))};
}

static inline doubles after_friction(nkb_friction friction, doubles velocity) {
    if (friction.inverse != 0) {
        return velocity * friction.inverse;
    }
    return friction.divisor != 0 ? velocity / friction.divisor : lanes_of(0);
}

/* Selected, since adding 0 would turn -0 into 0. */
static inline velocities by_level(doubles level, velocities first_only, velocities both) {
    masks runs = level > 0;
    return (velocities){lanes_select(runs, both.x, first_only.x), lanes_select(runs, both.y, first_only.y),
                        lanes_select(runs, both.z, first_only.z)};
}

static inline velocities vanilla_stages(const nkb_profile *profile, doubles dx, doubles dz, velocities v, aim second) {
    doubles distance = lanes_widen(lanes_narrow(lanes_sqrt(dx * dx + dz * dz)));
    v.x -= dx / distance * profile->first[0].horizontal;
    v.z -= dz / distance * profile->first[0].horizontal;
    v.y = lanes_at_most(v.y + profile->first[0].vertical, profile->vertical_limit);
    return by_level(second.level, v, (velocities){v.x + second.x, v.y + profile->extra[0].vertical, v.z + second.z});
}

static inline doubles range_reduction(const nkb_profile *profile, doubles distance) {
    doubles reduction = profile->range_factor * (distance - profile->max_reduction);
    return lanes_select(distance > profile->start_range,
                        lanes_at_least(lanes_at_most(reduction, profile->max_reduction), 0), lanes_of(0));
}

static inline velocities mmc_stages(const nkb_profile *profile, doubles dx, doubles dz, velocities v, aim facing) {
    doubles distance = lanes_sqrt(dx * dx + dz * dz);
    doubles away_x = -dx / distance;
    doubles away_z = -dz / distance;
    doubles half = lanes_at_least(profile->first[0].horizontal - range_reduction(profile, distance), 0) * 0.5;
    v.x = v.x + away_x * half + facing.x * half;
    v.z = v.z + away_z * half + facing.z * half;
    v.y = lanes_of(nkb_at_most(profile->first[0].vertical, profile->vertical_limit));

    half = profile->extra[0].horizontal * facing.level * 0.5;
    velocities both = {v.x + away_x * half + facing.x * half, v.y + profile->extra[0].vertical,
                       v.z + away_z * half + facing.z * half};
    return by_level(facing.level, v, both);
}

static inline void push(const nkb_profile *profile, const nkb_hit_batch *batch, size_t at, aim aimed) {
    doubles dx = offsets(batch->attacker_x, batch->victim_x, at);
    doubles dz = offsets(batch->attacker_z, batch->victim_z, at);
    velocities v = {after_friction(profile->horizontal_friction, lanes_load(batch->victim_vx + at)),
                    after_friction(profile->vertical_friction, lanes_load(batch->victim_vy + at)),
                    after_friction(profile->horizontal_friction, lanes_load(batch->victim_vz + at))};
    v = profile->algorithm == NKB_MMC ? mmc_stages(profile, dx, dz, v, aimed)
                                      : vanilla_stages(profile, dx, dz, v, aimed);
    lanes_store(batch->result_vx + at, v.x);
    lanes_store(batch->result_vy + at, v.y);
    lanes_store(batch->result_vz + at, v.z);
}

static inline void pack(int16_t *packet, const double *result) {
    doubles sent = lanes_at_most(lanes_at_least(lanes_load(result), -NKB_PACKET_LIMIT), NKB_PACKET_LIMIT);
    lanes_store_shorts(packet, sent * NKB_PACKET_SCALE);
}

size_t nkb_hit_lanes(const nkb_profile *shared_profile, const nkb_hit_batch *shared_batch, size_t start) {
    /* Copies, which the compiler knows that no store can change. */
    const nkb_profile profile = *shared_profile;
    const nkb_hit_batch batch = *shared_batch;
    for (size_t vectors = RUN_VECTORS; vectors == RUN_VECTORS; start += vectors * LANES) {
        aim aims[RUN_VECTORS];
        vectors = 0;
        for (size_t at = start; vectors < RUN_VECTORS && batch.count - at >= LANES && is_ordinary(&batch, at);
             at += LANES) {
            aims[vectors++] = take_aim(&profile, &batch, at);
        }
        for (size_t i = 0; i < vectors; i++) {
            push(&profile, &batch, start + i * LANES, aims[i]);
        }
        for (size_t at = start; at < start + vectors * LANES; at += LANES) {
            pack(batch.packet_x + at, batch.result_vx + at);
            pack(batch.packet_y + at, batch.result_vy + at);
            pack(batch.packet_z + at, batch.result_vz + at);
        }
    }
    return start;
}
