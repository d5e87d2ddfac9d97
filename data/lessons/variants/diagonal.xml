<?xml version="1.0" encoding="UTF-8"?>
<section rule="diagonal">
  <lesson id="diagonal" technique="hidden-single">
    <title>The Diagonals</title>
    <alias>Sudoku X</alias>
    <alias>X-Sudoku</alias>
    <alias>Diagonal Sudoku</alias>
    <summary>A marked diagonal holds every digit once, like a row.</summary>
    <idea>
      No digit repeats on a marked diagonal. It has as many cells as a row, so it holds every digit,
      and you can ask where its 6 goes just as you would in a row.
    </idea>
    <idea>
      It also carries digits a long way. A 6 in the top left corner keeps 6 out of the bottom right
      corner, with which it shares no row, column or box. That may leave a box there with one place
      for its 6.
    </idea>
    <spot>
      After placing a digit on a diagonal, follow the line through every box that it crosses. Cells
      off the diagonal help too: most of them see it twice, once along their row and once along
      their column. On a 9×9 grid the center lies on both diagonals, so its digit counts most.
    </spot>
    <task pick="target">
      Select a cell that is the only place for a digit, once you count the diagonals.
    </task>
    <example kept="yes"/>
    <example/>
  </lesson>
</section>
