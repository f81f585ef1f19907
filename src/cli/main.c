#include "cli/cli.h"
#include "store/files/folders.h"

int main(int argc, char **argv)
{
    if (argc > 0)
        locate_program(argv[0]);
    return cli_main(argc, argv);
}
