/* The rules that span several hits: the no-damage window, the attack buffer and sprinting. You keep each player's
 * state, and these functions only read it. None can fail.
 *
 * After a hit the victim is immune to further knockback for half of their damage timer, usually 10 ticks. That time
 * is the "no-damage window".
 *
 *     nkb_damage_timer victim = {.ticks = 11, .maximum = 20};
 *     if (nkb_attack_is_buffered(profile, victim)) {
 *         printf("Repeat the attack in %d tick.\n", nkb_window_remaining(victim));
 *     }
 */
#ifndef NKB_COMBAT_H
#define NKB_COMBAT_H

#include <stdbool.h>
#include <stdint.h>

#include "nkb/profile.h"

/* Bukkit's noDamageTicks and maximumNoDamageTicks. A hit sets `ticks` to `maximum`, usually 20, and each tick
 * subtracts one. */
typedef struct nkb_damage_timer {
    int32_t ticks, maximum;
} nkb_damage_timer;

/* Ticks until a full hit can land; 0 if it can now. A negative maximum counts as 0. */
int32_t nkb_window_remaining(nkb_damage_timer timer);

/* True if an attack that arrives now is early by no more than the profile's `attack-buffer`. Hold it, and make it
 * when the victim's window ends. */
bool nkb_attack_is_buffered(const nkb_profile *profile, nkb_damage_timer victim);

/* The new value of the `mmc` algorithm's sprint flag after a start-sprint or stop-sprint packet. `own` is that
 * player's timer. A start sets the flag. A stop clears it only during their own no-damage window. Begin with false,
 * and clear the flag yourself when the player lands a hit that has a second stage. */
bool nkb_sprint_flag_after(bool flag, bool starts_sprinting, nkb_damage_timer own);

/* What a server knows about an attacker's sprinting. */
typedef struct nkb_sprint {
    bool on_server; /* the server's own state, which a sprint hit ends */
    bool flag;      /* from nkb_sprint_flag_after */
    bool on_client; /* as their last packet said, even if they have hit since */
} nkb_sprint;

/* Whether the profile treats a melee hit as a sprint hit: the value for nkb_hit's `sprinting`. */
static inline bool nkb_counts_as_sprint(const nkb_profile *profile, nkb_sprint sprint) {
    if (profile->sprint_rule == NKB_EVERY_HIT) {
        return sprint.on_client || sprint.on_server;
    }
    /* `sprint-memory` takes the place of MMC's flag. */
    return profile->algorithm == NKB_MMC && profile->sprint_memory < 0 ? sprint.flag : sprint.on_server;
}

#endif
