#include "terrain.h"

#include "math/arithmetic.h"

#define HALF_WIDTH 0.3
#define HEIGHT 1.8

/* The game rounds a player's size to float, so boxes that touch may overlap by this much. */
#define TOUCH 1e-6

static double along(nkb_vector vector, nkb_axis axis) {
    return (const double[]){vector.x, vector.y, vector.z}[axis];
}

static bool overlap(const nkb_box *a, const nkb_box *b, nkb_axis axis) {
    return along(a->high, axis) > along(b->low, axis) + TOUCH && along(b->high, axis) > along(a->low, axis) + TOUCH;
}

nkb_box nkb_player_box(nkb_vector position) {
    return (nkb_box){{position.x - HALF_WIDTH, position.y, position.z - HALF_WIDTH},
                     {position.x + HALF_WIDTH, position.y + HEIGHT, position.z + HALF_WIDTH}};
}

double nkb_free_move(const nkb_terrain *terrain, nkb_vector position, nkb_axis axis, double wanted) {
    nkb_box player = nkb_player_box(position);
    for (size_t i = 0; i < terrain->solid_count; i++) {
        const nkb_box *solid = &terrain->solids[i];
        if (!overlap(&player, solid, (axis + 1) % 3) || !overlap(&player, solid, (axis + 2) % 3)) {
            continue;
        }
        double ahead = along(solid->low, axis) - along(player.high, axis);
        double behind = along(solid->high, axis) - along(player.low, axis);
        if (wanted > 0 && ahead > -TOUCH) {
            wanted = nkb_at_most(wanted, nkb_at_least(ahead, 0));
        } else if (wanted < 0 && behind < TOUCH) {
            wanted = nkb_at_least(wanted, nkb_at_most(behind, 0));
        }
    }
    return wanted;
}

bool nkb_touches_special_block(const nkb_terrain *terrain, nkb_vector position) {
    nkb_box player = nkb_player_box(position);
    player.low.y -= 2 * TOUCH;
    for (size_t i = 0; i < terrain->medium_count; i++) {
        const nkb_box *medium = &terrain->media[i];
        if (overlap(&player, medium, NKB_X) && overlap(&player, medium, NKB_Y) && overlap(&player, medium, NKB_Z)) {
            return true;
        }
    }
    return false;
}
