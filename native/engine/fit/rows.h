/* How far a profile is from observed packets. All lengths are in packet units. */
#ifndef NKB_FIT_ROWS_H
#define NKB_FIT_ROWS_H

#include "nkb/fit.h"

/* A row that is farther from its packet than a fork's last digits explain. */
#define NKB_MISS 1.5
/* As a slack, this narrows a packet's interval to its middle. */
#define NKB_MIDDLE (-0.5)

enum {
    NKB_MAX_SAMPLED = 1200,
    NKB_MAX_PICKED = 48,
};

typedef struct nkb_rows {
    nkb_observation *items;
    size_t count;
} nkb_rows;

typedef struct nkb_axes {
    double at[3];
} nkb_axes;

typedef enum nkb_loss {
    NKB_SQUARED,
    NKB_ABSOLUTE,
    NKB_BOUNDED, /* under 1 however wrong a row is, so that strays do not pull */
} nkb_loss;

typedef struct nkb_goal {
    nkb_rows rows; /* NKB_MAX_SAMPLED at most */
    nkb_loss loss;
    double slack; /* widens each packet's interval */
    bool ignores_vertical;
    double max_scatter; /* of rounded rows that count as matched; 0 for any */
} nkb_goal;

/* The engine's velocity, neither clamped nor truncated, and drawn toward the packet as far as the row is rounded. */
nkb_axes nkb_fit_predict(const nkb_profile *profile, const nkb_observation *row);

/* How far each axis lies above or below the velocities that give the row's packet. */
nkb_axes nkb_fit_residual(const nkb_goal *goal, const nkb_observation *row, nkb_axes predicted);

/* The largest of those. */
double nkb_fit_gap(const nkb_goal *goal, const nkb_profile *profile, const nkb_observation *row);

/* The loss's slope, at a squared residual. */
double nkb_fit_weight(nkb_loss loss, double squared);

double nkb_fit_row_cost(const nkb_goal *goal, const nkb_profile *profile, const nkb_observation *row);

/* Infinite for settings that do not compile. */
double nkb_fit_cost(const nkb_goal *goal, const nkb_settings *settings);

/* The rows whose gap is larger than `gap`: all of them, for settings that do not compile. */
size_t nkb_fit_misses(const nkb_goal *goal, const nkb_settings *settings, double gap);

/* How many rows may be missed by settings that are still worth refining. */
size_t nkb_fit_max_misses(nkb_rows rows);

nkb_fit_errors nkb_fit_errors_of(nkb_rows rows, const nkb_settings *settings);

#endif
