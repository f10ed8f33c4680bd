/* What a transport still has to do in a later report, wherever its members have got to. */
#pragma once

#include "engine/transport/transport.h"

/* The request for that, with neither units nor goods if nothing is left. `is_lost` tells whether
 * that is because the cargo or its receiver is gone. */
TransportRequest *transport_outstanding(const Transport *transport, const World *world,
                                        bool *is_lost);

static inline bool transport_request_is_empty(const TransportRequest *request)
{
    return request->units->len + request->goods->len + request->consignments->len == 0;
}
