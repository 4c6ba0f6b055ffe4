#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "query.h"

/* NULL unless standard error is a terminal. */
nkb_progress *cli_progress(void);

#endif
