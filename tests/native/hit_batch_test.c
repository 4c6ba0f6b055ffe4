#include <math.h>

#include "hit_scene.h"
#include "support.h"

static hit_scene scene;
static hit_results results;

static void expect_single_calls_bits(const nkb_profile *profile, size_t count) {
    for (size_t i = 0; i < count; i++) {
        nkb_hit hit = hit_scene_hit(&scene, i);
        nkb_hit_result single;
        EXPECT(nkb_hit_compute(profile, &hit, &single) == NKB_OK, "hit %zu was refused", i);
        EXPECT_BITS(results.vx[i], single.velocity.x);
        EXPECT_BITS(results.vy[i], single.velocity.y);
        EXPECT_BITS(results.vz[i], single.velocity.z);
        EXPECT(results.packet_x[i] == single.packet.x && results.packet_y[i] == single.packet.y &&
                   results.packet_z[i] == single.packet.z,
               "hit %zu has another packet", i);
    }
}

REPEATED_TEST(both_paths_give_the_bits_of_single_calls, 16) {
    hit_scene_fill(&scene, _i);
    hit_scene_roughen(&scene, _i);
    nkb_hit_batch batch = hit_scene_batch(&scene, &results);
    nkb_path path = _i % 4 == 3 ? NKB_PATH_SCALAR : NKB_PATH_FASTEST;
    for (nkb_algorithm algorithm = 0; algorithm < NKB_SERVER; algorithm++) {
        nkb_profile profile = scene_profile(algorithm, _i);
        ck_assert_uint_eq(nkb_hit_batch_compute(&profile, &batch, path), SCENE_HITS);
        expect_single_calls_bits(&profile, SCENE_HITS);
    }
}

TEST(writes_exactly_count_results) {
    hit_scene_fill(&scene, 1);
    nkb_profile profile = scene_profile(NKB_VANILLA, 0);
    nkb_hit_batch batch = hit_scene_batch(&scene, &results);
    batch.resistance = NULL;
    for (batch.count = 0; batch.count < 140; batch.count++) {
        results.vy[batch.count] = 99;
        results.packet_z[batch.count] = INT16_MAX;
        ck_assert_uint_eq(nkb_hit_batch_compute(&profile, &batch, NKB_PATH_FASTEST), batch.count);
        expect_single_calls_bits(&profile, batch.count);
        ck_assert(results.vy[batch.count] == 99 && results.packet_z[batch.count] == INT16_MAX);
    }
}

TEST(stops_at_the_first_bad_hit) {
    hit_scene_fill(&scene, 1);
    nkb_profile profile = scene_profile(NKB_MMC, 0);
    nkb_hit_batch batch = hit_scene_batch(&scene, &results);
    scene.vx[301] = INFINITY;
    ck_assert_uint_eq(nkb_hit_batch_compute(&profile, &batch, NKB_PATH_FASTEST), 301);
    scene.level[202] = -1;
    ck_assert_uint_eq(nkb_hit_batch_compute(&profile, &batch, NKB_PATH_FASTEST), 202);
    scene.yaw[103] = NAN;
    ck_assert_uint_eq(nkb_hit_batch_compute(&profile, &batch, NKB_PATH_FASTEST), 103);
    expect_single_calls_bits(&profile, 103);
    profile = scene_profile(NKB_SERVER, 0);
    ck_assert_uint_eq(nkb_hit_batch_compute(&profile, &batch, NKB_PATH_FASTEST), 0);
}
