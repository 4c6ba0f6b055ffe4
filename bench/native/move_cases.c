#include "harness.h"
#include "move_scene.h"

enum {
    CROWDS = 16,
    TICKS = 64
};

static mover movers[CROWDS][NKB_CROWD_SIZE];

/* Placing the bodies is part of the time. */
static double run_crowds(const void *context) {
    static _Alignas(64) nkb_crowd crowd;
    double sum = 0;
    for (size_t group = 0; group < CROWDS; group++) {
        for (size_t i = 0; i < NKB_CROWD_SIZE; i++) {
            scene_place(&crowd, i, &movers[group][i]);
        }
        nkb_crowds_step(&crowd, 1, TICKS, *(const nkb_path *)context, 1);
        for (size_t i = 0; i < NKB_CROWD_SIZE; i++) {
            sum += crowd.farthest_z[i];
        }
    }
    return sum;
}

void bench_add_moves(bench_suite *suite) {
    static const nkb_path scalar = NKB_PATH_SCALAR;
    static const nkb_path fastest = NKB_PATH_FASTEST;
    uint64_t random = 1;
    for (size_t group = 0; group < CROWDS; group++) {
        for (size_t i = 0; i < NKB_CROWD_SIZE; i++) {
            movers[group][i] = scene_mover(&random, false);
        }
    }
    const size_t steps = (size_t)CROWDS * NKB_CROWD_SIZE * TICKS;
    bench_add(suite, (bench_case){"move_scalar", steps, run_crowds, &scalar});
    bench_add(suite, (bench_case){"move_batch", steps, run_crowds, &fastest});
}
