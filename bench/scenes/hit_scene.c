#include "hit_scene.h"

#include <math.h>

#include "math/random.h"

double scene_between(uint64_t *random, double low, double high) {
    return low + (high - low) * nkb_random_unit(random);
}

void hit_scene_fill(hit_scene *scene, uint64_t seed) {
    for (size_t i = 0; i < SCENE_HITS; i++) {
        scene->victim_x[i] = scene_between(&seed, -200, 200);
        scene->victim_z[i] = scene_between(&seed, -200, 200);
        scene->attacker_x[i] = scene->victim_x[i] + scene_between(&seed, -3, 3);
        scene->attacker_z[i] = scene->victim_z[i] + scene_between(&seed, -3, 3);
        scene->vx[i] = scene_between(&seed, -0.3, 0.3);
        scene->vy[i] = scene_between(&seed, -0.5, 0.4);
        scene->vz[i] = scene_between(&seed, -0.3, 0.3);
        scene->resistance[i] = 0;
        scene->yaw[i] = (float)scene_between(&seed, -360, 360);
        scene->level[i] = nkb_random_unit(&seed) < 0.2;
        scene->sprinting[i] = nkb_random_unit(&seed) < 0.5;
    }
}

static void roughen(hit_scene *scene, size_t i, uint64_t *random) {
    switch (nkb_random_bits(random) % 60) {
    case 0:
        scene->attacker_x[i] = scene->victim_x[i];
        scene->attacker_z[i] = scene->victim_z[i];
        break;
    case 1:
        scene->attacker_x[i] = scene->victim_x[i];
        scene->vx[i] = nkb_random_bits(random) % 2 ? 0.0 : -0.0;
        break;
    case 2:
        scene->yaw[i] = 90 * (float)(nkb_random_bits(random) % 17) - 720;
        break;
    case 3:
        scene->yaw[i] = ldexpf(scene->yaw[i], (int)(nkb_random_bits(random) % 40));
        break;
    case 4:
        scene->resistance[i] = nkb_random_unit(random);
        break;
    case 5:
        scene->level[i] = (int32_t)(nkb_random_bits(random) >> 33);
        break;
    case 6:
        scene->vz[i] *= 100;
        scene->attacker_z[i] += 20;
        break;
    default:
        break;
    }
}

void hit_scene_roughen(hit_scene *scene, uint64_t seed) {
    for (size_t i = 0; i < SCENE_HITS; i++) {
        roughen(scene, i, &seed);
    }
}

nkb_hit_batch hit_scene_batch(const hit_scene *scene, hit_results *results) {
    return (nkb_hit_batch){
        .count = SCENE_HITS,
        .attacker_x = scene->attacker_x,
        .attacker_z = scene->attacker_z,
        .attacker_yaw = scene->yaw,
        .knockback_level = scene->level,
        .sprinting = scene->sprinting,
        .victim_x = scene->victim_x,
        .victim_z = scene->victim_z,
        .victim_vx = scene->vx,
        .victim_vy = scene->vy,
        .victim_vz = scene->vz,
        .resistance = scene->resistance,
        .result_vx = results->vx,
        .result_vy = results->vy,
        .result_vz = results->vz,
        .packet_x = results->packet_x,
        .packet_y = results->packet_y,
        .packet_z = results->packet_z,
    };
}

nkb_hit hit_scene_hit(const hit_scene *scene, size_t index) {
    return (nkb_hit){
        .attacker_x = scene->attacker_x[index],
        .attacker_z = scene->attacker_z[index],
        .victim_x = scene->victim_x[index],
        .victim_z = scene->victim_z[index],
        .victim_velocity = {scene->vx[index], scene->vy[index], scene->vz[index]},
        .resistance = scene->resistance[index],
        .seed = index,
        .attacker_yaw = scene->yaw[index],
        .level = scene->level[index],
        .sprinting = scene->sprinting[index] != 0,
    };
}

nkb_profile scene_profile(nkb_algorithm algorithm, uint64_t seed) {
    nkb_settings settings = nkb_settings_default(algorithm);
    uint64_t random = seed;
    /* Every third profile has more than the vector path's keys. */
    nkb_key end = seed % 3 == 2 ? NKB_HORIZONTAL_MAX : NKB_AIR_HORIZONTAL;
    for (nkb_key key = 0; seed != 0 && key < end; key++) {
        const nkb_key_info *info = nkb_key_describe(key);
        double value = scene_between(&random, fmax(info->minimum, -4), fmin(info->maximum, 4));
        uint64_t choice = nkb_random_bits(&random) % 6;
        if (choice == 0 && nkb_key_accepts(key, 0)) {
            settings.values[key] = 0;
        } else if (choice > 2) {
            settings.values[key] = info->is_whole ? floor(value) : value;
        }
    }
    nkb_profile profile = {.algorithm = NKB_SERVER};
    (void)nkb_profile_compile(&settings, &profile);
    return profile;
}
