#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "query.h"

/* The queries that need files. */
extern const nkb_query cli_check_query, cli_replay_query, cli_simulate_query;

/* Parses the arguments after the subcommand's name, answers the query and prints what it made. */
nkb_outcome cli_run(const nkb_query *query, int argc, char **argv);

#endif
