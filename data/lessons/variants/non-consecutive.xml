<?xml version="1.0" encoding="UTF-8"?>
<section rule="non-consecutive">
  <lesson id="non-consecutive" technique="naked-single">
    <title>No Steps of One</title>
    <alias>Non-consecutive Sudoku</alias>
    <alias>Nonconsecutive</alias>
    <summary>A digit keeps the next higher and lower digits out of its neighbors.</summary>
    <idea>
      Cells that share an edge never hold consecutive digits. A 5 keeps both 4 and 6 out of the
      cells beside, above and below it. Cells that touch only at a corner are free, and the highest
      digit does not count as next to 1.
    </idea>
    <idea>
      So each filled neighbor takes up to three digits from a cell instead of one. Between a 2 and a
      7, a cell cannot be 1, 2, 3, 6, 7 or 8, and its row, column and box may well leave just one of
      the others.
    </idea>
    <spot>
      Go to the empty cells with two or more filled neighbors. Count up through the digits, and skip
      each that the cell sees or that is one away from a neighbor.
    </spot>
    <task pick="target">
      Select a cell that has one digit left, once you count what its neighbors ban.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="non-consecutive-neighbor">
    <alias>Consecutive candidates</alias>
    <summary>A candidate goes if it would leave the cell next to it empty.</summary>
    <idea>
      A 5 takes 4, 5 and 6 from each of its neighbors. If one of them has no candidates but those,
      the 5 would leave it with nothing, so the 5 must go.
    </idea>
    <idea>
      Three shapes are worth knowing. A cell with 4 and 6 keeps 5 out of its neighbors, and so does
      one with 4, 5 and 6. A cell with 4 and 5 keeps out both 4 and 5. The same goes for any digits
      that are spaced like these.
    </idea>
    <spot>
      Look for a cell whose highest and lowest candidates are at most two apart. Then check all four
      of its neighbors, as more than one may lose a digit.
    </spot>
    <task>Select two neighbors where a candidate of one would leave the other with nothing.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="non-consecutive-claim">
    <summary>Two neighbors cannot both avoid a digit, so it is in one of them.</summary>
    <idea>
      Two cells side by side each have 1, 8 and 9 left. They cannot be 8 and 9, which are
      consecutive, so they are 1 and 8, or 1 and 9. One of the two is always the 1, which keeps it
      out of every cell that sees both.
    </idea>
    <spot>
      Look for neighbors whose candidates are two consecutive digits and one stray digit that they
      share. It often happens when a row or box is down to three empty cells. The stray digit is the
      one that they need.
    </spot>
    <task>Select two neighbors that must hold a certain digit between them.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
  <lesson id="seen-candidates">
    <alias>Cell forcing</alias>
    <alias>Common elimination</alias>
    <summary>A candidate that would leave another cell with nothing must go.</summary>
    <idea>
      A cell has only 3 and 5 left. If it is 3, its neighbor cannot be 4, since the two may not be
      consecutive. If it is 5, that too rules out the 4. One of those is true, so the 4 must go.
    </idea>
    <idea>
      This takes a rule under which one digit bans a different one, as thermometers, dots and
      whispers do too. The reasons may be mixed: one candidate can act through a shared row and the
      next through a clue. Where a single rule does it all, as here, hints name the step after that
      rule.
    </idea>
    <spot>
      Start from a cell with two or three candidates that are close in value. Work out what each
      would remove around it, and keep whatever is on every list.
    </spot>
    <task>Select a cell whose candidates all rule out the same candidate in another cell.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
