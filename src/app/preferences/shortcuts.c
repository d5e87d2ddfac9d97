#include "config.h"

#include "app/preferences/shortcuts.h"

#include "app/direction.h"

#include <glib/gi18n.h>

/* A row without keys starts a group. Each of `keys` is another way to do the same: modifiers as in
 * an accelerator, then the keys, with spaces between them. What names no key is shown as it is. */
static const struct {
  const char *title;
  const char *keys[3];
  const char *note;
} shortcuts[] = {
  { N_ ("Selecting") },
  { N_ ("Move"), { "← ↑ ↓ →", "w a s d" } },
  { N_ ("Extend the selection"), { "<Shift>← ↑ ↓ →" } },
  { N_ ("Select cells like this one"), { "e" } },
  { N_ ("Select all"), { "<Control>a" } },
  { N_ ("Select none"), { "<Control><Shift>a" } },
  { N_ ("Invert the selection"), { "<Control>i" } },

  { N_ ("Writing"),
    .note = N_ (
        "Above 9×9, a letter that is a digit enters that digit, and its shortcut moves to Alt.") },
  { N_ ("Enter a digit"), { "1…9" } },
  { N_ ("Pencil mark in the corner"), { "<Shift>1…9" } },
  { N_ ("Pencil mark in the center"), { "<Control>1…9" } },
  { N_ ("With Digit First, write the chosen digit"), { "Return" } },
  { N_ ("Erase"), { "Delete", "BackSpace", "0" } },
  { N_ ("Undo"), { "<Control>z" } },
  { N_ ("Redo"), { "<Control><Shift>z", "<Control>y" } },

  { N_ ("Modes") },
  { N_ ("Digits"), { "z" } },
  { N_ ("Corner marks"), { "x" } },
  { N_ ("Center marks"), { "c" } },
  { N_ ("Colors"), { "v" } },
  { N_ ("Candidate colors"), { "b" } },
  { N_ ("Links"), { "l" } },
  { N_ ("Next mode"), { "space" } },
  { N_ ("Digit first, or cell first"), { "i" } },
  { N_ ("More tools"), { "m" } },

  { N_ ("Assists") },
  { N_ ("Fill in candidates"), { "f" } },
  { N_ ("Check for mistakes"), { "k" } },

  { N_ ("Hints") },
  { N_ ("Get a hint, or more of it"), { "h" } },
  { N_ ("Previous sentence"), { "comma" } },
  { N_ ("Next sentence"), { "period" } },
  { N_ ("Apply the hint"), { "Return" } },
  { N_ ("Show other steps"), { "o" } },
  { N_ ("Open the lesson on this technique"), { "<Shift>l" } },
  { N_ ("Close the hint, or put the tool away"), { "Escape" } },

  { N_ ("Ariadne’s Thread") },
  { N_ ("Tie a thread"), { "t" } },
  { N_ ("Wind back"), { "<Shift>t" } },

  { N_ ("Games") },
  { N_ ("Pause or resume"), { "p" } },
  { N_ ("New game"), { "<Control>n" } },
  { N_ ("Enter or set a puzzle"), { "<Control><Shift>n" } },
  { N_ ("Open the library"), { "<Control>l" } },
  { N_ ("Open a puzzle"), { "<Control>o" } },
  { N_ ("Paste a puzzle"), { "<Control>v" } },
  { N_ ("Copy the puzzle"), { "<Control>c" } },
  { N_ ("Print"), { "<Control>p" } },

  { N_ ("Editor") },
  { N_ ("Type a given and go on"), { "1…9" } },
  { N_ ("Skip a cell"), { "space", "0" } },
  { N_ ("Erase the cell before"), { "BackSpace" } },
  { N_ ("Erase the given or the chosen clue"), { "Delete" } },
  { N_ ("Choose a tool"), { "<Control>t" } },
  { N_ ("Draw with the tool"), { "<Shift>← ↑ ↓ →" } },
  { N_ ("Draw diagonally"), { "<Shift>Home Page_Up", "<Shift>End Page_Down" } },
  { N_ ("Finish drawing, or choose a clue"), { "Return" } },
  { N_ ("Show possible digits"), { "<Control>d" } },
  { N_ ("Make the puzzle unique"), { "<Control>u" } },
  { N_ ("Remove redundant givens"), { "<Control>m" } },
  { N_ ("Play the puzzle"), { "<Control>Return" } },

  { N_ ("Library") },
  { N_ ("Search"), { "<Control>f" } },
  { N_ ("Rename a game"), { "F2" } },
  { N_ ("Delete a game"), { "Delete" } },
  { N_ ("Undo deleting"), { "<Control>z" } },

  { N_ ("Walk-Through") },
  { N_ ("Start the walk-through"), { "<Control>e" } },
  { N_ ("Previous sentence"), { "←", "comma" } },
  { N_ ("Next sentence"), { "→", "period" } },
  { N_ ("Previous step"), { "↑", "Page_Up" } },
  { N_ ("Next step"), { "↓", "Page_Down" } },
  { N_ ("First step"), { "Home" } },
  { N_ ("Solution"), { "End" } },
  { N_ ("Show all candidates"), { "f" } },
  { N_ ("Open the lesson on this technique"), { "<Shift>l" } },
  { N_ ("Play or pause"), { "space" } },
  { N_ ("Back to the game"), { "Escape" } },

  { N_ ("Presentation") },
  { N_ ("Present a lesson, a walk-through or a hint"), { "F5" } },
  { N_ ("Next slide"), { "→", "Page_Down", "space" } },
  { N_ ("Previous slide"), { "←", "Page_Up" } },
  { N_ ("Next step or example"), { "↓" } },
  { N_ ("Previous step or example"), { "↑" } },
  { N_ ("First slide"), { "Home" } },
  { N_ ("Last slide"), { "End" } },
  { N_ ("Blank the screen"), { "b" } },
  { N_ ("Copy a picture"), { "<Control>c" } },
  { N_ ("Save a picture"), { "<Control>s" } },
  { N_ ("Put the tool away, or end the presentation"), { "Escape" } },

  { N_ ("Drawing on Slides"),
    .note = N_ ("While a tool is in use, the arrow keys move on the board.") },
  { N_ ("Color cells"), { "v" } },
  { N_ ("Color candidates"), { "c" } },
  { N_ ("Draw links"), { "l" } },
  { N_ ("Color the cell"), { "Return" } },
  { N_ ("Pick a candidate"), { "1…9" } },
  { N_ ("Choose a color"), { "<Shift>1…4" } },
  { N_ ("Undo"), { "<Control>z" } },
  { N_ ("Clear the drawing"), { "Delete" } },

  { N_ ("History"),
    .note = N_ ("Move through a game’s history with the keys of the walk-through.") },
  { N_ ("Show the branches"), { "b" } },
  { N_ ("Continue from here"), { "Return" } },

  { N_ ("Watch the Computer") },
  { N_ ("Play or pause"), { "space" } },
  { N_ ("Make one move"), { "period" } },

  { N_ ("Lessons"), .note = N_ ("Move through the examples with the keys of the walk-through.") },
  { N_ ("Search"), { "<Control>f" } },
  { N_ ("Previous part"), { "<Control>Page_Up" } },
  { N_ ("Next part"), { "<Control>Page_Down" } },
  { N_ ("Select or deselect a cell"), { "space" } },
  { N_ ("Highlight, enter or strike out a digit"), { "1…9" } },
  { N_ ("Start the answer over"), { "Delete" } },
  { N_ ("Check the answer"), { "Return" } },
  { N_ ("Get help"), { "h" } },

  { N_ ("View") },
  { N_ ("Play"), { "<Alt>1" } },
  { N_ ("Learn"), { "<Alt>2" } },
  { N_ ("Print"), { "<Alt>3" } },
  { N_ ("Math"), { "<Alt>4" } },
  { N_ ("Zoom in"), { "<Control>plus" } },
  { N_ ("Zoom out"), { "<Control>minus" } },
  { N_ ("Show the whole board"), { "<Control>0" } },
  { N_ ("Full screen"), { "F11" } },

  { N_ ("General") },
  { N_ ("Go back"), { "<Alt>←" } },
  { N_ ("Help"), { "F1" } },
  { N_ ("Main menu"), { "F10" } },
  { N_ ("Preferences"), { "<Control>comma" } },
  { N_ ("Keyboard shortcuts"), { "<Control>question" } },
  { N_ ("Quit"), { "<Control>q", "<Control>w" } },
};

static void
add_cap (GtkBox *box, const char *text)
{
  GtkWidget *cap = gtk_label_new (text);

  gtk_widget_add_css_class (cap, "key-cap");
  gtk_box_append (box, cap);
}

/* GTK has the translated names of the keys. */
static void
add_modifier (GtkBox *box, const char *modifier)
{
  g_autofree char *accelerator = g_strconcat (modifier, ">a", NULL);
  GdkModifierType mask = 0;

  gtk_accelerator_parse (accelerator, NULL, &mask);

  g_autofree char *label = gtk_accelerator_get_label (0, mask);

  if (g_str_has_suffix (label, "+"))
    label[strlen (label) - 1] = '\0';
  add_cap (box, label);
}

static void
add_key (GtkBox *box, const char *name)
{
  guint keyval = gdk_keyval_from_name (name);
  g_autofree char *label =
      keyval == GDK_KEY_VoidSymbol ? g_strdup (name) : gtk_accelerator_get_label (keyval, 0);

  /* GTK calls it Return, but keyboards and the tooltips say Enter. */
  add_cap (box, keyval == GDK_KEY_Return ? C_ ("key", "Enter") : label);
}

static GtkWidget *
new_caps (const char *keys)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_END, NULL);
  g_auto (GStrv) parts = g_strsplit_set (keys, "> ", -1);

  for (int i = 0; parts[i] != NULL; i++)
    (parts[i][0] == '<' ? add_modifier : add_key) (box, parts[i]);
  /* Keys are written from left to right in every language. */
  if (ari_is_right_to_left (GTK_WIDGET (box)))
    gtk_widget_set_halign (GTK_WIDGET (box), GTK_ALIGN_START);
  ari_keep_left_to_right (GTK_WIDGET (box));
  return GTK_WIDGET (box);
}

static GtkWidget *
new_row (const char *title, const char *const *keys, gsize n_keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  GtkWidget *ways =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "valign",
                    GTK_ALIGN_CENTER, "margin-top", 8, "margin-bottom", 8, NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (gsize i = 0; i < n_keys && keys[i] != NULL; i++) {
    GtkWidget *caps = new_caps (keys[i]);

    gtk_box_append (GTK_BOX (ways), caps);
    g_string_append (spoken, i > 0 ? ";" : "");
    for (GtkWidget *cap = gtk_widget_get_first_child (caps); cap;
         cap = gtk_widget_get_next_sibling (cap))
      g_string_append_printf (spoken, " %s", gtk_label_get_text (GTK_LABEL (cap)));
  }
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), ways);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  g_strchug (spoken->str), -1);
  return row;
}

AdwPreferencesPage *
ari_shortcuts_page_new (void)
{
  AdwPreferencesPage *page =
      g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("Keyboard Shortcuts"), NULL);
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    const char *title = _ (shortcuts[i].title);

    if (shortcuts[i].keys[0] != NULL) {
      adw_preferences_group_add (
          group, new_row (title, shortcuts[i].keys, G_N_ELEMENTS (shortcuts[i].keys)));
      continue;
    }

    g_autofree char *markup = g_markup_escape_text (title, -1);

    group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, "description",
                          shortcuts[i].note ? _ (shortcuts[i].note) : NULL, NULL);
    adw_preferences_page_add (page, group);
  }
  return page;
}
