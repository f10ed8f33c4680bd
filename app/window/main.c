#include "app/language.h"
#include "app/window/application.h"

int main(int argc, char **argv)
{
    language_set_up(argv[0]);
    g_autoptr(GApplication) application = lotse_application_new();
    return g_application_run(application, argc, argv);
}
