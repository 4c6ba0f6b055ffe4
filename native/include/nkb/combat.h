/* The rules that span hits: the no-damage window, the attack buffer and MMC's sprint flag. The caller keeps the
 * state. */
#ifndef NKB_COMBAT_H
#define NKB_COMBAT_H

#include <stdbool.h>
#include <stdint.h>

#include "nkb/profile.h"

/* A hit sets `ticks` to `maximum`, usually 20, and each tick takes one off. */
typedef struct nkb_damage_timer {
    int32_t ticks, maximum;
} nkb_damage_timer;

/* Ticks until a full hit can land; 0 when it can now. */
int32_t nkb_window_remaining(nkb_damage_timer timer);

/* Whether an attack that arrives now waits for the end of the victim's window. */
bool nkb_attack_is_buffered(const nkb_profile *profile, nkb_damage_timer victim);

/* The flag after a start-sprint or stop-sprint packet. It starts cleared, and the player's own hit clears it. */
bool nkb_sprint_flag_after(bool flag, bool starts_sprinting, nkb_damage_timer own);

/* What a server knows of an attacker's sprinting. */
typedef struct nkb_sprint {
    bool on_server; /* which a sprint hit ends */
    bool flag;      /* MMC's */
    bool on_client; /* as their last packet said, whatever they have hit since */
} nkb_sprint;

static inline bool nkb_counts_as_sprint(const nkb_profile *profile, nkb_sprint sprint) {
    if (profile->sprint_rule == NKB_EVERY_HIT) {
        return sprint.on_client || sprint.on_server;
    }
    /* `sprint-memory` takes the place of MMC's flag. */
    return profile->algorithm == NKB_MMC && profile->sprint_memory < 0 ? sprint.flag : sprint.on_server;
}

#endif
