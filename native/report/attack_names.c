#include "attack_names.h"

#include <stddef.h>

const char *const nkb_projectile_words[] = {"arrow", "snowball", "egg", "pearl", "rod", NULL};
const char *const nkb_explosion_words[] = {"fireball", "tnt", "crystal", "wind-charge", "other", NULL};

const nkb_attack_noun nkb_attack_nouns[NKB_ATTACK_COUNT] = {
    [NKB_ARROW] = {"Arrow", "arrows"},
    [NKB_SNOWBALL] = {"Snowball", "snowballs"},
    [NKB_EGG] = {"Egg", "eggs"},
    [NKB_PEARL] = {"Pearl", "pearls"},
    [NKB_ROD] = {"Rod", "rods"},
    [NKB_FIREBALL] = {"Fireball", "fireballs"},
    [NKB_TNT] = {"TNT", "TNT explosions"},
    [NKB_CRYSTAL] = {"End crystal", "end crystals"},
    [NKB_WIND_CHARGE] = {"Wind charge", "wind charges"},
    [NKB_OTHER_EXPLOSION] = {"Other explosion", "other explosions"},
    [NKB_SWEEP] = {"Sweep", "sweeps"},
    [NKB_MACE_WAVE] = {"Mace wave", "mace waves"},
};
