/* Where the program's files are. */
#ifndef HEXREACH_STORE_FILES_FOLDERS_H
#define HEXREACH_STORE_FILES_FOLDERS_H

#include "store/files/atomic_file.h"

/* $XDG_STATE_HOME/hexreach and $XDG_CONFIG_HOME/hexreach. Neither need exist. */
Path state_folder(void);
Path config_folder(void);
/* Notes where the program is, from its argv[0], for data_folder. */
void locate_program(const char *command);
/* "data" beside the program, or ../share/hexreach from it, or else where it was installed. */
Path data_folder(void);

#endif
