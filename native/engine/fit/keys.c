#include "steps.h"

#include "hit/stages.h"
#include "math/random.h"

#define BOTH_AXES (NKB_KEY(NKB_FRICTION) | NKB_KEY(NKB_RESISTANCE))

/* The spread is not fitted, because a server's draws are not recorded. */
static const nkb_keys horizontal_keys =
    BOTH_AXES | NKB_KEY(NKB_HORIZONTAL) | NKB_KEY(NKB_TOTAL_HORIZONTAL) | NKB_KEY(NKB_HORIZONTAL_EXTRA) |
    NKB_KEY(NKB_AIR_HORIZONTAL) | NKB_KEY(NKB_SPRINT_HORIZONTAL) | NKB_KEY(NKB_ENCHANTMENT_HORIZONTAL) |
    NKB_KEY(NKB_HORIZONTAL_MIN) | NKB_KEY(NKB_HORIZONTAL_MAX) | NKB_KEY(NKB_PROJECTILE_HORIZONTAL) |
    NKB_KEY(NKB_ARROW_HORIZONTAL) | NKB_KEY(NKB_SNOWBALL_HORIZONTAL) | NKB_KEY(NKB_EGG_HORIZONTAL) |
    NKB_KEY(NKB_PEARL_HORIZONTAL) | NKB_KEY(NKB_ROD_HORIZONTAL) | NKB_KEY(NKB_PUNCH_HORIZONTAL) |
    NKB_KEY(NKB_IDLE_REDUCTION) | NKB_KEY(NKB_RANGE_FACTOR) | NKB_KEY(NKB_MAX_REDUCTION) | NKB_KEY(NKB_START_RANGE) |
    NKB_KEY(NKB_PROJECTILE_DIRECTION);
static const nkb_keys vertical_keys =
    BOTH_AXES | NKB_KEY(NKB_VERTICAL) | NKB_KEY(NKB_TOTAL_VERTICAL) | NKB_KEY(NKB_VERTICAL_EXTRA) |
    NKB_KEY(NKB_AIR_VERTICAL) | NKB_KEY(NKB_SPRINT_VERTICAL) | NKB_KEY(NKB_ENCHANTMENT_VERTICAL) |
    NKB_KEY(NKB_VERTICAL_MIN) | NKB_KEY(NKB_VERTICAL_MAX) | NKB_KEY(NKB_PROJECTILE_VERTICAL) |
    NKB_KEY(NKB_ARROW_VERTICAL) | NKB_KEY(NKB_SNOWBALL_VERTICAL) | NKB_KEY(NKB_EGG_VERTICAL) |
    NKB_KEY(NKB_PEARL_VERTICAL) | NKB_KEY(NKB_ROD_VERTICAL) | NKB_KEY(NKB_PUNCH_VERTICAL) |
    NKB_KEY(NKB_VERTICAL_LIMIT) | NKB_KEY(NKB_FRICTION_VERTICAL) | NKB_KEY(NKB_HEIGHT_LIMIT) |
    NKB_KEY(NKB_HEIGHT_LIMIT_VERTICAL);

/* Those of the keys that the algorithm has, and that have these flags. */
static nkb_keys of_algorithm(nkb_algorithm algorithm, nkb_keys keys, unsigned flags) {
    for (nkb_keys rest = keys; rest; rest &= rest - 1) {
        nkb_key key = nkb_first_key(rest);
        if (!nkb_algorithm_has_key(algorithm, key) || (nkb_key_describe(key)->flags & flags) != flags) {
            keys &= ~NKB_KEY(key);
        }
    }
    return keys;
}

nkb_keys nkb_horizontal_keys(nkb_algorithm algorithm) {
    return of_algorithm(algorithm, horizontal_keys, 0);
}

nkb_keys nkb_vertical_keys(nkb_algorithm algorithm) {
    return of_algorithm(algorithm, vertical_keys, 0);
}

nkb_keys nkb_formula_keys(nkb_algorithm algorithm) {
    return of_algorithm(algorithm, horizontal_keys | vertical_keys, NKB_IN_FORMULA);
}

nkb_keys nkb_changed_keys(const nkb_settings *settings) {
    const nkb_settings defaults = nkb_settings_default(settings->algorithm);
    nkb_keys changed = 0;
    for (nkb_key key = 0; key < NKB_FIT_KEY_COUNT; key++) {
        double value = settings->values[key];
        if (!isnan(value) && value != defaults.values[key]) {
            changed |= NKB_KEY(key);
        }
    }
    return changed;
}

nkb_keys nkb_optional_keys_in(const nkb_settings *settings) {
    return nkb_changed_keys(settings) & ~nkb_formula_keys(settings->algorithm) & ~NKB_KEY(NKB_PROJECTILES);
}

nkb_keys nkb_numeric_keys_in(const nkb_settings *settings) {
    const nkb_keys words = NKB_KEY(NKB_RESISTANCE) | NKB_KEY(NKB_PROJECTILE_DIRECTION);
    return nkb_formula_keys(settings->algorithm) | (nkb_optional_keys_in(settings) & ~words);
}

void nkb_reset_key(nkb_settings *settings, nkb_key key) {
    settings->values[key] = nkb_key_describe(key)->defaults[settings->algorithm];
}

bool nkb_is_threshold(nkb_key key) {
    return key == NKB_START_RANGE || key == NKB_HEIGHT_LIMIT;
}

double nkb_threshold_measure(nkb_key key, const nkb_hit *hit) {
    return key == NKB_HEIGHT_LIMIT ? hit->victim_height : sqrt(nkb_squared_length(nkb_offset_to_attacker(hit)));
}

static bool is_friction(nkb_key key) {
    return nkb_key_describe(key)->flags & NKB_DIVISOR;
}

double nkb_coordinate_of(nkb_key key, double value) {
    return is_friction(key) && value != 0 ? 1 / value : value;
}

double nkb_value_at(nkb_key key, double coordinate) {
    const nkb_key_info *info = nkb_key_describe(key);
    if (is_friction(key) && !(coordinate * info->maximum >= 0.5)) {
        return 0;
    }
    double value = nkb_coordinate_of(key, coordinate);
    return value > info->minimum ? nkb_at_most(value, info->maximum) : info->minimum;
}

/* An active bound appears in the packet unchanged, so the packet is a good guess at it. */
static double value_suggested_by(nkb_algorithm algorithm, nkb_key key, const nkb_observation *row) {
    if (nkb_is_threshold(key)) {
        return nkb_threshold_measure(key, &row->hit) - 1e-6;
    }
    if (nkb_vertical_keys(algorithm) & NKB_KEY(key)) {
        return row->packet.y / (double)NKB_PACKET_SCALE;
    }
    return sqrt(nkb_squared_length((nkb_offset){row->packet.x, row->packet.z})) / NKB_PACKET_SCALE;
}

double nkb_draw_value(nkb_algorithm algorithm, nkb_key key, const nkb_observation *row, uint64_t *random) {
    const nkb_key_info *info = nkb_key_describe(key);
    double unit = nkb_random_unit(random);
    if (info->choices) {
        return floor(unit * (info->maximum + 1));
    }
    double max = is_friction(key) ? 1 / info->minimum : info->maximum;
    double sign = info->minimum < 0 && nkb_random_bits(random) % 2 ? -1 : 1;
    switch (nkb_random_bits(random) % 5) {
    case 0:
        return nkb_value_at(key, sign * max * unit);
    case 1:
    case 2:
        return nkb_value_at(key, sign * max * unit * unit * unit * unit);
    default:
        return nkb_value_at(key, value_suggested_by(algorithm, key, row));
    }
}
