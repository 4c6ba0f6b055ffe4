/* The kinds of push, in the words that admins type and read. */
#ifndef NKB_ATTACK_NAMES_H
#define NKB_ATTACK_NAMES_H

#include "nkb/profile.h"

/* Each ends in NULL. They are in the order of nkb_attack, from NKB_ARROW and from NKB_FIREBALL. */
extern const char *const nkb_projectile_words[];
extern const char *const nkb_explosion_words[];

/* "Arrow" and "arrows". Only for a projectile or an area push. */
const char *nkb_attack_title(nkb_attack attack);
const char *nkb_attack_plural(nkb_attack attack);

#endif
