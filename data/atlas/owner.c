#include "data/atlas/owner.h"

#include "data/atlas/atlas.h"
#include "data/report/input.h"
#include "data/report/line.h"

#include <glib/gi18n.h>

typedef struct {
    GArray *paths;     /* their indexes */
    guint depth;       /* of its topmost file */
    GHashTable *turns; /* a set */
    int32_t newest_turn;
} Candidate;

static void candidate_free(gpointer data)
{
    g_array_unref(((Candidate *)data)->paths);
    g_hash_table_unref(((Candidate *)data)->turns);
    g_free(data);
}

/* Reads no further than the head of the file's first report. */
static Id peek(const char *path, int32_t *turn)
{
    if (atlas_is_database(path))
        return ID_NONE;
    const ReadOptions options = {0};
    Input *input = input_open(path, &options);
    Vocabulary *vocabulary = vocabulary_new();
    Id faction = ID_NONE;
    bool in_head = input_next_member(input);
    size_t length = 0;
    for (char *text = NULL; in_head && (text = input_next_line(input, &length));) {
        Line line;
        line_parse(&line, text, length, vocabulary);
        bool is_faction = line.kind == LINE_BLOCK && line.block == BLOCK_FACTION;
        if (line.kind == LINE_TAG && line.tag == TAG_TURN)
            *turn = line_count(&line);
        if (faction == ID_NONE &&
            (is_faction || (line.kind == LINE_TAG && line.tag == TAG_REPORT_OWNER)))
            faction = line_count(&line);
        in_head = !is_faction && !(line.kind == LINE_BLOCK && line.block == BLOCK_REGION);
    }
    vocabulary_free(vocabulary);
    input_close(input, NULL);
    return faction;
}

static guint depth_of(const char *path)
{
    guint depth = 0;
    for (; *path; path++)
        depth += G_IS_DIR_SEPARATOR(*path);
    return depth;
}

static void note_file(GHashTable *candidates, const char *path, guint index)
{
    int32_t turn = 0;
    Id faction = peek(path, &turn);
    if (faction == ID_NONE)
        return;
    Candidate *candidate = g_hash_table_lookup(candidates, GINT_TO_POINTER(faction));
    if (!candidate) {
        Candidate blank = {g_array_new(FALSE, FALSE, sizeof(guint)), G_MAXUINT,
                           g_hash_table_new(NULL, NULL), 0};
        candidate = g_memdup2(&blank, sizeof blank);
        g_hash_table_insert(candidates, GINT_TO_POINTER(faction), candidate);
    }
    g_array_append_val(candidate->paths, index);
    candidate->depth = MIN(candidate->depth, depth_of(path));
    candidate->newest_turn = MAX(candidate->newest_turn, turn);
    g_hash_table_add(candidate->turns, GINT_TO_POINTER(turn));
}

static bool outranks(const Candidate *a, const Candidate *b)
{
    if (a->depth != b->depth)
        return a->depth < b->depth;
    return g_hash_table_size(a->turns) > g_hash_table_size(b->turns) &&
           a->newest_turn >= b->newest_turn;
}

/* The one that outranks all others, or NULL. */
static const Candidate *find_winner(const GList *all)
{
    const Candidate *best = all->data;
    for (const GList *other = all; other; other = other->next)
        if (outranks(other->data, best))
            best = other->data;
    for (const GList *other = all; other; other = other->next)
        if (other->data != best && !outranks(best, other->data))
            return NULL;
    return best;
}

GArray *owner_find_reports(const GPtrArray *paths, Id faction, GError **error)
{
    g_autoptr(GHashTable) candidates = g_hash_table_new_full(NULL, NULL, NULL, candidate_free);
    for (guint i = 0; i < paths->len; i++)
        note_file(candidates, paths->pdata[i], i);
    g_autoptr(GList) all = g_hash_table_get_values(candidates);
    if (!all && faction == ID_NONE)
        return g_array_new(FALSE, FALSE, sizeof(guint));
    const Candidate *owner = faction != ID_NONE
                                 ? g_hash_table_lookup(candidates, GINT_TO_POINTER(faction))
                                 : find_winner(all);
    if (owner)
        return g_array_ref(owner->paths);
    if (faction != ID_NONE)
        g_set_error(error, ATLAS_ERROR, ATLAS_ERROR_NOT_FOUND,
                    _("There is no report of the faction %s."), id_text(faction).text);
    else
        g_set_error_literal(error, ATLAS_ERROR, ATLAS_ERROR_WHOSE,
                            _("These reports are of several factions, and nothing shows which is "
                              "yours. Begin with one report of your own, and then add the rest."));
    return NULL;
}
