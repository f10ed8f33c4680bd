#include "app/language.h"
#include "app/platform/platform.h"
#include "app/window/application.h"

int main(int argc, char **argv)
{
    g_auto(GStrv) arguments = platform_start(argv);
    language_set_up(arguments[0]);
    g_autoptr(GApplication) application = lotse_application_new();
    return g_application_run(application, argc, arguments);
}
