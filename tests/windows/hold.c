/* Holds a file open, as another client might, until its standard input ends. */
#include <stdio.h>

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file)
        return 1;
    puts("held");
    fflush(stdout);
    getchar();
    return fclose(file);
}
