/* How far a hit moves its victim, in blocks. A "slide" is the whole knockback: the flight, and the skid after
 * landing. The victim starts at rest at the origin of an endless floor, is pushed along +z, and faces the attacker.
 *
 *     nkb_hit hit = nkb_hit_ahead(NKB_USUAL_DISTANCE, true, 0);
 *     nkb_slide slide;
 *     if (nkb_idle_slide(profile, &hit, &slide) == NKB_OK) {
 *         printf("A sprint hit: %f blocks back, %f up\n", slide.distance, slide.height);
 *     }
 *
 * No call here allocates. After NKB_INVALID, `slide` is unchanged. */
#ifndef NKB_SLIDE_H
#define NKB_SLIDE_H

#include <stddef.h>

#include "nkb/hit.h"
#include "nkb/movement.h"

/* A typical distance between two players in a fight, in blocks. */
#define NKB_USUAL_DISTANCE 2.5

/* Which keys the victim holds during the slide. Forward is toward the attacker. */
typedef enum nkb_stance {
    NKB_IDLE,          /* none */
    NKB_HOLDS_FORWARD, /* forward, without sprinting */
    NKB_SPRINTS,       /* already sprinting, and holding forward and the sprint key */
} nkb_stance;

/* What the victim does. Start from {.conditions = nkb_conditions_default()}: an idle player. */
typedef struct nkb_victim {
    nkb_conditions conditions;
    nkb_stance stance;
    bool jumps;            /* they press jump in the tick in which a packet arrives: a jump reset */
    uint64_t attack_ticks; /* bit n: they attack n ticks after the first packet arrives */
} nkb_victim;

typedef struct nkb_slide {
    double distance;    /* the farthest from the start along the push, at the end of any tick; 0 or more */
    double height;      /* the highest above the floor, at the end of any tick */
    int32_t air_ticks;  /* ticks until the last landing; 0 if they never leave the floor */
    int32_t back_ticks; /* ticks until they are farthest; 0 if they never move back */
} nkb_slide;

/* Callbacks that follow a slide, for drawing it. They run on the calling thread, before the call returns. */
typedef struct nkb_tracer {
    /* Gets the position, in blocks, at the start and after every tick. Must not be NULL. */
    void (*visit)(void *context, double distance, double height);
    void *context; /* yours, passed to both */
    /* Gets each hit's velocity, in blocks per tick, before the tick that it starts. May be NULL. */
    void (*push)(void *context, double out, double up);
} nkb_tracer;

/* A player's melee hit on a standing victim, who is `distance` blocks straight ahead and faces the attacker. */
nkb_hit nkb_hit_ahead(double distance, bool sprinting, int32_t knockback_level);

/* The same for another attack: a level shot, a sweep, a wave, or an explosion of nkb_usual_power at the height of
 * the feet, with nothing between. With `is_self` it is the victim's own: they face along the push, and are
 * themselves the shooter. */
nkb_hit nkb_push_ahead(nkb_attack attack, double distance, bool is_self);

/* NKB_USUAL_DISTANCE, or 1 for a wind charge, which does not reach that far. */
double nkb_usual_distance(nkb_attack attack);

/* The slide after one packet, whose horizontal part is turned to point along +z. `tracer` may be NULL. Returns
 * NKB_INVALID if the victim's conditions are out of range. */
nkb_status nkb_slide_of(nkb_packet packet, const nkb_victim *victim, const nkb_tracer *tracer, nkb_slide *slide);

/* The slide of an idle victim on an ordinary floor after one hit. NKB_INVALID if nkb_hit_as_sent refuses the hit. */
nkb_status nkb_idle_slide(const nkb_profile *profile, const nkb_hit *hit, nkb_slide *slide);

/* The total slide of a combo of 1 to 100 `hits`. The hit repeats each time that the no-damage window ends, from an
 * attacker who stays on the floor at the same distance. Each repeat has the victim's new height and velocity, and
 * the next seed. `tracer` may be NULL. Returns NKB_INVALID if `hits` or the conditions are out of range, or if
 * nkb_hit_as_sent refuses a hit. */
nkb_status nkb_slide_of_combo(const nkb_profile *profile, const nkb_hit *hit, int32_t hits, const nkb_victim *victim,
                              const nkb_tracer *tracer, nkb_slide *slide);

#endif
