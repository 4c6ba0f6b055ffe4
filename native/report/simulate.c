#include <float.h>
#include <string.h>

#include "csv_commands.h"
#include "nkb/movement.h"
#include "quote.h"
#include "table.h"

enum {
    SCENARIO,
    TICK,
    FORWARD,
    STRAFE,
    YAW,
    SPRINT,
    SNEAK,
    JUMP,
    ATTACK,
    LEVEL,
    FLYING,
    SLIPPERINESS,
    SPEED,
    SLOWNESS,
    JUMP_BOOST,
    PACKET_X,
    PACKET_Y,
    PACKET_Z,
    X,
    Y,
    Z,
    VX,
    VY,
    VZ,
    ON_GROUND,
    SPRINTING,
    COLUMN_COUNT,
};

#define FARTHEST 1e9

static const nkb_column columns[COLUMN_COUNT] = {
    [SCENARIO] = {"scenario", NKB_TEXT_CELL, NKB_OPTIONAL},
    [TICK] = {"tick", NKB_WHOLE_CELL, NKB_REQUIRED, 0, 1e15},
    [FORWARD] = {"forward", NKB_WHOLE_CELL, NKB_OPTIONAL, -1, 1},
    [STRAFE] = {"strafe", NKB_WHOLE_CELL, NKB_OPTIONAL, -1, 1},
    [YAW] = {"yaw", NKB_NUMBER_CELL, NKB_OPTIONAL, -FLT_MAX, FLT_MAX},
    [SPRINT] = {"sprint", NKB_FLAG_CELL, NKB_OPTIONAL},
    [SNEAK] = {"sneak", NKB_FLAG_CELL, NKB_OPTIONAL},
    [JUMP] = {"jump", NKB_FLAG_CELL, NKB_OPTIONAL},
    [ATTACK] = {"attack", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, NKB_MOST_ATTACKS},
    [LEVEL] = {"knockback_level", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, INT16_MAX},
    [FLYING] = {"flying", NKB_FLAG_CELL, NKB_OPTIONAL},
    [SLIPPERINESS] = {"slipperiness", NKB_NUMBER_CELL, NKB_OPTIONAL, 0.1, 1},
    [SPEED] = {"speed", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, NKB_MOST_EFFECT_LEVEL},
    [SLOWNESS] = {"slowness", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, NKB_MOST_EFFECT_LEVEL},
    [JUMP_BOOST] = {"jump_boost", NKB_WHOLE_CELL, NKB_OPTIONAL, 0, NKB_MOST_EFFECT_LEVEL},
    [PACKET_X] = {"packet_x", NKB_WHOLE_CELL, NKB_OPTIONAL, INT16_MIN, INT16_MAX},
    [PACKET_Y] = {"packet_y", NKB_WHOLE_CELL, NKB_OPTIONAL, INT16_MIN, INT16_MAX},
    [PACKET_Z] = {"packet_z", NKB_WHOLE_CELL, NKB_OPTIONAL, INT16_MIN, INT16_MAX},
    [X] = {"x", NKB_NUMBER_CELL, NKB_COMPUTED, -FARTHEST, FARTHEST},
    [Y] = {"y", NKB_NUMBER_CELL, NKB_COMPUTED, 0, FARTHEST},
    [Z] = {"z", NKB_NUMBER_CELL, NKB_COMPUTED, -FARTHEST, FARTHEST},
    [VX] = {"vx", NKB_NUMBER_CELL, NKB_COMPUTED, -FARTHEST, FARTHEST},
    [VY] = {"vy", NKB_NUMBER_CELL, NKB_COMPUTED, -FARTHEST, FARTHEST},
    [VZ] = {"vz", NKB_NUMBER_CELL, NKB_COMPUTED, -FARTHEST, FARTHEST},
    [ON_GROUND] = {"on_ground", NKB_FLAG_CELL, NKB_COMPUTED},
    [SPRINTING] = {"sprinting", NKB_FLAG_CELL, NKB_COMPUTED},
};

typedef struct simulation {
    nkb_table table;
    double threshold;
    nkb_body body;
    double tick; /* -1 before the first row */
    nkb_buffer scenario;
} simulation;

static size_t count_filled(const nkb_cell *cells, size_t first, size_t last) {
    size_t filled = 0;
    for (size_t column = first; column <= last; column++) {
        filled += !nkb_cell_is_empty(cells[column]);
    }
    return filled;
}

static void write_state(nkb_cell *cells, const nkb_body *body) {
    nkb_vector at = nkb_body_position(body);
    nkb_vector velocity = body->velocity;
    const double state[] = {at.x, at.y, at.z, velocity.x, velocity.y, velocity.z, body->on_ground, body->sprinting};
    for (size_t column = X; column < COLUMN_COUNT; column++) {
        cells[column] = nkb_computed(state[column - X]);
    }
}

static void start_scenario(simulation *run) {
    nkb_cell *cells = run->table.cells;
    size_t filled = count_filled(cells, X, SPRINTING);
    run->body = nkb_body_at((nkb_vector){cells[X].value, cells[Y].value, cells[Z].value});
    if (filled == 0) {
        write_state(cells, &run->body);
    } else if (filled < COLUMN_COUNT - X) {
        nkb_table_refuse(&run->table, "Tick 0 is the start. Fill in all of x, y, z, vx, vy, vz, on_ground and "
                                      "sprinting. For a player who stands still, leave them all empty.");
    } else {
        run->body.velocity = (nkb_vector){cells[VX].value, cells[VY].value, cells[VZ].value};
        run->body.on_ground = cells[ON_GROUND].value != 0;
        run->body.sprinting = cells[SPRINTING].value != 0;
    }
    nkb_buffer_clear(&run->scenario);
    nkb_buffer_add(&run->scenario, cells[SCENARIO].text);
}

static void step(simulation *run) {
    nkb_cell *cells = run->table.cells;
    size_t packet_axes = count_filled(cells, PACKET_X, PACKET_Z);
    if (packet_axes == 3) {
        nkb_body_receive(&run->body, (nkb_packet){(int16_t)cells[PACKET_X].value, (int16_t)cells[PACKET_Y].value,
                                                  (int16_t)cells[PACKET_Z].value});
    } else if (packet_axes > 0) {
        nkb_table_refuse(&run->table,
                         "A packet needs all of packet_x, packet_y and packet_z. Write 0 for an axis with no speed.");
    }
    nkb_controls controls = {
        .forward = (int32_t)cells[FORWARD].value,
        .strafe = (int32_t)cells[STRAFE].value,
        .yaw = (float)cells[YAW].value,
        .sprint = cells[SPRINT].value != 0,
        .sneak = cells[SNEAK].value != 0,
        .jump = cells[JUMP].value != 0,
        .flying = cells[FLYING].value != 0,
        .holds_knockback_item = cells[LEVEL].value > 0,
    };
    nkb_conditions conditions = {
        .slipperiness = nkb_cell_is_empty(cells[SLIPPERINESS]) ? NKB_ORDINARY_FLOOR : (float)cells[SLIPPERINESS].value,
        .speed = (int32_t)cells[SPEED].value,
        .slowness = (int32_t)cells[SLOWNESS].value,
        .jump_boost = (int32_t)cells[JUMP_BOOST].value,
        .threshold = run->threshold,
    };
    if (nkb_body_step(&run->body, &controls, &conditions, (int32_t)cells[ATTACK].value) != NKB_OK) {
        nkb_table_refuse(&run->table, "A value in this row is out of range.");
    }
    write_state(cells, &run->body);
}

/* If the file has an input column, an empty cell in it is more likely a mistake than a default. */
static bool has_every_input(simulation *run) {
    for (size_t column = FORWARD; column <= JUMP_BOOST; column++) {
        if (run->table.is_present[column] && nkb_cell_is_empty(run->table.cells[column])) {
            nkb_table_refuse(&run->table, "'%s' is empty. Fill it in, or remove the column.", columns[column].name);
            return false;
        }
    }
    return true;
}

static void play_row(simulation *run) {
    const nkb_cell *cells = run->table.cells;
    double tick = cells[TICK].value;
    bool is_same_scenario =
        nkb_cell_is_empty(cells[SCENARIO]) || strcmp(cells[SCENARIO].text, nkb_buffer_text(&run->scenario)) == 0;
    if (tick == 0) {
        start_scenario(run);
    } else if (run->tick < 0) {
        nkb_table_refuse(&run->table, "A scenario must start with tick 0.");
    } else if (!is_same_scenario) {
        nkb_table_refuse(&run->table, "A scenario must start with tick 0, but here the scenario changes from %s to %s.",
                         nkb_quote(nkb_buffer_text(&run->scenario)).text, nkb_quote(cells[SCENARIO].text).text);
    } else if (tick != run->tick + 1) {
        nkb_table_refuse(&run->table, "Tick %lld follows tick %lld. Write every tick, in order.", (long long)tick,
                         (long long)run->tick);
    } else if (has_every_input(run)) {
        step(run);
    }
    run->tick = tick;
}

nkb_status nkb_simulate(double threshold, nkb_source source, nkb_sink sink, nkb_buffer *messages) {
    simulation run = {.threshold = threshold, .tick = -1};
    nkb_table_open(&run.table, source, columns, COLUMN_COUNT, messages);
    nkb_table_write_header(&run.table, sink);
    while (nkb_table_next(&run.table)) {
        play_row(&run);
        run.table.csv.cells.failed |= run.scenario.failed;
        nkb_table_write_row(&run.table, sink);
    }
    nkb_buffer_free(&run.scenario);
    return nkb_table_close(&run.table);
}
