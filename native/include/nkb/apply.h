/* A hit on a running server. The caller knows that the push is this hit's; nothing here looks at what the server made
 * of it. No call allocates or keeps state. */
#ifndef NKB_APPLY_H
#define NKB_APPLY_H

#include "nkb/combat.h"
#include "nkb/hit.h"
#include "nkb/ping.h"

typedef struct nkb_live_hit {
    nkb_hit hit; /* `sprinting` is not read: the profile's rule decides it from `sprint` */
    nkb_sprint sprint;
    nkb_forecast forecast; /* the profile starts from its prediction, if it has one */
    bool lacks_centre;     /* of an explosion or a wave: the game's push then shows where it came from */
} nkb_live_hit;

/* A hit's velocity on its way through the profile, in blocks a tick. */
typedef struct nkb_stage_results {
    nkb_vector after_first, after_second;
    nkb_vector final_velocity; /* after resistance, the height limit and the bounds */
} nkb_stage_results;

typedef struct nkb_applied_hit {
    nkb_hit hit; /* as the profile had it, so that nkb_hit_compute gives the same result */
    nkb_stage_results stages;
    nkb_vector velocity;   /* finite, and within the packet's range */
    nkb_vector after_step; /* what one tick on an ordinary floor, or in the air, leaves of it */
    bool had_first_stage;
    bool is_sent_after_step; /* as the modern game sends a projectile's or a mob's push */
    bool may_be_resisted;    /* an old server may send nothing for this hit, and the profile lets that stand */
    bool only_adds;          /* an area push that adds to the victim's velocity, and does not replace it */
} nkb_applied_hit;

typedef enum nkb_verdict {
    NKB_APPLIED,
    NKB_NOT_COVERED, /* the profile leaves this kind of hit to the server */
    NKB_NOT_FINITE,  /* an input is out of range, or not a number */
} nkb_verdict;

/* Only `result->hit` is specified unless the verdict is NKB_APPLIED. */
nkb_verdict nkb_apply_profile(const nkb_profile *profile, const nkb_live_hit *live, nkb_applied_hit *result);

#endif
