#include "config.h"

#include "core/model/color-names.h"

#include <glib/gi18n-lib.h>

const char *
ari_name_color (int number)
{
  static const char *const names[] = {
    N_ ("Red"),  N_ ("Orange"), N_ ("Yellow"), N_ ("Green"), N_ ("Teal"),
    N_ ("Blue"), N_ ("Purple"), N_ ("Pink"),   N_ ("Gray"),
  };

  return _ (names[CLAMP (number, 1, (int) G_N_ELEMENTS (names)) - 1]);
}
