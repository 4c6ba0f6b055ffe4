/* Small random subsets of the rows, on which a guess is quick to try. */
#ifndef NKB_FIT_PICK_ROWS_H
#define NKB_FIT_PICK_ROWS_H

#include "workspace.h"

/* `count` rows, from 2 to NKB_MAX_PICKED. Up to half are rows whose error under `settings` exceeds `max_error`, and
 * these come first. The result is valid until the next call. */
nkb_rows nkb_pick_rows(nkb_workspace *work, const nkb_objective *objective, const nkb_settings *settings,
                       double max_error, size_t count);

#endif
