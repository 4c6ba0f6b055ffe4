/* Prints the vector path and a hash of many results. Every processor must print the same hash. It needs no library,
 * so that a cross compiler can build it. */
#include <inttypes.h>
#include <stdio.h>

#include "hit_scene.h"
#include "move_scene.h"

static uint64_t hash = 0xCBF29CE484222325U;

static void absorb(const void *data, size_t size) {
    for (const unsigned char *byte = data; size-- > 0; byte++) {
        hash = (hash ^ *byte) * 0x100000001B3U;
    }
}

static bool absorb_hits(uint64_t seed) {
    static hit_scene scene;
    static hit_results results;
    hit_scene_fill(&scene, seed);
    hit_scene_roughen(&scene, seed);
    nkb_hit_batch batch = hit_scene_batch(&scene, &results);
    for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
        nkb_profile profile = scene_profile(algorithm, seed);
        if (nkb_hit_batch_compute(&profile, &batch, NKB_PATH_FASTEST) != batch.count) {
            return false;
        }
        absorb(&results, sizeof results);
    }
    return true;
}

static void absorb_moves(uint64_t seed) {
    static nkb_crowd crowd;
    for (size_t i = 0; i < NKB_CROWD_SIZE; i++) {
        mover who = scene_mover(&seed, i % 32 >= 16);
        scene_place(&crowd, i, &who);
    }
    nkb_crowds_step(&crowd, 1, 100, NKB_PATH_FASTEST, 1);
    for (size_t i = 0; i < NKB_CROWD_SIZE; i++) {
        nkb_body body = nkb_crowd_body(&crowd, i);
        absorb(&body, offsetof(nkb_body, on_ground));
        absorb(&crowd.farthest_z[i], sizeof *crowd.farthest_z);
    }
}

int main(void) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        absorb_moves(seed);
        if (!absorb_hits(seed)) {
            return 1;
        }
    }
    printf("%s %016" PRIx64 "\n", nkb_fastest_path_name(), hash);
    return 0;
}
