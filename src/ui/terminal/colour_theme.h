/* The colours and attributes of every Look, as theme.ini says. */
#ifndef HEXREACH_UI_TERMINAL_COLOUR_THEME_H
#define HEXREACH_UI_TERMINAL_COLOUR_THEME_H

#include "base/colour.h"
#include "ui/terminal/cell_styles.h"

typedef enum { DEPTH_DIRECT, DEPTH_256, DEPTH_8, DEPTH_NONE, DEPTH_COUNT } ColourDepth;
typedef enum {
    ATTRIBUTE_BOLD = 1,
    ATTRIBUTE_DIM = 2,
    ATTRIBUTE_UNDERLINE = 4,
    ATTRIBUTE_REVERSE = 8,
    ATTRIBUTE_HIDDEN = 16
} TextAttribute;

enum { BASIC_COLOURS = 8 /* that every terminal has, in shades of its own */ };

typedef struct {
    Colour ink, paper; /* direct only at DEPTH_DIRECT */
    uint8_t attributes;
} Style;

typedef struct {
    char id[MAX_ID_BYTES + 1];
    Style styles[DEPTH_COUNT][LOOK_COUNT];
} Theme;

typedef ARRAY(Theme) ThemeList;

/* Adds every [theme ID] of the document, and returns the one that [use] names. */
int32_t themes_read(ThemeList *themes, const IniDocument *document, ErrorReport *report);
/* Whether any names one of the first eight colours where it could have direct ones. */
bool themes_use_basic_colours(const ThemeList *themes);
/* A colour of NONE is the terminal's own. */
Style theme_style(const Theme *theme, ColourDepth depth, Look look, Look wash);

/* Whether maps have their ground painted, as against being only characters. */
static inline bool theme_paints(const Theme *theme, ColourDepth depth)
{
    return theme && depth <= DEPTH_256 && theme->styles[depth][LOOK_LAND].ink != NONE;
}

#endif
