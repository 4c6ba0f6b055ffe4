#include <stdio.h>
#include <string.h>

#include "command.h"
#include "config_report.h"
#include "names.h"
#include "nkb/vector.h"
#include "number.h"

static bool parse_position(const char *text, nkb_vector *position) {
    double *axes[] = {&position->x, &position->y, &position->z};
    for (size_t axis = 0; axis < 3; axis++) {
        char number[64];
        size_t length = strcspn(text, ",");
        (void)snprintf(number, sizeof number, "%.*s", (int)length, text);
        if (length >= sizeof number || !nkb_number_parse(number, axes[axis]) || text[length] != (axis < 2 ? ',' : 0)) {
            return false;
        }
        text += length + 1;
    }
    return true;
}

static cli_exit run(cli_call *call) {
    nkb_vector position;
    if (!parse_position(cli_value(call, "at"), &position)) {
        return cli_wrong_call(call, "--at is %s; write three numbers, such as 10.5,64,-3",
                              nkb_quote(cli_value(call, "at")).text);
    }
    nkb_world *world = nkb_world_open(call->config, cli_value(call, "world"));
    if (!world) {
        call->out.failed = true;
        return CLI_BAD_INPUT;
    }
    nkb_choice choice = nkb_world_choose(world, position.x, position.y, position.z);
    (cli_value(call, "json") ? nkb_report_choice_json : nkb_report_choice)(call->config, choice, &call->out);
    nkb_world_close(world);
    return CLI_DONE;
}

const cli_command cli_which = {
    .name = "which",
    .operands = "",
    .summary = "Name the profile that a victim gets at a place, then the rule that chose it.",
    .options = {{"world", "NAME", "the victim's world", true},
                {"at", "X,Y,Z", "the position of the victim's feet", true},
                CLI_CONFIG_OPTION,
                CLI_JSON_OPTION},
    .run = run,
};
