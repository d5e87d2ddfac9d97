#include "core/formats/format.h"
#include "core/model/conflicts.h"
#include "core/model/error.h"

void
ari_reading_fail (AriReading *reading, const char *format, ...)
{
  va_list arguments;

  g_clear_pointer (&reading->record, ari_record_free);
  va_start (arguments, format);
  reading->error = g_error_new_valist (ARI_ERROR, ARI_ERROR_INVALID, format, arguments);
  va_end (arguments);
}

const AriBoard *
ari_reading_get_board (AriReading *reading, int size)
{
  if (reading->boards[size] == NULL)
    reading->boards[size] = ari_board_new_plain (size, NULL);
  return reading->boards[size];
}

static const AriBoard *
get_turned_board (AriReading *reading, int size)
{
  if (reading->turned_boards[size] == NULL) {
    int width = ari_layout_usual_box_height (size);
    g_autoptr (AriLayout) layout = ari_layout_new_with_boxes (size / width, width, NULL);

    reading->turned_boards[size] = ari_board_new (layout, NULL, 0, NULL);
  }
  return reading->turned_boards[size];
}

/* Text does not say which way oblong boxes lie. They are wide unless only tall ones fit. */
static const AriBoard *
choose_board (AriReading *reading, int size, const guint8 *values)
{
  int box_height = ari_layout_usual_box_height (size);
  const AriBoard *usual = ari_reading_get_board (reading, size);

  if (box_height * box_height != size && ari_find_conflicts (usual, values, NULL) &&
      !ari_find_conflicts (get_turned_board (reading, size), values, NULL))
    return get_turned_board (reading, size);
  return usual;
}

void
ari_reading_take_givens (AriReading *reading, int size, const guint8 *givens)
{
  reading->record = g_new0 (AriRecord, 1);
  reading->record->puzzle = ari_puzzle_new (choose_board (reading, size, givens), givens);
}

static AriDigits
listed_by_peers (const AriBoard *board, const AriDigits *candidates, int cell)
{
  AriDigits listed = 0;

  for (int i = 0; i < board->cells[cell].n_peers; i++)
    if (!ari_digits_is_single (candidates[board->cells[cell].peers[i]]))
      listed |= candidates[board->cells[cell].peers[i]];
  return listed;
}

void
ari_reading_take_candidates (AriReading *reading, int size, const AriDigits *candidates)
{
  guint8 givens[ARI_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < size * size; cell++)
    if (ari_digits_is_single (candidates[cell]))
      givens[cell] = (guint8) ari_digits_first (candidates[cell]);

  const AriBoard *board = choose_board (reading, size, givens);

  reading->record = g_new0 (AriRecord, 1);
  reading->record->eliminated = g_new0 (AriDigits, board->n_cells);
  reading->record->center = g_new0 (AriDigits, board->n_cells);
  for (int cell = 0; cell < board->n_cells; cell++) {
    /* A lone digit that a peer lists among others is a last candidate, not yet placed. */
    if (candidates[cell] & listed_by_peers (board, candidates, cell))
      givens[cell] = 0;
    if (givens[cell] == 0) {
      reading->record->eliminated[cell] = board->all_digits & ~candidates[cell];
      reading->record->center[cell] = candidates[cell];
    }
  }
  reading->record->puzzle = ari_puzzle_new (board, givens);
}

gboolean
ari_record_agrees_with (const AriRecord *record, const AriDigits *cells)
{
  const AriPuzzle *puzzle = record->puzzle;

  for (int cell = 0; cell < puzzle->board->n_cells; cell++)
    if (puzzle->givens[cell] != 0 && cells[cell] != ari_digits_of (puzzle->givens[cell]))
      return FALSE;
  return TRUE;
}

gboolean
ari_record_take_state (AriRecord *record, const AriDigits *cells)
{
  const AriPuzzle *puzzle = record->puzzle;

  if (!ari_record_agrees_with (record, cells))
    return FALSE;
  g_free (record->entries);
  record->entries = g_new0 (guint8, puzzle->board->n_cells);
  for (int cell = 0; cell < puzzle->board->n_cells; cell++)
    if (puzzle->givens[cell] == 0 && ari_digits_is_single (cells[cell]))
      record->entries[cell] = (guint8) ari_digits_first (cells[cell]);
  return TRUE;
}
