#include "steps.h"

#include <stdlib.h>

#include "hit/pipeline.h"

#define MAX_PACKET_VALUE (NKB_PACKET_LIMIT * NKB_PACKET_SCALE)
/* The prediction for a hit that the profile does not compute: far from every packet. */
#define NO_RESULT 1e6

nkb_fit_use nkb_fit_use_of(const nkb_hit *hit) {
    const double max_size = 1e6;
    nkb_offset offset = nkb_offset_to_attacker(hit);
    nkb_offset flight = {hit->projectile_vx, hit->projectile_vz};
    nkb_vector velocity = hit->victim_velocity;
    double size = fabs(offset.x) + fabs(offset.z) + fabs(velocity.x) + fabs(velocity.y) + fabs(velocity.z) +
                  fabs(flight.x) + fabs(flight.z) + fabs(hit->victim_height);
    if ((unsigned)hit->attack >= NKB_ATTACK_COUNT || !nkb_hit_is_valid(hit) || !(size < max_size)) {
        return NKB_FIT_ABSURD;
    }
    if (nkb_is_area_push(hit->attack) || hit->is_self) {
        return NKB_FIT_OTHER_PUSH;
    }
    if (hit->victim_is_mob || hit->attack == NKB_MOB_MELEE || hit->attack == NKB_GOLEM_MELEE) {
        return NKB_FIT_MOB;
    }
    bool is_dropped = hit->attack >= NKB_ARROW && nkb_is_same_spot(flight);
    return is_dropped || nkb_is_same_spot(offset) ? NKB_FIT_SAME_SPOT : NKB_FIT_USABLE;
}

static nkb_axes predict(const nkb_profile *profile, const nkb_hit *hit) {
    nkb_hit_result result;
    if (nkb_hit_compute(profile, hit, &result) != NKB_OK) {
        return (nkb_axes){{NO_RESULT, NO_RESULT, NO_RESULT}};
    }
    nkb_vector velocity = result.velocity;
    return (nkb_axes){{velocity.x * NKB_PACKET_SCALE, velocity.y * NKB_PACKET_SCALE, velocity.z * NKB_PACKET_SCALE}};
}

static double axis_error(double predicted, int packet) {
    return abs((int)nkb_clamp(predicted, -MAX_PACKET_VALUE, MAX_PACKET_VALUE) - packet);
}

static nkb_pair error_of(nkb_axes predicted, nkb_packet packet) {
    return (nkb_pair){nkb_at_least(axis_error(predicted.at[0], packet.x), axis_error(predicted.at[2], packet.z)),
                      axis_error(predicted.at[1], packet.y)};
}

static nkb_axes with_nearer_roll(const nkb_profile *profile, const nkb_observation *row) {
    if (row->hit.resistance == 0 || row->hit.resistance == 1 || !nkb_resists_by_chance(profile, &row->hit)) {
        return predict(profile, &row->hit);
    }
    nkb_hit rolled = row->hit;
    rolled.resistance = 0;
    nkb_axes pushed = predict(profile, &rolled);
    rolled.resistance = 1;
    nkb_axes resisted = predict(profile, &rolled);
    nkb_pair first = error_of(pushed, row->packet);
    nkb_pair second = error_of(resisted, row->packet);
    return first.horizontal + first.vertical <= second.horizontal + second.vertical ? pushed : resisted;
}

/* Shrinking a rounded row's error here gives it both less weight and more tolerance everywhere else. */
nkb_axes nkb_fit_predict(const nkb_profile *profile, const nkb_observation *row) {
    nkb_axes predicted = with_nearer_roll(profile, row);
    const int packet[] = {row->packet.x, row->packet.y, row->packet.z};
    for (int axis = 0; axis < 3; axis++) {
        if (row->rounding[axis] > 0) {
            double middle = packet[axis] + 0.5 * ((packet[axis] > 0) - (packet[axis] < 0));
            predicted.at[axis] = middle + (predicted.at[axis] - middle) / (1 + (double)row->rounding[axis]);
        }
    }
    return predicted;
}

nkb_pair nkb_fit_error(const nkb_profile *profile, const nkb_observation *observation) {
    return error_of(nkb_fit_predict(profile, observation), observation->packet);
}

/* A packet is truncated toward zero, and one at the clamp stands for every speed beyond it. */
static double axis_residual(double predicted, int packet, double tolerance) {
    double low = packet - (packet <= 0) - tolerance;
    double high = packet + (packet >= 0) + tolerance;
    if (predicted > high && packet < MAX_PACKET_VALUE) {
        return predicted - high;
    }
    return predicted < low && packet > -MAX_PACKET_VALUE ? predicted - low : 0;
}

nkb_axes nkb_fit_residual(const nkb_objective *objective, const nkb_observation *row, nkb_axes predicted) {
    return (nkb_axes){
        {axis_residual(predicted.at[0], row->packet.x, objective->tolerance),
         objective->ignores_vertical ? 0 : axis_residual(predicted.at[1], row->packet.y, objective->tolerance),
         axis_residual(predicted.at[2], row->packet.z, objective->tolerance)}};
}

double nkb_fit_row_error(const nkb_objective *objective, const nkb_profile *profile, const nkb_observation *row) {
    nkb_axes residual = nkb_fit_residual(objective, row, nkb_fit_predict(profile, row));
    return nkb_at_least(nkb_at_least(fabs(residual.at[0]), fabs(residual.at[1])), fabs(residual.at[2]));
}

/* Roots, unlike logarithms, have the same bits on every platform. */
static double loss_of(nkb_loss loss, double squared) {
    if (loss == NKB_SQUARED_LOSS || squared == 0) {
        return squared;
    }
    double root = sqrt(1 + squared);
    return loss == NKB_ABSOLUTE_LOSS ? root - 1 : 1 - 1 / sqrt(sqrt(root));
}

double nkb_fit_weight(nkb_loss loss, double squared) {
    if (loss == NKB_SQUARED_LOSS) {
        return 1;
    }
    return loss == NKB_ABSOLUTE_LOSS ? 1 / sqrt(1 + squared) : (1 - loss_of(loss, squared)) / (1 + squared);
}

double nkb_fit_row_cost(const nkb_objective *objective, const nkb_profile *profile, const nkb_observation *row) {
    nkb_axes residual = nkb_fit_residual(objective, row, nkb_fit_predict(profile, row));
    return loss_of(objective->loss, residual.at[0] * residual.at[0] + residual.at[2] * residual.at[2]) +
           loss_of(objective->loss, residual.at[1] * residual.at[1]);
}

double nkb_fit_cost(const nkb_objective *objective, const nkb_settings *settings) {
    nkb_profile profile;
    if (nkb_profile_compile(settings, &profile) != NKB_OK) {
        return INFINITY;
    }
    double cost = 0;
    for (size_t row = 0; row < objective->rows.count; row++) {
        cost += nkb_fit_row_cost(objective, &profile, &objective->rows.items[row]);
    }
    return cost;
}

size_t nkb_fit_misses(const nkb_objective *objective, const nkb_settings *settings, double max_error) {
    nkb_profile profile;
    if (nkb_profile_compile(settings, &profile) != NKB_OK) {
        return objective->rows.count;
    }
    size_t misses = 0;
    for (size_t row = 0; row < objective->rows.count; row++) {
        misses += nkb_fit_row_error(objective, &profile, &objective->rows.items[row]) > max_error;
    }
    return misses;
}

size_t nkb_fit_max_misses(nkb_rows rows) {
    size_t percent = 0;
    for (size_t row = 0; row < rows.count; row++) {
        percent += rows.items[row].is_velocity_guessed ? 100 - NKB_MIN_GUESSED_PERCENT : 50;
    }
    return percent / 100;
}

nkb_fit_errors nkb_fit_errors_of(nkb_rows rows, const nkb_settings *settings) {
    nkb_fit_errors errors = {.count = rows.count};
    nkb_profile profile;
    bool compiles = nkb_profile_compile(settings, &profile) == NKB_OK;
    for (size_t row = 0; compiles && row < rows.count; row++) {
        nkb_pair error = nkb_fit_error(&profile, &rows.items[row]);
        int larger = (int)fmax(error.horizontal, error.vertical);
        errors.close += larger <= 1;
        errors.worst = larger > errors.worst ? larger : errors.worst;
    }
    return errors;
}
