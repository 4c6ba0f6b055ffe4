#include "command.h"
#include "hit_report.h"

static cli_exit run(cli_call *call) {
    nkb_hit_question question = {.distance = 2.5, .sprint = cli_value(call, "sprint") != NULL};
    double level = 0;
    if (!cli_number(call, "distance", 0, 64, false, &question.distance) ||
        !cli_number(call, "knockback", 0, INT16_MAX, true, &level)) {
        return CLI_WRONG_CALL;
    }
    question.knockback_level = (int32_t)level;
    const nkb_named_profile *profile = cli_profile(call, cli_value(call, "profile"), true);
    return profile && nkb_report_hit(profile, &question, cli_value(call, "json") != NULL, &call->out) == NKB_OK
               ? CLI_DONE
               : CLI_BAD_INPUT;
}

const cli_command cli_hit = {
    .name = "hit",
    .operands = "",
    .summary = "Compute one hit on a victim who stands straight ahead of the attacker, along +z.",
    .options = {CLI_PROFILE_OPTION,
                {"distance", "BLOCKS", "between the two players (default 2.5)", false},
                {"sprint", NULL, "a sprint hit", false},
                {"knockback", "LEVEL", "of the Knockback enchantment (default 0)", false},
                CLI_CONFIG_OPTION,
                CLI_JSON_OPTION},
    .run = run,
};
