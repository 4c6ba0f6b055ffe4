#include "harness.h"
#include "hit_scene.h"

typedef struct hit_case {
    const char *name;
    nkb_algorithm algorithm;
    nkb_path path;
    nkb_profile profile;
} hit_case;

static hit_scene scene;
static hit_results results;

static double run_batch(const void *context) {
    const hit_case *timed = context;
    nkb_hit_batch batch = hit_scene_batch(&scene, &results);
    return (double)nkb_hit_batch_compute(&timed->profile, &batch, timed->path) + results.vx[SCENE_HITS - 1];
}

void bench_add_hits(bench_suite *suite) {
    static hit_case cases[] = {
        {"hit_vanilla_scalar", NKB_VANILLA, NKB_PATH_SCALAR},
        {"hit_vanilla_batch", NKB_VANILLA, NKB_PATH_FASTEST},
        {"hit_mmc_scalar", NKB_MMC, NKB_PATH_SCALAR},
        {"hit_mmc_batch", NKB_MMC, NKB_PATH_FASTEST},
    };
    hit_scene_fill(&scene, 1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cases[i].profile = scene_profile(cases[i].algorithm, 0);
        bench_add(suite, (bench_case){cases[i].name, SCENE_HITS, run_batch, &cases[i]});
    }
}
