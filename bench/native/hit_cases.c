#include "cases.h"
#include "hit_scene.h"

typedef struct hit_case {
    nkb_profile profile;
    nkb_path path;
    nkb_hit_batch batch;
} hit_case;

static const struct {
    const char *name;
    nkb_algorithm algorithm;
    nkb_path path;
} kinds[] = {
    {"hit_vanilla_scalar", NKB_VANILLA, NKB_PATH_SCALAR},
    {"hit_vanilla_batch", NKB_VANILLA, NKB_PATH_FASTEST},
    {"hit_mmc_scalar", NKB_MMC, NKB_PATH_SCALAR},
    {"hit_mmc_batch", NKB_MMC, NKB_PATH_FASTEST},
};

static double run_batch(const void *context) {
    const hit_case *timed = context;
    size_t done = nkb_hit_batch_compute(&timed->profile, &timed->batch, timed->path);
    return (double)done + timed->batch.result_vx[SCENE_HITS - 1];
}

bool bench_add_hits(bench_suite *suite) {
    const size_t count = sizeof kinds / sizeof *kinds;
    hit_scene *scene = bench_allocate(suite, sizeof *scene);
    hit_results *results = bench_allocate(suite, sizeof *results);
    hit_case *cases = bench_allocate(suite, count * sizeof *cases);
    if (!scene || !results || !cases) {
        return false;
    }
    hit_scene_fill(scene, 1);
    for (size_t i = 0; i < count; i++) {
        cases[i] = (hit_case){scene_profile(kinds[i].algorithm, 0), kinds[i].path, hit_scene_batch(scene, results)};
        bench_add(suite, (bench_case){kinds[i].name, SCENE_HITS, run_batch, &cases[i]});
    }
    return true;
}
