#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "query.h"

/* These read files, and /kb has them too. */
extern const nkb_query cli_import_query, cli_fit_query;

/* Every subcommand, in the order of the overview, and then NULL. */
extern const nkb_query *const cli_commands[];

#endif
