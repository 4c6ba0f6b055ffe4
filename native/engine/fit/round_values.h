/* Among all the settings that match the same rows, finds those that a person would have typed. */
#ifndef NKB_FIT_ROUND_VALUES_H
#define NKB_FIT_ROUND_VALUES_H

#include "least_squares.h"

/* Covers the rounding of the game's floats. */
#define NKB_HAIR 0.01

/* The rows that the settings match, with the least slack that lets some settings match them all, which the settings
 * then do. They last until the next call. */
nkb_goal nkb_matched_rows(nkb_workspace *work, nkb_rows rows, nkb_settings *settings);

/* Moves `keys` until every row is matched, from where they are and then from `restarts` other places. On failure the
 * settings are as they were. */
bool nkb_reach(nkb_workspace *work, const nkb_goal *matched, nkb_keys keys, int restarts, nkb_settings *settings);

/* Defaults where they match, and otherwise the shortest decimals. */
void nkb_round_values(nkb_workspace *work, const nkb_goal *matched, nkb_settings *settings);

#endif
