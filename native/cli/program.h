#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

/* The whole nkb command, for main and for `java -jar`. Returns the exit status. It takes over the standard streams,
 * so it never runs in a server. */
int cli_main(int argc, char **argv);

#endif
