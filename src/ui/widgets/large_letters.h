/* Words in large letters. */
#ifndef HEXREACH_UI_WIDGETS_LARGE_LETTERS_H
#define HEXREACH_UI_WIDGETS_LARGE_LETTERS_H

#include "ui/terminal/text_writer.h"

typedef enum { BANNER_TITLE, BANNER_VICTORY, BANNER_DEFEAT, BANNER_SURVIVED, BANNER_COUNT } Banner;

enum { BANNER_ROWS = 4 };

/* In the middle of the pen's next lines. */
void draw_banner(Pen *pen, Look look, Banner banner);

#endif
