#include "cases.h"
#include "move_scene.h"

enum {
    BATCHES = 16,
    MOVERS = BATCHES * NKB_CROWD_SIZE,
    TICKS = 64
};

typedef struct move_case {
    const mover *movers;
    nkb_crowd *crowd;
    nkb_path path;
} move_case;

/* Placing the bodies is part of the time. */
static double run_batches(const void *context) {
    const move_case *timed = context;
    double sum = 0;
    for (size_t group = 0; group < BATCHES; group++) {
        for (size_t i = 0; i < NKB_CROWD_SIZE; i++) {
            scene_place(timed->crowd, i, &timed->movers[group * NKB_CROWD_SIZE + i]);
        }
        nkb_crowds_step(timed->crowd, 1, TICKS, timed->path, 1);
        for (size_t i = 0; i < NKB_CROWD_SIZE; i++) {
            sum += timed->crowd->farthest_z[i];
        }
    }
    return sum;
}

bool bench_add_moves(bench_suite *suite) {
    mover *movers = bench_allocate(suite, MOVERS * sizeof *movers);
    nkb_crowd *crowd = bench_allocate(suite, sizeof *crowd);
    move_case *cases = bench_allocate(suite, 3 * sizeof *cases);
    if (!movers || !crowd || !cases) {
        return false;
    }
    uint64_t random = 1;
    for (size_t i = 0; i < MOVERS; i++) {
        movers[i] = scene_mover(&random, false);
    }
    cases[0] = (move_case){movers, crowd, NKB_PATH_SCALAR};
    cases[1] = (move_case){movers, crowd, NKB_PATH_FASTEST};
    cases[2] = (move_case){movers, crowd, NKB_PATH_NARROW};
    const size_t steps = (size_t)MOVERS * TICKS;
    bench_add(suite, (bench_case){"move_scalar", steps, run_batches, &cases[0]});
    bench_add(suite, (bench_case){"move_batch", steps, run_batches, &cases[1]});
    bench_add(suite, (bench_case){"move_batch_narrow", steps, run_batches, &cases[2]});
    return true;
}
