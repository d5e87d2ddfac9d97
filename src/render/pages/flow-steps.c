#include "config.h"

#include "render/pages/flow-steps.h"

#include "core/learn/digest.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_SENTENCES = 12, /* beside one diagram */
};

/* Of an argument that would run to pages, each diagram gets the sentences that lead up to it. */
static void
add_span (AriFlow *flow, const AriFlowBoard *board, AriFrameSpan span)
{
  int n_skipped = span.last - span.first + 1 - MOST_SENTENCES;
  g_autofree char *gap = NULL;
  AriFlowLine lines[MOST_SENTENCES + 1];
  guint n_lines = 0;

  for (int frame = span.first; frame <= span.last; frame++) {
    if (frame == span.first + 1 && n_skipped > 1) {
      gap = g_strdup_printf (ngettext ("(%d sentence is left out here. The app shows it.)",
                                       "(%d sentences are left out here. The app shows them all.)",
                                       n_skipped),
                             n_skipped);
      lines[n_lines++] = (AriFlowLine){ 0, gap };
      frame += n_skipped;
    }
    lines[n_lines++] =
        (AriFlowLine){ frame + 1, ari_explanation_get_frame (board->explanation, frame)->text };
  }
  ari_flow_add_figure (flow, board, lines, n_lines, FALSE);
}

/* The conclusion of a trial clears the board, and its diagram would show none of the reasons. */
static int
choose_frame (const AriExplanation *explanation, AriFrameSpan span)
{
  gboolean is_bare = span.last == (int) explanation->frames->len - 1 &&
                     span.last - span.first > 1 &&
                     ari_explanation_get_frame (explanation, span.last)->builds_on == ARI_NO_FRAME;

  return is_bare ? span.last - 1 : span.last;
}

void
ari_flow_add_step (AriFlow *flow, const AriPosition *position, AriExplanation *explanation,
                   int n_diagrams)
{
  int n_spans = MIN (n_diagrams, (int) explanation->frames->len);
  g_autofree AriFrameSpan *spans = g_new (AriFrameSpan, n_spans);

  ari_flow_keep (flow, explanation);
  ari_digest_frames (explanation, n_spans, spans);
  for (int i = 0; i < n_spans; i++)
    add_span (flow,
              &(AriFlowBoard){ position, .explanation = explanation,
                               .frame = choose_frame (explanation, spans[i]) },
              spans[i]);
}
