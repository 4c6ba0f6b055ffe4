/* What hits do to a victim, in blocks. The victim starts at rest at the origin, facing against a push along +z. */
#ifndef NKB_SLIDE_H
#define NKB_SLIDE_H

#include <stddef.h>

#include "nkb/hit.h"
#include "nkb/movement.h"

/* Between two players in a fight, in blocks. */
#define NKB_USUAL_DISTANCE 2.5

typedef enum nkb_stance {
    NKB_IDLE,
    NKB_HOLDS_FORWARD,
    NKB_SPRINTS, /* already sprinting, and holding forward and the sprint key */
} nkb_stance;

typedef struct nkb_victim {
    nkb_conditions conditions;
    nkb_stance stance;
    bool jumps;            /* in the tick in which the packet arrives */
    uint64_t attack_ticks; /* bit n: they click on the attacker n ticks after that one */
} nkb_victim;

typedef struct nkb_slide {
    double distance;    /* the farthest from the start along the push, at the end of any tick */
    double height;      /* likewise the highest */
    int32_t air_ticks;  /* up to the last landing; 0 if they never leave the floor */
    int32_t back_ticks; /* the tick in which they get farthest */
} nkb_slide;

/* Told the position at the start and after every tick. */
typedef struct nkb_tracer {
    void (*visit)(void *context, double distance, double height);
    void *context;
    /* Told each hit's push, in blocks a tick, before the tick that it starts. May be NULL. */
    void (*push)(void *context, double out, double up);
} nkb_tracer;

/* A hit from this far away on such a victim. */
nkb_hit nkb_hit_ahead(double distance, bool sprinting, int32_t knockback_level);

/* A level shot, an explosion at the level of the feet with nothing between, a sweep or a wave, from this far away. A
 * victim faces the way that their own push sends them, and is at the place from which they shot. */
nkb_hit nkb_push_ahead(nkb_attack attack, double distance, bool is_self);

/* NKB_USUAL_DISTANCE, or less for a push that does not reach so far. */
double nkb_usual_distance(nkb_attack attack);

/* The tracer may be NULL. NKB_INVALID for conditions out of range. */
nkb_status nkb_slide_of(nkb_packet packet, const nkb_victim *victim, const nkb_tracer *tracer, nkb_slide *slide);

/* One hit on an idle victim on ordinary ground. NKB_INVALID for a hit that the profile does not compute. */
nkb_status nkb_idle_slide(const nkb_profile *profile, const nkb_hit *hit, nkb_slide *slide);

/* The same hit again whenever the no-damage window ends, from an attacker who keeps their distance on the floor. */
nkb_status nkb_slide_of_combo(const nkb_profile *profile, const nkb_hit *hit, int32_t hits, const nkb_victim *victim,
                              const nkb_tracer *tracer, nkb_slide *slide);

#endif
