#include "data/rules/rule-file.h"

#include "data/rules/rule-elements.h"
#include "data/rules/rule-resources.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

enum {
    RULE_FILE_BYTES_MAX = 1 << 20
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlSchema, xmlSchemaFree)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlSchemaParserCtxt, xmlSchemaFreeParserCtxt)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlSchemaValidCtxt, xmlSchemaFreeValidCtxt)

static GBytes *builtin_file(const char *stem, const char *suffix)
{
    g_autofree char *path = g_strconcat("/org/lotse/Lotse/rules/", stem, suffix, NULL);
    return g_resource_lookup_data(rule_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* libxml2's first complaint is the cause, and the rest follow from it. */
static void keep_first_error(void *user_data, const xmlError *complaint)
{
    GError **first = user_data;
    if (*first || complaint->level < XML_ERR_ERROR)
        return;
    g_autofree char *message = g_utf8_make_valid(complaint->message ? complaint->message : "", -1);
    g_set_error(first, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, "%d: %s", complaint->line,
                g_strchomp(message));
}

static bool validate(xmlDoc *document)
{
    g_autoptr(GBytes) text = builtin_file("rules", ".xsd");
    g_autoptr(xmlSchemaParserCtxt) parser =
        xmlSchemaNewMemParserCtxt(g_bytes_get_data(text, NULL), (int)g_bytes_get_size(text));
    g_autoptr(xmlSchema) schema = xmlSchemaParse(parser);
    g_autoptr(xmlSchemaValidCtxt) validator = xmlSchemaNewValidCtxt(schema);
    /* This writes the schema's defaults into the document. */
    xmlSchemaSetValidOptions(validator, XML_SCHEMA_VAL_VC_I_CREATE);
    return xmlSchemaValidateDoc(validator, document) == 0;
}

static xmlDoc *read_document(GBytes *xml, GError **error)
{
    GError *complaint = NULL;
    xmlInitParser();
    /* The cast bridges libxml2 2.12, which made the handler's argument const. */
    xmlSetStructuredErrorFunc(&complaint, (xmlStructuredErrorFunc)keep_first_error);
    g_autoptr(xmlDoc) document = xmlReadMemory(
        g_bytes_get_data(xml, NULL), (int)g_bytes_get_size(xml), NULL, NULL, XML_PARSE_NONET);
    /* A DTD could add entities and defaults that the schema never sees. */
    bool valid = document && !document->intSubset && validate(document);
    xmlSetStructuredErrorFunc(NULL, NULL);

    if (complaint)
        g_propagate_error(error, complaint);
    else if (!valid)
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, "1: %s",
                    _("This is not a rule set"));
    return valid && !complaint ? g_steal_pointer(&document) : NULL;
}

/* Applies the file's base and then the file. An error starts with the line's number. */
static bool apply_file(RuleSet *rules, GBytes *xml, bool has_base, GError **error)
{
    g_autoptr(xmlDoc) document = read_document(xml, error);
    if (!document)
        return false;
    xmlNode *root = xmlDocGetRootElement(document);
    if (has_base) {
        xmlChar *name = xmlGetNoNsProp(root, BAD_CAST "base");
        g_autoptr(GBytes) base = builtin_file((const char *)name, ".xml");
        bool is_common = xmlStrEqual(name, BAD_CAST "common");
        xmlFree(name);
        if (!apply_file(rules, base, !is_common, error))
            return false;
    }
    for (xmlNode *element = xmlFirstElementChild(root); element;
         element = xmlNextElementSibling(element)) {
        if (!rule_element_apply(rules, element, error)) {
            g_prefix_error(error, "%ld: ", xmlGetLineNo(element));
            return false;
        }
    }
    return true;
}

RuleSet *rule_file_parse(GBytes *xml, const char *name, GError **error)
{
    if (g_bytes_get_size(xml) > RULE_FILE_BYTES_MAX) {
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE,
                    _("%s is larger than a rule set can be (1 MiB)"), name);
        return NULL;
    }
    g_autoptr(RuleSet) rules = rules_new();
    if (!apply_file(rules, xml, true, error)) {
        g_prefix_error(error, "%s:", name);
        return NULL;
    }
    rules->default_race = g_ptr_array_index(rules->races, 0);
    /* Whatever a file says, a terrain that the rules lack is never taken for passable. */
    ((Terrain *)g_ptr_array_index(rules->terrains, 0))->kind = TERRAIN_FORBIDDEN;
    return g_steal_pointer(&rules);
}

RuleSet *rule_file_load(const char *path, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    if (!file)
        return NULL;
    g_autoptr(GBytes) xml = g_mapped_file_get_bytes(file);
    g_autofree char *name = g_filename_display_name(path);
    return rule_file_parse(xml, name, error);
}

RuleSet *rule_file_builtin(int age)
{
    static RuleSet *loaded[2];
    static GMutex lock;
    bool third_age = age == 3;
    g_mutex_lock(&lock);
    if (!loaded[third_age]) {
        const char *name = third_age ? "e3" : "e2";
        g_autoptr(GBytes) xml = builtin_file(name, ".xml");
        g_autoptr(GError) error = NULL;
        loaded[third_age] = rule_file_parse(xml, name, &error);
        g_assert_no_error(error);
    }
    g_mutex_unlock(&lock);
    return rules_ref(loaded[third_age]);
}
