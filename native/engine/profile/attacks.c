/* The name and the keys of each kind of attack. */
#include "nkb/profile.h"

#include <stddef.h>

#define NONE NKB_KEY_COUNT

static const struct {
    const char *name;
    nkb_push_keys keys;
} attacks[NKB_ATTACK_COUNT] = {
    [NKB_PLAYER_MELEE] = {"player"},
    [NKB_MOB_MELEE] = {"mob"},
    [NKB_GOLEM_MELEE] = {"iron_golem"},
    [NKB_ARROW] = {"arrow", {NKB_ARROW_HORIZONTAL, NKB_ARROW_VERTICAL, NONE, NKB_ARROWS}},
    [NKB_SNOWBALL] = {"snowball", {NKB_SNOWBALL_HORIZONTAL, NKB_SNOWBALL_VERTICAL, NONE, NKB_SNOWBALLS}},
    [NKB_EGG] = {"egg", {NKB_EGG_HORIZONTAL, NKB_EGG_VERTICAL, NONE, NKB_EGGS}},
    [NKB_PEARL] = {"pearl", {NKB_PEARL_HORIZONTAL, NKB_PEARL_VERTICAL, NONE, NKB_PEARLS}},
    [NKB_ROD] = {"rod", {NKB_ROD_HORIZONTAL, NKB_ROD_VERTICAL, NONE, NKB_RODS}},
    [NKB_FIREBALL] = {"fireball", {NKB_FIREBALL_HORIZONTAL, NKB_FIREBALL_VERTICAL, NKB_FIREBALL_SCALE, NKB_FIREBALLS}},
    [NKB_TNT] = {"tnt", {NKB_TNT_HORIZONTAL, NKB_TNT_VERTICAL, NKB_TNT_SCALE, NKB_TNT_BLASTS}},
    [NKB_CRYSTAL] = {"crystal", {NKB_CRYSTAL_HORIZONTAL, NKB_CRYSTAL_VERTICAL, NKB_CRYSTAL_SCALE, NKB_CRYSTALS}},
    [NKB_WIND_CHARGE] = {"wind_charge",
                         {NKB_WIND_CHARGE_HORIZONTAL, NKB_WIND_CHARGE_VERTICAL, NKB_WIND_CHARGE_SCALE,
                          NKB_WIND_CHARGES}},
    [NKB_OTHER_EXPLOSION] = {"explosion",
                             {NKB_EXPLOSION_HORIZONTAL, NKB_EXPLOSION_VERTICAL, NKB_EXPLOSION_SCALE, NKB_EXPLOSIONS}},
    [NKB_SWEEP] = {"sweep", {NKB_SWEEP_HORIZONTAL, NKB_SWEEP_VERTICAL, NKB_SWEEP_SCALE, NONE}},
    [NKB_MACE_WAVE] = {"mace_wave", {NKB_MACE_WAVE_HORIZONTAL, NKB_MACE_WAVE_VERTICAL, NKB_MACE_WAVE_SCALE, NONE}},
};

const char *nkb_attack_name(nkb_attack attack) {
    return (unsigned)attack < NKB_ATTACK_COUNT ? attacks[attack].name : NULL;
}

nkb_push_keys nkb_push_keys_of(nkb_attack attack, bool is_self) {
    nkb_key decider = attacks[attack].keys.decider;
    if (is_self && nkb_is_projectile(attack)) {
        return (nkb_push_keys){NKB_SELF_HORIZONTAL, NKB_SELF_VERTICAL, NONE, decider};
    }
    if (is_self && nkb_is_explosion(attack)) {
        return (nkb_push_keys){NKB_SELF_EXPLOSION_HORIZONTAL, NKB_SELF_EXPLOSION_VERTICAL, NKB_SELF_EXPLOSION_SCALE,
                               decider};
    }
    return attacks[attack].keys;
}

nkb_key nkb_horizontal_key_of(nkb_attack attack) {
    return attacks[attack].keys.horizontal;
}

nkb_key nkb_decider_key_of(nkb_attack attack) {
    return attacks[attack].keys.decider;
}
