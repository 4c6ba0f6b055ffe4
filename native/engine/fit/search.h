/* A global search for the settings that match the most rows, despite outliers and local minima. */
#ifndef NKB_FIT_SEARCH_H
#define NKB_FIT_SEARCH_H

#include "workspace.h"

/* An optional key must explain more than this many rows that nothing else does. */
#define NKB_KEY_PENALTY 2

/* Improves the settings of each algorithm. One that is far behind the best is given up early. */
void nkb_search(nkb_workspace *work, nkb_rows rows, nkb_settings candidates[NKB_SERVER]);

#endif
