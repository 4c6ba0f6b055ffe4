/* One hit. No call here allocates or keeps state. docs/knockback.md has the formulas. */
#ifndef NKB_HIT_H
#define NKB_HIT_H

#include <stdbool.h>
#include <stdint.h>

#include "nkb/profile.h"
#include "nkb/vector.h"

/* Ticks after which `compound` forgets a push. */
#define NKB_COMPOUND_TICKS 60

/* The last push that the victim got, for `compound`. The caller keeps it for each victim: the velocity that was sent,
 * and from then on a count of their ticks on and off the ground, until the next push or NKB_COMPOUND_TICKS. */
typedef struct nkb_earlier_push {
    nkb_vector velocity;
    int32_t air_ticks, ground_ticks; /* each 0 or more */
    bool has_landed;                 /* they have come down on a block since, so it no longer decides their fall */
    bool is_known;                   /* false for no such push */
} nkb_earlier_push;

/* The eyes of a standing player, in blocks above the feet. */
#define NKB_EYE_HEIGHT ((double)1.62F)

/* An explosion or a mace's wave. Give either the game's push, or the power from which the engine
 * works that push out. */
typedef struct nkb_blast {
    nkb_vector game_push; /* what the game would add to the velocity; read only when `power` is 0 */
    double power;      /* 4 for TNT; it reaches twice this many blocks. For a wave, 1, or 2 after a fall of over 5. */
    double exposure;   /* the share of the victim that no block hides from it, 0 to 1 */
    double eye_height; /* the victim's, in blocks above their feet */
    bool is_direct;    /* the fireball or wind charge struck the victim; the velocity is from before that */
    bool is_in_window; /* another hit's no-damage window was still open */
} nkb_blast;

/* Zero is a valid value for every member. Positions are in blocks, and velocities in blocks a tick.
 * For a projectile, the attacker is the shooter at the moment of impact. For an explosion it is the centre, and for a
 * mace's wave the feet of whoever the mace struck. */
typedef struct nkb_hit {
    double attacker_x, attacker_z;
    double victim_x, victim_z;
    double victim_height;       /* above the attacker */
    nkb_vector victim_velocity; /* the server's copy, before the hit */
    double resistance;          /* the victim's, 0 to 1 */
    uint64_t seed;              /* decides every chance: resistance, spread, and the direction on one spot */
    float attacker_yaw;         /* degrees, not wrapped: 0 faces +z and 90 faces -x */
    int32_t level;              /* of Knockback, or of an arrow's Punch; 0 or more */
    nkb_attack attack;
    bool sprinting; /* as the profile's sprint rule counts it: see combat.h */
    bool victim_airborne, victim_is_mob;
    bool resistance_scales; /* as it does from 1.16; before, it is a chance to skip the first stage */
    double projectile_x, projectile_z, projectile_vx, projectile_vz;
    double attacker_vx, attacker_vz;
    float attack_knockback; /* the attacker's attribute, in Knockback levels; 0 or more */
    bool is_stab;           /* a spear's hit: it follows the attacker's facing, and sprinting adds nothing */

    /* Only some keys read the rest. */
    float victim_yaw;      /* degrees, as the attacker's */
    bool victim_sprinting; /* as their last packet said */
    bool is_self;          /* the projectile or the explosion is the victim's own */
    /* For `sprint-memory`: 1 in the tick in which the sprint ended, 2 in the next, and so on; 0 for no such sprint. The
     * caller keeps the tick of each player's last stop. A sprint hit also ends the attacker's, under `w-tap`. */
    int32_t attacker_sprint_ticks_ago, victim_sprint_ticks_ago;
    nkb_earlier_push earlier;
    nkb_blast blast;
} nkb_hit;

static inline bool nkb_profile_covers_hit(const nkb_profile *profile, const nkb_hit *hit) {
    if (hit->is_self && !hit->victim_is_mob) {
        return (unsigned)hit->attack < NKB_ATTACK_COUNT && (profile->covered_self >> hit->attack & 1);
    }
    return nkb_profile_covers(profile, hit->attack, hit->victim_is_mob);
}

/* The power that a kind of explosion or wave usually has. A fireball's is that of bedwars; a ghast's is 1. */
double nkb_usual_power(nkb_attack attack);

typedef struct nkb_hit_result {
    nkb_vector velocity; /* finite, and not yet clamped */
    double attacker_vx, attacker_vz;
    nkb_packet packet;
    bool had_first_stage;
    bool had_second_stage; /* which slows the attacker and ends their sprint */
} nkb_hit_result;

/* NKB_INVALID, leaving the result unspecified, for a hit that the profile does not cover, an input that is out of range
 * or not finite, or one so large that the result would not be finite. */
nkb_status nkb_hit_compute(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result);

/* The same, but with the velocity and the packet that the victim gets. The two differ under `modern`, which moves a
 * player for one tick before it sends a projectile's or a mob's push. */
nkb_status nkb_hit_as_sent(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result);

#endif
