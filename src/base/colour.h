/* Colours, of a terminal's palette or direct, and the arithmetic of mixing and comparing them. */
#ifndef HEXREACH_BASE_COLOUR_H
#define HEXREACH_BASE_COLOUR_H

#include "base/integer_math.h"

#include <stdbool.h>

/* NONE, a place from 0 to 255 in xterm's palette, or DIRECT_COLOUR | 0xrrggbb. */
typedef int32_t Colour;

enum {
    DIRECT_COLOUR = 1 << 24,
    PURE_BLACK = DIRECT_COLOUR,
    PURE_WHITE = DIRECT_COLOUR | 0xffffff,
    COLOUR_TEXT_BYTES = 7 /* "#rrggbb" */
};

/* Each part is from 0 to 255, but may stray outside that while it is worked on. */
typedef struct {
    float red, green, blue;
} Rgb;

/* 0xrrggbb, of any colour but NONE. */
int32_t colour_hex(Colour colour);
Rgb colour_rgb(Colour colour);
Colour colour_of(Rgb rgb);
/* The nearest of those that all terminals of 256 colours agree on, which are 16 and up. */
Colour colour_in_palette(Colour colour);
/* The colour of the "#rrggbb" that the text starts with as a whole word, or NONE. */
Colour colour_at(const char *text);

/* `share` of the way from one to the other. */
static inline Rgb rgb_mix(Rgb from, Rgb to, float share)
{
    return (Rgb){from.red + (to.red - from.red) * share,
                 from.green + (to.green - from.green) * share,
                 from.blue + (to.blue - from.blue) * share};
}

static inline Rgb rgb_scale(Rgb rgb, float factor)
{
    return (Rgb){rgb.red * factor, rgb.green * factor, rgb.blue * factor};
}

/* How light it looks, from 0 to 255. */
static inline float rgb_lightness(Rgb rgb)
{
    return 0.3F * rgb.red + 0.59F * rgb.green + 0.11F * rgb.blue;
}

/* The square of their distance, weighted as the eye does. */
float rgb_difference(Rgb a, Rgb b);
/* Lightens one and darkens the other, as little as gives WCAG's contrast of 4.5 to 1. */
void colours_part(Colour *light, Colour *dark, bool in_palette);

#endif
