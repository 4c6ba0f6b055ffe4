#include "program.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "command.h"
#include "commands.h"
#include "nearest.h"
#include "quote.h"
#include "system.h"

enum {
    /* What a shell reports of a program that SIGPIPE has ended. A JVM survives that signal. */
    CLOSED_PIPE_STATUS = 141
};

static void print_overview(FILE *stream) {
    (void)fputs("Usage: nkb COMMAND [options]\nChecks a knockback.yml and shows what its profiles do.\n\n", stream);
    for (const nkb_query *const *command = cli_commands; *command; command++) {
        (void)fprintf(stream, "  %-10s%s\n", (*command)->name, (*command)->summary);
    }
    (void)fputs("\nType 'nkb COMMAND --help' to see a command's options.\nExit status: 0 success, 1 bad input or "
                "results that do not match, 2 a mistake in the command.\n",
                stream);
}

static nkb_outcome dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return NKB_USAGE_ERROR;
    }
    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_overview(stdout);
        return NKB_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        (void)puts("nkb " NKB_VERSION);
        return NKB_DONE;
    }
    nkb_nearest nearest = {.typed = name};
    for (const nkb_query *const *command = cli_commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return cli_run(*command, argc - 1, argv + 1);
        }
        nkb_nearest_offer(&nearest, (*command)->name);
    }
    (void)fprintf(stderr, "nkb: Unknown command %s. Try 'nkb %s'.\n", nkb_quote(name).text,
                  nearest.name ? nearest.name : "--help");
    return NKB_USAGE_ERROR;
}

static int finish_output(nkb_outcome outcome) {
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return (int)outcome;
    }
    if (errno == EPIPE) {
        return CLOSED_PIPE_STATUS;
    }
    perror("nkb: Cannot write the result");
    return NKB_BAD_INPUT;
}

int cli_main(int argc, char **argv) {
    cli_system_enter();
    int status = finish_output(dispatch(argc, argv));
    (void)fflush(stderr);
    cli_system_leave();
    return status;
}
