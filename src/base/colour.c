#include "base/colour.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The palette is 16 colours that users choose, a cube of 6 levels a side, and 24 greys. */
enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, GREYS = 24 };

static int32_t cube_level(int32_t step)
{
    return step ? 55 + 40 * step : 0;
}

int32_t palette_hex(Colour colour)
{
    static const int32_t XTERM[FIRST_OF_CUBE] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    if (colour >= FIRST_GREY)
        return (8 + 10 * (colour - FIRST_GREY)) * 0x010101;
    if (colour < FIRST_OF_CUBE)
        return XTERM[most(colour, 0)];
    int32_t place = colour - FIRST_OF_CUBE;
    return cube_level(place / 36) << 16 | cube_level(place / 6 % 6) << 8 | cube_level(place % 6);
}

static int32_t cube_step(float part)
{
    return part < 48 ? 0 : most(1, ((int32_t)part - 35) / 40);
}

Colour colour_in_palette(Colour colour)
{
    Rgb rgb = colour_rgb(colour);
    Colour hue =
        FIRST_OF_CUBE + 36 * cube_step(rgb.red) + 6 * cube_step(rgb.green) + cube_step(rgb.blue);
    Colour grey = FIRST_GREY + clamp(((int32_t)rgb_lightness(rgb) - 3) / 10, 0, GREYS - 1);
    return rgb_difference(rgb, colour_rgb(grey)) < rgb_difference(rgb, colour_rgb(hue)) ? grey
                                                                                        : hue;
}

Colour colour_at(const char *text)
{
    if (*text != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != COLOUR_TEXT_BYTES - 1 ||
        isalpha((unsigned char)text[COLOUR_TEXT_BYTES]))
        return NONE;
    return DIRECT_COLOUR | (Colour)strtol(text + 1, NULL, 16);
}

/* A cubic that is within 0.002 of sRGB's curve, and far quicker. */
static float linear(float part)
{
    float x = part / 255;
    return x * (x * (x * 0.305306F + 0.682171F) + 0.012523F);
}

/* WCAG's luminance with its allowance for glare, so that a contrast is the ratio of two. */
static float brightness(Colour colour)
{
    Rgb rgb = colour_rgb(colour);
    return 0.05F + 0.2126F * linear(rgb.red) + 0.7152F * linear(rgb.green) +
           0.0722F * linear(rgb.blue);
}

static Colour faded(Colour colour, Colour toward, float share, bool in_palette)
{
    Colour mixed = colour_of(rgb_mix(colour_rgb(colour), colour_rgb(toward), share));
    return in_palette ? colour_in_palette(mixed) : mixed;
}

void colours_part(Colour *light, Colour *dark, bool in_palette)
{
    enum { STEPS = 14 };
    const float wanted = 4.7F; /* leaves room for the error of linear() */
    Colour first_light = *light, first_dark = *dark;
    for (int32_t step = 1; step <= STEPS && brightness(*light) < wanted * brightness(*dark);
         step++) {
        float share = (float)step / STEPS;
        *light = faded(first_light, PURE_WHITE, share, in_palette);
        *dark = faded(first_dark, PURE_BLACK, share, in_palette);
    }
}
