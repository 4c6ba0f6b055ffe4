/* A player's box among blocks. Positions are those of the feet. */
#ifndef NKB_TERRAIN_H
#define NKB_TERRAIN_H

#include "nkb/ping.h"

typedef enum nkb_axis {
    NKB_X,
    NKB_Y,
    NKB_Z,
} nkb_axis;

nkb_box nkb_player_box(nkb_vector position);

/* As much of a move along one axis as the solids allow. As in the game, one that the player is inside stops nothing. */
double nkb_free_move(const nkb_terrain *terrain, nkb_vector position, nkb_axis axis, double wanted);

/* In one, or standing on it. */
bool nkb_touches_special_block(const nkb_terrain *terrain, nkb_vector position);

#endif
