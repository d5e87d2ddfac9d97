<?xml version="1.0" encoding="UTF-8"?>
<section rule="latin">
  <lesson id="latin" technique="naked-single">
    <title>Rows and Columns Only</title>
    <alias>Latin square</alias>
    <alias>Boxless Sudoku</alias>
    <alias>Quasigroup completion</alias>
    <summary>Without boxes, a cell answers only to its row and its column.</summary>
    <idea>
      A Latin square has no boxes: only rows and columns hold each digit once. Two equal digits may
      sit corner to corner anywhere, so take care not to rule one out from habit.
    </idea>
    <idea>
      What remains is the crossing of two lines. If a row lacks only 2, 5 and 6, and the column
      through one of its gaps has a 2 and a 6, that cell must be 5.
    </idea>
    <spot>
      Pick the fullest row, say its missing digits to yourself, and check the column at each gap.
      Then do the same from the fullest column. Pointing has nothing to work with here, but pairs
      and fish are as good as ever.
    </spot>
    <task pick="target">Select a cell whose row and column together hold every digit but one.</task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
