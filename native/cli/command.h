#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "query.h"

/* Parses the arguments after the subcommand's name, answers the query and prints what it made. */
nkb_outcome cli_run(const nkb_query *query, int argc, char **argv);

#endif
