#include <math.h>

#include "hit_scene.h"
#include "nkb/world.h"
#include "support.h"

static const char *const arenas =
    "default-profile: vanilla\n"
    "arenas:\n"
    "  patterned: {world: 'sumo_*', profile: mmc}\n"
    "  later-pattern: {world: '*_?', profile: mmc}\n"
    "  exact: {world: Sumo_1, profile: mmc}\n"
    "  big: {world: sumo_1, profile: mmc, region: {from: [20, 128, -20], to: [-20, 0, 20]}}\n"
    "  small: {world: '*', profile: mmc, region: {from: [-1, 60, -1], to: [1, 70, 1]}}\n"
    "  as-small: {world: sumo_1, profile: mmc, region: {from: [0, 60, 0], to: [2, 70, 2]}}\n"
    "  endless: {world: Мир, profile: mmc, region: {from: [-2147483647, 0, -2147483647], to: [2147483647, 0, 9]}}\n";

static const struct {
    const char *world;
    nkb_vector at;
    const char *arena;
} places[] = {
    {"lobby", {5, 64, 5}, NULL},
    {"sumo_2", {50, 64, 0}, "patterned"},
    {"duel_2", {50, 64, 0}, "later-pattern"},
    {"SUMO_1", {50, 64, 0}, "exact"},
    {"sumo_1", {20.999, 128.999, 20.999}, "big"},
    {"sumo_1", {-20, 0, -20}, "big"},
    {"sumo_1", {21, 64, 0}, "exact"},
    {"sumo_1", {-20.001, 64, 0}, "exact"},
    {"sumo_1", {0, -0.001, 0}, "exact"},
    {"sumo_1", {0.5, 64, 0.5}, "small"},
    {"sumo_1", {2.5, 64, 0.5}, "as-small"},
    {"lobby", {-0.5, 64, -0.5}, "small"},
    {"МИР", {-3e7, 0.5, -3e7}, "endless"},
    {"мир", {-3e9, 0.5, 0}, NULL},
    {"sumo_1", {NAN, 64, 0}, "exact"},
};

TABLE_TEST(the_smallest_region_then_the_name_then_the_first_pattern_decides, places) {
    nkb_world *world = nkb_world_open(load_valid(arenas), places[_i].world);
    nkb_choice choice = nkb_world_choose(world, places[_i].at.x, places[_i].at.y, places[_i].at.z);
    nkb_world_close(world);
    ck_assert_pstr_eq(choice.arena ? choice.arena->name : NULL, places[_i].arena);
    ck_assert_str_eq(choice.profile->name, choice.arena ? "mmc" : "vanilla");
}

static const nkb_arena *smallest_by_scanning(const nkb_config *config, const double *at) {
    const nkb_arena *smallest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < nkb_config_arena_count(config); i++) {
        const nkb_region *region = &nkb_config_arena(config, i)->region;
        double volume = 1;
        for (int axis = 0; axis < 3; axis++) {
            bool is_inside = at[axis] >= region->low[axis] && at[axis] < region->high[axis] + 1;
            volume *= is_inside ? (double)region->high[axis] - region->low[axis] + 1 : INFINITY;
        }
        if (volume < least) {
            least = volume;
            smallest = nkb_config_arena(config, i);
        }
    }
    return smallest;
}

REPEATED_TEST(the_index_agrees_with_a_scan, 4) {
    uint64_t random = _i;
    nkb_buffer *yaml = test_buffer();
    nkb_buffer_add(yaml, "arenas:\n");
    for (int i = 0; i < 400; i++) {
        int corner[6];
        for (int axis = 0; axis < 3; axis++) {
            corner[axis] = (int)scene_between(&random, -40, 40);
            corner[axis + 3] = corner[axis] + (int)(scene_between(&random, -1, 1) * exp(scene_between(&random, 0, 5)));
        }
        nkb_buffer_print(yaml, "  a%d: {world: %s, profile: mmc, region: {from: [%d, %d, %d], to: [%d, %d, %d]}}\n", i,
                         i % 3 ? "w" : "w*", corner[0], corner[1], corner[2], corner[3], corner[4], corner[5]);
    }
    const nkb_config *config = load_valid(yaml->data);
    nkb_world *world = nkb_world_open(config, "w");
    int inside = 0;
    for (int i = 0; i < 5000; i++) {
        double at[3];
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = scene_between(&random, -45, 45);
        }
        const nkb_arena *expected = smallest_by_scanning(config, at);
        EXPECT(nkb_world_choose(world, at[0], at[1], at[2]).arena == expected, "at %f %f %f", at[0], at[1], at[2]);
        inside += expected != NULL;
    }
    nkb_world_close(world);
    ck_assert_int_gt(inside, 500);
}

TEST(only_arenas_without_a_world_draw_a_warning) {
    nkb_buffer *warnings = test_buffer();
    nkb_warn_of_unmatched_arenas(load_valid(arenas), (const char *[]){"lobby", "SUMO_1"}, 2, warnings);
    ck_assert_str_eq(
        nkb_buffer_text(warnings),
        "kb.yml:9:3: warning: Arena 'endless' matches no loaded world. It starts to work when a world 'Мир' loads.\n");
}
