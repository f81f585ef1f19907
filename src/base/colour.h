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

/* 0xrrggbb, of a place in the palette. */
int32_t palette_hex(Colour colour);

/* The same of any colour but NONE. */
static inline int32_t colour_hex(Colour colour)
{
    return colour >= DIRECT_COLOUR ? colour - DIRECT_COLOUR : palette_hex(colour);
}

static inline Rgb colour_rgb(Colour colour)
{
    int32_t hex = colour_hex(colour);
    return (Rgb){(float)(hex >> 16), (float)(hex >> 8 & 255), (float)(hex & 255)};
}

static inline Colour colour_of(Rgb rgb)
{
    return DIRECT_COLOUR | clamp((int32_t)rgb.red, 0, 255) << 16 |
           clamp((int32_t)rgb.green, 0, 255) << 8 | clamp((int32_t)rgb.blue, 0, 255);
}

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
static inline float rgb_difference(Rgb a, Rgb b)
{
    float red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* Lightens one and darkens the other, as little as gives WCAG's contrast of 4.5 to 1. */
void colours_part(Colour *light, Colour *dark, bool in_palette);

#endif
