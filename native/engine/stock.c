#include "stock.h"

#include <math.h>

#define BOTH_GAMES                                                                                                     \
    .horizontal_friction = {2, 0.5}, .vertical_friction = {2, 0.5}, .first = {{0.4F, 0.4F}, {0.4F, 0.4F}},             \
    .enchantment = {NAN, 0}, .least = {0, -INFINITY}, .most = {INFINITY, INFINITY}, .height_limit = INFINITY,          \
    .projectiles = {{NAN, NAN}, {NAN, NAN}, {NAN, NAN}, {NAN, NAN}, {NAN, NAN}}, .punch = {0.6, 0.1}

/* Written out, because the engine has no state in which to keep them compiled. A test holds them to the defaults. */
static const nkb_profile games[] = {
    {NKB_VANILLA, BOTH_GAMES, .lifts_in_air = true, .vertical_limit = 0.4F, .extra = {{0.5, 0.1}, {0.5, 0.1}}},
    {NKB_MODERN, BOTH_GAMES, .vertical_limit = 0.4, .extra = {{0.5, 0.5}, {0.5, 0.5}},
     .projectile_direction = NKB_ALONG_FLIGHT},
};

const nkb_profile *nkb_stock_profile(bool is_modern) {
    return &games[is_modern];
}
