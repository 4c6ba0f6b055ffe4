/* A batch of seeded random hits, with its storage. */
#ifndef HIT_SCENE_H
#define HIT_SCENE_H

#include "nkb/hit_batch.h"

/* Too many for the processor to learn by heart, as a real fight is. */
enum {
    SCENE_HITS = 30000
};

typedef struct hit_results {
    double vx[SCENE_HITS], vy[SCENE_HITS], vz[SCENE_HITS];
    int16_t packet_x[SCENE_HITS], packet_y[SCENE_HITS], packet_z[SCENE_HITS];
} hit_results;

typedef struct hit_scene {
    double attacker_x[SCENE_HITS], attacker_z[SCENE_HITS];
    double victim_x[SCENE_HITS], victim_z[SCENE_HITS];
    double vx[SCENE_HITS], vy[SCENE_HITS], vz[SCENE_HITS];
    double resistance[SCENE_HITS];
    float yaw[SCENE_HITS];
    int32_t level[SCENE_HITS], sprinting[SCENE_HITS];
} hit_scene;

double scene_between(uint64_t *random, double low, double high);

/* Hits as a fight has them. */
void hit_scene_fill(hit_scene *scene, uint64_t seed);

/* Turns some into edge cases: one spot, an axis, a wild yaw, resistance, zeros of either sign, huge levels. */
void hit_scene_roughen(hit_scene *scene, uint64_t seed);

nkb_hit_batch hit_scene_batch(const hit_scene *scene, hit_results *results);
nkb_hit hit_scene_hit(const hit_scene *scene, size_t index);

/* Seed 0 gives the algorithm's defaults, and any other random values in range. */
nkb_profile scene_profile(nkb_algorithm algorithm, uint64_t seed);

#endif
