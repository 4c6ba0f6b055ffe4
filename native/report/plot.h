/* Line plots as SVG. The page's style sheet colours series n through the class "sn". */
#ifndef NKB_PLOT_H
#define NKB_PLOT_H

#include "nkb/buffer.h"

typedef struct nkb_axis {
    const char *label;
    double maximum; /* the axis runs from 0 to a round number at or above this */
} nkb_axis;

typedef struct nkb_plot {
    nkb_buffer *out;
    double width;
    double x_end, y_end;
} nkb_plot;

/* The title and labels are our own text, and are not escaped. */
nkb_plot nkb_plot_begin(nkb_buffer *out, const char *title, nkb_axis x, nkb_axis y, double width);
void nkb_plot_begin_line(const nkb_plot *plot, size_t series);
void nkb_plot_point(const nkb_plot *plot, double x, double y);
void nkb_plot_end_line(const nkb_plot *plot);
void nkb_plot_dot(const nkb_plot *plot, size_t series, double x, double y);
void nkb_plot_end(const nkb_plot *plot);

#endif
