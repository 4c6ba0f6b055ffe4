#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "query.h"

/* Every subcommand, in the order of the overview, and then NULL. */
extern const nkb_query *const cli_commands[];

#endif
