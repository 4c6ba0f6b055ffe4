/* Seeded combos over a slow connection, against the same combos over none. docs/dev/ping.md describes the model. */
#ifndef DUEL_SCENE_H
#define DUEL_SCENE_H

#include "duel_link.h"
#include "nkb/profile.h"

typedef enum duel_method {
    DUEL_UNCOMPENSATED,
    DUEL_SYNC,
    DUEL_SYNC_LANDINGS, /* with its off-ground sync switched off */
    DUEL_OURS,
    DUEL_METHOD_COUNT,
} duel_method;

typedef enum duel_arena {
    DUEL_VANILLA,
    DUEL_MODERN,
    DUEL_AIR_VALUES,
    DUEL_VANILLA_ON_PAPER,
    DUEL_FAST_COMBO,
    DUEL_SLOW_TICKS,
    DUEL_FAST_TICKS,
    DUEL_MMC,
    DUEL_ARENA_COUNT,
} duel_arena;

enum {
    DUEL_HITS = 20
};

/* Means over all hits, in blocks a tick, against the same hit with no ping. */
typedef struct duel_score {
    double error;      /* the length of the difference */
    double lift, push; /* the difference itself */
} duel_score;

typedef struct duel_trial {
    duel_arena arena;
    double ping;
    int duels;
    duel_trick trick;
    bool all_hold_jump; /* instead of one victim in four */
} duel_trial;

const char *duel_arena_name(duel_arena which);

duel_score duel_score_of(duel_trial trial, duel_method method);

#endif
