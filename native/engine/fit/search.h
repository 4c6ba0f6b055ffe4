/* Looks for the settings that match the most rows, among strays and local minima. */
#ifndef NKB_FIT_SEARCH_H
#define NKB_FIT_SEARCH_H

#include "least_squares.h"

/* An optional key must match more rows than this that nothing else does. */
#define NKB_KEY_PRICE 2

/* Improves the settings of each algorithm. One that is far behind the best is given up early. */
void nkb_search(nkb_workspace *work, nkb_rows rows, nkb_settings candidates[NKB_SERVER]);

#endif
