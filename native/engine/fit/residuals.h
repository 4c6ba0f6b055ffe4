/* How far a profile is from the observed packets. A row is one observation. All errors are in packet units. */
#ifndef NKB_FIT_RESIDUALS_H
#define NKB_FIT_RESIDUALS_H

#include "nkb/fit.h"

/* A row with a larger error is an outlier, or a miss: a fork's different rounding cannot explain it. */
#define NKB_OUTLIER_ERROR 1.5
/* As a tolerance, this narrows a packet's interval to its middle. */
#define NKB_INTERVAL_MIDDLE (-0.5)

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
    NKB_SQUARED_LOSS,
    NKB_ABSOLUTE_LOSS,
    NKB_BOUNDED_LOSS, /* below 1 however wrong a row is, so that outliers have little weight */
} nkb_loss;

/* What a fit minimises. */
typedef struct nkb_objective {
    nkb_rows rows; /* NKB_MAX_SAMPLED at most */
    nkb_loss loss;
    double tolerance; /* widens the interval of velocities that give each packet */
    bool ignores_vertical;
    double max_squared_error; /* the largest sum at which rounded rows count as matched; 0 for no limit */
} nkb_objective;

/* The engine's velocity, neither clamped nor truncated. For a rounded row it is moved toward the packet. */
nkb_axes nkb_fit_predict(const nkb_profile *profile, const nkb_observation *row);

/* How far each axis lies above or below the velocities that give the row's packet. */
nkb_axes nkb_fit_residual(const nkb_objective *objective, const nkb_observation *row, nkb_axes predicted);

/* The largest residual of the three axes. */
double nkb_fit_row_error(const nkb_objective *objective, const nkb_profile *profile, const nkb_observation *row);

/* The row's weight in least squares: the loss's derivative at a squared residual, up to a constant factor. */
double nkb_fit_weight(nkb_loss loss, double squared);

double nkb_fit_row_cost(const nkb_objective *objective, const nkb_profile *profile, const nkb_observation *row);

/* Infinite for settings that do not compile. */
double nkb_fit_cost(const nkb_objective *objective, const nkb_settings *settings);

/* Counts the rows whose error is above `max_error`: all of them, for settings that do not compile. */
size_t nkb_fit_misses(const nkb_objective *objective, const nkb_settings *settings, double max_error);

/* How many rows may be missed by settings that are still worth refining. */
size_t nkb_fit_max_misses(nkb_rows rows);

nkb_fit_errors nkb_fit_errors_of(nkb_rows rows, const nkb_settings *settings);

#endif
