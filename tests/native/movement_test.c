#include <string.h>

#include "csv_commands.h"
#include "move_scene.h"
#include "number.h"
#include "support.h"

static const char *simulated(const char *csv, nkb_status expected) {
    nkb_buffer *out = test_buffer();
    nkb_buffer *messages = test_buffer();
    nkb_status status = nkb_simulate(NKB_THRESHOLD_1_8, source_of(csv), sink_into(out), messages);
    ck_assert_msg(status == expected, "%s", nkb_buffer_text(messages));
    return nkb_buffer_text(status == NKB_OK ? out : messages);
}

static uint64_t next_cell(const char **at) {
    char cell[64] = "";
    size_t length = strcspn(*at, ",\n");
    memcpy(cell, *at, length);
    *at += length + 1;
    double value = 0;
    return nkb_number_parse(cell, &value) ? bits_of(value) : length;
}

TEST(every_recorded_tick_has_the_games_bits) {
    const char *recorded = nkb_buffer_text(read_file("tests/data/trajectories.csv"));
    const char *computed = simulated(recorded, NKB_OK);
    size_t cells = 0;
    for (; *recorded; cells++) {
        EXPECT(next_cell(&recorded) == next_cell(&computed), "row %zu differs", cells / 26 + 1);
    }
    ck_assert_uint_eq(cells, (size_t)1610 * 26);
}

TEST(a_few_typed_columns_are_enough) {
    expect_contains(simulated("tick;jump\n0;FALSE\n1;TRUE\n", NKB_OK),
                    "\n1,1,0,0.41999998688697815,0,0,0.33319999363422365,0,0,0\n");
}

static const struct {
    const char *csv, *message;
} broken[] = {
    {"tick,forward\n1,1\n", "in.csv:2: A scenario must start with tick 0"},
    {"scenario,tick\na,0\nb,1\n", "in.csv:3: A scenario must start with tick 0"},
    {"tick,forward\n0,0\n2,1\n", "in.csv:3: Tick 2 follows tick 0"},
    {"tick,forward\n0,0\n1,2\n", "in.csv:3: 'forward' is '2'"},
    {"tick,forward\n0,\n1,\n", "in.csv:3: 'forward' is empty"},
    {"tick,slipperiness\n0,1\n1,0\n", "in.csv:3: 'slipperiness' is '0'"},
    {"tick,packet_x\n0,\n1,5\n", "in.csv:3: A packet needs all"},
    {"tick,x,y\n0,1,0\n", "in.csv:2: Tick 0 is the start"},
};

TABLE_TEST(a_broken_file_is_refused_with_its_place, broken) {
    expect_contains(simulated(broken[_i].csv, NKB_INVALID), broken[_i].message);
}

TEST(bad_input_leaves_the_body_alone) {
    nkb_body body = nkb_body_at((nkb_vector){0, 5, 0});
    nkb_conditions conditions = nkb_conditions_default();
    ck_assert_int_eq(nkb_body_step(&body, &(nkb_controls){.forward = 2}, &conditions, 0), NKB_INVALID);
    ck_assert_int_eq(nkb_body_step(&body, &(nkb_controls){0}, &conditions, -1), NKB_INVALID);
    ck_assert_int_eq(nkb_body_step(&body, &(nkb_controls){0}, &(nkb_conditions){0}, 0), NKB_INVALID);
    EXPECT_BITS(body.velocity.y, 0);
}

static void expect_same_body(const nkb_body *a, const nkb_body *b) {
    const double first[] = {a->west, a->east, a->north, a->south, a->y, a->velocity.x, a->velocity.y, a->velocity.z};
    const double second[] = {b->west, b->east, b->north, b->south, b->y, b->velocity.x, b->velocity.y, b->velocity.z};
    for (int i = 0; i < COUNT(first); i++) {
        EXPECT_BITS(first[i], second[i]);
    }
    EXPECT(a->jump_timer == b->jump_timer && a->on_ground == b->on_ground && a->sprinting == b->sprinting,
           "another state");
}

enum {
    CROWDS = 6,
    BODIES = CROWDS * NKB_CROWD_SIZE
};

REPEATED_TEST(crowds_give_the_bits_of_single_steps, 24) {
    static nkb_crowd crowds[CROWDS];
    static mover movers[BODIES];
    const nkb_path paths[] = {NKB_PATH_FASTEST, NKB_PATH_NARROW, NKB_PATH_FASTEST, NKB_PATH_NARROW, NKB_PATH_SCALAR};
    double farthest[BODIES];
    uint64_t random = _i;
    for (size_t i = 0; i < BODIES; i++) {
        movers[i] = scene_mover(&random, _i % 2);
        movers[i].attack_ticks <<= i % 3 == 0 ? i % 64 : 0;
        farthest[i] = nkb_body_position(&movers[i].body).z;
        scene_place(&crowds[i / NKB_CROWD_SIZE], i % NKB_CROWD_SIZE, &movers[i]);
    }
    const int32_t runs[] = {_i, 1, 2, 7, 64, 150};
    for (int run = 0; run < COUNT(runs); run++) {
        nkb_crowds_step(crowds, CROWDS, runs[run], paths[_i / 2 % COUNT(paths)], _i % 4);
        for (size_t i = 0; i < BODIES; i++) {
            mover *who = &movers[i];
            for (int32_t tick = 0; tick < runs[run]; tick++, who->attack_ticks >>= 1) {
                (void)nkb_body_step(&who->body, &who->controls, &who->conditions, (int32_t)(who->attack_ticks & 1));
                double z = nkb_body_position(&who->body).z;
                farthest[i] = z > farthest[i] ? z : farthest[i];
            }
            nkb_body batched = nkb_crowd_body(&crowds[i / NKB_CROWD_SIZE], i % NKB_CROWD_SIZE);
            expect_same_body(&batched, &who->body);
            EXPECT_BITS(crowds[i / NKB_CROWD_SIZE].farthest_z[i % NKB_CROWD_SIZE], farthest[i]);
        }
    }
}

TEST(a_state_that_could_not_be_read_again_is_refused) {
    const char *csv = "tick,forward,x,y,z,vx,vy,vz,on_ground,sprinting\n0,1,0,0,1e9,0,0,0,1,0\n1,1,,,,,,,,\n";
    expect_contains(simulated(csv, NKB_INVALID), "in.csv:3: 'z' would be 1000000000.098, but it must stay from");
}
