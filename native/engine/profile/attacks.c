/* The name and the keys of each kind of attack. */
#include "nkb/profile.h"

#include <stddef.h>

#define NONE NKB_KEY_COUNT
#define AREA_KEYS(KIND, decider)                                                                                       \
    { KIND##_HORIZONTAL, KIND##_VERTICAL, KIND##_SCALE, decider }

static const struct {
    const char *name;
    nkb_push_keys keys, self_keys; /* the second only for an explosion */
} attacks[NKB_ATTACK_COUNT] = {
    [NKB_PLAYER_MELEE] = {"player"},
    [NKB_MOB_MELEE] = {"mob"},
    [NKB_GOLEM_MELEE] = {"iron_golem"},
    [NKB_ARROW] = {"arrow", {NKB_ARROW_HORIZONTAL, NKB_ARROW_VERTICAL, NONE, NKB_ARROWS}},
    [NKB_SNOWBALL] = {"snowball", {NKB_SNOWBALL_HORIZONTAL, NKB_SNOWBALL_VERTICAL, NONE, NKB_SNOWBALLS}},
    [NKB_EGG] = {"egg", {NKB_EGG_HORIZONTAL, NKB_EGG_VERTICAL, NONE, NKB_EGGS}},
    [NKB_PEARL] = {"pearl", {NKB_PEARL_HORIZONTAL, NKB_PEARL_VERTICAL, NONE, NKB_PEARLS}},
    [NKB_ROD] = {"rod", {NKB_ROD_HORIZONTAL, NKB_ROD_VERTICAL, NONE, NKB_RODS}},
    [NKB_FIREBALL] = {"fireball", AREA_KEYS(NKB_FIREBALL, NKB_FIREBALLS), AREA_KEYS(NKB_SELF_FIREBALL, NKB_FIREBALLS)},
    [NKB_TNT] = {"tnt", AREA_KEYS(NKB_TNT, NKB_TNT_BLASTS), AREA_KEYS(NKB_SELF_TNT, NKB_TNT_BLASTS)},
    [NKB_CRYSTAL] = {"crystal", AREA_KEYS(NKB_CRYSTAL, NKB_CRYSTALS), AREA_KEYS(NKB_SELF_CRYSTAL, NKB_CRYSTALS)},
    [NKB_WIND_CHARGE] = {"wind_charge", AREA_KEYS(NKB_WIND_CHARGE, NKB_WIND_CHARGES),
                         AREA_KEYS(NKB_SELF_WIND_CHARGE, NKB_WIND_CHARGES)},
    [NKB_OTHER_EXPLOSION] = {"explosion", AREA_KEYS(NKB_EXPLOSION, NKB_EXPLOSIONS),
                             AREA_KEYS(NKB_SELF_EXPLOSION, NKB_EXPLOSIONS)},
    [NKB_SWEEP] = {"sweep", AREA_KEYS(NKB_SWEEP, NONE)},
    [NKB_MACE_WAVE] = {"mace_wave", AREA_KEYS(NKB_MACE_WAVE, NONE)},
};

const char *nkb_attack_name(nkb_attack attack) {
    return (unsigned)attack < NKB_ATTACK_COUNT ? attacks[attack].name : NULL;
}

nkb_push_keys nkb_push_keys_of(nkb_attack attack, bool is_self) {
    if (is_self && nkb_is_projectile(attack)) {
        return (nkb_push_keys){NKB_SELF_HORIZONTAL, NKB_SELF_VERTICAL, NONE, attacks[attack].keys.decider};
    }
    return is_self && nkb_is_explosion(attack) ? attacks[attack].self_keys : attacks[attack].keys;
}

nkb_key nkb_horizontal_key_of(nkb_attack attack) {
    return attacks[attack].keys.horizontal;
}

nkb_key nkb_decider_key_of(nkb_attack attack) {
    return attacks[attack].keys.decider;
}
