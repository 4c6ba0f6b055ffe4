#include <stdio.h>
#include <string.h>

#include "command.h"
#include "names.h"

static const cli_command *const commands[] = {&cli_check, &cli_show, &cli_which, &cli_hit, &cli_replay, NULL};

static void print_overview(FILE *stream) {
    (void)fputs("Usage: nkb COMMAND [options]\nChecks a knockback.yml, and says what its profiles do.\n\n", stream);
    for (const cli_command *const *command = commands; *command; command++) {
        (void)fprintf(stream, "  %-10s%s\n", (*command)->name, (*command)->summary);
    }
    (void)fputs("\n'nkb COMMAND --help' lists a command's options.\n"
                "Exit status: 0 done, 1 bad input or a failed comparison, 2 a wrong call.\n",
                stream);
}

static cli_exit dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return CLI_WRONG_CALL;
    }
    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_overview(stdout);
        return CLI_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        (void)puts("nkb " NKB_VERSION);
        return CLI_DONE;
    }
    nkb_nearest nearest = {.typed = name};
    for (const cli_command *const *command = commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return cli_run(*command, argc - 1, argv + 1);
        }
        nkb_nearest_offer(&nearest, (*command)->name);
    }
    (void)fprintf(stderr, "nkb: unknown command %s; try 'nkb %s'\n", nkb_quote(name).text,
                  nearest.name ? nearest.name : "--help");
    return CLI_WRONG_CALL;
}

int main(int argc, char **argv) {
    cli_exit status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("nkb: cannot write the result");
        return CLI_BAD_INPUT;
    }
    return (int)status;
}
