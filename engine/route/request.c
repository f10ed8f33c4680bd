#include "engine/route/request.h"

Request *request_new(void)
{
    Request *request = g_new0(Request, 1);
    request->stops = g_array_new(FALSE, FALSE, sizeof(Stop));
    request->avoid = g_array_new(FALSE, FALSE, sizeof(Coord));
    request->marchers = g_array_new(FALSE, FALSE, sizeof(Id));
    request->weight = 1;
    for (int i = 0; i < conditions_count(); i++) {
        request->modes[i] = condition_at(i)->default_mode;
        request->prices[i] = condition_at(i)->default_price;
    }
    return request;
}

Request *request_copy(const Request *request)
{
    Request *copy = g_memdup2(request, sizeof *request);
    copy->kind = g_strdup(request->kind);
    copy->stops = g_array_copy(request->stops);
    copy->avoid = g_array_copy(request->avoid);
    copy->marchers = g_array_copy(request->marchers);
    copy->march_kind = g_strdup(request->march_kind);
    return copy;
}

void request_free(Request *request)
{
    if (!request)
        return;
    g_free(request->kind);
    g_array_unref(request->stops);
    g_array_unref(request->avoid);
    g_array_unref(request->marchers);
    g_free(request->march_kind);
    g_free(request);
}

GPtrArray *request_array_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)request_free);
}

bool request_marches(const Request *request)
{
    return request->marchers->len > 0 || request->march_kind;
}

Request *request_without_preferences(const Request *request)
{
    Request *copy = request_copy(request);
    for (int i = 0; i < conditions_count(); i++)
        if (copy->modes[i] == MODE_PREFER)
            copy->modes[i] = MODE_OFF;
    return copy;
}

Request *request_fastest(const Request *request)
{
    Request *fastest = request_copy(request);
    for (int i = 0; i < conditions_count(); i++)
        if (condition_at(i)->safe_price > 0)
            fastest->modes[i] = MODE_OFF;
    return fastest;
}

Request *request_safest(const Request *request)
{
    Request *safest = request_copy(request);
    for (int i = 0; i < conditions_count(); i++) {
        if (condition_at(i)->safe_price > 0) {
            safest->modes[i] = MAX(request->modes[i], MODE_PREFER);
            safest->prices[i] = MAX(request->prices[i], condition_at(i)->safe_price);
        }
    }
    return safest;
}
