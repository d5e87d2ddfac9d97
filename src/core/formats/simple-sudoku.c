/* What Simple Sudoku puts after a grid: the moves of a saved game, or on the clipboard the same
 * puzzle again with the player's digits, and then with its candidates. */

#include "config.h"

#include "core/formats/row.h"
#include "core/formats/symbols.h"

#include <glib/gi18n-lib.h>

enum {
  SIZE = ARI_CLASSIC_SIZE,
  N_CELLS = SIZE * SIZE,
  MAX_LATER_GRIDS = 2,
};

static gboolean
is_frame (const AriTextLine *line)
{
  return line != NULL && g_str_has_prefix (ari_line_get_start (line), "*---");
}

gboolean
ari_is_simple_sudoku_move (const AriTextLine *line)
{
  const char *text = line ? ari_line_get_start (line) : "";

  if (text[0] != 'I' && text[0] != 'E')
    return FALSE;

  gsize n_digits = strspn (text + 1, "0123456789");
  const char *end = text + 1 + n_digits;

  return n_digits == (text[0] == 'I' ? 3 : 5) && end[strspn (end, " \t")] == '\0';
}

/* "I273" puts a 3 in cell 27, and "E05004" takes the candidate 4 from cell 5. */
static void
apply_move (AriReading *reading, const AriTextLine *line)
{
  AriRecord *record = reading->record;
  const char *text = ari_line_get_start (line);
  int cell = (text[1] - '0') * 10 + text[2] - '0';
  int digit = (int) g_ascii_strtoll (text + 3, NULL, 10);

  if (cell >= N_CELLS || digit > SIZE) {
    reading->line = line->number;
    ari_reading_fail (reading, _ ("The Simple Sudoku move %s does not fit the grid."), text);
  } else if (text[0] == 'E') {
    if (record->eliminated == NULL)
      record->eliminated = g_new0 (AriDigits, N_CELLS);
    record->eliminated[cell] |= ari_digits_of (digit);
  } else if (record->puzzle->givens[cell] == 0) {
    if (record->entries == NULL)
      record->entries = g_new0 (guint8, N_CELLS);
    record->entries[cell] = (guint8) digit;
  }
}

static int
read_moves (AriReading *reading, int n_used)
{
  while (TRUE) {
    int ahead = ari_lines_find_text (reading->lines, n_used);
    const AriTextLine *line = ari_lines_peek (reading->lines, ahead);

    if (!ari_is_simple_sudoku_move (line))
      return n_used;
    if (reading->record != NULL)
      apply_move (reading, line);
    ari_lines_skip (reading->lines, ahead);
    n_used = 1;
  }
}

static gboolean
take_candidates (AriRecord *record, const AriDigits *cells)
{
  if (!ari_record_agrees_with (record, cells))
    return FALSE;
  g_free (record->eliminated);
  g_free (record->center);
  record->eliminated = g_new0 (AriDigits, N_CELLS);
  record->center = g_new0 (AriDigits, N_CELLS);
  for (int cell = 0; cell < N_CELLS; cell++)
    if (cells[cell] != 0 && record->puzzle->givens[cell] == 0 &&
        (record->entries == NULL || record->entries[cell] == 0)) {
      record->eliminated[cell] = ari_digits_all (SIZE) & ~cells[cell];
      record->center[cell] = cells[cell];
    }
  return TRUE;
}

/* FALSE if the grid is another puzzle. */
static gboolean
take_later_grid (AriRecord *record, const AriDigits *cells)
{
  int n_placed = 0;
  int n_givens = 0;

  for (int cell = 0; cell < N_CELLS; cell++) {
    if (ari_digits_count (cells[cell]) > 1)
      return take_candidates (record, cells);
    n_placed += cells[cell] != 0;
    n_givens += record->puzzle->givens[cell] != 0;
  }
  /* With so few givens, any grid might agree by chance. */
  if (n_givens < SIZE - 1)
    return FALSE;
  /* A full grid is the solution, which must not spoil the game. */
  if (n_placed == N_CELLS)
    return ari_record_agrees_with (record, cells);
  return ari_record_take_state (record, cells);
}

static int
read_later_grids (AriReading *reading, int n_used)
{
  AriDigits cells[N_CELLS];

  for (int i = 0; i < MAX_LATER_GRIDS; i++) {
    int top = ari_lines_find_text (reading->lines, n_used);
    int end = is_frame (ari_lines_peek (reading->lines, top))
                  ? ari_rows_peek (reading->lines, top, SIZE, cells)
                  : 0;

    if (end == 0 || !take_later_grid (reading->record, cells))
      break;
    end = ari_lines_find_text (reading->lines, end);
    n_used = is_frame (ari_lines_peek (reading->lines, end)) ? end + 1 : end;
  }
  return n_used;
}

int
ari_read_grid_and_progress (AriReading *reading, const GString *first)
{
  int n_used = ari_read_grid (reading, first);

  if (reading->record == NULL || reading->record->puzzle->board->n_cells != N_CELLS)
    return n_used;

  int below = ari_lines_find_text (reading->lines, n_used);

  if (is_frame (ari_lines_peek (reading->lines, below)))
    n_used = read_later_grids (reading, below + 1);
  return read_moves (reading, n_used);
}
