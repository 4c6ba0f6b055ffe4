/* The knockback of one hit. Fill in an nkb_hit, and compute it with a profile from profile.h or config.h.
 *
 *     nkb_hit hit = {.victim_z = 2.5, .victim_velocity = {0, NKB_RESTING_VY, 0}, .sprinting = true};
 *     nkb_hit_result result;
 *     if (nkb_hit_compute(profile, &hit, &result) == NKB_OK) {
 *         printf("%d %d %d\n", result.packet.x, result.packet.y, result.packet.z);
 *     }
 *
 * A hit has two stages, as in the game. The first pushes the victim away from the attacker. The second adds the
 * extra push of sprinting, Knockback or Punch. docs/dev/knockback.md has the formulas.
 *
 * No call here allocates or keeps state, and the same input gives the same bits on every platform. */
#ifndef NKB_HIT_H
#define NKB_HIT_H

#include <stdbool.h>
#include <stdint.h>

#include "nkb/profile.h"
#include "nkb/vector.h"

/* The `compound` key ignores a push that is more than this many ticks old. */
#define NKB_COMPOUND_TICKS 60

/* The victim's last push, for the `compound` key. Keep one for each victim: store the velocity that was sent, then
 * count their ticks on and off the ground until the next push, or until NKB_COMPOUND_TICKS have passed. */
typedef struct nkb_earlier_push {
    nkb_vector velocity;             /* as it was sent, in blocks per tick */
    int32_t air_ticks, ground_ticks; /* since then; each 0 or more */
    bool has_landed;                 /* they have landed since, so the push no longer decides their vertical velocity */
    bool is_known;                   /* false for no earlier push; the other members are then ignored */
} nkb_earlier_push;

/* The eyes of a standing player, in blocks above the feet. */
#define NKB_EYE_HEIGHT ((double)1.62F)

/* TNT explodes this many blocks above the floor on 1.8. A fixed push counts from there on every server. */
#define NKB_TNT_CENTRE ((double)0.49F)

/* An explosion, or the wave of a mace's smash attack. Give either `game_push`, or the `power` from which the engine
 * computes that push. */
typedef struct nkb_blast {
    nkb_vector game_push; /* what the game would add to the velocity; used only when `power` is 0 */
    /* 0 or more. An explosion reaches twice this many blocks; see nkb_usual_power. For a wave it is 1, or 2 after a
     * fall of more than 5 blocks. */
    double power;
    double exposure;   /* the fraction of the victim that no block hides from an explosion, 0 to 1 */
    double eye_height; /* the victim's, in blocks above their feet; usually NKB_EYE_HEIGHT */
    bool is_direct;    /* the fireball or wind charge struck the victim; give their velocity from before that */
    bool is_in_window; /* the victim was still in another hit's no-damage window (combat.h) */
    /* A plugin pushed the victim for this explosion. They get the fixed push even behind a wall, or out of reach. */
    bool is_pushed_by_plugin;
} nkb_blast;

/* What the formulas read. Zero is valid for every member, so start from {0}: a player's melee hit on a player. Every
 * number must be finite. Positions are those of the feet, in blocks, and velocities are in blocks per tick. */
typedef struct nkb_hit {
    /* For a projectile, this is the shooter at the moment of impact. For an explosion it is the centre, and for a
     * mace's wave whoever the mace struck. */
    double attacker_x, attacker_z;
    double victim_x, victim_z;
    double victim_height;       /* the victim's y minus the attacker's */
    nkb_vector victim_velocity; /* the server's copy before the hit; y is NKB_RESTING_VY for a standing player */
    double resistance;          /* the victim's knockback resistance, 0 to 1 */
    /* Decides everything random: the resistance roll, the spread, and the direction when both stand on the same
     * spot. Any number will do. Give each hit a new one. */
    uint64_t seed;
    float attacker_yaw;   /* degrees, as the server has it: do not wrap it, since the game's rounding depends on it */
    int32_t level;        /* of Knockback, or of an arrow's Punch; 0 or more */
    nkb_attack attack;    /* what made the hit */
    bool sprinting;       /* the attacker, as nkb_counts_as_sprint in combat.h decides */
    bool victim_airborne; /* the victim is not on the ground */
    bool victim_is_mob;   /* the victim is not a player */
    /* Only for `resistance: game`. Set it from 1.16, where resistance weakens the push; before, it is a chance to skip
     * the first stage. The `modern` algorithm weakens the push either way. */
    bool resistance_scales;
    double projectile_x, projectile_z; /* at the impact; only for a projectile */
    double projectile_vx, projectile_vz;
    double attacker_vx, attacker_vz; /* only for the result's copy of them */
    float attack_knockback;          /* the attacker's attribute of that name, in Knockback levels; 0 or more */
    bool is_stab;                    /* a spear's hit: it follows the attacker's facing, and sprinting adds nothing */

    /* The rest matter only for some keys, and for area pushes. */
    float victim_yaw;      /* degrees */
    bool victim_sprinting; /* as their last packet said */
    bool is_self;          /* the projectile or the explosion is the victim's own */
    /* For `sprint-memory`: 1 in the tick in which the player's sprint ended, 2 in the next, and so on; 0 for no such
     * sprint. Keep the tick of each player's last stop. Under `sprint-rule: w-tap`, a sprint hit is a stop too. */
    int32_t attacker_sprint_ticks_ago, victim_sprint_ticks_ago;
    nkb_earlier_push earlier; /* for `compound` */
    nkb_blast blast;          /* for an explosion or a mace's wave */
} nkb_hit;

/* True if the profile decides this hit's knockback, and false if it leaves the hit to the server. Unlike
 * nkb_profile_covers, it knows about a player's own projectiles and explosions. */
static inline bool nkb_profile_covers_hit(const nkb_profile *profile, const nkb_hit *hit) {
    if (hit->is_self && !hit->victim_is_mob) {
        return (unsigned)hit->attack < NKB_ATTACK_COUNT && (profile->covered_self >> hit->attack & 1);
    }
    return nkb_profile_covers(profile, hit->attack, hit->victim_is_mob);
}

/* A typical nkb_blast power: 4 for TNT, 6 for a crystal, 1.2 for a wind charge, 3 for another explosion (a
 * creeper's), 1 for a wave, and 2 for a fireball, as in bedwars (a ghast's is 1). 0 for any other attack. */
double nkb_usual_power(nkb_attack attack);

typedef struct nkb_hit_result {
    nkb_vector velocity;             /* the victim's new velocity: finite, but it may exceed NKB_PACKET_LIMIT */
    double attacker_vx, attacker_vz; /* times `attacker-slowdown` after a melee second stage; otherwise unchanged */
    nkb_packet packet;               /* nkb_packet_of(velocity) */
    bool had_first_stage;            /* false if the victim's resistance roll skipped it */
    bool had_second_stage;           /* in melee, that also ends the attacker's sprint */
} nkb_hit_result;

/* Computes the victim's velocity right after the hit. Returns NKB_INVALID, with `result` unspecified, if the profile
 * does not cover the hit, if an input is out of range or not finite, or if the result would not be finite. */
nkb_status nkb_hit_compute(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result);

/* The same, but gives the velocity and the packet that reach the client. They differ only under `modern`, where a
 * player who is hit by a projectile or a mob gets one tick of drag and gravity before the packet is sent. */
nkb_status nkb_hit_as_sent(const nkb_profile *profile, const nkb_hit *hit, nkb_hit_result *result);

#endif
