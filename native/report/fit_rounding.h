/* Notices how a recording's numbers were rounded, by a spreadsheet or by the game's protocol. */
#ifndef NKB_FIT_ROUNDING_H
#define NKB_FIT_ROUNDING_H

#include "fit_findings.h"

/* The last decimal that any of the values uses, such as 0.001. 0 if they are whole, or have more than five. */
double nkb_rounding_step(const double *values, size_t count);

/* Sets how far rounding can move each hit under these settings, and which quantities cause it. NULL takes the numbers
 * as exact. */
void nkb_allow_for_rounding(nkb_recording *recording, const nkb_settings *settings);

#endif
