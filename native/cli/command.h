/* A subcommand: one definition drives its parsing and its help. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "nkb/config.h"

typedef enum cli_exit {
    CLI_DONE,
    CLI_BAD_INPUT,
    CLI_WRONG_CALL,
} cli_exit;

enum {
    CLI_MOST_OPTIONS = 24
};

typedef struct cli_option {
    const char *name;
    const char *value; /* its name in the help; NULL for a switch */
    const char *help;
    bool is_required;
} cli_option;

typedef struct cli_call {
    const struct cli_command *command;
    const char *values[CLI_MOST_OPTIONS];
    char **operands;
    int operand_count;
    nkb_config *config;       /* from --config, else the built-ins */
    nkb_buffer out, messages; /* printed once the command returns */
} cli_call;

typedef struct cli_command {
    const char *name;
    const char *operands;
    int fewest_operands, most_operands;
    const char *summary;
    cli_option options[CLI_MOST_OPTIONS];
    cli_exit (*run)(cli_call *call);
} cli_command;

#define CLI_CONFIG_OPTION                                                                                              \
    { "config", "FILE", "a knockback.yml; without it, only the built-in profiles", false }
#define CLI_PROFILE_OPTION                                                                                             \
    { "profile", "NAME", "the profile to use", true }
#define CLI_JSON_OPTION                                                                                                \
    { "json", NULL, "print one JSON value", false }

extern const cli_command cli_check, cli_show, cli_which, cli_hit, cli_replay;

/* Parses the arguments after the subcommand's name, runs it and prints what it made. */
cli_exit cli_run(const cli_command *command, int argc, char **argv);

/* NULL when the option is not given, and "" for a switch that is. */
const char *cli_value(const cli_call *call, const char *option);

NKB_PRINTF(2, 3) cli_exit cli_wrong_call(cli_call *call, const char *format, ...);

/* Leaves *number alone when the option is not given. False after reporting a wrong call. */
bool cli_number(cli_call *call, const char *option, double minimum, double maximum, bool is_whole, double *number);

/* NULL after reporting that there is none, or, with `needs_formula`, that it leaves hits to the server. */
const nkb_named_profile *cli_profile(cli_call *call, const char *name, bool needs_formula);

#endif
