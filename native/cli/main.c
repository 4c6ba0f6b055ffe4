#include <stdio.h>
#include <string.h>

#include "command.h"
#include "names.h"

static const nkb_query *const commands[] = {
    &cli_check_query, &nkb_show_query,   &nkb_which_query,  &nkb_hit_query,      &nkb_compare_query,
    &nkb_cps_query,   &nkb_motion_query, &cli_replay_query, &cli_simulate_query, NULL,
};

static void print_overview(FILE *stream) {
    (void)fputs("Usage: nkb COMMAND [options]\nChecks a knockback.yml, and says what its profiles do.\n\n", stream);
    for (const nkb_query *const *command = commands; *command; command++) {
        (void)fprintf(stream, "  %-10s%s\n", (*command)->name, (*command)->summary);
    }
    (void)fputs("\n'nkb COMMAND --help' lists a command's options.\n"
                "Exit status: 0 done, 1 bad input or a failed comparison, 2 a wrong call.\n",
                stream);
}

static nkb_outcome dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return NKB_WRONG_CALL;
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
    for (const nkb_query *const *command = commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return cli_run(*command, argc - 1, argv + 1);
        }
        nkb_nearest_offer(&nearest, (*command)->name);
    }
    (void)fprintf(stderr, "nkb: unknown command %s; try 'nkb %s'\n", nkb_quote(name).text,
                  nearest.name ? nearest.name : "--help");
    return NKB_WRONG_CALL;
}

int main(int argc, char **argv) {
    nkb_outcome status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("nkb: cannot write the result");
        return NKB_BAD_INPUT;
    }
    return (int)status;
}
