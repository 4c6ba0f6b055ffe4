/* Fits the keys that switch a rule on, such as `height-limit`. They have no gradient for least squares to follow. */
#ifndef NKB_FIT_THRESHOLDS_H
#define NKB_FIT_THRESHOLDS_H

#include "workspace.h"

/* Tries every interval between the rows' measures, and sets the key to the middle of the best. True if the key was in
 * another interval. */
bool nkb_fit_threshold(nkb_workspace *work, const nkb_objective *objective, nkb_key key, nkb_settings *settings);

#endif
