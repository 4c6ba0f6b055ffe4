#include "duel_scene.h"

#include <math.h>

#include "duel_bodies.h"
#include "hit_scene.h"
#include "knockback_sync.h"
#include "nkb/ping.h"

enum {
    USUAL_TICK_MS = 50,
    START_TICK = 6000, /* the victim has been online for five minutes */
    MAX_MOVES = 64,    /* on their way at once */
};

typedef struct arena {
    const char *name;
    nkb_algorithm algorithm;
    bool is_paper;
    struct {
        nkb_key key;
        double value; /* 0 ends the list */
    } keys[4];
    double tick_rate; /* 0 for the usual 20 */
} arena;

static const arena arenas[DUEL_ARENA_COUNT] = {
    {"vanilla on 1.8", NKB_VANILLA, false},
    {"modern on Paper", NKB_MODERN, true},
    {"air values on 1.8", NKB_VANILLA, false, {{NKB_AIR_HORIZONTAL, 0.3}, {NKB_AIR_VERTICAL, 0.25}}},
    {"vanilla on Paper", NKB_VANILLA, true},
    {"fast combo on 1.8", NKB_VANILLA, false, {{NKB_HIT_DELAY, 4}, {NKB_HEIGHT_LIMIT, 2}}},
    {"modern on Paper, tick rate 10", NKB_MODERN, true, .tick_rate = 10},
    {"modern on Paper, tick rate 40", NKB_MODERN, true, .tick_rate = 40},
    {"mmc on 1.8", NKB_MMC, false},
};

/* What the two players do, whatever the ping. */
typedef struct script {
    uint64_t seed;
    double server_tick_ms, client_tick_ms; /* a client never ticks more than 20 times a second */
    double client_phase, jump_chance;
    duel_keys keys;
    double hit_times[DUEL_HITS];
    bool is_sprint_hit[DUEL_HITS];
} script;

typedef struct timed_body {
    double arrival;
    duel_body body;
} timed_body;

typedef struct duel {
    const nkb_profile *profile;
    const script *script;
    bool is_paper;
    duel_method method;
    duel_link link;

    duel_body client;
    int jump_timer, client_tick;
    timed_body moves[MAX_MOVES], pushes[DUEL_HITS];
    int moves_sent, moves_taken, pushes_sent, pushes_taken;

    duel_body copy, last_event;
    int tick, last_hit_tick, keep_alives;
    double average_ping;
    nkb_trail trail;
} duel;

const char *duel_arena_name(duel_arena which) {
    return arenas[which].name;
}

static nkb_profile profile_of(const arena *place) {
    nkb_settings settings = nkb_settings_default(place->algorithm);
    settings.values[NKB_PING_COMPENSATION] = 1;
    for (size_t i = 0; place->keys[i].value != 0; i++) {
        settings.values[place->keys[i].key] = place->keys[i].value;
    }
    nkb_profile profile = {0};
    nkb_profile_compile(&settings, &profile);
    return profile;
}

static int timer_of(const nkb_profile *profile) {
    return profile->hit_delay < 0 ? 20 : profile->hit_delay;
}

static script script_for(uint64_t seed, const nkb_profile *profile, double tick_rate) {
    static const double jump_chances[] = {0, 0, 0.1, 1};
    script made = {.seed = seed, .jump_chance = jump_chances[seed % 4], .keys = {seed % 3 > 0, seed % 3 == 2}};
    made.server_tick_ms = tick_rate > 0 ? 1000 / tick_rate : USUAL_TICK_MS;
    made.client_tick_ms = fmax(made.server_tick_ms, USUAL_TICK_MS);
    made.client_phase = scene_between(&seed, 0, made.client_tick_ms);
    double time = (START_TICK + 20) * made.client_tick_ms + scene_between(&seed, 0, made.client_tick_ms);
    for (int hit = 0; hit < DUEL_HITS; hit++) {
        bool is_new_combo = hit == 0 || scene_between(&seed, 0, 1) < 0.2;
        int wait = (int)(is_new_combo ? scene_between(&seed, 10, 50) : scene_between(&seed, 0, 4));
        int window = timer_of(profile) / 2;
        made.hit_times[hit] = time += (window + wait) * made.client_tick_ms;
        made.is_sprint_hit[hit] = scene_between(&seed, 0, 1) < 0.5;
    }
    return made;
}

/* The client's clock runs half the ping late, so that without jitter each hit meets it as it would with no ping. */
static double next_client_tick(const duel *fight) {
    return fight->client_tick * fight->script->client_tick_ms + fight->script->client_phase + fight->link.ping / 2;
}

static double next_server_tick(const duel *fight) {
    return fight->tick * fight->script->server_tick_ms;
}

static void tick_client(duel *fight) {
    double now = next_client_tick(fight);
    for (; fight->pushes_taken < fight->pushes_sent && fight->pushes[fight->pushes_taken].arrival <= now;
         fight->pushes_taken++) {
        fight->client.vy = fight->pushes[fight->pushes_taken].body.vy;
        fight->client.vz = fight->pushes[fight->pushes_taken].body.vz;
    }
    duel_keys keys = fight->script->keys;
    uint64_t random = fight->script->seed << 32 | (uint32_t)fight->client_tick++;
    keys.jump = scene_between(&random, 0, 1) < fight->script->jump_chance;
    duel_step_client(&fight->client, &fight->jump_timer, keys, fight->is_paper);
    fight->moves[fight->moves_sent++ % MAX_MOVES] = (timed_body){duel_reaches_server(&fight->link, now), fight->client};
}

static nkb_vector place_of(const duel_body *body) {
    return (nkb_vector){0, body->y, body->z};
}

static void take_move(duel *fight) {
    const duel_body *move = &fight->moves[fight->moves_taken++ % MAX_MOVES].body;
    if (hypot(move->y - fight->last_event.y, move->z - fight->last_event.z) > 1.0 / 16) {
        nkb_trail_note_move(&fight->trail, place_of(&fight->copy), place_of(move), fight->tick);
        fight->last_event = *move;
    }
    if (!fight->is_paper) {
        duel_step_server(&fight->copy, false);
    }
    duel_follow_client(&fight->copy, move, fight->script->keys.sprint);
}

static void tick_server(duel *fight) {
    if (fight->is_paper) {
        duel_step_server(&fight->copy, true);
    }
    for (double gap = fight->is_paper ? 15000 : 2050;; fight->keep_alives++) {
        double round_trip = duel_round_trip(&fight->link, fight->keep_alives * gap);
        if (fight->keep_alives * gap + round_trip > next_server_tick(fight)) {
            break;
        }
        fight->average_ping = floor((3 * fight->average_ping + round_trip) / 4);
    }
    if (fight->tick++ % 40 == 0) {
        nkb_trail_note_ping(&fight->trail, (int32_t)fight->average_ping);
    }
}

static nkb_hit as_forecast(const duel *fight, const nkb_hit *hit) {
    static const nkb_box floor = {{-1e4, -1, -1e4}, {1e4, 0, 1e4}};
    nkb_sighting seen = {place_of(&fight->copy),     hit->victim_velocity, 180, fight->tick, hit->victim_airborne,
                         fight->script->keys.sprint, fight->is_paper};
    nkb_forecast forecast =
        nkb_forecast_of(fight->profile->look_ahead, &fight->trail, &seen, &(nkb_terrain){&floor, 1});
    return nkb_hit_as_forecast(hit, &forecast);
}

/* KnockbackSync pings every five ticks. */
static double as_synced(const duel *fight, const nkb_hit *hit, double lift, double now) {
    const double gap = 5 * fight->script->server_tick_ms;
    double sent = floor(now / gap) * gap;
    while (sent + duel_round_trip(&fight->link, sent) > now) {
        sent -= gap;
    }
    return knockback_sync_lift(&(sync_hit){
        lift, fight->copy.y, duel_round_trip(&fight->link, sent), duel_round_trip(&fight->link, sent - gap),
        timer_of(fight->profile) - (fight->tick - fight->last_hit_tick), hit->sprinting, fight->method == DUEL_SYNC});
}

/* The attacker stays on the floor, three blocks behind where the server has the victim. */
static void take_hit(duel *fight, double now) {
    nkb_hit hit = {.victim_z = 3,
                   .victim_height = fight->copy.y,
                   .victim_velocity = {0, fight->copy.vy, fight->copy.vz},
                   .victim_airborne = !fight->copy.on_ground,
                   .sprinting = fight->script->is_sprint_hit[fight->pushes_sent]};
    hit = fight->method == DUEL_OURS ? as_forecast(fight, &hit) : hit;
    nkb_hit_result result = {0};
    nkb_hit_compute(fight->profile, &hit, &result);
    if (fight->method == DUEL_SYNC || fight->method == DUEL_SYNC_LANDINGS) {
        result.velocity.y = as_synced(fight, &hit, result.velocity.y, now);
    }
    nkb_trail_note_push(&fight->trail, (nkb_sent_push){result.velocity, fight->tick});
    fight->last_hit_tick = fight->tick;
    /* Paper handles a packet as it arrives, and 1.8 when its next tick starts. */
    double sent = fight->is_paper ? now : next_server_tick(fight);
    nkb_packet packet = nkb_packet_of(result.velocity);
    fight->pushes[fight->pushes_sent++] =
        (timed_body){duel_reaches_client(&fight->link, sent), {.vy = packet.y / 8000.0, .vz = packet.z / 8000.0}};
}

static void play(duel *fight) {
    fight->client = fight->copy = duel_standing();
    fight->client_tick = START_TICK;
    fight->tick = (int)(START_TICK * fight->script->client_tick_ms / fight->script->server_tick_ms);
    nkb_trail_note_tick_length(&fight->trail, fight->script->server_tick_ms);
    while (fight->pushes_sent < DUEL_HITS) {
        double hit = fight->script->hit_times[fight->pushes_sent];
        double move =
            fight->moves_taken < fight->moves_sent ? fight->moves[fight->moves_taken % MAX_MOVES].arrival : INFINITY;
        double next = fmin(fmin(hit, move), fmin(next_client_tick(fight), next_server_tick(fight)));
        if (next == move) {
            take_move(fight);
        } else if (next == hit) {
            take_hit(fight, hit);
        } else if (next == next_client_tick(fight)) {
            tick_client(fight);
        } else {
            tick_server(fight);
        }
    }
}

duel_score duel_score_of(duel_trial trial, duel_method method) {
    nkb_profile profile = profile_of(&arenas[trial.arena]);
    duel_score sum = {0};
    for (uint64_t seed = 0; seed < (uint64_t)trial.duels; seed++) {
        script made = script_for(seed, &profile, arenas[trial.arena].tick_rate);
        made.jump_chance = trial.all_hold_jump ? 1 : made.jump_chance;
        duel ideal = {&profile, &made, arenas[trial.arena].is_paper, DUEL_UNCOMPENSATED};
        duel real = {&profile, &made, arenas[trial.arena].is_paper, method, {trial.ping, trial.trick, seed}};
        play(&ideal);
        play(&real);
        for (int hit = 0; hit < DUEL_HITS; hit++) {
            double lift = real.pushes[hit].body.vy - ideal.pushes[hit].body.vy;
            double push = real.pushes[hit].body.vz - ideal.pushes[hit].body.vz;
            sum = (duel_score){sum.error + hypot(lift, push), sum.lift + lift, sum.push + push};
        }
    }
    double hits = (double)trial.duels * DUEL_HITS;
    return (duel_score){sum.error / hits, sum.lift / hits, sum.push / hits};
}
