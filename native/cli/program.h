#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "query.h"

/* These read files, and /kb has them too. */
extern const nkb_query cli_import_query, cli_fit_query;

/* Every subcommand, in the order of the overview, and then NULL. */
extern const nkb_query *const cli_commands[];

/* The whole nkb command, for main and for `java -jar`. Returns the exit status. It takes over the standard streams,
 * so it never runs in a server. */
int cli_main(int argc, char **argv);

#endif
