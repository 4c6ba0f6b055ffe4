/* The input is a knockback.yml. What loads must report, find the right arena and give finite hits. */
#include <math.h>
#include <string.h>

#include "config_report.h"
#include "names.h"
#include "nkb/hit.h"
#include "support.h"

#define WORLD_KEY "minecraft:overworld"

enum {
    MAX_TRIED = 4
};

static void require_finite_hits(const nkb_profile *profile, uint64_t seed) {
    for (nkb_attack attack = 0; attack < NKB_ATTACK_COUNT; attack++) {
        for (unsigned scene = 0; scene < 16; scene++) {
            nkb_hit hit = {.victim_z = scene % 3 * 2.5,
                           .victim_height = scene % 5,
                           .victim_velocity = {3.9, -3.9, 0.1},
                           .resistance = scene % 3 / 2.0,
                           .seed = seed + scene,
                           .level = scene & 1 ? INT16_MAX : 0,
                           .attack = attack,
                           .sprinting = scene & 2,
                           .victim_airborne = scene & 4,
                           .resistance_scales = scene & 8,
                           .projectile_vx = scene % 2};
            nkb_hit_result result;
            bool is_computed = nkb_hit_compute(profile, &hit, &result) == NKB_OK;
            REQUIRE(is_computed == nkb_profile_covers(profile, attack, false));
            REQUIRE(!is_computed ||
                    (isfinite(result.velocity.x) && isfinite(result.velocity.y) && isfinite(result.velocity.z)));
        }
    }
}

/* Infinite for a region that does not hold the block. */
static double volume_around(const nkb_region *region, const double at[3]) {
    double volume = 1;
    for (size_t axis = 0; axis < 3; axis++) {
        bool holds = at[axis] >= region->low[axis] && at[axis] < region->high[axis] + 1.0;
        volume *= holds ? region->high[axis] + 1.0 - region->low[axis] : (double)INFINITY;
    }
    return volume;
}

/* The documented rule, by looking at every name of every arena. */
static const nkb_arena *arena_by_search(const nkb_config *config, const char *world, const double at[3]) {
    const double whole_world = 1e40;
    nkb_pool pool = {0};
    const nkb_arena *best = NULL;
    double best_size = INFINITY;
    for (size_t i = 0; i < nkb_config_arena_count(config); i++) {
        const nkb_arena *arena = nkb_config_arena(config, i);
        for (size_t j = 0; j < arena->world_count; j++) {
            const char *name = nkb_fold_name(&pool, arena->worlds[j]);
            double size =
                arena->has_region ? volume_around(&arena->region, at) : whole_world * (1 + nkb_is_pattern(name));
            bool matches = nkb_pattern_matches(name, nkb_fold_name(&pool, world)) ||
                           (strchr(name, ':') && nkb_pattern_matches(name, WORLD_KEY));
            if (size < best_size && matches) {
                best = arena;
                best_size = size;
            }
        }
    }
    nkb_pool_free(&pool);
    return best;
}

static void require_right_choices(const nkb_config *config, const nkb_arena *near, nkb_buffer *out) {
    const int32_t *low = near->region.low;
    const int32_t *high = near->region.high;
    const double places[][3] = {{low[0], low[1], low[2]},
                                {high[0] + 0.5, high[1] + 0.5, high[2] + 0.5},
                                {low[0] - 0.5, low[1], high[2]},
                                {NAN, INFINITY, 1e300}};
    const char *name = near->worlds[near->world_count - 1];
    nkb_buffer with_key = {0};
    nkb_buffer_print(&with_key, "%s\n" WORLD_KEY, name);
    nkb_world *world = nkb_world_open(config, nkb_buffer_text(&with_key));
    nkb_buffer_free(&with_key);
    for (size_t i = 0; i < COUNT(places); i++) {
        nkb_choice choice = nkb_world_choose(world, places[i][0], places[i][1], places[i][2]);
        REQUIRE(choice.arena == arena_by_search(config, name, places[i]));
        REQUIRE(choice.profile == (choice.arena ? choice.arena->profile : nkb_config_default_profile(config)));
        nkb_report_choice(config, NULL, choice, out);
        nkb_report_choice_json(config, NULL, choice, out);
    }
    nkb_world_close(world);
}

/* A hit with a rule's own values gets that rule or an earlier one. */
static void require_rule_matches(const nkb_config *config, const nkb_rule *rule, nkb_buffer *out) {
    nkb_fact facts[NKB_CONDITION_COUNT];
    size_t count = 0;
    for (nkb_condition_kind kind = 0; kind < NKB_CONDITION_COUNT; kind++) {
        const nkb_condition *condition = &rule->conditions[kind];
        if (condition->count > 0) {
            facts[count++] = (nkb_fact){kind == NKB_IF_PLACEHOLDER ? rule->placeholder : nkb_condition_names[kind],
                                        condition->names[condition->count - 1]};
        }
    }
    const nkb_rule *matched = NULL;
    REQUIRE(nkb_match_rule(config, facts, count, &matched) == NKB_OK && matched && matched->index <= rule->index);
    nkb_report_choice_json(config, matched, (nkb_choice){0}, out);
    nkb_warn_of_unmatched_rules(config, facts, count, out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    nkb_config *config = load_or_refuse(data, size);
    if (!config) {
        return 0;
    }
    nkb_buffer out = {0};
    describe_config(config, &out);
    nkb_report_profile_json(config, nkb_config_profile(config, 0), &out);
    nkb_warn_of_unmatched_arenas(config, (const char *[]){"world", "Sumo_1"}, 2, &out);
    for (size_t i = 0; i < nkb_config_profile_count(config) && nkb_config_profile(config, i)->line > 0; i++) {
        const nkb_named_profile *profile = nkb_config_profile(config, i);
        REQUIRE(nkb_profile_named(config, profile->name) == profile);
        require_finite_hits(&profile->compiled, size);
    }
    for (size_t i = 0; i < nkb_config_arena_count(config) && i < MAX_TRIED; i++) {
        require_right_choices(config, nkb_config_arena(config, i), &out);
    }
    for (size_t i = 0; i < nkb_config_rule_count(config) && i < MAX_TRIED; i++) {
        require_rule_matches(config, nkb_config_rule(config, i), &out);
    }
    nkb_buffer_free(&out);
    nkb_config_free(config);
    return 0;
}
