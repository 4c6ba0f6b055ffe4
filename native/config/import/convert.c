#include "convert.h"

#include <math.h>

#include "number.h"

double nkb_trim_digits(double value) {
    return fabs(value) < 1e3 ? nkb_round(value, 12) : value;
}

nkb_settings nkb_plugin_settings(void) {
    nkb_settings settings = nkb_settings_default(NKB_VANILLA);
    settings.values[NKB_FACING] = NKB_BY_EXACT_SINE;
    settings.values[NKB_RESISTANCE] = NKB_RESIST_NEVER;
    settings.values[NKB_MOB_VICTIMS] = NKB_BY_SERVER;
    settings.values[NKB_PROJECTILES] = NKB_BY_SERVER;
    return settings;
}

void nkb_convert(nkb_settings *settings, nkb_key key, const source_node *source, double value) {
    const nkb_key_info *info = nkb_key_describe(key);
    double nearest = fmin(fmax(info->is_whole ? trunc(value) : value, info->minimum), info->maximum);
    /* No packet has a speed past these bounds, so clamping them changes nothing. */
    bool is_harmless = (key == NKB_VERTICAL_LIMIT && value > nearest) || (key == NKB_VERTICAL_MIN && value < nearest);
    if (nearest != value && !is_harmless) {
        nkb_source_warn(source, "was not imported exactly. '%s' cannot be %s, so it is set to the closest value, %s.",
                        info->name, nkb_number(value).text, nkb_number(nearest).text);
    }
    settings->values[key] = nearest + 0.0;
}

void nkb_convert_number(nkb_settings *settings, nkb_key key, source_node *section, const char *path, double fallback) {
    source_node *node = nkb_source_find(section, path);
    nkb_convert(settings, key, node, nkb_source_number(node, fallback));
}

void nkb_convert_numbers(nkb_settings *settings, source_node *section, const source_key *keys) {
    for (; keys->path; keys++) {
        nkb_convert_number(settings, keys->key, section, keys->path, settings->values[keys->key]);
    }
}

double nkb_friction_of_multiplier(const source_node *source, double multiplier) {
    const nkb_key_info *info = nkb_key_describe(NKB_FRICTION);
    double divisor = multiplier == 0 ? 0 : nkb_trim_digits(1 / multiplier);
    if (nkb_key_accepts(NKB_FRICTION, divisor) && !(divisor == 0 && multiplier != 0)) {
        return divisor;
    }
    double nearest = multiplier < 0.5 / info->maximum ? 0 : fmin(fmax(divisor, info->minimum), info->maximum);
    nkb_source_warn(source, "was not imported exactly. The closest 'friction' is %s.", nkb_number(nearest).text);
    return nearest;
}

double nkb_friction_of_divisor(const source_node *source, double divisor) {
    if (divisor == 0) {
        nkb_source_warn(source, "is 0, so the other tool divides by zero. In NativeKB, 0 means that the victim keeps "
                                "none of their old speed.");
        return 0;
    }
    return nkb_key_accepts(NKB_FRICTION, divisor) ? divisor : nkb_friction_of_multiplier(source, 1 / divisor);
}

void nkb_convert_divisor(nkb_settings *settings, source_node *node) {
    double *friction = &settings->values[NKB_FRICTION];
    *friction = nkb_friction_of_divisor(node, nkb_source_number(node, *friction));
}

void nkb_convert_friction(nkb_settings *settings, double horizontal, double vertical) {
    settings->values[NKB_FRICTION] = horizontal;
    settings->values[NKB_FRICTION_VERTICAL] = vertical == horizontal ? NAN : vertical;
}
