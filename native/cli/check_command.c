#include "command.h"
#include "config_report.h"
#include "files.h"

static cli_exit run(cli_call *call) {
    nkb_config *config = cli_load_config(call->operands[0], &call->messages);
    if (!config) {
        return CLI_BAD_INPUT;
    }
    nkb_buffer_print(&call->out, "%s is valid: ", nkb_config_file_name(config));
    nkb_report_summary(config, &call->out);
    nkb_config_free(config);
    return CLI_DONE;
}

const cli_command cli_check = {
    .name = "check",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "List the errors of a knockback.yml, or sum it up in a line.",
    .run = run,
};
