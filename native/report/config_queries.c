#include <math.h>
#include <string.h>

#include "config_report.h"
#include "number.h"
#include "query.h"
#include "quote.h"

enum {
    MAX_FACTS = 256
};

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
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Show a profile's values and where each comes from.",
    .options = {NKB_CONFIG_OPTION, NKB_JSON_OPTION},
    .answer = show,
};

typedef struct fact_list {
    nkb_fact at[MAX_FACTS];
    size_t count;
} fact_list;

static bool add_fact(nkb_request *request, fact_list *facts, const char *name, const char *value, size_t length) {
    if (facts->count == MAX_FACTS) {
        nkb_usage_error(request, "There are too many values. The limit is %d.", MAX_FACTS);
        return false;
    }
    facts->at[facts->count++] = (nkb_fact){name, nkb_pool_print(&request->pool, "%.*s", (int)length, value)};
    return true;
}

static bool read_placeholder(nkb_request *request, fact_list *facts) {
    const char *text = nkb_value(request, "placeholder");
    const char *value = nkb_value(request, "equals");
    if (!text != !value || (text && !strchr(text, '%'))) {
        nkb_usage_error(request,
                        "--placeholder and --equals go together, as in --placeholder %%player_name%% --equals Steve.");
        return false;
    }
    return !text || add_fact(request, facts, text, value, strlen(value));
}

static bool read_client(nkb_request *request, fact_list *facts) {
    const char *text = nkb_value(request, "client");
    const char *mistake = text ? nkb_check_client(text) : NULL;
    if (mistake) {
        nkb_usage_error(request, "--client is %s. %s", nkb_quote(text).text, mistake);
        return false;
    }
    return !text || add_fact(request, facts, "client", text, strlen(text));
}

static bool read_facts(nkb_request *request, fact_list *facts) {
    static const char *const lists[] = {"kit", "worldguard", "permission", "effect", "item", "combat-mode", NULL};
    bool is_read = read_client(request, facts) && read_placeholder(request, facts);
    for (const char *const *name = lists; *name; name++) {
        for (const char *text = nkb_value(request, *name); is_read && text && *text; text += *text == ',') {
            size_t length = strcspn(text, ",");
            is_read = add_fact(request, facts, *name, text, length);
            text += length;
        }
    }
    return is_read;
}

static nkb_outcome which(nkb_request *request) {
    fact_list facts = {0};
    if (!read_facts(request, &facts)) {
        return NKB_USAGE_ERROR;
    }
    const char *name = nkb_value(request, "world");
    const char *position = nkb_value(request, "at");
    if (facts.count == 0 && (!name || !position)) {
        return nkb_usage_error(request, "--%s is missing.", name ? "at" : "world");
    }
    double at[3] = {NAN, NAN, NAN};
    if (position && !nkb_read_positions(position, at, 3)) {
        return nkb_usage_error(request, "--at is %s. Write three numbers, such as 10.5,64,-20.",
                               nkb_quote(position).text);
    }
    name = name ? name : "world";
    if (!add_fact(request, &facts, "world", name, strlen(name))) {
        return NKB_USAGE_ERROR;
    }
    const nkb_rule *rule = NULL;
    nkb_world *world = nkb_world_open(request->config, name);
    request->out.failed |=
        !world || request->pool.failed || nkb_match_rule(request->config, facts.at, facts.count, &rule) != NKB_OK;
    if (!request->out.failed) {
        (nkb_value(request, "json") ? nkb_report_choice_json : nkb_report_choice)(
            request->config, rule, nkb_world_choose(world, at[0], at[1], at[2]), &request->out);
    }
    nkb_world_close(world);
    return request->out.failed ? NKB_BAD_INPUT : NKB_DONE;
}

const nkb_query nkb_which_query = {
    .name = "which",
    .summary = "Show which profile a victim gets, and which rule or arena chose it.",
    .options = {{"world", "NAME", "the victim's world, such as world or minecraft:overworld"},
                {"at", "X,Y,Z", "where the victim's feet are (with any option below, --world and --at are optional)"},
                {"kit", "NAMES", "the victim's kit (put commas between several names)"},
                {"worldguard", "IDS", "the WorldGuard regions that the victim stands in"},
                {"permission", "NAMES", "the permissions that the victim was given"},
                {"effect", "NAMES", "the victim's potion effects"},
                {"item", "NAME", "the item in the attacker's hand"},
                {"client", "KIND", "the victim's client: bedrock, java, a version such as 1.20.4, or a range"},
                {"combat-mode", "NAME", "the victim's modeset in OldCombatMechanics"},
                {"placeholder", "TEXT", "a placeholder, written as in the rule"},
                {"equals", "VALUE", "the value of that placeholder for the victim"},
                NKB_CONFIG_OPTION,
                NKB_JSON_OPTION},
    .answer = which,
};
