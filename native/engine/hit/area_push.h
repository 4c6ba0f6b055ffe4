/* Explosions, sweeps and the mace's wave. docs/dev/explosions.md has the formulas. */
#ifndef NKB_AREA_PUSH_H
#define NKB_AREA_PUSH_H

#include "nkb/hit.h"

/* What an area push does to one victim. */
typedef struct nkb_area_effect {
    bool has_base_hit; /* an ordinary first stage, away from the centre, comes first */
    bool has_push;     /* false behind a wall, or out of reach */
    bool is_fixed;     /* the push replaces the victim's velocity, but still adds to the base hit */
    nkb_vector game_push, push;
} nkb_area_effect;

static inline const nkb_area_push *nkb_area_push_for(const nkb_profile *profile, const nkb_hit *hit) {
    return &profile->area.kinds[hit->attack - NKB_FIREBALL][hit->is_self];
}

nkb_area_effect nkb_area_effect_of(const nkb_profile *profile, const nkb_hit *hit);

/* What is left of an area push under a `resistance` rule that weakens it. */
nkb_vector nkb_resisted_push(const nkb_profile *profile, const nkb_hit *hit, nkb_vector push);

/* What multiplies each axis of the game's push, so that it is as strong as the profile's. */
nkb_vector nkb_blast_factors(const nkb_profile *profile, const nkb_hit *hit, nkb_area_effect effect, bool is_unasked);

/* For an exposed victim whose Blast Protection has left nothing of the game's push. */
void nkb_guess_power(nkb_hit *hit);

/* For a server that does not tell the centre. Puts it on the line of the game's push, so that the horizontal direction
 * is exact. */
void nkb_guess_centre(nkb_hit *hit);

bool nkb_blast_is_valid(const nkb_blast *blast);

#endif
