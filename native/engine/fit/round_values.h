/* Among all the settings that match the same rows, finds those that a person would have typed. */
#ifndef NKB_FIT_ROUND_VALUES_H
#define NKB_FIT_ROUND_VALUES_H

#include "workspace.h"

/* Resets each key whose default also matches, and gives the others the fewest decimals that do. */
void nkb_round_values(nkb_workspace *work, const nkb_objective *matched, nkb_settings *settings);

#endif
