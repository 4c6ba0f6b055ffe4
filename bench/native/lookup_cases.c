#include "cases.h"
#include "hit_scene.h"
#include "nkb/world.h"

enum {
    POSITIONS = 4096,
    ROW = 100,
    SPACING = 100,
    WIDTH = 60
};

typedef struct lookup_case {
    int regions;
    nkb_config *config;
    nkb_world *world;
    nkb_vector positions[POSITIONS];
} lookup_case;

static double run_lookups(const void *context) {
    const lookup_case *timed = context;
    size_t lines = 0;
    for (size_t i = 0; i < POSITIONS; i++) {
        nkb_vector at = timed->positions[i];
        lines += nkb_world_choose(timed->world, at.x, at.y, at.z).profile->line;
    }
    return (double)lines;
}

/* Duel arenas in rows, and a victim in a random one for each look-up. */
static bool prepare(lookup_case *timed) {
    nkb_buffer file = {0};
    nkb_buffer messages = {0};
    nkb_buffer_add(&file, "arenas:\n");
    for (int i = 0; i < timed->regions; i++) {
        int x = i % ROW * SPACING;
        int z = i / ROW * SPACING;
        nkb_buffer_print(&file, "  a%d: {world: w, profile: mmc, region: {from: [%d, 0, %d], to: [%d, 128, %d]}}\n", i,
                         x, z, x + WIDTH, z + WIDTH);
    }
    if (nkb_config_load("bench", file.data, file.length, &timed->config, &messages) == NKB_OK) {
        timed->world = nkb_world_open(timed->config, "w");
    }
    nkb_buffer_free(&file);
    nkb_buffer_free(&messages);
    uint64_t random = 1;
    for (size_t i = 0; i < POSITIONS; i++) {
        int region = (int)scene_between(&random, 0, timed->regions);
        int row = region / ROW;
        timed->positions[i].x = region % ROW * SPACING + scene_between(&random, 0, WIDTH);
        timed->positions[i].y = 64;
        timed->positions[i].z = row * SPACING + scene_between(&random, 0, WIDTH);
    }
    return timed->world != NULL;
}

static void release(const void *context) {
    const lookup_case *timed = context;
    nkb_world_close(timed->world);
    nkb_config_free(timed->config);
}

static bool add_case(bench_suite *suite, const char *name, int regions) {
    lookup_case *timed = bench_allocate(suite, sizeof *timed);
    if (!timed) {
        return false;
    }
    timed->regions = regions;
    bench_add(suite, (bench_case){name, POSITIONS, run_lookups, timed, release});
    return prepare(timed);
}

bool bench_add_lookups(bench_suite *suite) {
    return add_case(suite, "lookup_10", 10) && add_case(suite, "lookup_10000", 10000);
}
