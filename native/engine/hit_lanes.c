/* stages.h on vectors, step for step. */
#include "hit_lanes.h"

#include "sine_lanes.h"
#include "stages.h"

typedef struct hits {
    doubles dx, dz, distance_squared;
    doubles level;
    floats yaw;
    doubles vx, vy, vz;
} hits;

/* False when a lane needs the scalar code. */
static inline bool load(const nkb_hit_batch *batch, size_t at, hits *hit) {
    doubles enchantment = lanes_from_ints(lanes_load_ints(batch->knockback_level + at));
    hit->level = enchantment - lanes_from_ints(lanes_load_ints(batch->sprinting + at) != 0);
    hit->dx = lanes_load(batch->attacker_x + at) - lanes_load(batch->victim_x + at);
    hit->dz = lanes_load(batch->attacker_z + at) - lanes_load(batch->victim_z + at);
    hit->distance_squared = hit->dx * hit->dx + hit->dz * hit->dz;
    hit->yaw = lanes_load_floats(batch->attacker_yaw + at);
    hit->vx = lanes_load(batch->victim_vx + at);
    hit->vy = lanes_load(batch->victim_vy + at);
    hit->vz = lanes_load(batch->victim_vz + at);

    /* Inputs this small cannot overflow, and NaN fails the comparison. */
    const double ordinary_size = 1e30;
    doubles size = hit->distance_squared + lanes_abs(hit->vx) + lanes_abs(hit->vy) + lanes_abs(hit->vz);
    masks is_ordinary = (size < ordinary_size) & (hit->distance_squared >= NKB_SAME_SPOT) & (enchantment >= 0) &
                        (lanes_abs(lanes_widen(hit->yaw)) < NKB_ORDINARY_DEGREES);
    if (batch->resistance) {
        is_ordinary &= lanes_load(batch->resistance + at) == 0;
    }
    return lanes_all(is_ordinary);
}

static inline doubles after_friction(const nkb_profile *profile, doubles velocity) {
    if (profile->friction_inverse != 0) {
        return velocity * profile->friction_inverse;
    }
    return profile->friction != 0 ? velocity / profile->friction : lanes_of(0);
}

/* Selected, since adding 0 would turn -0 into 0. */
static inline void keep_second_stage(hits *hit, doubles vx, doubles vy, doubles vz) {
    masks runs = hit->level > 0;
    hit->vx = lanes_select(runs, vx, hit->vx);
    hit->vy = lanes_select(runs, vy, hit->vy);
    hit->vz = lanes_select(runs, vz, hit->vz);
}

static inline void vanilla_stages(const nkb_profile *profile, hits *hit) {
    doubles distance = lanes_widen(lanes_narrow(lanes_sqrt(hit->distance_squared)));
    hit->vx = after_friction(profile, hit->vx) - hit->dx / distance * profile->horizontal;
    hit->vz = after_friction(profile, hit->vz) - hit->dz / distance * profile->horizontal;
    hit->vy = lanes_at_most(after_friction(profile, hit->vy) + profile->vertical, profile->vertical_limit);

    floats radians = game_radians(hit->yaw);
    floats level = lanes_narrow(hit->level);
    float extra = (float)profile->horizontal_extra;
    keep_second_stage(hit, hit->vx + lanes_widen(-game_sines(radians) * level * extra),
                      hit->vy + profile->vertical_extra, hit->vz + lanes_widen(game_cosines(radians) * level * extra));
}

static inline doubles range_reduction(const nkb_profile *profile, doubles distance) {
    doubles reduction = profile->range_factor * (distance - profile->max_reduction);
    return lanes_select(distance > profile->start_range,
                        lanes_at_least(lanes_at_most(reduction, profile->max_reduction), 0), lanes_of(0));
}

static inline void mmc_stages(const nkb_profile *profile, hits *hit) {
    doubles distance = lanes_sqrt(hit->distance_squared);
    rotations yaw = rotations_of(lanes_widen(hit->yaw) / 180 * NKB_PI);
    doubles away_x = -hit->dx / distance;
    doubles away_z = -hit->dz / distance;
    doubles half = lanes_at_least(profile->horizontal - range_reduction(profile, distance), 0) * 0.5;
    hit->vx = after_friction(profile, hit->vx) + away_x * half + -yaw.sine * half;
    hit->vz = after_friction(profile, hit->vz) + away_z * half + yaw.cosine * half;
    hit->vy = lanes_of(nkb_at_most(profile->vertical, profile->vertical_limit));

    half = profile->horizontal_extra * hit->level * 0.5;
    keep_second_stage(hit, hit->vx + away_x * half + -yaw.sine * half, hit->vy + profile->vertical_extra,
                      hit->vz + away_z * half + yaw.cosine * half);
}

static inline void store_axis(double *result, int16_t *packet, doubles velocity) {
    lanes_store(result, velocity);
    lanes_store_shorts(packet,
                       lanes_at_most(lanes_at_least(velocity, -NKB_PACKET_LIMIT), NKB_PACKET_LIMIT) * NKB_PACKET_SCALE);
}

size_t nkb_hit_lanes(const nkb_profile *shared_profile, const nkb_hit_batch *shared_batch, size_t start) {
    /* Copies, which the compiler knows that no store can change. */
    const nkb_profile profile = *shared_profile;
    const nkb_hit_batch batch = *shared_batch;
    size_t at = start;
    hits hit;
    for (; batch.count - at >= LANES && load(&batch, at, &hit); at += LANES) {
        if (profile.algorithm == NKB_MMC) {
            mmc_stages(&profile, &hit);
        } else {
            vanilla_stages(&profile, &hit);
        }
        store_axis(batch.result_vx + at, batch.packet_x + at, hit.vx);
        store_axis(batch.result_vy + at, batch.packet_y + at, hit.vy);
        store_axis(batch.result_vz + at, batch.packet_z + at, hit.vz);
    }
    return at;
}
