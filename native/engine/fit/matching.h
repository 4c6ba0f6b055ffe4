/* Settings that match every row of a set, within a tolerance. */
#ifndef NKB_FIT_MATCHING_H
#define NKB_FIT_MATCHING_H

#include "workspace.h"

/* In packet units. Covers the rounding of the game's floats. */
#define NKB_FLOAT_ERROR 0.01

/* Selects the rows that the settings nearly match, and finds the smallest tolerance at which some settings match them
 * all. Moves `settings` there. The rows are valid until the next call. */
nkb_objective nkb_matched_rows(nkb_workspace *work, nkb_rows rows, nkb_settings *settings);

bool nkb_matches_all(const nkb_objective *matched, const nkb_settings *settings);

/* Moves `keys` until every row is matched: from their values, then from `restarts` random ones. On failure the settings
 * do not change. */
bool nkb_match_all(nkb_workspace *work, const nkb_objective *matched, nkb_keys keys, int restarts,
                   nkb_settings *settings);

#endif
