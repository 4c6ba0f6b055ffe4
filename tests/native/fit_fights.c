#include "fit_fights.h"

#include <math.h>
#include <stdlib.h>

#include "math/random.h"

#define STANDING (-0.0784000015258789)
#define DEGREE (3.141592653589793 / 180)

double draw_between(uint64_t *random, double low, double high) {
    return low + (high - low) * nkb_random_unit(random);
}

static bool happens(uint64_t *random, double chance) {
    return nkb_random_unit(random) < chance;
}

static double typed_value(uint64_t *random, nkb_key key, double usual) {
    if (happens(random, 0.25)) {
        return usual;
    }
    double scale = happens(random, 0.5) ? 100 : 10000;
    double value = usual == 0 ? draw_between(random, -0.1, 0.2) : usual * draw_between(random, 0.5, 1.5);
    if (key == NKB_FRICTION) {
        value = happens(random, 0.25) ? 0 : draw_between(random, 1, 5);
    }
    return round(value * scale) / scale;
}

/* Half of the draws favour small values, or few limits and ranges would ever be met by only some hits. */
static double any_value(uint64_t *random, nkb_key key) {
    const nkb_key_info *info = nkb_key_describe(key);
    if (happens(random, 0.1)) {
        return happens(random, 0.7) ? 0 : info->maximum;
    }
    double unit = nkb_random_unit(random);
    if (key == NKB_FRICTION) {
        return info->minimum * pow(info->maximum / info->minimum, unit);
    }
    double value = info->minimum + (info->maximum - info->minimum) * unit;
    return happens(random, 0.5) ? value : value * (key == NKB_START_RANGE ? 0.08 : 0.2);
}

nkb_settings draw_settings(uint64_t *random, nkb_algorithm algorithm, hidden_style style) {
    nkb_settings settings = nkb_settings_default(algorithm);
    for (nkb_key key = 0; key <= NKB_FRICTION; key++) {
        if (nkb_algorithm_has_key(algorithm, key)) {
            double *value = &settings.values[key];
            *value = style == TYPED ? typed_value(random, key, *value) : any_value(random, key);
        }
    }
    return settings;
}

static void draw_motion(uint64_t *random, bool is_varied, nkb_hit *hit) {
    hit->victim_velocity.y = STANDING;
    hit->victim_airborne = happens(random, is_varied ? 0.45 : 0.25);
    if (hit->victim_airborne) {
        hit->victim_velocity.y = draw_between(random, -0.6, 0.42);
        hit->victim_height = draw_between(random, 0, 1.25);
    }
    if (happens(random, is_varied ? 0.5 : 0.1)) {
        double most = is_varied && happens(random, 0.2) ? 3 : 0.4;
        hit->victim_velocity.x = draw_between(random, -most, most);
        hit->victim_velocity.z = draw_between(random, -most, most);
        hit->victim_velocity.y = most > 1 ? draw_between(random, -most, most) : hit->victim_velocity.y;
    }
}

nkb_hit draw_hit(uint64_t *random, fight_style style) {
    bool is_varied = style == VARIED;
    double bearing = draw_between(random, -180, 180);
    double distance = draw_between(random, is_varied ? 0.05 : 1.5, 3.4);
    if (is_varied && happens(random, 0.35)) {
        distance = draw_between(random, 3, happens(random, 0.2) ? 15 : 6);
    }
    double off_aim = is_varied && happens(random, 0.2) ? 180 : 8;
    nkb_hit hit = {0};
    hit.attacker_x = draw_between(random, -300, 300);
    hit.attacker_z = draw_between(random, -300, 300);
    hit.victim_x = hit.attacker_x - sin(bearing * DEGREE) * distance;
    hit.victim_z = hit.attacker_z + cos(bearing * DEGREE) * distance;
    hit.attacker_yaw = (float)(bearing + draw_between(random, -off_aim, off_aim));
    hit.sprinting = happens(random, 0.5);
    if (is_varied && happens(random, 0.4)) {
        hit.level = (int32_t)draw_between(random, 1, happens(random, 0.1) ? 11 : 3);
    }
    hit.seed = (uint32_t)nkb_random_bits(random);
    draw_motion(random, is_varied, &hit);
    return hit;
}

nkb_observation observe(const nkb_profile *profile, nkb_hit hit) {
    nkb_hit_result result;
    if (nkb_hit_compute(profile, &hit, &result) != NKB_OK) {
        abort();
    }
    return (nkb_observation){hit, result.packet};
}

size_t count_agreements(uint64_t *random, fight_style style, const nkb_settings *hidden, const nkb_settings *fitted,
                        size_t count) {
    nkb_profile one;
    nkb_profile other;
    if (nkb_profile_compile(hidden, &one) != NKB_OK || nkb_profile_compile(fitted, &other) != NKB_OK) {
        return 0;
    }
    size_t agreements = 0;
    while (count-- > 0) {
        nkb_hit hit = draw_hit(random, style);
        nkb_packet a = observe(&one, hit).packet;
        nkb_packet b = observe(&other, hit).packet;
        agreements += abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1 && abs(a.z - b.z) <= 1;
    }
    return agreements;
}
