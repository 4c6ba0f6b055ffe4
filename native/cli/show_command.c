#include "command.h"
#include "config_report.h"

static cli_exit run(cli_call *call) {
    const nkb_named_profile *profile = cli_profile(call, call->operands[0], false);
    if (!profile) {
        return CLI_BAD_INPUT;
    }
    (cli_value(call, "json") ? nkb_report_profile_json : nkb_report_profile)(call->config, profile, &call->out);
    return CLI_DONE;
}

const cli_command cli_show = {
    .name = "show",
    .operands = "PROFILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Print every value in force in a profile, and where it comes from.",
    .options = {CLI_CONFIG_OPTION, CLI_JSON_OPTION},
    .run = run,
};
