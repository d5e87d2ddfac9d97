#include "config.h"

#include "app/collection/sieve-menu.h"

#include "app/widgets/lazy-menu.h"

#include <glib/gi18n.h>

static void
append_choice (GMenu *menu, const char *label, const char *action, const char *id)
{
  g_autofree char *detailed = g_strconcat ("collection.", action, "::", id, NULL);

  g_menu_append (menu, label, detailed);
}

GMenuModel *
ari_sieve_menu_get (void)
{
  GMenu *menu = ari_get_shared_menu ("sieve");

  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0)
    return G_MENU_MODEL (menu);

  g_autoptr (GMenu) orders = g_menu_new ();
  g_autoptr (GMenu) levels = g_menu_new ();

  append_choice (orders, _ ("Original Order"), "order", "");
  append_choice (orders, _ ("Easiest First"), "order", "easiest");
  append_choice (orders, _ ("Hardest First"), "order", "hardest");
  append_choice (levels, _ ("Any Level"), "level", "");
  for (AriLevel level = 0; level < ARI_N_LEVELS; level++)
    append_choice (levels, ari_level_get_name (level), "level", ari_level_to_id (level));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (orders));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (levels));
  return G_MENU_MODEL (menu);
}

gboolean
ari_sieve_menu_apply (AriSieve *sieve, const char *order_id, const char *level_id)
{
  AriSieveOrder order = g_str_equal (order_id, "easiest")   ? ARI_SIEVE_EASIEST_FIRST
                        : g_str_equal (order_id, "hardest") ? ARI_SIEVE_HARDEST_FIRST
                                                            : ARI_SIEVE_AS_IN_FILE;
  AriLevel level;
  gboolean has_level = ari_level_from_id (level_id, &level);

  ari_sieve_choose (sieve, has_level ? (int) level : ARI_SIEVE_ANY_LEVEL, order);
  return has_level || order != ARI_SIEVE_AS_IN_FILE;
}
