#include <math.h>
#include <string.h>

#include "columns.h"
#include "json.h"
#include "nkb/motion.h"
#include "number.h"
#include "scene_options.h"

typedef struct figure {
    const char *key; /* shown with spaces for its underscores */
    double value;    /* NaN for none */
    const char *unit;
} figure;

/* As aligned text, or as one JSON object. */
static nkb_outcome add_figures(nkb_request *request, const figure *figures, size_t count) {
    nkb_buffer *out = &request->out;
    if (nkb_value(request, "json")) {
        nkb_json_begin_object(out, NULL);
        for (size_t i = 0; i < count; i++) {
            nkb_json_number(out, figures[i].key, figures[i].value);
        }
        nkb_json_end_object(out);
        nkb_buffer_add(out, "\n");
        return NKB_DONE;
    }
    nkb_buffer rows = {0};
    for (size_t i = 0; i < count; i++) {
        for (const char *letter = figures[i].key; *letter; letter++) {
            nkb_buffer_append(&rows, *letter == '_' ? " " : letter, 1);
        }
        if (isnan(figures[i].value)) {
            nkb_buffer_add(&rows, "\tnever\n");
        } else {
            nkb_buffer_print(&rows, "\t%s %s\n", nkb_fixed(figures[i].value, 5).text, figures[i].unit);
        }
    }
    nkb_add_columns(out, &rows);
    return NKB_DONE;
}

#define SPEED "blocks a tick"
#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct movement_input {
    nkb_controls controls;
    nkb_conditions conditions;
} movement_input;

static nkb_recurrence motion_in(const movement_input *input, nkb_medium medium) {
    return nkb_recurrence_in(medium, &input->controls, &input->conditions);
}

static nkb_outcome steady(nkb_request *request, const movement_input *input) {
    const figure figures[] = {
        {"ground", nkb_steady_speed(motion_in(input, NKB_ON_GROUND)), SPEED},
        {"air", nkb_steady_speed(motion_in(input, NKB_IN_AIR)), SPEED},
        {"flight", nkb_steady_speed(motion_in(input, NKB_IN_FLIGHT)), SPEED},
        {"flying_up", nkb_steady_speed(motion_in(input, NKB_FLYING_UP)), SPEED},
        {"terminal_velocity", nkb_steady_speed(motion_in(input, NKB_FALLING)), SPEED},
    };
    return add_figures(request, figures, COUNT(figures));
}

static nkb_outcome after(nkb_request *request, const movement_input *input) {
    static const char *const media[] = {"ground", "air", "flight", "fall", NULL};
    int medium = NKB_ON_GROUND;
    double ticks = 20;
    double start = 0;
    if (!nkb_option_choice(request, "in", media, &medium) || !nkb_option_number(request, "ticks", 0, 1e6, &ticks) ||
        !nkb_option_number(request, "start", -100, 100, &start)) {
        return NKB_USAGE_ERROR;
    }
    nkb_recurrence motion = motion_in(input, (nkb_medium)medium);
    nkb_continuous continuous = nkb_continuous_of(motion);
    /* The closed forms are exact at whole ticks. Within a tick, a player moves at that tick's speed. */
    double whole = floor(ticks);
    double speed = nkb_speed_after(motion, start, whole);
    const figure figures[] = {
        {"speed", speed, SPEED},
        {"distance", nkb_distance_after(motion, start, whole) + (ticks - whole) * speed, "blocks"},
        {"steady_speed", nkb_steady_speed(motion), SPEED},
        {"alpha", motion.keeps, "of the speed kept each tick"},
        {"beta", motion.gains, SPEED " gained each tick"},
        {"continuous_friction", continuous.friction, "a second"},
        {"continuous_acceleration", continuous.acceleration, SPEED ", each second"},
    };
    return add_figures(request, figures, COUNT(figures));
}

/* A jump, unless a profile's hit or the first tick's distances are given. */
static nkb_outcome read_arc(nkb_request *request, const movement_input *input, nkb_arc *arc) {
    nkb_recurrence ground = motion_in(input, NKB_ON_GROUND);
    nkb_recurrence air = motion_in(input, NKB_IN_AIR);
    bool sprints = input->controls.sprint;
    *arc = (nkb_arc){0.42 + 0.1 * input->conditions.jump_boost, nkb_steady_speed(ground) + (sprints ? 0.2 : 0),
                     nkb_value(request, "airborne") ? air.keeps : ground.keeps, air};
    if (nkb_value(request, "profile")) {
        nkb_hit hit;
        nkb_hit_result result;
        if (!nkb_read_hit_options(request, &hit)) {
            return NKB_USAGE_ERROR;
        }
        hit.victim_airborne = nkb_value(request, "airborne") != NULL;
        const nkb_named_profile *profile = nkb_request_computed_profile(request, nkb_value(request, "profile"));
        if (!profile || nkb_hit_compute(&profile->compiled, &hit, &result) != NKB_OK) {
            return NKB_BAD_INPUT;
        }
        /* The victim's keys work against the push. */
        arc->rise = result.packet.y / NKB_PACKET_SCALE;
        arc->run =
            hypot(result.packet.x, result.packet.z) / NKB_PACKET_SCALE - (hit.victim_airborne ? air : ground).gains;
        arc->air.gains = -air.gains;
    }
    return nkb_option_number(request, "rise", -NKB_PACKET_LIMIT, 100, &arc->rise) &&
                   nkb_option_number(request, "start", -100, 100, &arc->run)
               ? NKB_DONE
               : NKB_USAGE_ERROR;
}

static nkb_outcome arc_of(nkb_request *request, const movement_input *input) {
    nkb_arc arc;
    double height = 0;
    nkb_outcome outcome = read_arc(request, input, &arc);
    if (outcome != NKB_DONE || !nkb_option_number(request, "height", -1e6, 1e6, &height)) {
        return outcome == NKB_DONE ? NKB_USAGE_ERROR : outcome;
    }
    double apex = nkb_arc_apex_time(&arc);
    double rising = nkb_arc_time_at(&arc, height, false);
    double falling = nkb_arc_time_at(&arc, height, true);
    const figure figures[] = {
        {"apex_time", apex, "ticks"},
        {"apex_height", nkb_arc_height(&arc, apex), "blocks"},
        {"apex_distance", nkb_arc_distance(&arc, apex), "blocks"},
        {"height", height, "blocks"},
        {"rising_time", rising, "ticks"},
        {"rising_distance", nkb_arc_distance(&arc, rising), "blocks"},
        {"falling_time", falling, "ticks"},
        {"falling_distance", nkb_arc_distance(&arc, falling), "blocks"},
    };
    return add_figures(request, figures, COUNT(figures));
}

enum {
    STEADY,
    AFTER,
    ARC
};

/* An option that a form would ignore is refused. */
static const char *misplaced_option(const nkb_request *request, int form) {
    static const struct {
        const char *name;
        bool fits[3];
        bool needs_profile;
    } options[] = {
        {"ticks", {[AFTER] = true}},         {"in", {[AFTER] = true}},
        {"start", {false, true, true}},      {"rise", {[ARC] = true}},
        {"height", {[ARC] = true}},          {"airborne", {[ARC] = true}},
        {"profile", {[ARC] = true}},         {"jump-boost", {[ARC] = true}},
        {"distance", {[ARC] = true}, true},  {"sprint", {[ARC] = true}, true},
        {"knockback", {[ARC] = true}, true},
    };
    for (size_t i = 0; i < COUNT(options); i++) {
        bool fits = options[i].fits[form] && (!options[i].needs_profile || nkb_value(request, "profile"));
        if (!fits && nkb_value(request, options[i].name)) {
            return options[i].name;
        }
    }
    return NULL;
}

static nkb_outcome answer(nkb_request *request) {
    static const char *const forms[] = {"steady", "after", "arc", NULL};
    static const char *const paces[] = {"idle", "sneak", "walk", "sprint", NULL};
    enum {
        IDLE,
        SNEAK,
        WALK,
        SPRINT
    };
    int form = STEADY;
    int pace = nkb_value(request, "profile") ? IDLE : WALK;
    movement_input input;
    if ((request->operand_count > 0 && !nkb_choose(request, "The first word", request->operands[0], forms, &form)) ||
        !nkb_option_choice(request, "keys", paces, &pace) || !nkb_read_condition_options(request, &input.conditions)) {
        return NKB_USAGE_ERROR;
    }
    const char *misplaced = misplaced_option(request, form);
    if (misplaced) {
        return nkb_usage_error(request, "--%s has no meaning here. %s.", misplaced,
                               strcmp(misplaced, "sprint") == 0 ? "For a sprinting player, write --keys sprint"
                                                                : "Add --help to see the options");
    }
    if (pace == IDLE && nkb_value(request, "diagonal")) {
        return nkb_usage_error(request, "--diagonal works only for a player who moves. Add --keys walk.");
    }
    input.controls = (nkb_controls){.forward = pace != IDLE,
                                    .strafe = pace != IDLE && nkb_value(request, "diagonal"),
                                    .sprint = pace == SPRINT,
                                    .sneak = pace == SNEAK};
    nkb_outcome (*const answers[])(nkb_request *, const movement_input *) = {steady, after, arc_of};
    return answers[form](request, &input);
}

const nkb_query nkb_motion_query = {
    .name = "motion",
    .operands = "[steady|after|arc]",
    .max_operands = 1,
    .summary = "Show a player's top speeds, their movement after some ticks, or the arc of a jump or a hit.",
    .options = {{"keys", "PACE", "idle, sneak, walk or sprint (default walk, or idle for a hit)"},
                {"diagonal", NULL, "the player also presses A or D"},
                NKB_FLOOR_AND_EFFECT_OPTIONS,
                {"ticks", "T", "for after: the number of ticks (default 20)"},
                {"in", "MEDIUM", "for after: ground (default), air, flight or fall"},
                {"start", "BLOCKS", "for after and arc: how far the player moves in the first tick"},
                {"rise", "BLOCKS", "for arc: how far the player rises in the first tick (default: as in a jump)"},
                {"height", "BLOCKS", "for arc: show when the player passes this height (default 0)"},
                {"airborne", NULL, "for arc: the player starts in the air"},
                {"profile", "NAME", "for arc: use a hit from this profile, which the next four options describe"},
                NKB_HIT_OPTIONS,
                NKB_CONFIG_OPTION,
                NKB_JSON_OPTION},
    .answer = answer,
};
