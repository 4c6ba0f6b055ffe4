/* Hits on several threads while another replaces the configuration, as on Folia. Ownership follows the shim's rule:
 * whoever drops the last reference frees. Each hit must get the whole of one configuration. */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nkb/apply.h"
#include "nkb/world.h"

enum {
    FIGHTERS = 4,
    RELOADS = 300
};

/* Never freed, as the shim's are left to the collector. */
typedef struct loaded {
    nkb_config *config;
    double push;
    atomic_int references;
} loaded;

static loaded files[RELOADS];
static _Atomic(loaded *) current;
static atomic_int hits, wrong_hits, frees;

static loaded *load(int generation) {
    loaded *file = &files[generation];
    file->push = (1 + generation % 16) / 16.0;
    char text[256];
    (void)snprintf(text, sizeof text,
                   "profiles: {p: {extends: kohi, horizontal: %g, vertical-spread: 0.1}}\n"
                   "arenas: {a: {world: 'W*', profile: p, region: {from: [-9, 0, -9], to: [9, 99, 9]}}}",
                   file->push);
    nkb_buffer messages = {0};
    if (nkb_config_load("knockback.yml", text, strlen(text), &file->config, &messages) != NKB_OK) {
        abort();
    }
    nkb_buffer_free(&messages);
    atomic_store(&file->references, 1);
    return file;
}

static bool retain(loaded *file) {
    int count = atomic_load(&file->references);
    while (count > 0 && !atomic_compare_exchange_weak(&file->references, &count, count + 1)) {
    }
    return count > 0;
}

static void release(loaded *file) {
    if (atomic_fetch_sub(&file->references, 1) == 1) {
        nkb_config_free(file->config);
        frees++;
    }
}

static bool hit_is_right(const loaded *file) {
    nkb_world *world = nkb_world_open(file->config, "world");
    nkb_live_hit live = {.hit = {.victim_z = 2}};
    nkb_applied_hit result;
    nkb_verdict verdict = nkb_apply_profile(&nkb_world_choose(world, 0, 64, 2).profile->compiled, &live, &result);
    nkb_world_close(world);
    return verdict == NKB_APPLIED && result.velocity.z == file->push;
}

static void *fight(void *unused) {
    for (loaded *file = atomic_load(&current); file; file = atomic_load(&current)) {
        if (retain(file)) {
            atomic_fetch_add_explicit(&wrong_hits, !hit_is_right(file), memory_order_relaxed);
            release(file);
            /* Relaxed, so that counting orders nothing that the sanitizer should see as a race. */
            atomic_fetch_add_explicit(&hits, 1, memory_order_relaxed);
        }
        sched_yield();
    }
    return unused;
}

int main(void) {
    atomic_store(&current, load(0));
    pthread_t fighters[FIGHTERS];
    for (int i = 0; i < FIGHTERS; i++) {
        if (pthread_create(&fighters[i], NULL, fight, NULL) != 0) {
            return EXIT_FAILURE;
        }
    }
    for (int generation = 1; generation <= RELOADS; generation++) {
        while (atomic_load_explicit(&hits, memory_order_relaxed) < generation * 4 * FIGHTERS) {
            sched_yield();
        }
        release(atomic_exchange(&current, generation < RELOADS ? load(generation) : NULL));
    }
    for (int i = 0; i < FIGHTERS; i++) {
        pthread_join(fighters[i], NULL);
    }
    printf("%d hits against %d reloads: %d wrong, %d configurations freed\n", hits, RELOADS, wrong_hits, frees);
    return wrong_hits == 0 && frees == RELOADS ? EXIT_SUCCESS : EXIT_FAILURE;
}
