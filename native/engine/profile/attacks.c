/* The name and the keys of each kind of attack. */
#include "nkb/profile.h"

#include <stddef.h>

const char *nkb_attack_name(nkb_attack attack) {
    static const char *const names[] = {"player",  "mob",         "iron_golem", "arrow",    "snowball",
                                        "egg",     "pearl",       "rod",        "fireball", "tnt",
                                        "crystal", "wind_charge", "explosion",  "sweep",    "mace_wave"};
    return (unsigned)attack < NKB_ATTACK_COUNT ? names[attack] : NULL;
}

nkb_key nkb_horizontal_key_of(nkb_attack attack) {
    return nkb_is_area_push(attack) ? NKB_FIREBALL_HORIZONTAL + 3 * (attack - NKB_FIREBALL)
                                    : NKB_ARROW_HORIZONTAL + 2 * (attack - NKB_ARROW);
}

nkb_key nkb_decider_key_of(nkb_attack attack) {
    return NKB_ARROWS + (attack - NKB_ARROW);
}
