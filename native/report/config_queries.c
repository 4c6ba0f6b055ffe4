#include "config_report.h"
#include "names.h"
#include "position.h"
#include "query.h"

static nkb_outcome show(nkb_request *request) {
    const nkb_named_profile *profile = nkb_request_profile(request, request->operands[0]);
    if (!profile) {
        return NKB_BAD_INPUT;
    }
    (nkb_value(request, "json") ? nkb_report_profile_json : nkb_report_profile)(request->config, profile,
                                                                                &request->out);
    return NKB_DONE;
}

const nkb_query nkb_show_query = {
    .name = "show",
    .operands = "PROFILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Print every value in force in a profile, and where it comes from.",
    .options = {NKB_CONFIG_OPTION, NKB_JSON_OPTION},
    .answer = show,
};

static nkb_outcome which(nkb_request *request) {
    double at[3];
    if (!nkb_read_positions(nkb_value(request, "at"), at, 3)) {
        return nkb_wrong_call(request, "--at is %s; write three numbers, such as 10.5,64,-20",
                              nkb_quote(nkb_value(request, "at")).text);
    }
    nkb_world *world = nkb_world_open(request->config, nkb_value(request, "world"));
    if (!world) {
        request->out.failed = true;
        return NKB_BAD_INPUT;
    }
    nkb_choice choice = nkb_world_choose(world, at[0], at[1], at[2]);
    (nkb_value(request, "json") ? nkb_report_choice_json : nkb_report_choice)(request->config, choice, &request->out);
    nkb_world_close(world);
    return NKB_DONE;
}

const nkb_query nkb_which_query = {
    .name = "which",
    .operands = "",
    .summary = "Name the profile that a victim gets at a place, then the rule that chose it.",
    .options = {{"world", "NAME", "the victim's world, by its name or as minecraft:overworld", .is_required = true},
                {"at", "X,Y,Z", "the position of the victim's feet", .is_required = true},
                NKB_CONFIG_OPTION,
                NKB_JSON_OPTION},
    .answer = which,
};
