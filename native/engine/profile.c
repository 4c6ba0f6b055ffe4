#include "nkb/profile.h"

#include <math.h>
#include <stddef.h>

#include "nkb/vector.h"

#define MMC_VERTICAL_SHARE 0.4
#define FOREIGN NAN

static const nkb_key_info keys[NKB_KEY_COUNT] = {
    [NKB_HORIZONTAL] = {"horizontal", .maximum = NKB_PACKET_LIMIT, .defaults = {0.4, FOREIGN}},
    [NKB_VERTICAL] = {"vertical", .maximum = NKB_PACKET_LIMIT, .defaults = {0.4, FOREIGN}},
    [NKB_HORIZONTAL_EXTRA] = {"horizontal-extra", "extra-horizontal", .maximum = NKB_PACKET_LIMIT,
                              .defaults = {0.5, FOREIGN}},
    [NKB_TOTAL_HORIZONTAL] = {"total-horizontal", .maximum = NKB_PACKET_LIMIT, .defaults = {FOREIGN, 0.8835}},
    [NKB_TOTAL_VERTICAL] = {"total-vertical", .maximum = 9.75, .defaults = {FOREIGN, 0.9055}},
    [NKB_IDLE_REDUCTION] = {"idle-reduction", .maximum = 1, .defaults = {FOREIGN, 0.6}},
    [NKB_RANGE_FACTOR] = {"range-factor", .maximum = 1, .defaults = {FOREIGN, 0.035}},
    [NKB_MAX_REDUCTION] = {"max-reduction", .maximum = NKB_PACKET_LIMIT, .defaults = {FOREIGN, 0.4}},
    [NKB_START_RANGE] = {"start-range", .maximum = 64, .defaults = {FOREIGN, 3}},
    [NKB_VERTICAL_EXTRA] = {"vertical-extra", "extra-vertical", .minimum = -NKB_PACKET_LIMIT,
                            .maximum = NKB_PACKET_LIMIT, .defaults = {0.1, 0}},
    [NKB_VERTICAL_LIMIT] = {"vertical-limit", .maximum = NKB_PACKET_LIMIT, .defaults = {0.4, 0.4}},
    [NKB_FRICTION] = {"friction", .minimum = 0.1, .maximum = 1000, .allows_zero = true, .defaults = {2, 0}},
    [NKB_ATTACK_BUFFER] = {"attack-buffer", .maximum = 9, .is_whole = true, .defaults = {0, 1}},
    [NKB_ATTACKER_SLOWDOWN] = {"attacker-slowdown", .maximum = 1, .defaults = {0.6, 0.6}},
};

const char *nkb_algorithm_name(nkb_algorithm algorithm) {
    static const char *const names[] = {[NKB_VANILLA] = "vanilla", [NKB_MMC] = "mmc", [NKB_SERVER] = "server"};
    return (unsigned)algorithm < NKB_ALGORITHM_COUNT ? names[algorithm] : NULL;
}

const nkb_key_info *nkb_key_describe(nkb_key key) {
    return (unsigned)key < NKB_KEY_COUNT ? &keys[key] : NULL;
}

bool nkb_algorithm_has_key(nkb_algorithm algorithm, nkb_key key) {
    return (unsigned)algorithm < NKB_SERVER && (unsigned)key < NKB_KEY_COUNT && !isnan(keys[key].defaults[algorithm]);
}

bool nkb_key_accepts(nkb_key key, double value) {
    const nkb_key_info *info = nkb_key_describe(key);
    if (!info || (info->is_whole && value != floor(value))) {
        return false;
    }
    return (value >= info->minimum && value <= info->maximum) || (info->allows_zero && value == 0);
}

nkb_settings nkb_settings_default(nkb_algorithm algorithm) {
    nkb_settings settings = {.algorithm = algorithm};
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        settings.values[key] = nkb_algorithm_has_key(algorithm, key) ? keys[key].defaults[algorithm] : 0;
    }
    return settings;
}

static double exact_inverse(double divisor) {
    int exponent = 0;
    return frexp(divisor, &exponent) == 0.5 ? 1 / divisor : 0;
}

static void compile_vanilla(const double *values, nkb_profile *profile) {
    profile->horizontal = (float)values[NKB_HORIZONTAL];
    profile->vertical = (float)values[NKB_VERTICAL];
    profile->horizontal_extra = (float)values[NKB_HORIZONTAL_EXTRA];
    profile->vertical_limit = (float)values[NKB_VERTICAL_LIMIT];
}

static void compile_mmc(const double *values, nkb_profile *profile) {
    profile->horizontal = values[NKB_TOTAL_HORIZONTAL] * values[NKB_IDLE_REDUCTION];
    profile->horizontal_extra = values[NKB_TOTAL_HORIZONTAL] * (1 - values[NKB_IDLE_REDUCTION]);
    profile->vertical = values[NKB_TOTAL_VERTICAL] * MMC_VERTICAL_SHARE;
    profile->vertical_limit = values[NKB_VERTICAL_LIMIT];
    profile->range_factor = values[NKB_RANGE_FACTOR];
    profile->max_reduction = values[NKB_MAX_REDUCTION];
    profile->start_range = values[NKB_START_RANGE];
}

nkb_status nkb_profile_compile(const nkb_settings *settings, nkb_profile *profile) {
    const double *values = settings->values;
    if (!nkb_algorithm_name(settings->algorithm)) {
        return NKB_INVALID;
    }
    for (nkb_key key = 0; key < NKB_KEY_COUNT; key++) {
        if (nkb_algorithm_has_key(settings->algorithm, key) && !nkb_key_accepts(key, values[key])) {
            return NKB_INVALID;
        }
    }
    *profile = (nkb_profile){.algorithm = settings->algorithm};
    if (settings->algorithm == NKB_SERVER) {
        return NKB_OK;
    }
    profile->attack_buffer = (int)values[NKB_ATTACK_BUFFER];
    profile->vertical_extra = values[NKB_VERTICAL_EXTRA];
    profile->friction = values[NKB_FRICTION];
    profile->friction_inverse = exact_inverse(values[NKB_FRICTION]);
    profile->attacker_slowdown = values[NKB_ATTACKER_SLOWDOWN];
    if (settings->algorithm == NKB_VANILLA) {
        compile_vanilla(values, profile);
    } else {
        compile_mmc(values, profile);
    }
    return NKB_OK;
}
