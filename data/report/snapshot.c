#include "data/report/snapshot.h"

#include "engine/world/world.h"

void thing_init(Thing *thing, ThingKind kind, Id id)
{
    *thing = (Thing){.kind = kind, .id = id};
    for (int i = 0; i < N_FIGURES; i++)
        thing->figures[i] = UNREPORTED;
}

/* The bytes have the factions in plane -1, and so each negative plane one further down. */
void pack_place(GString *out, const PackedPlace *place)
{
    pack_number(out, place->at.x);
    pack_number(out, place->at.y);
    int32_t plane = place->at.plane;
    pack_number(out, plane == PLANE_FACTIONS ? -1 : plane - (plane < 0));
    pack_block(out, place->layers);
}

bool unpack_place(Cursor *in, PackedPlace *place)
{
    if (cursor_is_empty(*in))
        return false;
    place->at.x = unpack_int(in);
    place->at.y = unpack_int(in);
    int32_t plane = unpack_int(in);
    place->at.plane = plane == -1 ? PLANE_FACTIONS : plane + (plane < 0);
    place->layers = unpack_block(in);
    return true;
}

void pack_layer(GString *out, const Layer *layer)
{
    pack_number(out, layer->kind);
    pack_number(out, layer->sight);
    pack_number(out, layer->report);
    pack_number(out, layer->turn);
    pack_block(out, layer->body);
}

bool unpack_layer(Cursor *in, Layer *layer)
{
    if (cursor_is_empty(*in))
        return false;
    layer->kind = (LayerKind)unpack_int(in);
    layer->sight = (Sight)unpack_int(in);
    layer->report = unpack_int(in);
    layer->turn = unpack_int(in);
    layer->body = unpack_block(in);
    return (unsigned)layer->kind < N_LAYER_KINDS && (unsigned)layer->sight <= SIGHT_PRESENT;
}

void pack_thing(GString *out, const Thing *thing)
{
    pack_number(out, thing->kind);
    pack_number(out, thing->id);
    pack_number(out, thing->faction);
    pack_text(out, thing->name);
    pack_text(out, thing->type);

    int32_t given = 0;
    for (int i = 0; i < N_FIGURES; i++)
        given |= (thing->figures[i] != UNREPORTED) << i;
    pack_number(out, given);
    for (int i = 0; i < N_FIGURES; i++)
        if (thing->figures[i] != UNREPORTED)
            pack_number(out, thing->figures[i]);
    pack_block(out, thing->details);
}

bool unpack_thing(Cursor *in, Thing *thing)
{
    if (cursor_is_empty(*in))
        return false;
    thing->kind = (ThingKind)unpack_int(in);
    thing->id = unpack_int(in);
    thing->faction = unpack_int(in);
    thing->name = unpack_text(in);
    thing->type = unpack_text(in);

    int32_t given = unpack_int(in);
    for (int i = 0; i < N_FIGURES; i++)
        thing->figures[i] = given & (1 << i) ? unpack_number(in) : UNREPORTED;
    thing->details = unpack_block(in);
    return (unsigned)thing->kind <= THING_UNIT;
}

void pack_detail(GString *out, const Detail *detail)
{
    pack_number(out, detail->kind);
    pack_number(out, detail->number);
    pack_number(out, detail->extra);
    pack_text(out, detail->text);
}

bool unpack_detail(Cursor *in, Detail *detail)
{
    if (cursor_is_empty(*in))
        return false;
    detail->kind = (DetailKind)unpack_int(in);
    detail->number = unpack_int(in);
    detail->extra = unpack_int(in);
    const char *text = unpack_text(in);
    detail->text = text ? text : "";
    return true;
}

int32_t alliance_status(const Detail *alliance)
{
    /* Format 1 kept only those who help to guard, and no text. */
    return *alliance->text ? (int32_t)g_ascii_strtoll(alliance->text, NULL, 10) : HELP_GUARD;
}

void pack_ground(GString *out, const Ground *ground)
{
    pack_number(out, ground->id);
    pack_text(out, ground->terrain);
    pack_text(out, ground->name);
}

Ground unpack_ground(Cursor in)
{
    Ground ground = {.id = unpack_int(&in)};
    const char *terrain = unpack_text(&in);
    ground.terrain = terrain ? terrain : "";
    ground.name = unpack_text(&in);
    return ground;
}

void pack_profile(GString *out, const Profile *profile)
{
    pack_text(out, profile->locale);
    pack_text(out, profile->race);
    pack_text(out, profile->magic);
    pack_block(out, profile->alliances);
}

Profile unpack_profile(Cursor in)
{
    Profile profile = {.locale = unpack_text(&in)};
    profile.race = unpack_text(&in);
    profile.magic = unpack_text(&in);
    profile.alliances = unpack_block(&in);
    return profile;
}

static uint64_t mix(uint64_t sum, uint64_t word)
{
    sum = (sum ^ GUINT64_FROM_LE(word)) * UINT64_C(0x9e3779b97f4a7c15);
    return sum ^ (sum >> 32);
}

/* GChecksum's fastest digest would take longer than all the rest of opening an atlas. */
int64_t snapshot_checksum(GBytes *snapshot)
{
    Cursor rest = cursor_on_bytes(snapshot);
    uint64_t sum = cursor_size(rest);
    uint64_t word = 0;
    for (; cursor_size(rest) >= sizeof word; rest.at += sizeof word) {
        memcpy(&word, rest.at, sizeof word);
        sum = mix(sum, word);
    }
    word = 0;
    if (!cursor_is_empty(rest))
        memcpy(&word, rest.at, cursor_size(rest));
    return (int64_t)mix(sum, word);
}
