/* The options that several queries share. A function that returns false has written the refusal. */
#ifndef NKB_SCENE_OPTIONS_H
#define NKB_SCENE_OPTIONS_H

#include "attack_names.h"
#include "nkb/clicks.h"
#include "query.h"

/* Each ends in NULL. */
extern const char *const nkb_sprint_words[];
extern const char *const nkb_floor_words[];

#define NKB_HIT_OPTIONS                                                                                                \
    {"distance", "BLOCKS", "how far the victim is from the attacker or the explosion (default 2.5)"},                  \
        {"sprint", NULL, "the attacker sprints"},                                                                      \
        {"knockback", "LEVEL", "the level of the Knockback enchantment (default 0)"}, {                                \
        "victim-sprint", "WAY", "the victim sprints toward the attacker, or away (write toward or away)",              \
            .choices = nkb_sprint_words                                                                                \
    }

/* The pushes other than a player's melee hit. */
#define NKB_PUSH_OPTIONS                                                                                               \
    {"projectile", "KIND", "a straight shot: arrow, snowball, egg, pearl or rod", .choices = nkb_projectile_words},    \
        {"punch", "LEVEL", "the level of the bow's Punch enchantment (default 0)"},                                    \
        {"explosion", "KIND", "an explosion on the victim's floor: fireball, tnt, crystal, wind-charge or other",      \
         .choices = nkb_explosion_words},                                                                              \
        {"power", "NUMBER",                                                                                            \
         "the explosion's power (default: fireball 2, tnt 4, crystal 6, wind-charge 1.2, other 3)"},                   \
        {"above", "BLOCKS", "how far above the victim's feet it explodes (default: tnt 0.49, others 0)"},              \
        {"self", NULL, "the projectile or the explosion is the victim's own"},                                         \
        {"sweep", NULL, "a sword's sweep, on a player next to the target"}, {                                          \
        "mace-wave", NULL, "a mace's shock wave, on a player near the target"                                          \
    }

#define NKB_FLOOR_AND_EFFECT_OPTIONS                                                                                   \
    {"floor", "BLOCK", "ordinary (default), slime, ice, packed-ice, blue-ice, or a slipperiness from 0.1 to 1",        \
     .choices = nkb_floor_words},                                                                                      \
        {"speed", "LEVEL", "the level of the Speed effect"},                                                           \
        {"slowness", "LEVEL", "the level of the Slowness effect"}, {                                                   \
        "jump-boost", "LEVEL", "the level of the Jump Boost effect"                                                    \
    }

#define NKB_THRESHOLD_OPTION                                                                                           \
    { "threshold", "SPEED", "a speed below this becomes 0: 0.005 on a 1.8 client (default), 0.003 from 1.9" }

#define NKB_CONDITION_OPTIONS NKB_FLOOR_AND_EFFECT_OPTIONS, NKB_THRESHOLD_OPTION

#define NKB_JUMP_OPTION                                                                                                \
    { "jump", NULL, "the victim jumps when they are hit" }

#define NKB_SAMPLING_OPTIONS                                                                                           \
    {"delay", "MS,MS", "the shortest and longest time between the clicks of a double click (default 16,27)"},          \
        {"seed", "N", "the seed for the random click times (default 1)"},                                              \
        {"trials", "N", "how many hits to simulate for each average (default 65536)", .is_shell_only = true}, {        \
        "threads", "N", "the most threads to use (default: one for each processor)", .is_shell_only = true             \
    }

/* Reads those of the hit's and the push's options that the query has, and `aim` and `falling`. */
bool nkb_read_hit_options(nkb_request *request, nkb_hit *hit);

/* What the victim gets. Refuses a hit that the profile leaves to the server. */
bool nkb_request_hit(nkb_request *request, const nkb_named_profile *profile, const nkb_hit *hit,
                     nkb_hit_result *result);

bool nkb_read_condition_options(nkb_request *request, nkb_conditions *conditions);

/* Sets the study's delay and sampling. */
bool nkb_read_sampling_options(nkb_request *request, nkb_click_study *study);

void nkb_report_progress(const nkb_request *request, size_t done, size_t total);

#endif
