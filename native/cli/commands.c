#include "commands.h"

/* The subcommands that /kb does not have. Each is defined in its own *_command.c. */
extern const nkb_query cli_check_query, cli_replay_query, cli_simulate_query, cli_bench_query;

const nkb_query *const cli_commands[] = {
    &cli_check_query,   &nkb_show_query,
    &nkb_which_query,   &nkb_hit_query,
    &nkb_compare_query, &nkb_cps_query,
    &nkb_motion_query,  &nkb_tune_query,
    &cli_import_query,  &cli_fit_query,
    &cli_replay_query,  &cli_simulate_query,
    &cli_bench_query,   NULL,
};
