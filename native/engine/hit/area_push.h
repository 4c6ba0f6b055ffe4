/* Explosions, sweeps and the mace's wave. docs/dev/explosions.md has the formulas. */
#ifndef NKB_AREA_PUSH_H
#define NKB_AREA_PUSH_H

#include "nkb/hit.h"

/* What an area push does to one victim. */
typedef struct nkb_area_effect {
    bool has_base_hit; /* an ordinary first stage, away from the centre, comes first */
    bool has_push;     /* false behind a wall, or out of reach */
    bool is_fixed;     /* the push replaces the victim's velocity, but still adds to the base hit */
    double strength;   /* the length of the game's own push */
    nkb_vector push;
} nkb_area_effect;

nkb_area_effect nkb_area_effect_of(const nkb_profile *profile, const nkb_hit *hit);

/* For a server that does not tell the centre. Puts it on the line of the game's push, so that the horizontal direction
 * is exact. */
void nkb_guess_centre(nkb_hit *hit);

bool nkb_blast_is_valid(const nkb_blast *blast);

#endif
