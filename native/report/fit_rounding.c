#include <math.h>
#include <string.h>

#include "recording.h"

/* The steps of the 1.8 protocol. */
#define POSITION_GRID (1.0 / 32)
#define YAW_GRID (360.0 / 256)

/* In packet units. Less than this is lost in the packet's own truncation. */
#define NOTICEABLE 0.1

enum {
    MAX_SCALE = 100000,
    MIN_ROUNDED_PERCENT = 20, /* of the hits; fewer may be round by chance */
};

static bool is_on_grid(const double *values, size_t count, double grid, double tolerance) {
    bool is_on = true;
    for (size_t i = 0; i < count; i++) {
        is_on &= fabs(remainder(values[i], grid)) <= tolerance + 1e-14 * fabs(values[i]);
    }
    return is_on;
}

/* The coarsest of 1, 0.1, 0.01 and so on that fits them all, or 0. */
static double step_of(const double *values, size_t count, double tolerance) {
    for (int scale = 1; scale <= MAX_SCALE; scale *= 10) {
        if (is_on_grid(values, count, 1.0 / scale, tolerance)) {
            return 1.0 / scale;
        }
    }
    return 0;
}

double nkb_rounding_step(const double *values, size_t count) {
    double step = step_of(values, count, 1e-10);
    return step < 1 ? step : 0;
}

/* Each axis has its own step, since a number of significant digits leaves a far coordinate fewer decimals. */
static double position_step(const nkb_hit *hit, size_t axis) {
    const double coordinates[] = {hit->attacker_x, hit->victim_x, hit->attacker_z, hit->victim_z};
    double step = nkb_rounding_step(coordinates + 2 * axis, 2);
    bool is_from_packets =
        step <= 0.01 && is_on_grid(coordinates, 4, POSITION_GRID, nkb_rounding_step(coordinates, 4) / 2 + 1e-10);
    return fmax(step, is_from_packets || is_on_grid(coordinates, 4, POSITION_GRID, 0) ? POSITION_GRID : 0);
}

/* The protocol rounds a yaw down, so it can be a whole step off. */
static double yaw_error(double yaw) {
    double float_error = 1e-7 * fabs(yaw);
    double half_step = step_of(&yaw, 1, float_error) / 2;
    bool is_from_packets = is_on_grid(&yaw, 1, YAW_GRID, float_error + (half_step < 0.1 ? half_step : 0));
    return half_step + (is_from_packets ? YAW_GRID : 0);
}

/* A hit with one number changed at a time. */
typedef struct experiment {
    const nkb_profile *profile;
    nkb_hit hit;
    nkb_vector result;
    double shifts[NKB_QUANTITY_COUNT][3]; /* summed, in packet units */
} experiment;

static void add_shift(experiment *run, nkb_quantity quantity, const nkb_hit changed[2]) {
    double largest[3] = {0};
    for (size_t side = 0; side < 2; side++) {
        nkb_hit_result result;
        if (nkb_hit_compute(run->profile, &changed[side], &result) == NKB_OK) {
            largest[0] = fmax(largest[0], fabs(result.velocity.x - run->result.x));
            largest[1] = fmax(largest[1], fabs(result.velocity.y - run->result.y));
            largest[2] = fmax(largest[2], fabs(result.velocity.z - run->result.z));
        }
    }
    for (size_t axis = 0; axis < 3; axis++) {
        run->shifts[quantity][axis] += largest[axis] * NKB_PACKET_SCALE;
    }
}

/* `number` is a member of run->hit. */
static void vary(experiment *run, nkb_quantity quantity, double *number, double error) {
    if (error > 0) {
        const double value = *number;
        nkb_hit changed[2];
        for (size_t side = 0; side < 2; side++) {
            *number = side ? value + error : value - error;
            changed[side] = run->hit;
        }
        *number = value;
        add_shift(run, quantity, changed);
    }
}

static void vary_all(experiment *run) {
    nkb_hit *hit = &run->hit;
    /* A direction is between two rounded positions, so it has the error of both. */
    vary(run, NKB_POSITIONS, &hit->victim_x, position_step(hit, 0));
    vary(run, NKB_POSITIONS, &hit->victim_z, position_step(hit, 1));
    vary(run, NKB_POSITIONS, &hit->victim_height,
         fmin(nkb_rounding_step(&hit->victim_height, 1), position_step(hit, 0)));

    nkb_hit turned[2] = {*hit, *hit};
    turned[0].attacker_yaw -= (float)yaw_error(hit->attacker_yaw);
    turned[1].attacker_yaw += (float)yaw_error(hit->attacker_yaw);
    add_shift(run, NKB_YAWS, turned);

    double *const speeds[] = {&hit->victim_velocity.x, &hit->victim_velocity.y, &hit->victim_velocity.z,
                              &hit->projectile_vx, &hit->projectile_vz};
    const double values[] = {*speeds[0], *speeds[1], *speeds[2], *speeds[3], *speeds[4]};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        vary(run, NKB_VELOCITIES, speeds[i], nkb_rounding_step(values, sizeof values / sizeof *values) / 2);
    }
}

/* Returns a bit for each quantity that matters in this hit. */
static unsigned allow_for_hit(const nkb_profile *profile, double result_step, nkb_observation *row) {
    experiment run = {profile, row->hit};
    run.hit.resistance = run.hit.resistance_scales ? run.hit.resistance : 0; /* a resisted hit moves less */
    nkb_hit_result result;
    if (nkb_hit_compute(profile, &run.hit, &result) != NKB_OK) {
        return 0;
    }
    run.result = result.velocity;
    vary_all(&run);
    unsigned rounded = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        run.shifts[NKB_RESULTS][axis] = result_step / 2 * NKB_PACKET_SCALE;
        for (size_t quantity = 0; quantity < NKB_QUANTITY_COUNT; quantity++) {
            row->rounding[axis] += (float)fmin(run.shifts[quantity][axis], INT16_MAX);
            rounded |= (unsigned)(run.shifts[quantity][axis] > NOTICEABLE) << quantity;
        }
    }
    return rounded;
}

static void take_as_exact(nkb_recording *recording) {
    recording->rounded = 0;
    for (size_t row = 0; row < recording->count; row++) {
        memset(recording->hits[row].rounding, 0, sizeof recording->hits[row].rounding);
    }
}

void nkb_allow_for_rounding(nkb_recording *recording, const nkb_settings *settings) {
    take_as_exact(recording);
    nkb_profile profile;
    if (!settings || nkb_profile_compile(settings, &profile) != NKB_OK) {
        return;
    }
    size_t counts[NKB_QUANTITY_COUNT] = {0};
    for (size_t row = 0; row < recording->count; row++) {
        unsigned rounded = allow_for_hit(&profile, recording->result_step, &recording->hits[row]);
        for (size_t quantity = 0; quantity < NKB_QUANTITY_COUNT; quantity++) {
            counts[quantity] += rounded >> quantity & 1;
        }
    }
    for (size_t quantity = 0; quantity < NKB_QUANTITY_COUNT; quantity++) {
        recording->rounded |= (unsigned)(100 * counts[quantity] >= MIN_ROUNDED_PERCENT * recording->count) << quantity;
    }
    if (!recording->rounded) {
        take_as_exact(recording);
    }
}
