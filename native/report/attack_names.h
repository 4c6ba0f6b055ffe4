/* The kinds of push, in the words that admins type and read. */
#ifndef NKB_ATTACK_NAMES_H
#define NKB_ATTACK_NAMES_H

#include "nkb/profile.h"

/* Each ends in NULL. They are in the order of nkb_attack, from NKB_ARROW and from NKB_FIREBALL. */
extern const char *const nkb_projectile_words[];
extern const char *const nkb_explosion_words[];

typedef struct nkb_attack_noun {
    const char *title, *plural; /* "Arrow" and "arrows"; NULL for a melee hit */
} nkb_attack_noun;

extern const nkb_attack_noun nkb_attack_nouns[NKB_ATTACK_COUNT];

#endif
