/* What a key does to hits. */
#ifndef NKB_KEY_EFFECT_H
#define NKB_KEY_EFFECT_H

#include "nkb/slide.h"

typedef struct nkb_sample_hit {
    const char *title;
    nkb_hit hit;
} nkb_sample_hit;

/* A hit that the key affects. For a key that no hit shows, a normal hit. */
nkb_sample_hit nkb_sample_for(nkb_key key);

/* The key that keeps this one from having any effect on its sample, or NKB_KEY_COUNT. */
nkb_key nkb_masking_key(const nkb_settings *settings, nkb_key key);

#endif
