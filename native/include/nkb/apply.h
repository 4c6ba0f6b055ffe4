/* A hit on a running server. This is nkb_hit_compute together with what a plugin needs around it: the sprint rule,
 * ping compensation, and how to send the result.
 *
 *     nkb_live_hit live = {.hit = {.victim_z = 2.5}, .sprint = {.on_server = true}};
 *     nkb_applied_hit applied;
 *     if (nkb_apply_profile(profile, &live, &applied) == NKB_APPLIED) {
 *         nkb_vector sent = applied.is_sent_after_step ? applied.after_step : applied.velocity;
 *         printf("%d\n", nkb_packet_of(sent).z);
 *     }
 *
 * You decide which of the server's pushes belongs to the hit, and replace it. No call here allocates or keeps state. */
#ifndef NKB_APPLY_H
#define NKB_APPLY_H

#include "nkb/combat.h"
#include "nkb/hit.h"
#include "nkb/ping.h"

/* What the server knows about a hit. Start from {0}. */
typedef struct nkb_live_hit {
    nkb_hit hit;           /* its `sprinting` is ignored: the profile decides that from `sprint` */
    nkb_sprint sprint;     /* the attacker's */
    nkb_forecast forecast; /* from ping.h; used only if its outlook is NKB_PREDICTED */
    bool lacks_centre;     /* an explosion's or a wave's centre is unknown: estimate it from `hit.blast.game_push` */
    bool is_unasked;       /* no safe zone could stop this explosion, so it gives no more than the game's own push */
} nkb_live_hit;

/* The victim's velocity after each step of a hit, in blocks per tick. A step that does not run changes nothing. */
typedef struct nkb_stage_results {
    nkb_vector after_first, after_second;
    nkb_vector final_velocity; /* after resistance, the height limit and the bounds */
} nkb_stage_results;

typedef struct nkb_applied_hit {
    nkb_hit hit; /* with the sprint, the forecast and the centre filled in, so nkb_hit_compute can repeat it */
    nkb_stage_results stages; /* for explaining the hit */
    nkb_vector velocity;      /* the final velocity, clamped to NKB_PACKET_LIMIT */
    nkb_vector after_step;    /* that velocity after one tick of gravity and drag, in the air or on an ordinary floor */
    bool had_first_stage;     /* false if the victim's resistance roll skipped it */
    bool is_sent_after_step;  /* send `after_step`, as the modern game does for a projectile's or a mob's hit */
    bool may_be_resisted;     /* resistance is a chance here: if the server's own roll sends nothing, send nothing */
    bool only_adds;           /* an area push that was added to the victim's velocity, and did not replace it */
    bool has_push;            /* false for an area push that does not reach the victim */
    /* For an explosion that only scales or is unasked, and that the game delivers itself: what multiplies each axis of
     * the game's push, and what that adds to it. */
    nkb_vector factors, extra;
} nkb_applied_hit;

typedef enum nkb_verdict {
    NKB_APPLIED,     /* the result is complete */
    NKB_NOT_COVERED, /* the profile leaves this kind of hit to the server */
    NKB_NOT_FINITE,  /* an input is out of range or not finite, or the result would not be finite */
} nkb_verdict;

/* Computes the hit. Unless it returns NKB_APPLIED, only `result->hit` is specified. */
nkb_verdict nkb_apply_profile(const nkb_profile *profile, const nkb_live_hit *live, nkb_applied_hit *result);

#endif
