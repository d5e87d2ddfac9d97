#include "config.h"

#include "core/manual/manual.h"

#include <gio/gio.h>
#include <string.h>

char *
ari_manual_get_path (const char *file)
{
  return g_strconcat (APP_PATH "/manual/", file, NULL);
}

static char *
read_text (const char *file)
{
  g_autofree char *path = ari_manual_get_path (file);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) : NULL;
}

/* Each is a page's name, and maybe "#" and the anchor of the heading that it stops before. */
static GStrv
read_contents (void)
{
  g_autofree char *contents = read_text ("contents");

  g_return_val_if_fail (contents != NULL, NULL);
  return g_strsplit (g_strstrip (contents), " ", -1);
}

GStrv
ari_manual_list_pages (void)
{
  GStrv pages = read_contents ();

  for (char **page = pages; *page != NULL; page++)
    (*page)[strcspn (*page, "#")] = '\0';
  return pages;
}

static gboolean
stops_before (GStrv contents, const char *page, const AriBlock *block)
{
  g_autofree char *entry = block->anchor ? g_strconcat (page, "#", block->anchor, NULL) : NULL;

  return entry != NULL && g_strv_contains ((const char *const *) contents, entry);
}

static gboolean
has_page (const char *page)
{
  g_auto (GStrv) pages = ari_manual_list_pages ();

  return g_strv_contains ((const char *const *) pages, page);
}

char *
ari_manual_read_title (const char *page)
{
  g_autofree char *text = has_page (page) ? read_text (page) : NULL;

  if (text == NULL)
    return NULL;

  const char *title = text + strspn (text, "# ");

  return g_strndup (title, strcspn (title, "\n"));
}

GPtrArray *
ari_manual_read_page (const char *page)
{
  g_autofree char *text = has_page (page) ? read_text (page) : NULL;

  if (text == NULL)
    return NULL;

  g_auto (GStrv) contents = read_contents ();
  GPtrArray *blocks = ari_markdown_parse (text);

  for (guint i = 0; i < blocks->len; i++)
    if (stops_before (contents, page, blocks->pdata[i]))
      g_ptr_array_set_size (blocks, (int) i);
  return blocks;
}

char *
ari_manual_resolve (const char *from, const char *link, const char **anchor)
{
  gsize length = strcspn (link, "#");
  g_autofree char *page = length > 0 ? g_strndup (link, length) : g_strdup (from);

  if (anchor != NULL)
    *anchor = link[length] == '#' ? link + length + 1 : NULL;
  return has_page (page) ? g_steal_pointer (&page) : NULL;
}
