#include "config.h"

#include "app/math/exhibit.h"
#include "app/math/history-picture.h"
#include "app/math/history-topic.h"
#include "app/math/milestone.h"
#include "app/math/parts.h"
#include "app/widgets/boxes.h"
#include "core/generate/choice.h"
#include "core/math/latin-square.h"
#include "core/rules/rules.h"
#include "render/math/officers.h"

#include <glib/gi18n.h>

enum {
  EXHIBIT_WIDTH = 280,
  TARRY_ORDER = 6,
};

/* Officers on show, and a sentence about them. */
typedef struct {
  AriOfficers officers;
  AriExhibit *exhibit;
  GtkLabel *outcome;
} Parade;

struct _AriHistoryTopic {
  GtkBox parent_instance;

  Parade euler;
  Parade tarry;
  AriRandom random;
};

G_DEFINE_FINAL_TYPE (AriHistoryTopic, ari_history_topic, GTK_TYPE_BOX)

typedef struct {
  const char *year;
  const char *title;
  const char *text;
  AriEra era;
  const char *picture;
  const char *button;
  const char *action; /* or NULL to start a game with `rule` */
  const AriRuleType *rule;
} Event;

static const int euler_orders[] = { 3, 4, 5, 7 };

static const Event events[] = {
  { "1979", N_ ("Number Place"),
    N_ ("Howard Garns, a retired American architect, takes a Latin square of side 9 and adds one "
        "rule: every 3×3 box needs all nine digits too. Then he hides most of the digits. Dell "
        "prints the puzzle in a magazine, without his name."),
    ARI_ERA_MAGAZINE, N_ ("A puzzle with scattered givens"), N_ ("Play an Easy Puzzle") },
  { "1984", N_ ("A Name from Japan"),
    N_ ("The publisher Nikoli brings the puzzle to Japan, under a title that says the digits must "
        "stay single. It is later cut down to Sudoku. From 1986 Nikoli sets the givens in a pattern "
        "that looks the same upside down, like the shaded cells here."),
    ARI_ERA_SYMMETRIC, N_ ("A puzzle whose givens form a symmetric pattern"),
    N_ ("Explore Symmetry"), "win.math::distinct" },
  { "1989", N_ ("Onto the Screen"),
    N_ ("DigitHunt brings the puzzle to the Commodore 64, a home computer with 64 kilobytes of "
        "memory."),
    ARI_ERA_HOME_COMPUTER, N_ ("A puzzle in the blues of an old home computer"),
    N_ ("See How Computers Solve It"), "win.math::computers" },
  { "2004", N_ ("In Every Newspaper"),
    N_ ("Wayne Gould, a retired judge, has found the puzzle in a Japanese bookshop and spent six "
        "years on a program that makes more. The Times of London starts to print them in November, "
        "and papers around the world soon follow. The next year, Bertram Felgenhauer and Frazer "
        "Jarvis work out how many finished grids there are."),
    ARI_ERA_NEWSPAPER, N_ ("A puzzle on newsprint"), N_ ("Count the Grids"), "win.math::grids" },
  { "2006", N_ ("A World Championship"),
    N_ ("In March, 85 solvers from 22 countries meet in Lucca, Italy. They face classic grids and "
        "many variants, some with irregular boxes like these. Jana Tylová of the Czech Republic "
        "becomes the first world champion."),
    ARI_ERA_CHAMPIONSHIP, N_ ("A puzzle with irregular boxes"), N_ ("Play a Jigsaw"), NULL,
    &ari_rule_jigsaw },
};

static void
draw_parade (gpointer parade, const AriEasel *easel)
{
  ari_officers_draw (&((Parade *) parade)->officers, easel);
}

static char *
describe_parade (gpointer parade)
{
  return ari_officers_dup_text (&((Parade *) parade)->officers);
}

static void
show_parade (Parade *parade)
{
  AriOfficers *officers = &parade->officers;
  int n_cells = officers->order * officers->order;

  ari_square_find_repeated_pairs (officers->order, officers->regiments, officers->ranks,
                                  &officers->repeats);

  int n_pairs = n_cells - ari_cell_set_count (&officers->repeats);
  g_autofree char *text = g_strdup_printf (_ ("Different officers: %d of %d"), n_pairs, n_cells);

  ari_math_tell (parade->outcome, text);
  ari_exhibit_update (parade->exhibit);
}

static void
on_order_chosen (AriHistoryTopic *self, GParamSpec *property, GtkDropDown *choice)
{
  AriOfficers *officers = &self->euler.officers;

  officers->order = euler_orders[gtk_drop_down_get_selected (choice)];
  ari_square_fill_orthogonal (officers->order, officers->regiments, officers->ranks);
  show_parade (&self->euler);
}

static void
try_at_random (AriHistoryTopic *self)
{
  AriOfficers *officers = &self->tarry.officers;
  g_autofree guint8 *regiments = ari_square_new_random (TARRY_ORDER, FALSE, &self->random);
  g_autofree guint8 *ranks = ari_square_new_random (TARRY_ORDER, FALSE, &self->random);

  officers->order = TARRY_ORDER;
  memcpy (officers->regiments, regiments, sizeof (guint8[TARRY_ORDER][TARRY_ORDER]));
  memcpy (officers->ranks, ranks, sizeof (guint8[TARRY_ORDER][TARRY_ORDER]));
  show_parade (&self->tarry);
}

/* Returns the box of its words. */
static GtkWidget *
add_milestone (AriHistoryTopic *self, const char *year, const char *title, const char *text,
               GtkWidget *picture)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  ari_append_text (words, year, "math-result");
  gtk_widget_set_margin_top (GTK_WIDGET (ari_math_add_heading (words, title)), 0);
  ari_math_add_text (words, text);
  gtk_box_append (GTK_BOX (self), ari_milestone_new (words, picture));
  return words;
}

static GtkWidget *
new_exhibit (Parade *parade, const AriExhibitKind *kind)
{
  parade->exhibit = ari_exhibit_new (kind, parade);
  gtk_widget_set_size_request (GTK_WIDGET (parade->exhibit), EXHIBIT_WIDTH, -1);
  return GTK_WIDGET (parade->exhibit);
}

static void
add_euler (AriHistoryTopic *self)
{
  static const AriExhibitKind kind = {
    N_ ("Euler’s officers"), draw_parade, describe_parade, 1, EXHIBIT_WIDTH, EXHIBIT_WIDTH,
  };
  static const char *const sizes[] = { "3×3", "4×4", "5×5", "7×7", NULL };
  GtkWidget *words = add_milestone (
      self, "1782", _ ("Euler’s Officers"),
      _ ("Leonhard Euler studies squares in which every row and column holds each symbol once. He "
         "fills them with Latin letters, and so we call them Latin squares."),
      new_exhibit (&self->euler, &kind));

  ari_math_add_text (
      words, _ ("Can officers stand in a square so that no line repeats a regiment (the letter) or "
                "a rank (the digit), with no two officers alike? Euler manages many sizes, but "
                "never 6×6."));

  GtkDropDown *choice =
      ari_math_add_choice (ari_math_add_controls (words), _ ("Size of the Square"), sizes, 2,
                           G_CALLBACK (on_order_chosen), self);

  self->euler.outcome = ari_append_text (words, "", "heading");
  on_order_chosen (self, NULL, choice);
}

static void
add_tarry (AriHistoryTopic *self)
{
  static const AriExhibitKind kind = {
    N_ ("A try at 6×6"), draw_parade, describe_parade, 1, EXHIBIT_WIDTH, EXHIBIT_WIDTH,
  };
  GtkWidget *words = add_milestone (
      self, "1901", _ ("Six Is Impossible"),
      _ ("Gaston Tarry works through every case by hand, and proves that the 36 officers cannot be "
         "placed. Try as often as you like: some officer always turns up twice, and is struck out."),
      new_exhibit (&self->tarry, &kind));

  ari_math_add_text (words,
                     _ ("Euler had guessed that 10, 14, 18 and so on fail too. In 1959 Bose, "
                        "Shrikhande and Parker show that only 2 and 6 do."));
  ari_math_add_button (ari_math_add_controls (words), _ ("Try Two Random Squares"),
                       G_CALLBACK (try_at_random), self);
  self->tarry.outcome = ari_append_text (words, "", "heading");
  try_at_random (self);
}

static void
add_event (AriHistoryTopic *self, const Event *event)
{
  GtkWidget *picture = ari_history_picture_new (event->era, event->picture, EXHIBIT_WIDTH);
  GtkWidget *words = add_milestone (self, event->year, _ (event->title), _ (event->text), picture);
  GtkWidget *button = ari_append_button (words, _ (event->button), event->action);
  AriChoice choice = { .level = ARI_LEVEL_EASY, .size = ARI_CLASSIC_SIZE };

  gtk_widget_set_halign (button, GTK_ALIGN_START);
  if (event->action != NULL)
    return;
  ari_choice_add_rule (&choice, event->rule);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), ari_choice_to_variant (&choice));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.new-game");
}

static void
ari_history_topic_class_init (AriHistoryTopicClass *klass)
{
}

static void
ari_history_topic_init (AriHistoryTopic *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_margin_top (GTK_WIDGET (self), 12);
  ari_random_init (&self->random, g_random_int (), 0);
  add_euler (self);
  add_tarry (self);
  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    add_event (self, &events[i]);
}

GtkWidget *
ari_history_topic_new (void)
{
  return g_object_new (ARI_TYPE_HISTORY_TOPIC, NULL);
}
