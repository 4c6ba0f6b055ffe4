#include "nkb/motion.h"

#include <math.h>

#include "steering.h"

static double input_length(const nkb_controls *controls) {
    return fmin(
        hypot(controls->forward, controls->strafe) * (controls->sneak ? NKB_SNEAK_FACTOR : 1) * NKB_INPUT_FACTOR, 1);
}

nkb_recurrence nkb_recurrence_in(nkb_medium medium, const nkb_controls *controls, const nkb_conditions *conditions) {
    bool sprints = controls->sprint && nkb_can_sprint(controls);
    double input = input_length(controls);
    double boosted_input = input * (sprints ? 1 + NKB_SPRINT_BONUS : 1);
    double effects =
        fmax((1 + NKB_SPEED_BONUS * conditions->speed) * (1 - NKB_SLOWNESS_PENALTY * conditions->slowness), 0);
    double slipperiness = conditions->slipperiness;
    switch (medium) {
    case NKB_ON_GROUND:
        return (nkb_recurrence){NKB_NOMINAL_AIR_DRAG * slipperiness,
                                NKB_WALK_ACCELERATION * pow(NKB_NOMINAL_SLIPPERINESS / slipperiness, 3) *
                                    boosted_input * effects};
    case NKB_IN_AIR:
        return (nkb_recurrence){NKB_NOMINAL_AIR_DRAG, NKB_AIR_ACCELERATION * boosted_input};
    case NKB_IN_FLIGHT:
        return (nkb_recurrence){NKB_NOMINAL_AIR_DRAG, NKB_FLIGHT_ACCELERATION * input * (sprints ? 2 : 1)};
    case NKB_FLYING_UP:
        return (nkb_recurrence){NKB_FLIGHT_VERTICAL_DRAG, NKB_FLIGHT_VERTICAL_ACCELERATION};
    default:
        return (nkb_recurrence){NKB_NOMINAL_VERTICAL_DRAG, -NKB_GRAVITY * NKB_NOMINAL_VERTICAL_DRAG};
    }
}

double nkb_steady_speed(nkb_recurrence motion) {
    return motion.gains / (1 - motion.keeps);
}

double nkb_speed_after(nkb_recurrence motion, double start, double ticks) {
    double steady = nkb_steady_speed(motion);
    return steady + (start - steady) * pow(motion.keeps, ticks);
}

double nkb_distance_after(nkb_recurrence motion, double start, double ticks) {
    double steady = nkb_steady_speed(motion);
    return (start - steady) / (1 - motion.keeps) * -expm1(ticks * log(motion.keeps)) + steady * ticks;
}

nkb_continuous nkb_continuous_of(nkb_recurrence motion) {
    double friction = -log(motion.keeps) / NKB_TICK_SECONDS;
    return (nkb_continuous){friction * nkb_steady_speed(motion), friction};
}

double nkb_continuous_speed(nkb_continuous motion, double start, double seconds) {
    double kept = exp(-motion.friction * seconds);
    return start * kept + motion.acceleration / motion.friction * (1 - kept);
}

static nkb_recurrence fall(void) {
    nkb_conditions conditions = nkb_conditions_default();
    return nkb_recurrence_in(NKB_FALLING, &(nkb_controls){0}, &conditions);
}

double nkb_arc_height(const nkb_arc *arc, double ticks) {
    return nkb_distance_after(fall(), arc->rise, ticks);
}

double nkb_arc_distance(const nkb_arc *arc, double ticks) {
    if (ticks < 1) {
        return arc->run * ticks;
    }
    return arc->run + nkb_distance_after(arc->air, arc->takeoff_keeps * arc->run + arc->air.gains, ticks - 1);
}

/* The height is reach * (1 - e^(-decay * t)) - terminal * t. */
typedef struct curve {
    double amplitude, decay, terminal;
} curve;

static curve curve_of(const nkb_arc *arc) {
    double terminal = -nkb_steady_speed(fall());
    return (curve){(arc->rise + terminal) / (1 - fall().keeps), -log(fall().keeps), terminal};
}

double nkb_arc_apex_time(const nkb_arc *arc) {
    curve path = curve_of(arc);
    return fmax(log(path.decay * path.amplitude / path.terminal) / path.decay, 0);
}

/* Lambert's W of -e^(-1 - excess), by Halley's iteration on w + ln(-w) + 1 + excess = 0. Taking the logarithm keeps
 * it from underflowing far below the apex. */
static double lambert_w(double excess, bool principal) {
    double offset = sqrt(2 * excess);
    if (offset < 1e-5) {
        return -1 + (principal ? offset : -offset) - offset * offset / 3;
    }
    double w = principal ? -exp(-offset - excess * offset / (offset + 2)) : -1 - offset - excess;
    if (principal && excess > 2) {
        w = -exp(-1 - excess);
    }
    for (int i = 0; i < 12 && w < -1e-100; i++) {
        double error = w + log(-w) + 1 + excess;
        w -= 2 * error * w * (w + 1) / (2 * (w + 1) * (w + 1) + error);
    }
    return w;
}

double nkb_arc_time_at(const nkb_arc *arc, double height, bool falling) {
    curve path = curve_of(arc);
    double asymptote_time = (path.amplitude - height) / path.terminal;
    double excess = path.decay * asymptote_time - log(path.decay * path.amplitude / path.terminal) - 1;
    const double rounding = 1e-9;
    if (!(excess >= -1e-15)) {
        return NAN;
    }
    double ticks = asymptote_time + lambert_w(fmax(excess, 0), falling) / path.decay;
    return ticks > -rounding ? fmax(ticks, 0) : NAN;
}
