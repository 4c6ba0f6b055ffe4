#include <math.h>

#include "attack_names.h"
#include "config_report.h"
#include "nkb/tune.h"
#include "query.h"
#include "scene_options.h"

#define MAX_TARGET 1e6

static const char *const option_names[NKB_MEASURE_COUNT] = {"height", "slide", "sprint-slide"};

/* Those that are NaN in `targets` are left out. */
static void add_measures(nkb_buffer *out, const char *dashes, const double *targets, const double *values) {
    const char *gap = "";
    for (nkb_measure measure = 0; measure < NKB_MEASURE_COUNT; measure++) {
        if (!isnan(targets[measure])) {
            nkb_buffer_print(out, "%s%s%s %s", gap, dashes, option_names[measure], nkb_fixed(values[measure], 3).text);
            gap = " ";
        }
    }
}

static void add_changes(nkb_buffer *out, const nkb_settings *base, const nkb_tuning *tuning, bool is_melee) {
    size_t length = out->length;
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        double value = tuning->settings.values[key];
        if (!nkb_is_same_value(base->values[key], value)) {
            nkb_buffer_print(out, "%s %s -> %s\n", nkb_key_describe(key)->name,
                             nkb_value_text(key, base->values[key]).text, nkb_value_text(key, value).text);
        }
    }
    nkb_buffer_print(out, "%s slide %s",
                     out->length == length ? "No key needs to change. The profile gives" : "That gives",
                     nkb_fixed(tuning->reached[NKB_SLIDE], 3).text);
    if (is_melee) {
        nkb_buffer_print(out, ", sprint slide %s", nkb_fixed(tuning->reached[NKB_SPRINT_SLIDE], 3).text);
    }
    nkb_buffer_print(out, " and height %s blocks.\n", nkb_fixed(tuning->reached[NKB_HEIGHT], 3).text);
}

static bool read_push(nkb_request *request, nkb_hit *push) {
    const char *dashes = nkb_dashes(request);
    if (!nkb_read_hit_options(request, push)) {
        return false;
    }
    if (push->attack == NKB_PLAYER_MELEE && nkb_value(request, "distance")) {
        nkb_usage_error(request,
                        "%sdistance says how far away a projectile or an explosion starts. For how far the victim "
                        "flies, write %sslide.",
                        dashes, dashes);
        return false;
    }
    if (push->attack != NKB_PLAYER_MELEE && nkb_value(request, "sprint-slide")) {
        nkb_usage_error(request, "%ssprint-slide is only for a melee hit. Write %sslide instead.", dashes, dashes);
        return false;
    }
    return true;
}

static bool tune(nkb_request *request, const nkb_settings *base, const nkb_hit *push, const double *targets,
                 nkb_tuning *tuning) {
    if (push->attack == NKB_PLAYER_MELEE) {
        return nkb_tune(base, targets, tuning) == NKB_OK;
    }
    if (nkb_tune_push(base, push, targets, tuning) == NKB_OK) {
        return true;
    }
    nkb_buffer_print(&request->refusal,
                     "The victim is too far away: %s do not reach %s blocks. Lower %sdistance. For how far the victim "
                     "flies, write %sslide.",
                     nkb_attack_nouns[push->attack].plural, nkb_number(push->victim_z).text, nkb_dashes(request),
                     nkb_dashes(request));
    return false;
}

static nkb_outcome answer(nkb_request *request) {
    double targets[NKB_MEASURE_COUNT] = {NAN, NAN, NAN};
    bool has_target = false;
    for (nkb_measure measure = 0; measure < NKB_MEASURE_COUNT; measure++) {
        if (!nkb_option_number(request, option_names[measure], -MAX_TARGET, MAX_TARGET, &targets[measure])) {
            return NKB_USAGE_ERROR;
        }
        has_target |= !isnan(targets[measure]);
    }
    const char *dashes = nkb_dashes(request);
    if (!has_target) {
        return nkb_usage_error(request, "Say which distance you want, with %sslide, %ssprint-slide or %sheight.",
                               dashes, dashes, dashes);
    }
    nkb_hit push;
    if (!read_push(request, &push)) {
        return NKB_USAGE_ERROR;
    }
    const bool is_melee = push.attack == NKB_PLAYER_MELEE;
    const nkb_named_profile *base = nkb_request_computed_profile(request, nkb_value(request, "base"));
    nkb_tuning tuning;
    if (!base || !tune(request, &base->settings, &push, targets, &tuning)) {
        return NKB_BAD_INPUT;
    }
    if (!tuning.is_met) {
        nkb_buffer_add(&request->refusal, "That distance is impossible. The closest possible is ");
        add_measures(&request->refusal, dashes, targets, tuning.reached);
        return NKB_BAD_INPUT;
    }
    add_changes(&request->messages, &base->settings, &tuning, is_melee);
    nkb_buffer description = {0};
    nkb_buffer_add(&description, "Tuned for ");
    add_measures(&description, "", targets, targets);
    if (!is_melee) {
        nkb_buffer_print(&description, " with %s%s", push.is_self ? "the victim's own " : "",
                         nkb_attack_nouns[push.attack].plural);
    }
    return nkb_propose(request, "tuned", nkb_pool_keep(&request->pool, &description), &tuning.settings, base);
}

const nkb_query nkb_tune_query = {
    .name = "tune",
    .summary = "Make a profile that gives the distances you want, and print it as a knockback.yml.",
    .options = {{"base", "PROFILE", "the profile to start from", .is_required = true},
                {"slide", "BLOCKS", "how far a normal hit, or the push below, moves a victim who stands still"},
                {"sprint-slide", "BLOCKS", "how far a sprint hit moves the victim"},
                {"height", "BLOCKS", "how high a normal hit, or the push below, lifts the victim"},
                NKB_PUSH_OPTIONS,
                {"distance", "BLOCKS", "how far the victim is from the shooter or the explosion (default 2.5)"},
                NKB_NAME_OPTION("tuned"),
                NKB_CONFIG_OPTION},
    .answer = answer,
};
